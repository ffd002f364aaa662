"""A template's values: read once if they are fixed, and for each card if they hold a placeholder."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

from punchboard.base.problems import InputError
from punchboard.load.model import Model
from punchboard.load.nodes import Items, Text, is_mapping, location_of
from punchboard.load.numbers import described, parse_choice, parse_length, parse_number
from punchboard.load.values import (
    NUMBER_SCHEMA,
    SCALAR_SCHEMA,
    Parsed,
    as_list,
    parse_flag,
    parse_name,
    parse_text,
)
from punchboard.scene.color import Color
from punchboard.template.pixel_units import PixelText
from punchboard.template.placeholders import FieldRef, Pattern, Scope
from punchboard.template.theme_values import find_color

T = TypeVar("T")
D = TypeVar("D")

SMALLEST_MM = 0.01
MOST_POINTS = 1000
PAIR_SCHEMA = {"type": ["array", "number", "string"], "items": NUMBER_SCHEMA, "minItems": 2, "maxItems": 2}
POINTS_SCHEMA = {"type": ["array", "string"], "items": PAIR_SCHEMA}
_NAMES_SCHEMA = {"type": ["array", "string", "number"], "items": SCALAR_SCHEMA}


class Value(Generic[T]):
    """A scalar or nested lists of them, and the parser that gives it meaning."""

    def __init__(self, parse: Callable[[Any], T], node: Any) -> None:
        self._parse, self.node, self.where = parse, node, location_of(node)
        self._patterns: list[Pattern] = []
        self._tree = self._compiled(node)
        self.is_fixed = all(pattern.is_fixed for pattern in self._patterns)
        self._fixed = parse(self._filled(self._tree, Scope({}))) if self.is_fixed else None

    def get(self, scope: Scope) -> T | None:
        """Return the value on this card, or None if a field that it needs is blank."""
        if self.is_fixed:
            return self._fixed
        node = self._filled(self._tree, scope)
        return None if node is None else self._parse(node)

    def field_refs(self) -> Iterator[FieldRef]:
        return (ref._replace(is_printed=False) for pattern in self._patterns for ref in pattern.field_refs())

    @property
    def folder(self) -> Path | None:
        """The folder to seek a named file in. It is None if a cell holds the whole name, which is sought beside it."""
        is_whole_cell = all(pattern.is_one_placeholder for pattern in self._patterns)
        return None if is_whole_cell or not self.where else self.where.file.parent

    def _compiled(self, node: Any) -> Any:
        if isinstance(node, list):
            return [self._compiled(item) for item in node]
        if is_mapping(node):
            raise InputError("expected a value or a list, not a mapping", node.where)
        if isinstance(node, Text) and node and "{" not in node:
            return node.in_mm(node) if isinstance(node, PixelText) else node
        self._patterns.append(Pattern(parse_name(node) if isinstance(node, Text) and node else parse_text(node)))
        return (self._patterns[-1], node) if isinstance(node, PixelText) else self._patterns[-1]

    def _filled(self, tree: Any, scope: Scope) -> Any:
        if isinstance(tree, Text):
            return tree
        if isinstance(tree, Pattern):
            return tree.filled(scope)
        if isinstance(tree, tuple):
            pattern, pixels = tree
            return (filled := pattern.filled(scope)) and pixels.in_mm(filled)
        items = Items(self._filled(item, scope) for item in tree)
        items.where = self.where
        return None if None in items else items


def read(value: Value[T] | None, scope: Scope, default: D) -> T | D:
    """Return the value on this card, or the default if the value is left out or its field is blank."""
    found = None if value is None else value.get(scope)
    return default if found is None else found


def read_color(value: Value[Text] | None, scope: Scope) -> Color | None:
    name = read(value, scope, None)
    return find_color(name, scope.look) if name and scope.look else None


def members_of(settings: Iterable[Any]) -> Iterator[Any]:
    """The values and conditions among these settings, at any depth."""
    for each in settings:
        if isinstance(each, Templated):
            yield from each.members()
        elif hasattr(each, "field_refs"):
            yield each
        elif isinstance(each, tuple | dict):
            yield from members_of(each.values() if isinstance(each, dict) else each)


class Templated(Model):
    """Settings that may hold placeholders. It knows the fields that they name."""

    def members(self) -> Iterator[Any]:
        return members_of(getattr(self, name) for name in type(self).model_fields)

    def field_refs(self) -> Iterator[FieldRef]:
        return (ref for member in self.members() for ref in member.field_refs())

    @cached_property
    def field_keys(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(ref.key for ref in self.field_refs()))


class Extent(NamedTuple):
    """A length, or a share of the piece's width or height."""

    mm: float = 0
    share: float = 0

    def of(self, whole: float) -> float:
        return self.mm + self.share * whole


