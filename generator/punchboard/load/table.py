"""A table, whatever file it came from: finding its header, and naming its cells."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from punchboard.base.limits import MAX_PIECES, MAX_YAML_NODES
from punchboard.base.problems import InputError, Location, Problems
from punchboard.load.names import plain_name
from punchboard.load.nodes import Text

MAX_CELLS = MAX_YAML_NODES
MAX_ROWS = 1_048_576  # where spreadsheets end
HEADER_SEARCH_ROWS = 30
ERROR_VALUES = frozenset(
    ("#NULL!", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#N/A", "#SPILL!", "#CALC!", "#ERROR!")
)
_TOTAL = re.compile(r"(grand )?(totals?|sum):?", re.IGNORECASE)
_SUM = re.compile(r"[\W\d]+")

Row = dict[str, Text]  # the cells that are not blank, by their column's plain name
Record = dict[int, Text]  # the same, by their column's number


class Fault(Text):
    """A cell that has no value to print. It is an error if it stands under a heading."""

    hint: str | None = None


@dataclass(frozen=True)
class Table:
    """`columns` has each heading as typed, by its plain name."""

    columns: dict[str, Text]
    rows: Iterator[Row]
    where: Location | None


def header_score(cells: Collection[str], wanted: Collection[str]) -> tuple[int, int]:
    """A header is the row that names the most wanted columns, and then the widest: what is above it is a title."""
    return len({plain_name(cell[:200]) for cell in cells}.intersection(wanted)), len(cells)


def table_of(
    records: Iterator[Record],
    wanted: Collection[str],
    where: Location,
    problems: Problems,
    on_stray_cell: Callable[[Text], None] | None = None,
) -> Table:
    """From records that are not empty. `on_stray_cell` is told of a cell to the right of the last heading."""
    taken = _within_limits(records, where)
    if not taken:
        raise InputError("the table is empty", where)
    start = _header_index(taken[:HEADER_SEARCH_ROWS], wanted)
    header = taken[start]
    columns: dict[str, Text] = {}
    for name in header.values():
        if (first := columns.setdefault(plain_name(name), name)) is not name:
            raise InputError(f'the column "{name}" is given twice, here and at {first.where}', name.where)
    body = list(_without_total(iter(taken[start + 1 :]), problems))
    refuse_long_table(len(body), where, above=0)
    return Table(columns, _rows(body, header, problems, on_stray_cell), where)


def refuse_long_table(filled_rows: int, where: Location, above: int = HEADER_SEARCH_ROWS) -> None:
    """`above` is how many of the rows may be a title and the header."""
    if filled_rows > MAX_PIECES + above:
        raise InputError(f"the table has more rows than the limit of {MAX_PIECES:,} printed pieces", where)


def _within_limits(records: Iterator[Record], where: Location) -> list[Record]:
    """Counted before any card is made, since rows with errors or a count of 0 never reach the limit on pieces."""
    taken, cell_count = [], 0
    for record in records:
        taken.append(record)
        cell_count += len(record)
        refuse_long_table(len(taken), where)
        if cell_count > MAX_CELLS:
            raise InputError(f"the table is over the limit of {MAX_CELLS:,} cells", where)
    return taken


def _header_index(top: Sequence[Record], wanted: Collection[str]) -> int:
    scores = [header_score(record.values(), wanted) for record in top]
    best = max(scores)
    if best[0]:
        return scores.index(best)
    return next((index for index, (_, width) in enumerate(scores) if width > 1), 0)


def _without_total(records: Iterator[Record], problems: Problems) -> Iterator[Record]:
    """A last row of the word "Total" and numbers is the spreadsheet's sum, and no card."""
    last = None
    for record in records:
        if last:
            yield last
        last = record
    label, *sums = last.values() if last else [Text()]
    if sums and _TOTAL.fullmatch(label) and all(isinstance(cell, Fault) or _SUM.fullmatch(cell) for cell in sums):
        problems.warn(
            "this row looks like a total, and is not printed", label.where, "delete it, or move it up to print it"
        )
    elif last:
        yield last


def _rows(
    records: Iterable[Record], header: Record, problems: Problems, on_stray_cell: Callable[[Text], None] | None
) -> Iterator[Row]:
    keys = {index: plain_name(name) for index, name in header.items()}
    last = max(keys)
    for record in records:
        problems.stop_if_flooded()
        if len(header) > 1 and record == header:
            continue  # repeated for a new page, or where two tables were joined
        row = {}
        for index, cell in record.items():
            if index not in keys:
                if index > last and on_stray_cell:
                    on_stray_cell(cell)
                    break
            elif isinstance(cell, Fault):
                problems.error(f'"{header[index]}" {cell}', cell.where, cell.hint)
            elif cell in ERROR_VALUES:
                problems.error(f'"{header[index]}" holds the error {cell}', cell.where, "mend the formula")
            else:
                row[keys[index]] = cell
        if row:
            yield row
