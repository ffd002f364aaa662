"""Matching a table's columns to a template's fields, so that a typo in either is reported and never prints a blank."""

import json
import re
from collections.abc import Collection, Mapping, Sequence

from punchboard.base.problems import InputError, Problems, shown_path
from punchboard.cards.copies import first_misfit, is_plainly_copies, may_be_copies
from punchboard.load.names import name_hint, nearest_name, plain_name
from punchboard.load.nodes import Text, location_of
from punchboard.load.placeholders import CHANGES
from punchboard.load.run import Run
from punchboard.load.tables.table import Row, Table, doubt_of, is_zero
from punchboard.template.placeholders import FieldRef

ALWAYS_THERE = ("id", "count")
_TRANSLATED = re.compile(r"(.+?)(?:-?[(\[]([a-z]{2,3}(?:-\w{2,4})?)[)\]]|[-.:]([a-z]{2}(?:-(?:[a-z]{2}|han[st]))?))")


def translation_of(key: str) -> tuple[str, str] | None:
    """The field and language of a translated column: `name-de` and `name-(de)` give `name` and `de`."""
    found = _TRANSLATED.fullmatch(key[:200])
    return found and (found[1], found[2] or found[3])


class Columns:
    """A table's columns as one component, the `owner`, reads them. `renamed` is the component's `columns`."""

    def __init__(self, table: Table, owner: str, renamed: Mapping[str, Text]) -> None:
        self.table, self.owner = table, owner
        self._renamed = {field: plain_name(heading) for field, heading in renamed.items()}
        self._translations: dict[str, dict[str, str]] = {}
        for key in table.columns:
            if found := translation_of(key):
                self._translations.setdefault(found[0], {})[found[1]] = key
        self.is_translated = bool(self._translations)
        self.fields = {*table.columns, *renamed}

    def key_of(self, field: str) -> str:
        """The plain name of the column that a field is read from."""
        key = self._renamed.get(field, field)
        return "" if key == "none" and field in self._renamed else key

    def heading_of(self, field: str) -> Text | None:
        return self.table.columns.get(self.key_of(field))

    def translations_of(self, field: str) -> dict[str, str]:
        """The field's columns in other languages, by language code."""
        return self._translations.get(self.key_of(field), {})

    def has(self, field: str) -> bool:
        is_sheet = field == "sheet" and self.table.sheet
        return bool(self.heading_of(field) or self.translations_of(field) or is_sheet or not self.key_of(field))

    def cells_of(self, row: Row) -> Row:
        """The row's cells by field. A renamed column is also under its own name, unless a field has taken that."""
        cells = {key: cell for key, cell in row.items() if key not in self._renamed} if self._renamed else dict(row)
        cells |= {field: row[key] for field in self._renamed if (key := self.key_of(field)) in row}
        if is_zero(row, self.key_of("count")):
            cells["count"] = Text.at("0", self.table.where)
        if self.table.sheet and not self.heading_of("sheet"):
            cells["sheet"] = Text.at(self.table.sheet, self.table.where)
        return cells

    def find_copies(self, used: Collection[str], run: Run) -> None:
        """If there is no `count`, look for a column of copies under another heading. `used` are the fields read."""
        if self.has("count") or "count" in self._renamed:
            return
        in_use, columns = set(map(self.key_of, used)), self.table.columns
        plain = [key for key, heading in columns.items() if is_plainly_copies(heading)]
        rows = [row for row in self.table.rows if not doubt_of(row)]
        for key, heading in columns.items():
            filled = (row[key] for row in rows if key in row and not is_zero(row, key))
            cells = list(filled) if key in plain or len(key) < 24 else []
            if key in plain and cells:
                self._try_as_copies(key, cells, key not in in_use, len(plain) > 1, run)
            elif cells and not plain and key not in in_use and may_be_copies(heading, cells):
                self._try_as_copies(key, cells, False, False, run)

    def _try_as_copies(self, key: str, cells: list[Text], may_take: bool, has_rival: bool, run: Run) -> None:
        """Take the column as the copies if nothing speaks against it. Otherwise report the doubt."""
        heading, misfit, problems = self.table.columns[key], first_misfit(cells), run.problems
        cure = f"columns: {{count: {json.dumps(heading, ensure_ascii=False)}}}"
        hint = f'beside "data", write {cure} if so, and columns: {{count: none}} if not'
        if may_take and misfit and not all(first_misfit([cell]) for cell in cells):
            problems.error(f'"{heading}" may be the copies, but this is no number of them', misfit.where, hint)
        elif (misfit or not may_take) and run.format == 1:
            problems.warn(f'each card prints once, though "{heading}" may be its number of copies', heading.where, hint)
        elif misfit or not may_take:
            problems.error(f'"{heading}" may or may not be the number of copies', heading.where, hint)
        elif has_rival or key in self.table.twins:
            problems.error(f'"{heading}" may be the copies, but so may another column', heading.where, hint)
        else:
            self._renamed["count"] = key
            hint = 'if it is not, write columns: {count: none} beside "data"'
            problems.note(f'"{heading}" is taken as the number of copies', heading.where, hint)

    def __str__(self) -> str:
        table = self.table
        if not (table.columns and table.where):
            return f'the card "{self.owner}"'
        return shown_path(table.where.file) + (f', sheet "{table.sheet}",' if table.sheet else "")


