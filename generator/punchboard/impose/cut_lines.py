"""Finds the lines that a knife follows. An edge that two pieces share is cut once."""

import math
from collections.abc import Iterator, Sequence

from punchboard.impose.sheet import Placement, Sheet
from punchboard.scene.geometry import Point, edges
from punchboard.scene.net import moved
from punchboard.scene.path import Path, between, polyline

_SHORTEST = 0.005

_Done = dict[tuple[float, ...], list[tuple[float, float]]]  # for each straight line, the stretches cut along it


def cut_paths(places: Sequence[Placement], touching: bool) -> list[Path]:
    """Returns a closed path for each piece. If pieces are `touching`, what an earlier path cuts is left out."""
    if not touching:
        return [outline.path.transformed(matrix) for outline, matrix in places]
    done: _Done = {}
    return [path for place in places for path in _remaining(place, done)]


def inner_paths(sheet: Sheet) -> tuple[list[Path], list[Path]]:
    """Returns the slits and the folds of the pieces that fold."""
    nets = [(piece.net, place.matrix) for piece, place in zip(sheet.pieces, sheet.places, strict=True) if piece.net]
    slits = [polyline(*slit) for net, matrix in nets for slit in moved(net.slits, matrix)]
    return slits, [polyline(*fold) for net, matrix in nets for fold in moved(net.folds, matrix)]


def _remaining(place: Placement, done: _Done) -> list[Path]:
    runs: list[list[Point]] = []
    for edge in edges(place.points):
        for start, end in _uncut(*edge, done):
            if runs and math.dist(runs[-1][-1], start) < _SHORTEST:
                runs[-1].append(end)
            else:
                runs.append([start, end])
    if runs and math.dist(runs[-1][-1], runs[0][0]) < _SHORTEST:
        if len(runs) == 1:
            return [place.outline.path.transformed(place.matrix)]
        last = runs.pop()
        runs[0][:1] = last
    return [polyline(*run) for run in runs]


def _uncut(start: Point, end: Point, done: _Done) -> Iterator[tuple[Point, Point]]:
    """Yields the parts of an edge that are not yet in `done`, and adds the edge to it."""
    length = math.dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    sign = 1 if (round(dx, 6), round(dy, 6)) > (0, 0) else -1
    # Rounded twice, so that noise in the last digits cannot round two equal values in different directions.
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
