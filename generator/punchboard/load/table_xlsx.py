"""A sheet of an XLSX workbook, with its cells as the spreadsheet shows them."""

from __future__ import annotations

import io
import json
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
from punchboard.base.wording import listed
from punchboard.load.names import find_name, pick_name, plain_name
from punchboard.load.nodes import Text, location_of
from punchboard.load.number_formats import shown_value
from punchboard.load.table import MAX_CELLS, MAX_ROWS, CellLocation, Table, Wanted, refuse_long_table, table_of
from punchboard.load.table_header import HEADER_SEARCH_ROWS, header_score
from punchboard.load.table_rows import ERROR_VALUES, Fault, Record

_MOST_COLUMNS = 1000
_MOST_PARTS = 10_000
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>/]")
_ROW_END = re.compile(rb"</(?:\w+:)?row>")
_VALUE = re.compile(rb"[^<>]</(?:\w+:)?[vt]>")
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell\s+ref="([A-Z]+\d+:[A-Z]+\d+)"')


class _Unsaved(Fault):
    reason, hint = "is a formula with no saved value", "open the file in a spreadsheet program, and save it"


def xlsx_tables(data: bytes, file: Path, wanted: Wanted, problems: Problems) -> list[Table]:
    book, tables = _Workbook(data, file), []
    for name in _chosen_sheets(book, wanted, Location(file), problems):
        refuse_long_table(book.filled_rows(name), Location(file))
        tables.append(table_of(book.records(name), wanted, Location(file), problems, name))
    return tables


def sheet_names(data: bytes, file: Path) -> list[str]:
    """The visible ones, unless all are hidden."""
    return _Workbook(data, file).visible_sheets


def _chosen_sheets(book: _Workbook, wanted: Wanted, where: Location, problems: Problems) -> list[str]:
    """Those named; or for `all`, those with a wanted column; else the first that has the most of them."""
    typed, names = wanted.sheets, book.visible_sheets
    is_all = len(typed) == 1 and plain_name(typed[0]) == "all" and not find_name("all", book.sheets)
    if typed and not is_all:
        return [
            *dict.fromkeys(n if n in book.sheets else pick_name(n, book.sheets, "sheet", location_of(n)) for n in typed)
        ]
    if len(names) == 1:
        return names
    scores = {name: _sheet_score(book.records(name), wanted.columns) for name in names}
    best = max(names, key=scores.__getitem__)
    if is_all:
        chosen = [name for name in names if scores[name] >= min(1, max(0, scores[best]))] or [best]
        if others := [name for name in names if name not in chosen and scores[name] >= 0]:
            problems.note(f"the sheet {listed(others)} has none of the columns, and is left out", location_of(typed[0]))
        return chosen
    if others := [name for name in names if name != best and scores[name] > max(0, scores[best] / 2)]:
        message = f'only the sheet "{best}" is printed, though {listed(others)} could be too'
        both = ", ".join(json.dumps(name, ensure_ascii=False) for name in names if name == best or name in others)
        problems.warn(message, where, f'beside "data", write sheet: [{both}], or sheet: "{best}"')
    return [best]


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
        visible = [name for name in self.sheets if self._values[name].sheet_state == "visible"]
        self.visible_sheets = visible or self.sheets
        if not self.sheets:
            message = "this workbook has no sheets that can be read, as when it is saved as Strict Open XML"
            raise InputError(message, Location(file), 'save it as an ordinary "Excel Workbook" (XLSX), or as CSV')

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
                yield Record(
                    sorted(({i: text for i, (end, text) in carried.items() if number <= end} | record).items())
                )

    def _text(self, cell: Any, is_formula: bool, sheet: str) -> Text:
        value = cell.value
        if isinstance(value, str):
            shown = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", unescape(value))).strip()
        else:
            shown = "" if value is None else shown_value(value, cell.number_format or "General")
        name = f"{sheet}!{get_column_letter(cell.column)}{cell.row}"
        where = CellLocation(self._file, cell.row, cell.column, 1, name)
        if is_formula and ((value is None and cell.data_type != "str") or (value == 0 and self._is_uncalculated)):
            return _Unsaved.at("#UNSAVED!", where)
        if cell.data_type == "e" or shown in ERROR_VALUES:
            return Fault.at(shown, where)
        return Text.at(shown, where._replace(line_text=f"{name}: {shown[:110]}"))


def _rows(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # a sheet may claim any size, and every row would be padded to it
    rows: Iterator[Any] = sheet.iter_rows()
    return rows


def _merged_ranges(source: bytes) -> Iterator[tuple[Any, Any, Any, Any]]:
    return (range_boundaries(found.decode()) for found in _MERGED.findall(source))
