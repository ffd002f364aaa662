"""The files of a set of sheets: its PDF, and for a cutting machine a file for each sheet."""

import re
from collections.abc import Iterator, Sequence
from glob import escape
from pathlib import Path

from punchboard.base.workers import Track
from punchboard.impose.compose import cutout
from punchboard.impose.cut_lines import cut_paths, inner_paths
from punchboard.impose.layout import Layout
from punchboard.jobs.sheets.sheet_set import SheetSet
from punchboard.kit.look import PRINT_DPI
from punchboard.load.run import Run
from punchboard.write.cut_files import cut_dxf, cut_svg
from punchboard.write.delivery import Delivery
from punchboard.write.png import Raster

_ENDING = re.compile(r"-cut-\d+\.(svg|dxf)|-sheet-\d+\.png")


def sheets_name(name: str, layout: Layout, only: Sequence[str]) -> str:
    """With `only` it is another name, since a few spare pieces must not take the place of the whole set."""
    whole = f"{name}-{layout.paper.name}"
    return f"{whole}-part" if only else whole


def deliver_sheets(sheet_set: SheetSet, pdf: Path, delivery: Delivery, run: Run) -> None:
    delivery.add(pdf, sheet_set.pdf(run.track))
    for path, data in _cutter_files(sheet_set, pdf, run.track):
        delivery.add(path, data)
    for file in sorted(pdf.parent.glob(f"{escape(pdf.stem)}-*")):
        if _ENDING.fullmatch(file.name, len(pdf.stem)):
            delivery.retire(file)  # unless it is written anew, it would cut these sheets in the wrong places


def _cutter_files(sheet_set: SheetSet, pdf: Path, track: Track) -> Iterator[tuple[Path, bytes]]:
    """`<pdf>-cut-1.svg` or `.dxf`, and for a Cricut the transparent `<pdf>-sheet-1.png`."""
    layout = sheet_set.layout
    if layout.cut_files == "none" and layout.marks != "cricut":
        return
    sheets = [(deck, sheet) for deck, own in zip(sheet_set.decks, sheet_set.deck_sheets, strict=True) for sheet in own]
    for index, (deck, sheet) in enumerate(track(sheets, len(sheets), "Writing cut files"), start=1):
        number = str(index).zfill(len(str(len(sheets))))
        if layout.cut_files != "none":
            encode = cut_svg if layout.cut_files == "svg" else cut_dxf
            slits, folds = inner_paths(sheet)
            data = encode([*slits, *cut_paths(sheet.places, touching=not layout.gap)], layout.page, folds)
            yield pdf.with_name(f"{pdf.stem}-cut-{number}.{layout.cut_files}"), data
        if layout.marks == "cricut":
            page = cutout(sheet)
            raster = Raster.of(page, PRINT_DPI, deck.caption, deck.look.credit([page.scene]))
            yield pdf.with_name(f"{pdf.stem}-sheet-{number}.png"), raster.png()
