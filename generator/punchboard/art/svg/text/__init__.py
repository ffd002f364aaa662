"""An SVG's text, rewritten as the plain text in named fonts that resvg can draw.

`lettering` works out each element's font and spacing, and `spans` reads its words. `flow` breaks flowed text into
lines that fit its `frames`, and `fonts` chooses the font of each letter. What cannot be drawn becomes a `TextFault`.
"""

import math
from collections.abc import Iterator
from copy import deepcopy
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.art.svg.css import declared, restyle
from punchboard.art.svg.source import link_of, svg_element, tag_of
from punchboard.art.svg.text.flow import flowed
from punchboard.art.svg.text.fonts import SvgFonts
from punchboard.art.svg.text.frames import FrameError, frames_of, outline_in
from punchboard.art.svg.text.lettering import XML_SPACE, SvgLettering
from punchboard.art.svg.text.slant import slant_upright_fonts
from punchboard.art.svg.text.spans import FLOW_ROOTS, INLINE, NOT_WORDS, SvgSpan, spans_of, words_of
from punchboard.art.svg.values import NUMBERS, UnsupportedError, length, viewport_of
from punchboard.base.limits import MAX_SVG_CHARACTERS
from punchboard.base.problems import InputError, Location, Problem
from punchboard.load.run import Run

_TO_PATHS = "convert it to paths (outlines), and save the SVG again"
_DRAWN_BY_REFERENCE = ("pattern", "mask", "clipPath", "marker", "filter")
_TEXT_TAGS = {"text", "foreignObject", *FLOW_ROOTS, *INLINE}
_PLACING = ("x", "y", "width", "height", "transform", "visibility")
# What draw.io writes as the fallback of a label that it did not fit on one line.
_CUT_SHORT = ("...", "[Not supported by viewer]", "[Object]")


class TextFault(NamedTuple):
    """It counts only if its element shows on the canvas."""

    element: Element
    problem: Problem


def set_text(root: Element, file: Path, run: Run) -> tuple[list[Path], list[TextFault]]:
    """Changes the tree. Returns the font files that it needs, and its faults."""
    if not any(tag_of(each) in _TEXT_TAGS for each in root.iter()):
        return [], []
    setter = _Setter(root, file, run)
    setter.visit(root, SvgLettering.first(root))
    root.append(setter.copies)
    return list(setter.fonts.files), setter.faults


