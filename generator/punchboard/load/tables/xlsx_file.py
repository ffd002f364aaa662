"""The cells of an XLSX workbook, read with openpyxl."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import repeat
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
from punchboard.base.problems import Location
from punchboard.load.tables.rows import Record
from punchboard.load.tables.table import MAX_COLUMNS, refuse_long_table
from punchboard.load.tables.workbook import REGIONAL_FORMATS, UNSAVED, Cell, SheetCells, Workbook
from punchboard.load.tables.xlsx_filters import Filter

_MOST_PARTS = 10_000
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s>/]")
_ROW_END = re.compile(rb"</(?:\w+:)?row>")
_VALUE = re.compile(rb"[^<>]</(?:\w+:)?[vt]>")
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell\s+ref="([A-Z]+\d+:[A-Z]+\d+)"')
_ROW = re.compile(rb"<(?:\w+:)?row(\s[^<>]*)?>")
_COLUMNS = re.compile(rb"<(?:\w+:)?col\s[^<>]*>")
_HIDDEN = re.compile(rb"""\s(?:hidden=["'](?:1|true)|(?:ht|width)=["']0(?:\.0*)?)["']""")
_STRICT_NAMESPACE = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")


class XlsxFile(Workbook):
    """With `trusts_filters`, any hidden row in the range of a filter in use is taken to be hidden by that filter."""

    def __init__(self, data: bytes, file: Path, trusts_filters: bool) -> None:
        super().__init__(file)
        self._data, self._trusts_filters = data, trusts_filters
        with self._reading():
            self._archive = zipfile.ZipFile(io.BytesIO(data))
            parts = self._parts_to_read()
            settings = self._archive.read("xl/workbook.xml") if "xl/workbook.xml" in parts else b""
            if _STRICT_NAMESPACE.search(settings):
                self._leave_strict(parts)
            # Programs that cannot calculate save 0 for every formula, and ask the spreadsheet to do it on opening.
            self._is_uncalculated = b'fullCalcOnLoad="1"' in settings
            stream = io.BytesIO(self._data)
            reader = ExcelReader(stream, read_only=True, data_only=True, keep_links=False, rich_text=True)
            reader.read()
            self._values: Any = reader.wb
            self._parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
        self.sheets = {sheet.title: sheet.sheet_state == "visible" for sheet in self._values.worksheets}

    def _parts_to_read(self) -> list[str]:
        """All but the pictures. A file that unpacks too large is refused, and zipfile enforces the declared sizes."""
        parts = self._archive.infolist()
        types = self._archive.getinfo("[Content_Types].xml")
        named = self._archive.read(types) if types.file_size <= MAX_TEXT_FILE_BYTES else b""
        read = [part for part in parts if "/media/" not in part.filename or part.filename.encode() in named]
        size = sum(part.file_size for part in read)
        self._limit_unpacked(size if len(parts) <= _MOST_PARTS else MAX_TEXT_FILE_BYTES + 1)
        return [part.filename for part in read]

    def _leave_strict(self, parts: list[str]) -> None:
        """Strict Open XML has the same elements in other namespaces, which openpyxl does not know."""
        with zipfile.ZipFile(stream := io.BytesIO(), "w") as copy:
            for part in dict.fromkeys(parts):
                usual = rb"http://schemas.openxmlformats.org/\1/2006/"
                copy.writestr(part, _STRICT_NAMESPACE.sub(usual, self._archive.read(part)))
        self._data, self._archive = stream.getvalue(), zipfile.ZipFile(stream)

    def _cells(self, name: str) -> SheetCells:
        source = self._archive.read(self._parts[name])  # for what openpyxl's read-only mode gives slowly or not at all
        hidden = _hidden_rows(source)
        filters = self._filters(name, source) if hidden else []

        def is_hidden(number: int, record: Record) -> bool:
            return number in hidden and not any(
                each.covers(number) and (self._trusts_filters or each.rejects(record)) for each in filters
            )

        return SheetCells(self._rows(name, source), is_hidden, _hidden_columns(source))

    def refuse_long_sheet(self, name: str) -> None:
        with self._reading():
            rows = _ROW_END.split(self._archive.read(self._parts[name]))
        refuse_long_table(sum(bool(_VALUE.search(row)) for row in rows), Location(self.file))

    def _filters(self, name: str, source: bytes) -> list[Filter]:
        """The filters in use on a sheet, and on the tables in it."""
        sources = [source]
        links = get_rels_path(self._parts[name])  # type: ignore[no-untyped-call]
        if links in self._archive.namelist():
            tables = (link.target for link in get_dependents(self._archive, links) if link.Type.endswith("/table"))
            sources += map(self._archive.read, {*tables})
        return [found for each in sources if (found := Filter.find(each))]

    def _rows(self, name: str, source: bytes) -> Iterator[tuple[int, dict[int, Cell]]]:
        ranges = (range_boundaries(found.decode()) for found in _MERGED.findall(source))
        merged = {(top, (left or 1) - 1): bottom or 0 for left, top, _, bottom in ranges}
        formulas: Iterator[Any] = repeat(())
        if _FORMULA.search(source):  # openpyxl reads either the values or the formulas
            formulas = _rows(openpyxl.load_workbook(io.BytesIO(self._data), read_only=True, keep_links=False)[name])
        passed = 0
        for number, (cells, written) in enumerate(zip(_rows(self._values[name]), formulas, strict=False), 1):
            self._limit_size(number, passed := passed + len(cells))
            row = {}
            for index, cell in enumerate(cells):
                if written and written[index].data_type == "f" and self._is_unsaved(cell):
                    row[index] = Cell(UNSAVED)
                elif cell.value is not None:
                    row[index] = _cell(cell, merged.get((number, index), 0))
            yield number, row

    def _is_unsaved(self, formula: Any) -> bool:
        return (formula.value is None and formula.data_type != "str") or (formula.value == 0 and self._is_uncalculated)


def _cell(cell: Any, last_row: int) -> Cell:
    value, unstruck = cell.value, "" if cell.has_style and cell.font.strike else None
    if isinstance(value, CellRichText):  # a run of text with no font of its own has the cell's font
        kept = (run for run in value if (unstruck is None if isinstance(run, str) else not run.font.strike))
        value, unstruck = str(value), unescape("".join(map(str, kept)))
    code: str | None = cell.number_format or "General"
    if cell.data_type == "n" and cell.style_array.numFmtId in REGIONAL_FORMATS:
        code = None
    elif code == BUILTIN_FORMATS[44]:  # openpyxl's copy of the built-in accounting format lacks its semicolons
        code = BUILTIN_FORMATS[44].replace(")_(", ");_(")
    value = unescape(value) if isinstance(value, str) else value
    return Cell(value, code, unstruck, cell.data_type == "e", last_row=last_row)


def _attribute(tag: bytes, name: str) -> str:
    found = re.search(rf"""\b{name}=["']([^"']*)""".encode(), tag)
    return found[1].decode() if found else ""


def _hidden_rows(source: bytes) -> set[int]:
    hidden, number = set(), 0
    for tag in _ROW.findall(source) if _HIDDEN.search(source) else ():
        number = int(_attribute(tag, "r") or number + 1)
        if _HIDDEN.search(tag):
            hidden.add(number)
    return hidden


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
