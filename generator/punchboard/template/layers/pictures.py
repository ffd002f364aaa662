"""Layers that are icons and images."""

from __future__ import annotations

from functools import partial
from typing import Annotated, Any

from punchboard.base.problems import InputError
from punchboard.load.nodes import Fields, location_of
from punchboard.load.numbers import parse_whole
from punchboard.load.values import NUMBER_SCHEMA
from punchboard.template.layers.common import ALIGN, VALIGN, Boxed
from punchboard.template.values import (
    PAIR_SCHEMA,
    Distance,
    Named,
    NamedList,
    Paint,
    Part,
    Switch,
    Value,
    length_from,
    one_of,
    parse_position,
    templated,
)

MOST_ICONS = 100
CLIP = one_of("clip", "rect", "circle", "hexagon", "triangle", "shape")


class IconLayer(Boxed):
    icon: Named
    disc: Named | None = None
    rim: Named | None = None
    color: Named | None = None
    tint: Named | None = None


class IconsLayer(Boxed):
    icon: NamedList
    disc: Named | None = None
    rim: Named | None = None
    count: Annotated[Value[int], templated(partial(parse_whole, most=MOST_ICONS), NUMBER_SCHEMA)] | None = None
    gap: Annotated[Value[float], length_from(-100)] | None = None
    wrap: Switch | None = None
    icon_size: Annotated[Value[float], length_from(1)] | None = None
    align: Annotated[Value[str], ALIGN] | None = None
    valign: Annotated[Value[str], VALIGN] | None = None
    color: Named | None = None
    tint: Named | None = None


def _parse_focus(node: Any) -> tuple[float, float]:
    x, y = parse_position(node)
    if not all(extent.mm == 0 and 0 <= extent.share <= 1 for extent in (x, y)):
        raise InputError("expected two shares of the picture from 0% to 100%, as in [50%, 20%]", location_of(node))
    return x.share, y.share


class Framing(Part):
    """How a picture lies in its box. `bleed` is what the picture already has."""

    bleed: Distance | None = None
    focus: Annotated[Value[tuple[float, float]], templated(_parse_focus, PAIR_SCHEMA)] | None = None
    flip: Annotated[Value[str], one_of("flip", "horizontal", "vertical", "both", "none")] | None = None


class Background(Framing):
    """What lies under a side's layers. Written as one value, it is a `fill`: colours, or a picture's file."""

    fill: Paint | None = None
    image: Named | None = None

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        # An unquoted {field} reads as a mapping of one key to nothing.
        is_mapping = isinstance(value, Fields) and list(value.values()) != [None]
        return value if is_mapping else {"fill": value}

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Any, handler: Any) -> Any:
        schema = handler(core_schema)
        handler.resolve_ref_schema(schema)["type"] = ["object", "array", "string", "number"]
        return schema


class ImageLayer(Boxed, Framing):
    image: Named
    fit: Annotated[Value[str], one_of("fit", "fit", "fill", contain="fit", cover="fill")] | None = None
    clip: Annotated[Value[str], CLIP] | None = None
    radius: Distance | None = None
    tile: Annotated[Value[float], length_from(2)] | None = None
    color: Named | None = None
    tint: Named | None = None
