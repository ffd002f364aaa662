"""The cells of a `repeat` layer: the fields that each gives its layers, and where it lies."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from punchboard.base.limits import MAX_REPEATED_LAYERS
from punchboard.base.problems import InputError
from punchboard.load.names import plain_name
from punchboard.load.nodes import Text
from punchboard.load.table import Row
from punchboard.load.table_rows import Fault
from punchboard.scene.geometry import Box, Point, polar, translation
from punchboard.scene.items import Group, Item
from punchboard.scene.walk import ink_box
from punchboard.template.canvas import Canvas
from punchboard.template.layers import Layer, RepeatLayer
from punchboard.template.layers.repeat import MapRow
from punchboard.template.placeholders import Scope
from punchboard.template.values import read

_HEX_ROW = math.sqrt(3) / 2  # from one row of hexagons to the next, in widths of a hexagon


class _Cell(NamedTuple):
    """Rows and columns count from 0. `shift` is in columns, for a map that is indented. `angle` is on a circle."""

    column: int
    row: int
    fields: Row
    shift: float | None = None
    angle: float | None = None


def draw_repeat(layer: RepeatLayer, scope: Scope, canvas: Canvas, draw: Callable[[Scope, Canvas], Item]) -> Item | None:
    """`draw` draws its layers once, in a cell whose top left is at (0, 0)."""
    items, lost, cells = [], 0, placed_cells(layer, scope, canvas)
    for inner, box in cells:
        art = draw(inner, canvas.seen_from(translation(-box.x, -box.y), box._replace(x=0, y=0)))
        items.append(Group((art,), translation(box.x, box.y)))
        lost += _is_off(box, canvas) and (ink := ink_box(items[-1])) is not None and _is_off(ink, canvas)
    # One that starts outside the piece is a pattern, and is meant to run off it.
    if lost and cells[0][1].x >= canvas.outline.box.x - 0.01 and cells[0][1].y >= canvas.outline.box.y - 0.01:
        message = f"{lost:,} of the {len(items):,} cells of this repeat lie off the piece"
        canvas.look.run.problems.warn(message, layer.where, 'use a smaller "step", or other "columns"')
    return Group(tuple(items)) if items else None


def pivot_of(layer: RepeatLayer, scope: Scope, canvas: Canvas) -> Point:
    """What `rotate` turns it about."""
    pair = read(layer.center or layer.corner, scope, None)
    return canvas.point(pair) if pair else (0, 0)


def _is_off(box: Box, canvas: Canvas) -> bool:
    return not canvas.outline.box.overlap(Box.centered(box.center, 0.1))


def placed_cells(layer: RepeatLayer, scope: Scope, canvas: Canvas) -> list[tuple[Scope, Box]]:
    """Nothing, if a field that counts or places them is blank."""
    cells, placing = _cells(layer, scope), (layer.corner, layer.center, layer.step, layer.size, layer.radius)
    corner, center, typed_step, typed_size = (value and value.get(scope) for value in placing[:4])
    if not cells or any(value and value.get(scope) is None for value in placing):
        return []
    left, top = canvas.point(corner) if corner else (0, 0)
    across, down = canvas.point(pair) if (pair := typed_step or typed_size) else (0, 0)
    is_hex, is_flat = read(layer.grid, scope, "") == "hex", read(layer.top, scope, "") == "flat"
    rest = canvas.box.right - left, canvas.box.bottom - top
    size = abs(across) or rest[0], abs(down) or abs(across) or rest[1]
    if is_hex and not typed_step:
        across = down = min(across, down)
    if is_hex and across == down:
        size = (size[0] / _HEX_ROW, size[1]) if is_flat else (size[0], size[1] / _HEX_ROW)
        across, down = (across * _HEX_ROW, down) if is_flat else (across, down * _HEX_ROW)
    size = canvas.point(typed_size) if typed_size else size
    radius = read(layer.radius, scope, abs(across) / (2 * math.sin(math.pi / max(2, len(cells)))))

    def offset(cell: _Cell) -> Point:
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
    boxes = (Box(left + x, top + y, *size) for x, y in offsets)
    return list(zip(_scopes(layer, cells, scope), boxes, strict=True))


def refuse_many_repeats(layers: Sequence[Layer], scope: Scope) -> None:
    """Before any is drawn. The count stops at the limit, so it is quick however far over they are."""
    for total, repeat in enumerate(_repeated(layers, scope, None), 1):
        if total > MAX_REPEATED_LAYERS:
            message = f"this is over the limit of {MAX_REPEATED_LAYERS:,} repeated layers on a side, counting nesting"
            raise InputError(message, repeat.where, 'for a pattern, use an image with "tile"')


def _repeated(layers: Sequence[Layer], scope: Scope, within: RepeatLayer | None) -> Iterator[RepeatLayer]:
    """For each layer that a repeat draws, the outermost repeat."""
    for layer in layers:
        if within:
            yield within
        if layer.repeat:
            for inner in _scopes(layer.repeat, _cells(layer.repeat, scope), scope):
                yield from _repeated(layer.inner, inner, within or layer.repeat)
        elif layer.inner:
            yield from _repeated(layer.inner, scope, within)


def _scopes(layer: RepeatLayer, cells: Sequence[_Cell], scope: Scope) -> Iterator[Scope]:
    outer = {key: cell for key, cell in scope.cells.items() if key not in layer.own_fields}
    for n, cell in enumerate(cells, read(layer.first, scope, 1)):
        numbers = {"n": n, "row": cell.row + 1, "column": cell.column + 1, "angle": f"{cell.angle or 0:g}"}
        numbers[plain_name(layer.counter or "n")] = n
        counted = {key: Text.at(str(number), layer.where) for key, number in numbers.items()}
        yield scope._replace(cells={**outer, **counted, **cell.fields})


def _cells(layer: RepeatLayer, scope: Scope) -> list[_Cell]:
    if layer.map:
        return list(_mapped(layer, layer.map, scope))
    rows = _table_rows(layer) if layer.table else [{}] * read(layer.count, scope, 0)
    columns, path = read(layer.columns, scope, None), read(layer.path, scope, "ring" if layer.radius else "rows")
    if layer.radius and (columns or path != "ring"):
        raise InputError('a "radius" is for path: ring, with no "columns"', layer.radius.where)
    if path == "ring" and not columns:
        return [_Cell(n, 0, fields, angle=360 * n / len(rows)) for n, fields in enumerate(rows)]
    if not columns:
        step = read(layer.step, scope, None)
        columns = 1 if step and not any(step[0]) else len(rows)
    places = _round_the_edge(len(rows), columns) if path == "ring" else _in_rows(len(rows), columns, path == "snake")
    return [_Cell(*place, fields) for place, fields in zip(places, rows, strict=False)]


def _in_rows(count: int, columns: int, turns_back: bool) -> Iterator[tuple[int, int]]:
    for row, column in (divmod(n, columns) for n in range(count)):
        yield columns - 1 - column if turns_back and row % 2 else column, row


def _round_the_edge(count: int, columns: int) -> list[tuple[int, int]]:
    """Clockwise from the top left, with as many rows as it takes."""
    right, bottom = columns - 1, max(1, math.ceil(count / 2) - columns + 1)
    if not right:
        return [(0, row) for row in range(count)]
    outward = [*((column, 0) for column in range(right)), *((right, row) for row in range(bottom))]
    return [*outward, *((right - column, bottom - row) for column, row in outward)]


def _mapped(layer: RepeatLayer, rows: Sequence[MapRow], scope: Scope) -> Iterator[_Cell]:
    may_indent = read(layer.grid, scope, "") == "hex" and read(layer.top, scope, "") != "flat"
    is_indented = any(row.indent for row in rows)
    has_words = any(len(mark or "") > 1 for row in rows for mark in row.marks)
    for y, row in enumerate(rows):
        if not may_indent and (row.indent or (has_words and len(row.marks) != len(rows[0].marks))):
            raise InputError("a space in this map could be read two ways", row.typed.where, 'write "." for no cell')
        for x, mark in enumerate(row.marks):
            if mark:
                fields = {key: cell for key, cell in layer.legend.get(mark, {}).items() if cell}
                yield _Cell(x, y, {"cell": mark, **fields}, row.indent / 2 if is_indented else None)


def _table_rows(layer: RepeatLayer) -> list[Row]:
    table = layer.table
    assert table
    for key in {key for inner in layer.layers for key in inner.field_keys}:
        if key in table.twins:
            raise table.twins[key]
        for row in table.rows:
            if isinstance(cell := row.get(key), Fault):
                raise cell.error(table.columns[key])
    return table.rows
