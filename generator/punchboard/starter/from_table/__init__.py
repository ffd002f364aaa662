"""Starting a new game from a table, with a template that prints the table as it is."""

import os
import re
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from punchboard.base.problems import InputError, Location, Problem
from punchboard.base.wording import listed
from punchboard.deck.draw import draw_deck
from punchboard.deck.game_file import GAME_FILE, load_game
from punchboard.load.placeholders import slug
from punchboard.load.run import Run
from punchboard.load.tables.hidden_rows import PARTLY_STRUCK
from punchboard.load.tables.rows import Fault
from punchboard.load.tables.table import Table, doubt_of
from punchboard.starter import NewGame, new_game
from punchboard.starter.from_table.draft import SIZES, Draft
from punchboard.starter.from_table.pictures import art_folders_beside, find_art
from punchboard.starter.from_table.report import report_lines
from punchboard.starter.from_table.roles import Column, assign_roles, columns_of
from punchboard.starter.from_table.sheets import card_tables
from punchboard.starter.game_sources import DRAFT_DPI
from punchboard.starter.starter_text import as_yaml
from punchboard.write.file_names import distinct_stems

_MOST_ATTEMPTS = 60
_ESCAPES = {"\\n": "\n", "%n": "\n", "\\13\\": "\n", "\\q": '"'}  # those of Squib, nanDECK and CardMaker
# Text that is too long for its own place moves into the panel, which has more room.
_MOVED = {"name": "long name", "cost": "detail", "type": "detail", "number": "detail"}


def new_from_table(folder: Path, table: Path, sheets: tuple[str, ...], run: Run) -> tuple[NewGame, list[str]]:
    """The game, and lines that say what was chosen and what was left out."""
    run = run.opened_to(table, table.parent, *art_folders_beside(table.parent))
    groups, other_sheets = card_tables(table, sheets, run)
    run.problems.raise_errors()
    table = Path(os.path.abspath(table))
    names = distinct_stems([slug(group[0].sheet or "")[:30] or "card" if groups[1:] else "card" for group in groups])
    drafts = [
        _first_draft(name.replace("~", "-"), table, group, run) for name, group in zip(names, groups, strict=True)
    ]
    title = " ".join(word[:1].upper() + word[1:] for word in re.split(r"[\s_-]+", folder.resolve().name)) or "Cards"
    sources = {table, *(each for draft in drafts if draft.art for each in draft.art.files.values())}
    home = Path(os.path.commonpath([source.parent for source in sources]))
    for draft in drafts:
        draft.data, draft.art = table.relative_to(home).as_posix(), draft.art and draft.art.seen_from(home, table)
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, GAME_FILE)
        for source in sources:
            run.require(source)
            (copy := Path(scratch, source.relative_to(home))).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
        report = [line for draft in drafts for line in report_lines(draft, _fit(draft, file, title))]
        file.write_text(_game_text(title, drafts), encoding="utf-8")
        made = new_game(folder, str(file), Run())
    if other_sheets:
        report.append(f"Sheets left out: {listed(other_sheets)}. To choose sheets, give --sheet for each.")
    return made, report


def _first_draft(name: str, file: Path, given: list[Table], run: Run) -> Draft:
    hidden = [row for table in given for row in table.rows if doubt_of(row)]
    tables = list(map(_cards_in, given))
    hidden_rows = "skip" if any(table.rows for table in tables) else "print"
    tables = tables if hidden_rows == "skip" else given
    columns = columns_of(tables)
    art = find_art(columns, file.parent, run)
    # A column of names or types that also names the pictures stays free, so that it is printed too.
    if art and (not art.files or art.column.named_role == "picture" or art.column.is_mostly(_has_suffix)):
        art.column.role = "picture"
    assign_roles(columns, sum(len(table.rows) for table in tables))
    draft = Draft(name, file.name, tables, columns, hidden, hidden_rows if hidden else None, art)
    for column in columns:
        if column.key == "id" and (any(isinstance(cell, Fault) for cell in column.cells) or column.role):
            column.reason = "cannot name the files"
        # If ** often fails to pair up, it is the game's own notation and does not mean bold.
        column.markup = sum(cell.count("**") % 2 for cell in column.cells) <= max(1, len(column.cells) / 20)
        for cell in column.cells if column.role not in (None, "picture") else ():
            draft.replace |= {typed: meant for typed, meant in _ESCAPES.items() if typed in cell}
            draft.replace |= {cell: "?"} if isinstance(cell, Fault) else {}
    return draft


def _has_suffix(cell: str) -> bool:
    return "." in cell[-5:]


def _cards_in(table: Table) -> Table:
    return replace(table, rows=[row for row in table.rows if doubt_of(row) in ("", PARTLY_STRUCK)])


def _game_text(title: str, drafts: Sequence[Draft]) -> str:
    lines = ["# Lengths are in mm from a card's top left, and {name} is a column of the table.", "format: 1"]
    lines += [f"title: {as_yaml(title)}", "", "components:", *(line for draft in drafts for line in draft.component())]
    return "\n".join([*lines, "", "templates:", *(line for draft in drafts for line in draft.template()), ""])


def _fit(draft: Draft, file: Path, title: str) -> int:
    """Draw every card, and change the draft until all of them can be drawn. Returns the number of cards."""
    for _ in range(_MOST_ATTEMPTS):
        file.write_text(_game_text(title, [draft]), encoding="utf-8")
        run = Run()
        try:
            return sum(piece.count for piece in draw_deck(load_game(file, run), run, dpi=DRAFT_DPI).pieces)
        except InputError as error:
            errors = [problem for problem in error.problems if problem.severity == "error"]
        if not _mend(draft, errors):
            break
    raise InputError.of(errors)


def _mend(draft: Draft, errors: Sequence[Problem]) -> bool:
    """Make the smallest change to the draft that may cure the first error. Returns False if there is none."""
    lacking = {error.character for error in errors if error.code == "missing-character"}
    if lacking - draft.replace.keys():
        draft.replace |= {letter: "?" if letter.isprintable() else " " for letter in sorted(lacking)}
        return True
    error = errors[0]
    if error.code == "hidden-rows":  # knowing the fields in use, the reader may choose another header
        draft.hidden_rows = "skip"
        return True
    column, cell = _blamed(draft, error.where)
    lacks_room = error.code == "text-does-not-fit"
    if not lacks_room and draft.art and column is draft.art.column and cell not in draft.art.missing:
        draft.art.missing.add(cell)
    elif not lacks_room and column and column.markup:
        column.markup = False
    elif lacks_room and column and column.role in _MOVED:
        column.role = _MOVED[column.role]
    elif lacks_room and draft.size + 1 < len(SIZES):
        draft.size += 1
    elif texts := draft.with_role("long name", "type", "rules", "detail", "flavour", "number"):
        column = max(texts, key=lambda each: max(map(len, each.cells))) if lacks_room or not column else column
        column.leave_out("has a cell that fits on no card" if lacks_room else "has a cell that cannot be printed")
        draft.size = 0
    else:
        return False
    return True


def _blamed(draft: Draft, where: Location | None) -> tuple[Column | None, str]:
    """The column and cell that an error points at. It points into a copy of the table, so the file is ignored."""
    cells = ((column, cell) for column in draft.fields for cell in column.cells)
    return next(((c, cell) for c, cell in cells if where and cell.where and cell.where[1:] == where[1:]), (None, ""))
