"""Matching a table's columns to a template's fields, so that no slip in either prints a blank."""

from collections.abc import Mapping
from typing import Any

from punchboard.base.problems import InputError, Problem, Problems, shown_path
from punchboard.load.names import name_hint, nearest_name, plain_name
from punchboard.load.nodes import location_of
from punchboard.load.table import Table
from punchboard.template.templates import Template
from punchboard.template.values import Value

_OTHER_WORDS_FOR_COUNT = ("qty", "quantity", "copies", "freq", "frequency", "amount")


def check_columns(
    template: Template, chooser: Value[Any], table: Table, fields: Mapping[str, Any] | None, entry: str, found: Problems
) -> None:
    """Raise for a field that nothing gives, and for a name that looks like a slip for one that is left to default."""
    own = {plain_name(name): name for name in fields or {}}
    given: dict[str, str] = {**own, **table.columns}
    refs = [*template.field_refs, *chooser.field_refs()]
    used = {"id", "count", *(ref.key for ref in refs)}
    spare = [name for key, name in given.items() if key not in used]
    source = shown_path(table.where.file) if table.columns and table.where else f'the card "{entry}"'
    problems = []
    for key, name in {ref.key: ref.name for ref in reversed(refs)}.items():
        if key not in given and key not in template.defaults and key not in ("id", "count"):
            hint = name_hint(name, spare) if nearest_name(name, spare) else name_hint(name, list(given.values()))
            hint = hint or 'add it there, or give it a default in the template\'s "fields"'
            problems.append(Problem("error", f'unknown field "{name}": {source} does not have it', name.where, hint))
    optional = [key for key in sorted(used - given.keys()) if key == "count" or key in template.defaults]
    for typed in spare:
        if meant := next((key for key in optional if _is_slip(plain_name(typed), key)), None):
            message = f'unknown {"column" if plain_name(typed) in table.columns else "field"} "{typed}"'
            problems.append(Problem("error", message, location_of(typed), f'did you mean "{meant}"?'))
        elif plain_name(typed) in _OTHER_WORDS_FOR_COUNT and "count" not in given:
            hint = 'name it "count" if it is the number of copies'
            found.warn(f'nothing uses "{typed}", so each card prints once', location_of(typed), hint)
    if "count" in own and "count" not in {ref.key for ref in refs}:
        hint = 'move it out of "fields", beside "id"'
        problems.append(Problem("error", 'a "count" here makes no copies', location_of(own["count"]), hint))
    if problems:
        raise InputError.of(reversed(problems))


def _is_slip(typed: str, meant: str) -> bool:
    """Whether one letter is added, dropped or changed, or two are swapped."""
    if len(meant) < 4:
        return False
    first, second = ({word[:n] + word[n + 1 :] for n in range(len(word) + 1)} for word in (typed[:99], meant))
    return bool(first & second) and typed[0] == meant[0] and not typed[-1].isdigit()
