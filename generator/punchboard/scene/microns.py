"""Unites, cuts and grows polygons with Clipper. It works in integers, so its rings are in microns."""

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
    """Makes all rings run the same way, so that overlaps add up and do not cancel out. Drops those with no area."""
    return [ring if pyclipper.Orientation(ring) else ring[::-1] for ring in rings if pyclipper.Area(ring)]


def combined(subject: Rings, other: Rings, operation: int) -> Rings:
    """Returns the union, difference or intersection of two sets of rings. `operation` is a `pyclipper.CT_` value."""
    if not subject:
        return []
    clipper = pyclipper.Pyclipper()
    clipper.AddPaths(subject, pyclipper.PT_SUBJECT)
    if other:
        clipper.AddPaths(other, pyclipper.PT_CLIP)
    result: Rings = clipper.Execute(operation, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO)
    return result


def offset_rings(rings: Rings, microns: float) -> Rings:
    """Unites the rings and grows them, keeping their corners sharp."""
    clipper = pyclipper.PyclipperOffset(miter_limit=10)
    clipper.AddPaths(rings, pyclipper.JT_MITER, pyclipper.ET_CLOSEDPOLYGON)
    grown: Rings = clipper.Execute(microns)
    return grown
