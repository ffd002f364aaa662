"""Which parts of an opaque page print in black ink alone, and where its ink is heaviest."""

from collections.abc import Callable
from dataclasses import replace
from math import floor, hypot
from typing import NamedTuple

from PIL import Image as Pillow
from PIL import ImageChops, ImageMath

from punchboard.scene.color import Color
from punchboard.scene.geometry import IDENTITY, MM_PER_INCH, MM_PER_POINT, Box, Matrix, Point, fitting
from punchboard.scene.items import GlyphRun, Group, Item, Shape, group
from punchboard.scene.piece import Page
from punchboard.scene.walk import Leaf, recolored, safe_box
from punchboard.targets.press.flatten import affordable_dpi
from punchboard.targets.press.pdf import BlackInk
from punchboard.write.cmyk import INK_HEADROOM, Press
from punchboard.write.png import Raster

_SMALL_TEXT, _HAIRLINE = 18 * MM_PER_POINT, 1 * MM_PER_POINT
_MOST_LIGHTNESS, _MOST_CHROMA = 0.36, 0.05  # in Oklab: #333 is near black, and navy is not
_INK_MAP_DPI = 300
_SOLID = 255
_MARKER = Color(1, 0.93, 0.97)  # unlike paper, and unlike any ground that takes much ink


class Inked(NamedTuple):
    """A page that is ready for the press. Its most ink is `heaviest` per cent, at the point `at`."""

    page: Page
    heaviest: int
    at: Point


def is_fine_black(leaf: Leaf, transform: Matrix) -> bool:
    """Return whether the leaf is small text or a hairline that would blur if four inks had to meet on it."""
    if isinstance(leaf, GlyphRun):
        return leaf.size * transform.scale < _SMALL_TEXT - 1e-6 and _is_near_black(leaf.color)
    if not isinstance(leaf, Shape) or not leaf.stroke or leaf.stroke.color == leaf.fill:
        return False
    return leaf.stroke.width * transform.scale <= _HAIRLINE + 1e-6 and _is_near_black(leaf.stroke.color)


def _is_near_black(color: Color) -> bool:
    lightness, a, b = color.oklab
    return lightness <= _MOST_LIGHTNESS and hypot(a, b) <= _MOST_CHROMA


class Inker:
    """Makes the fine black marks of a page print in black ink alone."""

    def __init__(self, press: Press) -> None:
        self._press = press
        self._groups: dict[object, Group] = {}  # equal results are one object, so shared art is stored once

    def inked(self, page: Page) -> Inked:
        """Black overprints, so that misregistration leaves no white edge, unless that would be too much ink."""
        ground = self._changed(page.scene, IDENTITY, lambda mark, _: None)
        marked = self._changed(page.scene, IDENTITY, lambda mark, _: recolored(group(mark), lambda _: _MARKER))
        ink_map = _InkMap(page.box, ground, marked, self._press)

        def in_black_ink(mark: Leaf, transform: Matrix) -> Item:
            overprints = ink_map.overprint(mark, transform)
            return self._groups.setdefault((mark, overprints), BlackInk((mark,), overprints=overprints))

        scene = self._changed(page.scene, IDENTITY, in_black_ink)
        return Inked(replace(page, scene=scene), *ink_map.heaviest())

    def _changed(self, scene: Group, transform: Matrix, change: Callable[[Leaf, Matrix], Item | None]) -> Group:
        """Return the scene with `change` applied to each fine black mark. A mark is dropped if it returns None."""
        inner = scene.transform.then(transform)
        items: list[Item | None] = []
        for item in scene.items:
            if isinstance(item, Group):
                items.append(self._changed(item, inner, change))
            elif not is_fine_black(item, inner):
                items.append(item)
            elif isinstance(item, Shape) and item.fill:
                items += item._replace(stroke=None), change(item._replace(fill=None), inner)
            else:
                items.append(change(item, inner))
        kept = tuple(item for item in items if item is not None)
        return scene if kept == scene.items else self._groups.setdefault((scene, kept), replace(scene, items=kept))


class _InkMap:
    """The total ink at each point of a page, which decides whether a black mark may overprint.

    `ground` is the page without its black marks, and `marked` has them in a colour that stands out. Comparing the two
    shows where marks are visible, so that clipped or covered ones do not count.
    """

    def __init__(self, box: Box, ground: Group, marked: Group, press: Press) -> None:
        self._box, dpi = box, affordable_dpi(box, _INK_MAP_DPI)
        # The ground may be stored as a JPEG, whose errors add ink.
        self._most_overprinted = press.ink_limit - INK_HEADROOM
        bare = Raster.of(Page(box, ground), dpi).image()
        shown = bare if marked is ground else Raster.of(Page(box, marked), dpi).image()
        inks = press.separated(bare).split()
        changed = ImageChops.difference(bare, shown).point(lambda level: _SOLID * (level > 0))
        self._total, marks = _total(*inks), _mask(changed.convert("L"))
        self._if_overprinted = marks
        if marks.getbbox():
            # A mark may graze the edge of a dark shape, where a pixel is lighter than the shape itself.
            nearby = _total(*inks[:3], Pillow.new("L", marks.size, _SOLID))
            for step in (1, 0), (-1, 0), (0, 1), (0, -1):  # as `MaxFilter(3)` does, in a tenth of the time
                nearby = ImageChops.lighter(nearby, ImageChops.offset(nearby, *step))
            self._if_overprinted = ImageChops.darker(nearby, marks)
        self._knocked_out = Pillow.new("L", marks.size)
        self._pixels = Box(0, 0, *marks.size)
        self._to_pixels = fitting(box, self._pixels)

    def overprint(self, mark: Leaf, transform: Matrix) -> bool:
        """Return whether the mark may overprint. If not, it knocks out the inks beneath, and the map records that."""
        placing = transform.then(self._to_pixels)
        box = safe_box(mark).transformed(placing).overlap(self._pixels) or Box(0, 0, 1, 1)
        edges = left, top, _, _ = floor(box.x), floor(box.y), floor(box.right) + 1, floor(box.bottom) + 1
        ink = self._if_overprinted.crop(edges)
        if _most(ink) <= self._most_overprinted:
            return True
        # The excess may lie under another mark in the same box, so look at this mark's own pixels.
        alone = Page(Box(left, top, *ink.size), group(mark, transform=placing))
        own = _mask(Raster.of(alone, MM_PER_INCH).image().getchannel("A"))
        if _most(ImageChops.darker(ink, own)) <= self._most_overprinted:
            return True
        self._knocked_out.paste(_SOLID, edges, own)
        return False

    def heaviest(self) -> tuple[int, Point]:
        total = ImageChops.lighter(self._total, ImageChops.subtract(self._if_overprinted, self._knocked_out))
        most = _most(total)
        row, column = divmod(total.tobytes().index(most // 2), total.width)
        return most, fitting(self._pixels, self._box).apply((column, row))


def _mask(gray: Pillow.Image) -> Pillow.Image:
    return gray.point([0] + [_SOLID] * 255)


def _total(*inks: Pillow.Image) -> Pillow.Image:
    """Return the sum of four inks in per cent, halved so that it fits in a byte."""
    bands = dict(zip("cmyk", inks, strict=True))
    half = ImageMath.lambda_eval(lambda at: ((at["c"] + at["m"] + at["y"] + at["k"]) * 50 + 127) / _SOLID, **bands)
    total: Pillow.Image = half.convert("L")
    return total


def _most(total: Pillow.Image) -> int:
    return 2 * max(half for half, count in enumerate(total.histogram()) if count)
