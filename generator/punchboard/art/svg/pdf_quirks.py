"""Mends or refuses the paths that PDF viewers would draw differently from browsers."""

import math
from collections.abc import Iterator
from itertools import pairwise

from punchboard.art.svg.values import UnsupportedError, length
from punchboard.scene.geometry import Point
from punchboard.scene.items import Stroke
from punchboard.scene.path import Path

SHORTEST_DASH = 0.002  # writers keep three decimals


def dash_pattern(typed: str, whole: float | None, has_round_caps: bool) -> tuple[float, ...]:
    """Returns dashes and gaps in pairs, with no dash of length 0. PDFium misreads both an odd list and a zero."""
    lengths = [length(each, whole) for part in typed.split(",") for each in part.split() or [""]]
    lengths *= 1 + len(lengths) % 2
    pairs = [pair for pair in zip(lengths[::2], lengths[1::2], strict=True) if any(pair)]
    if min(lengths) < 0 or any(on < SHORTEST_DASH and not (has_round_caps and off > 0.1) for on, off in pairs):
        raise UnsupportedError(typed)
    return tuple(each for on, off in pairs for each in (max(on, SHORTEST_DASH), off))


def has_area(path: Path) -> bool:
    (x, y), dx, dy = path.points[0], 0.0, 0.0
    for next_x, next_y in path.points:
        if abs(dx * (next_y - y) - dy * (next_x - x)) > 1e-9 * (dx * dx + dy * dy):
            return True
        if not (dx or dy):
            dx, dy = next_x - x, next_y - y
    return False


def strokable(path: Path, stroke: Stroke) -> Path | None:
    """Returns the subpath to stroke. One with no length becomes a tiny line to show its caps, or None."""
    first = path.points[0]
    if any(point != first for point in path.points):
        return path
    if path.verbs == "M" or stroke.cap == "butt":
        return None
    if stroke.dash:
        raise UnsupportedError("a dashed dot")
    return Path("ML", (first, (first[0] + max(stroke.width / 200, SHORTEST_DASH), first[1])))


def refuse_doubtful_corners(path: Path, stroke: Stroke) -> None:
    if stroke.dash and stroke.cap != "round" and _closes_at_corner(path):
        raise UnsupportedError("dashes that meet at a corner")
    if stroke.cap not in ("butt", stroke.join) and path.verbs.endswith("Z") and not has_area(path):
        raise UnsupportedError("a line closed on itself")
    if stroke.join != "round" and any(_doubles_back(curve, stroke.width) for curve in _curves(path)):
        raise UnsupportedError("a hairpin")


def _closes_at_corner(path: Path) -> bool:
    if not path.verbs.endswith("Z"):
        return False
    first = path.points[0]
    others = [point for point in path.points if math.dist(point, first) > 1e-6] or [first]
    leaving, arriving = complex(*others[0]) - complex(*first), complex(*first) - complex(*others[-1])
    return (leaving * arriving.conjugate()).real < 0.9 * abs(leaving * arriving)


def _curves(path: Path) -> Iterator[tuple[Point, ...]]:
    end = 0
    for verb in path.verbs:
        end += {"C": 3, "Z": 0}.get(verb, 1)
        if verb == "C":
            yield path.points[end - 4 : end]


def _doubles_back(curve: tuple[Point, ...], width: float) -> bool:
    """Whether a curve turns on the spot, which browsers round off and PDF viewers draw as a corner.

    A curve that is shorter than the line's width shows no difference.
    """
    a, b, c = (complex(*end) - complex(*start) for start, end in pairwise(curve))
    if min((one * other.conjugate()).real for one, other in ((a, b), (b, c), (a, c))) >= 0:
        return False
    if abs(a) + abs(b) + abs(c) < width:
        return False
    times = (0.02 + 0.06 * step for step in range(17))
    headings = [a * (1 - t) ** 2 + 2 * b * t * (1 - t) + c * t * t for t in times]
    return any((one * other.conjugate()).real <= 0 for one, other in pairwise(headings))
