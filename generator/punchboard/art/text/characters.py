"""Which typed characters print as letters, which as pictures, and which cannot print."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from punchboard.art.emoji_set import emoji_file
from punchboard.art.fonts import Typeface
from punchboard.art.picture_names import PictureRef
from punchboard.art.text.style import Span
from punchboard.base.problems import InputError

_MAY_HOLD_EMOJI = re.compile("[\u203c-\u3299\U0001f000-\U0001faff\ufe0f]")
_CONTROL = re.compile(r"[\x00-\x08\x0c-\x1f\x7f\ud800-\udfff]")
# Word and Pages type these odd line breaks for Shift-Enter, and leave U+FFFC where a picture was.
_PLAIN_CHARACTERS = str.maketrans(
    {"\x0b": "\n", "\x85": "\n", "\u2028": "\n", "\u2029": "\n", "\t": "    ", "\ufffc": None}
)
_AS_TEXT = "\ufe0e"


def is_wide(character: str) -> bool:
    """Whether the character is Chinese, Japanese or Korean."""
    return bool(character) and unicodedata.east_asian_width(character) in "WFH"


def is_unspaced(character: str) -> bool:
    """Whether the character belongs to a script that puts no spaces between words, such as Thai or Chinese."""
    return "\u0e00" <= character <= "\u109f" or "\u1780" <= character <= "\u17ff" or is_wide(character)


def printable(spans: Iterable[Span], typeface: Typeface, own_emoji: Mapping[Path, PictureRef]) -> Iterator[Span]:
    """Yields the spans with plain spaces and line breaks, and with their emoji as icons."""
    for span in spans:
        if not isinstance(span.content, str):
            yield span
            continue
        text = span.content
        if not text.isprintable():
            if control := _CONTROL.search(text):
                message = f"the text holds a control character (U+{ord(control[0]):04X})"
                raise InputError(message, span.where, "it is invisible, so type the text again")
            text = text.translate(_PLAIN_CHARACTERS)
        start = 0
        if not text.isascii() and _MAY_HOLD_EMOJI.search(text):
            for first, end, picture in _emoji(text, span.style.typeface or typeface, own_emoji):
                yield span._replace(content=text[start:first])
                yield span._replace(content=picture)
                start = end
        yield Span(text[start:], span.style, span.where)


def _emoji(text: str, typeface: Typeface, own: Mapping[Path, PictureRef]) -> Iterator[tuple[int, int, PictureRef]]:
    """Yields the start, end and picture of each emoji.

    A symbol that Unicode shows as text stays text, unless the theme has a picture for it or the fonts lack it.
    """
    from emoji import EMOJI_DATA, STATUS, emoji_list

    for found in emoji_list(text):
        emoji, start, end = found["emoji"], found["match_start"], found["match_end"]
        is_marked = text[end : end + 1] == _AS_TEXT
        is_text = is_marked or (len(emoji) == 1 and EMOJI_DATA[emoji]["status"] == STATUS["unqualified"])
        file = emoji_file(emoji)
        is_letter = is_text and (typeface.font_for if is_marked else typeface.has_everywhere)(emoji[0])
        if file and ((file in own and not is_marked) or not is_letter):
            yield start, end + is_marked, own.get(file) or PictureRef(file)
