"""Setting things out on the table: the first in the middle, and each of the rest as near to it as there is room."""

import math
from collections.abc import Iterator, Sequence

from punchboard.scene.geometry import Box
from punchboard.targets.tts.objects import Thing

Row = Sequence[Thing]  # things that stay side by side

_TABLE_WIDTH, _TABLE_DEPTH, _GAP = 56.0, 36.0, 0.8  # in the table's units


def set_out(rows: Sequence[Row]) -> tuple[list[Thing], float]:
    """The things in their places, and the factor by which all must shrink to stay on the table."""
    taken: list[Box] = []
    placed = []
    for row in rows:
        width, depth = sum(thing.room[0] + _GAP for thing in row), max(thing.room[1] for thing in row) + _GAP
        spots = sorted(_spots(width, depth, taken), key=lambda box: (round(_reach(box), 6), math.hypot(*box.center)))
        spot = next(box for box in spots if not any(map(box.grown(-1e-6).overlap, taken)))
        taken.append(spot)
        left = spot.x
        for thing in row:
            placed.append(thing.moved(posX=left + (thing.room[0] + _GAP) / 2, posZ=spot.center[1]))
            left += thing.room[0] + _GAP
    return placed, 1 / max(1, *map(_reach, taken))


def _spots(width: float, depth: float, taken: Sequence[Box]) -> Iterator[Box]:
    """The middle of the table, and places against each side of what is there."""
    yield Box.centered((0, 0), width, depth)
    for box in taken:
        for x in (box.center[0] - width / 2, box.x, box.right - width):
            yield from (Box(x, y, width, depth) for y in (box.y - depth, box.bottom))
        for y in (box.center[1] - depth / 2, box.y, box.bottom - depth):
            yield from (Box(x, y, width, depth) for x in (box.x - width, box.right))


def _reach(box: Box) -> float:
    """How far out it goes: 1 at the table's edge."""
    return 2 * max(max(-box.x, box.right) / _TABLE_WIDTH, max(-box.y, box.bottom) / _TABLE_DEPTH)
