"""What XLSX, XLS and ODS files share: sheets of cells, each of which is read as the spreadsheet shows it."""

import re
import unicodedata
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from punchboard.base.limits import MAX_TEXT_FILE_BYTES
from punchboard.base.problems import InputError, Location
from punchboard.load.nodes import Text
from punchboard.load.numbers import ShownNumber
from punchboard.load.tables.format_codes import FormatError
from punchboard.load.tables.header import HEADER_SEARCH_ROWS
from punchboard.load.tables.number_formats import shown_value
from punchboard.load.tables.rows import ERROR_VALUES, Fault, PartlyStruck, Record
from punchboard.load.tables.table import MAX_CELLS, MAX_ROWS, CellLocation, column_letters

REGIONAL_FORMATS = (*range(27, 37), *range(50, 82))  # built-in formats that differ from country to country
UNSAVED = "#UNSAVED!"  # the value of a formula that was never calculated


class _Unshown(Fault):
    reason = "has a number format that cannot be printed as the spreadsheet shows it"
    hint = "give the cell another format, or type it as text"


class _Unsaved(Fault):
    reason, hint = "is a formula with no saved value", "open the file in a spreadsheet program, and save it"


class Cell(NamedTuple):
    value: Any
    number_format: str | None = "General"  # None if it is not known
    unstruck: str | None = None  # its text without the words that are struck out, if there are any
    is_error: bool = False
    shown: str | None = None  # its text, if the file holds that
    last_row: int = 0  # where it ends, if it is merged downwards


class SheetCells(NamedTuple):
    """Rows are numbered from 1, and columns from 0. A row that only a filter hides is not `is_hidden`."""

    rows: Iterable[tuple[int, Mapping[int, Cell]]]
    is_hidden: Callable[[int, Record], bool]
    hidden_columns: Collection[int]


class Workbook(ABC):
    """A subclass reads one file format. It sets `sheets`, which says of each sheet's name whether it is visible."""

    sheets: dict[str, bool]

    def __init__(self, file: Path) -> None:
        self.file = file

    @abstractmethod
    def _cells(self, name: str) -> SheetCells: ...

    def refuse_long_sheet(self, name: str) -> None:  # noqa: B027
        """A format whose rows are slow to read counts them first, so that the refusal is quick."""

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            with warnings.catch_warnings(action="ignore"):
                yield
        except InputError:
            raise
        except Exception:  # the libraries let through whatever their ZIP and XML readers raise
            message = f"this is not an {self.file.suffix[1:].upper()} workbook, or it is damaged or has a password"
            raise InputError(message, Location(self.file), "save it again as XLSX or CSV") from None

    def _limit_unpacked(self, size: int) -> None:
        if size > MAX_TEXT_FILE_BYTES:
            message = f"unpacked, this workbook is over the limit of {MAX_TEXT_FILE_BYTES // 10**6} MB"
            raise InputError(message, Location(self.file), "delete unused rows and sheets, or save the sheet as CSV")

    def _limit_size(self, rows: int, cells_with_blanks: int) -> None:
        if rows > MAX_ROWS or cells_with_blanks > 20 * MAX_CELLS:
            message = f"the sheet is over the limit of {MAX_ROWS:,} rows or {MAX_CELLS:,} cells"
            raise InputError(message, Location(self.file), "delete its unused rows and columns")

    def records(self, name: str, prints_struck: bool = False) -> Iterator[Record]:
        """The sheet's filled rows. They are read in batches, since entering `_reading` for each would be slow."""
        rows = self._records(name, prints_struck)
        while True:
            with self._reading():
                batch = list(islice(rows, HEADER_SEARCH_ROWS))
            if not batch:
                return
            yield from batch

    def _records(self, name: str, prints_struck: bool) -> Iterator[Record]:
        sheet = self._cells(name)
        carried: dict[int, tuple[int, Text]] = {}  # by column: a merged cell's last row, and its text
        for number, cells in sheet.rows:
            own, zeros = {}, []
            for index, cell in cells.items():
                where = CellLocation(self.file, number, index + 1, 1, f"{name}!{column_letters(index)}{number}")
                if text := _text(cell._replace(unstruck=None) if prints_struck else cell, where):
                    own[index] = text
                    if cell.last_row:
                        carried[index] = cell.last_row, text
                if cell.value == 0 and cell.value is not False and "0" not in text and not isinstance(text, Fault):
                    zeros.append(index)
            if own:
                above = {index: text for index, (end, text) in carried.items() if number <= end}
                record = Record(sorted((above | own).items()))
                record.is_hidden, record.hidden_columns = sheet.is_hidden(number, record), sheet.hidden_columns
                record.struck = [i for i in own if (rest := cells[i].unstruck) is not None and not rest.strip()]
                record.zeros = zeros
                yield record


def _text(cell: Cell, where: CellLocation) -> Text:
    value, name = cell.value, where.line_text
    if value == UNSAVED:
        return _Unsaved.at(value, where)
    kind = ShownNumber if isinstance(value, int | float) and not isinstance(value, bool) else Text
    if cell.unstruck and cell.unstruck.strip() and cell.unstruck != value:
        value, kind = re.sub(" +", " ", cell.unstruck), PartlyStruck
    if isinstance(value, str):
        value = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", value)).strip()
    if cell.is_error or value in ERROR_VALUES:
        return Fault.at(value or "", where)
    try:
        if cell.number_format is None:
            raise FormatError
        shown = (
            "" if value in (None, "") else shown_value(value, cell.number_format) if cell.shown is None else cell.shown
        )
    except FormatError:
        return _Unshown.at("#FORMAT!", where._replace(line_text=f"{name}: {value} as {cell.number_format or '?'}"))
    text = kind.at(shown.strip(), where._replace(line_text=f"{name}: {shown.strip()[:110]}"))
    if isinstance(text, ShownNumber):
        text.value = value
    return text
