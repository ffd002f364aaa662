"""Points, rings, boxes and affine transforms."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

Point = tuple[float, float]
Ring = Sequence[Point]  # a polygon's corners, the last of which joins the first

MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> Box:
        xs, ys = zip(*points, strict=True)
        return cls(left := min(xs), top := min(ys), max(xs) - left, max(ys) - top)

    @classmethod
    def holding(cls, boxes: Iterable[Box]) -> Box:
        return cls.around(corner for box in boxes for corner in box.corners)

    @classmethod
    def centered(cls, center: Point, width: float, height: float | None = None) -> Box:
        height = width if height is None else height
        return cls(center[0] - width / 2, center[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, ...]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def grown(self, distance: float) -> Box:
        return Box(self.x - distance, self.y - distance, self.width + 2 * distance, self.height + 2 * distance)

    def transformed(self, matrix: Matrix) -> Box:
        """The box around this one's corners, once they are moved."""
        return Box.around(map(matrix.apply, self.corners))

    def overlap(self, other: Box) -> Box | None:
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(x, y, right - x, bottom - y) if right >= x and bottom >= y else None


class Matrix(NamedTuple):
    """x' = a x + c y + e and y' = b x + d y + f, as in PDF and SVG."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def then(self, after: Matrix) -> Matrix:
        a, b, c, d, e, f = self
        p, q, r, s, t, u = after
        return Matrix(a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, e * p + f * r + t, e * q + f * s + u)

    def apply(self, point: Point) -> Point:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def inverse(self) -> Matrix:
        a, b, c, d, e, f = self
        size = a * d - b * c
        return Matrix(d / size, -b / size, -c / size, a / size, (c * f - d * e) / size, (b * e - a * f) / size)

    @property
    def scale(self) -> float:
        """The mean factor by which lengths grow."""
        return math.sqrt(abs(self.a * self.d - self.b * self.c))


IDENTITY = Matrix()


def translation(x: float, y: float) -> Matrix:
    return Matrix(1, 0, 0, 1, x, y)


def scaling(x: float, y: float | None = None, about: Point = (0, 0)) -> Matrix:
    y = x if y is None else y
    return Matrix(x, 0, 0, y, about[0] * (1 - x), about[1] * (1 - y))


def rotation(degrees: float, about: Point = (0, 0)) -> Matrix:
    """Clockwise as seen on the page. Quarter turns are exact."""
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    x, y = about
    return Matrix(cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)


def fitting(source: Box, target: Box, *, cover: bool = False) -> Matrix:
    """Centres `source` on `target` in proportion: as large as fits, or as small as covers it."""
    factors = target.width / source.width, target.height / source.height
    factor = max(factors) if cover else min(factors)
    (from_x, from_y), (to_x, to_y) = source.center, target.center
    return Matrix(factor, 0, 0, factor, to_x - from_x * factor, to_y - from_y * factor)


def edges(ring: Ring) -> Iterator[tuple[Point, Point]]:
    return zip(ring, (*ring[1:], ring[0]), strict=True)


def is_rectilinear(ring: Ring) -> bool:
    return all(min(abs(a[0] - b[0]), abs(a[1] - b[1])) < 1e-6 for a, b in edges(ring))


def polar(center: Point, radius: float, degrees: float) -> Point:
    """The point at a clock angle: 0 is straight up, 90 is to the right."""
    angle = math.radians(degrees)
    return center[0] + radius * math.sin(angle), center[1] - radius * math.cos(angle)
