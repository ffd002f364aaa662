"""The layer that is text."""

from __future__ import annotations

from typing import Annotated, Any, Self

from pydantic import ValidationInfo, model_validator

from punchboard.load.values import SCALAR_SCHEMA, Parsed, parse_text
from punchboard.template.layers.common import ALIGN, VALIGN, Boxed
from punchboard.template.placeholders import Pattern
from punchboard.template.values import (
    Distance,
    Named,
    Switch,
    Value,
    length_from,
    number_in,
)

_DOUBTFUL_FONT_MM = 6  # from here up, a bare number was more likely meant as points


class TextLayer(Boxed):
    text: Annotated[Pattern, Parsed(lambda node: Pattern(parse_text(node)), SCALAR_SCHEMA)]
    font: Named | None = None
    font_size: Annotated[Value[float], length_from(0.3)] | None = None
    min_font_size: Annotated[Value[float], length_from(0.3)] | None = None
    color: Named | None = None
    over: Named | None = None
    align: Annotated[Value[Any], ALIGN] | None = None
    valign: Annotated[Value[Any], VALIGN] | None = None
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
