"""Stars, tags, keywords and icons. What does not pair up, or is not known, stays text."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import Any, NamedTuple

from punchboard.art.picture_names import PictureRef
from punchboard.art.text.style import PLAIN, CharacterStyle, Span
from punchboard.art.text.words import is_unspaced
from punchboard.base.limits import MAX_NESTING
from punchboard.base.problems import InputError
from punchboard.load.names import plain_name
from punchboard.load.nodes import Text, location_of
from punchboard.load.values import refuse_long_text

Change = Mapping[str, Any]  # to some fields of a CharacterStyle

_TAGS: dict[str, Change] = {
    "b": {"bold": True},
    "i": {"italic": True},
    "strong": {"bold": True},
    "em": {"italic": True},
    "u": {"underline": True},
    "s": {"strike": True},
    "sup": {"rise": 0.33},
    "sub": {"rise": -0.15},
}
_MAY_HOLD_MARKUP = re.compile("[*<:]")
_TAG = re.compile(r"<(/?)([^\s<>/][^\n<>/]{0,80})>")
_LINE_BREAK = re.compile(r"<br ?/?>\n?", re.IGNORECASE)
_STARS = re.compile(r"\*+|\n")
_STAT = re.compile(r"[\d\s*/+-]*")
_ICON = re.compile(r":([^\W\d_][\w./-]{0,80}(?: [\w./-]{1,40}){0,7}(?:(?<=\.(?i:svg))#[\w.-]{1,80})?):")


class _Mark(NamedTuple):
    """The stars or tag at one end of some words. Both ends have one `pair`, and only the first has the `change`."""

    start: int
    end: int
    pair: int
    change: Change | None = None


def plain_spans(text: str, style: CharacterStyle = PLAIN) -> list[Span]:
    refuse_long_text(text)
    return [Span(text, style, location_of(text))]


@dataclass(frozen=True)
class Markup:
    """`styles` are tags of one's own, by their plain names. Each of the `keywords` takes a style wherever it stands."""

    find_icon: Callable[[str], PictureRef]
    styles: Mapping[str, Change] = field(default_factory=dict)
    keywords: Mapping[str, Change] = field(default_factory=dict)

    def spans(self, text: str, style: CharacterStyle = PLAIN) -> Iterator[Span]:
        """With all but the keywords applied."""
        refuse_long_text(text)
        where = location_of(text)
        if not _MAY_HOLD_MARKUP.search(text):
            yield Span(text, style, where)
            return
        marks = list(_star_marks(text)) if "*" in text else []
        if "<" in text:
            marks += self._tag_marks(text)
        start, current = 0, style
        changes: dict[int, Change] = {}
        for mark in sorted(marks, key=lambda mark: mark.start):
            yield from self.with_icons(Span(text[start : mark.start], current, where))
            if mark.change is None:
                del changes[mark.pair]
            else:
                changes[mark.pair] = mark.change
            if len(changes) > MAX_NESTING:
                raise InputError(f"the markup is nested deeper than the limit of {MAX_NESTING} levels", where)
            start, current = (
                mark.end,
                reduce(lambda so_far, change: so_far._replace(**change), changes.values(), style),
            )
        yield from self.with_icons(Span(text[start:], current, where))

    def with_keywords(self, span: Span) -> Iterator[Span]:
        text, start = span.content, 0
        if isinstance(text, PictureRef) or not self.keywords:
            yield span
            return
        for found in self._keyword.finditer(text):
            before, after = text[found.start() - 1 : found.start()], text[found.end() : found.end() + 1]
            if not (_is_one_word(before, found[0][0]) or _is_one_word(found[0][-1], after)):
                yield span._replace(content=text[start : found.start()])
                yield Span(found[0], span.style._replace(**self.keywords[found[0]]), span.where)
                start = found.end()
        yield span._replace(content=text[start:])

    @cached_property
    def _keyword(self) -> re.Pattern[str]:
        """Longest first, but not one that stops inside a Latin word, so that a shorter one gets its turn."""
        words = sorted(self.keywords, key=len, reverse=True)
        return re.compile("|".join(rf"{re.escape(word)}(?!(?<=[a-zA-Z])[a-zA-Z])" for word in words))

    def _tag_marks(self, text: str) -> Iterator[_Mark]:
        opened: dict[str, list[re.Match[str]]] = {}
        for tag in _TAG.finditer(text):
            name = plain_name(tag[2])
            change = self.styles.get(name, _TAGS.get(name))
            if change is None or "*" in name:
                continue
            if not tag[1]:
                opened.setdefault(name, []).append(tag)
            elif opened.get(name):
                first = opened[name].pop()
                yield _Mark(*first.span(), first.start(), change)
                yield _Mark(*tag.span(), first.start())

    def with_icons(self, span: Span) -> Iterator[Span]:
        text = _LINE_BREAK.sub("\n", str(span.content))
        start = resume = 0
        while found := _ICON.search(text, resume):
            resume = found.end() - 1  # if this is no icon, its last colon may open one
            try:
                icon = self.find_icon(Text.at(found[1], span.where))
            except InputError:
                before = text[found.start() - 1 : found.start()]
                if before.isalpha() and (before < "\u0250" or not found[1].isascii()):
                    continue  # `Cost:one:two` is punctuation, not a misspelt icon
                raise
            yield span._replace(content=text[start : found.start()])
            yield span._replace(content=icon)
            start = resume = found.end()
        yield Span(text[start:], span.style, span.where)


def is_in_word(character: str) -> bool:
    """Whether it is a letter, digit or accent of a script that puts spaces between its words."""
    return bool(character) and unicodedata.category(character)[0] in "LMN" and not is_unspaced(character)


def _is_one_word(before: str, after: str) -> bool:
    return is_in_word(before) and is_in_word(after)


def _star_marks(text: str) -> Iterator[_Mark]:
    """Stars hug what they mark, within one line. Three can stand for one and two."""
    opened: list[tuple[int, int]] = []
    for run in _STARS.finditer(text):
        start, end = run.span()
        if run[0] == "\n":
            opened.clear()
            continue
        before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
        while opened and start < end and not before.isspace():
            first, inner = opened[-1]
            count, words = min(inner - first, end - start), text[inner:start]
            if {inner - first, end - start} == {1, 2} or not _closes(count, words, after):
                break
            change = {name: True for name, is_set in (("bold", count > 1), ("italic", count != 2)) if is_set}
            yield _Mark(inner - count, inner, inner - count, change)
            yield _Mark(start, start + count, inner - count)
            opened[-1:] = [(first, inner - count)] if inner - count > first else []
            start += count
        if 0 < end - start <= 3 and _opens(end - start, before if start == run.start() else " ", after):
            opened.append((start, end))


def _opens(count: int, before: str, after: str) -> bool:
    """Not in a sum such as `2*3`, a stat such as `*/*`, or a footnote's mark."""
    if after.isspace() or after in "/)," or (before.isdigit() and after.isdigit()):
        return False
    return not is_in_word(before) or (count > 1 and after not in ".;!?")


def _closes(count: int, words: str, after: str) -> bool:
    is_stat = "/" in words and _STAT.fullmatch(words) and not (words[-1].isdigit() and (count > 1 or after != "+"))
    return bool(words) and not is_stat and (count > 1 or not is_in_word(after))
