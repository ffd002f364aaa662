"""What `stack` and `row` share: layers that follow one another, texts that shrink together, and a panel."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard.art.text import TextStyle, shrinking
from punchboard.base.problems import InputError, Location
from punchboard.scene.geometry import Box, translation
from punchboard.scene.items import Group, Item, group
from punchboard.scene.path import rect
from punchboard.template.canvas import Canvas
from punchboard.template.layer import Boxed, Flowing, Layer
from punchboard.template.layers import Layers
from punchboard.template.paint import Filled, draw_shape
from punchboard.template.placeholders import Scope
from punchboard.template.values import Distance, VerticalAlign, read

LEAST_FILLER = 5.0  # mm
_DEFAULT_GAP = 1.5


class Member(NamedTuple):
    """A layer that shows on this card. `box` is where it would lie if it were alone.

    If it is `flowing`, it takes the size of what it holds.
    """

    layer: Layer
    box: Box
    flowing: Flowing | None = None

    @property
    def is_sized(self) -> bool:
        return isinstance(self.layer, Boxed) and bool(self.layer.size)

    @property
    def is_moved(self) -> bool:
        return isinstance(self.layer, Boxed) and bool(self.layer.corner)

    def drawn(self, room: Box, x: float, y: float, share: float, scope: Scope, canvas: Canvas) -> Group | None:
        """Lay it out in `room`, whose own (0, 0) goes at `x` and `y`."""
        inner = canvas.seen_from(translation(-x, -y), room)
        if self.flowing and (box := self.layer.box_on(scope, inner)):
            art = self.flowing.drawn(box, share, self.layer.seen(box, scope, inner))
            placed = self.layer.placed(art, box, scope, inner)
        else:
            placed = self.layer.place(scope, inner)
        return Group((placed,), translation(x, y)) if placed else None


class FlowLayer(Boxed, Filled):
    layers: Layers
    gap: Distance | None = None
    valign: VerticalAlign | None = None
    padding: Distance | None = None
    radius: Distance | None = None

    @property
    def is_panel(self) -> bool:
        return bool(self.fill or self.stroke or self.padding)

    def room(self, canvas: Canvas) -> Box:
        return canvas.text_box

    def contents(self, box: Box, scope: Scope, canvas: Canvas) -> Flow:
        raise NotImplementedError

    def flowing(self, box: Box, scope: Scope, canvas: Canvas) -> Flowing | None:
        return self.contents(box, scope, canvas)

    def draw(self, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
        return self.contents(box, scope, canvas).drawn(box, 1, canvas)


class Flow:
    """A stack or a row with one card's layers in it."""

    def __init__(self, layer: FlowLayer, box: Box, scope: Scope, canvas: Canvas) -> None:
        self.layer, self.scope = layer, scope
        self.gap, self.padding = read(layer.gap, scope, _DEFAULT_GAP), read(layer.padding, scope, 0)
        self.inside = canvas.inside(self.content_box(box))
        self.members = [member for each in layer.layers if (member := _member(each, scope, self.inside))]
        self.holds_something = bool(self.members)
        self.styles: Sequence[TextStyle] = [
            style for each in self.members if each.flowing for style in each.flowing.styles
        ]

    def content_box(self, box: Box) -> Box:
        if 2 * self.padding >= min(box.width, box.height):
            raise InputError("this padding leaves no room inside", self.layer.at("padding"))
        return box.grown(-self.padding) if self.padding else box

    def shares(self, most: float) -> Iterator[float]:
        """Yield the shares of their full sizes to try the texts at, down to where all are at their smallest."""
        largest = max((style.size_pt for style in self.styles), default=1)
        least = min((style.smallest_pt / style.size_pt for style in self.styles), default=1)
        return (size_pt / largest for size_pt in shrinking(largest * most, largest * least))

    def on_panel(self, content: Box, items: Sequence[Item | None], canvas: Canvas) -> Group:
        """Put the layers on their panel, which is as large as they turned out."""
        layer, panel = self.layer, rect(content.grown(self.padding), read(self.layer.radius, self.scope, 0))
        return group(draw_shape(panel, layer, self.scope, canvas) if layer.fill or layer.stroke else None, *items)

    def size(self, width: float, share: float) -> tuple[float, float]:
        raise NotImplementedError

    def drawn(self, box: Box, share: float, canvas: Canvas) -> Item | None:
        return self.arranged(self.content_box(box), share, canvas) if self.members else None

    def arranged(self, box: Box, share: float, canvas: Canvas) -> Item:
        """Lay out its layers in `box`, which is the room inside the padding."""
        raise NotImplementedError

    @property
    def where(self) -> Location | None:
        return next((each.flowing.where for each in self.members if each.flowing), self.layer.where)


def _member(layer: Layer, scope: Scope, canvas: Canvas) -> Member | None:
    if not layer.shows(scope, canvas) or not (box := layer.box_on(scope, canvas)):
        return None
    member = Member(layer, box)
    if not member.is_sized and (flowing := layer.flowing(box, scope, canvas)):
        return member._replace(flowing=flowing) if flowing.holds_something else None
    return None if layer.is_blank(scope, canvas) else member
