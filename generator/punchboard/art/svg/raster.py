"""SVG that cannot stay vector, as a bitmap."""

from __future__ import annotations

import hashlib
import io
import threading
from dataclasses import replace
from functools import cached_property
from xml.etree import ElementTree

from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from punchboard.art.svg.drawing import TINT, Tint
from punchboard.art.svg.rendering import PreparedSvg
from punchboard.art.svg.strips import Strips
from punchboard.art.svg.styling import Palette, tint_color, tinted_text
from punchboard.art.svg.values import viewport_of
from punchboard.base.limits import MAX_UNDIVIDED_PIXELS
from punchboard.base.problems import InputError, Location
from punchboard.scene.color import Color
from punchboard.scene.pixels import LARGE_PIXELS, Edges, Pixels, Size

_PROBE_PIXELS = 512


class RasterSvg:
    """SVG with gradients, clips, text or the like, drawn by resvg at the size it is printed."""

    is_scalable = True

    def __init__(self, svg: PreparedSvg, size: Size | None = None) -> None:
        self._svg = svg
        self._tints = list(dict.fromkeys(Tint(found[1], found[2]) for found in TINT.finditer(svg.text)))
        self._tinted: dict[tuple[Color, ...], RasterSvg] = {}
        self._strips: dict[Size, Strips | None] = {}
        self._drawn: dict[tuple[Size, int], bytes] = {}  # each strip as a PNG, since the parts in a row share it
        self._lock = threading.Lock()
        self.size: Size = size or svg.rendered(_PROBE_PIXELS, _PROBE_PIXELS).size

    def tinted(self, palette: Palette) -> RasterSvg:
        """With its tints filled in. Until then they are black."""
        if not self._tints:
            return self
        svg = self._svg
        key = tuple(tint_color(tint, palette, svg.file) for tint in self._tints)
        if key not in self._tinted:
            self._tinted[key] = RasterSvg(replace(svg, text=tinted_text(svg.text, palette, svg.file)), self.size)
        return self._tinted[key]

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self._svg.text.encode()).hexdigest()

    def pixels(self, size: Size, part: Edges) -> Pixels:
        """That part of it, drawn at `size`."""
        if size[0] * size[1] > LARGE_PIXELS and (strips := self._strips_at(size)):
            return Pixels(self._from_strips(strips, size, part))
        image = self._svg.rendered(size[0], size[1] + 1)
        return Pixels((image if image.size == size else image.resize(size, Image.Resampling.LANCZOS)).crop(part))

    def _strips_at(self, size: Size) -> Strips | None:
        with self._lock:
            if size not in self._strips:
                root = ElementTree.fromstring(self._svg.text)
                viewport = viewport_of(root)
                self._strips[size] = viewport and Strips(root, viewport, size)
        strips = self._strips[size]
        if size[0] * (strips.height if strips else size[1]) > MAX_UNDIVIDED_PIXELS:
            message = f"this SVG cannot be drawn in parts, and is over {MAX_UNDIVIDED_PIXELS // 10**6} megapixels whole"
            raise InputError(message, Location(self._svg.file), "use a lower --dpi, or fewer filters on large groups")
        return strips

    def _from_strips(self, strips: Strips, size: Size, part: Edges) -> Image.Image:
        left, top, right, bottom = part
        image = Image.new("RGBA", (right - left, bottom - top))
        for start in range(top - top % strips.height, bottom, strips.height):
            with self._lock:
                if (size, start) not in self._drawn:
                    self._drawn[size, start] = self._svg.of(strips.tree(start)).png()
            image.paste(PngImageFile(io.BytesIO(self._drawn[size, start])), (-left, start - top))
        return image.convert("RGB") if image.getchannel("A").getextrema()[0] == 255 else image
