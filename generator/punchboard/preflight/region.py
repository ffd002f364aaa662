"""Whether points and boxes lie inside a path."""

from collections.abc import Iterable
from functools import lru_cache

import pyclipper

from punchboard.scene.geometry import IDENTITY, Box, Matrix, Point
from punchboard.scene.path import Path

_MICRONS = 1000  # Clipper works in integers


class Region:
    """The inside of a path, by the even-odd rule: never more than either rule would fill."""

    def __init__(self, path: Path) -> None:
        rings = (_in_microns(run) for run in path.flattened(0.02))
        self._rings = [ring for ring in rings if len(ring) > 2 and pyclipper.Area(ring)]

    def covers(self, box: Box) -> bool:
        if not self._rings:
            return False
        clipper = pyclipper.Pyclipper()
        clipper.AddPaths(self._rings, pyclipper.PT_CLIP, True)
        clipper.AddPath(_in_microns(box.grown(0.002).corners), pyclipper.PT_SUBJECT, True)
        return not clipper.Execute(pyclipper.CT_DIFFERENCE)

    def contains(self, point: Point) -> bool:
        (fixed,) = _in_microns([point])
        return sum(bool(pyclipper.PointInPolygon(fixed, ring)) for ring in self._rings) % 2 == 1


@lru_cache(maxsize=1024)
def region_of(path: Path, transform: Matrix = IDENTITY) -> Region:
    return Region(path.transformed(transform))


def _in_microns(points: Iterable[Point]) -> list[tuple[int, int]]:
    return [(round(x * _MICRONS), round(y * _MICRONS)) for x, y in points]
