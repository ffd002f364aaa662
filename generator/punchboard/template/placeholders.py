"""Text with `{field}` and `{theme.colors.ink}` in it. Placeholders are looked up, never evaluated."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from punchboard.base.problems import InputError, Location
from punchboard.kit.look import AnyLook
from punchboard.load.names import plain_name
from punchboard.load.nodes import Text
from punchboard.template.theme_values import theme_text

_TOKEN = re.compile(r"\{\{|\}\}|\{\s*(?i:theme)\.((?:[^{}]|\{[^{}]+\})+)\}|\{([^{}\n]+)\}|\{")


class Scope(NamedTuple):
    """What placeholders are filled from. `cells` has no blanks. There is no look while a game is being loaded."""

    cells: Mapping[str, Text]
    look: AnyLook | None = None


class Translated(Text):
    """A cell in the theme's language. Conditions go by its `original`, as do names and colours if it `is_word`."""

    original: Text | None = None
    is_word = False

    def __eq__(self, other: object) -> bool:  # or two cards that differ in the original would share their art
        return super().__eq__(other) is True and self.original == getattr(other, "original", self.original)

    __hash__ = Text.__hash__


def slug(text: str) -> str:
    """`Old Map` is `old-map`. Latin letters lose their accents, and other scripts stay as they are."""
    bare = re.sub(r"(?<=[a-z])[\u0300-\u036f]+|['’]", "", unicodedata.normalize("NFD", text.casefold()))
    spaced = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in bare)
    return unicodedata.normalize("NFC", "-".join(spaced.split()))


Change = Callable[[str], str]
CHANGES: dict[str, Change] = {"slug": slug, "lower": str.lower, "upper": str.upper}


def _with_changes(typed: str) -> tuple[str, tuple[Change, ...]]:
    name, *others = typed.split("|")
    changes = tuple(CHANGES[each] for each in map(plain_name, others) if each in CHANGES)
    return (name, changes) if len(changes) == len(others) else (typed, ())  # a heading may have a bar in it


def _changed(text: Text | None, changes: Sequence[Change]) -> Text | None:
    for change in changes:
        text = text and Text.at(change(text), text.where)
    return text or None


class FieldRef(NamedTuple):
    """`is_printed` tells one in a text from one in a setting or a condition."""

    key: str
    name: Text
    changes: tuple[Change, ...] = ()
    is_printed: bool = True

    @classmethod
    def named(cls, typed: str, where: Location | None) -> FieldRef:
        name, changes = _with_changes(typed)
        return cls(plain_name(name), Text.at(name.strip(), where), changes)

    def read(self, scope: Scope, as_name: bool = False) -> Text | None:
        cell = scope.cells.get(self.key)
        if as_name and isinstance(cell, Translated) and cell.is_word:
            cell = cell.original or cell
        return _changed(cell, self.changes) if self.changes else cell


class ThemeRef(NamedTuple):
    path: Pattern
    changes: tuple[Change, ...] = ()

    def read(self, scope: Scope, as_name: bool = False) -> Text | None:
        path = self.path.filled(scope)
        text = theme_text(path, scope.look) if path and scope.look else None
        return _changed(text, self.changes) if self.changes else text


class Pattern:
    """`parts` are fixed text and placeholders, in order."""

    def __init__(self, text: Text) -> None:
        self.where = text.where
        self.parts = tuple(part for part in _parts(text) if part != "")
        self.is_fixed = all(isinstance(part, str) for part in self.parts)
        self.is_one_placeholder = len(self.parts) == 1 and not self.is_fixed

    def field_refs(self) -> Iterator[FieldRef]:
        for part in self.parts:
            if isinstance(part, FieldRef):
                yield part
            elif isinstance(part, ThemeRef):
                yield from part.path.field_refs()

    def filled(self, scope: Scope) -> Text | None:
        """Placed at its first cell, since that is what a fault would be mended in. None if a field is blank."""
        texts, where = [], None
        for part in self.parts:
            if isinstance(part, str):
                texts.append(part)
            elif (text := part.read(scope, as_name=True)) is None:
                return None
            else:
                texts.append(text)
                where = where or text.where
        return Text.at("".join(texts), where or self.where)


def loose_parts(text: Text, known: Collection[str]) -> list[str | FieldRef | ThemeRef]:
    """Of a value under `fields`, where braces that name neither the theme nor a known field stay as typed."""
    parts: list[str | FieldRef | ThemeRef] = []
    start = 0
    for found in _TOKEN.finditer(text):
        if found[1] or (found[2] and FieldRef.named(found[2], None).key in known):
            parts += text[start : found.start()], *_parts(Text.at(found[0], text.where))
            start = found.end()
    return [*parts, text[start:]]


def _parts(text: Text) -> Iterator[str | FieldRef | ThemeRef]:
    start = 0
    for found in _TOKEN.finditer(text):
        yield text[start : found.start()]
        start = found.end()
        if found[0] in ("{{", "}}"):
            yield found[0][0]
        elif found[1]:
            path, changes = _with_changes(found[1])
            yield ThemeRef(Pattern(Text.at(path.strip(), _narrowed(text.where, found[0]))), changes)
        elif found[2] and found[2].strip():
            yield FieldRef.named(found[2], _narrowed(text.where, found[0]))
        else:
            raise InputError('this "{" opens no {field}', text.where, 'write "{{" to print a brace')
    yield text[start:]


def _narrowed(where: Location | None, part: str) -> Location | None:
    column = where.line_text.find(part, where.column - 1) if where else -1
    return where._replace(column=column + 1, width=len(part)) if where and column >= 0 else where
