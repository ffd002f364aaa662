"""The cells of an ODS workbook. The file holds each cell's text as it is shown, so few formats need reading."""

import io
import zipfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring

from punchboard.base.limits import MAX_TEXT_LENGTH
from punchboard.load.tables.table import MAX_COLUMNS
from punchboard.load.tables.workbook import UNSAVED, Cell, SheetCells, Workbook

_OFFICE, _TABLE, _TEXT, _STYLE, _NUMBER = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style", "datastyle")
)
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}


class OdsFile(Workbook):
    def __init__(self, data: bytes, file: Path) -> None:
        super().__init__(file)
        with self._reading():
            archive = zipfile.ZipFile(io.BytesIO(data))
            parts = [part for part in ("styles.xml", "content.xml") if part in archive.namelist()]
            self._limit_unpacked(sum(archive.getinfo(part).file_size for part in parts))
            roots = [fromstring(archive.read(part)) for part in parts]
            holders = (each for root in roots for each in root if each.tag.endswith("styles"))
            self._styles = {style.get(f"{_STYLE}name"): style for holder in holders for style in holder}
            tables = roots[-1].iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
            self._tables = {table.get(f"{_TABLE}name", ""): table for table in tables}
        self._settings: dict[tuple[str | None, str], str | None] = {}
        self.sheets = {
            name: self._setting(table.get(f"{_TABLE}style-name"), f"{_TABLE}display") != "false"
            for name, table in self._tables.items()
        }

    def _setting(self, style_name: str | None, key: str) -> str | None:
        """A style's setting, or else that of the style it is based on."""
        if (style_name, key) not in self._settings:
            self._settings[style_name, key] = None  # ends a circle of styles
            if style_name and (style := self._styles.get(style_name)) is not None:
                own = next((each.get(key) for each in style.iter() if key in each.attrib), None)
                self._settings[style_name, key] = own or self._setting(style.get(f"{_STYLE}parent-style-name"), key)
        return self._settings[style_name, key]

    def _cells(self, name: str) -> SheetCells:
        columns: list[Element] = []
        for column in self._tables[name].iter(f"{_TABLE}table-column"):
            columns += [column] * min(_repeats(column, "columns"), MAX_COLUMNS - len(columns))
        hidden = set[int]()
        rows = self._rows(
            self._tables[name], [each.get(f"{_TABLE}default-cell-style-name") for each in columns], hidden
        )
        hidden_columns = {index for index, column in enumerate(columns) if _is_collapsed(column)}
        return SheetCells(rows, lambda number, _: number in hidden, hidden_columns)

    def _rows(
        self, table: Element, styles: list[str | None], hidden: set[int]
    ) -> Iterator[tuple[int, dict[int, Cell]]]:
        """`styles` are those of the columns. Each hidden row is added to `hidden` before it is yielded."""
        number = 1
        for row in table.iter(f"{_TABLE}table-row"):
            cells, index, repeats = {}, 0, _repeats(row, "rows")
            for element in row:
                end = index + _repeats(element, "columns")
                is_filled = (
                    len(element) or f"{_OFFICE}value-type" in element.attrib or f"{_TABLE}formula" in element.attrib
                )
                for each in range(index, min(end, MAX_COLUMNS)) if is_filled and "covered" not in element.tag else ():
                    inherited = row.get(f"{_TABLE}default-cell-style-name") or "".join(
                        filter(None, styles[each : each + 1])
                    )
                    if cell := self._cell(element, element.get(f"{_TABLE}style-name", inherited), number):
                        cells[each] = cell
                index = end
            if cells:
                self._limit_size(number + repeats - 1, repeats * len(cells))
                hidden.update(range(number, number + repeats) if _is_collapsed(row) else ())
                yield from ((each, cells) for each in range(number, number + repeats))
            number += repeats

    def _cell(self, element: Element, style: str, row: int) -> Cell | None:
        is_struck = self._is_struck(style, False)
        lines = [list(self._runs(line, is_struck)) for line in element if line.tag in (f"{_TEXT}p", f"{_TEXT}h")]
        text = "\n".join("".join(words for words, _ in line) for line in lines)
        unstruck = "\n".join("".join(words for words, struck in line if not struck) for line in lines)
        spanned = int(element.get(f"{_TABLE}number-rows-spanned", 1))
        cell = Cell(
            text, unstruck=None if unstruck == text else unstruck, last_row=row + spanned - 1 if spanned > 1 else 0
        )
        kind = element.get(f"{_OFFICE}value-type")
        if element.get(_CALC_TYPE) == "error":
            return cell._replace(is_error=True)
        if not kind and not lines:
            return Cell(UNSAVED) if f"{_TABLE}formula" in element.attrib else None
        if kind == "boolean":
            return cell._replace(value=element.get(f"{_OFFICE}boolean-value") == "true")
        number_style = self._styles.get(self._setting(style, f"{_STYLE}data-style-name") or "")
        parts = {part.tag.removeprefix(_NUMBER) for part in (() if number_style is None else number_style)}
        if kind == "date" and (not parts or parts >= {"day", "month", "year"}):
            code = "yyyy-mm-dd" + " hh:mm" * ("hours" in parts) + ":ss" * ("seconds" in parts)
            when = datetime.fromisoformat(element.attrib[f"{_OFFICE}date-value"]).replace(tzinfo=None)
            return cell._replace(value=when, number_format=code)
        if kind in ("float", "percentage", "currency"):
            # General shows as many digits as the column has room for, so it is set afresh, as an XLSX cell is.
            is_general = not text or (_is_general(number_style) and kind == "float" and not text.isalpha())
            shown = None if is_general else " ".join(text.split())
            return cell._replace(value=float(element.attrib[f"{_OFFICE}value"]), shown=shown)
        return cell._replace(value=text or element.get(f"{_OFFICE}string-value", ""))

    def _is_struck(self, style: str | None, otherwise: bool) -> bool:
        lines = {self._setting(style, f"{_STYLE}text-line-through-{key}") for key in ("style", "type")} - {None}
        return "none" not in lines if lines else otherwise

    def _runs(self, element: Element, is_struck: bool) -> Iterator[tuple[str, bool]]:
        """The stretches of a paragraph's text, and whether each is struck out."""
        is_struck = self._is_struck(element.get(f"{_TEXT}style-name"), is_struck)
        if space := _SPACES.get(element.tag):
            yield space * min(int(element.get(f"{_TEXT}c", 1)), MAX_TEXT_LENGTH // 100), is_struck
        yield element.text or "", is_struck
        for child in element:
            yield from self._runs(child, is_struck)
            yield child.tail or "", is_struck


def _repeats(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}-repeated", 1)))


def _is_collapsed(element: Element) -> bool:
    """Whether a row or a column is hidden by hand. One that a filter hides says "filter"."""
    return element.get(f"{_TABLE}visibility") == "collapse"


def _is_general(number_style: Element | None) -> bool:
    """The format General is saved as a number that has one digit at least, and no other setting."""
    return number_style is None or [part.attrib for part in number_style] == [{f"{_NUMBER}min-integer-digits": "1"}]
