"""The `part` layer: something that only Python can draw, such as a tourist's order."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from punchboard.kit.parts import Place
from punchboard.load.names import plain_name
from punchboard.load.nodes import Text
from punchboard.load.values import Name
from punchboard.scene.geometry import Box
from punchboard.scene.items import Item, group
from punchboard.template.bleed import TOUCHING
from punchboard.template.canvas import Canvas
from punchboard.template.framing import Clip, window_of
from punchboard.template.layer import Boxed
from punchboard.template.placeholders import Scope
from punchboard.template.values import ColorName, Distance, Switch, read, read_color


class PartLayer(Boxed):
    name: Name
    of: Name | None = None
    color: ColorName | None = None
    plain: Switch | None = None
    clip: Clip | None = None
    radius: Distance | None = None

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, Text) else value

    @cached_property
    def part_names(self) -> tuple[str, ...]:
        return (self.name,)

    def title(self, type_name: str) -> str:
        return plain_name(self.name)

    def holds_layers(self, scope: Scope) -> bool:
        return scope.parts[self.name].holds_layers

    def fields_read(self, scope: Scope, canvas: Canvas) -> Iterator[str]:
        yield from super().fields_read(scope, canvas)
        yield from () if self.holds_layers(scope) else scope.parts[self.name].fields

    def box_on(self, scope: Scope, canvas: Canvas) -> Box | None:
        box, height = super().box_on(scope, canvas), scope.parts[self.name].height
        return box._replace(height=height(box.width)) if box and height else box

    def depth(self, scope: Scope, canvas: Canvas) -> float | None:
        return box.height if scope.parts[self.name].height and (box := self.box_on(scope, canvas)) else None

    def draw(self, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
        color, plain = read_color(self.color, scope), read(self.plain, scope, False)
        place = Place(box, _with_bleed(box, canvas), canvas.outline, color, plain, self.of)
        art = scope.parts[self.name].draw(scope.parts.component, place, canvas.look)
        if art and (self.clip or self.radius):
            window = window_of(read(self.clip, scope, "rect"), box, read(self.radius, scope, 0), canvas)
            return group(art, clip=canvas.bled(window) or window)
        return art


def _with_bleed(box: Box, canvas: Canvas) -> Box:
    """The box, run on into the bleed at each edge of the piece that it meets."""
    piece = canvas.outline.box
    inner, outer = piece.grown(-TOUCHING), piece.grown(canvas.look.overdraw)
    left, top = outer.x if box.x < inner.x else box.x, outer.y if box.y < inner.y else box.y
    right = outer.right if box.right > inner.right else box.right
    bottom = outer.bottom if box.bottom > inner.bottom else box.bottom
    return Box(left, top, max(0, right - left), max(0, bottom - top))
