"""Rings to and from Clipper, which works in integers."""

from collections.abc import Iterable, Sequence

from punchboard.scene.geometry import Point
from punchboard.scene.path import Path, joined, polygon

MICRONS_PER_MM = 1000

MicronRing = list[tuple[int, int]]


def in_microns(points: Iterable[Point]) -> MicronRing:
    return [(round(x * MICRONS_PER_MM), round(y * MICRONS_PER_MM)) for x, y in points]


def path_in_mm(rings: Iterable[Iterable[Sequence[int]]]) -> Path:
    return joined(polygon([(x / MICRONS_PER_MM, y / MICRONS_PER_MM) for x, y in ring]) for ring in rings)
