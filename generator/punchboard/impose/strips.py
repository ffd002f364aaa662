"""Finds the stretches along a page's edges that are free for a caption."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard.impose.layout import MARK_ROOM
from punchboard.scene.geometry import Box, Matrix, rotation, translation

_CLEARANCE = 1.2


class MarginStrip(NamedTuple):
    """`matrix` puts a box of `length` by MARK_ROOM, with its top left at (0, 0), on the page."""

    length: float
    matrix: Matrix


def free_strips(inked: Box, obstacles: Sequence[Box]) -> tuple[MarginStrip, ...]:
    """Returns the strips just inside `inked`, in reading order along the bottom, top, left and right."""
    sides = inked.height - 2 * MARK_ROOM
    edges = (
        MarginStrip(inked.width, translation(inked.x, inked.bottom - MARK_ROOM)),
        MarginStrip(inked.width, translation(inked.x, inked.y)),
        MarginStrip(sides, rotation(-90).then(translation(inked.x, inked.bottom - MARK_ROOM))),
        MarginStrip(sides, rotation(90).then(translation(inked.right, inked.y + MARK_ROOM))),
    )
    return tuple(strip for edge in edges for strip in _between(edge, obstacles))


def _between(edge: MarginStrip, obstacles: Sequence[Box]) -> Iterator[MarginStrip]:
    to_edge = edge.matrix.inverse()
    boxes = sorted(box.transformed(to_edge) for box in obstacles)
    taken = [
        (box.x - _CLEARANCE, box.right + _CLEARANCE) for box in boxes if box.bottom > 0.01 and box.y < MARK_ROOM - 0.01
    ]
    at = 0.0
    for start, end in (*taken, (edge.length, edge.length)):
        if min(start, edge.length) > at:
            yield MarginStrip(min(start, edge.length) - at, translation(at, 0).then(edge.matrix))
        at = max(at, end)
