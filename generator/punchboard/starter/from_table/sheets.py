"""Which sheets of a workbook hold cards, and which of those are alike enough to share a template."""

import re
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from pathlib import Path

from punchboard.base.problems import InputError
from punchboard.cards.copies import is_plainly_copies
from punchboard.load.nodes import Text
from punchboard.load.run import Run
from punchboard.load.tables import WORKBOOK_SUFFIXES, read_tables
from punchboard.load.tables.table import Header, Table, Wanted
from punchboard.starter.from_table.headings import is_scratch, role_named_by

_ALIKE = 0.6
_LIST_HEADING = re.compile(r"(word|wort|mot|palabra|term|phrase|item|card|prompt|value|id)s?", re.IGNORECASE)


def card_tables(file: Path, sheets: tuple[str, ...], run: Run) -> tuple[list[list[Table]], list[str]]:
    """The tables for each template, and the names of the sheets that are left out."""
    if file.suffix.lower() not in WORKBOOK_SUFFIXES and sheets:
        raise InputError("only an XLSX file has sheets", hint="leave out --sheet")
    if file.suffix.lower() not in WORKBOOK_SUFFIXES or sheets:
        found = chosen = [table for table in _read(file, sheets, run) if table.rows]
    else:
        found = list(_each_sheet(file, run))
        best = max(found, key=_card_likelihood, default=None)
        chosen = [table for table in found if table is best or (best and _also_has_cards(table, best))]
    if not chosen:
        raise InputError(f'"{file.name}" has no rows under a header')
    groups: list[list[Table]] = []
    for table in chosen:
        if group := next((group for group in groups if _shared_columns(table, group[0]) >= _ALIKE), None):
            group.append(table)
        else:
            groups.append([table])
    return groups, [str(table.sheet) for table in found if not any(table is each for each in chosen)]


def _read(file: Path, sheets: tuple[str, ...], run: Run) -> Iterator[Table]:
    """Reads each table twice: once to see where its header is, and then with that header, reporting to `run`."""
    for trial in read_tables(Text(file), Wanted(sheets=sheets), Run().opened_to(file)):
        header: Header = "left" if _runs_across(trial) else "none" if _starts_with_a_card(trial) else "auto"
        yield from read_tables(Text(file), Wanted(sheets=[trial.sheet] if trial.sheet else (), header=header), run)


def _each_sheet(file: Path, run: Run) -> Iterator[Table]:
    from punchboard.load.tables.workbook import Workbook

    names = Workbook(run.read_bytes(file), file).visible_sheets
    for name in names:
        # A sheet that is empty or too large is skipped, unless it is the only one.
        with suppress(InputError) if len(names) > 1 else nullcontext():
            yield from (table for table in _read(file, (name,), Run().opened_to(file)) if table.rows)


def _starts_with_a_card(table: Table) -> bool:
    """Whether the first row is a card: it has no usual heading, and has one cell, a number or a sentence."""
    headings = table.columns.values()
    if any(len(heading) < 25 and (_role(heading) or _LIST_HEADING.fullmatch(heading)) for heading in headings):
        return False
    return len(headings) == 1 or any(
        heading.isdecimal() or (len(heading) > 25 and re.search(r"[.?!。]$", heading)) for heading in headings
    )


def _runs_across(table: Table) -> bool:
    """Whether each column is a card, because the usual headings run down the side."""
    side = [row.get(key, "") for key in list(table.columns)[:1] for row in table.rows]
    roles = [role for cell in side if len(cell) < 20 and (role := _role(cell))]
    has_names = "name" in (*roles, *_roles(table))
    side_has_more = len(set(roles)) > max(1, len(_roles(table))) and 3 * len(roles) >= len(side)
    return has_names and len(table.columns) > 2 and side_has_more


def _role(heading: str) -> str | None:
    return "copies" if is_plainly_copies(heading) else role_named_by(heading)


def _roles(table: Table) -> set[str]:
    return {role for role in map(_role, table.columns.values()) if role and role != "aside"}


def _card_likelihood(table: Table) -> tuple[bool, bool, int, int]:
    """A sort key that is highest for the sheet most likely to hold the cards."""
    words = sum(len(cell) for row in table.rows for cell in row.values() if any(map(str.isalpha, cell)))
    return not is_scratch(table.sheet or ""), len(table.rows) > 1, min(3, len(_roles(table))), words


def _also_has_cards(table: Table, best: Table) -> bool:
    is_cards = "name" in _roles(table) and _roles(table) & {"rules", "copies", "cost"}
    return not is_scratch(table.sheet or "") and bool(is_cards or _shared_columns(table, best) >= _ALIKE)


def _shared_columns(first: Table, second: Table) -> float:
    """The share of two tables' columns that both have, from 0 to 1. Notes do not count."""
    ours, theirs = _card_columns(first), _card_columns(second)
    return len(ours & theirs) / len(ours | theirs) if ours | theirs else 0


def _card_columns(table: Table) -> set[str]:
    columns = table.columns.items()
    return {key for key, heading in columns if role_named_by(heading) != "aside" and not heading.startswith("column ")}
