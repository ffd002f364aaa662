"""Writing values as YAML, so that they load as they were typed."""

import json
import re
from typing import Any

from punchboard.load.nodes import is_bare_placeholder

_FIGURE = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?|true|false")
# Other programs that read the file would take these for a number, a date, a yes or no, or nothing.
_NOT_TEXT = re.compile(r"y|n|yes|no|on|off|true|false|null|\.inf|\.nan|[-+.\d_:e]+|0[xob]\w+|\d{4}-\d.*", re.IGNORECASE)
_PLAIN = re.compile(r"(?:[^\s\-?:,\[\]{}#&*!|>'\"%@`~=<]|-(?=\w))(?:(?!: | #).)*(?<![\s:])")
UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")


def inline(value: Any, *, in_flow: bool, quote: str = "", is_json: bool = False) -> str:
    """Return a value on one line. Text is put in the `quote` that is given, and otherwise in quotes only if need be."""
    if is_bare_placeholder(value):
        value = f"{{{next(iter(value))}}}"
    if isinstance(value, dict | list | tuple):

        def each(part: Any, quote: str = "") -> str:
            return inline(part, in_flow=True, quote=quote, is_json=is_json)

        if isinstance(value, dict):
            pairs = (each(key, '"' * is_json) + f": {each(part)}" for key, part in value.items())
            return f"{{{', '.join(pairs)}}}"
        return f"[{', '.join(map(each, value))}]"
    if not isinstance(value, str):
        return _number(value) if isinstance(value, float) else json.dumps(value)
    if quote == "'" and not UNPRINTABLE.search(value):
        return "'" + value.replace("'", "''") + "'"
    is_plain = _PLAIN.fullmatch(value) and not _NOT_TEXT.fullmatch(value) and not UNPRINTABLE.search(value)
    if is_json or "\xa0" in value or (in_flow and re.search(r"[,\[\]{}?:]", value)):
        is_plain = False
    if not quote and (is_plain or _FIGURE.fullmatch(value)):
        return value
    return UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))


def needs_lines(value: Any) -> bool:
    """Whether a value reads better as an indented block: it is a mapping, or a list that holds one."""
    if isinstance(value, list | tuple):
        return any(map(needs_lines, value))
    return isinstance(value, dict) and bool(value) and not is_bare_placeholder(value)


def block(value: Any, indent: str, *, is_item: bool = False) -> list[str]:
    """Return the lines of a mapping or a list. Within a list's item, only what holds further items is a block."""
    lines = []
    for key, part in value.items() if isinstance(value, dict) else ((None, each) for each in value):
        lead = "-" if key is None else f"{inline(key, in_flow=False)}:"
        if key is None and isinstance(part, dict) and needs_lines(part):
            first, *rest = block(part, indent, is_item=True)
            lines += [f"- {first}", *(f"  {line}" for line in rest)]
        elif holds_items(part) if is_item else needs_lines(part):
            lines += [lead, *(indent + line for line in block(part, indent, is_item=is_item))]
        else:
            lines.append(f"{lead} {inline(part, in_flow=False)}")
    return lines


def holds_items(value: Any) -> bool:
    return any(map(holds_items, value.values())) if isinstance(value, dict) else needs_lines(value)


def _number(value: float) -> str:
    return f"{round(value, 6) + 0.0:f}".rstrip("0").removesuffix(".")
