"""Text as runs of plain, bold and italic words, with icons between them."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from punchboard.art.emoji_set import emoji_file
from punchboard.art.picture_names import PictureRef
from punchboard.base.problems import InputError
from punchboard.load.nodes import Text, location_of
from punchboard.load.values import refuse_long_text

# Stars hug what they mark, and are not inside a word or a sum, so `2 * 3` and `2*3*4` print as typed.
_EMPHASIS = re.compile(
    r"(?<![\w*])(\*{1,3})(?=[^\s*])((?:[^*\n]|(?<=\s)\*{1,2}[^*\n]{1,200}(?<=\S)\*{1,2})+?)(?<=\S)\1(?![\w*])"
)
_ICON = re.compile(r":([^\W\d_][\w./-]{0,80}(?: [\w./-]{1,40}){0,7}):")
_MAY_HOLD_EMOJI = re.compile("[\u203c-\u3299\U0001f000-\U0001faff\ufe0f]")
_CONTROL = re.compile(r"[\x00-\x08\x0c-\x1f\x7f]")
_SOFT_RETURN = re.compile("[\x0b\u2028\u2029]")  # what Shift-Enter types in Word and Pages
_TEXT_SYMBOLS = "©®™"


class Span(NamedTuple):
    content: str | PictureRef
    bold: bool = False
    italic: bool = False


IconFinder = Callable[[str], PictureRef]


def plain_spans(text: str, bold: bool = False, italic: bool = False) -> Iterator[Span]:
    """The text as typed, but for emoji, which become icons."""
    refuse_long_text(text)
    if control := _CONTROL.search(text):
        message = f"the text holds a control character (U+{ord(control[0]):04X})"
        raise InputError(message, location_of(text), "it is invisible, so type the text again")
    text = _SOFT_RETURN.sub("\n", text)
    start = 0
    if _MAY_HOLD_EMOJI.search(text):
        from emoji import emoji_list

        for found in emoji_list(text):
            if found["emoji"] not in _TEXT_SYMBOLS and (file := emoji_file(found["emoji"])):
                yield Span(text[start : found["match_start"]], bold, italic)
                yield Span(PictureRef(file), bold, italic)
                start = found["match_end"]
    yield Span(text[start:], bold, italic)


def marked_spans(text: str, find_icon: IconFinder, bold: bool = False, italic: bool = False) -> Iterator[Span]:
    """With `**bold**`, `*italic*` and `:icon:`. Stars that do not pair up print as typed."""
    refuse_long_text(text)
    where, start = location_of(text), 0
    for found in _EMPHASIS.finditer(text) if "*" in text else ():
        yield from _icon_spans(Text.at(text[start : found.start()], where), find_icon, bold, italic)
        stars = len(found[1])
        yield from marked_spans(Text.at(found[2], where), find_icon, bold or stars > 1, italic or stars != 2)
        start = found.end()
    yield from _icon_spans(Text.at(text[start:], where), find_icon, bold, italic)


def _icon_spans(text: Text, find_icon: IconFinder, bold: bool, italic: bool) -> Iterator[Span]:
    start = resume = 0
    while found := _ICON.search(text, resume):
        resume = found.end() - 1  # if this is no icon, its last colon may open one
        try:
            icon = find_icon(Text.at(found[1], text.where))
        except InputError:
            if text[found.start() - 1 : found.start()].isalpha():
                continue  # `Cost:one:two` is punctuation, not a misspelt icon
            raise
        yield from plain_spans(text[start : found.start()], bold, italic)
        yield Span(icon, bold, italic)
        start = resume = found.end()
    yield from plain_spans(text[start:], bold, italic)
