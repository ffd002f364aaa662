"""Refusing a front that leaves out, shrinks, fades, cuts or covers what the rules need."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import TYPE_CHECKING, Any, NamedTuple

from punchboard.base.problems import InputError, Location, Problem
from punchboard.kit.kind import Face
from punchboard.kit.look import AnyLook
from punchboard.kit.parts import Vital, vitals_in
from punchboard.scene.color import BLACK
from punchboard.scene.geometry import IDENTITY, MM_PER_INCH, Box, Matrix
from punchboard.scene.items import GlyphRun, Group, Image, Item, Shape
from punchboard.scene.outline import Outline
from punchboard.scene.path import Path
from punchboard.scene.piece import Page
from punchboard.scene.walk import ink_box
from punchboard.template.faces.lineage import STANDARD, is_users
from punchboard.template.faces.painter import WHOLE, PlacedPart
from punchboard.template.trace import Traced

if TYPE_CHECKING:
    from PIL.Image import Image as Mask

_LEAST_OPACITY = 0.7
_HIDING_ALPHA = 128  # of 255: a fainter layer only tints what is under it
_PIXELS_ACROSS = 360  # the piece's longer side
_WHY = "which the rules need"


class _Coat(NamedTuple):
    """A part, or a layer's art, and how the groups round it place, fade and clip it."""

    item: Item
    transform: Matrix = IDENTITY
    opacity: float = 1
    clips: tuple[Path, ...] = ()
    where: Location | None = None


def refuse_illegible(face: Face, needs: Sequence[str], scale: float, where: Location | None, look: AnyLook) -> None:
    """A part that is drawn twice need be legible only once. `scale` takes the stock size to the face's."""
    reader, problems = _Reader(face, scale, look), []
    for name in needs:
        if not (places := reader.places_of(name)):
            hint = f'add a layer "part: {{name: {name}, ...}}" that is always drawn, or "extends: {STANDARD}"'
            problems.append(Problem("error", f'this face leaves out the part "{name}", {_WHY}', where, hint))
        elif (fault := reader.fault(places[-1])) and all(map(reader.fault, reversed(places[:-1]))):
            problems.append(fault)
    if problems:
        raise InputError.of(dict.fromkeys(problems))


