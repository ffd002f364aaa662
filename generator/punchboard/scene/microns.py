"""Rings to and from Clipper, which works in integers."""

from collections.abc import Iterable, Sequence

import pyclipper

from punchboard.scene.geometry import Point
from punchboard.scene.path import Path, joined, polygon

MICRONS_PER_MM = 1000

MicronRing = list[tuple[int, int]]
Rings = Sequence[Sequence[Sequence[int]]]


def in_microns(points: Iterable[Point]) -> MicronRing:
    return [(round(x * MICRONS_PER_MM), round(y * MICRONS_PER_MM)) for x, y in points]


def path_in_mm(rings: Iterable[Iterable[Sequence[int]]]) -> Path:
    return joined(polygon([(x / MICRONS_PER_MM, y / MICRONS_PER_MM) for x, y in ring]) for ring in rings)


def wound_alike(rings: Iterable[MicronRing]) -> Rings:
    """So that rings which overlap add up, and do not cancel out. Those with no area are dropped."""
    return [ring if pyclipper.Orientation(ring) else ring[::-1] for ring in rings if pyclipper.Area(ring)]


def combined(subject: Rings, other: Rings, operation: int) -> Rings:
    if not subject:
        return []
    clipper = pyclipper.Pyclipper()
    clipper.AddPaths(subject, pyclipper.PT_SUBJECT)
    if other:
        clipper.AddPaths(other, pyclipper.PT_CLIP)
    result: Rings = clipper.Execute(operation, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO)
    return result


def offset_rings(rings: Rings, microns: float) -> Rings:
    """United, and grown with their corners kept sharp."""
    clipper = pyclipper.PyclipperOffset(miter_limit=10)
    clipper.AddPaths(rings, pyclipper.JT_MITER, pyclipper.ET_CLOSEDPOLYGON)
    grown: Rings = clipper.Execute(microns)
    return grown
