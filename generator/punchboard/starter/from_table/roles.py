"""Choosing each column's role on a card, such as its name or its cost, from the heading and the cells."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from statistics import mean, median

from punchboard.base.limits import MAX_PIECES, MAX_TEXT_LENGTH
from punchboard.base.problems import InputError
from punchboard.cards.columns import translation_of
from punchboard.cards.copies import copies_in, first_misfit, is_plainly_copies, is_serial, may_be_copies
from punchboard.load.nodes import Text
from punchboard.load.tables.rows import TICKED, UNTICKED, Fault
from punchboard.load.tables.table import Table
from punchboard.load.values import parse_color
from punchboard.starter.from_table.headings import role_named_by

MOST_TYPES = 10
_ROOM = {"number": 5, "rules": 3, "detail": 5}  # columns on one card; any other role takes one
_COLOR_OR_FILE = re.compile(r"#[0-9a-fA-F]{3,8}|.*\.(png|jpe?g|svg|webp|gif|psd|ttf|otf)")
_QUIZ_ANSWER = re.compile(r"[a-f]|(correct-|wrong-)?(answer|option|choice).*")
_ROW_NUMBER = re.compile(r"#|n[or°º]?\.?|num(ber|mer|éro)?|index|[ií]ndice|row|card-(#|no\.?|number)|column-.*")
_FIGURE = re.compile(r"[$€£+−-]?[\d.,/+d-]*\d[%+*€xX]? ?|[Xx*?–—-]")


@dataclass(eq=False)
class Column:
    """A table's column. If it has no `role` on the card, `reason` says why it is left out."""

    key: str
    heading: Text
    cells: list[Text]
    role: str | None = None
    reason: str = ""
    markup: bool = True

    @cached_property
    def named_role(self) -> str | None:
        """The role that its heading suggests."""
        return role_named_by(self.heading)

    @property
    def length(self) -> float:
        return median(map(len, self.cells))

    @property
    def variety(self) -> float:
        return len(set(self.cells)) / len(self.cells)

    def is_mostly(self, test: Callable[[Text], object]) -> bool:
        return mean(bool(test(cell)) for cell in self.cells) >= 0.75

    @property
    def is_numeric(self) -> bool:
        return self.is_mostly(lambda cell: len(cell) <= 7 and _FIGURE.fullmatch(cell))

    @property
    def is_unheaded(self) -> bool:
        return self.heading.startswith("column ")

    @property
    def is_free(self) -> bool:
        """Whether it has neither been given a role nor been left out."""
        return not (self.role or self.reason)

    def leave_out(self, reason: str) -> None:
        self.role, self.reason = None, reason


def columns_of(tables: Sequence[Table]) -> list[Column]:
    headings = {key: heading for table in tables for key, heading in table.columns.items()}
    rows = [row for table in tables for row in table.rows]
    return [Column(key, heading, [row[key] for row in rows if key in row]) for key, heading in headings.items()]


def assign_roles(columns: Sequence[Column], row_count: int) -> None:
    """Give each free column a role, or a reason for leaving it out."""
    for column in _free(columns):
        column.reason = _why_unprintable(column, columns)
    _find_copies(columns)
    _find_colour(columns)
    for column in _free(columns):
        column.reason = _why_clutter(column, columns, row_count)
    _find_name(columns, row_count)
    _assign_by_headings(columns)
    _assign_by_cells(columns)
    for column in _free(columns):
        column.reason = "names no pictures that are near the table" if column.named_role == "picture" else "no room"
    if all(column.role in (None, "copies", "colour") for column in columns):  # a card must show something
        max(columns, key=lambda column: (not column.role, len(column.cells))).role = "name"


def _free(columns: Sequence[Column]) -> list[Column]:
    return [column for column in columns if column.is_free]


def _assign(role: str, columns: Sequence[Column], test: Callable[[Column], object]) -> None:
    """Give the role to the first free columns that pass the test, as many as a card has room for."""
    room = _ROOM.get(role, 1) - sum(column.role == role for column in columns)
    for column in islice(filter(test, _free(columns)), room):
        column.role = role


def _find_copies(columns: Sequence[Column]) -> None:
    _assign("copies", columns, lambda c: c.key == "count" and _holds_counts(c))
    _assign("copies", columns, lambda c: is_plainly_copies(c.heading) and _holds_counts(c))
    for column in columns:
        if not column.role and column.cells and is_plainly_copies(column.heading):
            column.leave_out(f'looks like the copies, but has "{(first_misfit(column.cells) or column.cells[0])[:20]}"')


def _find_colour(columns: Sequence[Column]) -> None:
    """Of the columns that hold colours, the most varied gives the card's."""
    colours = [c for c in columns if c.named_role == "colour" and not c.reason and all(map(_is_color, c.cells))]
    best = max(colours, key=lambda column: len(set(column.cells)), default=None)
    _assign("colour", columns, lambda c: c is best)


