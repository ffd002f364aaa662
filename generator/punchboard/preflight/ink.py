"""Finds where the marks of a face put ink."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import pyclipper

from punchboard.preflight.letters import has_ink
from punchboard.scene.color import Color
from punchboard.scene.geometry import Box, Matrix, Point
from punchboard.scene.items import Bitmap, GlyphRun, Group, Image, Item, Shape
from punchboard.scene.layers import Frame, Mark, marks_in
from punchboard.scene.microns import in_microns
from punchboard.scene.path import Path
from punchboard.scene.walk import Reach, leaves

_OPAQUE = 0.9
_GRID = 128  # a picture's transparency is judged at this many pixels a side


class MarkFinder:
    """Lists the marks of many faces. It remembers the art that they share, so an icon is walked once for a deck.

    Shared art with no text in it counts as one mark, and so does a group of one of the `whole` types.
    """

    def __init__(self, *whole: type) -> None:
        self._whole, self._known = whole, dict[Group, bool]()
        self.reach = Reach().of

    def marks(self, start: Mark) -> list[Mark]:
        """Returns the marks bottom first, without blank text."""
        marks = marks_in(start, lambda art: isinstance(art, self._whole) or (art.shared and self._is_plain(art)))
        return [mark for mark in marks if not isinstance(mark.item, GlyphRun) or has_ink(mark.item)]

    def _is_plain(self, item: Item) -> bool:
        if isinstance(item, (GlyphRun, *self._whole)):
            return False
        if isinstance(item, Group) and item not in self._known:
            self._known[item] = all(map(self._is_plain, item.items))
        return not isinstance(item, Group) or self._known[item]


class Region:
    """The inside of a path. It follows the even-odd rule, which never fills more than the non-zero rule does."""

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
def region_of(path: Path, transform: Matrix) -> Region:
    return Region(path.transformed(transform))


def hides(mark: Mark, point: Point) -> bool:
    """Whether a mark paints a point with opaque ink."""
    shapes_and_images = marks_in(mark, is_whole=lambda _: False) if _lets_through(mark.frames, point) else ()
    return any(_is_opaque_at(each, point) and _lets_through(each.frames, point) for each in shapes_and_images)


def _lets_through(frames: Sequence[Frame], point: Point) -> bool:
    return all(opacity >= _OPAQUE and (not clip or region_of(clip, at).contains(point)) for clip, at, opacity in frames)


def _is_opaque_at(mark: Mark, point: Point) -> bool:
    item, transform = mark.item, mark.transform
    if isinstance(item, Shape):
        is_solid = item.fill is not None and (not isinstance(item.fill, Color) or item.fill.alpha >= _OPAQUE)
        return is_solid and region_of(item.path, transform).contains(point)
    if isinstance(item, Image) and (place := _from_cells(item.box).then(transform)).scale:
        x, y = place.inverse().apply(point)
        return (x // 1, y // 1) in _opaque_cells(item.bitmap)
    return False


def ink_points(item: Item, transform: Matrix) -> Iterator[Point]:
    """Yields enough points of an item's ink to tell how far it reaches."""
    for leaf, matrix in leaves(item, transform):
        if isinstance(leaf, Image):
            place = _from_cells(leaf.box).then(matrix).apply
            yield from (place((x + 0.5, y + 0.5)) for x, y in _opaque_cells(leaf.bitmap) if not (x % 4 or y % 4))
        elif isinstance(leaf, Shape):
            yield from (point for run in leaf.path.transformed(matrix).flattened(0.1) for point in run)


def _from_cells(box: Box) -> Matrix:
    return Matrix(box.width / _GRID, 0, 0, box.height / _GRID, box.x, box.y)


@lru_cache(maxsize=16)
def _opaque_cells(bitmap: Bitmap) -> frozenset[tuple[int, int]]:
    image = bitmap.pixels().image
    alphas = image.getchannel("A").resize((_GRID, _GRID)).tobytes() if image.mode == "RGBA" else b"\xff" * _GRID**2
    return frozenset((at % _GRID, at // _GRID) for at, alpha in enumerate(alphas) if alpha >= 255 * _OPAQUE)
