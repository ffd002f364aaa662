"""The cells of an XLS workbook, read with xlrd."""

import io
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import xlrd

from punchboard.load.tables.workbook import REGIONAL_FORMATS, Cell, SheetCells, Workbook

_DAYS_FROM_1900_TO_1904 = 1462


class XlsFile(Workbook):
    """xlrd does not read filters, so a row that one hides counts as hidden by hand."""

    def __init__(self, data: bytes, file: Path) -> None:
        super().__init__(file)
        with self._reading():
            self._book = xlrd.open_workbook(
                file_contents=data, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
            )
        self.sheets = {sheet.name: not sheet.visibility for sheet in self._book.sheets()}

    def _cells(self, name: str) -> SheetCells:
        sheet = self._book.sheet_by_name(name)
        hidden = {index + 1 for index, row in sheet.rowinfo_map.items() if row.hidden}
        hidden_columns = {index for index, column in sheet.colinfo_map.items() if column.hidden}
        return SheetCells(self._rows(sheet), lambda number, _: number in hidden, hidden_columns)

    def _rows(self, sheet: Any) -> Iterator[tuple[int, dict[int, Cell]]]:
        merged = {(top, left): bottom for top, bottom, left, _ in sheet.merged_cells}
        for row in range(sheet.nrows):
            filled = (column for column, value in enumerate(sheet.row_values(row)) if value != "")
            yield row + 1, {column: self._cell(sheet, row, column, merged.get((row, column), 0)) for column in filled}

    def _cell(self, sheet: Any, row: int, column: int, last_row: int) -> Cell:
        cell, book = sheet.cell(row, column), self._book
        value, style = cell.value, book.xf_list[cell.xf_index]
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return Cell(xlrd.error_text_from_code.get(value, "#N/A"), is_error=True)
        code = getattr(book.format_map.get(style.format_key), "format_str", None)
        if not code and (style.format_key not in REGIONAL_FORMATS or isinstance(value, str)):
            code = "General"
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            value = bool(value)
        elif cell.ctype == xlrd.XL_CELL_DATE and value >= 1:
            value += _DAYS_FROM_1900_TO_1904 * book.datemode
        unstruck = "" if book.font_list[style.font_index].struck_out else None
        if runs := sheet.rich_text_runlist_map.get((row, column)):
            units = value.encode("utf-16-le")  # a run's start counts an emoji as two
            spans = pairwise([(0, style.font_index), *runs, (len(units), 0)])
            kept = (
                units[2 * start : 2 * end] for (start, font), (end, _) in spans if not book.font_list[font].struck_out
            )
            unstruck = b"".join(kept).decode("utf-16-le", "ignore")
        return Cell(value, code, unstruck, last_row=last_row)
