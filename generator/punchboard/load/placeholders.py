"""`{placeholders}` in templates and in a theme's phrases. They are looked up, and never evaluated."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from punchboard.base.problems import InputError, Location
from punchboard.load.names import name_hint, plain_name
from punchboard.load.nodes import Text, location_of

PLACEHOLDER = re.compile(
    r"\{\{(?P<doubled>[^{}\n]+)\}\}|\{\{|\}\}|\{\s*(?i:theme)\.(?P<theme>(?:[^{}]|\{[^{}]+\})+)\}|\{(?P<field>[^{}\n]+)\}|\{"
)


def slug(text: str) -> str:
    """`Old Map` is `old-map`. Latin letters lose their accents, and other scripts stay as they are."""
    bare = re.sub(r"(?<=[a-z])[\u0300-\u036f]+|['’]", "", unicodedata.normalize("NFD", text.casefold()))
    spaced = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in bare)
    return unicodedata.normalize("NFC", "-".join(spaced.split()))


Change = Callable[[str], str]
CHANGES: dict[str, Change] = {"slug": slug, "lower": str.lower, "upper": str.upper}


class Placeholder(NamedTuple):
    """`{name|upper}`. The `form` is `field`, `theme` for `{theme.name}`, or `doubled` for `{{name}}`."""

    name: Text
    changes: tuple[Change, ...] = ()
    form: str = "field"

    @classmethod
    def read(cls, typed: str, where: Location | None, form: str = "field") -> "Placeholder":
        """The placeholder for the text between a pair of braces."""
        name, *others = typed.split("|")
        changes = tuple(CHANGES[each] for each in map(plain_name, others) if each in CHANGES)
        if len(changes) < len(others):  # a column's heading may have a bar in it
            name, changes = typed, ()
        return cls(Text.at(name.strip(), where), changes, form)


def split_placeholders(text: str, is_phrase: bool = False) -> Iterator[str | Placeholder]:
    """The fixed text and the placeholders, in order. `{{` and `}}` stand for braces.

    A phrase's placeholders are single words, so any other brace in a phrase is fixed text.
    """
    start, where = 0, location_of(text)
    for found in PLACEHOLDER.finditer(text):
        yield text[start : found.start()]
        start = found.end()
        if found.lastgroup == "doubled":
            yield Placeholder(Text.at(found["doubled"], _narrowed(where, found[0])), form="doubled")
        elif found[0] in ("{{", "}}"):
            yield found[0][0]
        elif is_phrase and not re.fullmatch(r"\{\s*\w[\w.-]*\s*(\|.*)?\}", found[0]):
            yield found[0]
        elif found.lastgroup and found[found.lastgroup].strip():
            yield Placeholder.read(found[found.lastgroup], _narrowed(where, found[0]), found.lastgroup)
        else:
            raise InputError('this "{" opens no {field}', where, 'write "{{" to print a brace')
    yield text[start:]


def placeholders_in(phrase: str) -> set[str]:
    return {str(part.name) for part in split_placeholders(phrase, is_phrase=True) if isinstance(part, Placeholder)}


def changed(text: Text | None, changes: Sequence[Change]) -> Text | None:
    for change in changes:
        text = text and Text.at(change(text), text.where)
    return text or None


def filled(phrase: str, values: Mapping[str, object]) -> Text:
    """A phrase with these values in its placeholders. Case counts, since a rulebook has both `{shop}` and `{Shop}`."""

    def fill(part: str | Placeholder) -> str:
        if isinstance(part, str):
            return part
        if part.form == "doubled":
            return f"{{{part.name}}}"
        if part.form == "theme" or part.name not in values:
            message = f"this phrase has no {{{part.name}}} to fill in"
            raise InputError(message, part.name.where, name_hint(part.name, values))
        return changed(Text(values[part.name]), part.changes) or ""

    return Text.at("".join(map(fill, split_placeholders(phrase, is_phrase=True))), location_of(phrase))


def _narrowed(where: Location | None, part: str) -> Location | None:
    """The place of a part of the text at `where`, if it is on the first line, and else `where` itself."""
    column = where.line_text.find(part, where.column - 1) if where else -1
    return where._replace(column=column + 1, width=len(part), stop=None) if where and column >= 0 else where
