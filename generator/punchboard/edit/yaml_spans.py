"""Where each value of a YAML text starts and ends. An alias is a span of its own, and nothing is merged."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from punchboard.load.names import plain_name
from punchboard.load.yaml_tree import HEX_COLOR, LOADER, as_if_typed

Steps = tuple[str | int, ...]  # the keys and list positions that lead from the top of a file to a value

GAP = r"(?:\s|#[^\r\n]*)*+"  # spaces, line ends and comments
_PROPERTIES = re.compile(rf"(?:{GAP}[&!][^\s,\]}}]*)*")  # an anchor and a tag
_GAP, _COLON, _DASH = re.compile(GAP), re.compile(f"{GAP}:"), re.compile(f"{GAP}-")
_COLOR = re.compile(rf"[ \t]+({HEX_COLOR.pattern})", re.MULTILINE)


@dataclass(eq=False)
class Span:
    """One value. Offsets count characters, and for `- &a [1]` they are `lead`, `slot`, `start` and `end`, in order.

    `lead` is where its key or dash starts. `slot` is just after its colon, dash or anchor. `mark` is the line and
    the offset that the loader's Location starts at.
    """

    kind: Literal["text", "list", "mapping", "alias"]
    lead: int
    slot: int
    start: int
    end: int
    mark: tuple[int, int]
    in_flow: bool
    key: str = ""
    value: str = ""
    style: str = ""  # the quote, the | or > of a block of text, or the opening bracket
    anchor: str = ""
    target: "Span | None" = None  # what an alias stands for
    children: list["Span"] = field(default_factory=list)

    @property
    def is_block(self) -> bool:
        return bool(self.children) and not self.style

    def child(self, step: str | int, *, merged: bool = False) -> "Span | None":
        """Return an item, or a key's value however the key is spelt. With `merged`, look in what `<<` names too."""
        own = self.target or self
        if isinstance(step, int):
            return own.children[step] if own.kind == "list" and 0 <= step < len(own.children) else None
        alike = [each for each in own.children if own.kind == "mapping" and plain_name(each.key) == plain_name(step)]
        if alike or not merged or not (merge := own.child("<<")):
            return min(alike, key=lambda each: each.key != step, default=None)
        sources = merge.children if merge.kind == "list" else [merge]
        return next(filter(None, (source.child(step, merged=True) for source in sources)), None)

    def walk(self, steps: Steps = ()) -> Iterator[tuple[Steps, "Span"]]:
        yield steps, self
        for index, child in enumerate(self.children):
            yield from child.walk((*steps, child.key if self.kind == "mapping" else index))


def spans_of(text: str) -> Span:
    """Return the top value. Raises yaml.YAMLError."""
    text, anchors = as_if_typed(text), dict[str, Span]()
    events: Iterator[Any] = iter(LOADER(text).get_event, None)

    def read(event: Any, lead: int, slot: int, in_flow: bool) -> Span:
        first, last = event.start_mark.index, event.end_mark.index
        span = Span("text", lead, slot, first, last, (event.start_mark.line, first), in_flow)
        if isinstance(event, yaml.AliasEvent):
            span.kind, span.target = "alias", anchors.get(event.anchor or "")
            return span
        if event.anchor or event.tag:
            span.slot = _after(_PROPERTIES, text, first, last)
            span.start = _after(_GAP, text, span.slot, last)
        if isinstance(event, yaml.ScalarEvent):
            read_text(span, event)
        else:
            read_children(span, event)
        if event.anchor:
            span.anchor, anchors[event.anchor] = event.anchor, span
        return span

    def read_text(span: Span, event: Any) -> None:
        span.value, span.style = event.value, event.style or ""
        if span.style in ("|", ">"):
            last = span.start + len(text[span.start : span.end].rstrip())
            span.end = _after(re.compile("[^\r\n]*"), text, last)
        elif span.start == span.end:
            span.start = span.end = span.slot
            if color := _COLOR.match(text, span.slot):  # YAML sees a comment, but the loader sees a value
                span.value, (span.start, span.end), span.mark = color[1], color.span(1), (span.mark[0], color.start(1))

    def read_children(span: Span, opening: Any) -> None:
        span.kind = "mapping" if isinstance(opening, yaml.MappingStartEvent) else "list"
        if is_flow := bool(opening.flow_style):
            span.style = "{" if span.kind == "mapping" else "["
        while not isinstance(event := next(events), yaml.CollectionEndEvent):
            key, lead = "", event.start_mark.index
            slot = lead
            if span.kind == "mapping":
                name = read(event, lead, lead, True)
                key, slot, event = name.value, _after(_COLON, text, event.end_mark.index), next(events)
            elif not is_flow:
                slot = _after(_DASH, text, span.children[-1].end if span.children else min(span.start, lead))
                lead = slot - 1
            span.children.append(read(event, lead, slot, is_flow))
            span.children[-1].key = key
        closing: Any = event.end_mark
        span.end = closing.index if is_flow else span.children[-1].end

    for event in events:
        if isinstance(event, yaml.NodeEvent):
            return read(event, 0, 0, False)
    return Span("text", 0, len(text), len(text), len(text), (0, 0), False)


def _after(pattern: re.Pattern[str], text: str, start: int, stop: int | None = None) -> int:
    found = pattern.match(text, start, len(text) if stop is None else stop)
    return found.end() if found else start
