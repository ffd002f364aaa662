"""The bleed of a vector drawing."""

from itertools import product

from punchboard.art.bleed import WELL_INSIDE, rounded
from punchboard.scene.color import Color
from punchboard.scene.geometry import IDENTITY, Box, Matrix, scaling
from punchboard.scene.items import Group, Item, Shape
from punchboard.scene.outline import Outline
from punchboard.scene.path import Path, rect

_SEAM = 0.1  # mm that a reflection reaches under its drawing, or viewers show a hairline between them


def reflections(art: Group, placed: Box, wanted: Box) -> Group:
    across = _mirrors(placed.x, placed.right, wanted.x, wanted.right)
    down = _mirrors(placed.y, placed.bottom, wanted.y, wanted.bottom)
    copies = (
        Group((art,), scaling(1 if x is None else -1, 1 if y is None else -1, about=(x or 0, y or 0)))
        for x, y in product([*across, None], [*down, None])
    )
    return Group(tuple(copies))


def _mirrors(start: float, end: float, wanted_start: float, wanted_end: float) -> list[float]:
    """Along one axis, a line at each end where the art stops short."""
    lines = []
    if wanted_start < start:
        lines.append(start + _SEAM)
    if wanted_end > end:
        lines.append(end - _SEAM)
    return lines


def ground_of(art: Group, outline: Outline, wanted: Box) -> Shape | None:
    """What fills the blank corners: the colour of the drawing's lowest shape, if that is meant to cover the piece."""
    inner = rounded(outline).offset(-WELL_INSIDE)

    def covers(path: Path, transform: Matrix) -> bool:
        area = Outline(path.transformed(transform))
        return path.verbs.count("M") == 1 and all(
            area.contains(point) for ring in inner.flattened(0.2) for point in ring
        )

    item: Item = art
    transform = IDENTITY
    while isinstance(item, Group):
        transform = item.transform.then(transform)
        if not item.items or item.opacity < 1 or (item.clip and not covers(item.clip, transform)):
            return None
        item = item.items[0]
    if not (isinstance(item, Shape) and isinstance(item.fill, Color) and item.fill.alpha == 1):
        return None
    color = item.stroke.color if item.stroke and item.stroke.color.alpha == 1 else item.fill
    return Shape(rect(wanted), color) if covers(item.path, transform) else None
