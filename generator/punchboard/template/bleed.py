"""Continuing a layer past the trim line wherever it reaches it, without changing anything inside."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

import pyclipper

from punchboard.scene.geometry import Box, Point, edges
from punchboard.scene.microns import MICRONS_PER_MM, Rings, combined, in_microns, path_in_mm, wound_alike
from punchboard.scene.outline import Outline
from punchboard.scene.path import Path, between

TOUCHING = 0.06  # mm: art that stops this near the trim line was meant to reach it
_LONGEST_MITRE = 10


@lru_cache(maxsize=512)
def bled(area: Path, outline: Outline, overdraw: float) -> Path | None:
    """The area and its bleed as one shape, or None if it does not reach the edge."""
    return _with_bleed(pyclipper.SimplifyPolygons(_rings(area), pyclipper.PFT_NONZERO), outline, overdraw)


@lru_cache(maxsize=512)
def bled_stroke(path: Path, width: float, outline: Outline, overdraw: float) -> Path | None:
    """The area that a stroke covers and its bleed as one shape, or None if it does not reach the edge."""
    pen = pyclipper.PyclipperOffset(arc_tolerance=0.01 * MICRONS_PER_MM)
    if path.verbs.endswith("Z"):
        pen.AddPaths(_rings(path), pyclipper.JT_MITER, pyclipper.ET_CLOSEDLINE)
    else:
        pen.AddPaths(_rings(path), pyclipper.JT_ROUND, pyclipper.ET_OPENROUND)
    return _with_bleed(pen.Execute(width / 2 * MICRONS_PER_MM), outline, overdraw)


def prolonged(line: Path, outline: Outline, distance: float) -> Path:
    """A line of straight steps, running on by `distance` at each end that reaches the edge."""
    points = list(line.points)
    inside = _rings(outline.offset(-TOUCHING))
    for end, before in ((0, 1), (-1, -2)):
        length = math.dist(points[end], points[before])
        if length and not any(pyclipper.PointInPolygon(in_microns([points[end]])[0], ring) for ring in inside):
            points[end] = between(points[before], points[end], 1 + distance / length)
    return Path(line.verbs, tuple(points))


def _with_bleed(rings: Rings, outline: Outline, overdraw: float) -> Path | None:
    strips = wound_alike(map(in_microns, _strips(rings, outline, overdraw)))
    if not strips:
        return None
    outside = combined(strips, _rings(outline.offset(-2 * TOUCHING)), pyclipper.CT_DIFFERENCE)
    whole = combined(rings, outside, pyclipper.CT_UNION)
    return path_in_mm(whole)


def _strips(rings: Rings, outline: Outline, overdraw: float) -> Iterator[list[Point]]:
    """For each stretch of the trim line that the rings cover, a strip running straight out from it."""
    trim_edges, is_convex = _edges(outline)
    # A convex piece has no neighbouring edge to spill on, and print shops want its bleed out to a full rectangle.
    reach = overdraw * (3 if is_convex else 1)
    sides = [(ring[index - 1], corner) for ring in rings for index, corner in enumerate(ring)]
    if not sides:
        return
    box = Box.around((x / MICRONS_PER_MM, y / MICRONS_PER_MM) for (x, y), _ in sides).grown(TOUCHING)
    for start, end, start_mitre, normal, end_mitre in trim_edges:
        if not box.overlap(Box.around((start, end))):
            continue
        first, last = _moved(start, start_mitre, -TOUCHING), _moved(end, end_mitre, -TOUCHING)
        for enter, leave in _covered(first, last, sides):
            a, b = between(first, last, enter), between(first, last, leave)
            out_a = start_mitre if math.dist(a, first) < 2 * TOUCHING else normal
            out_b = end_mitre if math.dist(b, last) < 2 * TOUCHING else normal
            yield [
                _moved(a, out_a, -TOUCHING / 2),
                _moved(b, out_b, -TOUCHING / 2),
                _moved(b, out_b, reach + TOUCHING),
                _moved(a, out_a, reach + TOUCHING),
            ]


@lru_cache(maxsize=64)
def _edges(outline: Outline) -> tuple[list[tuple[Point, Point, Point, Point, Point]], bool]:
    """Return the outline's edges, and whether it is convex.

    Each edge has its two ends, and the directions that lead outwards at its start, its middle and its end.
    """
    points = outline.points if pyclipper.Orientation(in_microns(outline.points)) else outline.points[::-1]
    ends = list(edges(points))
    normals = [((b[1] - a[1]) / math.dist(a, b), (a[0] - b[0]) / math.dist(a, b)) for a, b in ends]
    turns = list(zip((normals[-1], *normals), normals, strict=False))
    mitres = []
    for (ax, ay), (bx, by) in turns:
        stretch = 1 / max(1 + ax * bx + ay * by, 2 / _LONGEST_MITRE**2)
        mitres.append(((ax + bx) * stretch, (ay + by) * stretch))
    found = [(a, b, mitres[n], normals[n], mitres[(n + 1) % len(ends)]) for n, (a, b) in enumerate(ends)]
    return found, all(ax * by - ay * bx > -1e-6 for (ax, ay), (bx, by) in turns)


def _covered(start: Point, end: Point, sides: Sequence[Sequence[Sequence[int]]]) -> Iterator[tuple[float, float]]:
    """The stretches of a segment that lie inside the rings with these sides, as shares of its length."""
    x, y = start[0] * MICRONS_PER_MM, start[1] * MICRONS_PER_MM
    dx, dy = end[0] * MICRONS_PER_MM - x, end[1] * MICRONS_PER_MM - y
    crossings = []
    for (ax, ay), (bx, by) in sides:
        before, after = dx * (ay - y) - dy * (ax - x), dx * (by - y) - dy * (bx - x)
        if (before > 0) != (after > 0):
            cross_x, cross_y = between((ax, ay), (bx, by), before / (before - after))
            crossings.append(((cross_x - x) * dx + (cross_y - y) * dy) / (dx * dx + dy * dy))
    crossings.sort()
    for enter, leave in zip(crossings[::2], crossings[1::2], strict=True):
        if enter < 1 and leave > 0:
            yield max(enter, 0), min(leave, 1)


def _moved(point: Point, direction: Point, distance: float) -> Point:
    return point[0] + direction[0] * distance, point[1] + direction[1] * distance


def _rings(path: Path) -> Rings:
    return [in_microns(run) for run in path.flattened()]
