"""SVG that cannot stay vector, as a bitmap."""

import hashlib
from functools import cached_property
from pathlib import Path

from PIL import Image

from punchboard.art.svg.rendering import rendered
from punchboard.scene.pixels import Edges, Pixels, Size

_PROBE_PIXELS = 512


class RasterSvg:
    """SVG with gradients, clips, CSS or text, drawn by resvg at the size it is printed."""

    is_scalable = True

    def __init__(self, text: str, file: Path) -> None:
        self._text, self._file = text, file
        self.size: tuple[int, int] = self._render(_PROBE_PIXELS, _PROBE_PIXELS).size

    def _render(self, width: int, height: int) -> Image.Image:
        return rendered(self._text, width, height, self._file)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self._text.encode()).hexdigest()

    def pixels(self, size: Size, part: Edges) -> Pixels:
        """That part of it, drawn at `size`."""
        image = self._render(size[0], size[1] + 1).convert("RGBA")
        return Pixels((image if image.size == size else image.resize(size, Image.Resampling.LANCZOS)).crop(part))
