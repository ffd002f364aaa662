"""The markup of cards and rulebooks, read into spans. What does not pair up, or is not known, stays text.

`blocks` finds the tables, paragraphs and lists in a text. This module reads the stars, tags, icons and entities.
"""

import html
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, reduce
from html.entities import html5
from typing import Any, NamedTuple

from punchboard.art.markup.blocks import LINE_BREAK, TABLE, tables_in, with_blocks_as_lines, with_typed_breaks
from punchboard.art.markup.stars import is_in_word, star_pairs
from punchboard.art.picture_names import PictureRef
from punchboard.art.text.style import PLAIN, CharacterStyle, Span, TableCell, TextTable
from punchboard.base.limits import MAX_NESTING
from punchboard.base.problems import InputError
from punchboard.load.names import plain_name
from punchboard.load.nodes import Text, location_of
from punchboard.load.values import refuse_long_text

Change = Mapping[str, Any]  # to some fields of a CharacterStyle

TAGS: dict[str, Change] = {
    "b": {"bold": True},
    "i": {"italic": True},
    "strong": {"bold": True},
    "em": {"italic": True},
    "u": {"underline": True},
    "s": {"strike": True},
    "del": {"strike": True},
    "sup": {"rise": 0.33},
    "sub": {"rise": -0.15},
}
_STARS = {1: TAGS["i"], 2: TAGS["b"], 3: {**TAGS["b"], **TAGS["i"]}}
_MAY_HOLD_MARKUP = re.compile("[*<:&|~]")
_TAG = re.compile(r"<(/?)([^\s<>/][^\n<>/]{0,80})>")
_STRUCK = re.compile(r"(?<!~)~~(?![\s~])[^\n~]+(?<!\s)~~(?!~)")
_ICON = re.compile(r":([^\W\d_][\w./-]{0,80}(?: [\w./-]{1,40}){0,7}(?:(?<=\.(?i:svg|pdf))#[\w.-]{1,80})?):")
_ENTITY = re.compile(r"&(#\d{1,7};|#[xX][\da-fA-F]{1,6};|\w{2,32};)")


class _Pair(NamedTuple):
    """The places of an opening and a closing mark, such as stars or tags, and what they do to the words between."""

    opening: tuple[int, int]
    closing: tuple[int, int]
    change: Change


def plain_spans(text: str, style: CharacterStyle = PLAIN) -> list[Span]:
    refuse_long_text(text)
    return [Span(text, style, location_of(text))]


def rewritten(spans: Iterable[Span], rewrite: Callable[[Span], Iterable[Span]]) -> Iterator[Span]:
    """Replaces each span of words, inside tables too. Icons stay as they are."""
    for span in spans:
        if isinstance(span.content, str):
            yield from rewrite(span)
        elif isinstance(span.content, TextTable):
            yield span._replace(content=span.content.with_cells(lambda cell: rewritten(cell.spans, rewrite)))
        else:
            yield span


class PerhapsIcon(Text):
    """A name such as the `one` of `Cost:one:two`. If no icon has it, the colons are punctuation."""


