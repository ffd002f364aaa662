"""A piece's trim line."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import pyclipper

from punchboard.scene.geometry import Box, Matrix, Point, is_rectilinear, scaling
from punchboard.scene.microns import MICRONS_PER_MM, in_microns, path_in_mm
from punchboard.scene.path import Path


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
        return abs(float(pyclipper.Area(in_microns(self.points)))) / MICRONS_PER_MM**2

    @property
    def box_share(self) -> float:
        """How much of its box it fills: 1 for a rectangle."""
        return self.area / self.box.area

    def transformed(self, matrix: Matrix) -> Outline:
        return _transformed(self, matrix)

    def mirrored(self) -> Outline:
        """Returns the outline as seen from behind, in the same box."""
        return self.transformed(scaling(-1, 1, about=self.box.center))

    def offset(self, distance: float) -> Path:
        """Returns the outline moved outwards by `distance`, or inwards if that is negative."""
        return _offset(self, distance) if distance else self.path

    def contains(self, point: Point) -> bool:
        return bool(pyclipper.PointInPolygon(in_microns([point])[0], in_microns(self.points)))


@lru_cache(maxsize=1024)
def _transformed(outline: Outline, matrix: Matrix) -> Outline:
    return Outline(outline.path.transformed(matrix))


@lru_cache(maxsize=1024)
def _offset(outline: Outline, distance: float) -> Path:
    # Square corners stay square. Any other mitre would reach past the box grown by the same distance.
    join = pyclipper.JT_MITER if is_rectilinear(outline.points) else pyclipper.JT_ROUND
    clipper = pyclipper.PyclipperOffset(miter_limit=2, arc_tolerance=0.01 * MICRONS_PER_MM)
    clipper.AddPath(in_microns(outline.points), join, pyclipper.ET_CLOSEDPOLYGON)
    return path_in_mm(clipper.Execute(distance * MICRONS_PER_MM))
