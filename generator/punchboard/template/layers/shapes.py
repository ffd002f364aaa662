"""Layers that are drawn shapes."""

from __future__ import annotations

from functools import partial
from typing import Annotated

from punchboard.template.layers.common import Boxed, Drawn
from punchboard.template.values import (
    POINTS_SCHEMA,
    Distance,
    Named,
    Paint,
    Pair,
    Part,
    Value,
    length_from,
    one_of,
    parse_points,
    templated,
)

HEXAGON_TOP = one_of("top", "point", "flat", pointy="point")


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


class HexagonLayer(Boxed, Filled):
    """Its box's shorter side is its size across the flats, so that `size` and a hex grid's `step` agree."""

    top: Annotated[Value[str], HEXAGON_TOP] | None = None
    radius: Distance | None = None


class BorderLayer(Drawn, Filled):
    """The piece's own outline, moved inwards."""

    inset: Distance | None = None


class PolygonLayer(Drawn, Filled):
    points: Annotated[Value[tuple[Pair, ...]], templated(partial(parse_points, least=3), POINTS_SCHEMA)]
    radius: Distance | None = None


class LineLayer(Drawn, Stroked):
    points: Annotated[Value[tuple[Pair, ...]], templated(partial(parse_points, least=2), POINTS_SCHEMA)]
