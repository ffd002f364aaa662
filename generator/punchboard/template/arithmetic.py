"""The values, operators and functions that an expression under `compute` has. Each stays within a limit."""

import ast
import math
import operator
import re
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from punchboard.base.limits import MAX_COMPUTED_NUMBER, MAX_TEXT_LENGTH
from punchboard.base.problems import InputError
from punchboard.load.nodes import Text
from punchboard.load.numbers import amount_in
from punchboard.template.conditions import comparable

_SMALL_POWER = 1000


class _Whole(int):
    typed: Text


class _Real(float):
    typed: Text


class _Word(str):
    """A cell that holds no number. It is false if it says `no`, as it is in a condition."""

    typed: Text

    def __bool__(self) -> bool:
        return comparable(self) not in ("", "false")


def value_of(cell: Text) -> Any:
    """Return a cell as a number if it holds one. It keeps its spelling, so that `007` has three characters."""
    amount = amount_in(cell)
    if amount is None or abs(amount) > MAX_COMPUTED_NUMBER:  # a long serial number is a word
        value: _Word | _Whole | _Real = _Word(cell)
    else:
        value = _Whole(amount) if amount.is_integer() else _Real(amount)
    value.typed = cell
    return value


def as_text(value: Any) -> str:
    """Return a value as it prints. A whole number has no point, and a list has commas."""
    if isinstance(value, _Whole | _Real | _Word):
        return value.typed
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{Decimal(f'{value + 0.0:.12g}'):f}"  # twelve digits hide the error in 0.1 + 0.2
    if isinstance(value, list | tuple):
        return _join(value)
    if isinstance(value, dict):
        raise InputError("a {key: value} list cannot be printed", hint="pick one of its values with [field]")
    return "" if value is None else str(value)


def checked(value: Any) -> Any:
    if isinstance(value, str | list | tuple):
        _refuse_length(len(value))
    elif isinstance(value, complex) or (isinstance(value, int | float) and not abs(value) <= MAX_COMPUTED_NUMBER):
        raise InputError(f"this is over the limit of {MAX_COMPUTED_NUMBER:,}, or is no real number")
    return value


def _refuse_length(length: float) -> None:
    if length > MAX_TEXT_LENGTH:
        raise InputError(f"this is over the limit of {MAX_TEXT_LENGTH:,} characters or items")


def _number(value: Any) -> Any:
    """A blank cell counts as 0, as it does in a spreadsheet."""
    if isinstance(value, int | float):
        return value
    if isinstance(value, str) and (amount := amount_in(value) if value else 0) is not None:
        return int(amount) if float(amount).is_integer() else amount
    raise InputError(f'"{as_text(value)[:40]}" is not a number')


def _whole(value: Any) -> int:
    if (number := _number(value)) != int(number):
        raise InputError(f"{as_text(value)} is not a whole number")
    return int(number)


