"""A sheet of an XLSX workbook, with its cells as the spreadsheet shows them."""

from __future__ import annotations

import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import islice, repeat
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.utils.escape import unescape

from punchboard.base.limits import MAX_TEXT_FILE_BYTES
from punchboard.base.problems import InputError, Location, Problems
from punchboard.load.names import pick_name
from punchboard.load.nodes import Text, location_of
from punchboard.load.number_formats import shown_value
from punchboard.load.table import (
    HEADER_SEARCH_ROWS,
    MAX_CELLS,
    MAX_ROWS,
    Fault,
    Record,
    Table,
    header_score,
    refuse_long_table,
    table_of,
)

_MOST_COLUMNS = 1000
_MOST_PARTS = 10_000
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>/]")
_ROW_END = re.compile(rb"</(?:\w+:)?row>")
_VALUE = re.compile(rb"[^<>]</(?:\w+:)?[vt]>")
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell\s+ref="([A-Z]+\d+:[A-Z]+\d+)"')


class CellLocation(Location):
    """A spreadsheet has no line to quote, so `line_text` names the cell and says what it holds."""

    __slots__ = ()

    def excerpt(self) -> list[str]:
        return [f"  {' '.join(self.line_text.split())[:110]}"]


def xlsx_table(data: bytes, file: Path, wanted: Collection[str], sheet: str | None, problems: Problems) -> Table:
    """The named sheet, else the first visible one that has the most wanted columns."""
    book = _Workbook(data, file)
    if sheet:
        name = pick_name(sheet, book.sheets, "sheet", location_of(sheet))
    else:
        names = book.visible_sheets or book.sheets
        name = names[0] if len(names) == 1 else max(names, key=lambda name: _sheet_score(book.records(name), wanted))
    refuse_long_table(book.filled_rows(name), Location(file))
    return table_of(book.records(name), wanted, Location(file), problems)


def _sheet_score(records: Iterator[Record], wanted: Collection[str]) -> int:
    return max((header_score(record.values(), wanted)[0] for record in islice(records, HEADER_SEARCH_ROWS)), default=-1)


class _Workbook:
    def __init__(self, data: bytes, file: Path) -> None:
        self._data, self._file = data, file
        with self._reading():
            self._archive = zipfile.ZipFile(io.BytesIO(data))
            self._refuse_bomb()
            self._values = self._open(data_only=True)
            # Programs that cannot calculate save 0 for every formula, and ask the spreadsheet to do it on opening.
            settings = self._archive.read("xl/workbook.xml") if "xl/workbook.xml" in self._archive.namelist() else b""
            self._is_uncalculated = b'fullCalcOnLoad="1"' in settings
        self.sheets: list[str] = [sheet.title for sheet in self._values.worksheets]
        self.visible_sheets = [name for name in self.sheets if self._values[name].sheet_state == "visible"]
        if not self.sheets:
            raise InputError("the workbook has no sheets", Location(file))

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with warnings.catch_warnings(action="ignore"):
                yield
        except InputError:
            raise
        except Exception:  # openpyxl lets through whatever its ZIP and XML readers raise
            message = "this is not an XLSX workbook, or it is damaged or has a password"
            raise InputError(message, Location(self._file), "save it again as XLSX or CSV") from None

    def _refuse_bomb(self) -> None:
        """By the sizes that the archive declares, which zipfile holds it to. Pictures are never unpacked."""
        parts = self._archive.infolist()
        listed = self._archive.getinfo("[Content_Types].xml")
        named = self._archive.read(listed) if listed.file_size <= MAX_TEXT_FILE_BYTES else b""
        read = (part for part in parts if "/media/" not in part.filename or part.filename.encode() in named)
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in read) > MAX_TEXT_FILE_BYTES:
            message = f"unpacked, this workbook is over the limit of {MAX_TEXT_FILE_BYTES // 10**6} MB"
            raise InputError(message, Location(self._file), "delete unused rows and sheets, or save the sheet as CSV")

    def _open(self, data_only: bool) -> Any:
        return openpyxl.load_workbook(io.BytesIO(self._data), read_only=True, data_only=data_only, keep_links=False)

    def _source(self, name: str) -> bytes:
        """The sheet's XML, for what a read-only sheet tells slowly or not at all."""
        with self._reading():
            # openpyxl has no public name for a sheet's part, so pyproject.toml caps its version.
            return self._archive.read(self._values[name]._worksheet_path)

    def filled_rows(self, name: str) -> int:
        return sum(bool(_VALUE.search(row)) for row in _ROW_END.split(self._source(name)))

    def records(self, name: str) -> Iterator[Record]:
        rows = self._records(name)
        while True:
            with self._reading():
                batch = list(islice(rows, HEADER_SEARCH_ROWS))
            if not batch:
                return
            yield from batch

    def _records(self, name: str) -> Iterator[Record]:
        sheet, source = self._values[name], self._source(name)
        merged = {(top, left - 1): bottom for left, top, _, bottom in _merged_ranges(source)}
        formulas = _rows(self._open(data_only=False)[name]) if _FORMULA.search(source) else repeat(())
        carried: dict[int, tuple[int, Text]] = {}
        passed = 0
        for number, (cells, written) in enumerate(zip(_rows(sheet), formulas, strict=False), 1):
            passed += len(cells)
            if number > MAX_ROWS or passed > 20 * MAX_CELLS:
                message = f"the sheet is over the limit of {MAX_ROWS:,} rows or {MAX_CELLS:,} cells"
                raise InputError(message, Location(self._file), "delete its unused rows and columns")
            if not cells:
                continue
            record = {}
            for index, cell in enumerate(cells[:_MOST_COLUMNS]):
                is_formula = bool(written) and written[index].data_type == "f"
                if (cell.value is not None or is_formula) and (text := self._text(cell, is_formula, name)):
                    record[index] = text
                    if (number, index) in merged:
                        carried[index] = merged[number, index] or number, text
            if record:
                yield dict(sorted(({i: text for i, (end, text) in carried.items() if number <= end} | record).items()))

    def _text(self, cell: Any, is_formula: bool, sheet: str) -> Text:
        value, hint = cell.value, None
        is_unsaved = (value is None and cell.data_type != "str") or (value == 0 and self._is_uncalculated)
        if is_formula and is_unsaved:
            shown, hint = "is a formula with no saved value", "open the file in a spreadsheet program, and save it"
        elif cell.data_type == "e":
            shown, hint = f"holds the error {value}", "mend the formula"
        elif isinstance(value, str):
            shown = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", unescape(value))).strip()
        else:
            shown = "" if value is None else shown_value(value, cell.number_format or "General")
        label = f"{sheet}!{get_column_letter(cell.column)}{cell.row}{'' if hint else f': {shown[:110]}'}"
        text = (Fault if hint else Text).at(shown, CellLocation(self._file, cell.row, cell.column, 1, label))
        if isinstance(text, Fault):
            text.hint = hint
        return text


def _rows(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # a sheet may claim any size, and every row would be padded to it
    rows: Iterator[Any] = sheet.iter_rows()
    return rows


def _merged_ranges(source: bytes) -> Iterator[tuple[Any, Any, Any, Any]]:
    return (range_boundaries(found.decode()) for found in _MERGED.findall(source))
