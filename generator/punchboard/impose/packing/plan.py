"""What the packers take and give: outlines with counts, and where each copy goes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from punchboard.scene.geometry import Matrix, rotation, translation
from punchboard.scene.outline import Outline

TOLERANCE = 1e-6  # so that pieces which fill a page exactly do fit it
_NEARLY_ALL = 0.97  # a card with rounded corners is cut as a rectangle


class Lot(NamedTuple):
    """All the copies of one outline."""

    outline: Outline
    copies: int

    def size(self, turns: int) -> tuple[float, float]:
        box = self.outline.box
        return (box.height, box.width) if turns % 2 else (box.width, box.height)


class Room(NamedTuple):
    """The space on a sheet. Trim lines lie within its size, and at least `gap` apart."""

    width: float
    height: float
    gap: float

    def holds(self, size: tuple[float, float]) -> bool:
        return size[0] <= self.width + TOLERANCE and size[1] <= self.height + TOLERANCE


class Spot(NamedTuple):
    """A copy from a lot, after quarter turns clockwise, with the top left of its box at (x, y)."""

    lot: int
    turns: int
    x: float
    y: float


Plan = Sequence[Spot]  # one sheet


def is_rectangle(outline: Outline) -> bool:
    return outline.box_share > _NEARLY_ALL


def are_equal_rectangles(sized: Iterable[tuple[Outline, tuple[float, float]]]) -> bool:
    """Whether outlines, each with its size on the page, make a plain grid."""
    sizes = {
        (round(width, 6), round(height, 6)) if is_rectangle(outline) else None for outline, (width, height) in sized
    }
    return len(sizes) == 1 and None not in sizes


def turning(outline: Outline, turns: int) -> Matrix:
    """Returns the matrix for some quarter turns that leaves the outline's box at (0, 0)."""
    turn = rotation(90 * turns)
    box = outline.box.transformed(turn)
    return turn.then(translation(-box.x, -box.y))


def extent(plan: Plan, lots: Sequence[Lot]) -> tuple[float, float]:
    """Returns how far right and down a plan reaches."""
    ends = [(x + size[0], y + size[1]) for lot, turns, x, y in plan for size in [lots[lot].size(turns)]]
    return max(x for x, _ in ends), max(y for _, y in ends)
