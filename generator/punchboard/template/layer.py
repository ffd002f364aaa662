"""What every layer has, and the one pass that turns a template's layers into placed ones.

A type of layer says where it lies in `box_on`, and paints itself in `draw`. `Layer.place` does the rest for all of
them: conditions, rotation, opacity, and the record of what the layer was made from.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, groupby
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Protocol, Self

from pydantic import Field, PrivateAttr, model_validator

from punchboard.art.text import TextStyle
from punchboard.base.problems import InputError, Location
from punchboard.load.names import plain_name
from punchboard.load.nodes import Text, alias_of
from punchboard.load.numbers import parse_number
from punchboard.load.values import NUMBER_SCHEMA, OneOf
from punchboard.scene.geometry import IDENTITY, Box, Matrix, Point, rotation
from punchboard.scene.items import Item, group
from punchboard.scene.layers import Origin, PlacedLayer
from punchboard.scene.walk import leaves
from punchboard.template.canvas import Canvas
from punchboard.template.conditions import Condition, When
from punchboard.template.placeholders import FieldName, FieldRef, Pattern, Scope
from punchboard.template.shadow import Shadow
from punchboard.template.values import Position, Size, Templated, Value, members_of, number_in, read, templated


class Flowing(Protocol):
    """A text, a row or a panel inside a stack or a row. It takes the size of what it holds.

    `share` is how much of their full size its texts are set at.
    """

    @property
    def styles(self) -> Sequence[TextStyle]: ...

    @property
    def holds_something(self) -> bool: ...

    @property
    def where(self) -> Location | None:
        """The text to shorten if it does not fit."""

    def size(self, width: float, share: float) -> tuple[float, float]: ...

    def drawn(self, box: Box, share: float, canvas: Canvas) -> Item | None: ...


class Outside(NamedTuple):
    """Stands in for the values inside a `repeat` or a `use`, and names only the fields that the card must give them."""

    refs: list[FieldRef]

    def field_refs(self) -> Iterator[FieldRef]:
        return iter(self.refs)


class Conditions(Templated):
    """When a layer is drawn. They may be written among its settings, or beside its type."""

    only_if: When | None = Field(None, alias="if")
    unless: When | None = None
    ink: Annotated[Literal["full", "low"], OneOf("ink")] | None = None

    def hold(self, scope: Scope, canvas: Canvas) -> bool:
        if self.ink and (self.ink == "low") != canvas.look.low_ink:
            return False
        return (not self.only_if or self.only_if.holds(scope)) and not (self.unless and self.unless.holds(scope))


class Painted(Templated):
    """A layer or a background: something that becomes a node of the layer tree."""

    _origin: Origin = PrivateAttr(Origin())

    @property
    def id(self) -> str:
        return self._origin.id

    @cached_property
    def inner(self) -> tuple[Layer, ...]:
        """The layers that it holds."""
        return getattr(self, "layers", ())

    @cached_property
    def part_names(self) -> tuple[str, ...]:
        """The parts that it draws, at any depth."""
        return tuple(name for layer in self.inner for name in layer.part_names)

    @cached_property
    def bookmarks(self) -> tuple[str, ...]:
        """The fields that say how far each of its texts has got, for those that may overflow."""
        return tuple(key for layer in self.inner for key in layer.bookmarks)

    @cached_property
    def _own_refs(self) -> list[FieldRef]:
        return [
            ref for member in self.own_members() if not isinstance(member, Condition) for ref in member.field_refs()
        ]

    @cached_property
    def _tested_refs(self) -> list[FieldRef]:
        return [ref for member in self.own_members() if isinstance(member, Condition) for ref in member.field_refs()]

    def own_members(self) -> Iterator[Any]:
        """Its values and conditions, without those of the layers inside it."""
        return members_of(getattr(self, name) for name in type(self).model_fields if name != "layers")

    def members(self) -> Iterator[Any]:
        return chain(self.own_members(), members_of(self.inner))

    def picture_names(self) -> Iterator[Value[Any] | Pattern]:
        """Every value in it that may name a picture's file."""
        return (name for layer in self.inner for name in layer.picture_names())

    def identify(self, layer_id: str, alias: Location | None) -> None:
        """Give it its id, once its template has been read. `alias` is the nearest YAML alias round it."""
        alias = self._origin.alias or self.alias or alias
        settings = {key: value for key, value in (self._source or {}).items() if key != "layers"}
        self._origin = self._origin._replace(id=layer_id, alias=alias, settings=(self._origin.name, settings))
        for index, layer in enumerate(getattr(self, "layers", ())):
            layer.identify(f"{layer_id}.{index}", alias_of(self.raw("layers")) or alias)

    def link(self, find: Callable[[str], Any]) -> None:
        """Let each `use` layer in it find its template, once all the templates have been read."""
        for layer in self.inner:
            layer.link(find)

    @cached_property
    def layer_count(self) -> int:
        """How many layers it holds, at any depth."""
        return sum(1 + layer.layer_count for layer in self.inner)

    @cached_property
    def rows_tested(self) -> int:
        return sum(layer.rows_tested for layer in self.inner)

    def key(self, scope: Scope, canvas: Canvas) -> Hashable:
        """Return a key that is equal for two pieces on which it comes out the same, so that it is drawn only once."""
        parts, keys = self.part_names and scope.parts.key(self.part_names), self.field_keys + canvas.styles.field_keys
        return id(self), canvas, scope.folder, parts, *map(scope.cells.get, keys)

    def fields_read(self, scope: Scope, canvas: Canvas) -> Iterator[str]:
        """Yield the fields that its own text and settings read on this card."""
        return _keys(self._own_refs, scope)


