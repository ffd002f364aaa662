"""Walks a whole scene, to measure it, search it or make a changed copy."""

import operator
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from punchboard.scene.color import Color
from punchboard.scene.geometry import IDENTITY, Box, Matrix
from punchboard.scene.items import Bitmap, GlyphRun, Gradient, Group, Image, Item, Shape
from punchboard.scene.path import Path

Leaf = Shape | GlyphRun | Image


def leaves(item: Item, transform: Matrix = IDENTITY) -> Iterator[tuple[Leaf, Matrix]]:
    """Everything drawn, bottom first, each with the transform that places it. Clips are ignored."""
    if isinstance(item, Group):
        inner = item.transform.then(transform)
        for child in item.items:
            yield from leaves(child, inner)
    else:
        yield item, transform


def leaf_scales(item: Item) -> dict[int, float]:
    """Maps the `id` of each leaf to how much it is enlarged, so that a line's width can be judged as it prints."""
    return {id(leaf): matrix.scale or 1 for leaf, matrix in leaves(item)}


def shape_paths(item: Item) -> list[Path]:
    """The path of each shape, where it is drawn."""
    return [leaf.path.transformed(matrix) for leaf, matrix in leaves(item) if isinstance(leaf, Shape)]


def ink_box(item: Item, transform: Matrix = IDENTITY) -> Box | None:
    """The box around what an item paints, or None if it paints nothing."""
    if isinstance(item, Group):
        inner = item.transform.then(transform)
        boxes = [box for child in item.items if (box := ink_box(child, inner))]
        if boxes and item.clip and item.clip.points:
            return Box.holding(boxes).overlap(Box.around(item.clip.transformed(inner).points))
        return Box.holding(boxes) if boxes else None
    if isinstance(item, Image):
        return item.box.transformed(transform)
    path = item.path() if isinstance(item, GlyphRun) else item.path
    points = [point for run in path.transformed(transform).flattened(0.1) if len(set(run)) > 1 for point in run]
    stroke = item.stroke.width * transform.scale if isinstance(item, Shape) and item.stroke else 0
    return Box.around(points).grown(stroke / 2) if points else None


def credits_in(items: Iterable[Item]) -> list[str]:
    """Whose art the items use. A credit that another only adds to is left out."""
    found = {each.credit for each in groups_in(items)} - {""}
    return sorted(credit for credit in found if not any(other.startswith(credit) for other in found - {credit}))


def bitmaps_in(scene: Group) -> list[Bitmap]:
    """Returns the scene's bitmaps, each once."""
    images = (item for each in groups_in([scene]) for item in each.items if isinstance(item, Image))
    return list(dict.fromkeys(image.bitmap for image in images))


def groups_in(items: Iterable[Item]) -> Iterator[Group]:
    """Yields the groups at any depth, each once."""
    pending = [item for item in items if isinstance(item, Group)]
    seen: set[int] = set()
    while pending:
        current = pending.pop()
        if id(current) not in seen:
            seen.add(id(current))
            yield current
            pending += (child for child in current.items if isinstance(child, Group))


def mapped(scene: Group, change: Callable[[Leaf], Item | None]) -> Group:
    """The scene with each leaf replaced, or dropped for None. Shared groups stay shared."""
    done: dict[int, Group] = {}

    def visit(current: Group) -> Group:
        if id(current) not in done:
            changed = (visit(item) if isinstance(item, Group) else change(item) for item in current.items)
            done[id(current)] = replace(current, items=tuple(item for item in changed if item is not None))
        return done[id(current)]

    return visit(scene)


def recolored(scene: Group, change: Callable[[Color], Color]) -> Group:
    def recolor(leaf: Leaf) -> Leaf:
        if isinstance(leaf, GlyphRun):
            return leaf._replace(color=change(leaf.color))
        if isinstance(leaf, Image):
            return leaf
        fill, stroke = leaf.fill, leaf.stroke
        if isinstance(fill, Gradient):
            fill = fill._replace(colors=tuple(map(change, fill.colors)))
        elif fill:
            fill = change(fill)
        return leaf._replace(fill=fill, stroke=stroke._replace(color=change(stroke.color)) if stroke else None)

    return mapped(scene, recolor)


def rough_box(leaf: Leaf) -> Box:
    """Estimates `ink_box` quickly. Text is taken to run from its ascenders to its descenders."""
    if isinstance(leaf, GlyphRun):
        width = sum(glyph.advance for glyph in leaf.glyphs)
        return Box(leaf.origin[0], leaf.origin[1] - 0.8 * leaf.size, width * leaf.size, leaf.size)
    if isinstance(leaf, Image):
        return leaf.box
    return Box.around(leaf.path.points or [(0, 0)]).grown(leaf.stroke.width / 2 if leaf.stroke else 0)


def safe_box(leaf: Leaf) -> Box:
    """Returns a box that is sure to hold the ink, with room for accents and for the points of sharp corners."""
    if isinstance(leaf, GlyphRun):
        return rough_box(leaf).grown(leaf.size / 2)
    if isinstance(leaf, Shape) and (stroke := leaf.stroke):
        return rough_box(leaf).grown(stroke.width / 2 * (stroke.miter_limit if stroke.join == "miter" else 0.5))
    return rough_box(leaf)


class Reach:
    """Finds a box around an item from the boxes of its leaves. Art that recurs is measured once."""

    def __init__(self, box_of: Callable[[Leaf], Box] = rough_box) -> None:
        self._box_of = box_of
        self._whole: dict[Group, Box | None] = {}
        self._parts: dict[Group, list[tuple[Item, Box]]] = {}

    def of(self, item: Item, transform: Matrix = IDENTITY) -> Box | None:
        if isinstance(item, Group) and item not in self._whole:
            boxes = [box for child in item.items if (box := self.of(child, item.transform))]
            self._whole[item] = Box.holding(boxes) if boxes else None
        if isinstance(item, Shape) and not item.path.points:
            return None
        box = self._whole[item] if isinstance(item, Group) else self._box_of(item)
        return box if box is None or transform == IDENTITY else box.transformed(transform)

    def within(self, scene: Group, window: Box) -> Group:
        """Returns the scene without the items that lie outside the window. Small shared art stays whole."""
        if scene not in self._parts:
            self._parts[scene] = [(item, box) for item in scene.items if (box := self.of(item))]
        inner = window.transformed(scene.transform.inverse()) if scene.transform.scale else window
        kept = [
            item if not isinstance(item, Group) or (item.shared and box.area < inner.area) else self.within(item, inner)
            for item, box in self._parts[scene]
            if box.overlap(inner)
        ]
        is_whole = len(kept) == len(scene.items) and all(map(operator.is_, kept, scene.items))
        return scene if is_whole else replace(scene, items=tuple(kept), shared=False)
