"""Edits to one cell of a CSV or TSV file, in the file's own delimiter and quoting."""

import re
import unicodedata
from contextlib import suppress

from punchboard.base.problems import InputError, Location
from punchboard.edit.text_file import LINE_END, TextFile, changed_on_disk
from punchboard.load.tables.csv_file import cell_text, guarded, lines_of, located, split_rows


class CsvText(TextFile):
    """A cell is addressed by the line that its row starts on and by its column, both counted from 0."""

    delimiter = ","

    def rows(self, text: str | None = None) -> dict[int, list[str]]:
        """Each row's cells as the loader reads them, by the line that it starts on."""
        rows = split_rows(_lines(self.text if text is None else text), self.delimiter, self.file)
        return {line: list(map(cell_text, cells)) for line, cells in rows}

    def place_of(self, where: Location | None) -> tuple[int, int]:
        """Return the row and the column of a cell that the loader found."""
        lines = _lines(self.text)
        above = [row for row in split_rows(lines, self.delimiter, self.file) if where and row[0] < where.line]
        for line, cells in above[-1:]:
            for column, cell in located(cells, lines, line, self.file).items():
                if cell.where == where:
                    return line, column
        raise changed_on_disk(self.file)

    def set(self, row: int, column: int, value: str) -> None:
        """Files differ in what a quote means, so each way to write the cell is read back until one is right."""
        rows, value = self.rows(), unicodedata.normalize("NFC", LINE_END.sub("\n", value)).strip()
        rows[row] += [""] * (column + 1 - len(rows[row]))
        if rows[row][column] == value:
            return
        rows[row][column], mark = value, re.escape(self.delimiter)
        bare = guarded(value).replace("\n", self.newline if self._breaks_cells_as_rows() else "\n")
        quoted, plain = '"' + bare.replace('"', '""') + '"', rf"[^{mark}\r\n]*"
        for pattern in (rf' *"(?:[^"]|"")*+"(?![^{mark}\r\n])|{plain}', rf'(?:"[^"\r\n]*+"|[^{mark}\r\n])*', plain):
            start, end, padding = self._span(row, column, re.compile(pattern))
            old = self.text[start:end]
            start, end = start + len(old) - len(old.lstrip(" ")), end - len(old.lstrip(" ")) + len(old.strip(" "))
            needs_quotes = re.fullmatch('".*"', old.strip(), re.DOTALL) or re.search(f'["\n{mark}]', bare)
            for new in (quoted, bare) if needs_quotes else (bare,):
                text = self.text[:start] + padding + new + self.text[end:]
                with suppress(InputError):
                    if _filled(self.rows(text)) == _filled(rows):
                        self.text = text
                        return
        hint = "save it from a spreadsheet as CSV UTF-8"
        raise InputError("the way this file uses quotes leaves no way to write that text", Location(self.file), hint)

    def _span(self, row: int, column: int, cell: re.Pattern[str]) -> tuple[int, int, str]:
        """Return where a cell starts and ends, and the delimiters that a short row needs to reach it."""
        start = [0, *(found.end() for found in LINE_END.finditer(self.text))][row]
        while True:
            end = found.end() if (found := cell.match(self.text, start)) else start
            if not column or not self.text.startswith(self.delimiter, end):
                return (end if column else start), end, self.delimiter * column
            start, column = end + 1, column - 1

    def _breaks_cells_as_rows(self) -> bool:
        """Excel ends rows with CRLF, but lines inside a cell with LF alone."""
        return self.text.count("\n") == self.text.count("\r\n")


def _lines(text: str) -> list[str]:
    return lines_of(unicodedata.normalize("NFC", LINE_END.sub("\n", text)))


def _filled(rows: dict[int, list[str]]) -> list[list[str]]:
    return [cells for cells in rows.values() if any(cells)]