def _keys(refs: Sequence[FieldRef], scope: Scope) -> Iterator[str]:
    for ref in refs:
        if ref.follows and isinstance(cell := scope.cells.get(ref.key), FieldName):
            yield plain_name(cell)
        elif not ref.is_optional:
            yield ref.key


def _parse_opacity(node: Any) -> float:
    if isinstance(node, Text) and node.endswith("%"):
        return parse_number(Text.at(node[:-1], node.where), 0, 100) / 100
    return parse_number(node, 0, 1)


class Layer(Painted, Conditions):
    """One entry of a template's `layers`. A type of layer overrides `draw`, and any hook below that it needs."""

    rotate: Annotated[Value[float], number_in(-3600, 3600)] | None = None
    opacity: Annotated[Value[float], templated(_parse_opacity, NUMBER_SCHEMA)] | None = None
    shadow: Shadow | None = None
    is_solid_in_low_ink: ClassVar[bool] = False
    repeats: ClassVar[bool] = False
    is_square: ClassVar[bool] = False  # so that in a row, with no size, it is as wide as the row is tall
    _outer: Conditions | None = PrivateAttr(None)

    def box_on(self, scope: Scope, canvas: Canvas) -> Box | None:
        """Return where it lies before it is turned, or None if a field that places it is blank."""
        raise NotImplementedError

    def draw(self, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
        """Paint it in its box, or return None if there is nothing to paint."""
        raise NotImplementedError

    def pivot(self, box: Box, scope: Scope, canvas: Canvas) -> Point:
        """What `rotate` turns it about."""
        return box.center

    def depth(self, scope: Scope, canvas: Canvas) -> float | None:
        """The height that it takes in a stack, unless its `size` says. With None it fills what is left over."""
        return 0

    def flowing(self, box: Box, scope: Scope, canvas: Canvas) -> Flowing | None:
        """Return what it holds, if in a stack or a row it takes the size of that."""
        return None

    @property
    def has_own_size(self) -> bool:
        """Whether it has a size even if it is given none."""
        return False

    def is_blank(self, scope: Scope, canvas: Canvas) -> bool:
        """Whether a stack should close up over it."""
        placed = self.place(scope, canvas)
        return not (placed and any(leaves(placed)))

    def title(self, type_name: str) -> str:
        """What to call it in a list of layers."""
        return type_name

    def holds_layers(self, scope: Scope) -> bool:
        return bool(self.inner)

    def inner_scopes(self, scope: Scope) -> Iterator[Scope]:
        """Yield a scope for each time that it draws the layers inside it."""
        yield scope

    @cached_property
    def table_file(self) -> Path | None:
        return None

    def own_members(self) -> Iterator[Any]:
        return chain(super().own_members(), members_of([self._outer]))

    @property
    def origin(self) -> Origin:
        return self._origin

    @property
    def beside(self) -> Conditions | None:
        """The conditions that are written beside its type, and not among its settings."""
        return self._outer

    def shows(self, scope: Scope, canvas: Canvas) -> bool:
        return all(each.hold(scope, canvas) for each in self._conditions)

    @cached_property
    def _conditions(self) -> list[Conditions]:
        return [each for each in (self, self._outer) if each and (each.only_if or each.unless or each.ink)]

    def place(self, scope: Scope, canvas: Canvas) -> PlacedLayer | None:
        """Lay it out on one piece, or return None if it paints nothing there."""

        def lay_out() -> PlacedLayer | None:
            if not self.shows(scope, canvas) or (box := self.box_on(scope, canvas)) is None:
                return None
            art = self.draw(box, scope, self.seen(box, scope, canvas))
            return self.placed(art, box, scope, canvas)

        try:
            return canvas.look.once(self.key(scope, canvas), lay_out)
        except InputError as error:
            said = self.raw(self._origin.name)
            name = str(said) if isinstance(said, str) else self._origin.name
            error.problems = [each if each.layer else replace(each, layer=name) for each in error.problems]
            raise

    def placed(self, art: Item | None, box: Box, scope: Scope, canvas: Canvas) -> PlacedLayer | None:
        """Wrap what it drew as a node of the tree."""
        opacity = read(self.opacity, scope, 1.0)
        if art is None or not opacity:
            return None
        shadow = self.shadow.under(art, scope, self.seen(box, scope, canvas)) if self.shadow else None
        return PlacedLayer(
            (shadow, art) if shadow else (art,),
            self.turn(box, scope, canvas),
            opacity=1 if self.is_solid_in_low_ink and canvas.look.low_ink else opacity,
            origin=self._origin,
            box=box,
            room=canvas.box,
            fields=tuple(self.fields_read(scope, canvas)),
            tested=tuple(_keys(self._tested_refs, scope)) if self._tested_refs else (),
            table=self.table_file,
            holds_layers=self.holds_layers(scope),
        )

    def seen(self, box: Box, scope: Scope, canvas: Canvas) -> Canvas:
        """Return the canvas to draw it on, which has the piece turned the other way if the layer is turned."""
        undo = self.turn(box, scope, canvas, -1)
        return canvas if undo is IDENTITY else canvas.seen_from(undo)

    def turn(self, box: Box, scope: Scope, canvas: Canvas, direction: int = 1) -> Matrix:
        angle = read(self.rotate, scope, 0)
        return rotation(direction * angle, self.pivot(box, scope, canvas)) if angle else IDENTITY


class Boxed(Layer):
    """A layer that is placed with `at` or `center`, and `size`."""

    corner: Position | None = Field(None, alias="at")
    center: Position | None = None
    size: Size | None = None

    @model_validator(mode="after")
    def _is_placed_once(self) -> Self:
        if self.corner and self.center:
            raise InputError('give "at" or "center", not both', self.center.where)
        return self

    def depth(self, scope: Scope, canvas: Canvas) -> float | None:
        return None

    def room(self, canvas: Canvas) -> Box:
        """What it fills if it has no size."""
        return canvas.box

    def box_on(self, scope: Scope, canvas: Canvas) -> Box | None:
        at, center, size = (value and value.get(scope) for value in (self.corner, self.center, self.size))
        if (self.corner and not at) or (self.center and not center) or (self.size and not size):
            return None
        room = self.room(canvas)
        if at:
            x, y = canvas.point(at)
            box = Box(x, y, *(canvas.point(size) if size else (room.right - x, room.bottom - y)))
        else:
            x, y = canvas.point(center) if center else room.center
            free = 2 * min(x - room.x, room.right - x), 2 * min(y - room.y, room.bottom - y)
            box = Box.centered((x, y), *(canvas.point(size) if size else free))
        if box.width <= 0 or box.height <= 0:
            raise InputError("no room is left for this layer", self.where, 'move it, or give it a "size"')
        return box


def place_all(layers: Sequence[Layer], scope: Scope, canvas: Canvas) -> Iterator[Item | None]:
    """Lay out layers in order. Neighbours that are the same on every piece become one group, stored once."""

    def shared(run: Sequence[Layer]) -> Item:
        key = *map(id, run), canvas, *map(scope.cells.get, canvas.styles.field_keys)
        return canvas.look.once(key, lambda: group(*(layer.place(scope, canvas) for layer in run), shared=True))

    for varies, neighbours in groupby(layers, lambda layer: bool(layer.field_keys or layer.part_names)):
        if varies:
            yield from (layer.place(scope, canvas) for layer in neighbours)
        else:
            yield shared(list(neighbours))
