"""Pixels as a PNG file, with their resolution, title and credit."""

from __future__ import annotations

import struct
import zlib
from typing import TYPE_CHECKING

from punchboard.scene.geometry import MM_PER_INCH

if TYPE_CHECKING:
    from PIL import Image

_COLOR_TYPES = {"RGB": 2, "RGBA": 6}
_MOST_FLAT_COLORS = 4096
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
    """Compress pixels for a PNG or a PDF. Pillow takes twice as long, because it tries every filter on every row."""
    from PIL import ImageChops

    if image.getcolors(_MOST_FLAT_COLORS):
        row_filter, packer = _NO_FILTER, zlib.compressobj(2)
    else:
        row_filter, packer = _UP_FILTER, zlib.compressobj(strategy=zlib.Z_RLE)
        image = ImageChops.subtract_modulo(image, image.crop((0, -1, image.width, image.height - 1)))
    # Each row needs its filter's number before it: a longer stride leaves room at the end of the row above.
    stride = image.width * len(image.mode) + 1
    rows = bytearray(image.tobytes("raw", image.mode, stride))
    rows[stride - 1 :: stride] = bytes([row_filter]) * image.height
    return packer.compress(bytes([row_filter])) + packer.compress(memoryview(rows)[:-1]) + packer.flush()
