"""The `use` layer: another template's layers, with values for its fields."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field, PrivateAttr

from punchboard.base.problems import InputError
from punchboard.load.names import name_hint, plain_name
from punchboard.load.nodes import Text
from punchboard.load.values import SCALAR_SCHEMA, Name, Parsed, parse_text
from punchboard.scene.geometry import Box, fitting
from punchboard.scene.items import Item, group
from punchboard.scene.path import rect
from punchboard.template.canvas import Canvas
from punchboard.template.layer import Boxed, Layer, Outside, place_all
from punchboard.template.placeholders import Pattern, Scope
from punchboard.template.templates import Template

_Argument = Annotated[
    Pattern, Parsed(lambda node: Pattern(Text("") if node is None else parse_text(node)), SCALAR_SCHEMA)
]


class UseLayer(Boxed):
    """A template with a `shape` is scaled to fit the box. One with none is laid out in the box, as a group is."""

    template: Name
    given: dict[Name, _Argument] = Field({}, alias="with")
    _used: Template | None = PrivateAttr(None)

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {"template": value} if isinstance(value, Text) else value

    def link(self, find: Callable[[str], Any]) -> None:
        used: Template = find(self.template)
        if used.shape and used.shape.folds:
            raise InputError(f'"{used.name}" folds, so it cannot be used as a layer', self.at("template"))
        read = {*used.fields, *(ref.key for ref in used.compute.field_refs())}
        for name in self.given:
            if plain_name(name) not in read:
                raise InputError(f'"{used.name}" has no field "{name}"', self.given[name].where, name_hint(name, read))
        self._used = used

    @property
    def used(self) -> Template:
        if self._used is None:
            raise InputError('a theme\'s face cannot "use" a template', self.where, "share layers with a YAML alias")
        return self._used

    @property
    def inner(self) -> tuple[Layer, ...]:
        return self._used.front.layers if self._used else ()

    @cached_property
    def bookmarks(self) -> tuple[str, ...]:
        return ()  # it may be used twice on a card, and one bookmark could not serve both

    @property
    def has_own_size(self) -> bool:
        return bool(self.used.shape)

    def members(self) -> Iterator[Any]:
        yield from self.own_members()
        if not (used := self._used):
            return
        own = {*map(plain_name, self.given), *used.compute}
        shape = used.shape.field_refs() if used.shape else ()
        refs = *shape, *used.front.field_refs(), *used.text_styles.field_refs()
        inputs = (ref for ref in used.compute.field_refs() if ref.key not in map(plain_name, self.given))
        outside = *(ref for ref in refs if ref.key not in own), *inputs
        yield Outside([ref._replace(is_optional=True) if ref.key in used.defaults else ref for ref in outside])

    def holds_layers(self, scope: Scope) -> bool:
        return True

    def inner_scopes(self, scope: Scope) -> Iterator[Scope]:
        given = {plain_name(name): value.text(scope) for name, value in self.given.items()}
        cells = dict(self.used.defaults) | {key: cell for key, cell in scope.cells.items() if key not in given}
        cells |= {key: cell for key, cell in given.items() if cell}
        filled = {key: cell for key, cell in cells.items() if cell}
        yield scope._replace(cells=self.used.compute.applied(filled), known={*scope.known, *given})

    def box_on(self, scope: Scope, canvas: Canvas) -> Box | None:
        box = super().box_on(scope, canvas)
        if box is None or self.size or not self.used.shape:
            return box
        own = self.used.shape.outline(next(self.inner_scopes(scope))).box
        return own._replace(x=box.x, y=box.y) if self.corner else Box.centered(box.center, own.width, own.height)

    def depth(self, scope: Scope, canvas: Canvas) -> float | None:
        return box.height if self.used.shape and (box := self.box_on(scope, canvas)) else None

    def draw(self, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
        used, (inner,) = self.used, self.inner_scopes(scope)
        shape = used.shape.outline(inner) if used.shape else None
        room = shape.box if shape else box._replace(x=0, y=0)
        to_box = fitting(room, box)
        seen = canvas.seen_from(fitting(room.transformed(to_box), room), room)
        look = canvas.look.enlarged(round(to_box.scale, 9))
        styles = used.text_styles if used.text_styles.styles else canvas.styles
        own = canvas.look.once(
            (UseLayer, seen, shape, styles), lambda: replace(seen, look=look, shape=shape, styles=styles)
        )
        inner = inner._replace(look=look)
        ground = used.front.background.place(inner, own) if used.front.background else None
        edge = shape.path if shape else rect(room)
        return group(
            ground and group(ground, clip=own.bled(edge) or edge), *place_all(self.inner, inner, own), transform=to_box
        )
