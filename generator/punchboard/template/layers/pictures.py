"""Layers that are icons and images."""

from __future__ import annotations

from functools import partial
from typing import Annotated

from punchboard.load.numbers import parse_whole
from punchboard.load.values import NUMBER_SCHEMA
from punchboard.template.layers.common import ALIGN, VALIGN, Boxed
from punchboard.template.values import (
    Distance,
    Named,
    NamedList,
    Value,
    length_from,
    one_of,
    templated,
)

MOST_ICONS = 100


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
    align: Annotated[Value[str], ALIGN] | None = None
    valign: Annotated[Value[str], VALIGN] | None = None
    color: Named | None = None
    tint: Named | None = None


class ImageLayer(Boxed):
    image: Named
    fit: Annotated[Value[str], one_of("fit", "fit", "fill", contain="fit", cover="fill")] | None = None
    clip: Annotated[Value[str], one_of("clip", "rect", "circle", "hexagon", "triangle", "shape")] | None = None
    radius: Distance | None = None
    tile: Annotated[Value[float], length_from(2)] | None = None
    color: Named | None = None
    tint: Named | None = None
