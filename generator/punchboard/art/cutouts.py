"""The part of a picture that a piece shows, at the size it is printed. Nothing is decoded until a writer asks."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import Protocol

from PIL import Image, ImageChops, ImageFilter, ImageOps

from punchboard.art.bleed import Trim
from punchboard.art.bleed.pixels import has_blank_corners, mended, reflected
from punchboard.art.tinting import tinted_pixels
from punchboard.base.cache import Cache
from punchboard.scene.color import Color
from punchboard.scene.fingerprint import digest, paint_digest, path_digest
from punchboard.scene.geometry import Box
from punchboard.scene.outline import Outline
from punchboard.scene.pixels import LARGE_PIXELS, Edges, Pixels, Size

_BLOCK = 8  # pixels; a JPEG saved again on its own grid loses least
_HAIR = 0.002  # mm. PDFium rounds an image's box outwards, and blurs it by stretching if rounding made it any larger.
_RECENT: Cache[Pixels] = Cache(6_000_000, lambda pixels: pixels.image.width * pixels.image.height)


class PixelSource(Protocol):
    @property
    def digest(self) -> str: ...

    def pixels(self, size: Size, part: Edges) -> Pixels: ...


@dataclass(frozen=True)
class Cutout:
    """A Bitmap: the `window` of a source resized to `size`. Past the source's edges, the window shows it reflected."""

    source: PixelSource
    size: Size
    window: Edges
    tint: Color | None = None
    sketched: bool = False
    trim: Trim | None = None
    fills_corners: bool | None = None

    @property
    def width(self) -> int:
        return self.window[2] - self.window[0]

    @property
    def height(self) -> int:
        return self.window[3] - self.window[1]

    @property
    def digest(self) -> str:
        trim = (path_digest(self.trim.outline.path), self.trim.placed) if self.trim else ()
        return digest(self.source.digest, [*self.size, *self.window, self.sketched], paint_digest(self.tint), *trim)

    def over(self, wanted: Box, placed: Box, outline: Outline | None) -> tuple[Cutout, Box]:
        """As much as covers `wanted` when the whole is at `placed`, and its box. With an `outline`, it bleeds."""
        x, y = placed.width / self.size[0], placed.height / self.size[1]
        reach = 1 if outline else 0
        left, right = _span((wanted.x - placed.x) / x, (wanted.right - placed.x) / x, self.size[0], reach)
        top, bottom = _span((wanted.y - placed.y) / y, (wanted.bottom - placed.y) / y, self.size[1], reach)
        box = Box(placed.x + left * x, placed.y + top * y, (right - left) * x, (bottom - top) * y)
        cutout = replace(self, window=(left, top, right, bottom), trim=Trim(outline, placed) if outline else None)
        return cutout, box.grown(-_HAIR)

    def cropped(self, box: Box, wanted: Box) -> tuple[Cutout, Box]:
        """As much as covers `wanted`, and a pixel more, when this one is at `box`; and its box."""
        x, y, (left, top, right, bottom) = box.width / self.width, box.height / self.height, self.window
        x0, x1 = math.floor((wanted.x - box.x) / x) - 1, math.ceil((wanted.right - box.x) / x) + 1
        y0, y1 = math.floor((wanted.y - box.y) / y) - 1, math.ceil((wanted.bottom - box.y) / y) + 1
        part = replace(
            self, window=(max(left, left + x0), max(top, top + y0), min(right, left + x1), min(bottom, top + y1))
        )
        return part, Box(box.x + max(0, x0) * x, box.y + max(0, y0) * y, part.width * x, part.height * y)

    def reduced(self, factor: float) -> Cutout:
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
        left, top, right, bottom = self.window
        # A sketch depends on what surrounds it, and the parts of one picture must agree.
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
            image = mended(image, self.size, (x0, y0, x1, y1), self.trim, self.fills_corners)
        if self.sketched:
            image = _sketch(image, min(self.size))
        image = reflected(image, (left - x0, top - y0, right - x0, bottom - y0))
        inside = max(0, -left), max(0, -top), min(right, x1) - left, min(bottom, y1) - top
        return Pixels(image, is_painted, error, inside)


def _span(start: float, end: float, length: int, reach: int) -> tuple[int, int]:
    """In whole pixels, at least one of them the picture's own, and at most `reach` lengths past either end."""
    first = min(max(math.floor((start + 1e-3) / _BLOCK) * _BLOCK, -reach * length), length - 1)
    return first, max(min(math.ceil(end - 1e-3), (1 + reach) * length), first + 1, 1)


def _needed(start: int, end: int, length: int) -> tuple[int, int]:
    """The part of a picture that a span shows, directly or reflected."""
    return max(0, min(start, 2 * length - end)), min(length, max(end, -start))


def _blur(side: int) -> float:
    return max(1.5, side / 80)


def _sketch(image: Image.Image, side: int) -> Image.Image:
    """Pencil lines on white: what is darker than its surroundings."""
    gray = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("L")
    surroundings = gray.filter(ImageFilter.GaussianBlur(_blur(side)))
    lines = ImageOps.invert(ImageChops.subtract(surroundings, gray, scale=0.2)).convert(image.mode)
    if image.mode == "RGBA":
        lines.putalpha(image.getchannel("A"))
    return lines
