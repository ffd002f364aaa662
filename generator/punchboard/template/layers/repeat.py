"""The `repeat` layer: its layers, drawn in each cell of a track, a grid or a ring."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, PrivateAttr, ValidationInfo, model_validator

from punchboard.base.limits import MAX_REPEATED_LAYERS
from punchboard.base.problems import InputError
from punchboard.load.names import name_hint, plain_name
from punchboard.load.nodes import Text
from punchboard.load.numbers import parse_whole
from punchboard.load.tables.rows import Fault
from punchboard.load.tables.table import Row, Table
from punchboard.load.tables.yaml_rows import Cells
from punchboard.load.values import NUMBER_SCHEMA, Name, Parsed, parse_text
from punchboard.scene.geometry import Box, Point, polar, translation
from punchboard.scene.items import Group, Item, group
from punchboard.scene.walk import ink_box
from punchboard.template.canvas import Canvas
from punchboard.template.compute import Compute, Computed
from punchboard.template.conditions import When
from punchboard.template.layer import Layer, Outside
from punchboard.template.layers import Layers
from punchboard.template.placeholders import FieldName, FieldRef, Scope
from punchboard.template.repeat_cells import GAP, Cell, MapRow, in_rows, mapped, parse_map, round_the_edge
from punchboard.template.side_tables import SideTable
from punchboard.template.values import (
    Distance,
    HexagonTop,
    Named,
    Position,
    Size,
    Value,
    members_of,
    one_of,
    read,
    templated,
)

_HEX_ROW = math.sqrt(3) / 2  # from one row of hexagons to the next, in widths of a hexagon


def _whole(least: int, most: int) -> Parsed:
    return templated(partial(parse_whole, least=least, most=most), NUMBER_SCHEMA)


class RepeatLayer(Layer, SideTable):
    """Its `size` is that of one cell."""

    layers: Annotated[Layers, Field(min_length=1)]
    count: Annotated[Value[int], _whole(0, MAX_REPEATED_LAYERS)] | None = None
    map: Annotated[list[MapRow], Parsed(parse_map, {"type": ["array", "string"]})] | None = None
    legend: dict[str, Cells] = {}
    each: Named | None = None
    only_where: When | None = Field(None, alias="where")
    compute: Computed = Compute()
    repeats: ClassVar[bool] = True
    first: Annotated[Value[int], _whole(-1_000_000, 1_000_000)] | None = Field(None, alias="from")
    counter: Name | None = Field(None, alias="as")
    columns: Annotated[Value[int], _whole(1, MAX_REPEATED_LAYERS)] | None = None
    corner: Position | None = Field(None, alias="at")
    center: Position | None = None
    step: Position | None = None
    size: Size | None = None
    grid: Annotated[Value[str], one_of("grid", "square", "hex", hexagon="hex")] | None = None
    top: HexagonTop | None = None
    path: Annotated[Value[str], one_of("path", "rows", "snake", "ring")] | None = None
    radius: Distance | None = None
    _table: Table | None = PrivateAttr(None)

    @model_validator(mode="after")
    def _has_cells_and_places(self, info: ValidationInfo) -> Self:
        if [self.count, self.map, self.data, self.each].count(None) != 3:
            raise InputError('a repeat takes exactly one of "count", "map", "data" and "each"')
        if not (self.step or self.size or self.radius or self.data or self.each):
            raise InputError('a repeat needs a "step" from one cell to the next', hint="add one, such as step: 10")
        if self.corner and self.center:
            raise InputError('give "at" or "center", not both', self.center.where)
        if self.map and (needless := self.columns or self.path or self.radius):
            raise InputError('a "map" places its cells itself', needless.where, "delete this setting")
        if self.legend and not self.map:
            raise InputError('a "legend" explains the letters of a "map", and there is none')
        for mark in (mark for row in self.map or () for mark in row.marks if mark and self.legend):
            if mark not in self.legend:
                raise InputError(f'"{mark}" is not in the legend', mark.where, f'add it, or write "{GAP}" for no cell')
        if self.only_where and not (self.data or self.each):
            raise InputError('"where" chooses among the rows of "data", or the items of "each"', self.only_where.where)
        unknown = {*self.compute, *["item"] * bool(self.each and not self.each.is_fixed)}
        for ref in (ref for layer in self.layers for ref in layer.field_refs() if ref.follows and ref.key in unknown):
            hint = "use one pair of braces fewer; to choose a column, compute [wind1, wind2][n - 1]"
            raise InputError(f'"{ref.name}" may differ between cards, so it cannot name a column', ref.name.where, hint)
        if self.data is not None:
            refs = *(ref for layer in self.layers for ref in layer.field_refs()), *self._choosing
            self._table = self.read(self.data, {ref.key for ref in refs}, info.context)  # type: ignore[arg-type]
        return self

    @cached_property
    def _choosing(self) -> list[FieldRef]:
        """The fields that its `compute` and `where` read."""
        return [*self.compute.field_refs(), *(self.only_where.field_refs() if self.only_where else ())]

    @cached_property
    def bookmarks(self) -> tuple[str, ...]:
        return ()  # one bookmark could not serve the text of every cell

    @cached_property
    def rows_tested(self) -> int:
        return (len(self._rows) if self.only_where else 0) + sum(layer.rows_tested for layer in self.layers)

    @cached_property
    def table_file(self) -> Path | None:
        return self._table.where.file if self._table and self._table.where and isinstance(self.data, str) else None

    @cached_property
    def _rows(self) -> Sequence[Row]:
        """The fields that its table, its legend or a typed list gives to cells."""
        if self.each and self.each.is_fixed:
            return _items(parse_text(self.each.node))
        return self._table.rows if self._table else list(self.legend.values())

    @cached_property
    def _own_fields(self) -> frozenset[str]:
        """The names of the fields that it gives its cells, which hide the card's fields of the same names."""
        named = [plain_name(self.counter)] if self.counter else []
        given = self._table.columns if self._table else (key for row in self._rows for key in row)
        return frozenset(
            ("n", "row", "column", "angle", *named, *["cell"] * bool(self.map), *["item"] * bool(self.each), *given)
        )

    @cached_property
    def _followed(self) -> dict[str, list[Text]]:
        """For each of its own fields that is read in double braces, the values that its cells have."""
        keys = {ref.key for layer in self.layers for ref in layer.field_refs() if ref.follows}
        return {key: names for key in sorted(keys) if (names := [row[key] for row in self._rows if row.get(key)])}

    def own_members(self) -> Iterator[Any]:
        yield from (each for each in super().own_members() if each is not self.only_where and each is not self.compute)
        tested = (ref for ref in self.only_where.field_refs() if ref.key not in self.compute) if self.only_where else ()
        yield Outside([ref for ref in (*self.compute.field_refs(), *tested) if ref.key not in self._own_fields])

    def members(self) -> Iterator[Any]:
        yield from self.own_members()
        for member in members_of(self.layers):
            refs = list(member.field_refs())
            kept = [ref for ref in refs if ref.key not in self._own_fields and ref.key not in self.compute]
            named = [
                FieldRef(plain_name(name), name, is_printed=ref.is_printed, is_optional=True)
                for ref in refs
                if ref.follows
                for name in dict.fromkeys(self._followed.get(ref.key, ()))
            ]
            yield member if len(kept) == len(refs) else Outside(kept + named)

    def box_on(self, scope: Scope, canvas: Canvas) -> Box | None:
        boxes = self._boxes(self._cells(scope), scope, canvas)
        return Box.holding(boxes) if boxes else None

    def pivot(self, box: Box, scope: Scope, canvas: Canvas) -> Point:
        pair = read(self.center or self.corner, scope, None)
        return canvas.point(pair) if pair else (0, 0)

    def depth(self, scope: Scope, canvas: Canvas) -> float:
        return box.bottom if (box := self.box_on(scope, canvas)) else 0

    def draw(self, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
        items, lost, boxes = [], 0, self._boxes(self._cells(scope), scope, canvas)
        for inner, cell in zip(self.inner_scopes(scope), boxes, strict=True):
            art = (layer.place(inner, canvas.inside(cell)) for layer in self.layers)
            items.append(group(*art, transform=translation(cell.x, cell.y)))
            lost += _is_off(cell, canvas) and (ink := ink_box(items[-1])) is not None and _is_off(ink, canvas)
        # One that starts outside the piece is a pattern, and is meant to run off it.
        if lost and boxes[0].x >= canvas.outline.box.x - 0.01 and boxes[0].y >= canvas.outline.box.y - 0.01:
            message = f"{lost:,} of the {len(items):,} cells of this repeat lie off the piece"
            canvas.look.run.problems.warn(message, self.where, 'use a smaller "step", or other "columns"')
        return Group(tuple(items))

    def inner_scopes(self, scope: Scope) -> Iterator[Scope]:
        outer = {key: cell for key, cell in scope.cells.items() if key not in self._own_fields}
        followed = [key for key in self._followed if self._names_fields(key, scope)]
        for n, cell in enumerate(self._cells(scope), read(self.first, scope, 1)):
            numbers = {"n": n, "row": cell.row + 1, "column": cell.column + 1, "angle": f"{cell.angle or 0:g}"}
            numbers[plain_name(self.counter or "n")] = n
            counted = {key: Text.at(str(number), self.where) for key, number in numbers.items()}
            names = {key: FieldName.within(scope, cell.fields[key]) for key in followed if key in cell.fields}
            cells = {**outer, **counted, **cell.fields, **names}
            yield scope._replace(cells=self.compute.applied(cells) if self.compute else cells)

    def _names_fields(self, key: str, scope: Scope) -> bool:
        """Whether the values of one of its own fields name fields of the card. It is an error if only some do."""
        unknown = [name for name in self._followed[key] if plain_name(name) not in scope.known]
        if 0 < len(unknown) < len(self._followed[key]):
            hint = name_hint(unknown[0], scope.known) or f'to test "{key}" itself, write it without braces'
            raise InputError(f'unknown field "{unknown[0]}"', unknown[0].where, hint)
        return not unknown

    def _cells(self, scope: Scope) -> list[Cell]:
        if self.map:
            may_indent = read(self.grid, scope, "") == "hex" and read(self.top, scope, "") != "flat"
            return list(mapped(self.map, self.legend, may_indent))
        rows = self._chosen_rows(scope) if self._table or self.each else [{}] * read(self.count, scope, 0)
        columns, path = read(self.columns, scope, None), read(self.path, scope, "ring" if self.radius else "rows")
        if self.radius and (columns or path != "ring"):
            raise InputError('a "radius" is for path: ring, with no "columns"', self.radius.where)
        if path == "ring" and not columns:
            return [Cell(n, 0, fields, angle=360 * n / len(rows)) for n, fields in enumerate(rows)]
        if not columns:
            step = read(self.step, scope, None)
            columns = 1 if step and not any(step[0]) else len(rows)
        places = round_the_edge(len(rows), columns) if path == "ring" else in_rows(len(rows), columns, path == "snake")
        return [Cell(*place, fields) for place, fields in zip(places, rows, strict=False)]

    def _chosen_rows(self, scope: Scope) -> list[Row]:
        """Return its table's rows, or a row for each item in a cell, without those that `where` leaves out."""
        cell = read(self.each, scope, Text(""))
        rows = self._sound_rows if self._table else _items(cell)
        if not self.only_where:
            return rows
        outer = {key: cell for key, cell in scope.cells.items() if key not in self._own_fields}
        is_computed = any(ref.key in self.compute for ref in self.only_where.field_refs())
        filled = (self.compute.applied(outer | row) if is_computed else outer | row for row in rows)
        return [
            row for row, cells in zip(rows, filled, strict=True) if self.only_where.holds(scope._replace(cells=cells))
        ]

    @cached_property
    def _sound_rows(self) -> list[Row]:
        """Its table's rows, once the cells that its layers read are known to be sound."""
        assert self._table
        for key in {*(key for layer in self.layers for key in layer.field_keys), *(ref.key for ref in self._choosing)}:
            if key in self._table.twins:
                raise self._table.twins[key]
            for row in self._table.rows:
                if isinstance(cell := row.get(key), Fault):
                    raise cell.error(self._table.columns[key])
        return self._table.rows

    def _boxes(self, cells: Sequence[Cell], scope: Scope, canvas: Canvas) -> list[Box]:
        """Return each cell's box, or nothing if a field that counts or places the cells is blank."""
        placing = self.corner, self.center, self.step, self.size, self.radius
        corner, center, typed_step, typed_size = (value and value.get(scope) for value in placing[:4])
        if not cells or any(value and value.get(scope) is None for value in placing):
            return []
        left, top = canvas.point(corner) if corner else (0, 0)
        across, down = canvas.point(pair) if (pair := typed_step or typed_size) else (0, 0)
        is_hex, is_flat = read(self.grid, scope, "") == "hex", read(self.top, scope, "") == "flat"
        rest = canvas.box.right - left, canvas.box.bottom - top
        size = abs(across) or rest[0], abs(down) or abs(across) or rest[1]
        if is_hex and not typed_step:
            across = down = min(across, down)
        if is_hex and across == down:
            size = (size[0] / _HEX_ROW, size[1]) if is_flat else (size[0], size[1] / _HEX_ROW)
            across, down = (across * _HEX_ROW, down) if is_flat else (across, down * _HEX_ROW)
        size = canvas.point(typed_size) if typed_size else size
        radius = read(self.radius, scope, abs(across) / (2 * math.sin(math.pi / max(2, len(cells)))))

        def offset(cell: Cell) -> Point:
            if cell.angle is not None:
                return polar((radius, radius), radius, cell.angle)
            if is_hex and is_flat:
                return cell.column * across, (cell.row + cell.column % 2 / 2) * down
            shift = cell.row % 2 / 2 if cell.shift is None else cell.shift
            return (cell.column + shift * is_hex) * across, cell.row * down

        offsets = list(map(offset, cells))
        if center:
            middle = Box.around(offsets).center if cells[0].angle is None else (radius, radius)
            left, top = (at - mid - side / 2 for at, mid, side in zip(canvas.point(center), middle, size, strict=True))
        return [Box(left + x, top + y, *size) for x, y in offsets]


def _items(cell: Text) -> list[Row]:
    return [{"item": Text.at(item.strip(), cell.where)} for item in re.split(r"[,;\n]", cell) if item.strip()]


def _is_off(box: Box, canvas: Canvas) -> bool:
    return not canvas.outline.box.overlap(Box.centered(box.center, 0.1))
