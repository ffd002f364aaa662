"""The part of a bitmap that a piece shows, at the size it is printed. Nothing is decoded until a writer asks."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING

from PIL import Image, ImageChops, ImageFilter

from punchboard.art.pixel_bleed import Trim, has_blank_corners, reflected, without_blank_edges
from punchboard.art.tinting import tinted_pixels
from punchboard.base.cache import Cache
from punchboard.scene import items
from punchboard.scene.color import Color
from punchboard.scene.detail import Overview
from punchboard.scene.fingerprint import digest, paint_digest, path_digest
from punchboard.scene.geometry import Box
from punchboard.scene.outline import Outline
from punchboard.scene.pixels import LARGE_PIXELS, Edges, Pixels, Size

if TYPE_CHECKING:
    from punchboard.art.pdf_pages import PdfPage
    from punchboard.art.photos import Photo
    from punchboard.art.svg.raster import RasterSvg

_BLOCK = 8  # pixels; a JPEG saved again on its own grid loses least
_INSET = 0.002  # mm. PDFium rounds an image's box outwards and blurs an image that grows, so boxes are shrunk.
_RECENT: Cache[Pixels] = Cache(6_000_000, lambda pixels: pixels.image.width * pixels.image.height)
_OVERVIEW_PIXELS = 2_000_000
_MOST_BAND_PIXELS = 36_000_000  # an A4 page at 600 dpi is one band


@dataclass(frozen=True)
class Cutout:
    """A Bitmap that shows a `window` of its source, once the source is resized to `size`.

    Where the window reaches past the source's edges, it shows the source mirrored. A cutout that bleeds has a `trim`,
    and `fills_corners` says whether its blank corners are filled in; None leaves that to be found from the pixels.
    """

    source: Photo | RasterSvg | PdfPage
    size: Size
    window: Edges
    tint: Color | None = None
    sketched: bool = False
    trim: Trim | None = None
    fills_corners: bool | None = None
    shaded: bool = False  # a sketch keeps its greys

    @property
    def width(self) -> int:
        return self.window[2] - self.window[0]

    @property
    def height(self) -> int:
        return self.window[3] - self.window[1]

    @property
    def digest(self) -> str:
        trim = (path_digest(self.trim.outline.path), self.trim.placed) if self.trim else ()
        view = [*self.size, *self.window, self.sketched + self.shaded]  # 0 in colour, 1 as lines, 2 with greys too
        return digest(self.source.digest, view, paint_digest(self.tint), *trim)

    def image(self, box: Box) -> items.Image:
        """Places it in a scene. An SVG that is too large to render whole goes there as an overview."""
        is_large = self.source.is_scalable and self.width * self.height > LARGE_PIXELS
        return items.Image(CutoutOverview(self) if is_large else self, box)

    def over(self, wanted: Box, placed: Box, outline: Outline | None) -> tuple[Cutout, Box]:
        """Returns the part that covers `wanted`, and its box, when the whole picture lies at `placed`.

        Given the piece's `outline`, the part reaches past the picture's edges into the bleed.
        """
        x, y = placed.width / self.size[0], placed.height / self.size[1]
        reach = 1 if outline else 0
        left, right = _span((wanted.x - placed.x) / x, (wanted.right - placed.x) / x, self.size[0], reach)
        top, bottom = _span((wanted.y - placed.y) / y, (wanted.bottom - placed.y) / y, self.size[1], reach)
        box = Box(placed.x + left * x, placed.y + top * y, (right - left) * x, (bottom - top) * y)
        cutout = replace(self, window=(left, top, right, bottom), trim=Trim(outline, placed) if outline else None)
        return cutout, box.grown(-_INSET)

    def cropped(self, box: Box, wanted: Box) -> tuple[Cutout, Box]:
        """Returns the part that covers `wanted` with a pixel to spare, and its box, when this cutout lies at `box`."""
        x, y, (left, top, right, bottom) = box.width / self.width, box.height / self.height, self.window
        x0, x1 = math.floor((wanted.x - box.x) / x) - 1, math.ceil((wanted.right - box.x) / x) + 1
        y0, y1 = math.floor((wanted.y - box.y) / y) - 1, math.ceil((wanted.bottom - box.y) / y) + 1
        window = max(left, left + x0), max(top, top + y0), min(right, left + x1), min(bottom, top + y1)
        part = replace(self, window=window)
        return part, Box(box.x + max(0, x0) * x, box.y + max(0, y0) * y, part.width * x, part.height * y)

    def reduced(self, factor: float) -> Cutout:
        """Returns the same view with `factor` times fewer pixels along each side."""
        width, height = (max(1, round(side / factor)) for side in self.size)
        left, top, right, bottom = (
            round(edge * new / old)
            for edge, new, old in zip(self.window, (width, height) * 2, self.size * 2, strict=True)
        )
        return replace(self, size=(width, height), window=(left, top, max(right, left + 1), max(bottom, top + 1)))

    def has_blank_corners(self) -> bool:
        part = self._source_part()
        return bool(
            self.trim and has_blank_corners(self.source.pixels(self.size, part).image, self.size, part, self.trim)
        )

    def _source_part(self) -> Edges:
        """Returns the edges of the source's pixels that are needed to make this cutout."""
        left, top, right, bottom = self.window
        # A sketch compares each pixel with those around it, so a part needs a margin to match its neighbours.
        reach = math.ceil(3 * _blur(min(self.size))) if self.sketched and math.prod(self.size) > LARGE_PIXELS else 0
        x0, x1 = _needed(left - reach, right + reach, self.size[0])
        y0, y1 = _needed(top - reach, bottom + reach, self.size[1])
        return x0, y0, x1, y1

    def pixels(self) -> Pixels:
        return _RECENT.get(self, self._made)

    def _made(self) -> Pixels:
        left, top, right, bottom = self.window
        x0, y0, x1, y1 = self._source_part()
        image, is_painted, error, _ = self.source.pixels(self.size, (x0, y0, x1, y1))
        if self.tint:
            image, is_painted = tinted_pixels(image, self.tint), False
        if self.trim:
            image = without_blank_edges(image, self.size, (x0, y0, x1, y1), self.trim, self.fills_corners)
        if self.sketched:
            image = _sketch(image, min(self.size), self.shaded)
        image = reflected(image, (left - x0, top - y0, right - x0, bottom - y0))
        inside = max(0, -left), max(0, -top), min(right, x1) - left, min(bottom, y1) - top
        return Pixels(image, is_painted, error, inside)


