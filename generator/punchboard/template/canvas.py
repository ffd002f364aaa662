"""Where a layer is drawn: the piece's outline and boxes, in the layer's own coordinates."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from punchboard.base.problems import InputError
from punchboard.kit.look import AnyLook
from punchboard.scene.geometry import Box, Matrix, Point
from punchboard.scene.outline import Outline
from punchboard.scene.path import Path
from punchboard.template.bleed import bled, bled_stroke
from punchboard.template.layers.common import Boxed
from punchboard.template.placeholders import Scope
from punchboard.template.values import Pair


@dataclass(frozen=True, eq=False)
class Canvas:
    """Percentages are shares of `box`, and a layer with no size fills it. Text with no size fills `text_box`."""

    look: AnyLook
    outline: Outline
    box: Box
    text_box: Box

    def point(self, pair: Pair) -> Point:
        return pair[0].of(self.box.width), pair[1].of(self.box.height)

    def box_of(self, layer: Boxed, scope: Scope, room: Box) -> Box | None:
        """With no size, it takes what is left of `room`. None if a field that places it is blank."""
        at, center, size = (value and value.get(scope) for value in (layer.corner, layer.center, layer.size))
        if (layer.corner and not at) or (layer.center and not center) or (layer.size and not size):
            return None
        if at:
            x, y = self.point(at)
            box = Box(x, y, *(self.point(size) if size else (room.right - x, room.bottom - y)))
        else:
            x, y = self.point(center) if center else room.center
            free = 2 * min(x - room.x, room.right - x), 2 * min(y - room.y, room.bottom - y)
            box = Box.centered((x, y), *(self.point(size) if size else free))
        if box.width <= 0 or box.height <= 0:
            raise InputError("no room is left for this layer", layer.where, 'move it, or give it a "size"')
        return box

    def seen_from(self, undo: Matrix, box: Box | None = None) -> Canvas:
        """For a layer that is moved or turned: `undo` takes the piece into that layer's coordinates."""
        return _seen_from(self, undo, box)

    def bled(self, area: Path) -> Path | None:
        return bled(area, self.outline, self.look.overdraw)

    def bled_stroke(self, path: Path, width: float) -> Path | None:
        return bled_stroke(path, width, self.outline, self.look.overdraw)


@lru_cache(maxsize=128)
def _seen_from(canvas: Canvas, undo: Matrix, box: Box | None) -> Canvas:
    return Canvas(canvas.look, canvas.outline.transformed(undo), box or canvas.box, box or canvas.text_box)