def _of_numbers(operation: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values: operation(*map(_number, values))


def _add(left: Any, right: Any) -> Any:
    """Text in quotes joins with anything. Cells add up, unless both are words."""
    if isinstance(left, list) and isinstance(right, list):
        return left + right
    are_words = isinstance(left, _Word) and isinstance(right, _Word) and (len(left) or len(right))
    if type(left) is str or type(right) is str or are_words:
        return str(as_text(left) + as_text(right))
    return _number(left) + _number(right)


def _multiply(left: Any, right: Any) -> Any:
    """Text in quotes is repeated. A cell that holds a word is an error, since `X * 2` is seldom meant as `XX`."""
    for text, times in ((left, right), (right, left)):
        if type(text) is str:
            _refuse_length(len(text) * _whole(times))
            return text * _whole(times)
    return _number(left) * _number(right)


def _power(base: Any, exponent: Any) -> Any:
    return base**exponent if abs(exponent) <= _SMALL_POWER or abs(base) <= 1 else math.inf


def _same(left: Any, right: Any) -> bool:
    """Whether two values are equal as a condition would have it: `Fire` is `fire`, and a blank is 0."""
    if any(isinstance(each, int | float) and not isinstance(each, bool) for each in (left, right)):
        amounts = [amount_in(as_text(each) or "0") for each in (left, right)]
        if None not in amounts:
            return amounts[0] == amounts[1]
    left, right = (getattr(text, "original", None) or text for text in map(as_text, (left, right)))
    return comparable(left) == comparable(right)


def _is_in(item: Any, whole: Any) -> bool:
    if isinstance(whole, list | tuple | dict):
        return any(_same(item, each) for each in whole)
    return as_text(item).casefold() in as_text(whole).casefold()


def _ordered(operation: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    def compare(left: Any, right: Any) -> bool:
        if type(left) is str or type(right) is str:
            return operation(as_text(left), as_text(right))
        return operation(_number(left), _number(right))

    return compare


def item_of(whole: Any, key: Any) -> Any:
    """`whole[key]`: an entry of a `{key: value}` list, or an item or a character, counted from 0."""
    if isinstance(whole, dict):
        for known, value in whole.items():
            if _same(known, key):
                return value
        raise InputError(f'"{as_text(key)}" is not among the keys')
    items = whole if isinstance(whole, list | tuple) else str(as_text(whole))
    if not isinstance(key, slice) and not -len(items) <= (key := _whole(key)) < len(items):
        raise InputError(f"there is no item {key} among {len(items)}", hint="the first is item 0")
    return value_of(Text(items[key])) if isinstance(items, str) else items[key]


def _pad(value: Any, width: Any, fill: Any = "0") -> str:
    _refuse_length(_whole(width))
    text = str(int(value) if isinstance(value, _Whole) else as_text(value))
    return text.zfill(_whole(width)) if as_text(fill) == "0" else text.rjust(_whole(width), as_text(fill)[:1] or " ")


def _round(value: Any, digits: Any = 0) -> float:
    """A half goes up, as it does in a spreadsheet."""
    step = Decimal(1).scaleb(-max(-12, min(12, _whole(digits))))
    return float(Decimal(f"{_number(value):.12g}").quantize(step, ROUND_HALF_UP))


def _of_all(choose: Callable[..., Any]) -> Callable[..., Any]:
    """Blank cells are left out, as they are in a spreadsheet."""

    def chosen(first: Any, *rest: Any) -> Any:
        values = [*first, *rest] if isinstance(first, list | tuple) else [first, *rest]
        return choose((+_number(each) for each in values if as_text(each)), default=0)

    return chosen


def _split(value: Any, separator: Any = "") -> list[Any]:
    """With no separator, a cell is split at its commas, semicolons and line ends or, if it has none, at its spaces."""
    text, typed = as_text(value), re.escape(as_text(separator))
    parts = re.split(typed or (r"[,;\n]" if re.search(r"[,;\n]", text) else r"\s"), text)
    return [value_of(Text(part.strip())) for part in parts if part.strip()]


def _join(first: Any, second: Any = ", ") -> str:
    """Join a list's items that are not blank. The separator may come first or second."""
    items, separator = (first, second) if isinstance(first, list | tuple) else (second, first)
    if not isinstance(items, list | tuple):
        raise InputError("there is no list to join", hint='write join([name, title], ", ")')
    texts = [text for each in items if (text := as_text(each))]
    _refuse_length(sum(map(len, texts)) + len(as_text(separator)) * len(texts))
    return as_text(separator).join(texts)


def _replace(value: Any, old: Any, new: Any) -> str:
    text, old, new = map(as_text, (value, old, new))
    _refuse_length(len(text) + text.count(old) * (len(new) - len(old)))
    return str(text.replace(old, new))


OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: _add,
    ast.Sub: _of_numbers(operator.sub),
    ast.Mult: _multiply,
    ast.Div: _of_numbers(operator.truediv),
    ast.FloorDiv: _of_numbers(operator.floordiv),
    ast.Mod: _of_numbers(operator.mod),
    ast.Pow: _of_numbers(_power),
    ast.USub: _of_numbers(operator.neg),
    ast.UAdd: _of_numbers(operator.pos),
    ast.Not: operator.not_,
    ast.Eq: _same,
    ast.NotEq: lambda left, right: not _same(left, right),
    ast.Lt: _ordered(operator.lt),
    ast.LtE: _ordered(operator.le),
    ast.Gt: _ordered(operator.gt),
    ast.GtE: _ordered(operator.ge),
    ast.In: _is_in,
    ast.NotIn: lambda item, whole: not _is_in(item, whole),
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "pad": _pad,
    "round": _round,
    "min": _of_all(min),
    "max": _of_all(max),
    "abs": _of_numbers(abs),
    "len": lambda value: len(value if isinstance(value, list | tuple | dict) else as_text(value)),
    "split": _split,
    "join": _join,
    "replace": _replace,
}
