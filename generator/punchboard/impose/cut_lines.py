"""The lines that a knife follows, with an edge that two pieces share given once."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard.impose.sheet import Place
from punchboard.scene.geometry import Point
from punchboard.scene.path import Path, between, polyline

_SHORTEST = 0.005

_Stretch = tuple[float, float]


class CutLine(NamedTuple):
    """A whole outline, or the part of one that earlier lines leave uncut."""

    points: tuple[Point, ...]
    closed: bool

    @property
    def path(self) -> Path:
        path = polyline(*self.points)
        return path._replace(verbs=f"{path.verbs}Z") if self.closed else path


def cut_lines(places: Sequence[Place]) -> list[CutLine]:
    done: dict[tuple[float, ...], list[_Stretch]] = {}
    lines = []
    for place in places:
        points = place.points
        runs: list[list[Point]] = []
        for edge in zip(points, (*points[1:], points[0]), strict=True):
            for start, end in _uncut(*edge, done):
                if runs and math.dist(runs[-1][-1], start) < _SHORTEST:
                    runs[-1].append(end)
                else:
                    runs.append([start, end])
        if runs and math.dist(runs[-1][-1], runs[0][0]) < _SHORTEST:
            if len(runs) == 1:
                lines.append(CutLine(tuple(runs[0][:-1]), closed=True))
                continue
            runs[0][:1] = runs.pop()
        lines += (CutLine(tuple(run), closed=False) for run in runs)
    return lines


def _uncut(start: Point, end: Point, done: dict[tuple[float, ...], list[_Stretch]]) -> Iterator[tuple[Point, Point]]:
    """The parts of an edge not yet in `done`, which holds the stretches cut along each straight line."""
    length = math.dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    sign = 1 if (round(dx, 6), round(dy, 6)) > (0, 0) else -1
    # Rounded twice, so that noise in the last digits cannot part two values that lie on a half.
    line = tuple(round(round(sign * value, 7), 3) for value in (dx, dy, dx * start[1] - dy * start[0]))
    origin = dx * start[0] + dy * start[1]
    earlier = done.setdefault(line, [])
    covered = sorted((min(ends), max(ends)) for a, b in earlier for ends in [(sign * a - origin, sign * b - origin)])
    earlier.append((sign * origin, sign * (origin + length)))
    at = 0.0
    for low, high in (*covered, (length, length)):
        if min(low, length) - at > min(_SHORTEST, length / 2):
            yield between(start, end, at / length), between(start, end, min(low, length) / length)
        at = max(at, high)
