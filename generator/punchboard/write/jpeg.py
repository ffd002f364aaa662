"""Compressing paintings and photographs as JPEG, with settings that are measured to lose nothing visible."""

import io
import math
import tempfile
from collections.abc import Sequence
from typing import Any

from PIL import Image

from punchboard.scene.items import Quality
from punchboard.scene.pixels import Edges, Pixels, squared_error

_MOST_ERROR = 6.1  # a mean squared error of 40.3 dB: the aim is 40, and the sample may compress better than the whole
_LEAST_PIXELS = 128 * 128  # a smaller JPEG saves next to nothing
_BLOCK = 8
_DRAFT: dict[str, Any] = {"quality": 70}
_USUAL: dict[str, Any] = {"quality": 92, "subsampling": 0}
# Quantisation steps to try, coarsest first. The same step at every frequency gives the least error for a file's size.
# YCbCr suits most art, and RGB suits art with coloured grain.
_STEPS = {"YCbCr": (6, 5, 4, 3), "RGB": (10, 9, 8, 6)}


def as_jpeg(pixels: Pixels, quality: Quality, codings: Sequence[str] = ("YCbCr", "RGB")) -> bytes | None:
    """Return a JPEG, or None if the picture must be stored without loss.

    Every PDF reader takes both codings, but some SVG readers take only YCbCr.
    """
    image = pixels.image
    if quality == "lossless" or not pixels.is_painted or image.width * image.height < _LEAST_PIXELS:
        return None
    inside = pixels.inside or (0, 0, *image.size)
    most_error = _MOST_ERROR - pixels.error
    settings = _DRAFT if quality == "draft" else _faithful_settings(_sample(image, inside), most_error, codings)
    if not settings or max(image.size) > 65_500:  # JPEG's limit
        return None
    # Optimising the Huffman tables takes time, and gains little with the usual settings.
    return _saved(_with_soft_bleed(image, inside), {**settings, "optimize": "qtables" in settings})


def _faithful_settings(sample: Image.Image, most_error: float, codings: Sequence[str]) -> dict[str, Any] | None:
    """Return the usual settings if they keep within the error, or else those that do with the smallest file."""

    def size_if_faithful(settings: dict[str, Any]) -> int | None:
        data = _saved(sample, settings)
        return len(data) if squared_error(sample, Image.open(io.BytesIO(data))) <= most_error else None

    if size_if_faithful(_USUAL):
        return _USUAL
    by_size = {}
    for coding in codings:
        for step in _STEPS[coding]:
            settings = {"qtables": [[step] * 64] * 2, "subsampling": 0, "keep_rgb": coding == "RGB"}
            if size := size_if_faithful(settings):
                by_size[size] = settings
                break
    return by_size[min(by_size)] if by_size else None


def _sample(image: Image.Image, inside: Edges) -> Image.Image:
    """Return every fifth row of 8-pixel blocks, as a smaller image to try settings on."""
    left, top, right, bottom = inside
    tops = range(top - top % _BLOCK, bottom - _BLOCK + 1, 5 * _BLOCK)
    if len(tops) < 8:
        return image.crop(inside)
    left -= left % _BLOCK
    sample = Image.new(image.mode, (right - left, len(tops) * _BLOCK))
    for number, y in enumerate(tops):
        sample.paste(image.crop((left, y, right, y + _BLOCK)), (0, number * _BLOCK))
    return sample


def _with_soft_bleed(image: Image.Image, inside: Edges) -> Image.Image:
    """Blur the mirrored bleed beyond its first block. It will be trimmed off, and fine grain takes many bytes."""
    width, height = image.size
    left, top = (edge - _BLOCK for edge in inside[:2])
    right, bottom = (math.ceil(edge / _BLOCK + 0.5) * _BLOCK for edge in inside[2:])
    strips = (0, 0, left, height), (0, 0, width, top), (right, 0, width, height), (0, bottom, width, height)
    soft = image.copy()
    for strip in strips:
        if strip[2] > strip[0] and strip[3] > strip[1]:
            part = image.crop(strip)
            soft.paste(part.reduce(4).resize(part.size, Image.Resampling.BILINEAR), strip)
    return soft


def _saved(image: Image.Image, settings: dict[str, Any]) -> bytes:
    # Pillow lets other threads run only while it writes to a real file.
    with tempfile.TemporaryFile() as file:
        image.save(file, "JPEG", comment=b"", xmp=b"", **settings)
        file.seek(0)
        return file.read()
