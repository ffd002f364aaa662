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
# Words with no ASCII letter, as in a short Cyrillic table.
_OTHER_ALPHABET = re.compile(r"(?<![A-Za-zÀ-ÿ])(?![ÅÄÖÆØåäöæøéü]+\b)[À-ÖØ-Þß-öø-ÿ][À-ÿ]+(?![A-Za-zÀ-ÿ])")
_ACCENTED_WORD = re.compile(r"[A-Za-z][À-ÖØ-öø-ÿ]|[À-ÖØ-öø-ÿ][A-Za-z]")
# No Western text has these, and Mac Roman read as Windows-1252 is full of them: capitals and signs inside words.
_UNLIKELY = re.compile(
    r"[\ufffdƒˆ˜]|[£¥][À-ÿ]|[a-z][À-ÖØ-ÞŠŽŸŒ]|[A-Z][ŠŽŸ][a-z]|Ÿ[a-z]|[a-zA-Z][†‡‰‹›§™¨][a-z]|[b-df-hj-np-tv-z]š[b-df-hj-np-tv-z]|Ò[^Ó\n]*Ó"
)
_NOT_WESTERN = re.compile(r"[^\0-~À-ÿŒœ‘’“”„«»–—…•°€£¿¡©®™\xa0]")
_SAVE_AS_UTF8 = 'save the file as UTF-8; a spreadsheet calls that "CSV UTF-8"'


def decode_text(data: bytes, file: Path, problems: Problems) -> str:
    """The text with composed accents and plain line ends."""
    encoding = _encoding_of(data)
    try:
        return _tidy(data.decode(encoding)) if encoding else _guessed(data, file, problems)
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        message = f"this is not {str(encoding).removesuffix('-sig').upper()} text"
        raise InputError(message, Location(file, line), _SAVE_AS_UTF8) from None


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))


def _guessed(data: bytes, file: Path, problems: Problems) -> str:
    """Windows-1252 or Mac Roman, whichever reads as Western text. Any other code page is refused."""
    text = _tidy(data.decode("windows-1252", errors="replace"))
    if unlikely := _UNLIKELY.search(text):
        mac = _tidy(data.decode("mac_roman"))
        if not any(sign.search(mac) for sign in (_UNLIKELY, _NOT_WESTERN, _GARBLED)):
            found = re.compile(".", re.DOTALL).match(mac, unlikely.start())
            problems.warn(
                "this is not UTF-8 text, so it is read as Mac Roman, which is a guess",
                found and _place(found, file),
                _SAVE_AS_UTF8,
            )
            return mac
    other_alphabet = None if _ACCENTED_WORD.search(text) else _OTHER_ALPHABET.search(text)
    if found := _GARBLED.search(text) or other_alphabet or unlikely:
        raise InputError("this is not UTF-8 text, and its letters would be garbled", _place(found, file), _SAVE_AS_UTF8)
    if found := _MAYBE_GARBLED.search(text):
        message = f'this is not UTF-8 text, so "{found[0]}" is a guess, right if it was saved on Western Windows'
        problems.warn(message, _place(found, file), _SAVE_AS_UTF8)
    return text


def _place(found: re.Match[str], file: Path) -> Location:
    text = found.string
    start = text.rfind("\n", 0, found.start()) + 1
    line = text[start:].partition("\n")[0]
    return Location(file, text.count("\n", 0, start) + 1, found.start() - start + 1, len(found[0]), line)


def _encoding_of(data: bytes) -> str | None:
    """None for an old code page, which has to be guessed."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if data[:2].count(0) == 1 and len(data) % 2 == 0:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Damaged UTF-8 must not be read as another encoding: that would garble its good letters in silence.
        return "utf-8" if _UTF8_LETTER.search(_LETTER_THEN_PUNCTUATION.sub(b" ", data)) else None
    return "utf-8"
