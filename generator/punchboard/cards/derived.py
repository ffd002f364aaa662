"""The fields that a row gets from elsewhere: from `lookup`, from `compute`, and from its place in the deck."""

from collections import ChainMap
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from punchboard.base.problems import InputError
from punchboard.cards.card import CardEntry, LookupEntry
from punchboard.load.names import name_hint, pick_name, plain_name
from punchboard.load.nodes import Text, location_of
from punchboard.load.run import Run
from punchboard.load.tables.rows import Fault
from punchboard.load.tables.table import Row, Table
from punchboard.load.values import parse_name
from punchboard.template.compute import Compute
from punchboard.template.conditions import comparable

_COUNTERS = "card.number", "card.total", "card.copy", "card.page"


class Failed(Fault):
    """A field that could not be made. Like any faulty cell, it stops only a card that uses it."""

    cause: InputError

    @classmethod
    def through(cls, cause: InputError) -> "Failed":
        cell = cls("#ERROR")
        cell.cause = cause
        return cell

    def error(self, heading: str) -> InputError:
        return self.cause


class LookedUp(Text):
    """The heading of a column that a table has from a lookup."""


class Lookup:
    """Gives a row the cells of the row that its `field` names. They are called `field heading`."""

    def __init__(self, field: Text, entry: LookupEntry, own_data: Any, used: Collection[str], run: Run) -> None:
        self.field, prefix = field, f"{plain_name(field)}-"
        wanted = {key.removeprefix(prefix) for key in used if key.startswith(prefix)}
        table = entry.read(entry.data or own_data, {*wanted, plain_name(entry.key or "")} - {""}, run)
        headings = {str(heading): key for key, heading in table.columns.items()}
        key = headings[pick_name(entry.key or next(iter(headings), ""), headings, "column", entry.at("key"))]
        self._table, self._prefix, self._key = table, prefix, key
        self._rows: dict[str, list[Row]] = {}
        for row in table.rows:
            if key in row:
                self._rows.setdefault(comparable(row[key]), []).append(row)

    def joined(self, table: Table) -> Table:
        """Return the table with this lookup's columns among its own."""
        columns = {
            self._prefix + key: LookedUp.at(f"{self.field} {name}", name.where)
            for key, name in self._table.columns.items()
        }
        twins = {self._prefix + key: error for key, error in self._table.twins.items()}
        return replace(table, columns=columns | table.columns, twins=twins | table.twins)

    def cells_for(self, cell: Text | None) -> Row:
        rows = self._rows.get(comparable(cell), []) if cell else [{}]
        if len(rows) == 1 or (rows and all(row == rows[0] for row in rows)):
            return {self._prefix + key: value for key, value in rows[0].items()}
        heading = self._table.columns[self._key]
        if isinstance(cell, Fault):
            cause = cell.error(self.field)
        elif rows:
            message = f'"{cell}" is the "{heading}" of two rows, at {rows[0][self._key].where} and here'
            cause = InputError(message, rows[1][self._key].where, "keep one of them")
        else:
            hint = name_hint(cell or "", [found[0][self._key] for found in self._rows.values()])
            cause = InputError(f'no row to look up has "{cell}" under "{heading}"', location_of(cell), hint)
        return dict.fromkeys((self._prefix + key for key in self._table.columns), Failed.through(cause))


class RowFields:
    """Gives the rows of one component all their fields. `used` names every field that is read."""

    def __init__(self, entry: CardEntry, used: Collection[str], run: Run) -> None:
        self._entry = entry
        self.lookups = {
            plain_name(name): Lookup(parse_name(name), each, entry.data, used, run)
            for name, each in entry.lookup.items()
        }
        self.counters = {key: Text.at("1", entry.at("id")) for key in _COUNTERS if key in used}

    def joined(self, table: Table) -> Table:
        for lookup in self.lookups.values():
            table = lookup.joined(table)
        return table

    def count(self, key: str, number: int) -> None:
        """Set a counter for the rows that follow, if any template reads it."""
        if key in self.counters:
            self.counters[key] = Text.at(str(number), self._entry.at("id"))

    def replaced(self, cells: Row) -> Row:
        if not (replace := self._entry.replace):
            return cells
        return {key: new for key, cell in cells.items() if (new := replace.everywhere.applied(cell))}

    def derived(self, row: Row, defaults: Row, compute: Compute) -> Row:
        """Return the row with its looked-up and computed fields. A lookup by a computed field waits for that field."""
        if not (self.lookups or compute):
            return row
        row = dict(row)
        cells = ChainMap(row, defaults)

        def look_up(key: str) -> None:
            row.update(self.replaced(self.lookups[key].cells_for(cells.get(key))) | row)

        for key in self.lookups:
            if key not in compute:
                look_up(key)
        for key, expression in compute.items():
            try:
                row[key] = expression.value(cells)
            except InputError as error:
                row[key] = Failed.through(error)
            if not row[key]:
                del row[key]
            if key in self.lookups:
                look_up(key)
        return row
