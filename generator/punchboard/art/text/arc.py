"""Bends a straight line of text round a circle."""

import math
from collections.abc import Iterator
from dataclasses import replace

from punchboard.art.text.drawing import SetText
from punchboard.scene.geometry import Matrix, Point, rotation, translation
from punchboard.scene.items import Glyph, GlyphRun, Group, Item, Shape
from punchboard.scene.path import between, polyline
from punchboard.scene.walk import ink_box

_RULE_STEPS = 48


def bent(text: SetText, apex: Point, radius: float) -> SetText:
    """Bends the level line through `apex` into a circle. It curves down, or up if `radius` is negative."""

    def turn(x: float) -> Matrix:
        angle = math.degrees((x - apex[0]) / radius)
        return translation(apex[0] - x, 0).then(rotation(angle, (apex[0], apex[1] + radius)))

    items: list[Item] = []
    for item in text.items:
        if isinstance(item, GlyphRun):
            items += (Group((letter,), turn(middle)) for letter, middle in _letters(item))
        elif isinstance(item, Shape):
            start, end = item.path.points
            points = (between(start, end, step / _RULE_STEPS) for step in range(_RULE_STEPS + 1))
            items.append(item._replace(path=polyline(*(turn(point[0]).apply(point) for point in points))))
        elif box := ink_box(item):
            items.append(Group((item,), turn(box.center[0])))
    return replace(text, items=tuple(items), reach=None)


def _letters(run: GlyphRun) -> Iterator[tuple[GlyphRun, float]]:
    """Yields each cluster of glyphs as a run of its own, with the x of its middle."""
    clusters: list[list[Glyph]] = []
    for glyph in run.glyphs:
        if glyph.text or not clusters:
            clusters.append([])
        clusters[-1].append(glyph)
    x, baseline = run.origin
    for glyphs in clusters:
        width = sum(run.font.advance(glyph.id) for glyph in glyphs) * run.size
        yield run._replace(origin=(x, baseline), glyphs=tuple(glyphs)), x + width / 2
        x += sum(glyph.advance for glyph in glyphs) * run.size
