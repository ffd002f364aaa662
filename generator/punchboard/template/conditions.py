"""`if` and `unless`: whether a card shows a layer."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

from punchboard.base.problems import InputError
from punchboard.load.names import plain_name
from punchboard.load.nodes import Fields, Text
from punchboard.load.values import Parsed, as_list, parse_name, parse_text
from punchboard.template.placeholders import FieldRef, Scope

_SAME_ANSWER = {"yes": "true", "no": "false"}
_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")


class Condition:
    """Every test must hold: a field is set, or it equals one of some values."""

    def __init__(self, node: Any) -> None:
        self._tests = [test for each in as_list(node, commas=False) for test in _tests(each)]

    def field_refs(self) -> Iterator[FieldRef]:
        return (ref for ref, _ in self._tests)

    def holds(self, scope: Scope) -> bool:
        for ref, values in self._tests:
            cell = _comparable(ref.read(scope) or "")
            if (cell in ("", "false")) if values is None else (cell not in values):
                return False
        return True


def _tests(node: Any) -> Iterator[tuple[FieldRef, set[str] | None]]:
    if isinstance(node, Fields):
        for name, wanted in node.items():
            values = None if wanted is None else {_comparable(parse_text(each)) for each in as_list(wanted, False)}
            yield FieldRef.named(name, name.where if isinstance(name, Text) else None), values
        return
    name = parse_name(node)
    if re.search("[=<>]", name):
        raise InputError("a condition is not an expression", name.where, "write if: cost, or if: {type: spell}")
    yield FieldRef.named(name.strip("{}"), name.where), None


def _comparable(text: str) -> str:
    """One form for `Fire` and `fire`, `2` and `2.0`, `yes` and `TRUE`."""
    if _NUMBER.fullmatch(text):
        return repr(float(text.replace(",", ".")))
    name = plain_name(text)
    return _SAME_ANSWER.get(name, name)


When = Annotated[Condition, Parsed(Condition, {"type": ["string", "object", "array"]})]
