"""The files that a cutting machine takes, one for each sheet."""

from collections.abc import Iterator
from pathlib import Path

from punchboard.base.progress import Track, untracked
from punchboard.impose.compose import cutout
from punchboard.impose.cut_lines import cut_paths
from punchboard.jobs.sheets.print_run import PrintRun
from punchboard.kit.look import PRINT_DPI
from punchboard.write.cut_files import cut_dxf, cut_svg
from punchboard.write.png import Raster


def cutter_files(run: PrintRun, pdf: Path, track: Track = untracked) -> Iterator[tuple[Path, bytes]]:
    """`<pdf>-cut-1.svg` or `.dxf`, and for a Cricut the transparent `<pdf>-sheet-1.png`."""
    layout = run.layout
    if layout.cut_files == "none" and layout.marks != "cricut":
        return
    sheets = [(deck, sheet) for deck, own in zip(run.decks, run.deck_sheets, strict=True) for sheet in own]
    for index, (deck, sheet) in enumerate(track(sheets, len(sheets), "Writing cut files"), start=1):
        number = str(index).zfill(len(str(len(sheets))))
        if layout.cut_files != "none":
            encode = cut_svg if layout.cut_files == "svg" else cut_dxf
            data = encode(cut_paths(sheet.places, touching=not layout.gap), layout.page)
            yield pdf.with_name(f"{pdf.stem}-cut-{number}.{layout.cut_files}"), data
        if layout.marks == "cricut":
            page = cutout(sheet)
            raster = Raster.of(page, PRINT_DPI, deck.caption, deck.credit([page.scene]))
            yield pdf.with_name(f"{pdf.stem}-sheet-{number}.png"), raster.png()
