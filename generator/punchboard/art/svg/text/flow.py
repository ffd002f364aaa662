"""Breaks flowed text into lines, and places them as Inkscape does."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.art.svg.css import restyle
from punchboard.art.svg.source import svg_element, tag_of
from punchboard.art.svg.text.fonts import SvgFonts
from punchboard.art.svg.text.frames import FrameError, TextFrame
from punchboard.art.svg.text.lettering import XML_SPACE, SvgLettering, SvgSpan, spans_of
from punchboard.art.svg.values import in_pixels
from punchboard.art.text.breaks import unbroken_pieces

_SLACK = 0.1  # the share of a line's height that may lie outside its frame
_MOST_EMPTY_LINES = 500  # how many lines of a shaped frame are tried to find room for one word
_SHARES = {"start": 0, "justify": 0, "left": 0, "center": 0.5, "middle": 0.5, "end": 1, "right": 1}
_ANCHORS = {0: "start", 0.5: "middle", 1: "end"}
_FIRST_UNSPACED = "\u0e00"  # Thai, and many scripts after it in Unicode, put no spaces between words
_PROPERTY = re.compile("[a-z][a-z-]*")
_PLACING = ("x", "y", "dx", "dy", "rotate", "textLength")
_NOT_COPIED = {*_PLACING, "id", "transform", "text-anchor", "white-space", "text-transform"}


class _Word(NamedTuple):
    """Text that cannot be broken, with the spaces after it. `ink` is its width without those spaces."""

    spans: list[SvgSpan]
    width: float
    ink: float


class _Paragraph(NamedTuple):
    lettering: SvgLettering
    spans: list[SvgSpan]


class _Line(NamedTuple):
    words: Sequence[_Word]
    left: float
    right: float
    baseline: float
    lettering: SvgLettering
    is_last: bool


def flowed(text: Element, lettering: SvgLettering, frames: Sequence[TextFrame], fonts: SvgFonts) -> None:
    """Rewrites the element as plain text, with a `tspan` for each line."""
    spans = spans_of(text, lettering, lines=True)
    paragraphs, filler = _paragraphs(spans, lettering), _FrameFiller(frames, lettering, fonts)
    try:
        lines = [line for paragraph in paragraphs for line in filler.lines_of(paragraph)]
    except FrameError:
        if _saved_lines_fit(spans, frames[0], fonts):
            return
        if tag_of(text) != "flowRoot":
            raise
        filler = _FrameFiller(frames, lettering, fonts)  # Inkscape 1.2 gives an empty paragraph no room
        lines = [line for each in paragraphs if any(span.text for span in each.spans) for line in filler.lines_of(each)]
    share = {"center": 0.5, "after": 1}.get(lettering.get("display-align"), 0) if "height" in text.attrib else 0
    drop = share * (frames[0].box.bottom - filler.top)
    text.tag, text.text = svg_element("text").tag, None
    text.attrib = {name: value for name, value in text.items() if name not in _PLACING} | {XML_SPACE: "preserve"}
    text[:] = [_line_element(line, drop, frames[0].is_open) for line in lines]


def _saved_lines_fit(spans: list[SvgSpan], frame: TextFrame, fonts: SvgFonts) -> bool:
    """Whether the lines that Inkscape saved fit the frame. They serve when our own line breaks overflow it."""
    starts = [index for index, span in enumerate(spans) if span.is_placed]
    for start, end in pairwise([*starts, len(spans)]):
        width = sum(fonts.width(span.text.rstrip(), span.lettering) for span in spans[start:end])
        baseline = in_pixels(spans[start].parent.get("y"))
        if width and (width > frame.box.width or not frame.box.y < baseline < frame.box.bottom):
            return False
    return bool(starts) and not any(span.text.strip() for span in spans[: starts[0]])


def _paragraphs(spans: list[SvgSpan], lettering: SvgLettering) -> list[_Paragraph]:
    """Groups spans into paragraphs, which end at block elements such as `flowPara` and at line breaks."""
    paragraphs, has_ended = [_Paragraph(lettering, [])], False
    for span in spans:
        has_ended |= span.follows_block
        is_break = tag_of(span.parent) == "tbreak" or (tag_of(span.parent) == "flowLine" and not len(span.parent))
        if span.opens_block and (has_ended or span.text or not is_break):
            if not has_ended and not any(each.text.strip() for each in paragraphs[-1].spans):
                paragraphs.pop()  # it was only the white space before this block
            paragraphs.append(_Paragraph(span.lettering, []))
            has_ended = False
        elif has_ended and span.text.strip():
            paragraphs.append(_Paragraph(span.lettering, []))
            has_ended = False
        elif span.is_placed and (before := [each for each in paragraphs[-1].spans if each.text]):
            # A saved line ends a word, though its space may have been left out.
            last = before[-1].text[-1]
            if last < _FIRST_UNSPACED and last not in " -/\xad":
                before[-1].text += " "
        if not has_ended:
            first, *others = span.text.split("\n")
            paragraphs[-1].spans.append(replace(span, text=first))
            paragraphs += (_Paragraph(span.lettering, [replace(span, text=other)]) for other in others)
    return paragraphs


class _FrameFiller:
    """Fills the frames with lines, from the top down."""

    def __init__(self, frames: Sequence[TextFrame], lettering: SvgLettering, fonts: SvgFonts) -> None:
        self._frames, self._frame_index, self._root, self._fonts = frames, 0, lettering, fonts
        self.top, self._starts_at_baseline = frames[0].box.y, frames[0].is_open

    def lines_of(self, paragraph: _Paragraph) -> Iterator[_Line]:
        words, empty_lines = self._words(paragraph), 0
        if not any(word.ink for word in words):
            self._advance(*self._reach([paragraph.lettering]))
            return
        while words:
            frame = self._frames[self._frame_index]
            above, below, rows = self._fitted(words, frame)
            if self.top + (above + below) * (1 - _SLACK) > frame.box.bottom or empty_lines > _MOST_EMPTY_LINES:
                self._next_frame(words)
                empty_lines = 0
                continue
            baseline, empty_lines = self._advance(above, below), 0 if rows else empty_lines + 1
            for count, left, right in rows:
                yield _Line(words[:count], left, right, baseline, paragraph.lettering, count == len(words))
                words = words[count:]

    def _advance(self, above: float, below: float) -> float:
        """Moves down by one line, and returns that line's baseline."""
        baseline = self.top if self._starts_at_baseline else self.top + above
        self.top, self._starts_at_baseline = baseline + below, False
        return baseline

    def _next_frame(self, words: Sequence[_Word]) -> None:
        self._frame_index += 1
        if self._frame_index == len(self._frames):
            lost = " ".join("".join(span.text for word in words for span in word.spans).split())
            hint = "make the frame larger or the text smaller; if the text's font is not installed, install it"
            raise FrameError(f'overflows its frame at "{lost[:40]}"', hint, "".join(each.area for each in self._frames))
        self.top = self._frames[self._frame_index].box.y

    def _fitted(self, words: Sequence[_Word], frame: TextFrame) -> tuple[float, float, list[tuple[int, float, float]]]:
        """Returns the next line's height above and below its baseline, and its rows of words.

        A shaped frame can cut a line into several rows. Each is a count of words, a left edge and a right edge.
        """
        above, below = self._reach([span.lettering for span in words[0].spans])
        while True:
            rows, taken, slack = [], 0, _SLACK * (above + below)
            for left, right in frame.room(self.top + slack, self.top + above + below - slack):
                start, x = taken, left
                while taken < len(words) and (x + words[taken].ink <= right + 1e-3 or (frame.is_open and not taken)):
                    x, taken = x + words[taken].width, taken + 1
                if taken > start:
                    rows.append((taken - start, left, right))
            higher, lower = self._reach([span.lettering for word in words[: taken or 1] for span in word.spans])
            if higher <= above and lower <= below:
                return above, below, rows
            above, below = max(above, higher), max(below, lower)

    def _reach(self, letterings: list[SvgLettering]) -> tuple[float, float]:
        """Returns a line's height above and below its baseline.

        As in CSS, each font's em is centred in its line height, and the text element's own style sets a minimum.
        """
        above, below = [], []
        for each in {*letterings, *([] if self._root.is_old_inkscape else [self._root])}:
            above.append((self._fonts.ascent(each) - 0.5) * each.size + each.line_height / 2)
            below.append(each.line_height - above[-1])
        return max(above), max(below)

    def _words(self, paragraph: _Paragraph) -> list[_Word]:
        owners = [span for span in paragraph.spans for _ in span.text]
        text, words = "".join(span.text for span in paragraph.spans), []
        pieces = unbroken_pieces(text, paragraph.lettering.language) if text else []
        for start, end in pairwise([0, *accumulate(map(len, pieces))]):
            cuts = [start, *(at for at in range(start + 1, end) if owners[at] is not owners[at - 1]), end]
            spans = [replace(owners[first], text=text[first:last]) for first, last in pairwise(cuts)]
            words.append(_Word(spans, self._fonts.total_width(spans), self._fonts.total_width(_trimmed(spans))))
        return words


