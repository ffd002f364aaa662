"""CSV as spreadsheets and people write it, with every cell knowing its line and column."""

import csv
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from punchboard.base.problems import InputError, Location, Problems
from punchboard.load.nodes import Text
from punchboard.load.table import HEADER_SEARCH_ROWS, MAX_CELLS, MAX_ROWS, Record, Table, header_score, table_of

_DELIMITERS = ",;\t|"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*', re.IGNORECASE)
_MOST_COLUMNS = 16_384  # where spreadsheets end
_SAMPLE_CHARACTERS = 200_000


def csv_table(text: str, file: Path, wanted: Collection[str], problems: Problems) -> Table:
    text = _without_padding(text)
    if text.count("\n") > MAX_ROWS:
        raise InputError(f"the table is over the limit of {MAX_ROWS:,} rows", Location(file))
    lines = text.split("\n")
    if lines[0].startswith("```") and lines[-1].strip() == "```":  # pasted from Markdown
        lines[0] = lines[-1] = ""
    if declared := _SEP_LINE.fullmatch(lines[0]):
        lines[0] = ""
    sample = text[:_SAMPLE_CHARACTERS].split("\n")
    delimiter = declared[1] if declared and declared[1] in _DELIMITERS else _likeliest_delimiter(sample, wanted)
    if text.count(delimiter) > 5 * MAX_CELLS:
        raise InputError(f"the table is over the limit of {MAX_CELLS:,} cells", Location(file))

    def refuse(cell: Text) -> None:
        hint = f'put double quotes round a cell that has "{delimiter}" in it, or give this column a heading'
        problems.error("this row has more cells than the header", cell.where, hint)

    return table_of(_records(lines, delimiter, file), wanted, Location(file), problems, refuse)


def _without_padding(text: str) -> str:
    """A spreadsheet may save a million empty rows after the last full one."""
    end = text.find("\n", len(text.rstrip(",;\t\n \x1a")))
    return (text if end < 0 else text[:end]).rstrip("\x1a")


def _reader(lines: Sequence[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True)


def _likeliest_delimiter(lines: Sequence[str], wanted: Collection[str]) -> str:
    def score(delimiter: str) -> tuple[tuple[int, int], int]:
        rows: list[list[str]] = []
        with suppress(csv.Error):
            filled = filter(None, ([cell for cell in row if cell.strip()] for row in _reader(lines, delimiter)))
            rows.extend(islice(filled, HEADER_SEARCH_ROWS))
        best = max((header_score(row, wanted) for row in rows), default=(0, 0))
        # A table of one column has no delimiter, so take one that splits none of its rows.
        return best, sum(len(row) <= best[1] for row in rows)

    return max(_DELIMITERS, key=score)


def _records(lines: Sequence[str], delimiter: str, file: Path) -> Iterator[Record]:
    reader, line = _reader(lines, delimiter), 0
    try:
        for cells in reader:
            if len(cells) > _MOST_COLUMNS:
                raise InputError(f"this row is over the limit of {_MOST_COLUMNS:,} columns", Location(file, line + 1))
            if "".join(cells).strip():
                yield _located(cells, lines, line, file)
            line = reader.line_num  # type: ignore[attr-defined]
    except csv.Error as error:
        where = Location(file, line + 1, max(0, lines[line].find('"')) + 1, 1, lines[line])
        if "field limit" in str(error):
            message = f"a cell is over the limit of {csv.field_size_limit():,} characters"
            raise InputError(message, where, "check that every quote is closed") from None
        hint = 'a quoted cell ends at its closing quote; inside one, write "" for a quote'
        raise InputError("the quotes in this row do not pair up", where, hint) from None


def _located(cells: Sequence[str], lines: Sequence[str], line: int, file: Path) -> Record:
    record, column = {}, 0
    for index, cell in enumerate(cells):
        if value := cell.strip():
            line += cell[: cell.find(value)].count("\n")
            shown = value.partition("\n")[0]
            found = lines[line].find(shown, column)
            if found < 0:
                shown = shown.replace('"', '""')
                found = lines[line].find(shown, column)
            column = column if found < 0 else found
            record[index] = Text.at(value, Location(file, line + 1, column + 1, len(shown), lines[line]))
            column += len(shown)
            cell = cell.lstrip()
        if "\n" in cell:
            line, column = line + cell.count("\n"), len(cell.rpartition("\n")[2])
        column += 1
    return record
