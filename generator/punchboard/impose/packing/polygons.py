"""The geometry that nesting needs: which cells a polygon covers, and where two convex ones collide."""

import math
from collections.abc import Sequence
from itertools import accumulate

from punchboard.scene.geometry import Point, Ring, edges

Run = tuple[int, int]  # the first cell, and the one after the last


def signed_area(ring: Ring) -> float:
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in edges(ring)) / 2


def hull(points: Sequence[Point]) -> list[Point]:
    """The convex hull, from its leftmost point, with a positive signed area."""

    def half(ordered: Sequence[Point]) -> list[Point]:
        kept: list[Point] = []
        for x, y in ordered:
            while len(kept) > 1:
                (ax, ay), (bx, by) = kept[-2:]
                if (bx - ax) * (y - ay) - (by - ay) * (x - ax) > 1e-9:
                    break
                kept.pop()
            kept.append((x, y))
        return kept[:-1]

    ordered = sorted({(round(x, 6), round(y, 6)) for x, y in points})
    return half(ordered) + half(ordered[::-1])


def collisions(fixed: Ring, moving: Ring) -> list[Point]:
    """Given two convex hulls, returns the ring around all the shifts that make `moving` overlap `fixed`."""
    opposite = [(-x, -y) for x, y in moving]
    steps = [(b[0] - a[0], b[1] - a[1]) for ring in (fixed, opposite) for a, b in edges(ring)]
    # From the leftmost point, edges run in order of their angle from straight up, which itself comes last.
    steps.sort(key=lambda step: math.atan2(step[0], -step[1]) % math.tau or math.tau)
    (ax, ay), (bx, by) = min(fixed), min(opposite)
    return list(accumulate(steps[:-1], lambda at, step: (at[0] + step[0], at[1] + step[1]), initial=(ax + bx, ay + by)))


def crossings(rings: Sequence[Ring], shift: float = 0) -> dict[int, list[float]]:
    """Returns, for each whole number `row`, the x values at which edges cross y = row + shift."""
    found: dict[int, list[float]] = {}
    for ring in rings:
        for a, b in edges(ring):
            (x0, y0), (x1, y1) = (a, b) if a[1] < b[1] else (b, a)
            for row in range(math.ceil(y0 - shift), math.ceil(y1 - shift)):
                found.setdefault(row, []).append(x0 + (x1 - x0) * (row + shift - y0) / (y1 - y0))
    return found


def covered_rows(rings: Sequence[Ring], slack: float) -> list[list[Run]]:
    """Returns, for each row, the unit cells that the shape reaches into by more than `slack`."""
    spans: dict[int, list[tuple[float, float]]] = {}
    for row, xs in crossings(rings, 0.5).items():
        xs.sort()
        spans[row] = list(zip(xs[::2], xs[1::2], strict=True))
    for ring in rings:
        for a, b in edges(ring):
            (x0, y0), (x1, y1) = (a, b) if a[1] < b[1] else (b, a)
            for row in range(math.floor(y0 + slack), math.ceil(y1 - slack)):
                ends = x0, x1
                if y1 - y0 > 1e-9:
                    slope = (x1 - x0) / (y1 - y0)
                    ends = x0 + slope * (max(y0, row) - y0), x0 + slope * (min(y1, row + 1) - y0)
                spans.setdefault(row, []).append((min(ends), max(ends)))
    return [_runs(spans.get(row, []), slack) for row in range(max(spans, default=0) + 1)]


def _runs(spans: Sequence[tuple[float, float]], slack: float) -> list[Run]:
    runs: list[Run] = []
    for low, high in sorted(spans):
        start, end = max(0, math.floor(low + slack)), math.ceil(high - slack)
        if runs and start <= runs[-1][1]:
            runs[-1] = runs[-1][0], max(end, runs[-1][1])
        elif end > start:
            runs.append((start, end))
    return runs
