"""The layers that a template's face is made of, as they are written."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from punchboard.base.problems import InputError
from punchboard.load.names import name_hint, nearest_name
from punchboard.load.nodes import Fields, location_of
from punchboard.load.nodes import Text as Text
from punchboard.load.numbers import described
from punchboard.load.numbers import parse_number as parse_number
from punchboard.load.numbers import parse_whole as parse_whole
from punchboard.load.values import NUMBER_SCHEMA as NUMBER_SCHEMA
from punchboard.load.values import SCALAR_SCHEMA as SCALAR_SCHEMA
from punchboard.load.values import FileList
from punchboard.load.values import OneOf as OneOf
from punchboard.load.values import Parsed as Parsed
from punchboard.load.values import parse_text as parse_text
from punchboard.template.conditions import When as When
from punchboard.template.layers.common import VALIGN, Boxed, Conditional, Drawn
from punchboard.template.layers.parts import PartLayer
from punchboard.template.layers.pictures import IconLayer, IconsLayer, ImageLayer
from punchboard.template.layers.repeat import Repeated
from punchboard.template.layers.shapes import BorderLayer, CircleLayer, HexagonLayer, LineLayer, PolygonLayer, RectLayer
from punchboard.template.layers.text import TextLayer
from punchboard.template.placeholders import Pattern
from punchboard.template.values import POINTS_SCHEMA as POINTS_SCHEMA
from punchboard.template.values import Distance as Distance
from punchboard.template.values import Named as Named
from punchboard.template.values import NamedList as NamedList
from punchboard.template.values import Paint as Paint
from punchboard.template.values import Pair as Pair
from punchboard.template.values import Part as Part
from punchboard.template.values import Position as Position
from punchboard.template.values import Size as Size
from punchboard.template.values import Switch as Switch
from punchboard.template.values import Value
from punchboard.template.values import length_from as length_from
from punchboard.template.values import number_in as number_in
from punchboard.template.values import one_of as one_of
from punchboard.template.values import parse_points as parse_points
from punchboard.template.values import templated as templated


class GroupLayer(Boxed):
    layers: FileList[Layer]


class StackLayer(Boxed):
    layers: FileList[Layer]
    gap: Distance | None = None
    valign: Annotated[Value[str], VALIGN] | None = None


class RepeatLayer(Repeated):
    layers: Annotated[FileList[Layer], Field(min_length=1)]

    def members(self) -> Iterator[Any]:
        yield from (value for _, value in self if hasattr(value, "field_refs"))
        yield from (self.outside(member) for layer in self.layers for member in layer.members())


class Layer(Conditional):
    """One entry of `layers`: a single key says what is drawn."""

    rect: RectLayer | None = None
    circle: CircleLayer | None = None
    hexagon: HexagonLayer | None = None
    line: LineLayer | None = None
    polygon: PolygonLayer | None = None
    border: BorderLayer | None = None
    text: TextLayer | None = None
    icon: IconLayer | None = None
    icons: IconsLayer | None = None
    image: ImageLayer | None = None
    group: GroupLayer | None = None
    stack: StackLayer | None = None
    repeat: RepeatLayer | None = None
    part: PartLayer | None = None

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        if not isinstance(value, Fields):
            message = f"expected a layer, such as rect: {{fill: red}}, not {described(value)}"
            raise InputError(message, location_of(value))
        keys = [key for key in value if key.lower() not in ("if", "unless", "ink")]
        if len(keys) != 1:
            hint = f'indent its settings under "{keys[0]}", and start the next layer with "-"' if keys else None
            where = location_of(keys[1]) if keys else value.where
            raise InputError(f"a layer is exactly one of: {', '.join(_LAYER_KINDS)}", where, hint)
        if nearest_name(keys[0], _LAYER_KINDS) is None:
            raise InputError(f'unknown layer "{keys[0]}"', location_of(keys[0]), name_hint("", _LAYER_KINDS))
        if value[keys[0]] is None:
            raise InputError(f'the layer "{keys[0]}" has no settings', location_of(keys[0]))
        return value

    @cached_property
    def drawn(self) -> Drawn:
        return next(part for kind in _LAYER_KINDS if isinstance(part := getattr(self, kind), Drawn))

    @cached_property
    def inner(self) -> tuple[Layer, ...]:
        return self.drawn.layers if isinstance(self.drawn, GroupLayer | StackLayer | RepeatLayer) else ()

    def picture_names(self) -> Iterator[Value[Any] | Pattern]:
        """Every value in it that may name a file, and text that may do so between colons."""
        if self.text and any(isinstance(part, str) and ":" in part for part in self.text.text.parts):
            yield self.text.text
        if self.image:
            yield self.image.image
        if icons := self.icon or self.icons:
            yield icons.icon
        for layer in self.inner:
            yield from layer.picture_names()


_LAYER_KINDS = [name for name in Layer.model_fields if name not in Conditional.model_fields]
