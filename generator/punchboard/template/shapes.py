"""A template's `shape`: the line that its pieces are cut along."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any, Self

import pyclipper
from pydantic import model_validator

from punchboard.base.problems import InputError, Location
from punchboard.load.grids import parse_rows, read_polyomino
from punchboard.load.names import pick_name, plain_name
from punchboard.load.nodes import Text, is_bare_placeholder, is_mapping, location_of
from punchboard.load.numbers import parse_length
from punchboard.load.values import NUMBER_SCHEMA
from punchboard.nets.patterns import parse_thickness
from punchboard.scene.geometry import Box, Point, polar
from punchboard.scene.outline import Outline
from punchboard.scene.path import ellipse, polygon, rect
from punchboard.scene.polyomino import polyomino_outline
from punchboard.template.card_sizes import CARD_SIZES
from punchboard.template.placeholders import Scope
from punchboard.template.tuck_box import SMALLEST_FOLDED_MM, TuckBox
from punchboard.template.values import (
    PAIR_SCHEMA,
    POINTS_SCHEMA,
    Distance,
    HexagonTop,
    Named,
    Switch,
    Templated,
    Value,
    length_from,
    parse_points,
    read,
    templated,
    two_of,
)

_RECTANGLES = {name: size.mm for name, size in CARD_SIZES.items() if size.cut == "rect"}
_CORNERED = ("rect", "hexagon", "triangle", "polygon", "polyomino")
_FOLDING = ("standee", "die", "tuckbox")
KINDS = (*_CORNERED, "circle", "svg", *_FOLDING)
_SETTINGS = {
    "radius": _CORNERED,
    "landscape": ("rect",),
    "top": ("hexagon",),
    "unit": ("polyomino",),
    "width": ("svg",),
    "height": ("svg",),
    "thickness": ("die", "tuckbox"),
}
_EXAMPLES = {"svg": "FILE, width: 30", "standee": "[25, 40]", "tuckbox": "{holds: ID}"}
_SMALLEST_MM = 1.0
_DEFAULT_UNIT = 25.0


def _parse_sides(node: Any, least: float = _SMALLEST_MM) -> Point:
    width, height = (parse_length(side, least) for side in two_of(node, "[width, height]"))
    return width, height


def _parse_rect(node: Any) -> Point:
    if isinstance(node, Text) and node[:1].isalpha() and node.lower() not in ("nan", "inf"):
        if node.lower() in KINDS:
            hint = f"write shape: {{{node}: {_EXAMPLES.get(node.lower(), 30)}}}"
            raise InputError(f"a {node} needs a size", node.where, hint)
        return _RECTANGLES[pick_name(node, _RECTANGLES, "card size", node.where)]
    return _parse_sides(node)


def _parse_triangle(node: Any) -> Point:
    """Read `[base, height]`, or one length for the side of an equilateral triangle."""
    width, height = _parse_sides(node)
    base, tip = two_of(node, "[width, height]")
    return width, height * math.sqrt(3) / 2 if base is tip else height


def _parse_corners(node: Any) -> list[Point]:
    pairs = parse_points(node, least=3)
    if any(x.share or y.share for x, y in pairs):
        raise InputError("a shape's corners are lengths, not percentages", location_of(node))
    corners = [(x.mm, y.mm) for x, y in pairs]
    corners = [corner for index, corner in enumerate(corners) if corner != corners[index - 1]]
    ring = pyclipper.scale_to_clipper(corners, 1000)
    parts = pyclipper.SimplifyPolygon(ring) if len(ring) > 2 else []
    area = abs(pyclipper.Area(ring)) if parts else 0
    if len(parts) != 1 or area < 1e6 or not math.isclose(abs(pyclipper.Area(parts[0])), area):
        hint = "list the corners in order, once round the edge"
        raise InputError("this outline crosses itself or encloses nothing", location_of(node), hint)
    return corners


_RECT_SCHEMA = {**PAIR_SCHEMA, "examples": list(CARD_SIZES)}
_ROWS_SCHEMA = {"type": ["array", "string"], "items": {"type": "string"}}


class CutShape(Templated):
    """A template's `shape`: exactly one kind of outline, and the settings that go with it."""

    rect: Annotated[Value[Point], templated(_parse_rect, _RECT_SCHEMA)] | None = None
    circle: Annotated[Value[Point], templated(_parse_sides, PAIR_SCHEMA)] | None = None
    hexagon: Annotated[Value[float], length_from(_SMALLEST_MM)] | None = None
    triangle: Annotated[Value[Point], templated(_parse_triangle, PAIR_SCHEMA)] | None = None
    polygon: Annotated[Value[list[Point]], templated(_parse_corners, POINTS_SCHEMA)] | None = None
    polyomino: Annotated[Value[Any], templated(lambda node: read_polyomino(parse_rows(node)), _ROWS_SCHEMA)] | None = (
        None
    )
    svg: Named | None = None
    standee: Annotated[Value[Point], templated(partial(_parse_sides, least=SMALLEST_FOLDED_MM), PAIR_SCHEMA)] | None = (
        None
    )
    die: Annotated[Value[float], length_from(SMALLEST_FOLDED_MM)] | None = None
    tuckbox: TuckBox | None = None
    width: Annotated[Value[float], length_from(_SMALLEST_MM)] | None = None
    height: Annotated[Value[float], length_from(_SMALLEST_MM)] | None = None
    thickness: Annotated[Value[float], templated(parse_thickness, NUMBER_SCHEMA)] | None = None
    radius: Distance | None = None
    landscape: Switch | None = None
    top: HexagonTop | None = None
    unit: Annotated[Value[float], length_from(_SMALLEST_MM)] | None = None

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        if is_mapping(value) or (is_bare_placeholder(value) and next(iter(value)) in KINDS):
            return value
        size = CARD_SIZES.get(plain_name(value)) if isinstance(value, str) else None
        if size and size.cut != "rect":
            return {size.cut: Text(size.mm[1])} | ({"top": Text("flat")} if size.cut == "hexagon" else {})
        return {"rect": value}

    @model_validator(mode="after")
    def _is_one_shape(self) -> Self:
        kinds = [kind for kind in KINDS if getattr(self, kind)]
        if len(kinds) != 1:
            raise InputError(f"a shape is exactly one of: {', '.join(KINDS)}", self.where, "as in {circle: 30}")
        for setting, allowed in _SETTINGS.items():
            if getattr(self, setting) and kinds[0] not in allowed:
                raise InputError(f'a {kinds[0]} has no "{setting}"', self.at(setting))
        if self.svg and not (self.width or self.height):
            raise InputError('an outline needs a "width" or a "height"', self.where, "as in {svg: FILE, width: 20}")
        return self

    @property
    def folds(self) -> bool:
        return any(getattr(self, kind) for kind in _FOLDING)

    def outline(self, scope: Scope) -> Outline:
        """Return the trim line of a shape that does not fold."""
        kind = next(kind for kind in KINDS if getattr(self, kind))
        given, radius = getattr(self, kind).get(scope), read(self.radius, scope, 0)
        size = read(self.width, scope, None), read(self.height, scope, None)
        if given is None or (self.svg and not any(size)):
            raise InputError("a field that the shape needs is blank")
        if kind == "rect":
            width, height = sorted(given, reverse=True) if read(self.landscape, scope, False) else given
            return Outline(rect(Box(0, 0, width, height), radius))
        if kind == "circle":
            return Outline(ellipse(Box(0, 0, *given)))
        if self.svg and scope.look:
            from punchboard.template.svg_outline import svg_corners

            given = svg_corners(given, self.svg.folder, *size, scope.look.run)
        elif kind == "hexagon":
            given = hexagon_corners(given, flat_top=read(self.top, scope, "point") == "flat")
        elif kind == "triangle":
            given = triangle_corners(Box(0, 0, *given))
        elif kind == "polyomino":
            given = polyomino_outline(given.keys(), read(self.unit, scope, _DEFAULT_UNIT)).points
        return _at_origin(given, radius, self.where)


def hexagon_corners(across_flats: float, center: Point = (0, 0), *, flat_top: bool = False) -> list[Point]:
    corner = partial(polar, center, across_flats / math.sqrt(3))
    return [corner(60 * step + 30 * flat_top) for step in range(6)]


def triangle_corners(box: Box) -> list[Point]:
    return [(box.center[0], box.y), (box.right, box.bottom), (box.x, box.bottom)]


def _at_origin(corners: Sequence[Point], radius: float, where: Location | None) -> Outline:
    box = Outline(polygon(corners, radius)).box
    if min(box.width, box.height) < _SMALLEST_MM - 1e-6:
        raise InputError(f"a shape must be at least {_SMALLEST_MM:g} mm each way", where)
    return Outline(polygon([(round(x - box.x, 6), round(y - box.y, 6)) for x, y in corners], radius))
