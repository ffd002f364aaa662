"""The layer tree: a face as the layers that made it. Each is a group, so the tree is also the scene to write."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path as File
from typing import NamedTuple

from punchboard.base.problems import Location
from punchboard.base.resources import is_built_in
from punchboard.scene.geometry import IDENTITY, Box, Matrix
from punchboard.scene.items import GlyphRun, Group, Item
from punchboard.scene.path import Path
from punchboard.scene.walk import groups_in


class Origin(NamedTuple):
    """The layer of a template that something was drawn from.

    `id` is the template's name and the layer's place in it, such as `gear.back.2`, and is the same on every card.
    `name` is the layer's type, or for a part, the part's name. `where` spans the layer's text in its file. If the
    template uses that text through a YAML alias, `alias` is where it does so. `settings` is what that text says,
    without the layers inside it, as plain data.
    """

    id: str = ""
    name: str = ""
    where: Location | None = None
    alias: Location | None = None
    settings: object = None

    @property
    def is_users(self) -> bool:
        return self.where is not None and not is_built_in(self.where.file)


@dataclass(frozen=True, eq=False, slots=True)
class PlacedLayer(Group):
    """One layer as it came out on one piece. `box` is where it lies before `transform` turns it.

    Its percentages are shares of `room`. `fields` are those that its own text and settings read, and `tested` those
    that its conditions did. `table` is the file that a repeat took its cells from.
    """

    origin: Origin = Origin()
    box: Box = Box(0, 0, 0, 0)
    room: Box = Box(0, 0, 0, 0)
    fields: tuple[str, ...] = ()
    tested: tuple[str, ...] = ()
    table: File | None = None
    holds_layers: bool = False

    @property
    def files(self) -> set[File]:
        """The pictures, fonts and table that it was drawn from, apart from those of the layers inside it."""
        groups = [] if self.holds_layers else list(groups_in([self]))
        fonts = (item.font.file for each in groups for item in each.items if isinstance(item, GlyphRun))
        return set(filter(None, (self.table, *fonts, *(each.file for each in groups))))


def layers_in(art: Item, transform: Matrix = IDENTITY) -> Iterator[tuple[PlacedLayer, Matrix]]:
    """Every layer, bottom first and each before those inside it, with the transform that puts it on the piece."""
    if isinstance(art, PlacedLayer):
        yield art, transform
    if isinstance(art, Group) and (not isinstance(art, PlacedLayer) or art.holds_layers):
        inner = art.transform.then(transform)
        for item in art.items:
            yield from layers_in(item, inner)


def place_of(layer_id: str, art: Group) -> Location | None:
    """Where the user's layer with this id is written."""
    origins = (layer.origin for layer, _ in layers_in(art))
    return next((origin.where for origin in origins if origin.id == layer_id and origin.is_users), None)


class Frame(NamedTuple):
    """An enclosing group that clips or fades."""

    clip: Path | None
    transform: Matrix
    opacity: float


class Mark(NamedTuple):
    """One thing that is painted, as it lies on the piece.

    `layer` is the id of the innermost layer round it that the user wrote, since only that can be mended.
    """

    item: Item
    transform: Matrix = IDENTITY
    frames: tuple[Frame, ...] = ()
    layer: str = ""


def marks_in(mark: Mark, is_whole: Callable[[Group], bool]) -> list[Mark]:
    """Return all that it paints, bottom first. A group that `is_whole` is one mark."""
    marks = []

    def visit(item: Item, transform: Matrix, frames: tuple[Frame, ...], layer: str) -> None:
        if isinstance(item, PlacedLayer) and item.origin.is_users:
            layer = item.origin.id
        if not isinstance(item, Group) or is_whole(item):
            marks.append(Mark(item, transform, frames, layer))
            return
        inner = transform if item.transform is IDENTITY else item.transform.then(transform)
        if item.clip is not None or item.opacity < 1:
            frames = (*frames, Frame(item.clip, inner, item.opacity))
        for child in item.items:
            visit(child, inner, frames, layer)

    visit(*mark)
    return marks


def scene_of(marks: Sequence[Mark], depth: int = 0) -> tuple[Item, ...]:
    """The marks, back inside the groups that clip and fade them."""
    items: list[Item] = []
    for frame, members in groupby(marks, lambda mark: mark.frames[depth] if len(mark.frames) > depth else None):
        if frame is None:
            items += (Group((mark.item,), mark.transform) for mark in members)
        else:
            clip = None if frame.clip is None else frame.clip.transformed(frame.transform)
            items.append(Group(scene_of(list(members), depth + 1), clip=clip, opacity=frame.opacity))
    return tuple(items)
