"""Simulates how colours and pictures look to a colour-blind reader."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from punchboard.scene.color import Color, Triple, transform

if TYPE_CHECKING:
    from PIL import Image

    from punchboard.write.cmyk import Press

NORMAL = "normal"
CMYK = "cmyk"  # the colours that a press would print, seen with normal vision

# Machado, Oliveira and Fernandes (2009) at full severity. They act on linear RGB.
DEFICIENCIES: dict[str, tuple[Triple, Triple, Triple]] = {
    "protanopia": ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    "deuteranopia": ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.01182, 0.04294, 0.968881)),
    "tritanopia": ((1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602), (0.004733, 0.691367, 0.3039)),
}
VISIONS = (NORMAL, *DEFICIENCIES)

_FULL_LIGHT = 65535
_STRIP_PIXELS = 2_000_000  # floating-point copies of a whole contact sheet would take gigabytes


def color_seen(color: Color, vision: str) -> Color:
    return color if vision == NORMAL else Color.from_linear(transform(DEFICIENCIES[vision], color.linear), color.alpha)


def image_seen(image: Image.Image, vision: str, press: Press | None = None) -> Image.Image:
    """Does what `color_seen` does, to every pixel of an RGB image. The vision CMYK needs a `press`."""
    from PIL import Image, ImageMath

    if vision == NORMAL:
        return image
    if press and vision == CMYK:
        return press.proof(image)
    to_light, to_level = _gamma_tables()
    seen = Image.new("RGB", image.size)
    rows = max(1, _STRIP_PIXELS // image.width)
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        red, green, blue = (band.point(to_light, "F") for band in strip.split())
        mixes = (ImageMath.lambda_eval(partial(_mix, row), r=red, g=green, b=blue) for row in DEFICIENCIES[vision])
        seen.paste(Image.merge("RGB", [mix.convert("I").point(to_level, "L") for mix in mixes]), (0, top))
    return seen


def _mix(row: Sequence[float], bands: dict[str, Any]) -> Any:
    return bands["r"] * row[0] + bands["g"] * row[1] + bands["b"] * row[2]


@cache
def _gamma_tables() -> tuple[list[float], list[int]]:
    to_light = [Color(level / 255, 0, 0).linear[0] * _FULL_LIGHT for level in range(256)]
    to_level = [round(Color.from_linear((light / _FULL_LIGHT, 0, 0)).red * 255) for light in range(_FULL_LIGHT + 1)]
    return to_light, to_level
