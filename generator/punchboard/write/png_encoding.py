"""Pixels as a PNG file, with their resolution, title and credit."""

from __future__ import annotations

import struct
import zlib
from typing import TYPE_CHECKING

from punchboard.scene.geometry import MM_PER_INCH

if TYPE_CHECKING:
    from PIL import Image

_COLOR_TYPES = {"RGB": 2, "RGBA": 6}
_MOST_FLAT_COLORS, _SAMPLED_ROWS = 4096, 8  # in every eighth row
_NO_FILTER, _UP_FILTER = 0, 2


def png_bytes(image: Image.Image, dpi: float, title: str = "", credit: str = "") -> bytes:
    """Encode an RGB or RGBA image."""
    texts = {key: text for key, text in (("Title", title), ("Copyright", credit)) if text}
    per_metre = round(dpi / MM_PER_INCH * 1000)
    chunks = [
        b"IHDR" + struct.pack(">II5B", *image.size, 8, _COLOR_TYPES[image.mode], 0, 0, 0),
        b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1),
        *(b"iTXt" + key.encode() + bytes(5) + text.encode() for key, text in texts.items()),
        b"IDAT" + deflated_rows(image),
        b"IEND",
    ]
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def deflated_rows(image: Image.Image) -> bytes:
    """Compress pixels for a PNG or a PDF. Pillow tries every filter on every row, and its zlib is far slower."""
    from isal import isal_zlib
    from PIL import Image, ImageChops

    row_filter = _NO_FILTER
    sample = image.resize((image.width, 1 + image.height // _SAMPLED_ROWS), Image.Resampling.NEAREST)
    if not sample.getcolors(_MOST_FLAT_COLORS):
        row_filter = _UP_FILTER
        image = ImageChops.subtract_modulo(image, image.crop((0, -1, image.width, image.height - 1)))
    # Each row needs its filter's number before it: a longer stride leaves room at the end of the row above.
    stride = image.width * len(image.mode) + 1
    rows = bytearray(image.tobytes("raw", image.mode, stride))
    rows[stride - 1 :: stride] = bytes([row_filter]) * image.height
    packer = isal_zlib.compressobj()
    return packer.compress(bytes([row_filter])) + packer.compress(memoryview(rows)[:-1]) + packer.flush()
