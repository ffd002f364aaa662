"""What a kind offers to a theme that lays it out: parts to place, and the marks in them that a player must read."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from punchboard.kit.look import AnyLook
from punchboard.scene.color import Color
from punchboard.scene.geometry import IDENTITY, Box, Matrix
from punchboard.scene.items import Group, Item
from punchboard.scene.outline import Outline


class Place(NamedTuple):
    """Where a part is asked for. `field` is the `box`, run on into the bleed at each edge of the piece that it meets.

    `color` is the layer's, if it gives one. A `plain` part leaves out its own ground.
    """

    box: Box
    field: Box
    outline: Outline
    color: Color | None = None
    plain: bool = False


class KindPart(NamedTuple):
    """`draw` returns None for a component that has no such part. A face must show each part that `is_needed`.

    One that `is_alike` on all components is drawn once for each outline.
    """

    draw: Callable[[Any, Place, AnyLook], Group | None]
    is_needed: bool = False
    is_alike: bool = False


@dataclass(frozen=True, eq=False, slots=True)
class Vital(Group):
    """Art that a player must read. It lies in `box`, whose shorter side is legible down to `least` mm.

    At most the share `spare` of its ink may be lost.
    """

    name: str = ""
    box: Box = Box(0, 0, 0, 0)
    least: float = 0
    spare: float = 0


def vital(name: str, art: Item, box: Box, least: float, spare: float = 0.1) -> Vital:
    return Vital((art,), name=name, box=box, least=least, spare=spare)


def vitals_in(art: Group, transform: Matrix = IDENTITY) -> Iterator[tuple[Vital, Matrix]]:
    """Each with the transform that places it."""
    if isinstance(art, Vital):
        yield art, transform
    inner = art.transform.then(transform)
    for item in art.items:
        if isinstance(item, Group):
            yield from vitals_in(item, inner)
