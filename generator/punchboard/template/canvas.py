"""What a layer is drawn on: the piece's outline and boxes in the layer's own coordinates, and its text styles."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from punchboard.kit.look import AnyLook
from punchboard.scene.geometry import Box, Matrix, Point, translation
from punchboard.scene.outline import Outline
from punchboard.scene.path import Path
from punchboard.template.bleed import bled, bled_stroke
from punchboard.template.text_styles import NO_STYLES, TextStyles
from punchboard.template.values import Pair


@dataclass(frozen=True, eq=False)
class Canvas:
    """Percentages are shares of `box`, and a layer with no size fills it. Text with no size fills `text_box`."""

    look: AnyLook
    outline: Outline
    box: Box
    text_box: Box
    styles: TextStyles = NO_STYLES
    has_one_layer: bool = False  # counting the background, so that a picture there is the whole side
    shape: Outline | None = None  # of the template in a `use` layer

    @property
    def edge(self) -> Outline:
        """The outline that a `border` and `clip: shape` follow."""
        return self.shape or self.outline

    def point(self, pair: Pair) -> Point:
        return pair[0].of(self.box.width), pair[1].of(self.box.height)

    def seen_from(self, undo: Matrix, box: Box | None = None) -> Canvas:
        """Return the canvas for a moved or turned layer. `undo` takes the piece into that layer's coordinates."""
        return _seen_from(self, undo, box)

    def inside(self, box: Box, *, sized: bool = True) -> Canvas:
        """Return the canvas for layers placed from a box's top left. If `sized`, percentages are of the box."""
        return self.seen_from(translation(-box.x, -box.y), box._replace(x=0, y=0) if sized else None)

    def bled(self, area: Path) -> Path | None:
        return bled(area, self.outline, self.look.overdraw)

    def bled_stroke(self, path: Path, width: float) -> Path | None:
        return bled_stroke(path, width, self.outline, self.look.overdraw)


@lru_cache(maxsize=128)
def _seen_from(canvas: Canvas, undo: Matrix, box: Box | None) -> Canvas:
    outline, shape = canvas.outline.transformed(undo), canvas.shape and canvas.shape.transformed(undo)
    return Canvas(canvas.look, outline, box or canvas.box, box or canvas.text_box, canvas.styles, shape=shape)
