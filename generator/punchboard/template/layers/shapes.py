"""The layers that are plain shapes: `rect`, `circle`, `hexagon`, `border`, `polygon` and `line`."""

from functools import partial
from typing import Annotated

from punchboard.scene.geometry import Box, Point
from punchboard.scene.items import Item
from punchboard.scene.path import Path, ellipse, polygon, polyline, rect
from punchboard.template.canvas import Canvas
from punchboard.template.layer import Boxed, Layer
from punchboard.template.paint import Filled, Stroked, draw_shape
from punchboard.template.placeholders import Scope
from punchboard.template.shapes import hexagon_corners
from punchboard.template.values import POINTS_SCHEMA, Distance, HexagonTop, Pair, Value, parse_points, read, templated


class RectLayer(Boxed, Filled):
    radius: Distance | None = None

    def draw(self, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
        return draw_shape(rect(box, read(self.radius, scope, 0)), self, scope, canvas)


class CircleLayer(Boxed, Filled):
    is_square = True

    def draw(self, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
        return draw_shape(ellipse(box), self, scope, canvas)


class HexagonLayer(Boxed, Filled):
    """Its box's shorter side is its size across the flats, so that `size` and a hex grid's `step` agree."""

    top: HexagonTop | None = None
    radius: Distance | None = None

    def draw(self, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
        top = read(self.top, scope, "flat" if box.width > box.height else "point")
        corners = hexagon_corners(min(box.width, box.height), box.center, flat_top=top == "flat")
        return draw_shape(polygon(corners, read(self.radius, scope, 0)), self, scope, canvas)


class BorderLayer(Layer, Filled):
    """The piece's own outline, moved inwards."""

    inset: Distance | None = None

    def box_on(self, scope: Scope, canvas: Canvas) -> Box | None:
        points = canvas.edge.offset(-read(self.inset, scope, 0)).points
        return Box.around(points) if points else None

    def draw(self, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
        # A turned canvas has the outline turned back, which would undo this layer's own turn.
        outline = canvas.edge.transformed(self.turn(box, scope, canvas)) if self.rotate else canvas.edge
        return draw_shape(outline.offset(-read(self.inset, scope, 0)), self, scope, canvas)


class LineLayer(Layer, Stroked):
    points: Annotated[Value[tuple[Pair, ...]], templated(partial(parse_points, least=2), POINTS_SCHEMA)]

    def _corners(self, scope: Scope, canvas: Canvas) -> list[Point]:
        return [canvas.point(pair) for pair in read(self.points, scope, ())]

    def _path(self, scope: Scope, canvas: Canvas) -> Path:
        return polyline(*self._corners(scope, canvas))

    def box_on(self, scope: Scope, canvas: Canvas) -> Box | None:
        return Box.around(self._path(scope, canvas).points) if self.points.get(scope) else None

    def depth(self, scope: Scope, canvas: Canvas) -> float:
        return max([0, *(y for _, y in self._corners(scope, canvas))])

    def draw(self, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
        return draw_shape(self._path(scope, canvas), self, scope, canvas)


class PolygonLayer(LineLayer, Filled):
    points: Annotated[Value[tuple[Pair, ...]], templated(partial(parse_points, least=3), POINTS_SCHEMA)]
    radius: Distance | None = None

    def _path(self, scope: Scope, canvas: Canvas) -> Path:
        return polygon(self._corners(scope, canvas), read(self.radius, scope, 0))