Pair = tuple[Extent, Extent]


def _parse_extent(node: Any, positive: bool) -> Extent:
    if isinstance(node, Text) and node.endswith("%"):
        return Extent(share=parse_number(Text.at(node[:-1], node.where), 0.01 if positive else -1000, 1000) / 100)
    return Extent(parse_length(node, SMALLEST_MM) if positive else parse_length(node))


def two_of(node: Any, what: str) -> tuple[Any, Any]:
    """Split `[a, b]`, `a, b` or `a x b`. One value stands for both, and `2,5` is one value with a decimal comma."""
    parts = node
    if isinstance(node, Text):
        parts = [Text.at(part, node.where) for part in re.split(r",\s+|\s*[x×;]\s*(?=[\d.-])", node)]
    if len(parts) not in (1, 2):
        raise InputError(f"expected {what}, not {len(parts)} values", location_of(node))
    return parts[0], parts[-1]


def parse_position(node: Any) -> Pair:
    x, y = two_of(node, "[x, y]")
    if x is y and "," in str(x):
        raise InputError(f"{described(x)} could be one number or two", location_of(x), "put a space after the comma")
    return _parse_extent(x, False), _parse_extent(y, False)


def parse_size(node: Any) -> Pair:
    width, height = two_of(node, "[width, height]")
    return _parse_extent(width, True), _parse_extent(height, True)


def parse_points(node: Any, least: int) -> tuple[Pair, ...]:
    if isinstance(node, Text):
        node = [Text.at(part.strip(), node.where) for part in node.split(";")]
    if not least <= len(node) <= MOST_POINTS or any(len(set(map(id, two_of(p, "[x, y]")))) < 2 for p in node):
        where = location_of(node) or location_of(node[0])
        raise InputError(f"expected {least} to {MOST_POINTS:,} points, as in [[0, 0], [10, 0], [5, 8]]", where)
    return tuple(map(parse_position, node))


def _parse_names(node: Any) -> list[Text]:
    return [*map(parse_name, as_list(node))]


def _parse_paint(node: Any) -> tuple[Text, ...]:
    if not node:
        raise InputError(f"expected a colour, not {described(node or None)}", location_of(node))
    return tuple(map(parse_name, as_list(node, commas=False)))


def templated(parse: Callable[[Any], Any], schema: dict[str, Any]) -> Parsed:
    return Parsed(partial(Value, parse), schema)


def length_from(least: float) -> Parsed:
    return templated(partial(parse_length, least=least), NUMBER_SCHEMA)


def number_in(least: float, most: float) -> Parsed:
    return templated(partial(parse_number, least=least, most=most), NUMBER_SCHEMA)


def one_of(what: str, *choices: str, **synonyms: str) -> Parsed:
    def parse(node: Any) -> str:
        return synonyms.get(str(node).lower()) or parse_choice(node, choices, what)

    return templated(parse, {"type": "string", "examples": list(choices)})


Position = Annotated[Value[Pair], templated(parse_position, PAIR_SCHEMA)]
Size = Annotated[Value[Pair], templated(parse_size, PAIR_SCHEMA)]
Distance = Annotated[Value[float], length_from(0)]
# "x-picker" tells the editor's settings panel which control to offer.
Switch = Annotated[Value[bool], templated(parse_flag, {**SCALAR_SCHEMA, "x-picker": "switch"})]
# Colours, icons and fonts stay names until there is a theme to find them in.
Named = Annotated[Value[Text], templated(parse_name, SCALAR_SCHEMA)]
ColorName = Annotated[Value[Text], templated(parse_name, {**SCALAR_SCHEMA, "x-picker": "color"})]
FontName = Annotated[Value[Text], templated(parse_name, {**SCALAR_SCHEMA, "x-picker": "font"})]
PictureName = Annotated[Value[Text], templated(parse_name, {**SCALAR_SCHEMA, "x-picker": "icon"})]
NamedList = Annotated[Value[list[Text]], templated(_parse_names, _NAMES_SCHEMA)]
PictureNames = Annotated[Value[list[Text]], templated(_parse_names, {**_NAMES_SCHEMA, "x-picker": "icon"})]
Paint = Annotated[Value[tuple[Text, ...]], templated(_parse_paint, {**_NAMES_SCHEMA, "x-picker": "color"})]
Align = Annotated[Value[str], one_of("alignment", "left", "center", "right", middle="center")]
VerticalAlign = Annotated[Value[Any], one_of("alignment", "top", "middle", "bottom", center="middle", centre="middle")]
HexagonTop = Annotated[Value[str], one_of("top", "point", "flat", pointy="point")]
