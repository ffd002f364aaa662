"""Whether points and boxes lie inside a path."""

from functools import lru_cache

import pyclipper

from punchboard.scene.geometry import IDENTITY, Box, Matrix, Point
from punchboard.scene.microns import in_microns
from punchboard.scene.path import Path


class Region:
    """The inside of a path, by the even-odd rule: never more than either rule would fill."""

    def __init__(self, path: Path) -> None:
        rings = (in_microns(run) for run in path.flattened(0.02))
        self._rings = [ring for ring in rings if len(ring) > 2 and pyclipper.Area(ring)]

    def covers(self, box: Box) -> bool:
        if not self._rings:
            return False
        clipper = pyclipper.Pyclipper()
        clipper.AddPaths(self._rings, pyclipper.PT_CLIP, True)
        clipper.AddPath(in_microns(box.grown(0.002).corners), pyclipper.PT_SUBJECT, True)
        return not clipper.Execute(pyclipper.CT_DIFFERENCE)

    def contains(self, point: Point) -> bool:
        (fixed,) = in_microns([point])
        return sum(bool(pyclipper.PointInPolygon(fixed, ring)) for ring in self._rings) % 2 == 1


@lru_cache(maxsize=1024)
def region_of(path: Path, transform: Matrix = IDENTITY) -> Region:
    return Region(path.transformed(transform))
