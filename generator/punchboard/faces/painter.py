"""One side of one component, laid out from its theme's template and its kind's parts."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, partial

from punchboard.base.problems import InputError
from punchboard.faces.lineage import BASE, STANDARD, Side
from punchboard.kit.component import Component
from punchboard.kit.kind import AnyKind, Face
from punchboard.kit.look import AnyLook
from punchboard.kit.parts import Part, Parts, Place, essential_face
from punchboard.load.names import name_hint, plain_name
from punchboard.load.nodes import Text, location_of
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
    """Draws one component's sides.

    `outline` is at the game's size. `drawn_front` is what the kind itself draws as the front, and is None when a back
    is wanted.
    """

    kind: AnyKind
    component: Component
    game_look: AnyLook
    outline: Outline
    drawn_front: Face | None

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
        """Return the side's art at the game's size, and its safe margin if it sets one."""
        scope, art = self._scope(side, {}), side.template.front
        safe = read(side.template.safe, scope, None)

        def draw() -> Group:
            return group(self._laid_out(side, art, scope), transform=scaling(self.scale))

        if self.drawn_front:
            return draw(), safe
        # Backs that come out alike share one group, which a file stores once.
        return self.look.shared(art.key(scope, self._canvas(side, scope)), draw), safe

    def needs(self) -> list[str]:
        """The parts that the rules need of this component."""
        needed = {name: part for name, part in self.kind.parts.items() if part.is_needed}
        place = Place(self.stock_outline.box, self.stock_outline.box, self.stock_outline)
        return [name for name, part in needed.items() if part.draw(self.component, place, self.look)] or [STANDARD]

    def _scope(self, side: Side, defaults: Mapping[str, Text]) -> Scope:
        """Gather the component's fields and parts. `defaults` come from a side that extends this one."""
        kind, component, look, template = self.kind, self.component, self.look, side.template
        known = look.once(side, lambda: _known_fields(side, kind, component, look))
        defaults = {**template.defaults, **defaults}
        parts = dict(side.parts)
        for name, whole in side.inherits.items():
            draw = partial(self._whole, whole, defaults if name == BASE else None)
            parts[name] = Part(draw, tuple(whole.varying if whole else known), holds_layers=bool(whole))
        cells, folder = cells_of(side, kind, component, look, defaults), component.where and component.where.file.parent
        return Scope(cells, look, known, folder, Parts(parts, component))

    def _laid_out(self, side: Side, art: Artwork, scope: Scope, *, may_be_on_white: bool = True) -> Group:
        return art.lay_out(scope, self._canvas(side, scope), on_white=may_be_on_white and not side.paints_all)

    def _canvas(self, side: Side, scope: Scope) -> Canvas:
        safe = read(side.template.safe, scope, _DEFAULT_SAFE)
        return side.template.front.canvas(self.look, self.stock_outline, safe, side.template.text_styles)

    def _whole(
        self, side: Side | None, defaults: Mapping[str, Text] | None, _: object, place: Place, look: AnyLook
    ) -> Group | None:
        """Draw an inherited side as a part, as large as fits in the box.

        A side that is being extended is given `defaults`, and leaves its background to the side that extends it.
        """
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
        if self.drawn_front:
            art = essential_face("art", self.drawn_front.art, self.outline, self.scale)
        else:
            art = self.kind.back and self.kind.back(self.component, self.outline, self.game_look)
        return art and group(art, transform=scaling(1 / self.scale))


def cells_of(
    side: Side, kind: AnyKind, component: Component, look: AnyLook, defaults: Mapping[str, Text]
) -> dict[str, Text]:
    """Return the component's fields that this side reads, without the blank ones."""
    cells = {key: cell for key, cell in defaults.items() if cell}
    compute = side.template.compute
    for key, value in _values(kind, component, look).items():
        if (compute or plain_name(key) in side.template.fields) and (text := _as_text(value)):
            cells[plain_name(key)] = Text.at(text, location_of(value) or component.at(key))
    return compute.applied(cells) if compute else cells


def _known_fields(side: Side, kind: AnyKind, component: Component, look: AnyLook) -> list[str]:
    """Return the names of all the fields that a face may read, and refuse any other that it does read."""
    known = [*map(plain_name, _values(kind, component, look)), *side.template.defaults, *side.template.compute]
    for ref in (*side.template.field_refs, *side.template.compute.field_refs()):
        if not ref.is_optional and ref.key not in known:
            raise InputError(f'unknown field "{ref.name}"', ref.name.where, name_hint(ref.name, known))
    return known


def _values(kind: AnyKind, component: Component, look: AnyLook) -> dict[str, object]:
    own = {name: getattr(component, name, None) for name in type(component).model_fields}
    if component.where is None:  # a rulebook made it up, so no picture is named after it
        own["id"] = None
    name = {"name": kind.printed_name(component, look)} if kind.printed_name else {}
    return {"variant": look.variant, **own, **name, **(kind.fields(component, look) if kind.fields else {})}


def _as_text(value: object) -> str:
    """Spell a value as a table's cell would: a list has commas, and a value with no plain spelling is blank."""
    if isinstance(value, dict) and all(isinstance(count, int) for count in value.values()):
        value = list(Counter(value).elements())
    if isinstance(value, list | tuple):
        return ", ".join(filter(None, map(_as_text, value)))
    if isinstance(value, float):
        return f"{value:g}"
    return str(value) if isinstance(value, str | int) else ""
