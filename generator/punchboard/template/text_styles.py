"""A template's `styles` and `keywords`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from pydantic import BeforeValidator

from punchboard.base.limits import MAX_KEYWORDS
from punchboard.base.problems import InputError
from punchboard.load.names import pick_name, plain_name
from punchboard.load.nodes import Fields, location_of
from punchboard.load.values import Name
from punchboard.template.layers.text import Lettered
from punchboard.template.placeholders import FieldRef
from punchboard.template.values import Part


def _refuse_too_many(node: Any) -> Any:
    if isinstance(node, Fields) and len(node) > MAX_KEYWORDS:
        raise InputError(f"this is over the limit of {MAX_KEYWORDS:,} styles or keywords", location_of(node))
    return node


class Styled(Part):
    """The keys as a template has them."""

    styles: Annotated[dict[str, Lettered], BeforeValidator(_refuse_too_many)] = {}
    keywords: Annotated[dict[str, Name], BeforeValidator(_refuse_too_many)] = {}


@dataclass(frozen=True, eq=False)
class TextStyles:
    """Styles by their plain names, and the plain name of each keyword's style."""

    styles: Mapping[str, Lettered]
    keywords: Mapping[str, str]

    @classmethod
    def inherited(cls, lineage: Sequence[Styled]) -> TextStyles | None:
        """A later template's style or keyword replaces that of an earlier one. None if there are no styles."""
        styles = {plain_name(name): style for entry in lineage for name, style in entry.styles.items()}
        named = {word.strip(): name for entry in lineage for word, name in entry.keywords.items() if word.strip()}
        if named and not styles:
            name = next(iter(named.values()))
            raise InputError(f'unknown style "{name}"', location_of(name), 'describe it under "styles"')
        keywords = {word: pick_name(name, styles, "style", location_of(name)) for word, name in named.items()}
        return cls(styles, keywords) if styles else None

    def field_refs(self) -> Iterator[FieldRef]:
        return (ref for style in self.styles.values() for ref in style.field_refs())

    @cached_property
    def field_keys(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(ref.key for ref in self.field_refs()))
