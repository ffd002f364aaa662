"""Paths of lines and cubic curves, and the common shapes."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from punchboard.scene.geometry import Box, Matrix, Point

_QUARTER_CIRCLE = 0.5522847498  # the handle length of a cubic that follows a unit circle


class Path(NamedTuple):
    """`verbs` has a letter a step: Move and Line take one of `points`, Curve three, Z (close) none."""

    verbs: str = ""
    points: tuple[Point, ...] = ()

    def transformed(self, matrix: Matrix) -> Path:
        return Path(self.verbs, tuple(map(matrix.apply, self.points)))

    def flattened(self, tolerance: float = 0.01) -> list[list[Point]]:
        """Each subpath as a run of points, never farther than `tolerance` from its curves."""
        runs: list[list[Point]] = []
        points = iter(self.points)
        for verb in self.verbs:
            if verb == "M":
                runs.append([next(points)])
            elif verb == "L":
                runs[-1].append(next(points))
            elif verb == "C":
                runs[-1] += _curve_points(runs[-1][-1], next(points), next(points), next(points), tolerance)
        return runs


def _curve_points(a: Point, b: Point, c: Point, d: Point, tolerance: float) -> list[Point]:
    bend = max(
        math.hypot(a[0] - 2 * b[0] + c[0], a[1] - 2 * b[1] + c[1]),
        math.hypot(b[0] - 2 * c[0] + d[0], b[1] - 2 * c[1] + d[1]),
    )
    steps = min(1000, max(1, math.ceil(math.sqrt(0.75 * bend / tolerance))))
    found = []
    for step in range(1, steps):
        t = step / steps
        p, q, r, s = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        found.append((p * a[0] + q * b[0] + r * c[0] + s * d[0], p * a[1] + q * b[1] + r * c[1] + s * d[1]))
    return [*found, d]


class Pen:
    """Builds a Path a step at a time."""

    def __init__(self) -> None:
        self._verbs: list[str] = []
        self._points: list[Point] = []

    def _step(self, verb: str, *points: Point) -> Pen:
        self._verbs.append(verb)
        self._points += points
        return self

    def move(self, to: Point) -> Pen:
        return self._step("M", to)

    def line(self, to: Point) -> Pen:
        return self._step("L", to)

    def curve(self, first_handle: Point, second_handle: Point, to: Point) -> Pen:
        return self._step("C", first_handle, second_handle, to)

    def bend(self, towards: Point, to: Point, pull: float = 2 / 3) -> Pen:
        """A curve with one control point; the default pull makes it a quadratic."""
        return self.curve(between(self._points[-1], towards, pull), between(to, towards, pull), to)

    def quarter(self, corner: Point, to: Point) -> Pen:
        """A quarter of an ellipse, which rounds off `corner`."""
        return self.bend(corner, to, _QUARTER_CIRCLE)

    def close(self) -> Pen:
        return self._step("Z")

    def path(self) -> Path:
        return Path("".join(self._verbs), tuple(self._points))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def joined(paths: Iterable[Path]) -> Path:
    parts = list(paths)
    return Path("".join(part.verbs for part in parts), tuple(point for part in parts for point in part.points))


def polyline(*points: Point) -> Path:
    return Path("M" + "L" * (len(points) - 1), points)


def polygon(points: Sequence[Point], radius: float = 0) -> Path:
    """A closed shape; `radius` is how far from each corner its rounding starts."""
    if radius <= 0:
        return Path("M" + "L" * (len(points) - 1) + "Z", tuple(points))
    pen = Pen()
    for index, corner in enumerate(points):
        start, end = (
            between(corner, other, min(0.5, radius / (math.dist(corner, other) or 1)))
            for other in (points[index - 1], points[(index + 1) % len(points)])
        )
        (pen.line if index else pen.move)(start).quarter(corner, end)
    return pen.close().path()


def rect(box: Box, radius: float = 0) -> Path:
    return polygon(box.corners, min(radius, box.width / 2, box.height / 2))


def ellipse(box: Box) -> Path:
    x, y = box.center
    pen = Pen().move((box.x, y))
    for corner, end in zip(box.corners, ((x, box.y), (box.right, y), (x, box.bottom), (box.x, y)), strict=True):
        pen.quarter(corner, end)
    return pen.close().path()


def circle(center: Point, radius: float) -> Path:
    return ellipse(Box.centered(center, 2 * radius))