def _span(start: float, end: float, length: int, reach: int) -> tuple[int, int]:
    """Rounds a range outwards to whole pixels. It overlaps the picture, and passes it by at most `reach` lengths."""
    first = min(max(math.floor((start + 1e-3) / _BLOCK) * _BLOCK, -reach * length), length - 1)
    return first, max(min(math.ceil(end - 1e-3), (1 + reach) * length), first + 1, 1)


def _needed(start: int, end: int, length: int) -> tuple[int, int]:
    """Returns the range of the picture's own pixels that a range shows, directly or mirrored."""
    return max(0, min(start, 2 * length - end)), min(length, max(end, -start))


def _blur(side: int) -> float:
    return max(1.5, side / 80)


def _sketch(image: Image.Image, side: int, shaded: bool) -> Image.Image:
    """Turns an image into pencil lines on white, by keeping only what is darker than its surroundings."""
    gray = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("L")
    surroundings = gray.filter(blur := ImageFilter.GaussianBlur(_blur(side)))
    # A line on a dark ground differs little from it, so it counts for up to four times as much.
    weight = surroundings.point(lambda level: max(64, min(255, 12_000 // (level + 1))))
    darker = ImageChops.multiply(ImageChops.subtract(surroundings, gray, scale=0.25), weight)
    if image.mode == "RGBA":  # a white subject has only its edge
        alpha = image.getchannel("A")
        darker = ImageChops.lighter(darker, ImageChops.subtract(alpha, alpha.filter(blur), scale=1.5))
    lines = darker.point(lambda level: max(0, 255 - 5 * level))
    lines = (ImageChops.darker(lines, gray) if shaded else lines).convert(image.mode)
    if image.mode == "RGBA":
        lines.putalpha(alpha)
    return lines


_has_blank_corners = lru_cache(maxsize=8)(Cutout.has_blank_corners)


@dataclass(frozen=True)
class CutoutOverview(Overview):
    """A small stand-in for a cutout of an SVG that is too large to render whole, such as a board."""

    full: Cutout

    @property
    def width(self) -> int:
        return self._small.width

    @property
    def height(self) -> int:
        return self._small.height

    @property
    def digest(self) -> str:
        return self.full.digest

    def pixels(self) -> Pixels:
        return self._small.pixels()

    def part(self, box: Box, wanted: Box, most_width: float) -> items.Image:
        if most_width <= self.width:
            return items.Image(self._small, box)
        # It is reduced by powers of two, so that one rendering serves many requests.
        cutout = self._splittable.reduced(2 ** math.floor(math.log2(max(1, self.full.width / most_width))))
        cutout, box = cutout.cropped(box, wanted)
        return cutout.image(box)

    def bands(self, box: Box) -> list[items.Image]:
        """The bands overlap by a row or two, since viewers show a hairline between images that only touch."""
        count = math.ceil(self.full.width * self.full.height / _MOST_BAND_PIXELS)
        if count == 1:
            return [items.Image(self.full, box)]
        cutout, step = self._splittable, box.height / count
        bands = (Box(box.x, box.y + index * step, box.width, step) for index in range(count))
        return [items.Image(*cutout.cropped(box, band)) for band in bands]

    @property
    def _small(self) -> Cutout:
        return self.full.reduced(math.sqrt(self.full.width * self.full.height / _OVERVIEW_PIXELS))

    @property
    def _splittable(self) -> Cutout:
        """The full cutout with `fills_corners` settled, since one part cannot tell if the corners are blank."""
        if self.full.trim is None or self.full.fills_corners is not None:
            return self.full
        return replace(self.full, fills_corners=_has_blank_corners(self._small))