@dataclass(frozen=True)
class Markup:
    """`styles` are extra tags, by their plain names. Each of the `keywords` takes a style wherever it appears.

    On a card, `a*b*c` is a product and a typed `\\n` breaks the line. With `is_markdown`, a single star can mark part
    of a word, and a typed `\\n` is text.
    """

    find_icon: Callable[[str], PictureRef]
    styles: Mapping[str, Change] = field(default_factory=dict)
    keywords: Mapping[str, Change] = field(default_factory=dict)
    is_markdown: bool = False

    def spans(self, text: str, style: CharacterStyle = PLAIN) -> Iterable[Span]:
        """Reads a text's markup. Keywords are left to `with_keywords`, which runs once the fields are filled in."""
        (whole,) = plain_spans(text, style)
        text = text if self.is_markdown else with_typed_breaks(text)
        if not _MAY_HOLD_MARKUP.search(text):
            return [whole]
        text, tables = tables_in(text, whole.where, self.styles)
        waiting = iter(tables)

        def with_tables(span: Span) -> Iterator[Span]:
            def read(cell: TableCell) -> Iterator[Span]:
                own = span.style._replace(bold=True) if cell.is_heading else span.style
                return self._marked(span._replace(content=cell.spans[0].content, style=own))

            first, *others = str(span.content).split(TABLE)
            yield span._replace(content=first)
            for words in others:
                yield span._replace(content=next(waiting).with_cells(read))
                yield span._replace(content=words)

        spans = self._marked(whole._replace(content=text))
        return rewritten(spans, with_tables) if tables else spans

    def with_keywords(self, spans: Iterable[Span]) -> Iterable[Span]:
        return rewritten(spans, self._keywords_in) if self.keywords else spans

    def _keywords_in(self, span: Span) -> Iterator[Span]:
        text, start = str(span.content), 0
        for found in self._keyword.finditer(text):
            before, after = text[found.start() - 1 : found.start()], text[found.end() : found.end() + 1]
            if not (_is_one_word(before, found[0][0]) or _is_one_word(found[0][-1], after)):
                yield span._replace(content=text[start : found.start()])
                yield Span(found[0], span.style._replace(**self.keywords[found[0]]), span.where)
                start = found.end()
        yield span._replace(content=text[start:])

    @cached_property
    def _keyword(self) -> re.Pattern[str]:
        """Matches a keyword, longest first. One that ends inside a Latin word fails, so that a shorter can match."""
        words = sorted(self.keywords, key=len, reverse=True)
        return re.compile("|".join(rf"{re.escape(word)}(?!(?<=[a-zA-Z])[a-zA-Z])" for word in words))

    def _marked(self, span: Span) -> Iterator[Span]:
        """Cuts a span at its stars and tags, and styles each part by the pairs that are open there."""
        text = with_blocks_as_lines(str(span.content), self.styles)
        marks = [(mark, pair) for pair in self._pairs(text) for mark in (pair.opening, pair.closing)]
        start, style = 0, span.style
        changes: dict[tuple[int, int], Change] = {}
        for mark, pair in sorted(marks, key=lambda each: each[0]):
            yield from self._with_icons(Span(text[start : mark[0]], style, span.where))
            if mark == pair.opening:
                changes[mark] = pair.change
            else:
                del changes[pair.opening]
            if len(changes) > MAX_NESTING:
                raise InputError(f"the markup is nested deeper than the limit of {MAX_NESTING} levels", span.where)
            start = mark[1]
            style = reduce(lambda so_far, change: so_far._replace(**change), changes.values(), span.style)
        yield from self._with_icons(Span(text[start:], style, span.where))

    def _pairs(self, text: str) -> Iterator[_Pair]:
        for start, end, count in star_pairs(text, self.is_markdown) if "*" in text else ():
            yield _Pair((start - count, start), (end, end + count), _STARS[count])
        for start, end in (found.span() for found in _STRUCK.finditer(text)) if "~~" in text else ():
            yield _Pair((start, start + 2), (end - 2, end), TAGS["s"])
        opened: dict[str, list[tuple[int, int]]] = {}
        for tag in _TAG.finditer(text):
            name = plain_name(tag[2])
            change = self.styles.get(name, TAGS.get(name))
            if change is None or "*" in name:
                continue
            if not tag[1]:
                opened.setdefault(name, []).append(tag.span())
            elif opened.get(name):
                yield _Pair(opened[name].pop(), tag.span(), change)

    def _with_icons(self, span: Span) -> Iterator[Span]:
        text = LINE_BREAK.sub("\n", str(span.content))
        start = resume = 0
        while found := _ICON.search(text, resume):
            resume = found.end() - 1  # if this is no icon, its last colon may open one
            before = text[found.start() - 1 : found.start()]
            follows_word = before.isalpha() and (before < "\u0250" or not found[1].isascii())
            try:
                icon = self.find_icon((PerhapsIcon if follows_word else Text).at(found[1], span.where))
            except InputError:
                if follows_word:
                    continue
                raise
            yield span._replace(content=_unescaped(text[start : found.start()]))
            yield span._replace(content=icon)
            start = resume = found.end()
        yield Span(_unescaped(text[start:]), span.style, span.where)


def _unescaped(text: str) -> str:
    """Decodes HTML entities. Only whole ones count, since `html.unescape` alone would change `cut&copy`."""
    return _ENTITY.sub(
        lambda found: html.unescape(found[0]) if found[1][0] == "#" else html5.get(found[1], found[0]), text
    )


def _is_one_word(before: str, after: str) -> bool:
    return is_in_word(before) and is_in_word(after)
