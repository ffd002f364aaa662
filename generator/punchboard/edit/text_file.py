"""A file's text exactly as it is saved, with its line ends, its byte order mark and its encoding."""

import re
from pathlib import Path

from punchboard.base.problems import InputError, Location, shown_path
from punchboard.load.decode import SAVE_AS_UTF8, encoding_of

LINE_END = re.compile(r"\r\n?|\n")


class TextFile:
    """`encoding` is the one that the game names for this file, if any."""

    def __init__(self, file: Path, data: bytes, encoding: str | None = None) -> None:
        self.file, self._named = file, encoding
        name = (encoding if data.isascii() and b"\0" not in data else None) or encoding_of(data, encoding) or "utf-8"
        if name in ("utf-16", "utf-32"):
            name += "-le" if data.startswith(b"\xff") else "-be"
        self._encoding = name.removesuffix("-sig")
        text = data.decode(self._encoding, "replace")
        if text.encode(self._encoding, "replace") != data:
            raise InputError("an edit would change other characters of this file", Location(file), SAVE_AS_UTF8)
        self.text = text.lstrip("\ufeff")
        self._mark = text.removesuffix(self.text)
        self.newline = found[0] if (found := LINE_END.search(text)) else "\n"

    @property
    def data(self) -> bytes:
        text, where = self._mark + self.text, Location(self.file)
        try:
            data = text.encode(self._encoding)
        except UnicodeEncodeError as error:
            lacking = text[error.start].encode(errors="backslashreplace").decode()
            raise InputError(
                f'this file is in {self._encoding}, which has no "{lacking}"', where, SAVE_AS_UTF8
            ) from None
        read_as = self._encoding if self._mark else encoding_of(data, self._named)
        if data.decode(read_as or "ascii", "replace") != text:
            raise InputError(f"with that text, this file would be taken for {read_as}", where, SAVE_AS_UTF8)
        return data

    def splice(self, start: int, end: int, new: str) -> None:
        self.text = self.text[:start] + new + self.text[end:]

    def line_start(self, offset: int) -> int:
        start = self.text.rfind("\n", 0, offset) + 1
        return max(start, self.text.rfind("\r", start, offset) + 1)

    def line_end(self, offset: int) -> int:
        found = LINE_END.search(self.text, offset)
        return found.start() if found else len(self.text)


def changed_on_disk(file: Path) -> InputError:
    return InputError(f'"{shown_path(file)}" has changed on disk, so it is left as it is', hint="look again, and retry")
