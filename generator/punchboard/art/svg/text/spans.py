"""The words of a text element, in stretches of one style, with white space as it is to be drawn."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from punchboard.art.svg.css import declared
from punchboard.art.svg.source import svg_element, tag_of
from punchboard.art.svg.text.lettering import XML_SPACE, SvgLettering

FLOW_ROOTS = ("flowRoot", "textArea")
_BLOCKS = ("flowPara", "flowDiv", "flowLine", "flowRegionBreak", "tbreak")
INLINE = (*_BLOCKS, "flowSpan", "tspan", "textPath")
NOT_WORDS = ("title", "desc", "metadata", "style", "script", "flowRegion", "flowRegionExclude")
_ROLE = "{http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd}role"
_KEEPS_SPACES, _KEEPS_LINES = ("pre", "pre-wrap", "break-spaces"), ("pre", "pre-wrap", "break-spaces", "pre-line")


@dataclass
class SvgSpan:
    """The text of `parent` that follows its child `after`, or that comes first.

    `own` is all that it and the elements round it declare, within the text element.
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
        """Whether it starts a line of its own, at a place that the file gives."""
        return self.after is None and tag_of(self.parent) == "tspan" and "y" in self.parent.attrib


def _is_block(element: Element) -> bool:
    return tag_of(element) in _BLOCKS or element.get(_ROLE) == "line"


def words_of(element: Element | None) -> str:
    def texts(each: Element) -> Iterator[str]:
        if each.tag.rpartition("}")[2] not in NOT_WORDS:
            yield each.text or ""
            for child in each:
                yield from (" " * _is_block(child), *texts(child), child.tail or "")

    return "" if element is None else " ".join("".join(texts(element)).split())


def spans_of(text: Element, lettering: SvgLettering, *, lines: bool = False) -> list[SvgSpan]:
    """With `lines`, the line breaks that the style keeps are kept."""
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
            yield from _spans(child, lettering.within(child), {**own, **declared(child)})
        yield SvgSpan(child.tail or "", lettering, own, element, child)


def _transformed(text: str, case: str) -> str:
    if case == "capitalize":
        return re.sub(r"(?<![\w'’])\w", lambda letter: letter[0].upper(), text)
    return text.upper() if case == "uppercase" else text.lower() if case == "lowercase" else text
