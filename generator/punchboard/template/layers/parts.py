"""The layer that is one of a built-in kind's own parts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Any

from punchboard.load.names import plain_name
from punchboard.load.nodes import Text
from punchboard.load.values import Name
from punchboard.template.layers.common import Boxed
from punchboard.template.layers.pictures import CLIP
from punchboard.template.placeholders import FieldRef
from punchboard.template.values import Distance, Named, Switch, Value


class PartRef(FieldRef):
    """A part stands for a field, so that its layer is drawn anew for each component on which the part differs."""

    @classmethod
    def to(cls, name: str) -> PartRef:
        return cls(f"part {plain_name(name)}", name if isinstance(name, Text) else Text.at(name, None), (), False)

    def field_refs(self) -> Iterator[FieldRef]:
        yield self


class PartLayer(Boxed):
    name: Name
    color: Named | None = None
    plain: Switch | None = None
    clip: Annotated[Value[str], CLIP] | None = None
    radius: Distance | None = None

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {"name": value} if isinstance(value, Text) else value

    def members(self) -> Iterator[Any]:
        yield PartRef.to(self.name)
        yield from super().members()
