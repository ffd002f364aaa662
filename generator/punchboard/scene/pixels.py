"""The pixels that a bitmap gives a writer, and a measure of how two images differ."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL import Image

LARGE_PIXELS = 16_000_000  # a drawing with more pixels than this is rendered only in the parts that are needed

Size = tuple[int, int]
Edges = tuple[int, int, int, int]  # left, top, right and bottom


class Pixels(NamedTuple):
    """An RGB or RGBA image in sRGB, which may be shared and must not be changed.

    `is_painted` marks a photo or painting, which alone may be stored with loss. `error` is the mean squared error that
    a quick decoding has already cost. `inside` is the part that is the picture itself and not its mirrored bleed.
    """

    image: Image.Image
    is_painted: bool = False
    error: float = 0
    inside: Edges | None = None


def squared_error(image: Image.Image, other: Image.Image) -> float:
    """Returns the mean squared difference over all channels, in levels of 255. A value of 6.5 is 40 dB."""
    from PIL import ImageChops

    counts = ImageChops.difference(image, other).histogram()
    return sum(count * (level % 256) ** 2 for level, count in enumerate(counts) if count) / sum(counts)
