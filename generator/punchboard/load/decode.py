"""Text from bytes, however an editor or a spreadsheet saved it."""

import codecs
import re
import unicodedata
from pathlib import Path

from punchboard.base.problems import InputError, Location

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UTF8_LETTER = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xf4][\x80-\xbf]{2}")


def decode_text(data: bytes, file: Path) -> str:
    """The text with composed accents and plain line ends."""
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        message = f"this is not {encoding.removesuffix('-sig').upper()} text"
        raise InputError(message, Location(file, line), "save the file as UTF-8") from None
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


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
        return "utf-8" if _UTF8_LETTER.search(data) else "windows-1252"
    return "utf-8"
