"""A template's `styles` and `keywords`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, ValidationInfo, model_validator

from punchboard.base.limits import MAX_KEYWORDS
from punchboard.base.problems import InputError
from punchboard.kit.look import AnyLook
from punchboard.load.names import pick_name, plain_name
from punchboard.load.nodes import Fields, location_of
from punchboard.load.values import Name
from punchboard.scene.color import BLACK, Color
from punchboard.template.placeholders import FieldRef, Scope
from punchboard.template.theme_values import find_typeface
from punchboard.template.values import (
    ColorName,
    FontName,
    Switch,
    Templated,
    Value,
    length_from,
    read,
    read_color,
)

_DOUBTFUL_FONT_MM = 6  # from here up, a bare number was more likely meant as points


class CharacterSettings(Templated):
    """What a text layer and a named style can both set."""

    font: FontName | None = None
    font_size: Annotated[Value[float], length_from(0.3)] | None = None
    color: ColorName | None = None
    bold: Switch | None = None
    italic: Switch | None = None
    underline: Switch | None = None
    strike: Switch | None = None
    letter_spacing: Annotated[Value[float], length_from(-2)] | None = None

    @model_validator(mode="after")
    def _doubt_bare_sizes(self, info: ValidationInfo) -> Self:
        for size in filter(None, (self.font_size, getattr(self, "min_font_size", None))):
            typed = str(size.node)
            if info.context and typed.replace(".", "", 1).isdecimal() and float(typed) >= _DOUBTFUL_FONT_MM:
                message = f"a font size of {typed} is in millimetres, like every bare length"
                info.context.problems.warn(message, size.where, f"write {typed}pt for points, or {typed}mm")
        return self

    def changes(self, em: float, ground: Color | None, scope: Scope, look: AnyLook) -> dict[str, Any]:
        """Return what it sets, as arguments of a CharacterStyle."""
        flags = "bold", "italic", "underline", "strike"
        change: dict[str, Any] = {name: read(getattr(self, name), scope, None) for name in flags}
        if color := read_color(self.color, scope):
            change["color"] = legible(color, ground, look)
        if font := read(self.font, scope, None):
            change["typeface"] = find_typeface(font, look)
        for name, length in (("size", self.font_size), ("letter_spacing", self.letter_spacing)):
            if (mm := read(length, scope, None)) is not None:
                change[name] = mm / em
        return {name: value for name, value in change.items() if value is not None}


def legible(color: Color, ground: Color | None, look: AnyLook) -> Color:
    """Return the colour, or one that can be read on `ground` if it cannot. In low ink it is black."""
    return BLACK if look.low_ink else ground.text_color(color) if ground else color


def _refuse_too_many(node: Any) -> Any:
    if isinstance(node, Fields) and len(node) > MAX_KEYWORDS:
        raise InputError(f"this is over the limit of {MAX_KEYWORDS:,} styles or keywords", location_of(node))
    return node


class Styled(Templated):
    """A template's `styles` and `keywords`, as they are written."""

    styles: Annotated[dict[str, CharacterSettings], BeforeValidator(_refuse_too_many)] = {}
    keywords: Annotated[dict[str, Name], BeforeValidator(_refuse_too_many)] = {}


@dataclass(frozen=True, eq=False)
class TextStyles:
    """Styles by their plain names, and the plain name of each keyword's style."""

    styles: Mapping[str, CharacterSettings]
    keywords: Mapping[str, str]

    @classmethod
    def inherited(cls, lineage: Sequence[Styled]) -> TextStyles:
        """Merge the styles of templates that extend one another. A later style or keyword replaces an earlier one."""
        styles = {plain_name(name): style for entry in lineage for name, style in entry.styles.items()}
        named = {word.strip(): name for entry in lineage for word, name in entry.keywords.items() if word.strip()}
        if named and not styles:
            name = next(iter(named.values()))
            raise InputError(f'unknown style "{name}"', location_of(name), 'describe it under "styles"')
        keywords = {word: pick_name(name, styles, "style", location_of(name)) for word, name in named.items()}
        return cls(styles, keywords) if styles else NO_STYLES

    def field_refs(self) -> Iterator[FieldRef]:
        return (ref for style in self.styles.values() for ref in style.field_refs())

    @cached_property
    def field_keys(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(ref.key for ref in self.field_refs()))


NO_STYLES = TextStyles({}, {})
