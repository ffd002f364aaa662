"""Makes the bleed of a vector drawing that ends at the trim line, by mirroring the drawing there.

Blank corners are filled in first, since mirrored rounded corners would meet as white stars.
"""

from itertools import product

from punchboard.scene.color import Color
from punchboard.scene.geometry import IDENTITY, Box, Matrix, scaling
from punchboard.scene.items import Group, Item, Shape
from punchboard.scene.outline import Outline
from punchboard.scene.path import Path, polygon, rect

_SEAM = 0.1  # mm that a reflection reaches under its drawing, or viewers show a hairline between them
WELL_INSIDE = 0.6  # mm from the trim line
_ROUNDEST = 5  # mm: a corner that is rounder than this is part of the design
_MOST_CORNERS = 12  # an outline with more is curved already


def rounded(outline: Outline) -> Outline:
    """Returns the outline with its corners well rounded. Art that fills this shape is meant to cover the piece."""
    radius = min(_ROUNDEST, outline.box.width / 6, outline.box.height / 6)
    return Outline(polygon(outline.points, radius)) if len(outline.points) <= _MOST_CORNERS else outline


def reflections(art: Group, placed: Box, wanted: Box) -> Group:
    """Returns the art on top of a mirrored copy for each side and corner where it stops short of `wanted`."""
    across = _mirrors(placed.x, placed.right, wanted.x, wanted.right)
    down = _mirrors(placed.y, placed.bottom, wanted.y, wanted.bottom)
    copies = (
        Group((art,), scaling(1 if x is None else -1, 1 if y is None else -1, about=(x or 0, y or 0)))
        for x, y in product([*across, None], [*down, None])
    )
    return Group(tuple(copies))


def _mirrors(start: float, end: float, wanted_start: float, wanted_end: float) -> list[float]:
    """Returns the places along one axis to mirror the art at: each end where it stops short."""
    lines = []
    if wanted_start < start:
        lines.append(start + _SEAM)
    if wanted_end > end:
        lines.append(end - _SEAM)
    return lines


def corner_fill(art: Group, outline: Outline, wanted: Box) -> Shape | None:
    """Returns a backdrop in the colour of the drawing's lowest shape, if that shape is meant to cover the piece."""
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
