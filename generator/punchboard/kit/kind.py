"""A kind of component: its fields, and how to draw it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from punchboard.kit.component import Component
from punchboard.kit.look import AnyLook
from punchboard.scene.items import Group
from punchboard.scene.outline import Outline

C = TypeVar("C", bound=Component)


class Face(NamedTuple):
    """A front. The outline's box starts at (0, 0), and text belongs `safe` mm inside it."""

    outline: Outline
    art: Group
    safe: float = 3.0


@dataclass(frozen=True)
class Kind(Generic[C]):
    """`back` gets the outline as seen from behind, and returns None for a blank back."""

    name: str
    model: type[C]
    front: Callable[[C, AnyLook], Face]
    back: Callable[[C, Outline, AnyLook], Group | None] | None = None


AnyKind = Kind[Any]
