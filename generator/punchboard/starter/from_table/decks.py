"""Finding the decks in a file: in its sheets or lists, and side by side in one of them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from punchboard.art.picture_names import has_picture_suffix
from punchboard.base.problems import InputError
from punchboard.base.wording import listed
from punchboard.cards.copies import is_plainly_copies
from punchboard.load.nodes import Text
from punchboard.load.numbers import ShownNumber
from punchboard.load.run import Run
from punchboard.load.tables import read_tables, sheets_in
from punchboard.load.tables.table import Header, Table, Wanted, doubt_of
from punchboard.starter.from_table.choices import Choices
from punchboard.starter.from_table.headings import is_note, is_scratch, role_named_by, words_of
from punchboard.starter.from_table.roles import Column, columns_of

HOLDS_CARDS, ON_CARDS = "holds the cards of other lists", "prints on the cards that hold it"
_ALIKE = 0.75
_MOST_ITEMS = 10  # of a list that belongs on one card
_VERSION = re.compile(r"(?:(?<![a-z])v(?:ersion)? ?|^(?=0\.))(\d{1,4}(?:\.\d{1,4})*)", re.IGNORECASE)
_LIST_HEADING = re.compile(r"(word|wort|mot|palabra|term|phrase|item|card|prompt|value|id)s?", re.IGNORECASE)
_DECK_HEADING = re.compile(r"(^|-)(cards|deck|karten|cartes|cartas)$|^(white|black|truth|dare)s?(-card)?$")


@dataclass
class Deck:
    """Tables that are alike enough to share a template. `keys` are its columns, if other decks lie beside it."""

    name: str
    tables: list[Table]
    keys: Sequence[str] = ()
    reason: str = ""  # why it is left out


def sheets_of(file: Path, named: tuple[str, ...], choices: Choices, run: Run) -> list[Deck]:
    """A deck for each sheet that is named, or else for each that has rows, with a reason if it seems to be none."""
    visible = dict.fromkeys(named, True) or sheets_in(file, run) or {"": True}
    tables = []
    for name in visible:
        try:
            tables += [table for table in _read(file, name, choices, run) if table.rows]
        except InputError as error:
            if named or len(visible) == 1:
                raise
            run.problems.warn(f'the sheet "{name}" is left out: {error.problems[0].message}', error.problems[0].where)
    if not tables:
        raise InputError(f'"{file.name}" has no rows under a header')
    if named:
        return [Deck(table.sheet or "", [table]) for table in tables]
    packed = {inner.sheet for each in tables if _is_packs(each, tables) for inner in _lists_inside(each, tables)}
    decks = []
    for table in tables:
        name = table.sheet or ""
        if not table.inner_key or name in packed:
            decks.append(Deck(name, [table], reason=_why_no_deck(table, tables) if visible[name] else "is hidden"))
        elif not _is_plain_list(table):  # a card's tags are not worth offering as a deck
            decks.append(Deck(name, [table], reason=ON_CARDS))
    return decks if not all(deck.reason for deck in decks) else [replace(deck, reason="") for deck in decks]


def _read(file: Path, name: str, choices: Choices, run: Run) -> Iterator[Table]:
    """Read a table to see where its header is. If that is unusual, or there is anything to report, read it again."""
    for table in read_tables(Text(file), Wanted(sheets=[name] if name else ()), trial := Run().opened_to(file)):
        header: Header = "auto"
        if table.places and _runs_across(table):
            header = "left"
        elif table.places and ((is_card := _starts_with_a_card(table)) or not _roles(table)):
            question = f'print the first row of "{table.sheet or file.name}" as a card'
            header = "none" if choices.ask(question, is_card) else "auto"
        if header == "auto" and not (trial.problems or trial.problems.notes):
            yield table
        else:
            yield from read_tables(Text(file), Wanted(sheets=[table.sheet] if table.sheet else (), header=header), run)


def decks_in(sheets: Sequence[Deck], choices: Choices) -> list[Deck]:
    """Part the decks that lie side by side in a sheet, and join the sheets that are alike."""
    taken = [not sheets[1:] or choices.ask(f'print "{each.name or "the list"}"', not each.reason) for each in sheets]
    decks: list[Deck] = []
    for sheet, is_taken in zip(sheets, taken, strict=True):
        (table,) = sheet.tables
        parts = _side_by_side(table)
        firsts = [table.columns[keys[0]] for keys in parts]
        alike = (deck for deck in decks if not (deck.reason or deck.keys) and _are_alike(table, deck.tables[0]))
        if any(taken) and not is_taken:
            decks.append(replace(sheet, reason=sheet.reason or "your choice"))
        elif parts and choices.ask(f"keep the decks under {listed(firsts)} apart", True):
            decks += (Deck(first, [table], keys) for first, keys in zip(firsts, parts, strict=True))
        elif deck := next(alike, None):
            deck.tables.append(table)
        else:
            decks.append(Deck(sheet.name, [table]))
    return decks


def _starts_with_a_card(table: Table) -> bool:
    """Whether the first row is a card, because it is like the rows below it and not like headings."""
    cards = replace(table, rows=[row for row in table.rows if not doubt_of(row)])
    columns = [column for column in columns_of([cards]) if not column.is_unheaded]
    headings = [column.heading for column in columns]
    heads_figures = any(c.cells[2:] and c.is_numeric and re.search(r"[^\W\d]{2}", c.heading) for c in columns)
    if heads_figures or any(_LIST_HEADING.fullmatch(h) or _DECK_HEADING.search(words_of(h)) for h in headings):
        return False
    numbers = [int(heading) for heading in headings if heading.isdecimal() and len(heading) < 9]
    are_steps = len(numbers) > 2 and all(after == before + 1 for before, after in pairwise(numbers))  # as a die's faces
    signs = len(numbers) * (not are_steps)
    signs += sum(c.heading in c.cells or has_picture_suffix(c.heading) for c in columns if not c.heading.isdecimal())
    signs += sum(len(heading) > 25 and bool(re.search(r"[.?!。]$", heading)) for heading in headings)
    roles = {c: role for c in columns if len(c.heading.split()) < 3 and (role := _role(c.heading))}
    usual = sum(column.heading not in column.cells for column in roles)  # "Action" may be a card's type
    return "name" not in roles.values() and (signs >= max(1, usual) or (len(table.columns) == 1 and not roles))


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
    return set(filter(None, map(_role, table.columns.values())))


def _why_no_deck(table: Table, tables: Sequence[Table]) -> str:
    """Why one of a file's tables is plainly not a deck, or ""."""
    name, others = table.sheet or "", [each for each in tables if each is not table]
    if is_scratch(name):
        return "is named like working notes"
    if _is_packs(table, tables):
        return HOLDS_CARDS
    if table.inner_key:
        return ""
    if newer := next((each for each in others if _is_older(table, each)), None):
        return f'is an earlier version of "{newer.sheet}"'
    columns = [column for column in columns_of([table]) if column.cells and not is_note(column.heading)]
    is_short = all(column.length <= 28 for column in columns)
    if is_short and (user := next((each for each in others if _is_lookup(columns, each)), None)):
        return f'lists the values that "{user.sheet}" uses'
    numeric = [column for column in columns if column.is_numeric or _has_long_fractions(column)]
    words = [column for column in columns if column not in numeric]
    is_outdone = any(_roles(each) & {"name", "rules"} for each in others)
    has_rules = not is_short or any(column.named_role == "rules" for column in words)
    if has_rules or not is_outdone or re.search("counter|token|tile|unit", name, re.IGNORECASE):
        return ""
    is_figures = len(numeric) >= len(words) and not any(_are_alike(table, each) for each in others)
    if is_figures and (
        source := next((each for each in others if _is_summary(words, each, "copies" in _roles(table))), None)
    ):
        return f'has only figures about "{source.sheet}"'
    if re.search("card|deck", name, re.IGNORECASE):
        return ""
    has_names = any(column.named_role in ("name", "picture") for column in words)
    is_worked_out = sum(map(_has_long_fractions, numeric)) > 1 or not (words or "copies" in _roles(table))
    if is_figures and (not _roles(table) or (is_worked_out and not has_names)):
        return "looks like calculations"
    if len(columns) > 10 and not _roles(table) and all(column.is_unheaded for column in columns):
        return "looks like a map or a chart"
    is_key = any(re.search("icon|symbol", column.key) for column in columns) and not numeric
    if is_key and any(len(each.columns) > 2 * len(table.columns) for each in others):
        return "looks like a key to the icons"
    return ""


