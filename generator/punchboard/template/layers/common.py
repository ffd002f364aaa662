"""The settings that several kinds of layer share."""

from __future__ import annotations

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from punchboard.base.problems import InputError
from punchboard.load.nodes import Text
from punchboard.load.numbers import parse_number
from punchboard.load.values import NUMBER_SCHEMA, OneOf
from punchboard.template.conditions import When
from punchboard.template.values import (
    Part,
    Position,
    Size,
    Value,
    number_in,
    one_of,
    templated,
)

ALIGN = one_of("alignment", "left", "center", "right", middle="center")
VALIGN = one_of("alignment", "top", "middle", "bottom", center="middle", centre="middle")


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
