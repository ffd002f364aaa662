"""Bleed round pieces that touch: it stops at a neighbour, and at the bleed of a neighbour's edge."""

import math
from collections.abc import Iterable, Sequence

import pyclipper

from punchboard.impose.sheet import Placement
from punchboard.scene.geometry import Point, edges, is_rectilinear
from punchboard.scene.microns import Rings, combined, in_microns, path_in_mm, wound_alike
from punchboard.scene.path import Path


def shared_clips(places: Sequence[Placement], bleed: float) -> list[Path]:
    """What each piece may paint, on the page. Painted in order, later ones cover the rest, so no seam shows."""
    boxes = [place.box.grown(bleed) for place in places]
    trims = [_rings([place.points]) for place in places]
    near, far = ([_reach(place, share * bleed) for place in places] for share in (0.5, 1))
    clips = []
    for index, place in enumerate(places):
        earlier = [other for other in range(index) if boxes[other].overlap(boxes[index])]
        clip = _rings(place.outline.offset(bleed).transformed(place.matrix).flattened())
        # A narrow gap between two pieces is split: the nearer claim wins.
        for claims, own in ((far, near[index]), (near, trims[index])):
            clip = _minus(clip, _minus([ring for other in earlier for ring in claims[other]], own))
        clips.append(path_in_mm(clip))
    return clips


def _reach(place: Placement, distance: float) -> Rings:
    """The piece, and what lies straight out from its edges. Beyond a square corner it has no claim."""
    points = place.points
    if not is_rectilinear(points):
        return _rings(place.outline.offset(distance).transformed(place.matrix).flattened())
    strips = [points]
    for a, b in edges(points):
        x, y = (distance * side / math.dist(a, b) for side in (b[1] - a[1], a[0] - b[0]))
        strips.append([(a[0] + x, a[1] + y), (b[0] + x, b[1] + y), (b[0] - x, b[1] - y), (a[0] - x, a[1] - y)])
    return _rings(strips)


def _rings(runs: Iterable[Sequence[Point]]) -> Rings:
    return wound_alike(map(in_microns, runs))


def _minus(rings: Rings, others: Rings) -> Rings:
    return combined(rings, others, pyclipper.CT_DIFFERENCE) if others else rings