def _has_long_fractions(column: Column) -> bool:
    """Whether it has numbers such as 1.5454, which come from a formula, since no one types them on a card."""
    return any(isinstance(cell, ShownNumber) and abs(cell.value - round(cell.value, 3)) > 1e-9 for cell in column.cells)


def _is_summary(words: Sequence[Column], other: Table, has_counts: bool) -> bool:
    """Whether a sheet's only words are the names of the other table's fuller cards, or the types that it counts."""
    theirs = columns_of([other])
    if not words or not any(column.named_role == "rules" for column in theirs):
        return False
    keys = {column.key for column in words} if has_counts else set()
    sources = [c for c in theirs if c.named_role == "name" or (c.named_role == "type" and c.key in keys)]
    known = {cell for column in sources for cell in column.cells}
    return all(column.is_mostly(known.__contains__) for column in words)


def _is_older(table: Table, other: Table) -> bool:
    """Whether the sheets are named like `Cards v1` and `Cards v2`, or have such numbers and many of the same cards."""
    ours, theirs = (_VERSION.search(each.sheet or "") for each in (table, other))
    if not (ours and theirs) or [*map(int, ours[1].split("."))] >= [*map(int, theirs[1].split("."))]:
        return False
    old, new = ({cell for c in columns_of([t]) if c.named_role == "name" for cell in c.cells} for t in (table, other))
    return _VERSION.sub("", ours.string) == _VERSION.sub("", theirs.string) or 3 * len(old & new) > len(old)


