"""A template's tuck box: its size, as it is given or as it is worked out from what the box holds."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import model_validator

from punchboard.base.problems import InputError
from punchboard.load.nodes import Text, is_mapping, location_of
from punchboard.load.numbers import parse_length
from punchboard.load.values import NUMBER_SCHEMA
from punchboard.scene.net import Solid
from punchboard.scene.outline import Outline
from punchboard.template.placeholders import Scope
from punchboard.template.values import NamedList, Switch, Templated, Value, length_from, read, templated

SMALLEST_FOLDED_MM = 5.0
_CARD_THICKNESS, _SLEEVE_THICKNESS = 0.32, 0.25  # mm
_SLEEVE_MARGIN, _SLACK = 3.0, 1.0  # mm
_SOLID_SCHEMA = {"type": ["array", "string"], "items": NUMBER_SCHEMA, "minItems": 3, "maxItems": 3}


def _parse_solid(node: Any) -> Solid:
    """Read three lengths from a list, or from `63 x 88 x 20`. A comma with no space after it is a decimal point."""
    sides = node
    if isinstance(node, Text):
        sides = [Text.at(part, node.where) for part in re.split(r",\s+|\s*[x×;]\s*(?=[\d.])", node)]
    if len(sides) != 3:
        raise InputError("expected [width, height, depth]", location_of(node), "or write {holds: ID}")
    width, height, depth = (parse_length(side, SMALLEST_FOLDED_MM) for side in sides)
    return width, height, depth


class TuckBox(Templated):
    shorthand_types = "string", "array"
    size: Annotated[Value[Solid], templated(_parse_solid, _SOLID_SCHEMA)] | None = None
    holds: NamedList | None = None
    card_thickness: Annotated[Value[float], length_from(0.01)] | None = None
    sleeved: Switch | None = None

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return value if is_mapping(value) else {"size": value}

    @model_validator(mode="after")
    def _has_one_size(self) -> Self:
        if bool(self.size) == bool(self.holds):
            raise InputError('a tuck box takes either [width, height, depth] or "holds"', self.where)
        if self.size and (setting := next(filter(self.raw, ("card_thickness", "sleeved")), None)):
            raise InputError(f'"{setting}" needs "holds"', self.at(setting))
        return self

    def room_for(self, contents: Sequence[tuple[Outline, int]], scope: Scope, scale: float) -> Solid:
        """Return the inside size that holds these outlines and counts, all upright."""
        # `--scale` is applied to the box afterwards, but makes no card thinner, so real lengths are divided by it.
        is_sleeved = read(self.sleeved, scope, False)
        margin = (_SLACK + _SLEEVE_MARGIN * is_sleeved) / scale
        thickness = read(self.card_thickness, scope, _CARD_THICKNESS) + _SLEEVE_THICKNESS * is_sleeved
        width = max(min(outline.box.width, outline.box.height) for outline, _ in contents) + margin
        height = max(max(outline.box.width, outline.box.height) for outline, _ in contents) + margin
        depth = (thickness * sum(count for _, count in contents) + _SLACK) / scale
        return max(width, SMALLEST_FOLDED_MM), max(height, SMALLEST_FOLDED_MM), max(depth, SMALLEST_FOLDED_MM)
