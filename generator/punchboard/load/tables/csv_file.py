"""CSV as spreadsheets and people write it, with every cell knowing its line and column."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from punchboard.base.problems import InputError, Location, Problems
from punchboard.load.nodes import Text
from punchboard.load.tables.header import HEADER_SEARCH_ROWS, header_score
from punchboard.load.tables.rows import ERROR_VALUES, Fault, Record
from punchboard.load.tables.table import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, Table, Wanted, table_of

_DELIMITERS = ",;\t|"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_SAMPLE_CHARACTERS = 200_000
# A spreadsheet takes such text for a formula unless an apostrophe comes first. A signed number or a lone dash is safe.
_FORMULA = re.compile(r"'*[=@+-]")
_SIGNED = re.compile(r"[+-][0-9]*(?:[.,][0-9]+)?%?")


@dataclass(frozen=True)
class CsvTable(Table):
    """`encoding` is the one that the game names, if any."""

    delimiter: str = ","
    encoding: str | None = None


def csv_table(text: str, file: Path, wanted: Wanted, problems: Problems) -> Table:
    text = _without_padding(text)
    if text.count("\n") > MAX_ROWS:
        raise InputError(f"the table is over the limit of {MAX_ROWS:,} rows", Location(file))
    declared = _SEP_LINE.fullmatch(text.partition("\n")[0])
    sample = text[:_SAMPLE_CHARACTERS].split("\n")
    delimiter = declared[1] if declared and declared[1] in _DELIMITERS else _likeliest_delimiter(sample, wanted.columns)
    if text.count(delimiter) > 5 * MAX_CELLS:
        raise InputError(f"the table is over the limit of {MAX_CELLS:,} cells", Location(file))
    table = table_of(_records(lines_of(text), delimiter, file), wanted, Location(file), problems)
    return CsvTable(**vars(table), delimiter=delimiter, encoding=wanted.encoding)


def lines_of(text: str) -> list[str]:
    """The file's lines. Those that only frame the table are blank."""
    lines = _without_padding(text).split("\n")
    if lines[0].startswith("```") and lines[-1].strip() == "```":  # pasted from Markdown
        lines[0] = lines[-1] = ""
    if _SEP_LINE.fullmatch(lines[0]):
        lines[0] = ""
    return lines


def guarded(text: str) -> str:
    """Return text as a cell that no spreadsheet takes for a formula. `cell_text` gives the text back."""
    return f"'{text}" if _FORMULA.match(text) and not _SIGNED.fullmatch(text) else text


def cell_text(cell: str) -> str:
    text = cell.strip()
    return text[1:] if text[:1] == "'" and _FORMULA.match(text) else text


def _without_padding(text: str) -> str:
    """The text without its empty last rows, of which a spreadsheet may save a million."""
    end = text.find("\n", len(text.rstrip(",;\t\n \x1a")))
    return (text if end < 0 else text[:end]).rstrip("\x1a")


def _reader(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True)


def _likeliest_delimiter(lines: Sequence[str], wanted: Collection[str]) -> str:
    def score(delimiter: str) -> tuple[tuple[int, int], int]:
        rows: list[list[str]] = []
        with suppress(csv.Error):
            rows.extend(islice((row for row in _reader(lines, delimiter) if "".join(row).strip()), HEADER_SEARCH_ROWS))
        filled = [[cell for cell in row if cell.strip()] for row in rows]
        best = max((header_score(row, wanted) for row in filled), default=(0, 0))
        if rows and not best[0]:  # with no heading to go by, commas inside sentences must not count
            widths, text = sorted(map(len, rows)), "\n".join(lines[:HEADER_SEARCH_ROWS])
            is_prose = widths[0] < widths[-1] and text.count(delimiter) == text.count(f"{delimiter} ")
            best = 0, 1 if is_prose else widths[len(rows) // 2]
        # A table of one column has no delimiter, so take one that splits none of its rows.
        return best, sum(len(row) <= best[1] for row in filled)

    return max(_DELIMITERS, key=score)


def _records(lines: Sequence[str], delimiter: str, file: Path) -> Iterator[Record]:
    for line, cells in split_rows(lines, delimiter, file):
        if len(cells) > MAX_COLUMNS:
            raise InputError(f"this row is over the limit of {MAX_COLUMNS:,} columns", Location(file, line + 1))
        if "".join(cells).strip():
            yield located(cells, lines, line, file)


def split_rows(lines: Sequence[str], delimiter: str, file: Path) -> Iterator[tuple[int, list[str]]]:
    """Each row's first line and its cells. A cell such as `"Run!" she said` is speech, and keeps its quotes."""
    if delimiter == "\t" and _is_never_quoted(lines):
        yield from enumerate(line.split("\t") for line in lines)
        return
    line = 0
    while line < len(lines):
        start, reader = line, _reader(map(lines.__getitem__, range(line, len(lines))), delimiter)
        try:
            for cells in reader:
                yield line, cells
                line = start + reader.line_num  # type: ignore[attr-defined]
        except csv.Error as error:
            where = Location(file, line + 1, max(0, lines[line].find('"')) + 1, 1, lines[line])
            if "field limit" in str(error):
                message = f"a cell is over the limit of {csv.field_size_limit():,} characters"
                raise InputError(message, where, "check that every quote is closed") from None
            if lines[line].count('"') % 2:
                hint = 'a quoted cell ends at its closing quote; inside one, write "" for a quote'
                raise InputError("the quotes in this row do not pair up", where, hint) from None
            yield line, _with_speech(lines[line], delimiter)
            line += 1


def _is_never_quoted(lines: Sequence[str]) -> bool:
    """Whether quotes are plain text, as in Google Sheets' TSV: a cell has speech, and none has CSV's quoting."""
    quoted = [cell.strip() for line in lines if '"' in line for cell in line.split("\t") if cell.startswith('"')]
    has_speech = any(not _QUOTED.fullmatch(cell) for cell in quoted)
    return has_speech and not any('""' in cell or cell.count('"') % 2 for cell in quoted)


def _with_speech(line: str, delimiter: str) -> list[str]:
    """The cells of one line. Only a cell that is quoted from end to end loses its quotes."""
    mark = re.escape(delimiter)
    cells = [cell.strip() for cell in re.findall(rf'((?:"[^"]*+"|[^{mark}])*+){mark}', line + delimiter)]
    return [cell[1:-1].replace('""', '"') if _QUOTED.fullmatch(cell) else cell for cell in cells]


def located(cells: Sequence[str], lines: Sequence[str], line: int, file: Path) -> Record:
    """The cells as a Record, each with the place where its text is found in the file's lines."""
    record, column = Record(), 0
    record.width = len(cells)
    for index, cell in enumerate(cells):
        if value := cell.strip():
            line += cell[: cell.find(value)].count("\n")
            shown = value.partition("\n")[0]
            found = lines[line].find(shown, column)
            if found < 0:
                shown = shown.replace('"', '""')
                found = lines[line].find(shown, column)
            column = column if found < 0 else found
            where = Location(file, line + 1, column + 1, len(shown), lines[line])
            record[index] = (Fault if value in ERROR_VALUES else Text).at(cell_text(value), where)
            column += len(shown)
            cell = cell.lstrip()
        if "\n" in cell:
            line, column = line + cell.count("\n"), len(cell.rpartition("\n")[2])
        column += 1
    return record
