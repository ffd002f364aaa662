"""sRGB colours, and the shades and text colours that derive from one."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

Triple = tuple[float, float, float]

LEGIBLE_CONTRAST = 4.5  # WCAG's ratio for small text
SHADES = "pale", "light", "dark", "deep"  # the properties of a Color that a name can end in, as in "red-dark"


class Color(NamedTuple):
    """An sRGB colour, with channels from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0

    @classmethod
    def from_hex(cls, digits: str) -> Color:
        return cls(*(byte / 255 for byte in bytes.fromhex(digits.lstrip("#"))))

    @classmethod
    def from_linear(cls, light: Triple, alpha: float = 1.0) -> Color:
        red, green, blue = (min(1.0, max(0.0, value)) for value in light)
        return cls(_to_srgb(red), _to_srgb(green), _to_srgb(blue), alpha)

    @property
    def hex(self) -> str:
        return "#" + bytes(round(value * 255) for value in self[:3]).hex()

    @property
    def linear(self) -> Triple:
        return _to_linear(self.red), _to_linear(self.green), _to_linear(self.blue)

    @property
    def luminance(self) -> float:
        red, green, blue = self.linear
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    @property
    def oklab(self) -> Triple:
        """Lightness and two colour axes, in which equal distances look about equal."""
        long, medium, short = (value ** (1 / 3) for value in transform(_RGB_TO_CONES, self.linear))
        return transform(_CONES_TO_LAB, (long, medium, short))

    @property
    def lightness(self) -> float:
        return self.oklab[0]

    def faded(self, opacity: float) -> Color:
        return self._replace(alpha=self.alpha * opacity)

    def mixed(self, other: Color, share: float) -> Color:
        return Color(*(mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)))

    def with_lightness(self, lightness: float, chroma: float = 1.0) -> Color:
        """Returns this colour at another lightness, `chroma` times as vivid or as near to that as sRGB allows."""
        return _with_lightness(self, min(1.0, max(0.0, lightness)), chroma)

    @property
    def pale(self) -> Color:
        return self.with_lightness(max(0.95, self.lightness), 0.35)

    @property
    def light(self) -> Color:
        return self.with_lightness(self.lightness + min(0.1, (1 - self.lightness) * 0.6), 0.85)

    @property
    def dark(self) -> Color:
        return self.with_lightness(self.lightness - 0.09, 1.15)

    @property
    def deep(self) -> Color:
        """A shade that is dark enough to carry white text, or to be text on `pale`."""
        return self.with_lightness(min(0.43, self.lightness - 0.15), 1.1)

    def contrast(self, other: Color) -> float:
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)

    def text_color(self, preferred: Color) -> Color:
        """Returns a colour that is legible on this one: `preferred` if it is, else white, else black."""
        return next((color for color in (preferred, WHITE) if self.contrast(color) >= LEGIBLE_CONTRAST), BLACK)


BLACK = Color(0, 0, 0)
WHITE = Color(1, 1, 1)

# Björn Ottosson's Oklab matrices.
_RGB_TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_CONES_TO_LAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
_LAB_TO_CONES = ((1, 0.3963377774, 0.2158037573), (1, -0.1055613458, -0.0638541728), (1, -0.0894841775, -1.2914855480))
_CONES_TO_RGB = (
    (4.0767416621, -3.3077115913, 0.2309699292),
    (-1.2684380046, 2.6097574011, -0.3413193965),
    (-0.0041960863, -0.7034186147, 1.7076147010),
)


def transform(rows: tuple[Triple, Triple, Triple], vector: Triple) -> Triple:
    x, y, z = (row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2] for row in rows)
    return x, y, z


@lru_cache(maxsize=4096)
def _with_lightness(color: Color, lightness: float, chroma: float) -> Color:
    own, a, b = color.oklab
    # Darkened yellow looks olive, so lean it towards orange, as a painter would.
    yellowness = min(1.0, max(0.0, 1.6 - abs(math.degrees(math.atan2(b, a)) - 98) / 17))
    turn = -yellowness * min(0.7, 2.2 * max(0.0, own - lightness))
    a, b = a * math.cos(turn) - b * math.sin(turn), a * math.sin(turn) + b * math.cos(turn)
    for step in range(40, -1, -1):
        share = chroma * step / 40
        long, medium, short = transform(_LAB_TO_CONES, (lightness, a * share, b * share))
        light = transform(_CONES_TO_RGB, (long**3, medium**3, short**3))
        if all(-0.001 <= value <= 1.001 for value in light):
            break
    return Color.from_linear(light, color.alpha)


def _to_linear(value: float) -> float:
    return value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4


def _to_srgb(value: float) -> float:
    return 12.92 * value if value <= 0.0031308 else 1.055 * value ** (1 / 2.4) - 0.055
