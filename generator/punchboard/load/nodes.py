"""Strings, lists and mappings that remember where they were written."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from punchboard.base.problems import Location
from punchboard.load.names import find_name


class Node:
    """`where` is the place it is written. If it is used through a YAML alias such as `*cost`, `alias` is that place."""

    where: Location | None = None
    alias: Location | None = None


class Text(str, Node):
    """A scalar exactly as typed: `010`, `No` and `1:30` stay text until a field says what they are."""

    comment = ""  # what YAML took for a comment but may be the rest of the value, as in `Card #1`
    block_lines: Sequence[str] = ()  # the file's lines, for a `|` block

    @classmethod
    def at(cls, value: str, where: Location | None) -> Text:
        text = cls(value)
        text.where = where
        return text

    def rows(self) -> list[Text]:
        """The lines of a block, each with its own place."""
        found = []
        for index, row in enumerate(self.split("\n")):
            where = self.where
            if where and where.line + index < len(self.block_lines):
                line = self.block_lines[where.line + index]
                where = Location(where.file, where.line + index + 1, max(0, line.find(row)) + 1, len(row), line)
            found.append(Text.at(row, where))
        return found


class Items(list[Any], Node):
    pass


class Fields(dict[str, Any], Node):
    """A mapping. Its keys are Text too, so that an error can point at one."""

    @classmethod
    def at(cls, where: Location | None) -> Fields:
        fields = cls()
        fields.where = where
        return fields

    def lookup(self, name: str) -> Any:
        """The value of a key however it is spelt, or None."""
        key = find_name(name, self)
        return None if key is None else self[key]


def location_of(node: object) -> Location | None:
    return node.where if isinstance(node, Node) else None


def is_bare_placeholder(node: object) -> bool:
    """Whether this is `{cost}` typed without quotes, which YAML reads as a mapping of one key to nothing."""
    return isinstance(node, Fields) and list(node.values()) == [None]


def is_mapping(node: object) -> bool:
    return isinstance(node, Fields) and not is_bare_placeholder(node)


def alias_of(node: object) -> Location | None:
    return node.alias if isinstance(node, Node) else None
