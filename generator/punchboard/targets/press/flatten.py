"""Removing transparency from a page, which PDF/X-1a does not allow."""

import math
from dataclasses import dataclass, field, replace

from PIL import Image as Pillow
from PIL import ImageChops

from punchboard.base.cache import Cache
from punchboard.scene.color import Color
from punchboard.scene.fingerprint import Fingerprints
from punchboard.scene.geometry import IDENTITY, MM_PER_INCH, Box, Matrix
from punchboard.scene.items import GlyphRun, Group, Image, Item, Shape
from punchboard.scene.piece import Page
from punchboard.scene.pixels import Pixels
from punchboard.scene.walk import Reach, leaves, safe_box
from punchboard.write.png import Raster, pixel_size

_PICTURE_DPI, _LINE_ART_DPI = 300, 600
_MOST_PIXELS = 16_000_000
_PICTORIAL_SHARE = 0.25  # a page with more of its area under bitmaps than this counts as a picture, not line art
_MOST_FLAT_COLORS = 20_000
_RENDERED = Cache[Pixels](2 * _MOST_PIXELS, lambda pixels: pixels.image.width * pixels.image.height)


def affordable_dpi(box: Box, dpi: float) -> float:
    """Return `dpi`, or less if the box is so much larger than a card that it would take too many pixels."""
    return min(dpi, MM_PER_INCH * math.sqrt(_MOST_PIXELS / box.area))


@dataclass(frozen=True)
class Backdrop:
    """The merged part of a page, as a `Bitmap`. Cards that differ only in what lies on top share one."""

    digest: str
    box: Box
    scene: Group = field(compare=False)
    is_pictorial: bool

    @property
    def dpi(self) -> float:
        return _PICTURE_DPI if self.is_pictorial else max(_PICTURE_DPI, affordable_dpi(self.box, _LINE_ART_DPI))

    @property
    def width(self) -> int:
        return pixel_size(self.box, self.dpi)[0]

    @property
    def height(self) -> int:
        return pixel_size(self.box, self.dpi)[1]

    def pixels(self) -> Pixels:
        return _RENDERED.get(self, self._rendered)

    def _rendered(self) -> Pixels:
        image = Raster.of(Page(self.box, self.scene), self.dpi).image().convert("RGB")
        return Pixels(image, is_painted=self.is_pictorial and not image.getcolors(_MOST_FLAT_COLORS))


class Flattener:
    """Merges each translucent item, and everything under it, into one backdrop picture. The result is `page`.

    It works from the top item down. No merged item covers one that is left, so those can be painted over the backdrop.
    """

    def __init__(self, page: Page) -> None:
        self._reach = Reach(safe_box)
        self._merged: list[tuple[Box, Item]] = []  # the items merged so far, as placed on the page
        self.covered_text: list[tuple[GlyphRun, Matrix]] = []  # opaque text that was merged because it is covered
        below, above = self._split(page.scene, IDENTITY, page.box, ())
        self.page = page
        if isinstance(below, Group):
            area = sum(leaf.box.transformed(at).area for leaf, at in leaves(below) if isinstance(leaf, Image))
            backdrop = Backdrop(Fingerprints().of_item(below), page.box, below, area > _PICTORIAL_SHARE * page.box.area)
            self.page = replace(page, scene=Group((Image(backdrop, page.box), *filter(None, [above]))))
        elif isinstance(above, Group):
            self.page = replace(page, scene=above)

    def _split(
        self, item: Item, transform: Matrix, window: Box, parents: tuple[Group, ...]
    ) -> tuple[Item | None, Item | None]:
        """Return the part to merge and the part to leave on top. Anything outside `window` is dropped."""
        if isinstance(item, Group) and item.opacity == 1:
            return self._split_group(item, transform, window, parents)
        box = self._reach.of(item, transform)
        if not (box and (box := box.overlap(window))) or not (seen := _without_clear_paint(item)):
            return None, None
        placed = seen
        for parent in reversed(parents):
            placed = Group((placed,), parent.transform, parent.clip)
        if _is_opaque(seen):
            covers = (cover for reach, cover in self._merged if reach.overlap(box))
            if not (_touches(placed, tuple(covers), box) if isinstance(seen, GlyphRun) else any(covers)):
                return None, seen
            if isinstance(seen, GlyphRun):
                self.covered_text.append((seen, transform))
        self._merged.append((box, placed))
        return seen, None

    def _split_group(
        self, group: Group, transform: Matrix, window: Box, parents: tuple[Group, ...]
    ) -> tuple[Group | None, Group | None]:
        inner = group.transform.then(transform)
        shown: Box | None = window
        if group.clip is not None:
            shown = window.overlap(Box.around(group.clip.points).transformed(inner)) if group.clip.points else None
        if shown is None:
            return None, None
        parts = [self._split(item, inner, shown, (*parents, group)) for item in reversed(group.items)][::-1]
        return _with_items(group, [part[0] for part in parts]), _with_items(group, [part[1] for part in parts])


def _with_items(group: Group, items: list[Item | None]) -> Group | None:
    """Give a group these items. If none changed, return the same object, so that shared art is still stored once."""
    if all(new is old for new, old in zip(items, group.items, strict=True)):
        return group if items else None
    kept = tuple(item for item in items if item is not None)
    return replace(group, items=kept, shared=False) if kept else None


def _without_clear_paint(item: Item) -> Item | None:
    if isinstance(item, Shape):
        if isinstance(item.fill, Color) and not item.fill.alpha:
            item = item._replace(fill=None)
        if item.stroke and not item.stroke.color.alpha:
            item = item._replace(stroke=None)
        return item if item.fill or item.stroke else None
    return item


def _is_opaque(item: Item) -> bool:
    if isinstance(item, Group):
        return False  # `_split` opens opaque groups, so this one is faded
    if isinstance(item, Image):
        image = item.bitmap.pixels().image
        return image.mode == "RGB" or image.getchannel("A").getextrema()[0] == 255
    paints = (item.color,) if isinstance(item, GlyphRun) else (item.fill, item.stroke and item.stroke.color)
    return all(paint.alpha == 1 for paint in paints if isinstance(paint, Color))


def _touches(text: Item, covers: tuple[Item, ...], box: Box) -> bool:
    """Compare pixels, not boxes: a frame's box surrounds text that the frame itself does not touch."""

    def shadow(*items: Item) -> Pillow.Image:
        page = Page(box.grown(0.1), Group(items))
        return Raster.of(page, affordable_dpi(page.box, 150)).image().getchannel("A")

    return bool(covers and ImageChops.multiply(shadow(text), shadow(*covers)).getbbox())
