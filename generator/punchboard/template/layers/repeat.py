"""The settings of a `repeat` layer: how many cells it has, what fields each gives, and how they are laid out."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, partial
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, PrivateAttr, ValidationInfo, model_validator

from punchboard.base.limits import MAX_REPEATED_LAYERS
from punchboard.base.problems import InputError
from punchboard.load.grids import typed_rows
from punchboard.load.names import plain_name
from punchboard.load.nodes import Text, location_of
from punchboard.load.numbers import parse_whole
from punchboard.load.table import Table, Wanted
from punchboard.load.table_yaml import Cells
from punchboard.load.tables import read_tables
from punchboard.load.values import NUMBER_SCHEMA, Name, Parsed
from punchboard.template.layers.common import Drawn
from punchboard.template.layers.shapes import HEXAGON_TOP
from punchboard.template.placeholders import FieldRef
from punchboard.template.values import Distance, Position, Size, Value, one_of, templated

_GAP = "."


class MapRow(NamedTuple):
    """`indent` is in spaces, and None among the `marks` is a gap."""

    indent: int
    marks: list[Text | None]
    typed: Text


def _parse_map(node: Any) -> list[MapRow]:
    """A letter for each cell; or a word, if there are spaces between them."""
    rows = typed_rows(node)
    if sum(map(len, rows)) > 20 * MAX_REPEATED_LAYERS:
        raise InputError(f"this map is over the limit of {MAX_REPEATED_LAYERS:,} repeated layers", location_of(node))
    is_spaced = any(len(row.split()) > 1 for row in rows)
    indents = [len(row) - len(row.lstrip()) for row in rows]
    least, marks_of = min(indents), str.split if is_spaced else str.strip
    return [
        MapRow(indent - least, [None if mark == _GAP else Text.at(mark, row.where) for mark in marks_of(row)], row)
        for row, indent in zip(rows, indents, strict=True)
    ]


def _whole(least: int, most: int) -> Parsed:
    return templated(partial(parse_whole, least=least, most=most), NUMBER_SCHEMA)


class _Outside(NamedTuple):
    """Stands for a value inside a repeat, with only the fields that the card must give."""

    refs: list[FieldRef]

    def field_refs(self) -> Iterator[FieldRef]:
        return iter(self.refs)


class Repeated(Drawn):
    """All of a `repeat` but its `layers`. `size` is that of one cell."""

    count: Annotated[Value[int], _whole(0, MAX_REPEATED_LAYERS)] | None = None
    map: Annotated[list[MapRow], Parsed(_parse_map, {"type": ["array", "string"]})] | None = None
    legend: dict[str, Cells] = {}
    data: Annotated[Any, Parsed(lambda node: node, {"type": ["string", "array"]})] = None
    first: Annotated[Value[int], _whole(-1_000_000, 1_000_000)] | None = Field(None, alias="from")
    counter: Name | None = Field(None, alias="as")
    columns: Annotated[Value[int], _whole(1, MAX_REPEATED_LAYERS)] | None = None
    corner: Position | None = Field(None, alias="at")
    center: Position | None = None
    step: Position | None = None
    size: Size | None = None
    grid: Annotated[Value[str], one_of("grid", "square", "hex", hexagon="hex")] | None = None
    top: Annotated[Value[str], HEXAGON_TOP] | None = None
    path: Annotated[Value[str], one_of("path", "rows", "snake", "ring")] | None = None
    radius: Distance | None = None
    _table: Table | None = PrivateAttr(None)

    @model_validator(mode="after")
    def _has_cells_and_places(self, info: ValidationInfo) -> Self:
        if [self.count, self.map, self.data].count(None) != 2:
            raise InputError('a repeat takes exactly one of "count", "map" and "data"')
        if not (self.step or self.size or self.radius or self.data):
            raise InputError('a repeat needs a "step" from one cell to the next', hint="add one, such as step: 10")
        if self.corner and self.center:
            raise InputError('give "at" or "center", not both', self.center.where)
        if self.map and (needless := self.columns or self.path or self.radius):
            raise InputError('a "map" places its cells itself', needless.where, "delete this setting")
        if self.legend and not self.map:
            raise InputError('a "legend" explains the letters of a "map", and there is none')
        for mark in (mark for row in self.map or () for mark in row.marks if mark and self.legend):
            if mark not in self.legend:
                raise InputError(f'"{mark}" is not in the legend', mark.where, f'add it, or write "{_GAP}" for no cell')
        if self.data is not None:
            self._table = read_tables(self.data, Wanted(), info.context)[0]  # type: ignore[arg-type]
        return self

    @property
    def table(self) -> Table | None:
        return self._table

    @cached_property
    def own_fields(self) -> frozenset[str]:
        """They hide the card's fields of the same names."""
        named = [plain_name(self.counter)] if self.counter else []
        mapped = ["cell", *(key for cells in self.legend.values() for key in cells)] if self.map else []
        return frozenset(("n", "row", "column", "angle", *named, *mapped, *(self.table.columns if self.table else ())))

    def outside(self, member: Any) -> Any:
        """A value or condition of one of its layers, as the card sees it."""
        refs = list(member.field_refs())
        kept = [ref for ref in refs if ref.key not in self.own_fields]
        return member if len(kept) == len(refs) else _Outside(kept)
