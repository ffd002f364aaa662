"""The font, size and spacing that an element of an SVG has, or inherits."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from punchboard.art.fonts.faces import BOLD, REGULAR
from punchboard.art.svg.css import declared
from punchboard.art.svg.values import NUMBER, UnsupportedError, length

_XML = "{http://www.w3.org/XML/1998/namespace}"
XML_SPACE = f"{_XML}space"
_INKSCAPE_VERSION = "{http://www.inkscape.org/namespaces/inkscape}version"
_INHERITED = {
    *("font-family", "font-style", "font-stretch", "text-align", "text-anchor", "text-transform", "white-space"),
    *("direction", "writing-mode", "display-align", "fill", "fill-opacity", "stroke", f"{_XML}lang", XML_SPACE),
}
_SIZES = {"xx-small": 9, "x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24, "xx-large": 32}
_STEPS = {"smaller": 1 / 1.2, "larger": 1.2}
_NORMAL_LINE = 1.25  # ems, as in Inkscape
_PLAIN_NUMBER = re.compile(NUMBER)
_IN_EMS = re.compile(rf"({NUMBER})(em|ex)")


def measure(typed: str | None, em: float, default: float, whole: float | None = None) -> float:
    """A length in pixels. A percentage is of `whole`, or else of the em."""
    if found := _IN_EMS.fullmatch(typed or ""):
        return float(found[1]) * em * (1 if found[2] == "em" else 0.5)
    try:
        return length(typed, em if whole is None else whole) if typed else default
    except UnsupportedError:
        return default


@dataclass(frozen=True, eq=False)
class SvgLettering:
    """Lengths are in pixels. A line is `line_ems` of the size high, plus `line_pixels`."""

    properties: Mapping[str, str]
    is_old_inkscape: bool  # before 0.92, a percentage of line height passed down as a share, and set no minimum
    size: float = 16
    weight: int = REGULAR
    line_ems: float = _NORMAL_LINE
    line_pixels: float = 0
    letter_spacing: float = 0
    word_spacing: float = 0

    @classmethod
    def first(cls, root: Element) -> SvgLettering:
        return cls({}, bool(re.match(r"0\.(4|9[01])", root.get(_INKSCAPE_VERSION, ""))))

    def get(self, name: str) -> str:
        return self.properties.get(name, "")

    @property
    def is_italic(self) -> bool:
        return self.get("font-style").startswith(("italic", "oblique"))

    @property
    def language(self) -> str | None:
        return self.get(f"{_XML}lang") or None

    @property
    def line_height(self) -> float:
        return self.line_ems * self.size + self.line_pixels

    def within(self, element: Element) -> SvgLettering:
        """That of a child element."""
        own = declared(element)
        properties = {**self.properties, **{name: own[name] for name in _INHERITED & own.keys()}}
        if "text-anchor" in own and "text-align" not in own:
            properties["text-align"] = own["text-anchor"]
        typed = own.get("font-size", "")
        size = _SIZES.get(typed) or max(0, measure(typed, self.size, self.size * _STEPS.get(typed, 1)))
        letter, word = (
            0 if own.get(name) == "normal" else measure(own.get(name), size, inherited)
            for name, inherited in (("letter-spacing", self.letter_spacing), ("word-spacing", self.word_spacing))
        )
        weight, line = self._weight(own.get("font-weight", "")), self._line(own, size)
        return SvgLettering(properties, self.is_old_inkscape, size, weight, *line, letter, word)

    def _weight(self, typed: str) -> int:
        if _PLAIN_NUMBER.fullmatch(typed):
            return round(min(1000, max(1, float(typed))))
        bolder = REGULAR if self.weight < 350 else BOLD if self.weight < 550 else 900
        lighter = 100 if self.weight < 550 else REGULAR if self.weight < 750 else BOLD
        return {"normal": REGULAR, "bold": BOLD, "bolder": bolder, "lighter": lighter}.get(typed.lower(), self.weight)

    def _line(self, own: Mapping[str, str], size: float) -> tuple[float, float]:
        if "line-increment" in own:
            return 0, measure(own["line-increment"], size, 1.1 * size)
        if not (typed := own.get("line-height")):
            return self.line_ems, self.line_pixels
        if typed == "normal" or _PLAIN_NUMBER.fullmatch(typed):
            return _NORMAL_LINE if typed == "normal" else float(typed), 0
        if self.is_old_inkscape and typed.endswith("%"):
            return measure(typed, 1, _NORMAL_LINE), 0
        return 0, measure(typed, size, _NORMAL_LINE * size)
