"""The tables of an XLSX file: choosing the sheets that hold them."""

import json
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path

from punchboard.base.problems import Location, Problems
from punchboard.base.wording import listed
from punchboard.load.names import find_name, pick_name, plain_name
from punchboard.load.nodes import location_of
from punchboard.load.tables.header import HEADER_SEARCH_ROWS, header_score
from punchboard.load.tables.rows import Record
from punchboard.load.tables.table import Table, Wanted, refuse_long_table, table_of
from punchboard.load.tables.workbook import Workbook


def xlsx_tables(data: bytes, file: Path, wanted: Wanted, problems: Problems) -> list[Table]:
    book, tables = Workbook(data, file, wanted.hidden_rows == "print"), []
    for name in _chosen_sheets(book, wanted, Location(file), problems):
        refuse_long_table(book.filled_rows(name), Location(file))
        tables.append(table_of(book.records(name), wanted, Location(file), problems, name))
    return tables


def _chosen_sheets(book: Workbook, wanted: Wanted, where: Location, problems: Problems) -> list[str]:
    """The sheets that are named. `all` means each with a wanted column, and no name the one with the most."""
    typed, names = wanted.sheets, book.visible_sheets
    is_all = len(typed) == 1 and plain_name(typed[0]) == "all" and not find_name("all", book.sheets)
    if typed and not is_all:
        found = (n if n in book.sheets else pick_name(n, book.sheets, "sheet", location_of(n)) for n in typed)
        return list(dict.fromkeys(found))
    if len(names) == 1:
        return names
    scores = {name: _sheet_score(book.records(name), wanted.columns) for name in names}
    best = max(names, key=scores.__getitem__)
    if is_all:
        chosen = [name for name in names if scores[name] >= min(1, max(0, scores[best]))] or [best]
        if others := [name for name in names if name not in chosen and scores[name] >= 0]:
            problems.note(f"the sheet {listed(others)} has none of the columns, and is left out", location_of(typed[0]))
        return chosen
    if others := [name for name in names if name != best and scores[name] > max(0, scores[best] / 2)]:
        both = ", ".join(json.dumps(name, ensure_ascii=False) for name in names if name == best or name in others)
        hint = f'beside "data", write sheet: [{both}], or sheet: "{best}"'
        if alike := [name for name in others if scores[name] == scores[best]]:
            problems.error(f"the cards could be in the sheets {listed([best, *alike])}", where, hint)
        else:
            problems.warn(f'only the sheet "{best}" is printed, though {listed(others)} could be too', where, hint)
    return [best]


def _sheet_score(records: Iterator[Record], wanted: Collection[str]) -> int:
    """How many wanted columns the sheet's header names, or -1 if the sheet is empty."""
    return max((header_score(record.values(), wanted)[0] for record in islice(records, HEADER_SEARCH_ROWS)), default=-1)
