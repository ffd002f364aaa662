"""The lines in which `new --table` says what it chose and what it left out."""

from collections.abc import Iterator, Sequence

from punchboard.base.wording import counted, listed
from punchboard.deck.game_file import GAME_FILE
from punchboard.load.tables.hidden_rows import PARTLY_STRUCK
from punchboard.load.tables.rows import is_figure
from punchboard.load.tables.table import Row, doubt_of
from punchboard.starter.from_table.draft import SIZES, Draft
from punchboard.starter.from_table.roles import Column, doubtful_copies

_HEADERS = {"none": "none, so the first row is a card", "left": "on the left, so each column is a card"}
_ROLES_BY_LABEL = {
    "name": ("name", "long name"),
    "copies": ("copies",),
    "type": ("type",),
    "colour": ("colour",),
    "numbers": ("cost", "number"),
    "rules": ("rules", "detail"),
    "flavour": ("flavour",),
}


def report_lines(draft: Draft, cards: int) -> Iterator[str]:
    sheets, size = [table.sheet for table in draft.tables if table.sheet], SIZES[draft.size]
    named = f"{size.name} size" if size.name else f"{size.width:g} x {size.height:g} mm"
    why = "" if size.name == "poker" else " to fit the longest row"
    yield f"{counted(cards, 'card')} from {listed(sheets or [draft.data])}, at {named}{why}"
    for label, roles in _ROLES_BY_LABEL.items():
        if columns := draft.with_role(*roles):
            yield f"  {label + ':':9} {_headings(columns)}"
    if art := draft.art:
        lacking = f"; there is none for {listed(sorted(art.missing))}" if art.missing else ""
        yield f"  picture:  {_headings([art.column])}{lacking}"
    if doubtful := doubtful_copies(draft.columns):
        yield f"  copies:   one of each; if {_headings([doubtful])} has the copies, say so under columns in {GAME_FILE}"
    if reading := _HEADERS.get(draft.tables[0].header):
        yield f"  header:   {reading}; if that is wrong, delete the header line in {GAME_FILE}"
    yield from _hidden_rows(draft)
    if changed := [old if old.isprintable() else f"U+{ord(old):04X}" for old in draft.replace]:
        yield f"  replaced: {listed(changed)}"
    left_out = [column for column in draft.columns if column not in draft.fields and not column.role]
    for reason in dict.fromkeys(column.reason for column in left_out):
        yield f"  left out: {_headings([column for column in left_out if column.reason == reason])} ({reason})"


def _hidden_rows(draft: Draft) -> Iterator[str]:
    label, other = ("left out:", "print") if draft.hidden_rows == "skip" else ("printed: ", "skip")
    for doubt in dict.fromkeys(map(doubt_of, draft.hidden)):
        names = [_name_of(row) for row in draft.hidden if doubt_of(row) == doubt]
        what = "some words of" if doubt == PARTLY_STRUCK else "the rows" if names[1:] else "the row"
        yield f"  {label} {what} {listed(names)} ({doubt})"
    if draft.hidden_rows:
        yield f"  rows:     to {other} such rows, change hidden_rows: {draft.hidden_rows} to {other} in {GAME_FILE}"


def _headings(columns: Sequence[Column]) -> str:
    return listed([" ".join(column.heading.split())[:40] for column in columns], most=40)


def _name_of(row: Row) -> str:
    cells = [cell for cell in row.values() if not is_figure(cell)] or list(row.values())
    return " ".join(cells[0].split())[:40]