def _is_lookup(columns: Sequence[Column], other: Table) -> bool:
    """Whether one or two columns, with no copies, only list the words that recur in a column of the other table."""
    if len(columns) > 2 or len(other.columns) <= len(columns) or any(is_plainly_copies(c.heading) for c in columns):
        return False
    lists = [set(column.cells) for column in columns if not column.is_numeric]
    uses = [(set(column.cells), len(column.cells)) for column in columns_of([other])]
    return any(2 * len(own & used) > len(own) and len(used) < total for own in lists for used, total in uses)


def _lists_inside(holder: Table, tables: Sequence[Table]) -> list[Table]:
    return [t for t in tables if t.inner_key and t.sheet == f"{holder.sheet or ''} {t.inner_key}".strip()]


def _is_packs(table: Table, tables: Sequence[Table]) -> bool:
    """Whether its rows are only packs or categories, and the items of the lists inside them are the cards."""
    for inner in _lists_inside(table, tables):
        key, items = words_of(inner.inner_key), len(inner.rows) / len(table.rows)
        if _DECK_HEADING.search(words_of(table.sheet or "")) and not key.endswith("cards") and items <= _MOST_ITEMS:
            continue
        is_named = items > 1 and (_DECK_HEADING.search(key) or re.search("questions|prompts", key))
        is_too_long = items > _MOST_ITEMS and len(table.columns) < 6
        is_only_wrapped = len(table.columns) == 1 and not _is_plain_list(inner)
        if is_named or is_too_long or is_only_wrapped or _is_packs(inner, tables):
            return True
    return False


def _is_plain_list(table: Table) -> bool:
    return [key for key in table.columns if not key.startswith("parent-")] == ["text"]


def _are_alike(first: Table, second: Table) -> bool:
    ours, theirs = ({key for key, heading in t.columns.items() if not is_note(heading)} for t in (first, second))
    counts_differ = any(map(is_plainly_copies, ours ^ theirs))
    return first.header == second.header and not counts_differ and len(ours & theirs) >= _ALIKE * len(ours | theirs)


def _side_by_side(table: Table) -> list[list[str]]:
    """The columns of each deck, if the table holds several beside one another."""
    columns = [column for column in columns_of([table]) if column.cells and not is_note(column.heading)]
    if len(columns) > 1 and all(_is_own_list(column, columns, table) for column in columns):
        return [[column.key] for column in columns]
    columns = columns_of([table])
    starts = [index for index in range(1, len(columns)) if table.places and _starts_a_deck(columns, index, table)]
    parts = [columns[start:end] for start, end in pairwise([0, *starts, len(columns)])]
    return [[column.key for column in part] for part in parts if any(column.cells for column in part)] if starts else []


def _is_own_list(column: Column, columns: Sequence[Column], table: Table) -> bool:
    """Whether a column of words is headed like a deck, or is one of several lists of very different lengths."""
    if column.is_numeric:
        return False
    if _DECK_HEADING.search(words_of(column.heading)):
        return True
    lengths = [len(each.cells) for each in columns]
    has_no_gaps = all(column.key in row for row in table.rows[: len(column.cells)])
    are_uneven = 2 < min(lengths) < 0.9 * max(lengths) - 1 and len(set(lengths)) > len(lengths) / 2
    return has_no_gaps and are_uneven and column.named_role in (None, "rules") and not column.is_unheaded


def _starts_a_deck(columns: Sequence[Column], index: int, table: Table) -> bool:
    """Whether the first two headings come again, or a second list of names stands beyond an empty column."""
    first, column, later = columns[0], columns[index], columns[index + 1 :]
    if index > 1 and later and (column.heading, later[0].heading) == (first.heading, columns[1].heading):
        return first.named_role == "name" or any(not each.is_numeric for each in (column, *later))
    if table.places[column.key] == table.places[columns[index - 1].key] + 1 or column.is_unheaded or not column.cells:
        return False
    is_as_long = all((first.key in row) == (column.key in row) for row in table.rows)
    has_own_rows = not is_as_long and all(column.key in row for row in table.rows[: len(column.cells)])
    has_text = column.named_role != "rules" and any(each.named_role == "rules" for each in later)
    is_alike = not column.is_numeric and column.heading.split()[-1] == first.heading.split()[-1]
    return is_alike or (has_own_rows and (has_text or column.named_role == "name" == first.named_role))
