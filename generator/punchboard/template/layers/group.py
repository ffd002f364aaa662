"""The `group` layer: its layers are placed from its top left, and move, turn and fade together."""

from punchboard.scene.geometry import Box, translation
from punchboard.scene.items import Item, group
from punchboard.template.canvas import Canvas
from punchboard.template.layer import Boxed, place_all
from punchboard.template.layers import Layers
from punchboard.template.placeholders import Scope


class GroupLayer(Boxed):
    layers: Layers

    @property
    def _is_only_moved(self) -> bool:
        """With `at` and no `size` its box is a point, and the percentages in it are still those of the piece."""
        return bool(self.corner and not self.size)

    def box_on(self, scope: Scope, canvas: Canvas) -> Box | None:
        if not (self.corner and self._is_only_moved):
            return super().box_on(scope, canvas)
        at = self.corner.get(scope)
        return at and Box(*canvas.point(at), 0, 0)

    def draw(self, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
        if not (self.corner or self.center or self.size):
            return group(*place_all(self.layers, scope, canvas))
        inner = canvas.inside(box, sized=not self._is_only_moved)
        return group(*place_all(self.layers, scope, inner), transform=translation(box.x, box.y))
