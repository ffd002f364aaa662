"""A sheet as scenes: its pieces, bleed, guides and marks, and the room left for a caption."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from punchboard.impose import marks
from punchboard.impose.layout import Layout
from punchboard.impose.shared_bleed import shared_clips
from punchboard.impose.sheet import Line, Placement, Sheet, back_matrix, block_of
from punchboard.impose.strips import MarginStrip, free_strips
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group, Item, Shape
from punchboard.scene.path import Path
from punchboard.scene.piece import Page, Side
from punchboard.scene.walk import ink_box

_SILHOUETTE_CLEARANCE = 8.0


class ComposedPage(NamedTuple):
    """One page, all but its words. Those go in the `strips`, or elsewhere outside what is `taken`."""

    side: Side
    items: tuple[Item, ...]
    strips: tuple[MarginStrip, ...]
    taken: tuple[Box, ...] = ()


def compose(sheet: Sheet, side: Side, layout: Layout) -> ComposedPage:
    """A sheet with no backs still has a page for them, or the next front would take its place."""
    if side == "back":
        backs = sheet.backs(layout)
        block = [block_of(backs.places).grown(layout.bleed)] if backs.places else []
        return ComposedPage(
            side, tuple(_faces(backs, side, layout)), free_strips(layout.page.grown(-layout.margin), block)
        )
    furniture, strips, taken = _furniture(sheet.places, sheet.fold, layout)
    folded = _faces(sheet.backs(layout), "back", layout) if sheet.fold else ()
    return ComposedPage(side, (*_faces(sheet, side, layout), *folded, *furniture), strips, taken)


def cutout(sheet: Sheet) -> Page:
    """The fronts alone, opaque up to their trim lines, for a cutter that traces the picture."""
    faces = (
        Group((Shape(place.outline.path, WHITE), piece.face("front")), place.matrix)
        for piece, place in zip(sheet.pieces, sheet.places, strict=True)
    )
    return Page(block_of(sheet.places), Group(tuple(faces)))


def _faces(sheet: Sheet, side: Side, layout: Layout) -> Iterator[Item]:
    pairs = zip(sheet.pieces, sheet.places, strict=True)
    if layout.cut == "bleed" or not layout.bleed:
        yield from (Group((piece.face(side, layout.bleed),), place.matrix) for piece, place in pairs)
        return
    for (piece, place), clip in zip(pairs, _clips(sheet.places, layout.bleed), strict=True):
        # White first: where a face is bare, a neighbour's bleed must not show through.
        yield Group((Shape(clip, WHITE), Group((piece.face(side, layout.bleed),), place.matrix)), clip=clip)


@lru_cache(maxsize=64)
def _clips(places: tuple[Placement, ...], bleed: float) -> list[Path]:
    return shared_clips(places, bleed)


@lru_cache(maxsize=64)
def _furniture(
    places: tuple[Placement, ...], fold: Line | None, layout: Layout
) -> tuple[tuple[Item, ...], tuple[MarginStrip, ...], tuple[Box, ...]]:
    """Guides and marks, the strips that they leave free, and their boxes. The full pages of a grid all share them."""
    items: list[Item] = []
    block = block_of(places).grown(layout.bleed)
    taken: list[Box] = []
    lines = marks.crop_marks(places, layout, fold) if layout.marks == "crop" else []
    if layout.is_silhouette:
        items += marks.silhouette_marks(layout)
        taken += (box.grown(_SILHOUETTE_CLEARANCE) for item in items if (box := ink_box(item)))
    elif layout.marks != "cricut":
        guided = marks.lacking_marks(places, lines) if layout.cut_lines == "none" else places
        items += marks.cutting_guides(guided, layout) if guided else ()
    if lines:
        items.append(marks.mark_shape(lines))
        taken += map(Box.around, lines)
    if fold:
        items.append(marks.fold_shape(fold))
        taken += Box.around(fold), block.transformed(back_matrix(layout, fold))
    return tuple(items), free_strips(layout.page.grown(-layout.margin), [block, *taken]), tuple(taken)
