"""Shapes made of equal squares joined by their edges."""

from collections.abc import Iterable, Set

from punchboard.scene.outline import Outline
from punchboard.scene.path import polygon

Square = tuple[int, int]  # column, row

SIDES: tuple[Square, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))


def connected_groups(squares: Iterable[Square]) -> list[set[Square]]:
    """The squares, split into groups joined by edges, in reading order."""
    left = set(squares)
    groups = []
    for start in sorted(left, key=reading_order):
        if start in left:
            left.remove(start)
            found = [start]
            for x, y in found:
                joining = {(x + dx, y + dy) for dx, dy in SIDES} & left
                left -= joining
                found += joining
            groups.append(set(found))
    return groups


def holes(squares: Set[Square]) -> list[set[Square]]:
    """The empty areas that are closed off from outside, if only by a corner."""
    columns, rows = zip(*squares, strict=True)
    frame = {(x, y) for x in range(min(columns) - 1, max(columns) + 2) for y in range(min(rows) - 1, max(rows) + 2)}
    return connected_groups(frame - squares)[1:]


def reading_order(square: Square) -> tuple[int, int]:
    return square[1], square[0]


def polyomino_outline(squares: Set[Square], unit: float) -> Outline:
    """The trim line of connected squares without a hole."""
    following: dict[Square, Square] = {}
    for x, y in squares:
        corners = (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)
        for side, (dx, dy) in enumerate(SIDES):
            if (x + dx, y + dy) not in squares:
                following[corners[side]] = corners[(side + 1) % 4]
    ring = [min(following, key=reading_order)]
    while following[ring[-1]] != ring[0]:
        ring.append(following[ring[-1]])
    turns = [
        (x * unit, y * unit)
        for before, (x, y) in zip((ring[-1], *ring), ring, strict=False)
        if before[0] != following[x, y][0] and before[1] != following[x, y][1]
    ]
    return Outline(polygon(turns))
