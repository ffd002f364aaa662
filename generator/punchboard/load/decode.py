"""Text from bytes, however an editor or a spreadsheet saved it."""

import codecs
import re
import unicodedata
from pathlib import Path

from punchboard.base.problems import InputError, Location, Problems

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UTF8_LETTER = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xf4][\x80-\xbf]{2}")
# In Windows-1252 these end words, as in „groß“ or « été », and happen to be valid UTF-8.
_LETTER_THEN_PUNCTUATION = re.compile(rb"[\xc0\xc8\xc9\xdf\xe0\xe8\xe9][\x85\x92-\x94\xa0\xab\xbb]+")
# What other code pages look like in Windows-1252: Cyrillic, Greek and Polish surely; Czech or Turkish perhaps.
_GARBLED = re.compile(r"[À-ÿ]{5}|[£¥³¹][a-zà-ÿ]{2}|[a-z][³¹¿][a-zà-ÿ]")
_MAYBE_GARBLED = re.compile(r"[À-ÿ]{3}|[ÆÈÌÐØÝÞæèêìðñõøùûýþœŸ³¹]")
_SAVE_AS_UTF8 = 'save the file as UTF-8; a spreadsheet calls that "CSV UTF-8"'


def decode_text(data: bytes, file: Path, problems: Problems | None = None) -> str:
    """The text with composed accents and plain line ends."""
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        message = f"this is not {encoding.removesuffix('-sig').upper()} text"
        raise InputError(message, Location(file, line), _SAVE_AS_UTF8) from None
    text = unicodedata.normalize("NFC", text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))
    if encoding == "windows-1252":
        if found := _GARBLED.search(text):
            raise InputError(
                "this is not UTF-8 text, and its letters would be garbled", _place(found, file), _SAVE_AS_UTF8
            )
        if problems is not None and (found := _MAYBE_GARBLED.search(text)):
            message = f'this is not UTF-8 text, so "{found[0]}" is a guess, right for Western European languages'
            problems.warn(message, _place(found, file), _SAVE_AS_UTF8)
    return text


def _place(found: re.Match[str], file: Path) -> Location:
    text = found.string
    start = text.rfind("\n", 0, found.start()) + 1
    line = text[start:].partition("\n")[0]
    return Location(file, text.count("\n", 0, start) + 1, found.start() - start + 1, len(found[0]), line)


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data[:2].count(0) == 1 and len(data) % 2 == 0:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Damaged UTF-8 must not be read as another encoding: that would garble its good letters in silence.
        return "utf-8" if _UTF8_LETTER.search(_LETTER_THEN_PUNCTUATION.sub(b" ", data)) else "windows-1252"
    return "utf-8"