class _Setter:
    def __init__(self, root: Element, file: Path, run: Run) -> None:
        self.fonts, self.faults, self.copies = SvgFonts(run), list[TextFault](), svg_element("defs")
        # Setting changes an element, so a reference is followed in the file as it was.
        self._by_id = {name: each for each in reversed(list(deepcopy(root).iter())) if (name := each.get("id"))}
        self._where, self._open, self._characters = Location(file), set[str](), 0
        viewport = viewport_of(root)
        self._canvas = (viewport.view_box.width, viewport.view_box.height) if viewport else (300.0, 150.0)

    def visit(self, element: Element, inherited: SvgLettering, is_drawn: bool = True) -> None:
        tag = tag_of(element)
        is_drawn = tag in _DRAWN_BY_REFERENCE or (is_drawn and tag not in ("defs", "symbol"))
        if tag[0] == "{" or tag in NOT_WORDS or declared(element).get("display") == "none":
            return
        if tag in _TEXT_TAGS and not is_drawn:
            return
        lettering = inherited.within(element)
        if tag in ("text", *FLOW_ROOTS):
            self._text(element, lettering)
        elif tag in ("use", "feImage") and is_drawn:
            self._use(element, lettering)
        elif tag in _TEXT_TAGS:
            if words := words_of(element):
                kind = "HTML text" if tag == "foreignObject" else "stray text"
                self._refuse(element, f'the {kind} "{words[:40]}" in this SVG cannot be drawn', _TO_PATHS)
        else:
            if tag == "switch":
                self._choose_fallback(element)
            for child in list(element):
                self.visit(child, lettering, is_drawn)

    def _use(self, use: Element, lettering: SvgLettering) -> None:
        """Text takes its font from each place where it is used, so each gets a copy of its own."""
        name = link_of(use)
        used = self._by_id.get(name)
        if used is None or name in self._open or not any(tag_of(each) in ("use", *_TEXT_TAGS) for each in used.iter()):
            return
        self.copies.append(copy := deepcopy(used))
        for each in copy.iter():
            each.attrib.pop("id", None)
        copy.set("id", f"punchboard-copy-{len(self.copies)}")
        use.attrib = {key: value for key, value in use.items() if not key.endswith("href")}
        use.set("href", f"#{copy.get('id')}")
        self._open.add(name)
        is_symbol = tag_of(copy) == "symbol"
        for each in list(copy) if is_symbol else [copy]:
            self.visit(each, lettering.within(copy) if is_symbol else lettering)
        self._open.remove(name)

    def _choose_fallback(self, switch: Element) -> None:
        """HTML gives way to what follows it, unless that has lost some of its words."""
        for child, following in pairwise(list(switch)):
            if tag_of(child) == "foreignObject":
                words, fallback = words_of(child), words_of(following)
                if words and fallback.endswith(_CUT_SHORT) and not words.endswith(_CUT_SHORT):
                    message = f'the HTML text "{words[:40]}" in this SVG is cut short in its plain form, "{fallback}"'
                    hint = "in draw.io, turn off the label's Word Wrap and Formatted Text, and export it again"
                    self.faults.append(TextFault(following, Problem("error", message, self._where, hint)))
                if not words or fallback or any(tag_of(each) in ("image", "path", "use") for each in following.iter()):
                    switch.remove(child)
            elif child.get("requiredFeatures", "").endswith("#Extensibility") and not len(child):
                del child.attrib["requiredFeatures"]  # or draw.io's notice "Text is not SVG" would be printed

    def _text(self, text: Element, lettering: SvgLettering) -> None:
        for reference in text.iterfind(".//{*}tref"):
            reference.tag, reference.text = svg_element("tspan").tag, words_of(self._by_id.get(link_of(reference)))
        if not (words := words_of(text)):
            return
        if (characters := self._characters + len(words)) > MAX_SVG_CHARACTERS:
            raise InputError(f"its text is over the limit of {MAX_SVG_CHARACTERS:,} characters", self._where)
        self._characters = characters
        try:
            frames = frames_of(text, lettering, self._by_id, self._canvas)
            if frames is not None:
                flowed(text, lettering, frames, self.fonts)
            spans = spans_of(text, lettering)
            for along in text.iterfind(".//{*}textPath"):
                self._check_path(along, spans)
        except FrameError as error:
            self._refuse(text, f'the text "{words[:40]}" in this SVG {error}', error.hint, error.area)
            return
        problems = self.fonts.apply(spans, self._where)
        text.set(XML_SPACE, "preserve")
        slant_upright_fonts(text)
        self.faults += (TextFault(text, problem) for problem in problems)

    def _check_path(self, along: Element, spans: list[SvgSpan]) -> None:
        """Letters past either end of their path are not drawn."""
        inside = set(along.iter())
        if not (own := [span for span in spans if span.parent in inside and span.text]):
            return
        path = self._by_id.get(link_of(along))
        if path is None:
            raise FrameError("follows a path that is not there", _TO_PATHS)
        try:
            runs = outline_in(path, self._by_id, self._canvas)
            room = sum(math.dist(*step) for run in runs for step in pairwise(run))
            start = length(along.get("startOffset", "0"), room)
        except UnsupportedError:
            return
        width = sum(self._widths(own)) - self.fonts.width(own[-1].text[len(own[-1].text.rstrip()) :], own[-1].lettering)
        start -= width * {"middle": 0.5, "end": 1}.get(own[0].lettering.get("text-anchor"), 0)
        if max(-start, start + width - room) > own[0].lettering.size / 4:
            raise FrameError("runs off the end of its path", "make the path longer, or the text smaller")

    def _widths(self, spans: list[SvgSpan]) -> Iterator[float]:
        for span in spans:
            yield self.fonts.width(span.text, span.lettering)
        for parent in {span.parent for span in spans}:
            yield sum(map(float, NUMBERS.findall(parent.get("dx", ""))))

    def _refuse(self, element: Element, message: str, hint: str, area: str = "") -> None:
        """The element becomes a mark, by which to see whether it is on the canvas. With no `area`, it always is."""
        own = declared(element)
        is_box = tag_of(element) == "foreignObject" and {"width", "height"} <= own.keys()
        kept = {name: value for name, value in own.items() if name in _PLACING}
        tag, kept["d"] = "rect" if is_box else "path", area or "M-9999-9999H9999V9999H-9999Z"
        element.clear()
        element.tag, element.attrib = svg_element(tag).tag, kept
        restyle(element, {"fill": "#f0f", "fill-opacity": "1"})
        self.faults.append(TextFault(element, Problem("error", message, self._where, hint)))
