"""A card's front and back. A layer is drawn once for each set of values that its fields take."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from copy import copy
from functools import partial
from itertools import groupby
from typing import Any

from punchboard.kit.kind import Face
from punchboard.kit.look import AnyLook
from punchboard.scene.geometry import IDENTITY, Box, Matrix, Point, rotation, translation
from punchboard.scene.items import Group, Icon, Item, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import Path, ellipse, polygon, polyline, rect
from punchboard.scene.walk import leaves
from punchboard.template.background import draw_background
from punchboard.template.backs import theme_back
from punchboard.template.canvas import Canvas
from punchboard.template.card import Card
from punchboard.template.draw_folding import folding_front
from punchboard.template.draw_pictures import draw_icon, draw_icons, draw_image
from punchboard.template.draw_shapes import draw_hexagon, draw_shape
from punchboard.template.draw_text import card_text
from punchboard.template.layers import GroupLayer, Layer, RepeatLayer, StackLayer
from punchboard.template.layers.common import Boxed, Conditional, Drawn
from punchboard.template.layers.parts import PartLayer
from punchboard.template.layers.pictures import IconLayer, IconsLayer, ImageLayer
from punchboard.template.layers.shapes import BorderLayer, CircleLayer, HexagonLayer, LineLayer, PolygonLayer, RectLayer
from punchboard.template.layers.text import TextLayer
from punchboard.template.placeholders import Scope
from punchboard.template.repeat import draw_repeat, pivot_of, refuse_many_repeats
from punchboard.template.stack import Member, draw_stack
from punchboard.template.templates import Artwork
from punchboard.template.trace import traced
from punchboard.template.values import Part, read

_DEFAULT_SAFE = 3.0
_BOX_PAINTERS: dict[type, Callable[[Any, Box, Scope, Canvas], Item | None]] = {
    HexagonLayer: draw_hexagon,
    IconLayer: draw_icon,
    IconsLayer: draw_icons,
    ImageLayer: draw_image,
}


def card_front(card: Card, look: AnyLook) -> Face:
    painter, shape = Painter(card, look), card.template.shape
    assert shape is not None  # refused when the card was read
    if shape.folds:
        return folding_front(card, shape, look, painter.side, painter.safe)
    outline = look.once(
        (id(shape), card.folder, *map(card.cells.get, shape.field_keys)), lambda: shape.outline(painter.scope)
    )
    return Face(outline, painter.side(card.template.front, outline), painter.safe)


def card_back(card: Card, outline: Outline, look: AnyLook) -> Group | None:
    back, painter = card.template.back, Painter(card, look)
    if card.template.shape and card.template.shape.folds:
        return None  # its back is one of its panels
    if isinstance(back, Artwork):
        key = painter.key(back, painter.canvas(outline))
        return look.shared(key, lambda: painter.side(back, outline))
    return theme_back(outline, look) if back else None


class Painter:
    def __init__(self, card: Card, look: AnyLook) -> None:
        self._card, self._look = card, look
        self.scope = Scope(card.cells, look)
        self.safe = read(card.template.safe, self.scope, _DEFAULT_SAFE)
        self._styles = styles = card.template.text_styles
        self._styling = (styles, *map(card.cells.get, styles.field_keys)) if styles else None

    def canvas(self, outline: Outline, safe: float | None = None) -> Canvas:
        look, box, safe = self._look, outline.box, self.safe if safe is None else safe
        return look.once((Canvas, outline, safe), lambda: Canvas(look, outline, box, box.grown(-safe)))

    def key(self, part: Part, canvas: Canvas) -> Hashable:
        """Equal for two cards on which the part looks the same."""
        return id(part), canvas, self._styling, self._card.folder, *map(self.scope.cells.get, part.field_keys)

    def side(self, design: Artwork, outline: Outline, safe: float | None = None) -> Group:
        canvas = self.canvas(outline, safe)
        refuse_many_repeats(design.layers, self.scope)
        key = self.key(design.background, canvas) if design.background else (draw_background, canvas)
        ground = self._look.once(key, lambda: draw_background(design.background, self.scope, canvas))
        return group(ground and traced(ground, design.background, self._look), *self._in_order(design.layers, canvas))

    def _in_order(self, layers: Sequence[Layer], canvas: Canvas) -> Iterator[Item | None]:
        """Neighbouring layers that no field affects become one group, which a file stores once."""
        for is_fixed, neighbours in groupby(layers, lambda layer: not layer.field_keys):
            run = list(neighbours)
            if is_fixed:
                key = *map(id, run), canvas, self._styling
                yield self._look.once(key, lambda: group(*self._each(run, canvas), shared=True))  # noqa: B023
            else:
                yield from self._each(run, canvas)

    def _each(self, layers: Sequence[Layer], canvas: Canvas) -> Iterator[Item | None]:
        for layer in layers:
            yield self._look.once(self.key(layer, canvas), lambda: self._layer(layer, canvas))  # noqa: B023

    def _layer(self, layer: Layer, canvas: Canvas) -> Item | None:
        part = layer.drawn
        if not (self._shows(layer) and self._shows(part)):
            return None
        if isinstance(part, RepeatLayer):
            turn, turned = self._turned(part, pivot_of(part, self.scope, canvas), canvas)
            return self._finished(part, draw_repeat(part, self.scope, turned, partial(self._cell, part)), turn)
        drawn = self._group(part, canvas) if isinstance(part, GroupLayer) else self._plain(part, canvas)
        return self._finished(part, *drawn)

    def _cell(self, repeat: RepeatLayer, scope: Scope, canvas: Canvas) -> Group:
        painter = copy(self)
        painter.scope = scope
        return group(*painter._each(repeat.layers, canvas))

    def _finished(self, part: Drawn, item: Item | None, transform: Matrix) -> Item | None:
        opacity = read(part.opacity, self.scope, 1.0)
        if item is None or not opacity:
            return None
        if self._look.low_ink and isinstance(part, TextLayer):
            opacity = 1.0
        item = traced(item, part, self._look)
        return item if transform == IDENTITY and opacity == 1 else Group((item,), transform, opacity=opacity)

    def _shows(self, part: Conditional) -> bool:
        if part.ink and (part.ink == "low") != self._look.low_ink:
            return False
        if part.only_if and not part.only_if.holds(self.scope):
            return False
        return not (part.unless and part.unless.holds(self.scope))

    def _plain(self, part: Drawn, canvas: Canvas) -> tuple[Item | None, Matrix]:
        scope = self.scope
        if isinstance(part, Boxed):
            box = canvas.box_of(
                part, scope, canvas.text_box if isinstance(part, TextLayer | StackLayer) else canvas.box
            )
            if box is None:
                return None, IDENTITY
            turn, turned = self._turned(part, box.center, canvas)
            if isinstance(part, TextLayer):
                text = card_text(part, self._styles, scope, self._look)
                return text.drawn(box) if text else None, turn
            if isinstance(part, StackLayer):
                members = list(
                    self._members(part, turned.seen_from(translation(-box.x, -box.y), box._replace(x=0, y=0)))
                )
                return draw_stack(part, members, box, scope, turned, self._member), turn
            if isinstance(part, RectLayer):
                return draw_shape(rect(box, read(part.radius, scope, 0)), part, scope, turned), turn
            if isinstance(part, CircleLayer):
                return draw_shape(ellipse(box), part, scope, turned), turn
            if isinstance(part, PartLayer):
                return self._part(part, box, turned), turn
            art = _BOX_PAINTERS[type(part)](part, box, scope, turned)
            return Icon((art,), box=box) if art and isinstance(part, IconLayer | IconsLayer) else art, turn
        assert isinstance(part, BorderLayer | PolygonLayer | LineLayer)
        path = self._path(part, canvas)
        turn, turned = self._turned(part, Box.around(path.points or [(0, 0)]).center, canvas)
        return draw_shape(path, part, scope, turned), turn

    def _part(self, layer: PartLayer, box: Box, canvas: Canvas) -> Item | None:
        """Only a theme's faces have parts. A card with one is refused when it is read."""
        raise NotImplementedError

    def _members(self, stack: StackLayer, canvas: Canvas) -> Iterator[Member]:
        """Its layers that draw something on this card."""
        for layer in stack.layers:
            part = layer.drawn
            if not (self._shows(layer) and self._shows(part)):
                continue
            if isinstance(part, Boxed) and not canvas.box_of(part, self.scope, canvas.box):
                continue
            if isinstance(part, TextLayer) and not part.size:
                if text := card_text(part, self._styles, self.scope, self._look):
                    yield Member(layer, text)
            # A picture is not drawn to find out, since it would be judged for sharpness at a size that it never has.
            elif part.image.get(self.scope) if isinstance(part, ImageLayer) else self._draws(layer, canvas):
                yield Member(layer, None)

    def _draws(self, layer: Layer, canvas: Canvas) -> bool:
        return any(any(leaves(item)) for item in self._each([layer], canvas) if item)

    def _member(self, member: Member, canvas: Canvas, size_pt: float | None) -> Item | None:
        layer, text = member
        if text and (box := canvas.box_of(text.layer, self.scope, canvas.box)):
            return self._finished(text.layer, text.drawn(box, size_pt), self._turned(text.layer, box.center, canvas)[0])
        return next(self._each([layer], canvas))

    def _path(self, part: BorderLayer | PolygonLayer | LineLayer, canvas: Canvas) -> Path:
        if isinstance(part, BorderLayer):
            return canvas.outline.offset(-read(part.inset, self.scope, 0))
        points = [canvas.point(pair) for pair in read(part.points, self.scope, ())]
        if not points:
            return Path()
        if isinstance(part, LineLayer):
            return polyline(*points)
        return polygon(points, read(part.radius, self.scope, 0))

    def _turned(self, part: Drawn, pivot: Point, canvas: Canvas) -> tuple[Matrix, Canvas]:
        angle = read(part.rotate, self.scope, 0)
        return (rotation(angle, pivot), canvas.seen_from(rotation(-angle, pivot))) if angle else (IDENTITY, canvas)

    def _group(self, part: GroupLayer, canvas: Canvas) -> tuple[Item | None, Matrix]:
        """Its layers are placed from its own top left. With `at` alone it turns about that, else about its middle."""
        box = canvas.box_of(part, self.scope, canvas.box.grown(1e4) if part.corner and not part.size else canvas.box)
        if box is None:
            return None, IDENTITY
        is_sized = bool(part.size or part.center)
        turn, canvas = self._turned(part, (box.x, box.y) if part.corner and not is_sized else box.center, canvas)
        if part.corner or is_sized:
            canvas = canvas.seen_from(translation(-box.x, -box.y), box._replace(x=0, y=0) if is_sized else None)
            turn = translation(box.x, box.y).then(turn)
        return group(*self._in_order(part.layers, canvas)), turn
