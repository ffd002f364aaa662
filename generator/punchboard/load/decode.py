"""Text from bytes, however an editor or a spreadsheet saved it."""

import codecs
import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from punchboard.base.problems import InputError, Location, Problems
from punchboard.load.nodes import location_of

# The encodings that spreadsheets and editors save. Given all that it knows, chardet misreads more short Western texts.
# Even cp850 alone would garble some English tables in cp1252, which are far more common.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *(f"cp{number}" for number in (866, 874, 932, 949, *range(1250, 1259))),
    *("gb18030", "big5", "euc-jp", "iso8859-2", "koi8-r", "mac-roman", "mac-cyrillic"),
)
SAVE_AS_UTF8 = 'save the file as UTF-8, which a spreadsheet calls "CSV UTF-8"'


def decode_text(data: bytes, file: Path, problems: Problems, encoding: str | None = None, advice: str = "") -> str:
    """The text, with composed accents and plain line ends. `advice` tells the user where to name an encoding.

    Valid UTF-8 is read as UTF-8 whatever `encoding` says, so that saving a file again never garbles it.
    """
    hint = SAVE_AS_UTF8 + (advice and f", or {advice}")
    name = encoding_of(data, encoding)
    if not name:
        raise InputError("this is not text in any known encoding", Location(file), hint)
    try:
        text = _tidy(data.decode(name))
    except UnicodeDecodeError as error:
        where = Location(file, data[: error.start].count(b"\n") + 1)
        raise InputError(f"this is not {name.removesuffix('-sig').upper()} text", where, hint) from None
    if not encoding and not name.startswith("utf"):
        message = f"this is not UTF-8 text, and is read as {name}"
        problems.note(message, _first_accent(text, file), f"if its letters are wrong, {hint}")
    return text


def parse_encoding(name: str) -> str:
    """Python's name for a character set. Its other codecs, such as `hex` and `punycode`, are refused."""
    with suppress(LookupError, ValueError):
        found = codecs.lookup(name).name
        if re.match("utf|cp|iso|mac|koi|euc|gb|big5|shift|tis|ascii", found):
            return found
    raise InputError(f'unknown encoding "{name}"', location_of(name), "write one such as cp1250, cp1252 or mac-roman")


def encoding_of(data: bytes, named: str | None = None) -> str | None:
    if b"\0" not in data:  # ASCII saved as UTF-16 has zero bytes, and would pass as UTF-8
        with suppress(UnicodeDecodeError):
            data.decode("utf-8")
            return "utf-8"
    return named or _detected(data)


def _detected(data: bytes) -> str | None:
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data), include_encodings=_ENCODINGS, compat_names=False, no_match_encoding=None
    )
    return found["encoding"]


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))


def _first_accent(text: str, file: Path) -> Location:
    """The place of the first text that is not ASCII, which shows the user how the file was read."""
    for number, line in enumerate(text.split("\n"), 1):
        if found := re.search(r"[^\0-\x7f]+", line):
            return Location(file, number, found.start() + 1, len(found[0]), line)
    return Location(file)
