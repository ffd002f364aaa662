"""The settings that name a table other than a component's own: a repeat's, or a lookup's."""

from collections.abc import Collection
from typing import Annotated, Any

from punchboard.base.problems import InputError
from punchboard.load.model import Model
from punchboard.load.run import Run
from punchboard.load.tables import Encoding, HiddenRowsChoice, hidden_rows_error, read_tables
from punchboard.load.tables.table import Header, Table, Wanted, doubt_of
from punchboard.load.values import Name, OneOf, Parsed


class SideTable(Model):
    data: Annotated[Any, Parsed(lambda node: node, {"type": ["string", "array"]})] = None
    sheet: Name | None = None
    header: Annotated[Header, OneOf("header")] = "auto"
    hidden_rows: HiddenRowsChoice = "ask"
    encoding: Encoding | None = None

    def read(self, data: Any, columns: Collection[str], run: Run) -> Table:
        """`columns` are those that will be used, by which its header and its sheet are found."""
        if data is None:
            raise InputError('"data" is missing', self.where, "name the table's file")
        wanted = Wanted(columns, [self.sheet] if self.sheet else (), self.header, self.hidden_rows, self.encoding)
        table = read_tables(data, wanted, run)[0]
        if hidden := [row for row in table.rows if doubt_of(row)]:
            raise hidden_rows_error(hidden)
        return table
