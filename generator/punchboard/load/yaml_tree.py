"""Turning YAML text into nodes that know their places. Nothing is evaluated, and limits are checked on the way."""

import gc
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from punchboard.base.limits import MAX_NESTING, MAX_PIECES, MAX_YAML_NODES
from punchboard.base.problems import InputError, Location, Problem, Problems
from punchboard.load.nodes import Fields, Items, Text, location_of

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_DOUBTFUL_COMMENT = re.compile(r"\s+(#[^\s#].*|#\s+\d+\s*)$")
HEX_COLOR = re.compile(r"#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})(?=\s*$|\s+#)")
_PASTED_SPACES = re.compile(r"^[ \xa0-]*(?:[\w-]+:[ \xa0]+)?", re.MULTILINE)
_FENCE = re.compile(r"\A```\w*(\r?\n.*\n)```\s*\Z", re.DOTALL)
_JSON_TEXT_OR_COMMENT = re.compile(r'"(?:[^"\\]++|\\.)*+"?|(?<![^\s,\[\]{}])(//[^\n]*|/\*.*?(?:\*/|\Z))', re.DOTALL)
_JSON_ESCAPE = re.compile(r"\\\\|(\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})")
_LONG_TEXT = 4 * MAX_PIECES  # a shorter file is quick to build, whatever it holds
_QUOTE_IT = "put the value in quotes"
_TOO_DEEP = f"nested deeper than the limit of {MAX_NESTING} levels"
_NO_KEY = object()


def parse_yaml(text: str, file: Path, problems: Problems) -> Any:
    """The file's one document, or None if it is empty. Duplicate keys go to `problems`; the rest raises."""
    text = as_if_typed(text)
    builder = _TreeBuilder(file, text.split("\n"), problems)
    text = _json_as_yaml(text) if file.suffix.lower() == ".json" else text
    try:
        if len(text) > _LONG_TEXT:
            builder.count_ahead(text)
        with _no_garbage_collection():
            for event in yaml.parse(text, LOADER):
                builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise builder.syntax_error(error) from None
    except yaml.reader.ReaderError as error:
        character = chr(error.character) if isinstance(error.character, int) else str(error.character)
        before = text[: max(0, text.find(character))]
        where = builder.location(before.count("\n"), len(before) - before.rfind("\n") - 1)
        raise InputError(f"a control character (U+{ord(character):04X}) has no place in YAML", where) from None
    for name, where in builder.unused_text_anchors.items():
        problems.error(f'"&{name}" starts a YAML anchor, so it would not be printed', where, _QUOTE_IT)
    return builder.document


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Every node is kept, so the collector would only walk a large tree again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def as_if_typed(text: str) -> str:
    """The text without what pasting from a web page adds: a Markdown fence, and no-break spaces in indents."""
    if fenced := _FENCE.match(text):
        text = " " * fenced.start(1) + fenced[1]  # edits rely on every value keeping its offset
    return _PASTED_SPACES.sub(lambda found: found[0].replace("\xa0", " "), text) if "\xa0" in text else text


def _json_as_yaml(text: str) -> str:
    """YAML has no `//` comments, and cannot read an emoji as a pair of escapes. Every value keeps its offset."""

    def joined(escape: re.Match[str]) -> str:
        letter = escape[1] and json.loads(f'"{escape[1]}"')
        return rf"\U{ord(letter):08x}\0" if letter else escape[0]

    def changed(found: re.Match[str]) -> str:
        return re.sub(".", " ", found[1]) if found[1] else _JSON_ESCAPE.sub(joined, found[0])

    return _JSON_TEXT_OR_COMMENT.sub(changed, text) if re.search(r"/[/*]|\\u[dD]", text) else text


@dataclass(slots=True)
class _OpenNode:
    """A list or mapping still being read."""

    node: Items | Fields
    anchor: str | None
    nodes_before: int
    key: Any = _NO_KEY
    height: int = 1
    merges: tuple[Any, ...] = ()


