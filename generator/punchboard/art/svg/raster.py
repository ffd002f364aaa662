"""SVG that cannot stay vector, as a bitmap."""

from __future__ import annotations

import hashlib
from functools import cached_property
from pathlib import Path

from PIL import Image

from punchboard.art.svg.drawing import TINT, Tint
from punchboard.art.svg.rendering import rendered
from punchboard.art.svg.styling import Palette, tint_color, tinted_text
from punchboard.scene.color import Color
from punchboard.scene.pixels import Edges, Pixels, Size

_PROBE_PIXELS = 512


class RasterSvg:
    """SVG with gradients, clips, text or the like, drawn by resvg at the size it is printed."""

    is_scalable = True

    def __init__(self, text: str, file: Path, size: Size | None = None) -> None:
        self._text, self._file = text, file
        self._tints = list(dict.fromkeys(Tint(found[1], found[2]) for found in TINT.finditer(text)))
        self._tinted: dict[tuple[Color, ...], RasterSvg] = {}
        self.size: Size = size or self._render(_PROBE_PIXELS, _PROBE_PIXELS).size

    def tinted(self, palette: Palette) -> RasterSvg:
        """With its tints filled in. Until then they are black."""
        if not self._tints:
            return self
        key = tuple(tint_color(tint, palette, self._file) for tint in self._tints)
        if key not in self._tinted:
            self._tinted[key] = RasterSvg(tinted_text(self._text, palette, self._file), self._file, self.size)
        return self._tinted[key]

    def _render(self, width: int, height: int) -> Image.Image:
        return rendered(self._text, width, height, self._file)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self._text.encode()).hexdigest()

    def pixels(self, size: Size, part: Edges) -> Pixels:
        """That part of it, drawn at `size`."""
        image = self._render(size[0], size[1] + 1).convert("RGBA")
        return Pixels((image if image.size == size else image.resize(size, Image.Resampling.LANCZOS)).crop(part))
