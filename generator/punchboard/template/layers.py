"""The layers that a template's face is made of, as they are written."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, partial
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationInfo, model_validator

from punchboard.base.problems import InputError
from punchboard.load.names import name_hint, nearest_name
from punchboard.load.nodes import Fields, Text, location_of
from punchboard.load.numbers import described, parse_number, parse_whole
from punchboard.load.values import NUMBER_SCHEMA, SCALAR_SCHEMA, FileList, OneOf, Parsed, parse_text
from punchboard.template.conditions import When
from punchboard.template.placeholders import Pattern
from punchboard.template.values import (
    POINTS_SCHEMA,
    Distance,
    Named,
    NamedList,
    Paint,
    Pair,
    Part,
    Position,
    Size,
    Switch,
    Value,
    length_from,
    number_in,
    one_of,
    parse_points,
    templated,
)

MOST_ICONS = 100
_DOUBTFUL_FONT_MM = 6  # from here up, a bare number was more likely meant as points

_ALIGN = one_of("alignment", "left", "center", "right", middle="center")
_VALIGN = one_of("alignment", "top", "middle", "bottom", center="middle", centre="middle")


def _parse_opacity(node: Any) -> float:
    if isinstance(node, Text) and node.endswith("%"):
        return parse_number(Text.at(node[:-1], node.where), 0, 100) / 100
    return parse_number(node, 0, 1)


class Conditional(Part):
    only_if: When | None = Field(None, alias="if")
    unless: When | None = None
    ink: Annotated[Literal["full", "low"], OneOf("ink")] | None = None


class Drawn(Conditional):
    rotate: Annotated[Value[float], number_in(-3600, 3600)] | None = None
    opacity: Annotated[Value[float], templated(_parse_opacity, NUMBER_SCHEMA)] | None = None


class Boxed(Drawn):
    corner: Position | None = Field(None, alias="at")
    center: Position | None = None
    size: Size | None = None

    @model_validator(mode="after")
    def _is_placed_once(self) -> Self:
        if self.corner and self.center:
            raise InputError('give "at" or "center", not both', self.center.where)
        return self


class Stroked(Part):
    stroke: Named | None = None
    stroke_width: Distance | None = None
    dash: Annotated[Value[float], length_from(0.1)] | None = None


class Filled(Stroked):
    fill: Paint | None = None


class RectLayer(Boxed, Filled):
    radius: Distance | None = None


class CircleLayer(Boxed, Filled):
    pass


class BorderLayer(Drawn, Filled):
    """The piece's own outline, moved inwards."""

    inset: Distance | None = None


class PolygonLayer(Drawn, Filled):
    points: Annotated[Value[tuple[Pair, ...]], templated(partial(parse_points, least=3), POINTS_SCHEMA)]
    radius: Distance | None = None


class LineLayer(Drawn, Stroked):
    points: Annotated[Value[tuple[Pair, ...]], templated(partial(parse_points, least=2), POINTS_SCHEMA)]


class TextLayer(Boxed):
    text: Annotated[Pattern, Parsed(lambda node: Pattern(parse_text(node)), SCALAR_SCHEMA)]
    font: Named | None = None
    font_size: Annotated[Value[float], length_from(0.3)] | None = None
    min_font_size: Annotated[Value[float], length_from(0.3)] | None = None
    color: Named | None = None
    over: Named | None = None
    align: Annotated[Value[Any], _ALIGN] | None = None
    valign: Annotated[Value[Any], _VALIGN] | None = None
    line_height: Annotated[Value[float], number_in(0.5, 5)] | None = None
    bold: Switch | None = None
    italic: Switch | None = None
    wrap: Switch | None = None
    balance: Switch | None = None
    markup: Switch | None = None
    stroke: Named | None = None
    stroke_width: Distance | None = None

    @model_validator(mode="after")
    def _doubt_bare_sizes(self, info: ValidationInfo) -> Self:
        for size in filter(None, (self.font_size, self.min_font_size)):
            typed = str(size.node)
            if info.context and typed.replace(".", "", 1).isdecimal() and float(typed) >= _DOUBTFUL_FONT_MM:
                message = f"a font size of {typed} is in millimetres, like every bare length"
                info.context.problems.warn(message, size.where, f"write {typed}pt for points, or {typed}mm")
        return self


class IconLayer(Boxed):
    icon: Named
    disc: Named | None = None
    rim: Named | None = None
    color: Named | None = None


class IconsLayer(Boxed):
    icon: NamedList
    disc: Named | None = None
    rim: Named | None = None
    count: Annotated[Value[int], templated(partial(parse_whole, most=MOST_ICONS), NUMBER_SCHEMA)] | None = None
    gap: Annotated[Value[float], length_from(-100)] | None = None
    align: Annotated[Value[str], _ALIGN] | None = None
    valign: Annotated[Value[str], _VALIGN] | None = None
    color: Named | None = None


class ImageLayer(Boxed):
    image: Named
    fit: Annotated[Value[str], one_of("fit", "fit", "fill", contain="fit", cover="fill")] | None = None
    clip: Annotated[Value[str], one_of("clip", "rect", "circle", "hexagon", "triangle", "shape")] | None = None
    radius: Distance | None = None
    tile: Annotated[Value[float], length_from(2)] | None = None
    color: Named | None = None


class GroupLayer(Boxed):
    layers: FileList[Layer]


class Layer(Conditional):
    """One entry of `layers`: a single key says what is drawn."""

    rect: RectLayer | None = None
    circle: CircleLayer | None = None
    line: LineLayer | None = None
    polygon: PolygonLayer | None = None
    border: BorderLayer | None = None
    text: TextLayer | None = None
    icon: IconLayer | None = None
    icons: IconsLayer | None = None
    image: ImageLayer | None = None
    group: GroupLayer | None = None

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

    def picture_names(self) -> Iterator[Value[Any] | Pattern]:
        """Every value in it that may name a file, and text that may do so between colons."""
        if self.text and any(isinstance(part, str) and ":" in part for part in self.text.text.parts):
            yield self.text.text
        if self.image:
            yield self.image.image
        if icons := self.icon or self.icons:
            yield icons.icon
        for layer in self.group.layers if self.group else ():
            yield from layer.picture_names()


_LAYER_KINDS = [name for name in Layer.model_fields if name not in Conditional.model_fields]
