"""Working out, from its headings and its cells, which part each column of a table plays on a card."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import mean, median

from punchboard.base.limits import MAX_PIECES, MAX_TEXT_LENGTH
from punchboard.base.problems import InputError
from punchboard.cards.columns import translation_of
from punchboard.cards.copies import copies_in, first_misfit, is_plainly_copies, is_serial, may_be_copies
from punchboard.load.nodes import Text
from punchboard.load.table import Table
from punchboard.load.table_rows import TICKED, UNTICKED, Fault
from punchboard.load.values import parse_color
from punchboard.starter.from_table.headings import part_named_by

MOST_TYPES = 10
_MOST = {"number": 5, "rules": 3, "detail": 5}
_SETTING = re.compile(r"#[0-9a-fA-F]{3,8}|.*\.(png|jpe?g|svg|webp|gif|psd|ttf|otf)")
_ANSWER = re.compile(r"[a-f]|(correct-|wrong-)?(answer|option|choice).*")
_FIGURE = re.compile(r"[$€£+−-]?[\d.,/+d-]*\d[%+*€xX]? ?|[Xx*?–—-]")


@dataclass(eq=False)
class Column:
    """`part` is what it is on the card. One with no part is left out, and `reason` says why."""

    key: str
    heading: Text
    cells: list[Text]
    part: str | None = None
    reason: str = ""
    markup: bool = True
    named: str | None = field(init=False)

    def __post_init__(self) -> None:
        self.named = part_named_by(self.heading)

    @property
    def length(self) -> float:
        return median(map(len, self.cells))

    @property
    def variety(self) -> float:
        return len(set(self.cells)) / len(self.cells)

    def is_mostly(self, test: Callable[[Text], object]) -> bool:
        return mean(bool(test(cell)) for cell in self.cells) >= 0.75

    @property
    def is_figures(self) -> bool:
        return self.is_mostly(lambda cell: len(cell) <= 7 and _FIGURE.fullmatch(cell))

    @property
    def is_unheaded(self) -> bool:
        return self.heading.startswith("column ")

    def leave_out(self, reason: str) -> None:
        self.part, self.reason = None, reason


def columns_of(tables: Sequence[Table]) -> list[Column]:
    headings = {key: heading for table in tables for key, heading in table.columns.items()}
    rows = [row for table in tables for row in table.rows]
    return [Column(key, heading, [row[key] for row in rows if key in row]) for key, heading in headings.items()]


def cast(columns: Sequence[Column], row_count: int) -> None:
    """Give each column that has no part yet a part, or a reason for having none."""
    for column in columns:
        column.reason = column.reason or _unfit(column, columns) if not column.part else ""

    def take(part: str, *tests: Callable[[Column], object]) -> None:
        """The columns that pass the first test, then the second, as many as the card has room for."""
        for test in tests:
            for column in columns:
                has_room = sum(each.part == part for each in columns) < _MOST.get(part, 1)
                if has_room and not (column.part or column.reason) and test(column):
                    column.part = part

    def is_words(column: Column) -> bool:
        return not column.is_figures and column.named in (None, "name")

    def is_label(column: Column) -> bool:
        return column.length <= 30 and not column.is_figures

    def is_title(column: Column) -> bool:
        return is_words(column) and not _ANSWER.fullmatch(column.key)

    take("copies", lambda c: c.key == "count" and _counts(c), lambda c: is_plainly_copies(c.heading) and _counts(c))
    for column in columns:
        if not column.part and column.cells and is_plainly_copies(column.heading):
            column.leave_out(f'looks like the copies, but has "{(first_misfit(column.cells) or column.cells[0])[:20]}"')
    colours = [c for c in columns if c.named == "colour" and not c.reason and all(map(_is_color, c.cells))]
    take("colour", lambda c: c is max(colours, key=lambda each: len(set(each.cells)), default=None))
    for column in columns:
        if not (column.part or column.reason):
            column.reason = _needless(column, columns, row_count)
    take(
        "name",
        lambda c: c.named == "name" and c.length <= 45 and len(c.cells) > row_count / 2,
        lambda c: is_title(c) and c.length <= 28 and c.variety > 0.7 and len(c.cells) >= 0.9 * row_count,
    )
    take("type", lambda c: c.key == "type" and is_label(c), lambda c: c.named == "type" and is_label(c))
    take("type", lambda c: c.named == "colour" and is_label(c))
    take("cost", lambda c: c.named == "cost" and c.is_figures)
    take("flavour", lambda c: c.named == "flavour")
    take("rules", lambda c: c.named == "rules" and not c.is_figures, lambda c: c.named != "picture" and c.length > 28)
    take(
        "type", lambda c: is_words(c) and 1 < len(set(c.cells)) <= min(MOST_TYPES, len(c.cells) / 2) and c.length <= 20
    )
    if not any(column.part in ("name", "rules", "picture") for column in columns):
        take("name", lambda c: c.is_figures)
    take("number", lambda c: c.is_figures)
    take("detail", lambda c: c.named != "picture")
    for column in columns:
        if not (column.part or column.reason):
            column.reason = "names no pictures that are near the table" if column.named == "picture" else "no room"
    if not any(column.part not in (None, "copies", "colour") for column in columns):
        max(columns, key=lambda column: (not column.part, len(column.cells))).part = "name"


def _unfit(column: Column, others: Sequence[Column]) -> str:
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
    if column.named == "aside" or column.is_mostly(lambda cell: cell.startswith(("http://", "https://"))):
        return "looks like working notes"
    if translated and any(_is_first_of(translated[0], other, column, others) for other in others):
        return f"a translation, for a theme with language: {translated[1]}"
    if column.key[2:3] == "-" and any(other.key == column.key[3:] and not other.is_figures for other in others):
        return "looks like a translation"
    is_sparse = 2 * len(cells) < max(len(other.cells) for other in others)
    if column.is_unheaded and (is_sparse or column.length < 3) and not all(other.is_unheaded for other in others):
        return "has no heading, and little in it"
    if all(cell.lower() in TICKED | UNTICKED for cell in cells):
        return "tick boxes"
    is_number = re.fullmatch(
        r"#|n[or°º]?\.?|num(ber|mer|éro)?|index|[ií]ndice|row|card-(#|no\.?|number)|column-.*", column.key
    )
    if is_number and not first_misfit(cells) and is_serial(list(map(copies_in, cells))):
        return "numbers the rows"
    return ""


def _needless(column: Column, columns: Sequence[Column], row_count: int) -> str:
    """Why it would only clutter a card, if it would."""
    if column.named != "picture" and column.is_mostly(_SETTING.fullmatch):
        return "has colour codes or file names"
    if len(column.cells) == row_count > 7 and len(set(column.cells)) == 1 and column.named is None:
        return "is the same on every card"
    earlier = (other for other in columns[: columns.index(column)] if not other.reason and not other.is_figures)
    twin = next((other for other in earlier if other.cells == column.cells), None)
    return f'repeats "{twin.heading}"' if twin and row_count > 2 else ""


def _is_first_of(stem: str, other: Column, column: Column, columns: Sequence[Column]) -> bool:
    """Whether the other is the same thing in the table's own language, or in the first of its languages."""
    also = translation_of(other.key)
    is_earlier = bool(also and also[0] == stem and columns.index(other) < columns.index(column))
    return (other.key == stem or is_earlier) and not column.is_figures


def doubtful_copies(columns: Sequence[Column]) -> Column | None:
    """One that is not taken as the copies, but that its designer may have meant so."""
    if any(column.part == "copies" for column in columns):
        return None
    return next(
        (c for c in columns if c.cells and (is_plainly_copies(c.heading) or may_be_copies(c.heading, c.cells))), None
    )


def _counts(column: Column) -> bool:
    return not first_misfit(column.cells) and 0 < sum(map(copies_in, column.cells)) <= MAX_PIECES / 2


def _is_color(cell: Text) -> bool:
    try:
        parse_color(cell)
    except InputError:
        return False
    return True