class _Reader:
    """Geometry settles most faces. Only a layer whose box reaches a vital mark is rendered, and only once."""

    def __init__(self, face: Face, scale: float, look: AnyLook) -> None:
        self._outline, self._scale, self._look = face.outline, scale, look
        self._per_mm = _PIXELS_ACROSS / max(face.outline.box.width, face.outline.box.height)
        self._coats = list(self._flattened(_Coat(face.art)))

    def places_of(self, name: str) -> list[int]:
        """A front drawn in code has all of its kind's parts."""
        parts = ((index, coat.item) for index, coat in enumerate(self._coats))
        return [index for index, part in parts if isinstance(part, PlacedPart) and part.name in (name, STANDARD)]

    def fault(self, index: int) -> Problem | None:
        coat = self._coats[index]
        assert isinstance(coat.item, PlacedPart)
        part = f'the part "{coat.item.name}", {_WHY},'
        if coat.opacity < _LEAST_OPACITY:
            return Problem(
                "error", f"{part} is too faint to read", coat.where, f"keep its opacity to {_LEAST_OPACITY} or more"
            )
        marks = list(vitals_in(coat.item, coat.transform))
        if any(min(mark.box.width, mark.box.height) * at.scale < mark.least * self._scale for mark, at in marks):
            return Problem("error", f"{part} is too small to read", coat.where, "give it a larger size")
        is_where_it_was_drawn = any(mark.name == WHOLE and _is_identity(at) for mark, at in marks)
        edges = list(coat.clips) if is_where_it_was_drawn else [self._outline.path, *coat.clips]
        for mark, transform in reversed(marks):
            box = mark.box.transformed(transform)
            cutting = [edge for edge in edges if not _holds(edge, box)]
            is_far_off = not self._outline.box.overlap(Box.centered(box.center, 0))
            if is_far_off or (cutting and self._is_lost(mark, transform, [self._outside(edge) for edge in cutting])):
                return Problem("error", f"{part} is cut off", coat.where, "move it inwards, or make it smaller")
            later = (each for each in self._coats[index + 1 :] if self._reaches(each, box))
            covers = [(each, self._mask(each)) for each in later]
            if covers and self._is_lost(mark, transform, [mask for _, mask in covers]):
                worst, _ = max(covers, key=lambda cover: _area(cover[1].crop(self._pixels(box))))
                what = part if coat.item.name != STANDARD else f"the piece's {mark.name}, {_WHY},"
                hint = "move it, list it before the part, or leave a transparent window in its picture"
                where = worst.where or coat.where
                return Problem("error", f"this layer covers {what.rstrip(',')}", where, hint)
        return None

    def _flattened(self, coat: _Coat) -> Iterator[_Coat]:
        """Bottom first. A layer of a built-in face is placed at the user's layer that draws that face."""
        item = coat.item
        if isinstance(item, Traced) and item.where and is_users(item.where):
            coat = coat._replace(where=item.where)
        if not isinstance(item, Group) or isinstance(item, PlacedPart) or not self._holds_layers(item):
            yield coat
            return
        inner = item.transform.then(coat.transform)
        clips = (*coat.clips, item.clip.transformed(inner)) if item.clip else coat.clips
        for child in item.items:
            yield from self._flattened(_Coat(child, inner, coat.opacity * item.opacity, clips, coat.where))

    def _holds_layers(self, art: Group) -> bool:
        groups = (item for item in art.items if isinstance(item, Group))
        return self._look.once(
            (Traced, art), lambda: any(isinstance(g, Traced | PlacedPart) or self._holds_layers(g) for g in groups)
        )

    def _reaches(self, coat: _Coat, box: Box) -> bool:
        reach = self._reach(coat.item)
        shared = reach and reach.transformed(coat.transform).overlap(box)
        return bool(shared and shared.width and shared.height)

    def _reach(self, item: Item) -> Box | None:
        """Looser than `ink_box`, but found once for art that recurs."""
        if isinstance(item, Shape):
            return (
                Box.around(item.path.points).grown(item.stroke.width / 2 if item.stroke else 0)
                if item.path.points
                else None
            )
        if isinstance(item, GlyphRun | Image):
            return ink_box(item)

        def around() -> Box | None:
            boxes = [Box.around(item.clip.points)] if item.clip and item.clip.points else map(self._reach, item.items)
            corners = [corner for box in boxes if box for corner in box.corners]
            return Box.around(corners).transformed(item.transform) if corners else None

        return self._look.once((Box, item), around)

    def _is_lost(self, mark: Vital, transform: Matrix, masks: Sequence[Mask]) -> bool:
        """Whether the masks together hide more of its ink than it can spare."""
        from PIL import ImageChops

        window = self._pixels(mark.box.transformed(transform))
        hidden = _solid(reduce(ImageChops.screen, (mask.crop(window) for mask in masks)))
        if not hidden.getbbox():
            return False
        art = Shape(self._outline.path, BLACK) if mark.name == WHOLE else mark
        ink = _solid(self._mask(_Coat(art, transform)).crop(window))
        return _area(ImageChops.multiply(ink, hidden)) > mark.spare * _area(ink)

    @property
    def _page(self) -> Box:
        """What the masks show: the piece, and enough round it to tell what is cut off."""
        return self._outline.box.grown(_PIXELS_ACROSS // 6 / self._per_mm)

    def _pixels(self, box: Box) -> tuple[int, int, int, int]:
        page, per_mm = self._page, self._per_mm
        left, top = math.floor((box.x - page.x) * per_mm), math.floor((box.y - page.y) * per_mm)
        return left, top, math.ceil((box.right - page.x) * per_mm), math.ceil((box.bottom - page.y) * per_mm)

    def _outside(self, edge: Path) -> Mask:
        from PIL import ImageChops

        return ImageChops.invert(self._mask(_Coat(Shape(edge, BLACK))))

    def _mask(self, coat: _Coat) -> Mask:
        """How opaque it is at each pixel."""

        def render() -> Mask:
            from punchboard.write.png import Raster

            scene = Group((coat.item,), coat.transform, opacity=coat.opacity)
            for clip in coat.clips:
                scene = Group((scene,), clip=clip)
            return Raster.of(Page(self._page, scene), self._per_mm * MM_PER_INCH).image().getchannel("A")

        key: tuple[Any, ...] = *coat._replace(where=None), self._outline
        return self._look.once(key, render)


def _is_identity(matrix: Matrix) -> bool:
    return math.dist(matrix, IDENTITY) < 1e-6


def _holds(edge: Path, box: Box) -> bool:
    outline = Outline(edge)
    inner = box.grown(-0.05)
    has_a_corner_within = any(inner.overlap(Box.centered(point, 0)) for point in outline.points)
    return all(map(outline.contains, inner.corners)) and not has_a_corner_within


def _solid(mask: Mask) -> Mask:
    return mask.point([0] * _HIDING_ALPHA + [255] * (256 - _HIDING_ALPHA))


def _area(mask: Mask) -> int:
    return sum(mask.histogram()[_HIDING_ALPHA:])
