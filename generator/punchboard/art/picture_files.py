"""Reading a picture file as whatever it can be drawn from."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard.art.picture_names import PictureRef, split_element
from punchboard.art.svg.drawing import Drawing
from punchboard.art.svg.reading import svg_drawing, svg_tree
from punchboard.art.svg.source import embed_images, is_svg
from punchboard.base.limits import MAX_TEXT_FILE_BYTES
from punchboard.base.problems import InputError
from punchboard.load.run import Run

if TYPE_CHECKING:
    from punchboard.art.rasters import Photo
    from punchboard.art.svg.raster import RasterSvg

    Source = Drawing | Photo | RasterSvg

_HEAD_BYTES = 65_536  # room for the comments that may come before an SVG's first element


def read_picture(picture: PictureRef, run: Run) -> Source:
    """Vector shapes where possible."""
    (file, element), named_at = split_element(picture.file), picture.named_at
    if not is_svg(run.read_bytes(file, named_at, first=_HEAD_BYTES), file):
        from punchboard.art.rasters import Photo

        return Photo.open(file, named_at)
    data = run.read_bytes(file, named_at, MAX_TEXT_FILE_BYTES)
    try:
        return svg_drawing(data, file, element) or _raster_svg(data, file, element, run)
    except InputError as error:
        raise InputError.of(replace(each, where=each.where or named_at) for each in error.problems) from None


def _raster_svg(data: bytes, file: Path, element: str, run: Run) -> RasterSvg:
    from punchboard.art.svg.raster import RasterSvg
    from punchboard.art.svg.rendering import prepared

    root, needs_cropping = svg_tree(data, file, element)
    embed_images(root, file, run)
    return RasterSvg(prepared(root, file, run, crop=needs_cropping))
