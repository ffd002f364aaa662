"""Draws a folding piece's front: its panels, its flaps, and the marks that show where to fold and glue."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

import pyclipper

from punchboard.base.problems import InputError
from punchboard.kit.kind import Face
from punchboard.kit.look import AnyLook
from punchboard.nets.patterns import Flap, NetPattern
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box, rotation, translation
from punchboard.scene.items import Gradient, Group, Item, Shape, Stroke, group
from punchboard.scene.microns import MicronRing, combined, in_microns, path_in_mm
from punchboard.scene.net import Net, NetArt, Panel, Segment, moved
from punchboard.scene.outline import Outline
from punchboard.scene.path import Path, between, joined, polyline
from punchboard.scene.walk import leaves

_SEAM = 0.04  # mm that neighbouring panels overlap, or viewers show a hairline between them
_GLUE_INSET, _HATCH_PITCH, _GLUE_PT = 0.9, 1.6, 6.5
_HATCH = Stroke(Color(0.72, 0.72, 0.72), 0.15, "butt")
_DOT_PITCH = 1.6


def panel_safe(box: Box, safe: float) -> float:
    """Returns a panel's safe margin, which is less on a narrow panel."""
    return min(safe, min(box.width, box.height) / 6)


def net_face(
    pattern: NetPattern, art: Mapping[str, Group], look: AnyLook, safe: float = 3.0, holds: frozenset[str] = frozenset()
) -> Face:
    """`art` has each panel's art by name, upright and running past its edges, as any face does."""
    shift = translation(-pattern.outline.box.x, -pattern.outline.box.y)
    flaps = (Shape(Outline(flap.path).offset(look.overdraw), ground_color(art[flap.panel])) for flap in pattern.flaps)
    boxes = [wall.box for wall in pattern.walls.values()]
    placed = (
        Group((Group((art[name],), wall.matrix),), clip=_panel_clip(wall.box, boxes, look.overdraw))
        for name, wall in pattern.walls.items()
    )
    patches = (_glue_patch(flap, look) for flap in pattern.flaps if flap.is_glued)
    panels = {
        name: Panel(wall.upright, art[name], panel_safe(wall.upright, safe), wall.matrix.then(shift))
        for name, wall in pattern.walls.items()
    }
    net = Net(pattern.form, pattern.size, panels, moved(pattern.folds, shift), moved(pattern.slits, shift), holds)
    items = (*flaps, *placed, *patches, *_marks(pattern, look.scale))
    return Face(pattern.outline.transformed(shift), NetArt(items, shift, net=net), safe)


def ground_color(art: Group) -> Color:
    """Returns the colour of the bottom shape in some art, or white if that is not a filled shape."""
    first = next((leaf for leaf, _ in leaves(art)), None)
    fill = first.fill if isinstance(first, Shape) else None
    return fill.colors[len(fill.colors) // 2] if isinstance(fill, Gradient) else fill or WHITE


def _panel_clip(box: Box, boxes: Sequence[Box], overdraw: float) -> Path:
    """Returns a panel's area with its bleed. The bleed stops at a fold, and is mitred where it meets another's."""
    taken: list[Sequence[Sequence[int]]] = []
    for other in (other for other in boxes if other != box):
        taken += combined([in_microns(other.grown(overdraw).corners)], [_beyond(box, other)], pyclipper.CT_INTERSECTION)
    return path_in_mm(combined([in_microns(box.grown(overdraw).corners)], taken, pyclipper.CT_DIFFERENCE))


def _beyond(box: Box, other: Box) -> MicronRing:
    """Returns the half of the plane that is nearer to the other box, as a large square."""
    dx = (other.x > box.right - 1e-6) - (other.right < box.x + 1e-6)
    dy = (other.y > box.bottom - 1e-6) - (other.bottom < box.y + 1e-6)
    x = (max(box.x, other.x) + min(box.right, other.right)) / 2 + dx * _SEAM
    y = (max(box.y, other.y) + min(box.bottom, other.bottom)) / 2 + dy * _SEAM
    far = 20_000
    steps = (0, -far), (far, -far), (far, far), (0, far)
    return in_microns((x + out * dx - along * dy, y + out * dy + along * dx) for out, along in steps)


def _glue_patch(flap: Flap, look: AnyLook) -> Group:
    """Draws a hatched patch of bare paper, which takes glue better than ink does."""
    patch = Outline(flap.path).offset(-_GLUE_INSET)
    if not patch.points:
        return group()
    box = Box.around(patch.points)
    starts = (box.x + _HATCH_PITCH * step for step in range(math.ceil((box.width + box.height) / _HATCH_PITCH)))
    hatch = joined(polyline((x, box.y), (x - box.height, box.bottom)) for x in starts)
    label, is_upright = None, abs(flap.hinge[0][0] - flap.hinge[1][0]) < 1e-6
    room = Box.centered(box.center, math.dist(*flap.path.points[1:3]), box.width if is_upright else box.height)
    with suppress(InputError):  # a flap that is too small for the word gets only the hatching
        word = look.text(look.word("glue"), room, _GLUE_PT, BLACK, "body", wrap=False)
        label = group(word, transform=rotation(90 * is_upright, box.center))
    return group(Shape(patch, WHITE), group(Shape(hatch, stroke=_HATCH), clip=patch), label)


def _marks(pattern: NetPattern, scale: float) -> Iterator[Item]:
    """Draws folds as dots and slits as lines. Both are dark on light, so that they show on any art."""
    dots = joined(polyline(*dash) for fold in pattern.folds for dash in _dots(fold, scale))
    slits = joined(polyline(*slit) for slit in pattern.slits)
    for path, opacity, halo in ((dots, 0.6, 0.36), (slits, 1.0, 0.5)):
        if path.points:
            yield Shape(path, stroke=Stroke(WHITE.faded(opacity), halo / scale))
            yield Shape(path, stroke=Stroke(BLACK.faded(opacity), 0.16 / scale))


def _dots(fold: Segment, scale: float) -> Iterator[Segment]:
    length = math.dist(*fold) * scale
    count = max(2, round(length / _DOT_PITCH))
    for middle in ((step + 0.5) / count for step in range(count)):
        yield between(*fold, middle - 0.1 / length), between(*fold, middle + 0.1 / length)
