"""The field types that files share. Each takes a value as typed, and describes itself to JSON Schema."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

from punchboard.base.limits import MAX_TEXT_LENGTH
from punchboard.base.problems import InputError
from punchboard.load.names import name_hint, plain_name
from punchboard.load.nodes import Fields, Items, Text, is_bare_placeholder, location_of
from punchboard.load.numbers import described, parse_choice, parse_length, parse_number, parse_whole
from punchboard.load.run import named_path
from punchboard.scene.color import Color

T = TypeVar("T")

_CONTROL = re.compile(r"[\x00-\x1f]")
_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")

SCALAR_SCHEMA = {"type": ["string", "number", "boolean"]}
NUMBER_SCHEMA = {"type": ["number", "string"]}


@dataclass(frozen=True, eq=False)
class Parsed:
    """Annotation: the field is whatever `parse` makes of the node."""

    parse: Callable[[Any], Any]
    json_schema: dict[str, Any]

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.parse)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return dict(self.json_schema)


@dataclass(frozen=True)
class OneOf:
    """Annotation for a Literal: matches any case or spelling, and offers the nearest. `what` names it in messages."""

    what: str

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        pick = partial(parse_choice, choices=get_args(source), what=self.what)
        return core_schema.no_info_before_validator_function(pick, handler(source))


@dataclass(frozen=True)
class OneOrMany:
    """Annotation for a tuple: one value will do for a list, and with `commas`, so will `a, b`."""

    commas: bool = True

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_before_validator_function(partial(as_list, commas=self.commas), handler(source))

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        many = handler(schema)
        return {"anyOf": [many, many.get("items", {}), *([{"type": "string"}] if self.commas else [])]}


def as_list(value: Any, commas: bool = True) -> Any:
    if isinstance(value, list | tuple):
        return value
    items = Items([value])
    items.where = location_of(value)
    if commas and isinstance(value, str):
        items[:] = [Text.at(part.strip(), items.where) for part in value.split(",") if part.strip()]
    return items


def refuse_long_text(text: str) -> None:
    if len(text) > MAX_TEXT_LENGTH:
        raise InputError(f"the text is over the limit of {MAX_TEXT_LENGTH:,} characters", location_of(text))


def parse_text(value: object) -> Text:
    """The value as Text. Raises if it is too long, or if YAML took the end of it for a comment."""
    if isinstance(value, Fields) and is_bare_placeholder(value):
        return Text.at(f"{{{next(iter(value))}}}", value.where)
    if not isinstance(value, str | int | float):
        hint = "if it is text, put it in quotes" if value is not None else None
        raise InputError(f"expected text, not {described(value)}", location_of(value), hint)
    text = value if isinstance(value, Text) else Text(value)
    refuse_long_text(text)
    if text.comment:
        hint = f'write "{f"{text} {text.comment}".strip()}" in quotes, or put a space after the # of a real comment'
        raise InputError(f'"#" starts a comment, so "{text.comment}" would be lost', text.where, hint)
    return text


def parse_name(value: object) -> Text:
    """A key, id or file name: not blank, and without stray spaces."""
    text = value if isinstance(value, Text) and value and not value.comment[1:2].isdigit() else parse_text(value)
    refuse_long_text(text)
    if not text.strip():
        raise InputError("expected a name, not nothing", text.where)
    if _CONTROL.search(text.strip()):
        raise InputError("a name cannot hold a line break or a control character", text.where)
    return Text.at(text.strip(), text.where)


def parse_flag(value: object) -> bool:
    return parse_choice(str(value) if isinstance(value, bool) else value, _YES + _NO, "answer") in _YES


def parse_color(value: object) -> Color:
    """`#f80`, `#ff8800`, `ff8800`, with alpha `#ff880080`, `rgb(255, 136, 0)` or a CSS name."""
    if isinstance(value, Color):
        return value
    typed = str(parse_name(value))
    if color := _color_named(typed):
        return color
    from PIL import ImageColor

    hint = name_hint(typed, list(ImageColor.colormap)) or 'write "#ff8800" in quotes, or a name such as teal'
    raise InputError(f"unknown colour {described(value)}", location_of(value), hint)


@lru_cache(maxsize=1024)
def _color_named(typed: str) -> Color | None:
    if digits := re.fullmatch(r"#?([0-9a-fA-F]{6}(?:[0-9a-fA-F]{2})?)", typed):
        return Color.from_hex(digits[1])
    if plain_name(typed) in ("none", "transparent"):
        return Color(1, 1, 1, 0)
    from PIL import ImageColor

    try:
        channels = ImageColor.getrgb(plain_name(typed).replace("-", ""))
    except ValueError:
        return None
    return Color(*(channel / 255 for channel in channels)) if max(channels) <= 255 else None


def whole(least: int = 0, most: float = math.inf) -> Parsed:
    bounds = {"minimum": least} | ({"maximum": most} if most < math.inf else {})
    return Parsed(partial(parse_whole, least=least, most=most), {**NUMBER_SCHEMA, **bounds})


def number(least: float, most: float) -> Parsed:
    return Parsed(partial(parse_number, least=least, most=most), {**NUMBER_SCHEMA, "minimum": least, "maximum": most})


def length(least: float) -> Parsed:
    return Parsed(partial(parse_length, least=least), NUMBER_SCHEMA)


Words = Annotated[str, Parsed(parse_text, SCALAR_SCHEMA)]
Name = Annotated[str, Parsed(parse_name, SCALAR_SCHEMA)]
Flag = Annotated[bool, Parsed(parse_flag, SCALAR_SCHEMA)]
Length = Annotated[float, Parsed(parse_length, NUMBER_SCHEMA)]
ColorValue = Annotated[Color, Parsed(parse_color, SCALAR_SCHEMA)]
FileName = Annotated[Path, Parsed(lambda value: named_path(parse_name(value)), {"type": "string"})]
FormatVersion = Annotated[int, whole(1)]
ListOf = Annotated[tuple[T, ...], OneOrMany()]
FileList = Annotated[tuple[T, ...], OneOrMany(commas=False)]
