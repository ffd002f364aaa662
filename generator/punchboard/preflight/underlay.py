"""What is painted beneath each run of text, as a value that is equal wherever the same art recurs."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from punchboard.preflight.lettering import Lettering, TextFinder, has_ink
from punchboard.preflight.region import region_of
from punchboard.scene.color import WHITE, Color
from punchboard.scene.geometry import IDENTITY, Box, Matrix
from punchboard.scene.items import GlyphRun, Group, Image, Item, Shape
from punchboard.scene.path import Path


class Frame(NamedTuple):
    """An enclosing group that clips or fades."""

    clip: Path | None
    transform: Matrix
    opacity: float


class Coat(NamedTuple):
    item: Item
    transform: Matrix
    frames: tuple[Frame, ...]


class Underlay(NamedTuple):
    """`layers` are those painted before the text that reach into its `box`, bottom first."""

    text: Lettering
    box: Box
    frames: tuple[Frame, ...]
    layers: tuple[Coat, ...]

    def plain_color(self) -> Color | None:
        """The colour under the text, when geometry shows that there is only one. That saves rendering."""
        if not self.layers:
            return WHITE
        top, transform, frames = self.layers[-1]
        if not isinstance(top, Shape) or not isinstance(top.fill, Color) or top.fill.alpha < 1:
            return None
        edges = [(top.path, transform), *((frame.clip, frame.transform) for frame in frames if frame.clip)]
        box = self.box.grown(top.stroke.width * transform.scale / 2 if top.stroke else 0)
        is_solid = all(frame.opacity == 1 for frame in frames)
        return top.fill if is_solid and all(region_of(*edge).covers(box) for edge in edges) else None


class UnderlayFinder:
    def __init__(self) -> None:
        self._text = TextFinder()
        self._shared_boxes: dict[Group, Box | None] = {}

    def underlays(self, face: Group) -> Iterator[Underlay]:
        layers = list(self.coats(face))
        while layers and not isinstance(layers[-1].item, GlyphRun):
            layers.pop()
        painted: list[tuple[Coat, float, float, float, float]] = []
        for layer in layers:
            if isinstance(layer.item, GlyphRun):
                text = Lettering(layer.item, layer.transform)
                box = text.box()
                x, y, right, bottom = box.x, box.y, box.right, box.bottom
                under = (art for art, x0, y0, x1, y1 in painted if y0 < bottom and y1 > y and x0 < right and x1 > x)
                yield Underlay(text, box, layer.frames, tuple(under))
            elif reach := self.reach(layer.item, layer.transform):
                painted.append((layer, reach.x, reach.y, reach.right, reach.bottom))

    def coats(
        self, item: Item, transform: Matrix = IDENTITY, frames: tuple[Frame, ...] = (), whole: tuple[type, ...] = ()
    ) -> Iterator[Coat]:
        """All that is painted, bottom first. Shared art with no text is one coat, as is a group of a `whole` type."""
        if isinstance(item, Group) and not isinstance(item, whole) and not self._text.is_shared_art(item, whole):
            inner = transform if item.transform is IDENTITY else item.transform.then(transform)
            if item.clip is not None or item.opacity < 1:
                frames = (*frames, Frame(item.clip, inner, item.opacity))
            for child in item.items:
                yield from self.coats(child, inner, frames, whole)
        elif not isinstance(item, GlyphRun) or has_ink(item):
            yield Coat(item, transform, frames)

    def reach(self, item: Item, transform: Matrix) -> Box | None:
        """A box that holds the item; looser than `ink_box`, and far quicker."""
        box = self._own_box(item)
        return box if box is None or transform == IDENTITY else box.transformed(transform)

    def _own_box(self, item: Item) -> Box | None:
        if isinstance(item, Image):
            return item.box
        if isinstance(item, GlyphRun):
            return None
        if not isinstance(item, Group):
            pen = item.stroke.width if item.stroke else 0
            return Box.around(item.path.points).grown(pen / 2) if item.path.points else None
        if item not in self._shared_boxes:
            corners = [at for child in item.items if (box := self.reach(child, item.transform)) for at in box.corners]
            self._shared_boxes[item] = Box.around(corners) if corners else None
        return self._shared_boxes[item]


def scene_of(layers: Sequence[Coat], depth: int = 0) -> tuple[Item, ...]:
    """The layers, back inside the groups that clip and fade them."""
    items: list[Item] = []
    for frame, members in groupby(layers, lambda layer: layer.frames[depth] if len(layer.frames) > depth else None):
        if frame is None:
            items += (Group((layer.item,), layer.transform) for layer in members)
        else:
            clip = None if frame.clip is None else frame.clip.transformed(frame.transform)
            items.append(Group(scene_of(list(members), depth + 1), clip=clip, opacity=frame.opacity))
    return tuple(items)
