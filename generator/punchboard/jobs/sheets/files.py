"""The files of a set of sheets: its PDF, and for a cutting machine a file for each sheet."""

import re
from glob import escape
from pathlib import Path

from punchboard.base.written import digest_of, digest_of_file
from punchboard.impose.compose import cutout
from punchboard.impose.cut_lines import cut_paths, inner_paths
from punchboard.impose.layout import Layout
from punchboard.impose.sheet import Sheet
from punchboard.jobs.sheets.sheet_set import SheetSet
from punchboard.load.run import Run
from punchboard.write.cut_files import cut_dxf, cut_svg
from punchboard.write.delivery import Delivery
from punchboard.write.png import Raster

_CUTTER_FILE_ENDING = re.compile(r"-cut-\d+\.(svg|dxf)|-sheet-\d+\.png")


def deliver_sheets(sheet_set: SheetSet, pdf: Path, delivery: Delivery, run: Run) -> None:
    """Deliver the PDF and its cutter files, and retire earlier cutter files that would cut it in the wrong places."""
    delivery.add(pdf, sheet_set.pdf_chunks(run.track))
    layout, stale = sheet_set.layout, _cutter_files_beside(pdf)
    sheets = [(deck, sheet) for deck, own in zip(sheet_set.decks, sheet_set.deck_sheets, strict=True) for sheet in own]
    if layout.cut_files == "none" and layout.marks != "cricut" and not stale:
        return
    for index, (deck, sheet) in enumerate(run.track(sheets, len(sheets), "Writing cut files"), start=1):
        number = str(index).zfill(len(str(len(sheets))))
        for file_format in ("svg", "dxf"):
            file = pdf.with_name(f"{pdf.stem}-cut-{number}.{file_format}")
            if file_format == layout.cut_files:
                delivery.add(file, _cut_file(sheet, layout, file_format))
            elif file in stale and digest_of_file(file) == digest_of(_cut_file(sheet, layout, file_format)):
                stale.remove(file)
        if layout.marks == "cricut":
            page = cutout(sheet)
            raster = Raster.of(page, layout.dpi, deck.caption, deck.look.credit([page.scene]))
            delivery.add(pdf.with_name(f"{pdf.stem}-sheet-{number}.png"), raster.png())
    for file in stale:
        delivery.retire(file)


def _cutter_files_beside(pdf: Path) -> list[Path]:
    files = sorted(pdf.parent.glob(f"{escape(pdf.stem)}-*"))
    return [file for file in files if _CUTTER_FILE_ENDING.fullmatch(file.name, len(pdf.stem)) and file.is_file()]


def _cut_file(sheet: Sheet, layout: Layout, file_format: str) -> bytes:
    slits, folds = inner_paths(sheet)
    encode = cut_svg if file_format == "svg" else cut_dxf
    return encode([*slits, *cut_paths(sheet.places, touching=not layout.gap)], layout.page, folds)
