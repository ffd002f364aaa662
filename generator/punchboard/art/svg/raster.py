"""SVG that cannot stay vector, as a bitmap."""

import math
from pathlib import Path

from PIL import Image

from punchboard.art.rasters import encoded
from punchboard.art.svg.rendering import rendered
from punchboard.scene.items import Bitmap

_PROBE_PIXELS = 512
_MOST_PIXELS = 6000  # along one side


class RasterSvg:
    """SVG with gradients, clips, CSS or text, drawn by resvg at the size it is printed."""

    is_scalable = True

    def __init__(self, text: str, file: Path) -> None:
        self._text, self._file = text, file
        self.size: tuple[int, int] = self._render(_PROBE_PIXELS, _PROBE_PIXELS).size

    def _render(self, width: int, height: int) -> Image.Image:
        return rendered(self._text, width, height, self._file)

    def bitmap(self, width: int, line_art: bool) -> Bitmap:
        height = math.ceil(width * self.size[1] / self.size[0]) + 1
        image = self._render(min(width, _MOST_PIXELS), min(height, _MOST_PIXELS))
        return encoded(image.convert("RGBA"), False, line_art)
