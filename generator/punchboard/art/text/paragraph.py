"""Text shaped once, and then measured or fitted to a box at any size."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from punchboard.art.picture_names import PictureRef
from punchboard.art.pictures import Pictures
from punchboard.art.text.breaks import ICON, SOFT_HYPHEN
from punchboard.art.text.characters import printable
from punchboard.art.text.direction import reads_right_to_left
from punchboard.art.text.drawing import LinePainter, SetText
from punchboard.art.text.lines import Line, Wrapper
from punchboard.art.text.style import SHARE_BEFORE, Span, TableCell, TextStyle, TextTable, VerticalAlign
from punchboard.art.text.table import ShapedTable, WrappedTable
from punchboard.art.text.words import Shaper, TypedLine
from punchboard.base.problems import InputError, Location
from punchboard.scene.geometry import MM_PER_POINT, Box
from punchboard.scene.items import Item

_SHRINK_STEP_PT = 0.25
_QUOTED_LENGTH = 60
_LONG_TEXT = 500  # characters
_INK_REACH_EM = 0.6  # accents, tails and swashes stay this near their line

_Row = Line | WrappedTable


def shrinking(size_pt: float, smallest_pt: float) -> Iterator[float]:
    """Yields the font sizes to try, largest first."""
    yield size_pt
    while size_pt > smallest_pt:
        size_pt = max(smallest_pt, size_pt - max(_SHRINK_STEP_PT, size_pt // 10 * _SHRINK_STEP_PT))
        yield size_pt


class Paragraph:
    """A text that is ready to be set. `own_emoji` maps an emoji's file to the theme's picture that replaces it."""

    def __init__(
        self,
        spans: Iterable[Span],
        style: TextStyle,
        pictures: Pictures,
        own_emoji: Mapping[Path, PictureRef] | None = None,
    ) -> None:
        self.style, self._pictures, self._own_emoji = style, pictures, own_emoji or {}
        self._spans = [span for span in printable(spans, style.typeface, self._own_emoji) if span.content]
        flat = list(_without_tables(self._spans))
        self._sizes = {span.style.size for span in flat} or {1}
        self._typed = "".join(span.content if isinstance(span.content, str) else " " for span in flat)
        shaper = Shaper(style, self._typed)
        self._wrapper = Wrapper(style, shaper)
        self._parts = list(self._shaped(shaper)) or shaper.typed_lines(())

    def size(self, width: float = math.inf, size_pt: float | None = None) -> tuple[float, float]:
        """Returns the width and height in mm when wrapped at `width`."""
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
        """Sets the text in the box at the largest size that fits, from `size_pt` down to the smallest; else raises."""
        style = self.style
        for tried in shrinking(size_pt or style.size_pt, style.smallest_pt):
            em = tried * MM_PER_POINT
            area = box.width / em * (box.height / em + style.line_height)
            if tried > style.smallest_pt and self._least_area() > area:
                continue
            lines = self._lines(box.width / em if wrap else math.inf)
            width, height = self._extent(lines, em)
            if width <= box.width + 1e-6 and height <= box.height + 1e-6:
                if style.balance and wrap:
                    lines = self._lines(width / em, balanced=True)
                return self._set(lines, em, box, box.y + (box.height - height) * SHARE_BEFORE[vertical])
        raise self._overflow_error(lines, tried, box, where, wrap)

    def lines(self, width: float, where: Location | None = None, size_pt: float = 0) -> list[tuple[Box, SetText]]:
        """Returns each line's box, and the line as drawn from (0, 0), for text that runs from page to page."""
        em, style = (size_pt or self.style.size_pt) * MM_PER_POINT, self.style
        lines = self._lines(width / em)
        used, height = self._extent(lines, em)
        if used > width + 1e-6:  # a word is too wide, so the text is shrunk as a whole
            box = Box(0, 0, width, height)
            return [(box, self.fitted(box, where=where))]
        lines = self._lines(used / em, balanced=True) if style.balance else lines
        boxes = [Box(0, (middle - size / 2) * em, width, size * em) for middle, size in self._places(lines)]
        return [(box, self._set([line], em, box, 0)) for line, box in zip(lines, boxes, strict=True)]

    def _shaped(self, shaper: Shaper) -> Iterator[TypedLine | ShapedTable]:
        """Yields the typed lines and tables. A table ends its line, so a line break straight after it is dropped."""
        follows_table = False
        for is_table, run in groupby(self._spans, lambda span: isinstance(span.content, TextTable)):
            if is_table:
                yield from (self._table(span.content) for span in run if isinstance(span.content, TextTable))
            else:
                lines = shaper.typed_lines(run)
                yield from lines[1:] if follows_table and not lines[0].words else lines
            follows_table = is_table

    def _table(self, table: TextTable) -> ShapedTable:
        spans = _without_tables([Span(table)])
        words = "".join(span.content for span in spans if isinstance(span.content, str))
        right_to_left = reads_right_to_left(words, self._typed, self.style.right_to_left)
        style = replace(self.style, balance=False, right_to_left=right_to_left)

        def shaped(cell: TableCell) -> Paragraph:
            return Paragraph(cell.spans, replace(style, align=cell.align), self._pictures, self._own_emoji)

        return ShapedTable([list(map(shaped, row)) for row in table.rows], right_to_left)

    def _least_area(self) -> float:
        """Returns the square ems that a long text needs at least, which rules out a size without wrapping at it."""
        if len(self._typed) < _LONG_TEXT:
            return 0
        length = sum(word.width for part in self._parts if isinstance(part, TypedLine) for word in part.words)
        return length * self.style.line_height * min(1, *self._sizes)

    def _lines(self, room: float, *, balanced: bool = False) -> list[_Row]:
        wrap = self._wrapper.balanced if balanced else self._wrapper.wrapped
        lines: list[_Row] = []
        for part in self._parts:
            lines += wrap(part, room) if isinstance(part, TypedLine) else [part.wrapped(room)]
        return lines

    def _places(self, lines: Sequence[_Row]) -> list[tuple[float, float]]:
        """Returns how far down the middle of each line lies, and the line's height, in ems."""
        style, top = self.style, 0.0
        places: list[tuple[float, float]] = []
        for line in lines:
            if isinstance(line, WrappedTable):
                height, size = line.height, 1.0
            elif self._sizes == {1}:
                height = size = 1.0
            else:
                height = size = max((each.style.size for each in line.fragments() if each.source), default=1)
            half_leading = (style.line_height - 1) * size / 2
            top += half_leading if places else 0
            places.append((top + height / 2, height))
            top += height + half_leading + line.is_last * style.paragraph_gap
        return places

    def _extent(self, lines: Sequence[_Row], em: float) -> tuple[float, float]:
        middle, height = self._places(lines)[-1]
        return max(line.width for line in lines) * em, (middle + height / 2) * em

    def _set(self, lines: Sequence[_Row], em: float, box: Box, top: float) -> SetText:
        painter, places = LinePainter(self.style, self._pictures, em), self._places(lines)
        items: list[Item] = []
        left, right = box.right, box.x
        for line, (middle, height) in zip(lines, places, strict=True):
            if isinstance(line, WrappedTable):
                items += line.items(box._replace(y=top + (middle - height / 2) * em), em, self.style)
                left, right = box.x, box.right
            else:
                drawn, start, end = painter.line(line, box, top + middle * em, height)
                items += drawn
                left, right = min(left, start), max(right, end)
        reach = Box(left, top, right - left, (middle + height / 2) * em).grown(_INK_REACH_EM * max(self._sizes) * em)
        return SetText(tuple(items), typed=self._typed, reach=reach, least_em=min(self._sizes) * em)

    def _overflow_error(
        self, lines: Sequence[_Row], size_pt: float, box: Box, where: Location | None, wrap: bool
    ) -> InputError:
        width, height = self._extent(lines, size_pt * MM_PER_POINT)
        widest = max(lines, key=lambda line: line.width)
        opening = f"the text does not fit: at {size_pt:g} pt"
        word = widest.words[0].text.replace(ICON, "") if isinstance(widest, Line) and widest.words else ""
        if wrap and width > box.width + 1e-6 and word:
            shown = word.replace(SOFT_HYPHEN, "")
            shown = shown if len(shown) <= _QUOTED_LENGTH else f"{shown[:_QUOTED_LENGTH]}..."
            message = f'{opening} the word "{shown}" needs {width:.1f} mm, in a box {box.width:.4g} mm wide'
            source = next((span.where for span in self._spans if word in str(span.content)), None)
            hint = "shorten it, type a hyphen in it, or give it more room"
            return InputError(message, source or where, hint, "text-does-not-fit")
        message = f"{opening} it needs {width:.1f} x {height:.1f} mm, in a box of {box.width:.4g} x {box.height:.4g} mm"
        return InputError(message, where, "shorten it, or give it more room", "text-does-not-fit")


def _without_tables(spans: Iterable[Span]) -> Iterator[Span]:
    """Replaces each table by the spans of its cells, with a space after each cell."""
    for span in spans:
        if isinstance(span.content, TextTable):
            for cell in (cell for row in span.content.rows for cell in row):
                yield from _without_tables([*cell.spans, Span(" ", span.style)])
        else:
            yield span
