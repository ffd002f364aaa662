"""SVG's numbers, lengths and transforms, and the size of its canvas. Only what is certainly valid is read."""

import math
import re
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.scene.geometry import IDENTITY, Box, Matrix, rotation, scaling, translation

NUMBER = r"[+-]?(?:[0-9]*\.[0-9]+|[0-9]+)(?:[eE][+-]?[0-9]{1,2})?"
NUMBERS = re.compile(NUMBER)

_LIST = re.compile(rf"(?>{NUMBER})(?: ?,? ?(?>{NUMBER}))*+")
_PIXELS = {"": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16}
_LENGTH = re.compile(rf"({NUMBER})({'|'.join(_PIXELS)}|%)")
_IN_EMS = re.compile(rf"({NUMBER})(em|ex)")
_STEP = re.compile(r"([a-zA-Z]{1,9}) ?\(([^()]*)\) ?(?:, ?(?=[a-z]))?")
_ALIGNMENT = re.compile(r"x(Min|Mid|Max)Y(Min|Mid|Max)(?: (meet|slice))?")
_SHARES = {"Min": 0, "Mid": 0.5, "Max": 1}


class UnsupportedError(ValueError):
    """Raised for something that `vector` is not known to draw as a browser does."""


def numbers(text: str) -> list[float]:
    text = " ".join(text.split())
    if text and not _LIST.fullmatch(text):
        raise UnsupportedError(text)
    return [float(number) for number in NUMBERS.findall(text)]


@lru_cache(maxsize=4096)
def length(text: str, whole: float | None = None) -> float:
    """Reads a length in pixels, or raises. `whole` is what 100% stands for, if that is known."""
    found = _LENGTH.fullmatch(text.strip())
    if found and found[2] != "%":
        return float(found[1]) * _PIXELS[found[2]]
    if found and whole is not None:
        return float(found[1]) / 100 * whole
    raise UnsupportedError(text)


def in_pixels(typed: str | None, em: float = 0, default: float = 0, whole: float | None = None) -> float:
    """Reads a length that may be in ems, or returns `default`. A percentage is of `whole`, or else of the em."""
    if found := _IN_EMS.fullmatch(typed or ""):
        return float(found[1]) * em * (1 if found[2] == "em" else 0.5)
    try:
        return length(typed, em if whole is None else whole) if typed else default
    except UnsupportedError:
        return default


def share(text: str) -> float:
    """Reads an opacity, as a number from 0 to 1."""
    if text[-1:].isalpha():
        raise UnsupportedError(text)
    return min(1.0, max(0.0, length(text, 1)))


def transform(text: str) -> Matrix:
    text, matrix = " ".join(text.split()), IDENTITY
    if _STEP.sub("", text):
        raise UnsupportedError(text)
    for name, arguments in _STEP.findall(text):
        matrix = _step(name, numbers(arguments)).then(matrix)
    return matrix


def _step(name: str, values: list[float]) -> Matrix:
    match name, values:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*values)
        case "translate", [x] | [x, _]:
            return translation(x, sum(values[1:]))
        case "scale", [x] | [x, _]:
            return scaling(x, values[-1])
        case "rotate", [angle]:
            return rotation(angle)
        case "rotate", [angle, x, y]:
            return rotation(angle, (x, y))
        case "skewX", [angle]:
            return Matrix(c=math.tan(math.radians(angle)))
        case "skewY", [angle]:
            return Matrix(b=math.tan(math.radians(angle)))
    raise UnsupportedError(name)


class Viewport(NamedTuple):
    """The picture's size in pixels, and the part of its own coordinates that it shows."""

    width: float
    height: float
    view_box: Box

    def placing(self, aspect: str) -> Matrix:
        """Returns the transform from the picture's coordinates to pixels, for a value of `preserveAspectRatio`."""
        box, aspect = self.view_box, " ".join(aspect.split())
        across, down = self.width / box.width, self.height / box.height
        stretch = scaling(across, down)
        if found := _ALIGNMENT.fullmatch(aspect):
            factor = max(across, down) if found[3] == "slice" else min(across, down)
            x = (self.width - box.width * factor) * _SHARES[found[1]]
            stretch = Matrix(factor, 0, 0, factor, x, (self.height - box.height * factor) * _SHARES[found[2]])
        elif aspect != "none":
            raise UnsupportedError(aspect)
        return translation(-box.x, -box.y).then(stretch)


def viewport_of(root: Element) -> Viewport | None:
    """Returns None if the file states no size. A side that is missing or relative follows from the `viewBox`."""
    width, height = (max(0, in_pixels(root.get(name))) for name in ("width", "height"))
    try:
        box = Box(*numbers(root.get("viewBox", "")))
    except (UnsupportedError, TypeError):
        box = Box(0, 0, 0, 0)
    if box.width <= 0 or box.height <= 0:
        return Viewport(width, height, Box(0, 0, width, height)) if width and height else None
    width = width or (height or box.height) * box.width / box.height
    return Viewport(width, height or width * box.height / box.width, box)
