"""Reads an SVG's text as spans of words, each with the font, size and spacing that it declares or inherits."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from punchboard.art.fonts.faces import BOLD, REGULAR
from punchboard.art.svg.css import declared
from punchboard.art.svg.source import svg_element, tag_of
from punchboard.art.svg.values import NUMBER, in_pixels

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
FLOW_ROOTS = ("flowRoot", "textArea")
_BLOCKS = ("flowPara", "flowDiv", "flowLine", "flowRegionBreak", "tbreak")
INLINE = (*_BLOCKS, "flowSpan", "tspan", "textPath")
NOT_WORDS = ("title", "desc", "metadata", "style", "script", "flowRegion", "flowRegionExclude")
_ROLE = "{http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd}role"
_KEEPS_SPACES = ("pre", "pre-wrap", "break-spaces")
_KEEPS_LINES = (*_KEEPS_SPACES, "pre-line")


@dataclass(frozen=True, eq=False)
class SvgLettering:
    """An element's text properties, with lengths in pixels. A line's height has a part in ems and a part in pixels."""

    properties: Mapping[str, str]
    is_old_inkscape: bool  # before 0.92, a line height in % was inherited as a ratio, and set no minimum
    size: float = 16
    weight: int = REGULAR
    line_ems: float = _NORMAL_LINE
    line_pixels: float = 0
    letter_spacing: float = 0
    word_spacing: float = 0

    @classmethod
    def at_root(cls, root: Element) -> SvgLettering:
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

    def for_child(self, element: Element) -> SvgLettering:
        """Returns the lettering of a child element, which inherits from this one."""
        own = declared(element)
        properties = {**self.properties, **{name: own[name] for name in _INHERITED & own.keys()}}
        if "text-anchor" in own and "text-align" not in own:
            properties["text-align"] = own["text-anchor"]
        typed = own.get("font-size", "")
        size = _SIZES.get(typed) or max(0, in_pixels(typed, self.size, self.size * _STEPS.get(typed, 1)))
        letter, word = (
            0 if own.get(name) == "normal" else in_pixels(own.get(name), size, inherited)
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
        """Returns an element's line height, as its part in ems and its part in pixels."""
        if "line-increment" in own:
            return 0, in_pixels(own["line-increment"], size, 1.1 * size)
        if not (typed := own.get("line-height")):
            return self.line_ems, self.line_pixels
        if typed == "normal" or _PLAIN_NUMBER.fullmatch(typed):
            return _NORMAL_LINE if typed == "normal" else float(typed), 0
        if self.is_old_inkscape and typed.endswith("%"):
            return in_pixels(typed, 1, _NORMAL_LINE), 0
        return 0, in_pixels(typed, size, _NORMAL_LINE * size)


@dataclass
class SvgSpan:
    """The text in `parent` that follows its child `after`, or that comes first if `after` is None.

    `own` has the properties that are declared on it and on the elements round it, below the text element.
    """

    text: str
    lettering: SvgLettering
    own: Mapping[str, str]
    parent: Element
    after: Element | None = None

    @property
    def opens_block(self) -> bool:
        return self.after is None and _is_block(self.parent)

    @property
    def follows_block(self) -> bool:
        return self.after is not None and _is_block(self.after)

    @property
    def is_placed(self) -> bool:
        """Whether the span starts a line of its own, at a place that the file gives."""
        return self.after is None and tag_of(self.parent) == "tspan" and "y" in self.parent.attrib


def _is_block(element: Element) -> bool:
    return tag_of(element) in _BLOCKS or element.get(_ROLE) == "line"


def words_of(element: Element | None) -> str:
    """Returns all the text inside an element, with single spaces."""

    def texts(each: Element) -> Iterator[str]:
        if each.tag.rpartition("}")[2] not in NOT_WORDS:
            yield each.text or ""
            for child in each:
                yield from (" " * _is_block(child), *texts(child), child.tail or "")

    return "" if element is None else " ".join("".join(texts(element)).split())


def spans_of(text: Element, lettering: SvgLettering, *, lines: bool = False) -> list[SvgSpan]:
    """Returns a text's spans, with white space as it is drawn. With `lines`, line breaks stay if the style says so."""
    spans, follows_space = list(_spans(text, lettering, {})), True
    for span in spans:
        white_space = span.lettering.get("white-space")
        blanks = "[\t\r]" if lines and white_space in _KEEPS_LINES else "[\t\r\n]"
        span.text = _transformed(re.sub(blanks, " ", span.text), span.lettering.get("text-transform"))
        follows_space |= lines and (span.opens_block or span.follows_block)
        if not _keeps_spaces(span.lettering):
            span.text = re.sub(" +", " ", span.text).replace("\n ", "\n").lstrip(" " * follows_space)
        follows_space = span.text.endswith((" ", "\n")) if span.text else follows_space
    last = next((span for span in reversed(spans) if span.text), None)
    if last and not _keeps_spaces(last.lettering):
        last.text = last.text.rstrip(" ")
    return spans


def _keeps_spaces(lettering: SvgLettering) -> bool:
    return lettering.get(XML_SPACE) == "preserve" or lettering.get("white-space") in _KEEPS_SPACES


def _spans(element: Element, lettering: SvgLettering, own: Mapping[str, str]) -> Iterator[SvgSpan]:
    yield SvgSpan(element.text or "", lettering, own, element)
    for child in element:
        if child.tag.rpartition("}")[2] not in NOT_WORDS and declared(child).get("display") != "none":
            if tag_of(child) not in INLINE:
                child.tag = svg_element("tspan").tag  # resvg would drop its words
            yield from _spans(child, lettering.for_child(child), {**own, **declared(child)})
        yield SvgSpan(child.tail or "", lettering, own, element, child)


def _transformed(text: str, case: str) -> str:
    if case == "capitalize":
        return re.sub(r"(?<![\w'’])\w", lambda letter: letter[0].upper(), text)
    return text.upper() if case == "uppercase" else text.lower() if case == "lowercase" else text
