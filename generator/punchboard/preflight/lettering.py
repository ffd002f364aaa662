"""The text of a face, at its printed size and place."""

import math
from typing import NamedTuple
from weakref import WeakKeyDictionary

from punchboard.scene.geometry import MM_PER_POINT, Box, Matrix, Point
from punchboard.scene.items import GlyphRun, Glyphs, Group

_DIRECTIONS = [(math.cos(math.tau * step / 16), math.sin(math.tau * step / 16)) for step in range(16)]


class _GlyphInk(NamedTuple):
    extremes: tuple[Point, ...]
    left: float
    top: float
    right: float
    bottom: float


_GLYPH_INK: WeakKeyDictionary[Glyphs, dict[int, _GlyphInk | None]] = WeakKeyDictionary()


class Lettering(NamedTuple):
    """A run of glyphs, and the transform that places it on its piece."""

    run: GlyphRun
    transform: Matrix

    @property
    def size_pt(self) -> float:
        return self.run.size * self.transform.scale / MM_PER_POINT

    def _from_ems(self) -> Matrix:
        return Matrix(self.run.size, 0, 0, self.run.size, *self.run.origin).then(self.transform)

    def _inked(self) -> list[tuple[_GlyphInk, Point]]:
        font = self.run.font
        known = _GLYPH_INK.setdefault(font, {})
        for glyph in self.run.glyphs:
            if glyph.id not in known:
                known[glyph.id] = _glyph_ink(font, glyph.id)
        return [(ink, at) for glyph, at in self.run.placed() if (ink := known[glyph.id])]

    def box(self) -> Box:
        """The box around its ink."""
        inked = self._inked()
        left, top = min(x + ink.left for ink, (x, _) in inked), min(y + ink.top for ink, (_, y) in inked)
        right, bottom = max(x + ink.right for ink, (x, _) in inked), max(y + ink.bottom for ink, (_, y) in inked)
        return Box(left, top, right - left, bottom - top).transformed(self._from_ems())

    def letter_boxes(self) -> list[Box]:
        place = self._from_ems()
        boxes = (
            Box(x + ink.left, y + ink.top, ink.right - ink.left, ink.bottom - ink.top) for ink, (x, y) in self._inked()
        )
        return [box.transformed(place) for box in boxes]

    def edge_points(self, most: int | None = None) -> list[Point]:
        """The outermost points of each letter; with `most`, about that many, evenly spread."""
        place = self._from_ems().apply
        points = [(at, point) for ink, at in self._inked() for point in ink.extremes]
        step = math.ceil(len(points) / most) if most else 1
        return [place((x + dx, y + dy)) for (x, y), (dx, dy) in points[::step]]


def has_ink(run: GlyphRun) -> bool:
    return any(run.font.outline(glyph.id).points for glyph in run.glyphs)


class TextFinder:
    """Remembers which shared groups hold no text, so that an icon's paths are walked once for a whole deck."""

    def __init__(self) -> None:
        self._is_art: dict[tuple[Group, tuple[type, ...]], bool] = {}

    def is_shared_art(self, group: Group, sought: tuple[type, ...] = ()) -> bool:
        """Whether it is shared, and holds neither text nor a group of a `sought` type."""
        if group.shared and (group, sought) not in self._is_art:
            self._is_art[group, sought] = not self._holds(group, sought)
        return group.shared and self._is_art[group, sought]

    def _holds(self, group: Group, sought: tuple[type, ...]) -> bool:
        for item in group.items:
            if isinstance(item, (GlyphRun, *sought)):
                return True
            if isinstance(item, Group) and not self.is_shared_art(item, sought) and self._holds(item, sought):
                return True
        return False


def _glyph_ink(font: Glyphs, glyph_id: int) -> _GlyphInk | None:
    extremes = outermost([point for run in font.outline(glyph_id).flattened(0.005) for point in run])
    if not extremes:
        return None
    box = Box.around(extremes)
    return _GlyphInk(extremes, box.x, box.y, box.right, box.bottom)


def outermost(points: list[Point]) -> tuple[Point, ...]:
    """The few points that reach farthest in some direction."""
    if not points:
        return ()
    return tuple(dict.fromkeys(max(points, key=lambda at: at[0] * dx + at[1] * dy) for dx, dy in _DIRECTIONS))
