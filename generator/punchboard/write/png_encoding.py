"""Pixels as a PNG file, with their resolution, title and credit."""

from __future__ import annotations

import io
import struct
import zlib
from typing import TYPE_CHECKING

from punchboard.scene.geometry import MM_PER_INCH

if TYPE_CHECKING:
    from PIL import Image

_COLOR_TYPES = {"RGB": 2, "RGBA": 6}
_MOST_FLAT_COLORS = 4096


def png_bytes(image: Image.Image, dpi: float, title: str = "", credit: str = "") -> bytes:
    """Of an RGB or RGBA image."""
    texts = {key: text for key, text in (("Title", title), ("Copyright", credit)) if text}
    is_flat = image.getcolors(_MOST_FLAT_COLORS) is not None
    return _unfiltered(image, dpi, texts) if is_flat else _filtered(image, dpi, texts)


def _filtered(image: Image.Image, dpi: float, texts: dict[str, str]) -> bytes:
    from PIL.PngImagePlugin import PngInfo

    info = PngInfo()
    for key, text in texts.items():
        info.add_text(key, text)
    data = io.BytesIO()
    image.save(data, "PNG", dpi=(dpi, dpi), pnginfo=info, compress_level=3)
    return data.getvalue()


def _unfiltered(image: Image.Image, dpi: float, texts: dict[str, str]) -> bytes:
    """Pillow cannot be told to skip its row filters, which double the time and gain nothing on flat colour."""
    # Each row needs a zero before it, for "no filter": a longer stride pads the row above with one.
    rows = image.tobytes("raw", image.mode, image.width * len(image.mode) + 1)
    per_metre = round(dpi / MM_PER_INCH * 1000)
    chunks = [
        b"IHDR" + struct.pack(">II5B", *image.size, 8, _COLOR_TYPES[image.mode], 0, 0, 0),
        b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1),
        *(b"iTXt" + key.encode() + bytes(5) + text.encode() for key, text in texts.items()),
        b"IDAT" + zlib.compress(b"\0" + memoryview(rows)[:-1], 2),
        b"IEND",
    ]
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
