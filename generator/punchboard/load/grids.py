"""Pictures typed as rows of characters, such as a polyomino."""

import re
from collections.abc import Sequence
from typing import Annotated, NamedTuple

from punchboard.base.problems import InputError, Location
from punchboard.load.nodes import Text, location_of
from punchboard.load.values import Parsed, as_list, parse_text
from punchboard.scene.polyomino import Square, connected_groups, holes, reading_order

LONGEST_SIDE = 40  # squares


class GridRow(NamedTuple):
    """One row of a grid. Its `text` is in upper case and has no spaces."""

    text: str
    where: Location | None

    def at(self, column: int) -> Location | None:
        """The place of one character. If the row was typed with spaces, it is the place of the whole row."""
        where = self.where
        start = where.line_text.upper().find(self.text, where.column - 1) if where else -1
        return where._replace(column=start + column + 1, width=1) if where and start >= 0 else where


def typed_rows(value: object) -> list[Text]:
    """The rows of a grid that is written as a list, as a `|` block, or as one line with commas."""
    typed = [row for entry in as_list(value, "\n" not in str(value)) for row in parse_text(entry).rows() if row.strip()]
    if not typed:
        raise InputError("expected rows of letters, not nothing", location_of(value))
    return typed


def parse_rows(value: object) -> tuple[GridRow, ...]:
    typed = typed_rows(value)
    is_block = any(parse_text(entry).block_lines for entry in as_list(value, commas=False))
    for row in typed:
        # A space may be padding or a gap in the shape, and guessing wrong would print another shape.
        is_spaced_out = re.fullmatch(r"\S( \S)*", row.strip())
        if (is_block and row[0].isspace()) or (len(row.split()) > 1 and not is_spaced_out):
            raise InputError("a space in this row could be read two ways", row.where, 'write "." for an empty square')
    return tuple(GridRow("".join(row.upper().split()), row.where) for row in typed)


Rows = Annotated[tuple[GridRow, ...], Parsed(parse_rows, {"type": ["array", "string"], "items": {"type": "string"}})]


def read_polyomino(rows: Sequence[GridRow], letters: Sequence[str] | None = None) -> dict[Square, str]:
    """The letter on each square, moved to start at (0, 0). `.` and `-` are empty; the shape must be in one piece."""
    if len(rows) > LONGEST_SIDE or any(len(row.text) > LONGEST_SIDE for row in rows):
        raise InputError(f"a shape may be at most {LONGEST_SIDE} squares each way", rows[0].where)
    squares = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row.text) if mark not in ".-"}
    for (x, y), mark in squares.items():
        if letters and mark not in letters:
            hint = f'choose from {", ".join(letters)}, or "." for none'
            raise InputError(f'unknown type "{mark}"', rows[y].at(x), hint)
    if not squares:
        raise InputError("the shape has no squares", rows[0].where)
    faults = {"is in separate pieces": connected_groups(squares)[1:], "has a hole": holes(squares.keys())}
    for fault, areas in faults.items():
        if areas:
            x, y = min(areas[0], key=reading_order)
            raise InputError(f"the shape {fault}", rows[y].at(x), "squares join by their edges, and enclose no gap")
    left, top = map(min, zip(*squares, strict=True))
    return {(x - left, y - top): mark for (x, y), mark in squares.items()}
