"""Reading the rows of an XLSX workbook, with each cell as the spreadsheet shows it."""

import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice, repeat
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.cell.rich_text import CellRichText
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape

from punchboard.base.limits import MAX_TEXT_FILE_BYTES
from punchboard.base.problems import InputError, Location
from punchboard.load.nodes import Text
from punchboard.load.numbers import ShownNumber
from punchboard.load.tables.format_codes import FormatError
from punchboard.load.tables.header import HEADER_SEARCH_ROWS
from punchboard.load.tables.number_formats import shown_value
from punchboard.load.tables.rows import ERROR_VALUES, Fault, PartlyStruck, Record
from punchboard.load.tables.table import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, CellLocation, column_letters

_MOST_PARTS = 10_000
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>/]")
_ROW_END = re.compile(rb"</(?:\w+:)?row>")
_VALUE = re.compile(rb"[^<>]</(?:\w+:)?[vt]>")
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell\s+ref="([A-Z]+\d+:[A-Z]+\d+)"')
_ROW = re.compile(rb"<(?:\w+:)?row(\s[^<>]*)?>")
_COLUMNS = re.compile(rb"<(?:\w+:)?col\s[^<>]*>")
_HIDDEN = re.compile(rb"""\s(?:hidden=["'](?:1|true)|(?:ht|width)=["']0(?:\.0*)?)["']""")
_FILTER = re.compile(rb"<(?:\w+:)?autoFilter\s([^<>]*)(?<!/)>(?:\s*<(?:\w+:)?filterColumn[^<>]*>)++\s*<(?!/)")
_REGIONAL_FORMATS = (*range(27, 37), *range(50, 82))  # built-in formats that differ from country to country


class _Unshown(Fault):
    reason = "has a number format that cannot be printed as the spreadsheet shows it"
    hint = "give the cell another format, or type it as text"


class _Unsaved(Fault):
    reason, hint = "is a formula with no saved value", "open the file in a spreadsheet program, and save it"


