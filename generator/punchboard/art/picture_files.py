"""Reading a picture file as whatever it can be drawn from."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from punchboard.art.picture_names import PictureRef
from punchboard.art.svg.source import is_svg, read_svg
from punchboard.art.svg.styling import Palette, tint_color
from punchboard.art.svg.vector import TINT, Drawing, Tint, is_plain, to_drawing
from punchboard.load.run import Run

if TYPE_CHECKING:
    from punchboard.art.rasters import Photo
    from punchboard.art.svg.raster import RasterSvg

    Source = Drawing | Photo | RasterSvg


def read_picture(picture: PictureRef, colors: Palette, run: Run) -> Source:
    """Vector shapes where possible. `colors` fills in the tints of an SVG that has to be rasterised."""
    file, named_at = picture
    data = run.read_bytes(file, named_at)
    if not is_svg(data, file):
        from punchboard.art.rasters import Photo

        return Photo(data, file, named_at)
    root = read_svg(file, named_at, run)
    text = ElementTree.tostring(root, encoding="unicode")
    if is_plain(root) and (drawing := _as_drawing(text)):
        return drawing
    from punchboard.art.svg.raster import RasterSvg

    return RasterSvg(TINT.sub(lambda found: tint_color(Tint(found[1], found[2]), colors, file).hex, text), file)


@lru_cache(maxsize=1024)  # by content, so that a preview converts only what was edited
def _as_drawing(text: str) -> Drawing | None:
    try:
        drawing = to_drawing(text)
    except (ValueError, TypeError, IndexError, AttributeError, ArithmeticError):
        return None  # svgelements stops at slips that browsers and resvg draw round
    return drawing if drawing.view_box.width > 0 and drawing.view_box.height > 0 else None
