"""SVG that cannot stay vector, as a bitmap."""

import io
import math
from pathlib import Path

from PIL import Image

from punchboard.art.fonts import bundled_font_files
from punchboard.art.rasters import encoded
from punchboard.base.problems import InputError, Location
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
        import resvg_py

        family = "Source Sans 3"
        try:
            png = resvg_py.svg_to_bytes(
                svg_string=self._text,
                width=width,
                height=height,
                dpi=96,
                skip_system_fonts=True,  # the same input gives the same bytes on every machine
                font_files=[str(file) for file in bundled_font_files()],
                font_family=family,
                serif_family=family,
                sans_serif_family=family,
            )
        except ValueError as error:
            raise InputError(f"this SVG cannot be drawn: {error}", Location(self._file)) from None
        return Image.open(io.BytesIO(png))

    def bitmap(self, width: int, line_art: bool) -> Bitmap:
        height = math.ceil(width * self.size[1] / self.size[0]) + 1
        image = self._render(min(width, _MOST_PIXELS), min(height, _MOST_PIXELS))
        return encoded(image.convert("RGBA"), False, line_art)
