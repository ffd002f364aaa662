"""Paints a picture in one colour. If it had several, the darkest takes the full tint and white takes none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from punchboard.scene.color import WHITE, Color
from punchboard.scene.items import Group
from punchboard.scene.walk import recolored

if TYPE_CHECKING:
    from PIL import Image

_SAME_COLOR = 40  # levels of 255 by which resizing makes the pixels of one colour differ


def colors_of(art: Group) -> set[Color]:
    """Returns the colours that the art paints with, all made opaque."""
    found = set()

    def note(color: Color) -> Color:
        if color.alpha:
            found.add(color._replace(alpha=1))
        return color

    recolored(art, note)
    return found


def tinted_shapes(art: Group, tint: Color) -> Group:
    colors = colors_of(art)
    darkest = min((color.lightness for color in colors), default=0)

    def paint(color: Color) -> Color:
        paleness = (color.lightness - darkest) / max(1 - darkest, 0.01)
        return tint.mixed(WHITE._replace(alpha=tint.alpha), min(1, max(0, paleness))).faded(color.alpha)

    return recolored(art, paint)


def is_silhouette(image: Image.Image) -> bool:
    """Whether the image is one colour on a transparent ground."""
    if image.mode != "RGBA" or image.getchannel("A").getextrema()[0] == 255:
        return False
    counts = image.histogram(image.getchannel("A").point(lambda alpha: 255 * (alpha > 127)))
    channels = ([level for level in range(256) if counts[start + level]] for start in (0, 256, 512))
    return all(not levels or levels[-1] - levels[0] <= _SAME_COLOR for levels in channels)


def tinted_pixels(image: Image.Image, tint: Color) -> Image.Image:
    from PIL import Image, ImageChops, ImageOps

    image = image.convert("RGBA")
    cover = image.getchannel("A")
    if not is_silhouette(image):
        on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
        darkness = ImageOps.invert(on_white.convert("L"))
        darkest = max(level for level, count in enumerate(darkness.histogram()) if count)
        cover = darkness.point(lambda level: level * 255 // darkest) if darkest else cover
    tinted = Image.new("RGB", image.size, tint.hex)
    tinted.putalpha(ImageChops.multiply(cover, Image.new("L", image.size, round(tint.alpha * 255))))
    return tinted
