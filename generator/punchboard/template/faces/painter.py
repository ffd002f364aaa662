"""One side of one component, drawn from its theme's template and its kind's parts."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from punchboard.kit.component import Component
from punchboard.kit.kind import AnyKind, Face
from punchboard.kit.look import AnyLook
from punchboard.kit.parts import Place, Vital
from punchboard.load.names import plain_name
from punchboard.load.nodes import Text
from punchboard.scene.geometry import Box, Matrix, fitting, scaling
from punchboard.scene.items import Group, Item, group
from punchboard.scene.outline import Outline
from punchboard.template.bleed import TOUCHING
from punchboard.template.canvas import Canvas
from punchboard.template.card import Card
from punchboard.template.draw import Painter
from punchboard.template.draw_pictures import window_of
from punchboard.template.faces.fields import cells_of, refuse_unknown_fields
from punchboard.template.faces.lineage import BASE, STANDARD, Side
from punchboard.template.layers.common import Drawn
from punchboard.template.layers.parts import PartLayer, PartRef
from punchboard.template.repeat import refuse_many_repeats
from punchboard.template.templates import Artwork
from punchboard.template.theme_values import find_color
from punchboard.template.trace import Traced
from punchboard.template.values import read

WHOLE = "art"  # the vital mark that is all of a front drawn in code

_LEAST_WHOLE, _SPARE_OF_WHOLE = 0.7, 0.4  # of a front drawn in code: its size, and how much of it may be covered


@dataclass(frozen=True, eq=False, slots=True)
class PlacedPart(Group):
    name: str = ""


@dataclass(frozen=True)
class Subject:
    """What is drawn. A template's lengths are those of the stock size, which `scale` takes to the game's."""

    kind: AnyKind
    component: Component
    look: AnyLook
    outline: Outline
    own_front: Face | None  # None for a back

    @property
    def scale(self) -> float:
        return self.kind.scale(self.look) if self.kind.scale else 1

    @property
    def stock_outline(self) -> Outline:
        return self.outline.transformed(scaling(1 / self.scale))


class FacePainter(Painter):
    def __init__(self, side: Side, subject: Subject, defaults: Mapping[str, Text] | None = None) -> None:
        """`defaults` are those of a side that extends this one."""
        self._side, self._subject = side, subject
        kind, component, look = subject.kind, subject.component, subject.look.enlarged(subject.scale)
        look.once(side, lambda: refuse_unknown_fields(side.template, kind, component, look))
        self._defaults = {**side.template.defaults, **(defaults or {})}
        cells = cells_of(kind, component, look, self._defaults)
        # Not its id, which a rulebook's made-up components share. It is kept, so that no other takes its address.
        identity = Text.at(str(id(look.once(id(component), lambda: component))), None)
        cells |= {ref.key: identity for ref in side.varying if isinstance(ref, PartRef)}
        folder = component.where.file.parent if component.where else None
        super().__init__(Card.model_construct(template=side.template, cells=cells, folder=folder), look)

    def drawn(self) -> Group:
        """At the game's size. Components on which it is alike share one group."""
        design, outline, scale = self._side.template.front, self._subject.stock_outline, self._subject.scale

        def draw() -> Group:
            art = self.side(design, outline)
            return art if scale == 1 else group(art, transform=scaling(scale))

        return draw() if self._subject.own_front else self._look.shared(self.key(design, self.canvas(outline)), draw)

    def side(self, design: Artwork, outline: Outline, safe: float | None = None) -> Group:
        """With no white under a face that paints it all, since that would show as a fringe in an export."""
        if design.background or not self._side.paints_all:
            return super().side(design, outline, safe)
        return self._layers(outline)

    def _layers(self, outline: Outline) -> Group:
        layers = self._side.template.front.layers
        refuse_many_repeats(layers, self.scope)
        return group(*self._in_order(layers, self.canvas(outline)))

    def needs(self) -> list[str]:
        """The parts that the rules need of this component."""
        kind, outline = self._subject.kind, self._subject.stock_outline
        needed = {name: part for name, part in kind.parts.items() if part.is_needed}
        place = Place(outline.box, outline.box, outline)
        if not needed:
            return [STANDARD]
        return [name for name, part in needed.items() if part.draw(self._subject.component, place, self._look)]

    def _finished(self, part: Drawn, item: Item | None, transform: Matrix) -> Item | None:
        """A user's layer keeps its place in the file, for the error about a part that it hides."""
        item = super()._finished(part, item, transform)
        return Traced((item,), where=part.where) if item and self._side.is_users else item

    def _part(self, layer: PartLayer, box: Box, canvas: Canvas) -> Item | None:
        name, scope, look = plain_name(layer.name), self.scope, self._look
        if name in self._side.wholes:
            art = self._whole(name, box, canvas)
        else:
            color = read(layer.color, scope, None)
            place = Place(
                box,
                _field(box, canvas),
                canvas.outline,
                find_color(color, look) if color else None,
                read(layer.plain, scope, False),
            )
            drawn = self._side.parts[name].draw(self._subject.component, place, look)
            art = drawn and PlacedPart((drawn,), name=name)
        if art and (layer.clip or layer.radius):
            window = window_of(read(layer.clip, scope, "rect"), box, read(layer.radius, scope, 0), canvas)
            return group(art, clip=canvas.bled(window) or window)
        return art

    def _whole(self, name: str, box: Box, canvas: Canvas) -> Group | None:
        """Another side, as large as fits in the box."""
        side, outline = self._side.wholes[name], self._subject.stock_outline
        if side is None:
            art = self._drawn_in_code()
        elif name == BASE:
            art = FacePainter(side, self._subject, self._defaults)._layers(outline)
        else:
            art = FacePainter(side, self._subject).side(side.template.front, outline)
        if art is None or (box == outline.box and canvas.outline == outline):
            return art
        to_box = fitting(outline.box, box)
        window = outline.path.transformed(to_box)
        return group(group(art, transform=to_box), clip=canvas.bled(window) or window)

    def _drawn_in_code(self) -> Group | None:
        subject = self._subject
        if subject.own_front:
            box = subject.outline.box
            least = min(box.width, box.height) / subject.scale * _LEAST_WHOLE
            whole = Vital((subject.own_front.art,), name=WHOLE, box=box, least=least, spare=_SPARE_OF_WHOLE)
            return PlacedPart((whole,), scaling(1 / subject.scale), name=STANDARD)
        back = subject.kind.back and subject.kind.back(subject.component, subject.outline, subject.look)
        return back and group(back, transform=scaling(1 / subject.scale))


def _field(box: Box, canvas: Canvas) -> Box:
    piece = canvas.outline.box
    inner, outer = piece.grown(-TOUCHING), piece.grown(canvas.look.overdraw)
    left, top = outer.x if box.x < inner.x else box.x, outer.y if box.y < inner.y else box.y
    right = outer.right if box.right > inner.right else box.right
    bottom = outer.bottom if box.bottom > inner.bottom else box.bottom
    return Box(left, top, max(0, right - left), max(0, bottom - top))
