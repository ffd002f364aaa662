"""`compute`: new fields, each made from other fields by an expression. An expression reaches nothing else."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Iterator, Mapping
from functools import cache
from keyword import kwlist
from typing import Annotated, Any

from punchboard.base.limits import MAX_COMPUTED_FIELDS, MAX_EXPRESSION_LENGTH
from punchboard.base.problems import InputError, Location
from punchboard.load.names import name_hint, plain_name
from punchboard.load.nodes import Fields, Text, location_of
from punchboard.load.numbers import described
from punchboard.load.tables.rows import Fault
from punchboard.load.values import SCALAR_SCHEMA, Parsed, parse_text
from punchboard.template.arithmetic import FUNCTIONS, OPERATORS, as_text, checked, item_of, value_of
from punchboard.template.placeholders import FieldRef

_ALLOWED = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Subscript, ast.Slice, ast.Call, ast.Name)
_LITERALS = (ast.Constant, ast.List, ast.Tuple, ast.Dict)
_DEEPEST = 60
_QUOTE_IT = "put text in quotes, compare with ==, and write _ for a space in a field's name"
_OURS = "if", "else", "and", "or", "not", "in", "for", "is", "True", "False"
_KEYWORD = re.compile(rf"""'[^']*'|"[^"]*"|\b({"|".join(word for word in kwlist if word not in _OURS)}|true|false)\b""")


