"""Edits to the text of a YAML or JSON file. Each changes only the characters that it must."""

import re
import unicodedata
from typing import Any

import yaml

from punchboard.base.problems import InputError, Location, shown_path
from punchboard.edit.text_file import TextFile, changed_on_disk
from punchboard.edit.yaml_spans import GAP, Span, Steps, spans_of
from punchboard.edit.yaml_values import UNPRINTABLE, block, holds_items, inline, needs_lines
from punchboard.load.yaml_tree import HEX_COLOR

_COMMA = re.compile(f"{GAP},")


class YamlText(TextFile):
    """Values are addressed by `Steps`, such as `("templates", "spell", "layers", 2, "text", "at", 0)`.

    Keys match in any spelling. Steps lead through an alias or a `<<` into the text that is shared, but a last step
    does not: setting it replaces the alias, or adds a key that overrides the merged one.
    """

    _parsed: tuple[str, Span] | None = None

    @property
    def top(self) -> Span:
        if not self._parsed or self._parsed[0] is not self.text:
            try:
                self._parsed = self.text, spans_of(self.text)
            except (yaml.YAMLError, RecursionError):
                raise InputError("this is not valid YAML, so mend it in a text editor", Location(self.file)) from None
        return self._parsed[1]

    def steps_to(self, where: Location) -> Steps:
        """Return the steps to the value that the loader found at a place. Ask before making any edit."""
        for steps, span in self.top.walk():
            line, offset = span.mark
            if line == where.line - 1:
                start = self.line_start(offset)
                before, whole = (
                    unicodedata.normalize("NFC", self.text[start:end]) for end in (offset, self.line_end(offset))
                )
                if len(before) == where.column - 1 and whole.split() == where.line_text.split():
                    return steps
        raise changed_on_disk(self.file)

    def find(self, steps: Steps) -> Span | None:
        span: Span | None = self.top
        for step in steps:
            span = span and span.child(step, merged=True)
        return span and (span.target or span)

    def set(self, steps: Steps, value: Any) -> None:
        """Set a value, and add the keys that lead to it if they are missing.

        It is text, a number, true or false, or a list or mapping of these.
        """
        parent = self.find(steps[:-1])
        if not steps or not parent or (parent.kind == "text" and isinstance(steps[-1], str)):
            if not steps or isinstance(steps[-1], int) or (parent and parent.value not in ("", "~", "null")):
                raise self._missing(steps)
            if steps[:-1]:
                return self.set(steps[:-1], {steps[-1]: value})
            lines = block({steps[-1]: value}, self._indent)
            return self.splice(len(self.text), len(self.text), self.newline.join([*lines, ""]))
        span = parent.child(steps[-1])
        if span is None:
            if parent.kind != "mapping" or isinstance(steps[-1], int):
                raise self._missing(steps)
            if self._is_bare_pair(parent):
                self.splice(parent.start, end := parent.children[0].end, f"{{{self.text[parent.start : end]}}}")
                return self.set(steps, value)
            self._add(parent, len(parent.children), {steps[-1]: value})
        elif span.kind == "list" and isinstance(value, list | tuple) and len(value) == len(span.children):
            for index, part in enumerate(value):
                self.set((*steps, index), part)
        else:
            self._replace(span, value)
            self._drop_anchors_of(span)

    def insert(self, steps: Steps, index: int, value: Any) -> None:
        """Put an item into a list, before the one at `index` or else last. A missing list is made."""
        span = self.find(steps)
        if span and span.kind == "list" and span.children:
            self._add(span, min(index, len(span.children)), [value])
        elif span and (span.children or span.value):
            raise self._missing((*steps, index))
        else:
            self.set(steps, [value])

    def remove(self, steps: Steps) -> None:
        """Remove a key or a list's item, with the comment beside it. Comments on lines of their own stay."""
        parent, span = self._entry(steps)
        if self._is_bare_pair(parent):
            return self._replace(parent, {})
        start, end, text = span.lead, span.end, self.text
        others = [each for each in parent.children if each is not span]
        comma = _COMMA.match(text, end) if parent.style else None
        if comma and "#" in comma[0]:
            self.splice(comma.end() - 1, comma.end(), "")
        elif comma:
            end = comma.end()
        rest = self.text[end : self.line_end(end)]
        if self._starts_line(start) and (not parent.style or rest.strip()[:1] in ("", "#")):
            self._remove_lines(start, end)
        elif not parent.style:  # the first entry after a dash, whose place the next one takes
            end = self.line_end(end)
            self.splice(start, len(text) - len(text[end:].lstrip()) if others else end, "")
        elif comma and rest.strip()[:1] not in ("", "#"):
            self.splice(start, end + len(rest) - len(rest.lstrip()), "")
        else:
            self.splice(start if self._starts_line(start) else len(text[:start].rstrip(" ")), end, "")
        if parent.style and others and not comma and (last := _COMMA.match(self.text, others[-1].end)):
            self.splice(last.end() - 1, last.end(), "")
        if not others and not parent.style:
            self.splice(parent.slot, parent.slot, " []" if parent.kind == "list" else " {}")
        self._drop_anchors_of(span)

    def duplicate(self, steps: Steps) -> None:
        """Put a copy of a list's item after it. The copy has no anchors, so every alias keeps its meaning."""
        parent, span = self._entry(steps)
        end = span.end if parent.style else self.line_end(span.end)
        copy = self.text[span.lead : end]
        for _, each in reversed(list(span.walk())):
            if each.anchor:
                at = each.mark[1] - span.lead
                copy = copy[:at] + re.sub(rf"&{re.escape(each.anchor)} *", "", copy[at:], count=1)
        self._put(parent, parent.children.index(span) + 1, copy)

    def move(self, steps: Steps, index: int) -> None:
        """Move a list's item so that it is at `index`. The comments above it and beside it go with it."""
        parent, span = self._entry(steps)
        items = [(each.lead, each.end) for each in parent.children]
        tracks = [items]
        if not parent.style:
            tracks = [[(self._with_comments(start), self.line_end(end)) for start, end in items]]
        elif all(self._starts_line(start) and self._ends_line(end) for start, end in items):
            ends = [(end + self.text.startswith(",", end), self.line_end(end)) for _, end in items]
            tracks = [[(self._with_comments(start), end) for start, end in items], ends]  # the commas stay
        order = [at for at, each in enumerate(parent.children) if each is not span]
        order.insert(max(index, 0), parent.children.index(span))
        moves = [
            (track[to], self.text[slice(*track[at])]) for track in tracks for to, at in enumerate(order) if to != at
        ]
        for (start, end), text in sorted(moves, reverse=True):
            self.splice(start, end, text)

    def _replace(self, span: Span, value: Any) -> None:
        if span.kind == "text" and span.start < span.end and span.value == value and span.value != "null":
            return
        rest, is_bare = self.text[span.end : self.line_end(span.end)], span.start == span.end
        pad = " " * self._column(span.lead) + self._indent
        wants_lines = needs_lines(value) if is_bare or span.style == "[" else holds_items(value)
        if span.is_block or (wants_lines and not span.in_flow and span.style not in ("|", ">", "{")):
            lines = block(value, self._indent) if needs_lines(value) else []
            new = "".join(self.newline + pad + line for line in lines) or f" {self._inline(value, span)}"
            if span.is_block:
                return self.splice(span.slot, span.end, new)
            return self.splice(span.slot, span.end + len(rest), rest + new if lines else new + rest)
        if span.style in ("|", ">"):
            return self._replace_block(span, value, pad)
        quote = span.style if span.style in ("'", '"') else ""
        if isinstance(value, str) and re.match(r"\s+#", rest) and not re.match(r"\s+#+(\s+\D|\s*$)", rest):
            quote = quote or '"'  # or the loader would take the comment for more of the text
        new = self._inline(value, span, quote)
        if not span.style and span.value.startswith("#") and HEX_COLOR.fullmatch(str(value)):
            new = value
        if is_bare and (span.key or not span.in_flow or span.anchor):
            new = f" {new}" if self.text[span.slot - 1] == ":" or not span.key or span.anchor else f": {new}"
        self.splice(span.start, span.end, new)

    def _replace_block(self, span: Span, value: Any, pad: str) -> None:
        header, *old = re.split(r"\r\n?|\n", self.text[span.start : span.end])
        comment = header.lstrip("|>+-0123456789")
        lines = value.removesuffix("\n").split("\n") if isinstance(value, str) else [""]
        if not (old and lines[0][:1].strip() and lines[-1].strip()) or re.search(r"\d", header[:3]):
            lines = []
        if not lines or UNPRINTABLE.search("".join(lines)) or "\xa0" in value:
            return self.splice(span.start, span.end, self._inline(value, span, '"') + comment)
        first = next(line for line in old if line.strip())
        pad = first.removesuffix(first.lstrip(" "))
        header = ("|" if lines[1:] else span.style) + "-" * (not value.endswith("\n")) + comment
        self.splice(span.start, span.end, self.newline.join([header, *(line and pad + line for line in lines)]))

    def _add(self, parent: Span, index: int, entry: Any) -> None:
        """Add a mapping of one key, or a list of one item, in the style of its neighbour."""
        neighbour = parent.children[max(index - 1, 0)] if parent.children else parent
        if parent.style:
            new = inline(entry, in_flow=True, is_json=self._is_json)[1:-1]
        elif parent.kind == "list" and neighbour.style == "{":
            new = f"- {inline(entry[0], in_flow=False)}"
        else:
            new = (self.newline + " " * self._column(neighbour.lead)).join(block(entry, self._indent))
        self._put(parent, index, new)

    def _put(self, parent: Span, index: int, new: str) -> None:
        """Put the text of an entry before the child at `index`, or last."""
        if not parent.children:
            return self.splice(parent.start + 1, parent.start + 1, new)
        beside = parent.children[max(index - 1, 0)]
        gap = self.newline + re.sub(r"\S", " ", self.text[self.line_start(beside.lead) : beside.lead])
        has_lines = not parent.style or (self._starts_line(beside.lead) and self._ends_line(beside.end))
        if not index:
            at = self._with_comments(beside.lead) if has_lines else beside.lead
            self.splice(at, at, new + "," * bool(parent.style) + (gap if has_lines else " "))
        elif not has_lines:
            self.splice(beside.end, beside.end, f", {new}")
        else:
            at, has_comma = self.line_end(beside.end), self.text.startswith(",", beside.end)
            self.splice(at, at, gap + new + "," * has_comma)
            if parent.style and not has_comma:
                self.splice(beside.end, beside.end, ",")

    def _drop_anchors_of(self, gone: Span) -> None:
        """The loader refuses an anchor on text that has no alias, so such an anchor goes with its last alias."""
        if names := {each.target.anchor for _, each in gone.walk() if each.target and each.target.kind == "text"}:
            spans = [each for _, each in self.top.walk()]
            unused = names - {each.target.anchor for each in spans if each.target}
            for each in reversed(spans):
                if each.anchor in unused:
                    self.splice(each.mark[1], each.start, "")

    def _remove_lines(self, start: int, end: int) -> None:
        start, end = self.line_start(start), self.line_end(end)
        if end < len(self.text):
            self.splice(start, end + 1 + self.text.startswith("\r\n", end), "")
        else:
            self.splice(len(self.text[:start].removesuffix("\n").removesuffix("\r")), end, "")

    def _entry(self, steps: Steps) -> tuple[Span, Span]:
        parent = self.find(steps[:-1])
        if steps and parent and (span := parent.child(steps[-1])):
            return parent, span
        raise self._missing(steps)

    def _missing(self, steps: Steps) -> InputError:
        path = ".".join(map(str, steps))
        return InputError(f'"{shown_path(self.file)}" has no place for "{path}"')

    def _inline(self, value: Any, span: Span, quote: str = "") -> str:
        return inline(value, in_flow=span.in_flow, quote=quote, is_json=self._is_json)

    @property
    def _is_json(self) -> bool:
        return self.file.suffix.lower() == ".json"

    @property
    def _indent(self) -> str:
        found = re.search(r"^\w[^\r\n]*:\s*?[\r\n]( +)\w", self.text, re.MULTILINE)
        return found[1] if found else "  "

    def _is_bare_pair(self, span: Span) -> bool:
        """Whether it is a mapping with no braces, as in `[part: title, part: rows]`."""
        return span.style == "{" and self.text[span.start] != "{"

    def _column(self, offset: int) -> int:
        return offset - self.line_start(offset)

    def _starts_line(self, offset: int) -> bool:
        return not self.text[self.line_start(offset) : offset].strip()

    def _ends_line(self, offset: int) -> bool:
        """Whether only a comma and a comment follow, and no later line starts with the comma."""
        rest = self.text[offset : self.line_end(offset)]
        return bool(re.fullmatch(r",?\s*(#.*)?", rest)) and (rest[:1] == "," or not _COMMA.match(self.text, offset))

    def _with_comments(self, offset: int) -> int:
        """Return where the comments start that stand right above an entry, in its column."""
        while self._starts_line(offset) and (start := self.line_start(offset)):
            above = self.line_start(start - 1 - self.text.endswith("\r\n", 0, start))
            if not self.text.startswith(self.text[start:offset] + "#", above):
                break
            offset = above + offset - start
        return offset