def _find_name(columns: Sequence[Column], row_count: int) -> None:
    def looks_like_names(column: Column) -> bool:
        is_short_and_varied = column.length <= 28 and column.variety > 0.7 and len(column.cells) >= 0.9 * row_count
        return is_short_and_varied and _is_plain_words(column) and not _QUIZ_ANSWER.fullmatch(column.key)

    _assign("name", columns, lambda c: c.named_role == "name" and c.length <= 45 and len(c.cells) > row_count / 2)
    _assign("name", columns, looks_like_names)


def _assign_by_headings(columns: Sequence[Column]) -> None:
    _assign("type", columns, lambda c: c.key == "type" and _is_label(c))
    _assign("type", columns, lambda c: c.named_role == "type" and _is_label(c))
    _assign("type", columns, lambda c: c.named_role == "colour" and _is_label(c))
    _assign("cost", columns, lambda c: c.named_role == "cost" and c.is_numeric)
    _assign("flavour", columns, lambda c: c.named_role == "flavour")
    _assign("rules", columns, lambda c: c.named_role == "rules" and not c.is_numeric)


def _assign_by_cells(columns: Sequence[Column]) -> None:
    _assign("rules", columns, lambda c: c.named_role != "picture" and c.length > 28)
    _assign("type", columns, _looks_like_types)
    if not any(column.role in ("name", "rules", "picture") for column in columns):  # a deck of numbers
        _assign("name", columns, lambda c: c.is_numeric)
    _assign("number", columns, lambda c: c.is_numeric)
    _assign("detail", columns, lambda c: c.named_role != "picture")


def _is_plain_words(column: Column) -> bool:
    return not column.is_numeric and column.named_role in (None, "name")


def _is_label(column: Column) -> bool:
    return column.length <= 30 and not column.is_numeric


def _looks_like_types(column: Column) -> bool:
    has_few_values = 1 < len(set(column.cells)) <= min(MOST_TYPES, len(column.cells) / 2)
    return has_few_values and _is_plain_words(column) and column.length <= 20


def _why_unprintable(column: Column, others: Sequence[Column]) -> str:
    """Why the column is not meant for a card, or ""."""
    cells, translated = column.cells, translation_of(column.key)
    if not cells:
        return "empty"
    if max(map(len, cells)) > MAX_TEXT_LENGTH:
        return f"has a cell of over {MAX_TEXT_LENGTH:,} characters"
    if 2 * sum(isinstance(cell, Fault) for cell in cells) > len(cells):
        return "has no values that can be printed"
    if is_plainly_copies(column.heading):
        return ""
    if column.key == "id":
        return "names the files"
    if column.named_role == "aside" or column.is_mostly(lambda cell: cell.startswith(("http://", "https://"))):
        return "looks like working notes"
    if translated and not column.is_numeric and _has_original(column, translated[0], others):
        return f"a translation, for a theme with language: {translated[1]}"
    if column.key[2:3] == "-" and any(other.key == column.key[3:] and not other.is_numeric for other in others):
        return "looks like a translation"
    is_sparse = 2 * len(cells) < max(len(other.cells) for other in others)
    if column.is_unheaded and (is_sparse or column.length < 3) and not all(other.is_unheaded for other in others):
        return "has no heading, and little in it"
    if all(cell.lower() in TICKED | UNTICKED for cell in cells):
        return "tick boxes"
    if _ROW_NUMBER.fullmatch(column.key) and not first_misfit(cells) and is_serial(list(map(copies_in, cells))):
        return "numbers the rows"
    return ""


def _why_clutter(column: Column, columns: Sequence[Column], row_count: int) -> str:
    """Why the column would only clutter a card, or ""."""
    if column.named_role != "picture" and column.is_mostly(_COLOR_OR_FILE.fullmatch):
        return "has colour codes or file names"
    if len(column.cells) == row_count > 7 and len(set(column.cells)) == 1 and column.named_role is None:
        return "is the same on every card"
    earlier = (other for other in columns[: columns.index(column)] if not other.reason and not other.is_numeric)
    twin = next((other for other in earlier if other.cells == column.cells), None)
    return f'repeats "{twin.heading}"' if twin and row_count > 2 else ""


def _has_original(column: Column, field: str, columns: Sequence[Column]) -> bool:
    """Whether the table also has the field with no language, or in an earlier column's language."""
    earlier = (translation_of(other.key) for other in columns[: columns.index(column)])
    return any(other.key == field for other in columns) or any(found and found[0] == field for found in earlier)


def doubtful_copies(columns: Sequence[Column]) -> Column | None:
    """If no column is taken as the copies, one that the designer may have meant so."""
    if any(column.role == "copies" for column in columns):
        return None
    filled = (column for column in columns if column.cells)
    return next((c for c in filled if is_plainly_copies(c.heading) or may_be_copies(c.heading, c.cells)), None)


def _holds_counts(column: Column) -> bool:
    return not first_misfit(column.cells) and 0 < sum(map(copies_in, column.cells)) <= MAX_PIECES / 2


def _is_color(cell: Text) -> bool:
    try:
        parse_color(cell)
    except InputError:
        return False
    return True
