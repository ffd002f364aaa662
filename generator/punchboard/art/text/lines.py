"""Fills lines with words. Widths are in the paragraph's ems."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from punchboard.art.text.breaks import SOFT_HYPHEN, emergency_breaks, hyphen_dictionary, hyphen_points
from punchboard.art.text.style import TextStyle
from punchboard.art.text.words import Fragment, Shaper, TypedLine, Word

_LONGEST_SPLIT = 100  # characters; a longer word is too slow, as each try shapes it again
_LINK_PART = re.compile(r"(?=.*[^A-Za-z])[!-~]{40,500}")  # part of a link, which may break anywhere


class Line(NamedTuple):
    """One printed line. `marker` is a list item's marker or the indent under it. `is_last` ends its typed line."""

    typed_line: TypedLine
    marker: tuple[Fragment, ...]
    words: list[Word]
    width: float
    is_last: bool

    def fragments(self) -> list[Fragment]:
        fragments = list(self.marker)
        for word in self.words:
            fragments += word.fragments
            if word.space:
                fragments.append(word.space)
        return fragments[:-1] if self.words and self.words[-1].space else fragments


class Wrapper:
    def __init__(self, style: TextStyle, shaper: Shaper) -> None:
        self._shaper, self._hangs = shaper, style.align != "center"
        self._dictionary = hyphen_dictionary(style.language) if style.hyphenate else None

    def wrapped(self, typed_line: TypedLine, room: float) -> list[Line]:
        """Wraps a typed line to a width. A word that cannot be split is left too wide, on a line of its own."""
        lines: list[Line] = []
        marker, room = typed_line.marker, room + 1e-9
        indent = used = sum(fragment.width for fragment in marker)
        line: list[Word] = []
        gap = 0.0
        for word in typed_line.words:
            while used + gap + word.width > room:
                parts = self._split(word, room - used - gap, is_alone=not line)
                if parts:
                    line.append(parts[0])
                    used, word = used + gap + parts[0].width, parts[1]
                elif not line:
                    break
                lines.append(Line(typed_line, marker, line, used, False))
                if marker:
                    marker = (typed_line.blank(indent),) if self._hangs else ()
                line, used, gap = [], indent if marker else 0.0, 0.0
            line.append(word)
            used = used + gap + word.width
            gap = word.space.width if word.space else 0.0
        return [*lines, Line(typed_line, marker, line, used, True)]

    def balanced(self, typed_line: TypedLine, room: float) -> list[Line]:
        """Wraps a typed line at the narrowest width that needs no more lines than `room` does."""
        count, narrow, wide = len(self.wrapped(typed_line, room)), 0.0, room
        while count > 1 and wide - narrow > 0.1:
            middle = (narrow + wide) / 2
            lines = self.wrapped(typed_line, middle)
            is_too_narrow = len(lines) > count or any(line.width > room + 1e-6 for line in lines)
            narrow, wide = (middle, wide) if is_too_narrow else (narrow, middle)
        return self.wrapped(typed_line, wide)

    def _split(self, word: Word, room: float, *, is_alone: bool) -> tuple[Word, Word] | None:
        """Returns as much of the word as fits and the rest, or None if no allowed split fits."""
        best = None
        for at, hyphen in sorted(self._places(word.text, is_alone)):
            parts = self._shaper.split(word, at, hyphen=hyphen)
            if parts[0].width > room:
                break
            best = parts
        return best or (self._chopped(word, room) if is_alone and _LINK_PART.fullmatch(word.text) else None)

    def _chopped(self, word: Word, room: float) -> tuple[Word, Word] | None:
        for at in range(min(len(word.text) - 1, int(len(word.text) * room / word.width)), 0, -1):
            if (parts := self._shaper.split(word, at, hyphen=False))[0].width <= room:
                return parts
        return None

    def _places(self, text: str, is_alone: bool) -> Iterator[tuple[int, bool]]:
        """Yields each place where a word may be split, and whether a hyphen is needed there."""
        if len(text) > _LONGEST_SPLIT:
            return
        if self._dictionary or SOFT_HYPHEN in text:
            yield from ((at, True) for at in hyphen_points(text, self._dictionary))
        if is_alone:
            yield from ((at, False) for at in emergency_breaks(text))
