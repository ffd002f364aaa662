"""What is painted beneath each run of text, as a value that is equal wherever the same art recurs."""

from collections.abc import Iterator
from typing import NamedTuple

from punchboard.preflight.lettering import Lettering, TextFinder, has_ink
from punchboard.preflight.region import region_of
from punchboard.scene.color import WHITE, Color
from punchboard.scene.geometry import Box
from punchboard.scene.items import GlyphRun, Group, Shape
from punchboard.scene.layers import Frame, Mark, marks_in
from punchboard.scene.walk import Reach


class Underlay(NamedTuple):
    """`under` are the marks painted before the text that reach into its `box`, bottom first. `layer` is its own."""

    text: Lettering
    box: Box
    frames: tuple[Frame, ...]
    under: tuple[Mark, ...]
    layer: str

    def plain_color(self) -> Color | None:
        """The colour under the text, when geometry shows that there is only one. That saves rendering."""
        if not self.under:
            return WHITE
        top, transform, frames, _ = self.under[-1]
        if not isinstance(top, Shape) or not isinstance(top.fill, Color) or top.fill.alpha < 1:
            return None
        edges = [(top.path, transform), *((frame.clip, frame.transform) for frame in frames if frame.clip)]
        box = self.box.grown(top.stroke.width * transform.scale / 2 if top.stroke else 0)
        is_solid = all(frame.opacity == 1 for frame in frames)
        return top.fill if is_solid and all(region_of(*edge).covers(box) for edge in edges) else None


class UnderlayFinder:
    def __init__(self) -> None:
        self._text = TextFinder()
        self.reach = Reach().of

    def underlays(self, face: Group) -> Iterator[Underlay]:
        marks = list(self.marks(Mark(face)))
        while marks and not isinstance(marks[-1].item, GlyphRun):
            marks.pop()
        painted: list[tuple[Mark, float, float, float, float]] = []
        for mark in marks:
            if isinstance(mark.item, GlyphRun):
                text = Lettering(mark.item, mark.transform)
                box = text.box()
                x, y, right, bottom = box.x, box.y, box.right, box.bottom
                under = (art for art, x0, y0, x1, y1 in painted if y0 < bottom and y1 > y and x0 < right and x1 > x)
                yield Underlay(text, box, mark.frames, tuple(under), mark.layer)
            elif reach := self.reach(mark.item, mark.transform):
                painted.append((mark, reach.x, reach.y, reach.right, reach.bottom))

    def marks(self, start: Mark, whole: tuple[type, ...] = ()) -> Iterator[Mark]:
        """All that it paints, bottom first. Shared art with no text is one mark, as is a group of a `whole` type."""
        marks = marks_in(start, lambda art: isinstance(art, whole) or self._text.is_shared_art(art, whole))
        return (mark for mark in marks if not isinstance(mark.item, GlyphRun) or has_ink(mark.item))
