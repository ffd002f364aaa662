"""The order of a repeat's cells: in rows, in a snake, round a ring, or as a typed map has them."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from punchboard.base.limits import MAX_REPEATED_LAYERS
from punchboard.base.problems import InputError
from punchboard.load.grids import typed_rows
from punchboard.load.nodes import Text, location_of
from punchboard.load.tables.table import Row

GAP = "."


class Cell(NamedTuple):
    """One cell of a repeat. Rows and columns count from 0.

    `shift` is how many columns an indented map moves it, and `angle` is its place on a ring.
    """

    column: int
    row: int
    fields: Row
    shift: float | None = None
    angle: float | None = None


class MapRow(NamedTuple):
    """One typed row of a map. `indent` counts spaces, and a None among the `marks` is a gap."""

    indent: int
    marks: list[Text | None]
    typed: Text


def parse_map(node: Any) -> list[MapRow]:
    """Read a map that has a letter for each cell, or words with spaces between them."""
    rows = typed_rows(node)
    if sum(map(len, rows)) > 20 * MAX_REPEATED_LAYERS:
        raise InputError(f"this map is over the limit of {MAX_REPEATED_LAYERS:,} repeated layers", location_of(node))
    is_spaced = any(len(row.split()) > 1 for row in rows)
    indents = [len(row) - len(row.lstrip()) for row in rows]
    least, marks_of = min(indents), str.split if is_spaced else str.strip
    return [
        MapRow(indent - least, [None if mark == GAP else Text.at(mark, row.where) for mark in marks_of(row)], row)
        for row, indent in zip(rows, indents, strict=True)
    ]


def mapped(rows: Sequence[MapRow], legend: dict[str, Row], may_indent: bool) -> Iterator[Cell]:
    is_indented = any(row.indent for row in rows)
    has_words = any(len(mark or "") > 1 for row in rows for mark in row.marks)
    for y, row in enumerate(rows):
        if not may_indent and (row.indent or (has_words and len(row.marks) != len(rows[0].marks))):
            raise InputError("a space in this map could be read two ways", row.typed.where, 'write "." for no cell')
        for x, mark in enumerate(row.marks):
            if mark:
                fields = {key: cell for key, cell in legend.get(mark, {}).items() if cell}
                yield Cell(x, y, {"cell": mark, **fields}, row.indent / 2 if is_indented else None)


def in_rows(count: int, columns: int, turns_back: bool) -> Iterator[tuple[int, int]]:
    for row, column in (divmod(n, columns) for n in range(count)):
        yield columns - 1 - column if turns_back and row % 2 else column, row


def round_the_edge(count: int, columns: int) -> list[tuple[int, int]]:
    """Return places clockwise round a rectangle from its top left. It has as many rows as it needs."""
    right, bottom = columns - 1, max(1, math.ceil(count / 2) - columns + 1)
    if not right:
        return [(0, row) for row in range(count)]
    outward = [*((column, 0) for column in range(right)), *((right, row) for row in range(bottom))]
    return [*outward, *((right - column, bottom - row) for column, row in outward)]
