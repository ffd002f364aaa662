"""Refusing a front that leaves out, shrinks, fades, cuts or covers what the rules need."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import reduce
from typing import TYPE_CHECKING, Any

from punchboard.base.problems import InputError, Location, Problem
from punchboard.faces.lineage import BASE, STANDARD
from punchboard.kit.kind import Face
from punchboard.kit.look import AnyLook
from punchboard.kit.parts import Essential, essentials_in
from punchboard.scene.color import BLACK
from punchboard.scene.geometry import MM_PER_INCH, Box, Matrix, scaling
from punchboard.scene.items import Group, Shape
from punchboard.scene.layers import Mark, PlacedLayer, marks_in, place_of, scene_of
from punchboard.scene.outline import Outline
from punchboard.scene.path import Path
from punchboard.scene.piece import Page
from punchboard.scene.walk import Reach

if TYPE_CHECKING:
    from PIL.Image import Image as Mask

_LEAST_OPACITY = 0.7
_HIDING_ALPHA = 128  # of 255: a fainter layer only tints what is under it
_PIXELS_ACROSS = 360  # the piece's longer side
_WHY = "which the rules need"


def refuse_illegible(face: Face, needs: Sequence[str], scale: float, where: Location | None, look: AnyLook) -> None:
    """Raise an error for each part in `needs` that the face leaves out or makes hard to read.

    A part that is drawn twice need be legible only once. `scale` takes the stock size to the face's.
    """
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
    """Judges the parts of one face. Only layers whose boxes reach an essential mark are rendered."""

    def __init__(self, face: Face, scale: float, look: AnyLook) -> None:
        self._outline, self._art, self._scale, self._look = face.outline, face.art, scale, look
        self._per_mm = _PIXELS_ACROSS / max(face.outline.box.width, face.outline.box.height)
        self._layers = marks_in(Mark(face.art), lambda art: isinstance(art, PlacedLayer) and not art.holds_layers)
        self._reach = look.once(Reach, Reach)

    def places_of(self, name: str) -> list[int]:
        """Return the index of each layer that draws this part. A front drawn in code counts as every part."""
        return [index for index, layer in enumerate(self._layers) if _name(layer) in (name, STANDARD, BASE)]

    def fault(self, index: int) -> Problem | None:
        """Say why the part at this index cannot be read, if it cannot."""
        layer = self._layers[index]
        name, where = _name(layer).replace(BASE, STANDARD), place_of(layer.layer, self._art)
        part = f'the part "{name}", {_WHY},'
        art, at, frames, _ = marks_in(layer, lambda art: art is not layer.item and not art.clip)[0]
        assert isinstance(art, Group)
        if math.prod(frame.opacity for frame in frames) < _LEAST_OPACITY:
            hint = f"keep its opacity to {_LEAST_OPACITY} or more"
            return Problem("error", f"{part} is too faint to read", where, hint)
        essentials = list(essentials_in(art, at))
        if any(min(each.box[2:]) * to_piece.scale < each.least * self._scale for each, to_piece in essentials):
            return Problem("error", f"{part} is too small to read", where, "give it a larger size")
        edges = [frame.clip.transformed(frame.transform) for frame in frames if frame.clip]
        if not any(self._is_the_piece(*each) for each in essentials):
            edges.append(self._outline.path)
        for each, to_piece in reversed(essentials):
            box = each.box.transformed(to_piece)
            outside = [self._outside(edge) for edge in edges if not _holds(edge, box)]
            if not self._outline.box.overlap(Box.centered(box.center, 0)) or self._is_lost(each, to_piece, outside):
                return Problem("error", f"{part} is cut off", where, "move it inwards, or make it smaller")
            covers = [(later, self._mask(later)) for later in self._layers[index + 1 :] if self._reaches(later, box)]
            if self._is_lost(each, to_piece, [mask for _, mask in covers]):
                worst, _ = max(covers, key=lambda cover: _area(cover[1].crop(self._pixels(box))))
                what = f'the part "{name}"'
                hint = "move it, list it before the part, or leave a transparent window in its picture"
                return Problem(
                    "error", f"this layer covers {what}, {_WHY}", place_of(worst.layer, self._art) or where, hint
                )
        return None

    def _is_the_piece(self, essential: Essential, at: Matrix) -> bool:
        """Whether it is a whole face that lies as it was drawn, so that the trim takes only its bleed."""
        is_upright = math.dist(at, scaling(at.scale)) < 1e-6
        return (
            bool(essential.outline)
            and is_upright
            and math.dist(essential.box.transformed(at), self._outline.box) < 1e-3
        )

    def _reaches(self, layer: Mark, box: Box) -> bool:
        reach = self._reach.of(layer.item, layer.transform)
        shared = reach and reach.overlap(box)
        return bool(shared and shared.width and shared.height)

    def _is_lost(self, mark: Essential, transform: Matrix, masks: Sequence[Mask]) -> bool:
        """Whether the masks together hide more of its ink than it can spare."""
        from PIL import ImageChops

        if not masks:
            return False
        window = self._pixels(mark.box.transformed(transform))
        hidden = _solid(reduce(ImageChops.screen, (mask.crop(window) for mask in masks)))
        if not hidden.getbbox():
            return False
        art = Shape(mark.outline, BLACK) if mark.outline else mark
        ink = _solid(self._mask(Mark(art, transform)).crop(window))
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

        return ImageChops.invert(self._mask(Mark(Shape(edge, BLACK))))

    def _mask(self, mark: Mark) -> Mask:
        """Render how opaque a mark is at each pixel."""

        def render() -> Mask:
            from punchboard.write.png import Raster

            page = Page(self._page, Group(scene_of([mark])))
            return Raster.of(page, self._per_mm * MM_PER_INCH).image().getchannel("A")

        key: Any = mark, self._outline
        return self._look.once(key, render)


def _name(layer: Mark) -> str:
    return layer.item.origin.name if isinstance(layer.item, PlacedLayer) else ""


def _holds(edge: Path, box: Box) -> bool:
    outline = Outline(edge)
    inner = box.grown(-0.05)
    has_a_corner_within = any(inner.overlap(Box.centered(point, 0)) for point in outline.points)
    return all(map(outline.contains, inner.corners)) and not has_a_corner_within


def _solid(mask: Mask) -> Mask:
    return mask.point([0] * _HIDING_ALPHA + [255] * (256 - _HIDING_ALPHA))


def _area(mask: Mask) -> int:
    return sum(mask.histogram()[_HIDING_ALPHA:])
