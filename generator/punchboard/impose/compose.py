"""Draws one side of a sheet: its pieces with their bleed, and its guides and marks."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pyclipper

from punchboard.impose import marks
from punchboard.impose.layout import Layout
from punchboard.impose.sheet import Line, Placement, Sheet, back_matrix, block_of
from punchboard.impose.strips import MarginStrip, free_strips
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import Box, Point, edges, is_rectilinear
from punchboard.scene.items import Group, Item, Shape
from punchboard.scene.microns import Rings, combined, in_microns, path_in_mm, wound_alike
from punchboard.scene.path import Path
from punchboard.scene.piece import Page, Side
from punchboard.scene.walk import ink_box

_SILHOUETTE_CLEARANCE = 8.0


class ComposedPage(NamedTuple):
    """A page that lacks only its captions. They go in the `strips`, or elsewhere outside what is `taken`."""

    side: Side
    items: tuple[Item, ...]
    strips: tuple[MarginStrip, ...]
    taken: tuple[Box, ...] = ()


def compose(sheet: Sheet, side: Side, layout: Layout) -> ComposedPage:
    """A sheet with no backs still gets a blank back page, or the next front would be printed behind it."""
    if side == "back":
        backs = sheet.backs(layout)
        block = [block_of(backs.places).grown(layout.bleed)] if backs.places else []
        has_marks = layout.back_marks and layout.marks == "crop" and backs.places
        lines = marks.crop_marks(backs.places, layout) if has_marks else []
        strips = free_strips(layout.page.grown(-layout.margin), [*block, *map(Box.around, lines)])
        return ComposedPage(side, (*_faces(backs, side, layout), *([marks.mark_shape(lines)] if lines else ())), strips)
    furniture, strips, taken = _furniture(sheet.places, sheet.fold, layout)
    folded = _faces(sheet.backs(layout), "back", layout) if sheet.fold else ()
    return ComposedPage(side, (*_faces(sheet, side, layout), *folded, *furniture), strips, taken)


def cutout(sheet: Sheet) -> Page:
    """Returns the fronts alone, opaque up to their trim lines, for a cutter that traces the picture."""
    faces = (
        Group((Shape(place.outline.path, WHITE), piece.face("front")), place.matrix)
        for piece, place in zip(sheet.pieces, sheet.places, strict=True)
    )
    return Page(block_of(sheet.places), Group(tuple(faces)))


def _faces(sheet: Sheet, side: Side, layout: Layout) -> Iterator[Item]:
    pairs = zip(sheet.pieces, sheet.places, strict=True)
    if (layout.cut == "bleed" and not layout.slots) or not layout.bleed:
        yield from (Group((piece.face(side, layout.bleed),), place.matrix) for piece, place in pairs)
        return
    for (piece, place), clip in zip(pairs, _clips(sheet.places, layout.bleed), strict=True):
        # White first: where a face is bare, a neighbour's bleed must not show through.
        yield Group((Shape(clip, WHITE), Group((piece.face(side, layout.bleed),), place.matrix)), clip=clip)


@lru_cache(maxsize=64)
def _clips(places: tuple[Placement, ...], bleed: float) -> list[Path]:
    """Returns the area that each of some touching pieces may paint.

    A piece's bleed stops at an earlier neighbour and at that neighbour's bleed. Later pieces are painted over it, so no
    seam shows.
    """
    boxes = [place.box.grown(bleed) for place in places]
    trims = [_rings([place.points]) for place in places]
    near, far = ([_reach(place, share * bleed) for place in places] for share in (0.5, 1))
    clips = []
    for index, place in enumerate(places):
        earlier = [other for other in range(index) if boxes[other].overlap(boxes[index])]
        clip = _rings(place.outline.offset(bleed).transformed(place.matrix).flattened())
        # In a narrow gap between two pieces, each point goes to the nearer piece.
        for claims, own in ((far, near[index]), (near, trims[index])):
            clip = _minus(clip, _minus([ring for other in earlier for ring in claims[other]], own))
        clips.append(path_in_mm(clip))
    return clips


def _reach(place: Placement, distance: float) -> Rings:
    """Returns the piece and what lies straight out from its edges. That leaves out the bleed past a square corner."""
    points = place.points
    if not is_rectilinear(points):
        return _rings(place.outline.offset(distance).transformed(place.matrix).flattened())
    strips = [points]
    for a, b in edges(points):
        x, y = (distance * side / math.dist(a, b) for side in (b[1] - a[1], a[0] - b[0]))
        strips.append([(a[0] + x, a[1] + y), (b[0] + x, b[1] + y), (b[0] - x, b[1] - y), (a[0] - x, a[1] - y)])
    return _rings(strips)


def _rings(runs: Iterable[Sequence[Point]]) -> Rings:
    return wound_alike(map(in_microns, runs))


def _minus(rings: Rings, others: Rings) -> Rings:
    return combined(rings, others, pyclipper.CT_DIFFERENCE) if others else rings


@lru_cache(maxsize=64)
def _furniture(
    places: tuple[Placement, ...], fold: Line | None, layout: Layout
) -> tuple[tuple[Item, ...], tuple[MarginStrip, ...], tuple[Box, ...]]:
    """Returns the guides and marks, the strips that stay free, and the marks' boxes. Full sheets share them."""
    items: list[Item] = []
    block = block_of(places).grown(layout.bleed)
    taken: list[Box] = []
    lines = marks.crop_marks(places, layout, fold) if layout.marks == "crop" else []
    if layout.is_silhouette:
        items += marks.silhouette_marks(layout)
        taken += (box.grown(_SILHOUETTE_CLEARANCE) for item in items if (box := ink_box(item)))
    elif layout.marks != "cricut" and not layout.slots:  # slots are cut by a die, or come ready cut
        guided = marks.lacking_marks(places, lines) if layout.cut_lines == "none" else places
        items += marks.cutting_guides(guided, layout) if guided else ()
    if lines:
        items.append(marks.mark_shape(lines))
        taken += map(Box.around, lines)
    if fold:
        items.append(marks.fold_shape(fold))
        taken += Box.around(fold), block.transformed(back_matrix(layout, fold))
    return tuple(items), free_strips(layout.page.grown(-layout.margin), [block, *taken]), tuple(taken)