class _TreeBuilder:
    """Builds nodes from the parser's events. A node's size counts the nodes in it, and its height the levels."""

    def __init__(self, file: Path, lines: list[str], problems: Problems) -> None:
        self.file, self.lines, self.problems = file, lines, problems
        self.document: Any = None
        self.unused_text_anchors: dict[str, Location] = {}
        self._open: list[_OpenNode] = []
        self._anchors: dict[str, tuple[Any, int, int]] = {}  # node, its size, its height
        self._end = 1, 1  # the line and column after the last value or bracket
        self._nodes = 0

    def location(self, line: int, column: int, width: int = 1) -> Location:
        return Location(self.file, line + 1, column + 1, width, self.lines[line] if line < len(self.lines) else "")

    def count_ahead(self, text: str) -> None:
        """Check the limits without building nodes, which refuses a huge file several times sooner."""
        nodes = 0
        mappings_in = [0]  # how many mappings each open list or mapping holds so far
        for event in iter(LOADER(text).get_event, None):
            kind = type(event)
            if kind is yaml.SequenceEndEvent or kind is yaml.MappingEndEvent:
                mappings_in.pop()
                continue
            nodes += isinstance(event, yaml.NodeEvent)
            if kind is yaml.SequenceStartEvent or kind is yaml.MappingStartEvent:
                mappings_in[-1] += kind is yaml.MappingStartEvent
                if mappings_in[-1] > MAX_PIECES:
                    message = f"this list has more entries than the limit of {MAX_PIECES:,} printed pieces"
                    raise InputError(message, self._start(event, 0, 0))
                mappings_in.append(0)
            if nodes > MAX_YAML_NODES or len(mappings_in) > MAX_NESTING + 1:
                self._start(event, nodes, len(mappings_in) - 1)  # raises the limit's error

    def take(self, event: Any) -> None:
        if isinstance(event, yaml.ScalarEvent):
            where = self._start(event, 1, 0)
            node = self._scalar(event, where)
            if event.anchor:
                self._anchors[event.anchor] = node, 1, 0
                self.unused_text_anchors[event.anchor] = where
            self._attach(node, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            collection = Fields() if isinstance(event, yaml.MappingStartEvent) else Items()
            collection.where = self._start(event, 1, 1)
            self._open.append(_OpenNode(collection, event.anchor, self._nodes - 1))
        elif isinstance(event, yaml.CollectionEndEvent):
            start, end = event.start_mark, event.end_mark
            if start and end and end.index > start.index:  # a bracket; an indented block ends with its last value
                self._end = end.line + 1, end.column + 1
            self._close(self._open.pop())
        elif isinstance(event, yaml.AliasEvent):
            self._alias(event)

    def _alias(self, event: Any) -> None:
        name = str(event.anchor)
        if name not in self._anchors:
            message = f'"*{name}" is a YAML alias, but no "&{name}" ends before it'
            raise InputError(message, self._start(event, 1, 0), _QUOTE_IT)
        self.unused_text_anchors.pop(name, None)
        node, size, height = self._anchors[name]
        alias = self._start(event, size, height)
        if node is not None:
            node = copy(node)
            node.alias = alias
        self._attach(node, height)

    def _start(self, event: Any, size: int, height: int) -> Location:
        """The place of the node that this event starts. Raises if the node passes a limit or has a tag."""
        start, end = event.start_mark, event.end_mark
        where = self.location(start.line, start.column, end.column - start.column)
        self._end = end.line + 1, end.column + 1
        if end.line > start.line:
            self._end = self._last_character(end.line, end.column)
            where = where._replace(width=len(where.line_text) - start.column, stop=self._end)
        self._nodes += size
        if self._nodes > MAX_YAML_NODES:
            raise InputError(f"more than the limit of {MAX_YAML_NODES:,} YAML nodes, counting aliases", where)
        if len(self._open) + height > MAX_NESTING:
            raise InputError(_TOO_DEEP, where)
        tag = getattr(event, "tag", None)
        if tag and not re.fullmatch(r"tag:yaml.org,2002:(str|int|float|bool|null|seq|map)", tag):
            raise InputError('"!" starts a YAML tag, and tags are not supported', where, _QUOTE_IT)
        return where

    def _last_character(self, line: int, column: int) -> tuple[int, int]:
        """The line and column just after the last text before this place, skipping a `|` block's blank lines."""
        text = self.lines[line][:column] if line < len(self.lines) else ""
        while line and not text.strip():
            line -= 1
            text = self.lines[line] if line < len(self.lines) else ""
        return line + 1, len(text.rstrip()) + 1

    def _scalar(self, event: Any, where: Location) -> Text | None:
        """The text, or None for a blank. YAML takes an unquoted `#ff8800` for a comment, but here it is a value."""
        value = event.value.replace("\r\n", "\n")  # as JSON from Windows has in its texts
        is_padded = "\0" in value and self.file.suffix.lower() == ".json"  # by `_json_as_yaml`
        text = Text.at(value.replace("\0", "") if is_padded else value, where)
        if event.style == "|":
            text.block_lines = self.lines
        if event.style:
            return text
        end = event.end_mark
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        if "#" in line and (comment := _DOUBTFUL_COMMENT.match(line, end.column)):
            if not text and (color := HEX_COLOR.match(comment[1])):
                where = self.location(end.line, comment.start(1), len(color[0]))
                self._end = where.end
                return Text.at(color[0], where)
            text.comment = comment[1].rstrip()
            return text
        return None if text in ("", "~", "null") else text

    def _close(self, done: _OpenNode) -> None:
        done.node.where = done.node.where and done.node.where._replace(stop=self._end)
        for merge in done.merges:
            if not isinstance(merge, Fields) or not isinstance(done.node, Fields):
                raise InputError('"<<" takes a mapping or a list of mappings', location_of(merge) or done.node.where)
            done.node.update({key: value for key, value in merge.items() if key not in done.node})
        if done.anchor:
            self._anchors[done.anchor] = done.node, self._nodes - done.nodes_before, done.height
        self._attach(done.node, done.height)

    def _attach(self, node: Any, height: int) -> None:
        if not self._open:
            if self.document is not None and node is not None:
                raise InputError("a second YAML document starts here", location_of(node), 'remove the "---" above')
            self.document = self.document if node is None else node
            return
        parent = self._open[-1]
        parent.height = max(parent.height, height + 1)
        if isinstance(parent.node, Items):
            parent.node.append(node)
        elif parent.key is _NO_KEY:
            if not isinstance(node, Text):
                raise InputError("a key must be plain text", location_of(node) or parent.node.where, _QUOTE_IT)
            parent.key = node
        else:
            key, parent.key = parent.key, _NO_KEY
            if key == "<<":
                parent.merges += tuple(node) if isinstance(node, Items) else (node,)
            elif key in parent.node:
                self.problems.stop_if_flooded()
                self.problems.add(duplicate_key(key, next(other for other in parent.node if other == key)))
            else:
                parent.node[key] = node

    def syntax_error(self, error: yaml.MarkedYAMLError) -> InputError:
        marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
        places = [self.location(mark.line, mark.column) for mark in marks] or [Location(self.file)]
        if "nesting depth" in str(error.problem):  # libyaml looks ahead, and has a limit of its own
            return InputError(_TOO_DEEP, places[0])
        for where in (*places, *(inner.node.where for inner in self._open[-1:] if inner.node.where)):
            if re.match(r"[ -]*\t", where.line_text):
                return InputError("this line is indented with a tab, which YAML forbids", where, "indent with spaces")
            if re.search(r"[\[{].*\s#\S", where.line_text):
                return InputError('"#" starts a comment, so the rest of this line is lost', where, _QUOTE_IT)
        unclosed = "flow" in str(error.context) or "quoted" in str(error.context)
        hint = 'check the indentation, and put quotes round text that has ": " in it or starts with a symbol'
        if unclosed:
            hint = f"check the bracket or quote opened on line {places[-1].line}, and the commas since"
        where = places[0] if places[0].line_text.strip() else places[-1]
        language = "JSON" if self.file.suffix.lower() == ".json" else "YAML"
        return InputError(f"not valid {language}: {error.problem}", where, hint)


def duplicate_key(key: str, first: str) -> Problem:
    earlier = location_of(first)
    also = f", here and on line {earlier.line}" if earlier else ""
    return Problem("error", f'"{key}" is given twice{also}', location_of(key), "keep one of them")


def as_yaml(text: str) -> str:
    """The text as a YAML scalar on one line, in quotes only if it needs them."""
    needs_quotes = re.search(r"""[][{}:,#&*!|<>\\'"%@`?\n]|^[-\s]|\s$|^(null|~|)$""", text, re.IGNORECASE)
    quoted = json.dumps(text, ensure_ascii=False)
    escaped = "".join(letter if letter.isprintable() else f"\\U{ord(letter):08x}" for letter in quoted)
    return escaped if needs_quotes or not text.isprintable() else text
