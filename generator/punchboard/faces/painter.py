"""One side of one component, laid out from its theme's template and its kind's parts."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, partial

from punchboard.faces.fields import cells_of, field_names, refuse_unknown_fields
from punchboard.faces.lineage import BASE, STANDARD, Side
from punchboard.kit.component import Component
from punchboard.kit.kind import AnyKind, Face
from punchboard.kit.look import AnyLook
from punchboard.kit.parts import Part, Parts, Place, essential_face
from punchboard.load.nodes import Text
from punchboard.scene.geometry import fitting, scaling
from punchboard.scene.items import Group, group
from punchboard.scene.outline import Outline
from punchboard.template.artwork import Artwork
from punchboard.template.bleed import bled
from punchboard.template.canvas import Canvas
from punchboard.template.placeholders import Scope
from punchboard.template.values import read

_DEFAULT_SAFE = 3.0


@dataclass(frozen=True)
class FacePainter:
    """`outline` is at the game's size. `own_front` is the kind's own drawing of a front, and None for a back."""

    kind: AnyKind
    component: Component
    game_look: AnyLook
    outline: Outline
    own_front: Face | None

    @cached_property
    def scale(self) -> float:
        """A template's lengths are those of the stock size. This takes them to the game's."""
        return self.kind.scale(self.game_look) if self.kind.scale else 1

    @property
    def look(self) -> AnyLook:
        return self.game_look.enlarged(self.scale)

    @cached_property
    def stock_outline(self) -> Outline:
        return self.outline.transformed(scaling(1 / self.scale))

    def drawn(self, side: Side) -> tuple[Group, float | None]:
        """Its art at the game's size, and the safe margin if the side gives one. Backs that are alike share a group."""
        scope, art = self._scope(side, {}), side.template.front
        safe = read(side.template.safe, scope, None)

        def draw() -> Group:
            return group(self._laid_out(side, art, scope), transform=scaling(self.scale))

        if self.own_front:
            return draw(), safe
        return self.look.shared(art.key(scope, self._canvas(side, scope)), draw), safe

    def needs(self) -> list[str]:
        """The parts that the rules need of this component."""
        needed = {name: part for name, part in self.kind.parts.items() if part.is_needed}
        place = Place(self.stock_outline.box, self.stock_outline.box, self.stock_outline)
        return [name for name, part in needed.items() if part.draw(self.component, place, self.look)] or [STANDARD]

    def _scope(self, side: Side, defaults: Mapping[str, Text]) -> Scope:
        """`defaults` are those of a side that extends this one."""
        kind, component, look, template = self.kind, self.component, self.look, side.template
        known = look.once((side, field_names), lambda: field_names(template, kind, component, look))
        look.once(side, lambda: refuse_unknown_fields(template, known))
        defaults = {**template.defaults, **defaults}
        parts = dict(side.parts)
        for name, whole in side.wholes.items():
            draw = partial(self._whole, whole, defaults if name == BASE else None)
            parts[name] = Part(draw, tuple(whole.varying if whole else known), holds_layers=bool(whole))
        cells, folder = cells_of(kind, component, look, defaults), component.where and component.where.file.parent
        return Scope(cells, look, known, folder, Parts(parts, component))

    def _laid_out(self, side: Side, art: Artwork, scope: Scope, *, may_be_on_white: bool = True) -> Group:
        return art.lay_out(scope, self._canvas(side, scope), on_white=may_be_on_white and not side.paints_all)

    def _canvas(self, side: Side, scope: Scope) -> Canvas:
        safe = read(side.template.safe, scope, _DEFAULT_SAFE)
        return side.template.front.canvas(self.look, self.stock_outline, safe, side.template.text_styles)

    def _whole(
        self, side: Side | None, defaults: Mapping[str, Text] | None, _: object, place: Place, look: AnyLook
    ) -> Group | None:
        """Another side, as large as fits in the box. One that is extended has `defaults`, and gives only its layers."""
        outline = self.stock_outline
        if side is None:
            art = self._drawn_in_code()
        elif defaults is None:
            art = self._laid_out(side, side.template.front, self._scope(side, {}))
        else:
            layers = Artwork.of(side.template.front.layers)
            art = self._laid_out(side, layers, self._scope(side, defaults), may_be_on_white=False)
        if art is None or (place.box == outline.box and place.outline == outline):
            return art
        to_box = fitting(outline.box, place.box)
        window = outline.path.transformed(to_box)
        return group(group(art, transform=to_box), clip=bled(window, place.outline, look.overdraw) or window)

    def _drawn_in_code(self) -> Group | None:
        art: Group | None
        if self.own_front:
            art = essential_face("art", self.own_front.art, self.outline, self.scale)
        else:
            art = self.kind.back and self.kind.back(self.component, self.outline, self.game_look)
        return art and group(art, transform=scaling(1 / self.scale))