class Expression:
    def __init__(self, name: str, node: Any) -> None:
        if isinstance(node, list | dict):
            hint = "name a field without braces, and put quotes round an expression that starts with a bracket"
            raise InputError(f"expected an expression, not {described(node)}", location_of(node), hint)
        self.name, self.typed, self.refs = name, parse_text(node), list[FieldRef]()
        self._source = " ".join(self.typed.strip().split("\n"))
        if len(self._source) > MAX_EXPRESSION_LENGTH:
            raise InputError(f"this is over the limit of {MAX_EXPRESSION_LENGTH:,} characters", self.typed.where)
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(_KEYWORD.sub(_as_name, self._source), mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            column = max(0, (getattr(error, "offset", 0) or len(self._source)) - 1)
            raise InputError("this expression cannot be read", self._place(column, 1), _QUOTE_IT) from None
        self._tree = self._with_fields(tree, 0)

    def _with_fields(self, node: Any, depth: int) -> Any:
        """Return the tree with every way of naming a field made one. Refuses what an expression may not hold."""
        if depth > _DEEPEST:
            raise InputError(f"this is nested deeper than the limit of {_DEEPEST} levels", self._at(node))
        if name := _field_named(node):
            self.refs.append(FieldRef(plain_name(name), Text.at(name, self._at(node)), is_printed=False))
            return ast.copy_location(ast.Name(self.refs[-1].key), node)
        if isinstance(node, ast.Call):
            called = node.func.id if isinstance(node.func, ast.Name) else ""
            if called not in (*FUNCTIONS, "field") or node.keywords:
                hint = name_hint(called, [*FUNCTIONS, "field"])
                raise InputError("there is no such function", self._at(node.func), hint)
            if called == "field":
                raise InputError("field takes one heading, in quotes", self._at(node), 'as in field("Hit Points")')
            node.args = [self._with_fields(each, depth + 1) for each in node.args]
            return node
        operators = [*getattr(node, "ops", ()), *([node.op] if isinstance(node, ast.BinOp | ast.UnaryOp) else ())]
        is_plain = not isinstance(node, ast.Constant) or isinstance(node.value, str | int | float)
        if not (isinstance(node, _ALLOWED + _LITERALS) and is_plain) or any(
            type(op) not in OPERATORS for op in operators
        ):
            hint = "name a field without braces" if isinstance(node, ast.Set) else "use arithmetic, comparisons and if"
            raise InputError("an expression cannot hold this", self._at(node), hint)
        for key, value in ast.iter_fields(node):
            if isinstance(value, ast.expr):
                setattr(node, key, self._with_fields(value, depth + 1))
            elif isinstance(value, list) and key != "ops":
                setattr(node, key, [self._with_fields(each or ast.Starred(node), depth + 1) for each in value])
        return node

    def _at(self, node: ast.AST) -> Location | None:
        typed = self._source.encode()  # the parser counts bytes
        start, end = (len(typed[: getattr(node, key, 0)].decode()) for key in ("col_offset", "end_col_offset"))
        return self._place(start, end - start)

    def _place(self, start: int, width: int) -> Location | None:
        where = self.typed.where
        found = where.line_text.find(self._source, where.column - 1) if where else -1
        return where._replace(column=found + start + 1, width=width, stop=None) if where and found >= 0 else where

    def value(self, cells: Mapping[str, Text]) -> Text:
        """Return its result for one row. That takes the place of the first cell that it read, for later errors."""
        read = [cell for ref in self.refs if (cell := cells.get(ref.key))]
        row = next((cell.where for cell in read if cell.where), None)
        try:
            return Text.at(as_text(_evaluator()(cells).eval(self._source, self._tree)).strip(), row or self.typed.where)
        except (InputError, _MistakeError) as error:
            node, cause = error.args if isinstance(error, _MistakeError) else (self._tree, error)
            fault, hint = _explained(cause)
            at_row = f" for the row at {row}" if row else ""
            raise InputError(f'"{self.name}" cannot be computed{at_row}: {fault}', self._at(node), hint) from None


def _as_name(found: re.Match[str]) -> str:
    """Give a capital to a word such as `def` or `class`, so that Python reads it as a name. Text in quotes is kept."""
    return found[0].capitalize() if found[1] else found[0]


def _field_named(node: ast.AST) -> str | None:
    """Return the field that `cost`, `card.number` or `field("any heading")` names."""
    match node:
        case ast.Name(name):
            return name
        case ast.Attribute(ast.Name("card"), name):
            return f"card.{name}"
        case ast.Call(ast.Name("field"), [ast.Constant(str(name))], []):
            return name
    return None


class _MistakeError(Exception):
    """Its arguments are the innermost part of an expression that failed, and what that raised."""


def _explained(cause: Exception) -> tuple[str, str | None]:
    if isinstance(cause, InputError):
        return cause.problems[0].message, cause.problems[0].hint
    if isinstance(cause, ZeroDivisionError):
        return "this divides by zero", "test for that first, as in: a / b if b else 0"
    return "this has the wrong number or sort of values", None


@cache
def _evaluator() -> Any:
    from simpleeval import EvalWithCompoundTypes, InvalidExpression

    class Evaluator(EvalWithCompoundTypes):  # type: ignore[misc]
        def __init__(self, cells: Mapping[str, Text]) -> None:
            super().__init__(OPERATORS, dict(FUNCTIONS), lambda node: _read(node.id, cells))
            self.nodes[ast.Subscript] = lambda node: item_of(self._eval(node.value), self._eval(node.slice))

        def _eval(self, node: ast.AST) -> Any:
            try:
                return checked(super()._eval(node))
            except (ValueError, TypeError, ArithmeticError, InvalidExpression) as error:
                raise _MistakeError(node, error) from None

    return Evaluator


def _read(key: str, cells: Mapping[str, Text]) -> Any:
    cell = cells.get(key) or Text("")
    if isinstance(cell, Fault):
        raise cell.error(key)
    return value_of(cell)


class Compute(dict[str, Expression]):
    """Expressions by the plain names of their fields, in the order in which they are worked out."""

    @classmethod
    def read(cls, node: Any) -> Compute:
        if not isinstance(node, Fields):
            raise InputError(f'expected "field: expression" pairs, not {described(node)}', location_of(node))
        if len(node) > MAX_COMPUTED_FIELDS:
            raise InputError(f"this is over the limit of {MAX_COMPUTED_FIELDS} computed fields", node.where)
        return cls({plain_name(name): Expression(name, value) for name, value in node.items()})

    def then(self, later: Compute) -> Compute:
        """Return its expressions, followed by those of `later` for any other fields."""
        return Compute(self | {key: each for key, each in later.items() if key not in self}) if later else self

    def field_refs(self) -> Iterator[FieldRef]:
        """Yield the fields that must come from elsewhere, since no earlier expression gives them."""
        given = set()
        for key, expression in self.items():
            yield from (ref for ref in expression.refs if ref.key not in given)
            given.add(key)

    def applied(self, cells: Mapping[str, Text]) -> dict[str, Text]:
        """Return the cells with its fields among them. Blank ones are left out."""
        result = dict(cells)
        for key, expression in self.items():
            result[key] = expression.value(result)
            if not result[key]:
                del result[key]
        return result


Computed = Annotated[Compute, Parsed(Compute.read, {"type": "object", "additionalProperties": SCALAR_SCHEMA})]
