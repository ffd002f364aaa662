"""Lays out a table inside a text. Lengths are in the text's ems, so that the table shrinks with it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple, Protocol

from punchboard.art.text.style import SHARE_BEFORE, TextStyle
from punchboard.scene.geometry import MM_PER_POINT, Box
from punchboard.scene.items import Group, Item, Shape, Stroke
from punchboard.scene.path import polyline

_ONE_MM_PT = 1 / MM_PER_POINT  # at this size, a measure in mm is one in ems
_PAD_ACROSS, _PAD_DOWN, _MARGIN = 0.45, 0.3, 0.15
_NARROWEST, _SLACK, _RULE = 3.0, 0.01, 0.05


class Cell(Protocol):
    """What a table needs of the `Paragraph` in each of its cells."""

    def size(self, width: float, size_pt: float) -> tuple[float, float]: ...

    def fitted(self, box: Box, *, size_pt: float) -> Group: ...


def column_widths(least: Sequence[float], most: Sequence[float], room: float) -> list[float]:
    """Shares `room` among columns, each between the `least` it needs and the `most` it can use. They may overflow."""
    if sum(most) <= room or sum(least) >= room:
        return list(most if sum(most) <= room else least)
    # By the square root, so that one long column does not squeeze the short ones to a word a line.
    shares = [max(0, wide - narrow) ** 0.5 for narrow, wide in zip(least, most, strict=True)]
    return [narrow + share * (room - sum(least)) / sum(shares) for narrow, share in zip(least, shares, strict=True)]


class ShapedTable:
    """A table whose cells are shaped, and can be fitted to any width. `rows` are in the order of reading."""

    def __init__(self, rows: Sequence[Sequence[Cell]], right_to_left: bool) -> None:
        self.rows, self.right_to_left = [row[::-1] if right_to_left else row for row in rows], right_to_left
        columns = list(zip(*self.rows, strict=True))
        self._least, self._most = (
            [max(cell.size(room, _ONE_MM_PT)[0] for cell in column) + 2 * _PAD_ACROSS + _SLACK for column in columns]
            for room in (_NARROWEST, float("inf"))
        )

    def wrapped(self, room: float) -> WrappedTable:
        widths = column_widths(self._least, self._most, room)
        heights = [
            max(cell.size(width - 2 * _PAD_ACROSS, _ONE_MM_PT)[1] for cell, width in zip(row, widths, strict=True))
            for row in self.rows
        ]
        return WrappedTable(self, widths, [height + 2 * _PAD_DOWN for height in heights])


class WrappedTable(NamedTuple):
    """The table at one width. It takes the place of one line of its text."""

    table: ShapedTable
    widths: Sequence[float]
    heights: Sequence[float]
    is_last: bool = True

    @property
    def width(self) -> float:
        return sum(self.widths)

    @property
    def height(self) -> float:
        return sum(self.heights) + 2 * _MARGIN

    def items(self, box: Box, em: float, style: TextStyle) -> Iterator[Item]:
        """Draws the table at the top of the box, with a rule above and below each row. `em` is in mm."""
        share = SHARE_BEFORE.get(style.align or "", style.right_to_left or self.table.right_to_left)
        left = box.x + (box.width - self.width * em) * share
        xs = list(accumulate((width * em for width in self.widths), initial=left))
        ys = list(accumulate((height * em for height in self.heights), initial=box.y + _MARGIN * em))
        for y in ys:
            yield Shape(polyline((left, y), (xs[-1], y)), stroke=Stroke(style.color, _RULE * em, "butt"))
        for row, y, height in zip(self.table.rows, ys, self.heights, strict=False):
            for cell, x, width in zip(row, xs, self.widths, strict=False):
                room = Box(x + _PAD_ACROSS * em, y + _PAD_DOWN * em, (width - 2 * _PAD_ACROSS) * em, height * em)
                yield from cell.fitted(room, size_pt=em / MM_PER_POINT).items