def check_renamed(renamed: Mapping[str, Text], sheets: Sequence[Columns]) -> None:
    """Each heading that `columns` names must be in one sheet at least."""
    for field, heading in renamed.items():
        if not any(columns.has(field) for columns in sheets):
            hint = name_hint(heading, list(sheets[0].table.columns.values()))
            raise InputError(f'unknown column "{heading}": {sheets[0]} does not have it', heading.where, hint)


def check_fields(
    refs: Sequence[FieldRef],
    optional: Collection[str],
    own: Collection[str],
    columns: Columns,
    sheets: Sequence[Columns],
    problems: Problems,
) -> None:
    """Raise for a field that has no column or default, and report a name that looks like a typo for an optional one.

    `optional` are the fields with defaults, `own` the names under the component's `fields`, and `sheets` its tables.
    """
    typed = {plain_name(name): name for name in own}
    used = {ref.key: ref.name for ref in reversed(refs) if not ref.is_optional}
    taken = {columns.key_of(key) for key in (*used, *ALWAYS_THERE)} | used.keys()
    given = {**typed, **columns.table.columns}
    spare = [name for key, name in given.items() if key not in taken]
    errors = Problems()
    for key in (*used, *ALWAYS_THERE):
        with errors.collect():
            if twin := columns.table.twins.get(columns.key_of(key)):
                raise twin
    for key, name in reversed(used.items()):
        if columns.has(key) or key in (*typed, *optional, *ALWAYS_THERE):
            continue
        if any(other.has(key) for other in sheets):
            message = f'{columns} has no "{name}", so that is blank on its cards'
            problems.warn(message, name.where, name_hint(name, spare))
        else:
            message = f'unknown field "{name}": {columns} does not have it'
            errors.error(message, name.where, _field_hint(name, spare, given))
    defaulted = [key for key in sorted({*used.keys() & optional, "count"}) if key not in typed and not columns.has(key)]
    for extra in spare:
        if meant := next((key for key in defaulted if _is_typo(plain_name(extra), key)), None):
            if plain_name(extra) in typed:
                errors.error(f'unknown field "{extra}"', location_of(extra), f'did you mean "{meant}"?')
            else:
                hint = (
                    f'did you mean "{meant}"? Write columns: {{{meant}: {extra}}}, or else columns: {{{meant}: none}}'
                )
                problems.warn(f'nothing uses the column "{extra}"', location_of(extra), hint)
    if "count" in typed and "count" not in used:
        hint = 'move it out of "fields", beside "id"'
        errors.error('a "count" here makes no copies', location_of(typed["count"]), hint)
    errors.raise_errors()


def _field_hint(name: str, spare: Sequence[str], given: Mapping[str, str]) -> str:
    if "|" in name:
        return f'after "|", write one of {", ".join(CHANGES)}'
    hint = name_hint(name, spare) if nearest_name(name, spare) else name_hint(name, list(given.values()))
    advice = f'name its column with columns: {{{name}: HEADING}}, or give it a default in the template\'s "fields"'
    return hint or advice


def _is_typo(typed: str, meant: str) -> bool:
    """Whether one letter is added, dropped or changed, or two are swapped."""
    if len(meant) < 4:
        return False
    first, second = ({word[:n] + word[n + 1 :] for n in range(len(word) + 1)} for word in (typed[:99], meant))
    return bool(first & second) and typed[0] == meant[0] and not typed[-1].isdigit()
