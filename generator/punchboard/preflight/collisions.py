"""Text that other text, or a later opaque layer, is printed over."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import product

from punchboard.art.text import SetText
from punchboard.preflight.findings import Finding, quoted
from punchboard.preflight.lettering import Lettering, has_ink
from punchboard.preflight.region import region_of
from punchboard.preflight.underlay import UnderlayFinder
from punchboard.scene.color import Color
from punchboard.scene.geometry import MM_PER_POINT, Box, Matrix, Point
from punchboard.scene.items import Bitmap, GlyphRun, Group, Image, Item, Shape
from punchboard.scene.layers import Mark
from punchboard.scene.piece import Piece, Side
from punchboard.scene.walk import leaves

_CLASHING_SHARE = 0.2  # of the smaller letter's box; a tail that only nears the next line shares less
_WATERMARK_RATIO = 4  # text this much larger than the text on it is a background
_OPAQUE = 0.9
_GRID = 128  # a picture's transparency is judged at this many pixels a side


class PlacedText:
    """A whole text on its piece. Its letters are measured only if something comes within its `reach`."""

    def __init__(self, mark: Mark) -> None:
        item, self._transform, frames, self.layer = mark
        assert isinstance(item, SetText | GlyphRun)
        self._item, self._is_faded = item, any(frame.opacity < 1 for frame in frames)
        self.typed, em, reach = (
            (item.typed, item.least_em, item.reach) if isinstance(item, SetText) else (item.text, item.size, None)
        )
        self.size_pt = em * self._transform.scale / MM_PER_POINT
        if reach:
            self.reach: Box | None = reach.transformed(self._transform)
        else:
            self.reach = Box.holding(run.box() for run in self.runs) if self.runs else None

    @cached_property
    def runs(self) -> list[Lettering]:
        return list(_runs(self._item, self._transform))

    @property
    def is_faded(self) -> bool:
        return self._is_faded or all(text.run.color.alpha < 1 for text in self.runs)

    def letters_in(self, box: Box) -> list[Box]:
        near = (run for run in self.runs if run.box().overlap(box))
        return [letter for run in near for letter in run.letter_boxes() if letter.overlap(box)]


def _runs(item: Item, transform: Matrix) -> Iterator[Lettering]:
    if isinstance(item, GlyphRun) and has_ink(item):
        yield Lettering(item, transform)
    elif isinstance(item, Group) and not item.shared:
        for child in item.items:
            yield from _runs(child, item.transform.then(transform))


def collisions(
    piece: Piece, side: Side, marks: Sequence[Mark], texts: Mapping[int, PlacedText], finder: UnderlayFinder
) -> Iterator[Finding]:
    """`texts` are those of the marks that are text, by index."""
    # Measured once, and compared as plain numbers, since a board may have thousands of texts.
    reaches = {
        n: texts[n].reach if n in texts else finder.reach(*marks[n][:2])
        for n in range(min(texts, default=len(marks)) + 1, len(marks))
    }
    edges = [(n, box.x, box.y, box.right, box.bottom) for n, box in reaches.items() if box]
    for index, text in texts.items():
        if not text.reach:
            continue
        x, y, right, bottom = text.reach.x, text.reach.y, text.reach.right, text.reach.bottom
        near = [n for n, x0, y0, x1, y1 in edges if n > index and y0 <= bottom and y1 >= y and x0 <= right and x1 >= x]
        for later in near:
            mark, other, reach = marks[later], texts.get(later), reaches[later]
            if not (shared := reach and reach.overlap(text.reach)):
                continue
            if other and (count := _clashes(text, other, shared)):
                fault, cure = f"has {quoted(other.typed)} printed over it", "move one, or put both in a stack"
                yield Finding("text", count, piece, side, text.typed, fault, cure, text.layer)
            elif not other and (count := sum(_hides(mark, letter.center) for letter in text.letters_in(shared))):
                fault, cure = "is hidden by a later layer", "move one, or list the text after that layer"
                yield Finding("layer", count, piece, side, text.typed, fault, cure, text.layer)


def _clashes(under: PlacedText, over: PlacedText, box: Box) -> int:
    """How many pairs of letters collide. A shadow, which has the same words, and a watermark are meant."""
    if under.typed == over.typed or under.size_pt >= _WATERMARK_RATIO * over.size_pt or under.is_faded or over.is_faded:
        return 0
    return sum(
        both.area > _CLASHING_SHARE * min(one.area, other.area)
        for one, other in product(under.letters_in(box), over.letters_in(box))
        if (both := one.overlap(other))
    )


def _hides(mark: Mark, point: Point) -> bool:
    for clip, transform, opacity in mark.frames:
        if opacity < _OPAQUE or (clip and not region_of(clip, transform).contains(point)):
            return False
    return _is_opaque_at(mark.item, mark.transform, point)


def _is_opaque_at(item: Item, transform: Matrix, point: Point) -> bool:
    if isinstance(item, Group):
        inner = item.transform.then(transform)
        if item.opacity < _OPAQUE or (item.clip and not region_of(item.clip, inner).contains(point)):
            return False
        return any(_is_opaque_at(child, inner, point) for child in item.items)
    if isinstance(item, Shape):
        is_solid = item.fill is not None and (not isinstance(item.fill, Color) or item.fill.alpha >= _OPAQUE)
        return is_solid and region_of(item.path, transform).contains(point)
    if isinstance(item, Image):
        a, b, c, d, e, f = _from_cells(item.box).then(transform)
        x, y, area = point[0] - e, point[1] - f, a * d - b * c
        return bool(area) and ((x * d - y * c) // area, (y * a - x * b) // area) in _opaque_cells(item.bitmap)
    return False


def ink_points(item: Item, transform: Matrix) -> Iterator[Point]:
    """Points that between them reach as far as the item's ink does."""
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
