"""Text shaped once, and then measured, fitted to a box or parted at any size."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import pairwise
from pathlib import Path

from punchboard.art.picture_names import PictureRef
from punchboard.art.pictures import Pictures
from punchboard.art.text.breaks import ICON, SOFT_HYPHEN
from punchboard.art.text.characters import printable
from punchboard.art.text.drawing import LinePainter, SetText
from punchboard.art.text.lines import Line, Wrapper
from punchboard.art.text.style import SHARE_BEFORE, Span, TextStyle, VerticalAlign
from punchboard.art.text.words import Shaper
from punchboard.base.problems import InputError, Location
from punchboard.scene.geometry import MM_PER_POINT, Box

_SHRINK_STEP_PT = 0.25
_QUOTED_LENGTH = 60
_LONG_TEXT = 500  # characters


def shrinking(size_pt: float, smallest_pt: float) -> Iterator[float]:
    """The sizes to try, largest first."""
    yield size_pt
    while size_pt > smallest_pt:
        size_pt = max(smallest_pt, size_pt - max(_SHRINK_STEP_PT, size_pt // 10 * _SHRINK_STEP_PT))
        yield size_pt


class Paragraph:
    """`own_emoji` has a theme's pictures, each by the file of the emoji that it replaces."""

    def __init__(
        self,
        spans: Iterable[Span],
        style: TextStyle,
        pictures: Pictures,
        own_emoji: Mapping[Path, PictureRef] | None = None,
    ) -> None:
        self.style, self._pictures = style, pictures
        self._spans = [span for span in printable(spans, style.typeface, own_emoji or {}) if span.content]
        self._sizes = {span.style.size for span in self._spans} or {1}
        self._typed = "".join(span.content if isinstance(span.content, str) else " " for span in self._spans)
        shaper = Shaper(style, self._typed)
        self._typed_lines, self._wrapper = shaper.typed_lines(self._spans), Wrapper(style, shaper)
        self._fixed_lines: list[Line] = []

    def size(self, width: float = math.inf, size_pt: float | None = None) -> tuple[float, float]:
        """The width and height in mm when wrapped at `width`."""
        em = (size_pt or self.style.size_pt) * MM_PER_POINT
        return self._extent(self._lines(width / em), em)

    def fitted(
        self,
        box: Box,
        vertical: VerticalAlign = "top",
        where: Location | None = None,
        *,
        wrap: bool = True,
        size_pt: float | None = None,
    ) -> SetText:
        """Set in the box at the largest size that fits, from `size_pt` down to the style's smallest; else an error."""
        style = self.style
        for tried in shrinking(size_pt or style.size_pt, style.smallest_pt):
            em = tried * MM_PER_POINT
            area = box.width / em * (box.height / em + style.line_height)
            if tried > style.smallest_pt and self._least_area() > area:
                continue
            lines = self._lines(box.width / em if wrap else math.inf)
            width, height = self._extent(lines, em)
            if width <= box.width + 1e-6 and height <= box.height + 1e-6:
                if style.balance and wrap and not self._fixed_lines:
                    lines = [line for each in self._typed_lines for line in self._wrapper.balanced(each, width / em)]
                return self._set(lines, em, box, box.y + (box.height - height) * SHARE_BEFORE[vertical])
        raise self._misfit(lines, tried, box, where, wrap)

    def split(self, width: float, height: float) -> tuple[Paragraph | None, Paragraph | None]:
        """The lines that fit a box at full size, and what did not fit. Either may be None.

        The first part keeps its lines as they are. The rest can be set, or split again, at any.
        """
        em = self.style.size_pt * MM_PER_POINT
        lines = self._lines(width / em)
        middles, sizes = self._middles(lines)
        count = sum((middle + size / 2) * em <= height + 1e-6 for middle, size in zip(middles, sizes, strict=True))
        if count in (0, len(lines)):
            return (self, None) if count else (None, self)
        head, rest = copy(self), copy(self)
        head._fixed_lines = lines[:count]
        if self._fixed_lines:
            rest._fixed_lines = lines[count:]
        else:
            done = sum(line.is_last for line in lines[:count])
            rest._typed_lines = [lines[count].onwards(), *self._typed_lines[done + 1 :]]
        return head, rest

    def _least_area(self) -> float:
        """In square ems, if no line had room to spare. It rules out a size without wrapping at it."""
        if len(self._typed) < _LONG_TEXT or self._fixed_lines:
            return 0
        length = sum(word.width for typed_line in self._typed_lines for word in typed_line.words)
        return length * self.style.line_height * min(1, *self._sizes)

    def _lines(self, room: float) -> list[Line]:
        return self._fixed_lines or [line for each in self._typed_lines for line in self._wrapper.wrapped(each, room)]

    def _middles(self, lines: Sequence[Line]) -> tuple[list[float], list[float]]:
        """In ems: how far down the middle of each line lies, and the size of its largest words."""
        style, sizes = self.style, [1.0] * len(lines)
        if self._sizes != {1}:
            sizes = [
                max((fragment.style.size for fragment in line.fragments() if fragment.source), default=1)
                for line in lines
            ]
        middles, extra = [sizes[0] / 2], 0.0
        for index, (above, below) in enumerate(pairwise(sizes)):
            extra += ((above + below) / 2 - 1) * style.line_height + lines[index].is_last * style.paragraph_gap
            middles.append(middles[0] + (index + 1) * style.line_height + extra)
        return middles, sizes

    def _extent(self, lines: Sequence[Line], em: float) -> tuple[float, float]:
        middles, sizes = self._middles(lines)
        return max(line.width for line in lines) * em, (middles[-1] + sizes[-1] / 2) * em

    def _set(self, lines: Sequence[Line], em: float, box: Box, top: float) -> SetText:
        middles, sizes = self._middles(lines)
        painter = LinePainter(self.style, self._pictures, em)
        items, reach = painter.text(lines, [top + middle * em for middle in middles], sizes, box)
        return SetText(tuple(items), typed=self._typed, reach=reach, least_em=min(self._sizes) * em)

    def _misfit(
        self, lines: Sequence[Line], size_pt: float, box: Box, where: Location | None, wrap: bool
    ) -> InputError:
        width, height = self._extent(lines, size_pt * MM_PER_POINT)
        widest = max(lines, key=lambda line: line.width)
        opening = f"the text does not fit: at {size_pt:g} pt"
        if wrap and width > box.width + 1e-6 and (word := widest.words[0].text.replace(ICON, "")):
            shown = word.replace(SOFT_HYPHEN, "")
            shown = shown if len(shown) <= _QUOTED_LENGTH else f"{shown[:_QUOTED_LENGTH]}..."
            message = f'{opening} the word "{shown}" needs {width:.1f} mm, in a box {box.width:.4g} mm wide'
            source = next((span.where for span in self._spans if word in span.content), None)
            hint = "shorten it, type a hyphen in it, or give it more room"
            return InputError(message, source or where, hint, "text-does-not-fit")
        message = f"{opening} it needs {width:.1f} x {height:.1f} mm, in a box of {box.width:.4g} x {box.height:.4g} mm"
        return InputError(message, where, "shorten it, or give it more room", "text-does-not-fit")
