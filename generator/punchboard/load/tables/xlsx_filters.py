"""An XLSX file does not say why a row is hidden. A hidden row that its filter would show was hidden by hand."""

import fnmatch
import operator
import re
from contextlib import suppress
from typing import Any
from xml.etree import ElementTree

from openpyxl.utils import range_boundaries
from openpyxl.worksheet.filters import AutoFilter

from punchboard.load.nodes import Text
from punchboard.load.numbers import ShownNumber
from punchboard.load.tables.rows import Record
from punchboard.load.tables.table import MAX_ROWS

_START = re.compile(rb"<(?:\w+:)?autoFilter\s[^<>]*(?<!/)>(?=(?:\s*<(?:\w+:)?filterColumn[^<>]*>)++\s*<(?!/))")
_PREFIX = re.compile(rb"""(?<=<)\w+:|(?<=</)\w+:|\s\w+:\w+=(?:"[^"]*"|'[^']*')""")
_ORDERS = {
    "lessThan": operator.lt,
    "lessThanOrEqual": operator.le,
    "greaterThan": operator.gt,
    "greaterThanOrEqual": operator.ge,
}


class Filter:
    def __init__(self, rule: Any) -> None:
        left, top, _, bottom = range_boundaries(rule.ref)
        self._rows = range((top or 0) + 1, (bottom if bottom and bottom != top else MAX_ROWS) + 1)
        self._columns = {(left or 1) - 1 + column.colId: column for column in rule.filterColumn}

    @classmethod
    def find(cls, source: bytes) -> "Filter | None":
        """The filter in the XML of a sheet or a table, if it has one that is in use."""
        if found := _START.search(source):
            with suppress(ValueError, TypeError, ElementTree.ParseError):  # it then explains no hidden row
                xml = _PREFIX.sub(b"", source[found.start() : source.index(b"autoFilter>", found.end())])
                rule: Any = ElementTree.fromstring(xml + b"autoFilter>")
                return cls(AutoFilter.from_tree(rule))
        return None

    def covers(self, number: int) -> bool:
        return number in self._rows

    def rejects(self, record: Record) -> bool:
        """Whether it surely hides the row. A filter by colour, date or rank is not worked out."""
        return not all(_shows(column, record.get(index, Text())) for index, column in self._columns.items())


def _shows(column: Any, cell: Text) -> bool:
    if column.filters and not column.filters.dateGroupItem:
        chosen = {str(each).strip().casefold() for each in column.filters.filter}
        return cell.casefold() in chosen or (not cell and bool(column.filters.blank))
    if column.customFilters:
        combined = all if column.customFilters._and else any
        return combined(_meets(cell, each.operator, str(each.val)) for each in column.customFilters.customFilter)
    return True


def _meets(cell: Text, test: str | None, typed: str) -> bool:
    with suppress(ValueError):
        if test in _ORDERS:
            return isinstance(cell, ShownNumber) and bool(_ORDERS[test](cell.value, float(typed)))
    if test in _ORDERS:
        return True
    is_equal = fnmatch.fnmatchcase(cell.casefold(), typed.strip().casefold().replace("[", "[[]"))
    return is_equal != (test == "notEqual")
