"""`if`, `unless` and `where`: whether a card shows a layer, and whether a row is printed."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

from punchboard.base.problems import InputError
from punchboard.load.names import plain_name
from punchboard.load.nodes import Fields, Text, location_of
from punchboard.load.numbers import COMPARISONS, amount_in
from punchboard.load.placeholders import Placeholder
from punchboard.load.tables.rows import TICKED, UNTICKED
from punchboard.load.values import Parsed, as_list, parse_name, parse_text
from punchboard.template.placeholders import FieldRef, Scope, Translated

_SAME_ANSWER = dict.fromkeys(("yes", *TICKED), "true") | dict.fromkeys(("no", *UNTICKED), "false")
_OTHER_FIELD = re.compile(r"\{([^{}]+)\}$")
_NUMBER = r"[+-]?\d+(?:[.,]\d+)?"


class Condition:
    """A list of tests that must all hold. Each asks that a field is set, or that it has one of some values."""

    def __init__(self, node: Any) -> None:
        self.where = location_of(node)
        self._tests = [test for each in as_list(node, commas=False) for test in _tests(each)]
        self.compares = any(values for _, values in self._tests)

    def field_refs(self) -> Iterator[FieldRef]:
        refs = (ref for tested, values in self._tests for ref in (tested, *(values.refs if values else ())))
        return (ref._replace(is_printed=False) for ref in refs)

    def holds(self, scope: Scope) -> bool:
        for ref, values in self._tests:
            cell = ref.cell(scope)
            text = (cell.original or cell if isinstance(cell, Translated) else cell) or ""
            if not (values.filled(scope).admit(text) if values else comparable(text) not in ("", "false")):
                return False
        return True


class _Values:
    """The values that a test accepts.

    Any one of them is enough, with two exceptions: every `!=` must hold, and `[">2", "<5"]` means the range between.
    """

    def __init__(self, typed: Sequence[str]) -> None:
        self._typed = typed
        names = (Text.at(found[1], location_of(text)) for text in typed if (found := _OTHER_FIELD.search(text)))
        self.refs = [FieldRef(plain_name(name), name, is_optional=True) for name in names]
        self._texts = set(map(comparable, typed))
        self._refused = {comparable(text[2:].strip()) for text in typed if text.startswith("!=")}
        self._only_refuses = bool(typed) and all(text.startswith("!=") for text in typed)
        signed = filter(None, (re.fullmatch(r"([<>]=?)\s*(.+)", text) for text in typed))
        self._bounds = sorted((found[1], bound) for found in signed if (bound := amount_in(found[2])) is not None)
        signs = "".join(sign[0] for sign, _ in self._bounds)
        self._joined = all if signs == "<>" and self._bounds[1][1] <= self._bounds[0][1] else any

    def filled(self, scope: Scope) -> "_Values":
        """Return the values with a field's cell in place of `{field}`. Braces that name no field stay, as in `{G}`."""

        def cell(found: re.Match[str]) -> str:
            key = plain_name(found[1])
            return scope.cells.get(key) or ("" if key in scope.known else found[0])

        return _Values([_OTHER_FIELD.sub(cell, text) for text in self._typed]) if self.refs else self

    def admit(self, cell: str) -> bool:
        if (text := comparable(cell)) in self._refused:
            return False
        if text in self._texts or self._only_refuses:
            return True
        amount = amount_in(cell) if self._bounds else None
        return amount is not None and self._joined(COMPARISONS[sign](amount, bound) for sign, bound in self._bounds)


def _tests(node: Any) -> Iterator[tuple[FieldRef, _Values | None]]:
    if isinstance(node, Fields):
        for name, wanted in node.items():
            values = None if wanted is None else _Values([parse_text(each) for each in as_list(wanted, False)])
            yield _field(name), values
        return
    name = parse_name(node)
    if re.search("[=<>]", name):
        hint = 'write if: cost, if: {type: spell}, or if: {cost: ">2"}'
        raise InputError("a condition is not an expression", name.where, hint)
    yield _field(name), None


def _field(name: str) -> FieldRef:
    ref = FieldRef.to(Placeholder.read(name.strip("{}"), location_of(name)))
    return ref._replace(follows=name.startswith("{"))


def comparable(text: str) -> str:
    """One form for `Fire` and `fire`, `2` and `2.0`, `yes` and `TRUE`."""
    if re.fullmatch(_NUMBER, text):
        return repr(float(text.replace(",", ".")))
    name = plain_name(text)
    return _SAME_ANSWER.get(name, name)


When = Annotated[Condition, Parsed(Condition, {"type": ["string", "object", "array"]})]
