"""The bleed of a picture made of pixels, which is part of the same bitmap so that a printer receives it once."""

from __future__ import annotations

import math
from collections.abc import Callable

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageStat

from punchboard.art.bleed import WELL_INSIDE, Trim, rounded
from punchboard.scene.geometry import Matrix, Point
from punchboard.scene.outline import Outline
from punchboard.scene.pixels import Edges, Size

_BLANK = 240  # the level of 255 from which a pixel on white paper shows nothing
_WIDEST_RIM = 0.26  # mm
_RIM_STEP = 40  # levels by which a rim is paler than the art beside it
_FRINGE = 0.25  # mm of soft edge beside a blank corner


def reflected(image: Image.Image, window: Edges) -> Image.Image:
    """A crop, in which what lies past an edge is the picture mirrored there."""
    left, top, right, bottom = window
    width, height = image.size
    if window == (0, 0, width, height):
        return image
    across = image.crop((left, 0, right, height))
    if left < 0:
        across.paste(image.crop((0, 0, -left, height)).transpose(Image.Transpose.FLIP_LEFT_RIGHT))
    if right > width:
        strip = image.crop((2 * width - right, 0, width, height))
        across.paste(strip.transpose(Image.Transpose.FLIP_LEFT_RIGHT), (width - left, 0))
    whole = across.crop((0, top, across.width, bottom))
    if top < 0:
        whole.paste(across.crop((0, 0, across.width, -top)).transpose(Image.Transpose.FLIP_TOP_BOTTOM))
    if bottom > height:
        strip = across.crop((0, 2 * height - bottom, across.width, height))
        whole.paste(strip.transpose(Image.Transpose.FLIP_TOP_BOTTOM), (0, height - top))
    return whole


def mended(image: Image.Image, size: Size, part: Edges, trim: Trim, fills_corners: bool | None) -> Image.Image:
    """`image` is that part of a picture of that size. Reflected as it is, a blank edge would streak the bleed.

    Blank corners are filled in with the art beside them. With `fills_corners` None, they are sought in the image.
    """
    placed, piece = trim.placed, trim.outline.box.grown(-_WIDEST_RIM)
    to_pixels = _to_pixels(size, part, trim)
    at_trim = placed.x <= piece.x, placed.y <= piece.y, placed.right >= piece.right, placed.bottom >= piece.bottom
    for side, edge in enumerate((0, 0, *size)):
        if at_trim[side] and part[side] == edge:
            image = _without_rim(image, side, math.ceil(_WIDEST_RIM * to_pixels.a))
    if fills_corners is None:
        fills_corners = has_blank_corners(image, size, part, trim)
    return _with_corners(image, trim.outline, to_pixels) if fills_corners else image


def _to_pixels(size: Size, part: Edges, trim: Trim) -> Matrix:
    x, y = size[0] / trim.placed.width, size[1] / trim.placed.height
    return Matrix(x, 0, 0, y, -trim.placed.x * x - part[0], -trim.placed.y * y - part[1])


def _without_rim(image: Image.Image, side: int, widest: int) -> Image.Image:
    """A pale hairline is what an export leaves where the art stopped a fraction of a pixel short."""
    width, height = image.size

    def lines(start: int, end: int) -> Edges:
        start, end = (start, end) if side < 2 else (image.size[side % 2] - end, image.size[side % 2] - start)
        return (0, start, width, end) if side % 2 else (start, 0, end, height)

    if min(image.size) < 4 * widest:
        return image
    levels = [ImageStat.Stat(_on_white(image.crop(lines(n, n + 1)))).mean[0] for n in range(widest + 2)]
    if levels[0] < max(levels[-2:]) + _RIM_STEP:
        return image
    depth = next(n for n, level in enumerate(levels) if level < max(levels[-2:]) + _RIM_STEP / 8)
    rim, image = lines(0, depth), image.copy()
    art = image.crop(lines(depth, depth + 1))
    image.paste(art.resize((rim[2] - rim[0], rim[3] - rim[1]), Image.Resampling.NEAREST), rim)
    return image


def has_blank_corners(image: Image.Image, size: Size, part: Edges, trim: Trim) -> bool:
    """Whether the art was drawn to the piece's shape, or with rounded corners."""
    (width, height), outline, to_pixels = image.size, trim.outline, _to_pixels(size, part, trim)

    def is_blank(x: float, y: float) -> bool:
        return _on_white(image.crop((int(x), int(y), int(x) + 1, int(y) + 1))).tobytes()[0] >= _BLANK

    if not all(is_blank(x, y) for x in (0, width - 1) for y in (0, height - 1)):
        return False
    middles = (0, height / 2), (width - 1, height / 2), (width / 2, 0), (width / 2, height - 1)
    beyond = outline.box.grown(WELL_INSIDE).transformed(to_pixels)
    if beyond.x > 0 and beyond.y > 0 and not any(is_blank(*middle) for middle in middles):
        return False  # it has a bleed of its own
    rings = _rings(rounded(outline), -WELL_INSIDE, to_pixels)
    inner = [is_blank(x, y) for ring in rings for x, y in ring if 0 <= x < width and 0 <= y < height]
    return sum(inner) < 0.1 * len(inner)


def _rings(shape: Outline, distance: float, to_pixels: Matrix) -> list[list[Point]]:
    return shape.offset(distance).transformed(to_pixels).flattened(0.2)


def _with_corners(image: Image.Image, outline: Outline, to_pixels: Matrix) -> Image.Image:
    def outside(shape: Outline, distance: float) -> Image.Image:
        mask = Image.new("L", image.size, 255)
        for ring in _rings(shape, distance, to_pixels):
            ImageDraw.Draw(mask).polygon([(round(x - 0.5), round(y - 0.5)) for x, y in ring], 0)
        return mask

    gaps = ImageChops.darker(_on_white(image).point(_from(_BLANK)), outside(rounded(outline), -_FRINGE))
    # Where the blank narrows to nothing, only a soft edge is left of it.
    gaps = ImageChops.lighter(gaps, outside(outline, 0))
    gaps = gaps.filter(ImageFilter.BoxBlur(math.ceil(_FRINGE * to_pixels.a))).point(_from(1))
    art = image.convert("RGBA")
    art.putalpha(ImageChops.subtract(art.getchannel("A"), gaps))
    return Image.composite(_spread(art).convert(image.mode), image, gaps)


def _spread(art: Image.Image) -> Image.Image:
    """Opaque: each transparent pixel takes the colour of the nearest art, from ever smaller copies."""
    art.putalpha(255 if art.size == (1, 1) else art.getchannel("A").point(_from(32)))
    if art.size == (1, 1):
        return art
    under = _spread(art.reduce(2)).resize(art.size, Image.Resampling.NEAREST)
    return Image.alpha_composite(under, art)


def _on_white(image: Image.Image) -> Image.Image:
    gray = image.convert("L")
    if image.mode != "RGBA":
        return gray
    return Image.composite(gray, Image.new("L", image.size, 255), image.getchannel("A"))


def _from(least: int) -> Callable[[int], int]:
    return lambda level: 255 * (level >= least)
