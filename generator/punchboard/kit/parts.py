"""Parts: what Python draws for a template to place, and the marks in them that a player must be able to read."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from punchboard.kit.look import AnyLook
from punchboard.load.names import plain_name
from punchboard.scene.color import Color
from punchboard.scene.geometry import IDENTITY, Box, Matrix
from punchboard.scene.items import Group, Item
from punchboard.scene.outline import Outline
from punchboard.scene.path import Path

_LEAST_WHOLE, _SPARE_OF_WHOLE = 0.7, 0.4


class Place(NamedTuple):
    """Where a part is asked for. `field` is the `box`, run on into the bleed at each edge of the piece that it meets.

    `color` is the layer's, if it gives one. A `plain` part leaves out its own ground. On a cover, `of` names
    the component or picture to show.
    """

    box: Box
    field: Box
    outline: Outline
    color: Color | None = None
    plain: bool = False
    of: str | None = None

    @property
    def is_whole_piece(self) -> bool:
        return self.box == self.outline.box


class Part(NamedTuple):
    """Something that Python draws, and a template places.

    `draw` takes a component, and returns None if that has no such part. `fields` names the component's fields that it
    reads. A face must show each part that `is_needed`. A part that `holds_layers` is another face, laid out in this
    one.
    """

    draw: Callable[[Any, Place, AnyLook], Group | None]
    fields: tuple[str, ...]
    is_needed: bool = False
    holds_layers: bool = False
    height: Callable[[float], float] | None = None  # for a given width, if it has one of its own

    @classmethod
    def of_box(cls, draw: Callable[[Box], Group | None]) -> Part:
        """Make a part from a function that already knows what to show, and needs only a box."""
        return cls(lambda _, place, look: draw(place.box), ("id",))


@dataclass(frozen=True, eq=False)
class Parts:
    """The parts of one component, by name."""

    named: Mapping[str, Part]
    component: object = None

    def __getitem__(self, name: str) -> Part:
        return self.named[plain_name(name)]

    def key(self, names: Iterable[str]) -> Parts | None:
        """Return what tells these parts from another component's, or None if they are the same on all."""
        return self if any(self[name].fields for name in names) else None


NO_PARTS = Parts({})


@dataclass(frozen=True, eq=False, slots=True)
class Essential(Group):
    """Art that a player must read. It lies in `box`, whose shorter side is legible down to `least` mm.

    At most the share `spare` of its ink may be lost. If it is a whole face, its ink is all that lies in `outline`.
    """

    name: str = ""
    box: Box = Box(0, 0, 0, 0)
    least: float = 0
    spare: float = 0
    outline: Path | None = None


def essential(name: str, art: Item, box: Box, least: float, spare: float = 0.1) -> Essential:
    return Essential((art,), name=name, box=box, least=least, spare=spare)


def essential_face(name: str, art: Item, outline: Outline, scale: float = 1) -> Essential:
    """A face that must show as a whole. It was drawn at `scale` times its stock size."""
    least = min(outline.box.width, outline.box.height) / scale * _LEAST_WHOLE
    return Essential((art,), name=name, box=outline.box, least=least, spare=_SPARE_OF_WHOLE, outline=outline.path)


def essentials_in(art: Group, transform: Matrix = IDENTITY) -> Iterator[tuple[Essential, Matrix]]:
    """Yield each essential mark in the art, with the transform that places it."""
    if isinstance(art, Essential):
        yield art, transform
    inner = art.transform.then(transform)
    for item in art.items:
        if isinstance(item, Group):
            yield from essentials_in(item, inner)
