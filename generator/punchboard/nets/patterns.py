"""The flat patterns of pieces that fold, seen from the printed side. Every fold bends away from the viewer."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

import pyclipper

from punchboard.base.problems import InputError
from punchboard.load.nodes import location_of
from punchboard.load.numbers import parse_length
from punchboard.scene.geometry import Box, Matrix, Point, edges, rotation, translation
from punchboard.scene.microns import MicronRing, combined, in_microns, offset_rings, path_in_mm
from punchboard.scene.net import Form, Segment, Solid
from punchboard.scene.outline import Outline
from punchboard.scene.path import Path, Pen, between, ellipse, polygon

BOX_CARD_MM = 0.3  # the thickness of card of about 250 g/m²
_THICKEST_MM = 3.0
_TOP, _RIGHT, _BOTTOM, _LEFT = range(4)
_GLUE, _CORNER_GLUE, _TUCK, _LOCK = 8.0, 16.0, 14.0, 5.0
_NOTCH_WIDTH, _NOTCH_DEPTH = 20.0, 2.6  # shallow enough to miss text in the safe zone


class Wall(NamedTuple):
    """Where a panel lies, after quarter turns clockwise. A thumb notch is cut in the side numbered `notch`."""

    box: Box
    turns: int = 0
    notch: int | None = None

    @property
    def upright(self) -> Box:
        return Box(0, 0, *(self.box[:1:-1] if self.turns % 2 else self.box[2:]))

    @property
    def matrix(self) -> Matrix:
        turn = rotation(90 * self.turns)
        turned = self.upright.transformed(turn)
        return turn.then(translation(self.box.x - turned.x, self.box.y - turned.y))


class Flap(NamedTuple):
    """A tab on the edge of a panel, hidden once it is folded. Its `hinge` is slit for the length `lock` at each end."""

    panel: str
    path: Path
    hinge: Segment
    is_glued: bool
    lock: float = 0

    @property
    def fold(self) -> Segment:
        (start, end), share = self.hinge, self.lock / math.dist(*self.hinge)
        return between(start, end, share), between(end, start, share)


@dataclass(frozen=True, eq=False)
class NetPattern:
    """A flat pattern, in which panels that touch are joined by a fold. Its box need not start at (0, 0)."""

    form: Form
    size: Solid
    walls: Mapping[str, Wall]
    flaps: tuple[Flap, ...]

    @cached_property
    def outline(self) -> Outline:
        parts = [in_microns(wall.box.corners) for wall in self.walls.values()]
        parts += (in_microns(flap.path.flattened()[0]) for flap in self.flaps)
        notches = [_notch(wall.box, wall.notch) for wall in self.walls.values() if wall.notch is not None]
        # Grown and shrunk by a hair, since rounding may leave neighbours a micron apart.
        closed = offset_rings(offset_rings(parts, 3), -3)
        ring = max(combined(closed, notches, pyclipper.CT_DIFFERENCE), key=pyclipper.Area)
        return Outline(path_in_mm([pyclipper.CleanPolygon(ring, 3)]))

    @property
    def folds(self) -> tuple[Segment, ...]:
        return *self._joins(), *(flap.fold for flap in self.flaps)

    @property
    def slits(self) -> tuple[Segment, ...]:
        return tuple(slit for flap in self.flaps if flap.lock for slit in zip(flap.hinge, flap.fold, strict=True))

    def _joins(self) -> Iterator[Segment]:
        for one, other in combinations(self.walls.values(), 2):
            if (shared := one.box.grown(1e-9).overlap(other.box)) and max(shared[2:]) > 1e-6:
                yield (shared.x, shared.y), (shared.right, shared.bottom)


def parse_thickness(node: object) -> float:
    if (thickness := parse_length(node, 0.05)) > _THICKEST_MM:
        raise InputError(f"card that is thicker than {_THICKEST_MM:g} mm does not fold", location_of(node))
    return thickness


def standee(width: float, height: float) -> NetPattern:
    """Front and back lean together over a floor."""
    floor = height * 0.4
    walls = {
        "front": Wall(Box(0, 0, width, height)),
        "back": Wall(Box(0, -height, width, height), 2),
        "bottom": Wall(Box(0, height, width, floor)),
    }
    length = min(_GLUE, floor * 0.7)
    return NetPattern("standee", (width, height, floor), walls, (_flap(walls, "back", _TOP, length, length / 3),))


def die(side: float, thickness: float) -> NetPattern:
    walls, length = _cross((side, side, side)), min(_GLUE, side * 0.33)
    hinges = [("back", _RIGHT), *((name, end) for name in ("left", "right", "back") for end in (_TOP, _BOTTOM))]
    flaps = tuple(_flap(walls, name, end, length, length, thickness) for name, end in hinges)
    return NetPattern("die", (side, side, side), walls, flaps)


def tuck_box(inside: Solid, thickness: float) -> NetPattern:
    """The lid hangs on the front, and tucks in at the back. The bottom is glued shut.

    The folds are further apart than the `inside`, to make room for half of each wall's thickness and for the flaps: one
    beside the contents, one behind them, one above and two below.
    """
    width, height, depth = inside[0] + 2 * thickness, inside[1] + 4 * thickness, inside[2] + 2 * thickness
    walls = _cross((width, height, depth))
    walls["back"] = walls["back"]._replace(notch=_TOP)
    glue, dust, tuck = min(_GLUE, depth * 0.8), min(_TUCK, width * 0.4, depth), min(_TUCK, height / 2)
    lid = _flap(walls, "top", _TOP, tuck, 0.3, thickness, is_glued=False)
    flaps = (
        lid._replace(path=_rounded_tips(lid.path, min(tuck, width / 2) * 0.6), lock=min(_LOCK, width / 6)),
        _flap(walls, "back", _RIGHT, glue, glue / 3, thickness),
        _flap(walls, "back", _BOTTOM, glue, glue / 3, thickness),
        *(
            _flap(walls, name, end, dust, dust / 7, thickness, is_glued=False)
            for name in ("left", "right")
            for end in (_TOP, _BOTTOM)
        ),
    )
    return NetPattern("tuckbox", (width + thickness, height + thickness, depth + thickness), walls, flaps)


def open_box(size: Solid, thickness: float, *, is_lid: bool) -> NetPattern:
    """A tray, or a lid with thumb notches. `size` is between folds. Its flaps go behind the front and the back."""
    width, height, depth = size
    above, below = Box(0, -height, width, height), Box(0, depth, width, height)
    left, right = Box(-height, 0, height, depth), Box(width, 0, height, depth)
    if is_lid:
        walls = {"front": Wall(below, 0, _BOTTOM), "back": Wall(above, 2, _TOP)}
    else:
        walls = {"front": Wall(above), "back": Wall(below, 2)}
    walls |= {"left": Wall(left, 1 if is_lid else 3), "right": Wall(right, 3 if is_lid else 1)}
    walls["top" if is_lid else "bottom"] = Wall(Box(0, 0, width, depth))
    length = min(_CORNER_GLUE, height, width / 3)
    flaps = tuple(
        _flap(walls, name, end, length, length / 5, thickness) for name in ("left", "right") for end in (_TOP, _BOTTOM)
    )
    outside = width + thickness, height + thickness, depth + thickness
    return NetPattern("lid" if is_lid else "tray", outside, walls, flaps)


def _cross(size: Solid) -> dict[str, Wall]:
    width, height, depth = size
    return {
        "front": Wall(Box(0, 0, width, height)),
        "back": Wall(Box(width + depth, 0, width, height)),
        "left": Wall(Box(-depth, 0, depth, height)),
        "right": Wall(Box(width, 0, depth, height)),
        "top": Wall(Box(0, -depth, width, depth)),
        "bottom": Wall(Box(0, height, width, depth)),
    }


def _flap(
    walls: Mapping[str, Wall],
    panel: str,
    side: int,
    length: float,
    taper: float,
    inset: float = 0,
    *,
    is_glued: bool = True,
) -> Flap:
    """Makes a flap on one side of a panel. `inset` keeps it clear of the walls, and its sides lean in by `taper`."""
    start, end = list(edges(walls[panel].box.corners))[side]
    span = math.dist(start, end)
    (x, y), dx, dy = start, (end[0] - start[0]) / span, (end[1] - start[1]) / span
    inset, taper = min(inset, span / 10), min(taper, span / 3)
    steps = (inset, 0), (inset + taper, length), (span - inset - taper, length), (span - inset, 0)
    corners = [(x + along * dx + out * dy, y + along * dy - out * dx) for along, out in steps]
    return Flap(panel, polygon(corners), (corners[0], corners[-1]), is_glued)


def _rounded_tips(flap: Path, radius: float) -> Path:
    start, first, second, end = flap.points

    def near(corner: Point, other: Point) -> Point:
        return between(corner, other, radius / math.dist(corner, other))

    pen = Pen().move(start).line(near(first, start)).quarter(first, near(first, second))
    return pen.line(near(second, first)).quarter(second, near(second, end)).line(end).close().path()


def _notch(box: Box, side: int) -> MicronRing:
    middle = between(*list(edges(box.corners))[side], 0.5)
    bite = Box.centered(middle, min(_NOTCH_WIDTH, box.width / 3), 2 * min(_NOTCH_DEPTH, box.height / 6))
    return in_microns(ellipse(bite).flattened(0.02)[0])
