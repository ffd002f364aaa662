"""Text with `{field}` and `{theme.colors.ink}` in it. Placeholders are looked up, never evaluated."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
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


class FieldRef(NamedTuple):
    key: str
    name: Text

    @classmethod
    def named(cls, name: str, where: Location | None) -> FieldRef:
        return cls(plain_name(name), Text.at(name.strip(), where))

    def read(self, scope: Scope) -> Text | None:
        return scope.cells.get(self.key)


class ThemeRef(NamedTuple):
    path: Pattern

    def read(self, scope: Scope) -> Text | None:
        path = self.path.filled(scope)
        return theme_text(path, scope.look) if path and scope.look else None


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
            elif (text := part.read(scope)) is None:
                return None
            else:
                texts.append(text)
                where = where or text.where
        return Text.at("".join(texts), where or self.where)


def _parts(text: Text) -> Iterator[str | FieldRef | ThemeRef]:
    start = 0
    for found in _TOKEN.finditer(text):
        yield text[start : found.start()]
        start = found.end()
        if found[0] in ("{{", "}}"):
            yield found[0][0]
        elif found[1]:
            yield ThemeRef(Pattern(Text.at(found[1].strip(), _narrowed(text.where, found[0]))))
        elif found[2] and found[2].strip():
            yield FieldRef.named(found[2], _narrowed(text.where, found[0]))
        else:
            raise InputError('this "{" opens no {field}', text.where, 'write "{{" to print a brace')
    yield text[start:]


def _narrowed(where: Location | None, part: str) -> Location | None:
    column = where.line_text.find(part, where.column - 1) if where else -1
    return where._replace(column=column + 1, width=len(part)) if where and column >= 0 else where