class Workbook:
    def __init__(self, data: bytes, file: Path, prints_struck: bool = False) -> None:
        self._data, self._file, self._prints_struck = data, file, prints_struck
        with self._reading():
            self._archive = zipfile.ZipFile(io.BytesIO(data))
            self._refuse_bomb()
            reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False, rich_text=True)
            reader.read()
            self._values: Any = reader.wb
            self._parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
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
        """Refuse a file that unpacks too large. zipfile enforces the declared sizes, and pictures are never read."""
        parts = self._archive.infolist()
        types = self._archive.getinfo("[Content_Types].xml")
        named = self._archive.read(types) if types.file_size <= MAX_TEXT_FILE_BYTES else b""
        read = (part for part in parts if "/media/" not in part.filename or part.filename.encode() in named)
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in read) > MAX_TEXT_FILE_BYTES:
            message = f"unpacked, this workbook is over the limit of {MAX_TEXT_FILE_BYTES // 10**6} MB"
            raise InputError(message, Location(self._file), "delete unused rows and sheets, or save the sheet as CSV")

    def _source(self, name: str) -> bytes:
        """The sheet's XML, for what openpyxl's read-only mode gives slowly or not at all."""
        with self._reading():
            return self._archive.read(self._parts[name])

    def _hidden_by_hand(self, name: str, source: bytes) -> set[int]:
        """The numbers of the hidden rows. Those inside an active filter do not count, as the filter may hide them."""
        hidden, number = set(), 0
        for tag in _ROW.findall(source) if _HIDDEN.search(source) else ():
            number = int(_attribute(tag, "r") or number + 1)
            if _HIDDEN.search(tag):
                hidden.add(number)
        sources = [source]
        links = get_rels_path(self._parts[name])  # type: ignore[no-untyped-call]
        if hidden and links in self._archive.namelist():
            tables = (link.target for link in get_dependents(self._archive, links) if link.Type.endswith("/table"))
            sources += map(self._archive.read, {*tables})
        for found in filter(None, map(_FILTER.search, sources)):
            _, top, _, bottom = range_boundaries(_attribute(found[1], "ref"))
            last = bottom if bottom and bottom != top else MAX_ROWS
            hidden = {number for number in hidden if not (top or 0) < number <= last}
        return hidden

    def filled_rows(self, name: str) -> int:
        return sum(bool(_VALUE.search(row)) for row in _ROW_END.split(self._source(name)))

    def records(self, name: str) -> Iterator[Record]:
        """The sheet's filled rows. They are read in batches, since entering `_reading` for each would be slow."""
        rows = self._records(name)
        while True:
            with self._reading():
                batch = list(islice(rows, HEADER_SEARCH_ROWS))
            if not batch:
                return
            yield from batch

    def _records(self, name: str) -> Iterator[Record]:
        sheet, source = self._values[name], self._source(name)
        ranges = (range_boundaries(found.decode()) for found in _MERGED.findall(source))
        merged = {(top, (left or 1) - 1): bottom for left, top, _, bottom in ranges}
        formulas: Iterator[Any] = repeat(())
        if _FORMULA.search(source):  # openpyxl reads either the values or the formulas
            formulas = _rows(openpyxl.load_workbook(io.BytesIO(self._data), read_only=True, keep_links=False)[name])
        hidden, hidden_columns = self._hidden_by_hand(name, source), _hidden_columns(source)
        carried: dict[int, tuple[int, Text]] = {}  # by column: a merged cell's last row, and its text
        passed = 0
        for number, (cells, written) in enumerate(zip(_rows(sheet), formulas, strict=False), 1):
            passed += len(cells)
            if number > MAX_ROWS or passed > 20 * MAX_CELLS:
                message = f"the sheet is over the limit of {MAX_ROWS:,} rows or {MAX_CELLS:,} cells"
                raise InputError(message, Location(self._file), "delete its unused rows and columns")
            if not cells:
                continue
            own, zeros = {}, []
            for index, cell in enumerate(cells):
                is_formula = bool(written) and written[index].data_type == "f"
                if cell.value is None and not is_formula:
                    continue
                if text := self._text(cell, is_formula, name):
                    own[index] = text
                    if (number, index) in merged:
                        carried[index] = merged[number, index] or number, text
                if cell.value == 0 and cell.data_type == "n" and "0" not in text and not isinstance(text, Fault):
                    zeros.append(index)
            if own:
                above = {index: text for index, (end, text) in carried.items() if number <= end}
                record = Record(sorted((above | own).items()))
                record.is_hidden, record.hidden_columns, record.zeros = number in hidden, hidden_columns, zeros
                record.struck = [index for index in own if not _unstruck(cells[index]).strip()]
                yield record

    def _text(self, cell: Any, is_formula: bool, sheet: str) -> Text:
        value = cell.value
        name = f"{sheet}!{column_letters(cell.column - 1)}{cell.row}"
        where = CellLocation(self._file, cell.row, cell.column, 1, name)
        if is_formula and ((value is None and cell.data_type != "str") or (value == 0 and self._is_uncalculated)):
            return _Unsaved.at("#UNSAVED!", where)
        kind = ShownNumber if isinstance(value, int | float) and not isinstance(value, bool) else Text
        if isinstance(value, CellRichText):
            value, rest = str(value), _unstruck(cell)
            if rest != value and rest.strip() and not self._prints_struck:
                value, kind = re.sub(" +", " ", rest), PartlyStruck
        if isinstance(value, str):
            value = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", unescape(value))).strip()
        if cell.data_type == "e" or value in ERROR_VALUES:
            return Fault.at(value or "", where)
        try:
            shown = "" if value in (None, "") else shown_value(value, _format_of(cell)).strip()
        except FormatError:
            return _Unshown.at("#FORMAT!", where._replace(line_text=f"{name}: {value} as {cell.number_format}"))
        text = kind.at(shown, where._replace(line_text=f"{name}: {shown[:110]}"))
        if isinstance(text, ShownNumber):
            text.value = value
        return text


def _unstruck(cell: Any) -> str:
    """The cell's text that is not struck out. A run of text with no font of its own has the cell's font."""
    is_struck = cell.has_style and cell.font.strike
    runs = cell.value if isinstance(cell.value, CellRichText) else [str(cell.value)]
    return "".join(str(run) for run in runs if not (is_struck if isinstance(run, str) else run.font.strike))


def _format_of(cell: Any) -> str:
    if cell.data_type == "n" and cell.style_array.numFmtId in _REGIONAL_FORMATS:
        raise FormatError
    code: str = cell.number_format or "General"
    # openpyxl's copy of the built-in accounting format lacks its semicolons.
    return code.replace(")_(", ");_(") if code == BUILTIN_FORMATS[44] else code


def _attribute(tag: bytes, name: str) -> str:
    found = re.search(rf"""\b{name}=["']([^"']*)""".encode(), tag)
    return found[1].decode() if found else ""


def _hidden_columns(source: bytes) -> set[int]:
    tags = filter(_HIDDEN.search, _COLUMNS.findall(source)[:MAX_COLUMNS])
    hidden, end = set[int](), 0
    for first, last in sorted((int(_attribute(tag, "min") or 1), int(_attribute(tag, "max") or 0)) for tag in tags):
        hidden.update(range(max(end, first - 1), end := max(end, min(last, MAX_COLUMNS))))
    return hidden


def _rows(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # a sheet may claim any size, and every row would be padded to it
    rows: Iterator[Any] = sheet.iter_rows()
    return rows
