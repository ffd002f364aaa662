"""A cutout of an SVG that is too large to render whole, such as a board."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

from punchboard.art.cutouts import Cutout
from punchboard.scene.detail import Overview
from punchboard.scene.geometry import Box
from punchboard.scene.items import Image
from punchboard.scene.pixels import LARGE_PIXELS, Pixels

_OVERVIEW_PIXELS = 2_000_000
_MOST_BAND_PIXELS = 36_000_000  # an A4 page at 600 dpi is one band
_has_blank_corners = lru_cache(maxsize=8)(Cutout.has_blank_corners)


def drawn_image(cutout: Cutout, box: Box) -> Image:
    return Image(CutoutOverview(cutout) if cutout.width * cutout.height > LARGE_PIXELS else cutout, box)


@dataclass(frozen=True)
class CutoutOverview(Overview):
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

    def part(self, box: Box, wanted: Box, most_width: float) -> Image:
        if most_width <= self.width:
            return Image(self._small, box)
        # By halves, so that one rendering serves many requests.
        cutout = self._divisible.reduced(2 ** math.floor(math.log2(max(1, self.full.width / most_width))))
        return drawn_image(*cutout.cropped(box, wanted))

    def bands(self, box: Box) -> list[Image]:
        """They share a row or two of pixels, since viewers show a hairline between images that only touch."""
        count = math.ceil(self.full.width * self.full.height / _MOST_BAND_PIXELS)
        if count == 1:
            return [Image(self.full, box)]
        cutout, step = self._divisible, box.height / count
        return [
            Image(*cutout.cropped(box, Box(box.x, box.y + index * step, box.width, step))) for index in range(count)
        ]

    @property
    def _small(self) -> Cutout:
        return self.full.reduced(math.sqrt(self.full.width * self.full.height / _OVERVIEW_PIXELS))

    @property
    def _divisible(self) -> Cutout:
        """Only the whole shows whether its corners are blank."""
        if self.full.trim is None or self.full.fills_corners is not None:
            return self.full
        return replace(self.full, fills_corners=_has_blank_corners(self._small))