def _trimmed(spans: Sequence[SvgSpan]) -> list[SvgSpan]:
    """Returns the spans without the spaces at their end."""
    kept = list(spans)
    while kept and not kept[-1].text.strip(" "):
        kept.pop()
    return [*kept[:-1], replace(kept[-1], text=kept[-1].text.rstrip(" "))] if kept else []


def _line_element(line: _Line, drop: float, is_anchored: bool) -> Element:
    """Returns a line as a `tspan`, moved down by `drop`. An anchored line is aligned by `text-anchor`."""
    spans = _trimmed([span for word in line.words for span in word.spans])
    align = line.lettering.get("text-anchor" if is_anchored else "text-align") or "start"
    share, is_right_to_left = _SHARES.get(align, 0), line.lettering.get("direction") == "rtl"
    share = 1 - share if is_right_to_left and align not in ("left", "right") else share
    spaces, stretch = sum(span.text.count(" ") for span in spans), 0.0
    if line.lettering.get("text-align") == "justify" and spaces and not line.is_last:
        ink = sum(word.width for word in line.words[:-1]) + line.words[-1].ink
        stretch = (line.right - line.left - ink) / spaces
    x, y = line.left + share * (line.right - line.left), line.baseline + drop
    element = svg_element("tspan", {"x": repr(x), "y": repr(y), "text-anchor": _ANCHORS[share]})
    for index, span in enumerate(spans):
        if not index or spans[index - 1].lettering is not span.lettering:
            element.append(svg_element("tspan"))
            own = {name: value for name, value in span.own.items() if name not in _NOT_COPIED}
            own |= {"font-size": repr(span.lettering.size), "font-weight": str(span.lettering.weight)}
            own["letter-spacing"] = repr(span.lettering.letter_spacing)
            own["word-spacing"] = repr(span.lettering.word_spacing + stretch)
            restyle(element[-1], {name: value for name, value in own.items() if _PROPERTY.fullmatch(name)})
        element[-1].text = (element[-1].text or "") + span.text
    if is_right_to_left and len(element):  # resvg takes every line to run from left to right
        element[0].text = f"\u202b{element[0].text}"
    return element
