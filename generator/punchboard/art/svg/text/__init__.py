"""An SVG's text, rewritten as the plain text in named fonts that resvg can draw.

`lettering` reads each element's words, font and spacing. `flow` breaks flowed text into lines that fit its `frames`,
and `fonts` chooses the font of each letter. Text that cannot be drawn becomes a `TextFault`.
"""

import math
from copy import deepcopy
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.art.svg.css import declared, restyle
from punchboard.art.svg.source import elements_by_id, link_of, svg_element, tag_of
from punchboard.art.svg.text.flow import flowed
from punchboard.art.svg.text.fonts import SvgFonts, slant_upright_fonts
from punchboard.art.svg.text.frames import ANCHOR_SHARES, FrameError, flat_outline, frames_of
from punchboard.art.svg.text.lettering import (
    FLOW_ROOTS,
    INLINE,
    NOT_WORDS,
    XML_SPACE,
    SvgLettering,
    SvgSpan,
    spans_of,
    words_of,
)
from punchboard.art.svg.values import NUMBERS, UnsupportedError, length, viewport_of
from punchboard.base.limits import MAX_SVG_CHARACTERS
from punchboard.base.problems import InputError, Location, Problem
from punchboard.load.run import Run

_TO_PATHS = "convert it to paths (outlines), and save the SVG again"
_DRAWN_BY_REFERENCE = ("pattern", "mask", "clipPath", "marker", "filter")
_TEXT_TAGS = {"text", "foreignObject", *FLOW_ROOTS, *INLINE}
_PLACING = ("x", "y", "width", "height", "transform", "visibility")
# When a label does not fit on one line, draw.io ends its plain-text fallback with one of these.
_TRUNCATED = ("...", "[Not supported by viewer]", "[Object]")


class TextFault(NamedTuple):
    """A problem with some text. It is reported only if its element shows on the canvas."""

    element: Element
    problem: Problem


def set_text(root: Element, file: Path, run: Run) -> tuple[list[Path], list[TextFault]]:
    """Rewrites the tree's text in place. Returns the font files that it needs, and its faults."""
    if not any(tag_of(each) in _TEXT_TAGS for each in root.iter()):
        return [], []
    setter = _Typesetter(root, file, run)
    setter.visit(root, SvgLettering.at_root(root))
    root.append(setter.copies)
    return list(setter.fonts.files), setter.faults


class _Typesetter:
    def __init__(self, root: Element, file: Path, run: Run) -> None:
        self.fonts, self.faults, self.copies = SvgFonts(run), list[TextFault](), svg_element("defs")
        # Typesetting changes the elements, so references are looked up in an untouched copy of the tree.
        self._by_id = elements_by_id(deepcopy(root))
        self._where, self._copying, self._characters = Location(file), set[str](), 0
        viewport = viewport_of(root)
        self._canvas = (viewport.view_box.width, viewport.view_box.height) if viewport else (300.0, 150.0)

    def visit(self, element: Element, inherited: SvgLettering, is_drawn: bool = True) -> None:
        tag = tag_of(element)
        is_drawn = tag in _DRAWN_BY_REFERENCE or (is_drawn and tag not in ("defs", "symbol"))
        if tag[0] == "{" or tag in NOT_WORDS or declared(element).get("display") == "none":
            return
        if tag in _TEXT_TAGS and not is_drawn:
            return
        lettering = inherited.for_child(element)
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
        """Gives a `use` its own copy of any text that it refers to, since text inherits its font from the `use`."""
        name = link_of(use)
        used = self._by_id.get(name)
        if (
            used is None
            or name in self._copying
            or not any(tag_of(each) in ("use", *_TEXT_TAGS) for each in used.iter())
        ):
            return
        self.copies.append(copy := deepcopy(used))
        for each in copy.iter():
            each.attrib.pop("id", None)
        copy.set("id", f"punchboard-copy-{len(self.copies)}")
        use.attrib = {key: value for key, value in use.items() if not key.endswith("href")}
        use.set("href", f"#{copy.get('id')}")
        self._copying.add(name)
        is_symbol = tag_of(copy) == "symbol"
        for each in list(copy) if is_symbol else [copy]:
            self.visit(each, lettering.for_child(copy) if is_symbol else lettering)
        self._copying.remove(name)

    def _choose_fallback(self, switch: Element) -> None:
        """Replaces HTML text by the plain fallback after it. A fallback that has lost some words is a fault."""
        for child, following in pairwise(list(switch)):
            if tag_of(child) == "foreignObject":
                words, fallback = words_of(child), words_of(following)
                if words and fallback.endswith(_TRUNCATED) and not words.endswith(_TRUNCATED):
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
        self._characters += len(words)
        if self._characters > MAX_SVG_CHARACTERS:
            raise InputError(f"its text is over the limit of {MAX_SVG_CHARACTERS:,} characters", self._where)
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
        """Raises if text runs past either end of its path, where its letters would not be drawn."""
        inside = set(along.iter())
        if not (own := [span for span in spans if span.parent in inside and span.text]):
            return
        path = self._by_id.get(link_of(along))
        if path is None:
            raise FrameError("follows a path that is not there", _TO_PATHS)
        try:
            runs = flat_outline(path, self._by_id, self._canvas)
            room = sum(math.dist(*step) for run in runs for step in pairwise(run))
            start = length(along.get("startOffset", "0"), room)
        except UnsupportedError:
            return
        trailing_spaces = own[-1].text[len(own[-1].text.rstrip()) :]
        width = self.fonts.total_width(own)
        width += sum(float(dx) for each in {span.parent for span in own} for dx in NUMBERS.findall(each.get("dx", "")))
        width -= self.fonts.width(trailing_spaces, own[-1].lettering)
        start -= width * ANCHOR_SHARES.get(own[0].lettering.get("text-anchor"), 0)
        if max(-start, start + width - room) > own[0].lettering.size / 4:
            raise FrameError("runs off the end of its path", "make the path longer, or the text smaller")

    def _refuse(self, element: Element, message: str, hint: str, area: str = "") -> None:
        """Records a fault, and turns the element into a patch of colour that shows whether it is on the canvas.

        The patch is `area`, or the box of HTML text. With neither, it covers the whole canvas.
        """
        own = declared(element)
        is_box = tag_of(element) == "foreignObject" and {"width", "height"} <= own.keys()
        kept = {name: value for name, value in own.items() if name in _PLACING}
        tag, kept["d"] = "rect" if is_box else "path", area or "M-9999-9999H9999V9999H-9999Z"
        element.clear()
        element.tag, element.attrib = svg_element(tag).tag, kept
        restyle(element, {"fill": "#f0f", "fill-opacity": "1"})
        self.faults.append(TextFault(element, Problem("error", message, self._where, hint)))
