"""A piece's trim line."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import pyclipper

from punchboard.scene.geometry import Box, Matrix, Point, scaling
from punchboard.scene.path import Path, joined, polygon

_MICRONS = 1000  # Clipper works in integers


@dataclass(frozen=True)
class Outline:
    """One closed path without holes. Equal shapes compare equal, so they can key a cache."""

    path: Path

    @cached_property
    def points(self) -> tuple[Point, ...]:
        """The corners of a polygon within 0.01 mm of the path."""
        run = self.path.flattened()[0]
        return tuple(point for index, point in enumerate(run) if math.dist(point, run[index - 1]) > 1e-6)

    @cached_property
    def box(self) -> Box:
        return Box.around(self.points)

    @cached_property
    def area(self) -> float:
        return abs(float(pyclipper.Area(_to_clipper(self.points)))) / _MICRONS**2

    def transformed(self, matrix: Matrix) -> Outline:
        return _transformed(self, matrix)

    def mirrored(self) -> Outline:
        """As seen from behind, in the same box."""
        return self.transformed(scaling(-1, 1, about=self.box.center))

    def offset(self, distance: float) -> Path:
        """The edge of all that lies within `distance` of the piece; when negative, that far inside it."""
        return _offset(self, distance) if distance else self.path

    def contains(self, point: Point) -> bool:
        return bool(pyclipper.PointInPolygon(_to_clipper([point])[0], _to_clipper(self.points)))


@lru_cache(maxsize=1024)
def _transformed(outline: Outline, matrix: Matrix) -> Outline:
    return Outline(outline.path.transformed(matrix))


@lru_cache(maxsize=1024)
def _offset(outline: Outline, distance: float) -> Path:
    # Square corners stay square. Any other mitre would reach past the box grown by the same distance.
    points = outline.points
    edges = zip(points, (*points[1:], points[0]), strict=True)
    upright = all(min(abs(a[0] - b[0]), abs(a[1] - b[1])) < 1e-6 for a, b in edges)
    clipper = pyclipper.PyclipperOffset(miter_limit=2, arc_tolerance=0.01 * _MICRONS)
    clipper.AddPath(
        _to_clipper(points), pyclipper.JT_MITER if upright else pyclipper.JT_ROUND, pyclipper.ET_CLOSEDPOLYGON
    )
    rings = [polygon([(x / _MICRONS, y / _MICRONS) for x, y in ring]) for ring in clipper.Execute(distance * _MICRONS)]
    return joined(rings)


def _to_clipper(points: Sequence[Point]) -> list[tuple[int, int]]:
    return [(round(x * _MICRONS), round(y * _MICRONS)) for x, y in points]
