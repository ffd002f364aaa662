"""Measures where the letters of a text lie on their piece."""

import math
from functools import cached_property
from typing import NamedTuple
from weakref import WeakKeyDictionary

from punchboard.art.text import SetText
from punchboard.scene.geometry import MM_PER_POINT, Box, Matrix, Point
from punchboard.scene.items import GlyphRun, Glyphs
from punchboard.scene.layers import Mark, marks_in

_DIRECTIONS = [(math.cos(math.tau * step / 16), math.sin(math.tau * step / 16)) for step in range(16)]


class _GlyphInk(NamedTuple):
    extremes: tuple[Point, ...]
    left: float
    top: float
    right: float
    bottom: float


_GLYPH_INK: WeakKeyDictionary[Glyphs, dict[int, _GlyphInk | None]] = WeakKeyDictionary()


class PlacedRun(NamedTuple):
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
        """Returns the outermost points of each letter, thinned evenly to about `most`."""
        place = self._from_ems().apply
        points = [(at, point) for ink, at in self._inked() for point in ink.extremes]
        step = math.ceil(len(points) / most) if most else 1
        return [place((x + dx, y + dy)) for (x, y), (dx, dy) in points[::step]]


class PlacedText:
    """A whole text on its piece. `reach` is a rough box round it, which saves measuring most letters."""

    def __init__(self, mark: Mark) -> None:
        self._mark, self.layer, item = mark, mark.layer, mark.item
        assert isinstance(item, SetText | GlyphRun)
        self.typed, em, reach = (
            (item.typed, item.least_em, item.reach) if isinstance(item, SetText) else (item.text, item.size, None)
        )
        self.size_pt = em * mark.transform.scale / MM_PER_POINT
        if reach:
            self.reach: Box | None = reach.transformed(mark.transform)
        else:
            self.reach = Box.holding(run.box() for run in self.runs) if self.runs else None

    @cached_property
    def runs(self) -> list[PlacedRun]:
        marks = marks_in(self._mark, is_whole=lambda group: group.shared)  # a shared group here is an icon
        return [PlacedRun(item, at) for item, at, *_ in marks if isinstance(item, GlyphRun) and has_ink(item)]

    @property
    def is_faded(self) -> bool:
        in_faded_group = any(frame.opacity < 1 for frame in self._mark.frames)
        return in_faded_group or all(text.run.color.alpha < 1 for text in self.runs)

    def letters_in(self, box: Box) -> list[Box]:
        near = (run for run in self.runs if run.box().overlap(box))
        return [letter for run in near for letter in run.letter_boxes() if letter.overlap(box)]


def has_ink(run: GlyphRun) -> bool:
    return any(run.font.outline(glyph.id).points for glyph in run.glyphs)


def _glyph_ink(font: Glyphs, glyph_id: int) -> _GlyphInk | None:
    extremes = outermost([point for run in font.outline(glyph_id).flattened(0.005) for point in run])
    if not extremes:
        return None
    box = Box.around(extremes)
    return _GlyphInk(extremes, box.x, box.y, box.right, box.bottom)


def outermost(points: list[Point]) -> tuple[Point, ...]:
    """Returns the few points that reach farthest in one of sixteen directions."""
    if not points:
        return ()
    return tuple(dict.fromkeys(max(points, key=lambda at: at[0] * dx + at[1] * dy) for dx, dy in _DIRECTIONS))
