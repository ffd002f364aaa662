"""The layer that is text."""

from __future__ import annotations

from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import ValidationInfo, model_validator

from punchboard.load.numbers import parse_length
from punchboard.load.values import NUMBER_SCHEMA, SCALAR_SCHEMA, Parsed, parse_text
from punchboard.template.layers.common import VALIGN, Boxed
from punchboard.template.placeholders import Pattern
from punchboard.template.values import (
    Distance,
    Named,
    Part,
    Switch,
    Value,
    length_from,
    number_in,
    one_of,
    templated,
)

_ALIGN = one_of("alignment", "left", "center", "right", "justify", middle="center", justified="justify")
_DOUBTFUL_FONT_MM = 6  # from here up, a bare number was more likely meant as points


class Lettered(Part):
    """What a text layer and a named style can both set."""

    font: Named | None = None
    font_size: Annotated[Value[float], length_from(0.3)] | None = None
    color: Named | None = None
    bold: Switch | None = None
    italic: Switch | None = None
    underline: Switch | None = None
    strike: Switch | None = None
    letter_spacing: Annotated[Value[float], length_from(-2)] | None = None

    @model_validator(mode="after")
    def _doubt_bare_sizes(self, info: ValidationInfo) -> Self:
        for size in filter(None, (self.font_size, getattr(self, "min_font_size", None))):
            typed = str(size.node)
            if info.context and typed.replace(".", "", 1).isdecimal() and float(typed) >= _DOUBTFUL_FONT_MM:
                message = f"a font size of {typed} is in millimetres, like every bare length"
                info.context.problems.warn(message, size.where, f"write {typed}pt for points, or {typed}mm")
        return self


class TextLayer(Lettered, Boxed):
    text: Annotated[Pattern, Parsed(lambda node: Pattern(parse_text(node)), SCALAR_SCHEMA)]
    min_font_size: Annotated[Value[float], length_from(0.3)] | None = None
    over: Named | None = None
    align: Annotated[Value[Any], _ALIGN] | None = None
    valign: Annotated[Value[Any], VALIGN] | None = None
    line_height: Annotated[Value[float], number_in(0.5, 5)] | None = None
    paragraph_gap: Distance | None = None
    wrap: Switch | None = None
    balance: Switch | None = None
    hyphenate: Switch | None = None
    arc: Annotated[Value[float], templated(parse_length, NUMBER_SCHEMA)] | None = None
    markup: Switch | None = None
    stroke: Named | None = None
    stroke_width: Distance | None = None

    @cached_property
    def setting_keys(self) -> tuple[str, ...]:
        """The fields that its settings depend on, its words aside."""
        return tuple(ref.key for _, value in self if isinstance(value, Value) for ref in value.field_refs())
