"""Turns spans into shaped words, in the order in which they were typed. Widths are in the paragraph's ems."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from punchboard.art.fonts import Font
from punchboard.art.picture_names import PictureRef
from punchboard.art.shaping import font_runs, glyphs_of
from punchboard.art.text.breaks import ICON, SOFT_HYPHEN, unbroken_pieces
from punchboard.art.text.direction import has_right_to_left, levels_of, reads_right_to_left
from punchboard.art.text.style import PLAIN, CharacterStyle, Span, TextStyle
from punchboard.base.problems import InputError
from punchboard.scene.items import Glyph

_ICON_ADVANCE_EM = 1.2
# The second set of markers counts only when it is indented, since `c. 1850` or `+ 1 card` is no list item.
_LIST_MARKER = re.compile(
    r"(?: *(?:[-•]|\d{1,2}\.)| {2,}(?:[*+–◦▪]|\(?(?:\d{1,2}|[a-zA-Z]|[ivx]{2,4})[.)]))[ \xa0]+(?=\S)"
)
_LEAST_INDENT = 2  # spaces
_INDENT_EM = 1.2  # of a list under a line that is no item
_SPACES_OR_NOT = re.compile(r" +|[^ ]+")
# Invisible characters that steer breaks and directions. They are left out of the PDF, where they would spoil a search.
_UNPRINTED = re.compile("[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


class Fragment(NamedTuple):
    """Glyphs of one font, style and direction, or an icon. With no `source`, it is empty room."""

    text: str
    width: float
    source: Font | PictureRef | None
    glyphs: tuple[Glyph, ...]
    style: CharacterStyle
    level: int


class Word(NamedTuple):
    """Fragments that stay on one line if they can, and the space that follows them."""

    fragments: tuple[Fragment, ...]
    width: float
    space: Fragment | None

    @classmethod
    def of(cls, fragments: Sequence[Fragment]) -> "Word":
        space = None
        while fragments and fragments[-1].text == " ":
            fragments, space = fragments[:-1], fragments[-1]
        return cls(tuple(fragments), sum(fragment.width for fragment in fragments), space)

    @property
    def text(self) -> str:
        return "".join(fragment.text for fragment in self.fragments)


class TypedLine(NamedTuple):
    """The words between two typed line breaks. A list item hangs from its `marker`, which includes any indent."""

    words: Sequence[Word]
    right_to_left: bool = False
    marker: tuple[Fragment, ...] = ()
    runs_both_ways: bool = False

    def blank(self, width: float) -> Fragment:
        return Fragment("", width, None, (), PLAIN, int(self.right_to_left))


class Shaper:
    """Shapes one paragraph. The typeface keeps the shaped words, since a deck repeats them."""

    def __init__(self, style: TextStyle, typed: str) -> None:
        self._style, self._typed = style, typed
        self._typeface = style.typeface.for_text(typed)

    def typed_lines(self, spans: Iterable[Span]) -> list[TypedLine]:
        lines: list[list[Span]] = [[]]
        for span in spans:
            first, *others = span.content.split("\n") if isinstance(span.content, str) else (span.content,)
            lines[-1] += [Span(first, span.style, span.where)] if first else []
            lines += ([span._replace(content=text)] if text else [] for text in others)
        texts = ["".join(map(_typed, line)) for line in lines]
        while len(texts) > 1 and not texts[-1].strip(" "):
            texts.pop()
        whole = self._typed
        runs_both_ways = has_right_to_left(whole)
        shaped = [
            self._typed_line(line, text, runs_both_ways and reads_right_to_left(text, whole, self._style.right_to_left))
            for line, text in zip(lines, texts, strict=False)
        ]
        may_nest = "\n  " in whole and self._style.lists and self._style.align != "center"
        return list(_nested(shaped, texts)) if may_nest else shaped

    def _typed_line(self, spans: Sequence[Span], text: str, right_to_left: bool) -> TypedLine:
        if not text:
            return TypedLine((), right_to_left)
        start = len(text) - len(text.lstrip(" "))
        item = _LIST_MARKER.match(text) if self._style.lists else None
        body = item.end() if item else start
        pieces = unbroken_pieces(text[body:], self._style.language)
        runs_both_ways = right_to_left or has_right_to_left(text)
        if len(spans) == 1 and not (item or runs_both_ways or text == ICON):
            return TypedLine(self._plain_words(pieces, spans[0]))
        levels = levels_of(text, right_to_left) if runs_both_ways else [0] * len(text)
        owners = [index for index, span in enumerate(spans) for _ in _typed(span)]

        def fragments(start: int, end: int) -> list[Fragment]:
            found: list[Fragment] = []
            for (owner, level), same in groupby(range(start, end), lambda at: (owners[at], levels[at])):
                places = list(same)
                first, last = places[0], places[-1] + 1
                context = (text[start:first][-2:], text[last:end][:2]) if level % 2 else ("", "")
                found += self._span_fragments(spans[owner], text[first:last], level, context)
            return found

        words, marker = [], tuple(fragments(start, body))
        for piece in pieces:
            word = Word.of(fragments(body, body + len(piece)))
            body += len(piece)
            if right_to_left and word.fragments and word.space:
                word = word._replace(space=self._space_in_font_of(word.fragments[-1], word.space))
            words.append(word)
        return TypedLine(words, right_to_left, marker, runs_both_ways)

    def _plain_words(self, pieces: Sequence[str], span: Span) -> list[Word]:
        """Shapes a line of one style that runs left to right. This is the common case, so whole words are cached."""
        known: dict[str, Word] = self._typeface.shaped.setdefault(span.style, {})
        for piece in pieces:
            if piece not in known:
                known[piece] = Word.of(self._span_fragments(span, piece, 0, ("", "")))
        return [known[piece] for piece in pieces]

    def _space_in_font_of(self, fragment: Fragment, space: Fragment) -> Fragment:
        """Keeps a right-to-left phrase in one run of glyphs, which PDF readers then copy out in the right order."""
        font = fragment.source
        if not isinstance(font, Font) or font is space.source or fragment.style != space.style:
            return space
        return self._fragment(" ", font, space.style, space.level) if font.has(" ") else space

    def _span_fragments(self, span: Span, text: str, level: int, context: tuple[str, str]) -> Sequence[Fragment]:
        style = span.style
        if isinstance(span.content, PictureRef):
            width = _ICON_ADVANCE_EM * style.glyph_size + style.letter_spacing
            return [Fragment(ICON, width, span.content, (), style, level)]
        known, key = self._typeface.shaped, (text, style, level, context)
        if key not in known:
            try:
                known[key] = tuple(self._fragments(text, style, level, context))
            except InputError as error:
                problem = error.problems[0]
                raise InputError.of([replace(problem, where=problem.where or span.where)]) from None
        fragments: Sequence[Fragment] = known[key]
        return fragments

    def _fragments(
        self, text: str, style: CharacterStyle, level: int, context: tuple[str, str] = ("", "")
    ) -> Iterator[Fragment]:
        typeface = style.typeface.for_text(self._typed) if style.typeface else self._typeface
        parts = [
            stretch
            for part in _SPACES_OR_NOT.findall(text)
            for stretch in font_runs(typeface, " " if part[0] == " " else part, style.bold, style.italic)
        ]
        texts = [context[0], *(part for _, part in parts), context[1]]
        for (font, part), before, after in zip(parts, texts, texts[2:], strict=False):
            yield self._fragment(part, font, style, level, (before, after))

    def _fragment(
        self, text: str, font: Font, style: CharacterStyle, level: int, context: tuple[str, str] = ("", "")
    ) -> Fragment:
        size = style.glyph_size
        glyphs = glyphs_of(
            font,
            _UNPRINTED.sub("", text),
            right_to_left=bool(level % 2),
            language=self._typeface.language,
            spacing=style.letter_spacing / size,
            context=context if level % 2 else ("", ""),
        )
        return Fragment(text, sum(glyph.advance for glyph in glyphs) * size, font, glyphs, style, level)

    def split(self, word: Word, at: int, *, hyphen: bool) -> tuple[Word, Word]:
        """Splits a word before its character `at`, and returns both parts."""
        head: list[Fragment] = []
        tail: list[Fragment] = []
        for fragment in word.fragments:
            if 0 < at < len(fragment.text) and isinstance(fragment.source, Font):
                head.append(self._fragment(fragment.text[:at], fragment.source, fragment.style, fragment.level))
                tail.append(self._fragment(fragment.text[at:], fragment.source, fragment.style, fragment.level))
            else:
                (head if at > 0 else tail).append(fragment)
            at -= len(fragment.text)
        if hyphen:
            (dash,) = self._fragments("-", head[-1].style, head[-1].level)
            # It copies out as a soft hyphen, since nobody typed it.
            head.append(dash._replace(glyphs=(dash.glyphs[0]._replace(text=SOFT_HYPHEN),)))
        return Word.of(head), Word.of(tail)._replace(space=word.space)


def _nested(lines: Sequence[TypedLine], texts: Sequence[str]) -> Iterator[TypedLine]:
    """Indents each line that is typed farther in than a list item above it, to start under that item's text."""
    parents: list[tuple[int, float, bool]] = []  # for each: its leading spaces, its children's indent, is it an item
    for line, text in zip(lines, texts, strict=True):
        spaces = len(text) - len(text.lstrip(" "))
        while text.strip() and parents and spaces < parents[-1][0] + _LEAST_INDENT:
            parents.pop()
        indent = parents[-1][1] if parents and (line.marker or parents[-1][2]) else 0
        if line.marker:
            parents.append((spaces, indent + sum(fragment.width for fragment in line.marker), True))
        elif not parents:
            parents.append((spaces, _INDENT_EM, False))
        yield line._replace(marker=(line.blank(indent), *line.marker)) if indent else line


def _typed(span: Span) -> str:
    return span.content if isinstance(span.content, str) else ICON
