"""The shapes that the simulator can cut a card or a tile to."""

import math
from functools import lru_cache
from typing import NamedTuple

from punchboard.impose.packing.plan import is_rectangle
from punchboard.scene.geometry import Box, polar
from punchboard.scene.outline import Outline
from punchboard.targets.tts.objects import CardShape, TileShape


class Cut(NamedTuple):
    """The image shows `box` of the front, once that is turned clockwise by `turn` degrees about its middle."""

    card: CardShape
    tile: TileShape
    box: Box
    turn: float = 0


@lru_cache(maxsize=256)
def cut_of(outline: Outline) -> Cut | None:
    box = outline.box
    if outline.box_share > 0.9999:
        return Cut(CardShape.RECTANGLE, TileShape.RECTANGLE, box)
    if is_rectangle(outline):
        return Cut(CardShape.ROUNDED, TileShape.ROUNDED, box)
    radius = min(box.width, box.height) / 2
    is_round = all(math.isclose(math.dist(point, box.center), radius, rel_tol=0.01) for point in outline.points)
    if is_round and outline.box_share > 0.77:
        return Cut(CardShape.CIRCLE, TileShape.CIRCLE, box)
    return _hexagon(outline, radius)


def _hexagon(outline: Outline, to_side: float) -> Cut | None:
    """The simulator's is taken to have a flat top, and its corners on the sides of a square image."""
    box = outline.box
    (x, y), turn = box.center, 30 * (box.height > box.width)
    normals = [polar((0, 0), 1, 60 * step - turn) for step in range(6)]
    farthest = max((px - x) * dx + (py - y) * dy for px, py in outline.points for dx, dy in normals)
    share = outline.area / (2 * math.sqrt(3) * to_side**2)
    if farthest > to_side * 1.01 or share < 0.97:
        return None
    shape = CardShape.HEX if len(outline.points) == 6 else CardShape.ROUNDED_HEX
    return Cut(shape, TileShape.HEX, Box.centered(box.center, 4 * to_side / math.sqrt(3)), turn)
