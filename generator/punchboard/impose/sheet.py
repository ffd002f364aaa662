"""Pieces in their places on the paper, front and back."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from punchboard.impose.layout import Layout
from punchboard.scene.geometry import Box, Matrix, Point, scaling, translation
from punchboard.scene.outline import Outline
from punchboard.scene.piece import Piece, Side

Line = tuple[Point, Point]


class Placement(NamedTuple):
    """An outline, and the turn and shift that put it on the page."""

    outline: Outline
    matrix: Matrix

    @property
    def points(self) -> list[Point]:
        return list(map(self.matrix.apply, self.outline.points))

    @property
    def box(self) -> Box:
        return self.outline.box.transformed(self.matrix)

    def behind(self, flip: Matrix) -> Placement:
        """Returns the place of the back. It is mirrored twice, which is a turn, so its art is never reversed."""
        mirror = scaling(-1, 1, about=self.outline.box.center)
        return Placement(self.outline.mirrored(), mirror.then(self.matrix).then(flip))


@dataclass(frozen=True)
class Sheet:
    """One piece of paper, with a place for each piece. On a folded sheet the fronts lie left of or above `fold`."""

    pieces: tuple[Piece, ...]
    places: tuple[Placement, ...]
    fold: Line | None = None

    @property
    def stock(self) -> str | None:
        return self.pieces[0].handling.stock

    def backs(self, layout: Layout) -> Sheet:
        """Returns the pieces that have a back, in the places where those backs go."""
        flip = back_matrix(layout, self.fold)
        backed = [(piece, place) for piece, place in zip(self.pieces, self.places, strict=True) if piece.back]
        return Sheet(tuple(piece for piece, _ in backed), tuple(place.behind(flip) for _, place in backed))


def back_matrix(layout: Layout, fold: Line | None = None) -> Matrix:
    """Returns the matrix from a point on the front to the point behind it, as seen from the back."""
    page = layout.page
    sideways = fold[0][0] == fold[1][0] if fold else (layout.backs == "long-edge") == (page.height >= page.width)
    flip = scaling(-1, 1, about=page.center) if sideways else scaling(1, -1, about=page.center)
    return flip if fold else flip.then(translation(*layout.back_offset))


def block_of(places: Sequence[Placement]) -> Box:
    """Returns the box around all the trim lines."""
    return Box.holding(place.box for place in places)


def fullness(sheet: Sheet, layout: Layout) -> float:
    """Returns the share of the usable area that the pieces cover."""
    printed = sum(place.outline.area for place in sheet.places) * (2 if sheet.fold else 1)
    return printed / (layout.area.width * layout.area.height)


def page_order(sheet_count: int, layout: Layout) -> list[tuple[int, Side]]:
    """Returns the sheet's index and the side for each page of the PDF."""
    sides: tuple[Side, ...] = ("front", "back") if layout.duplex else ("front",)
    pages = [(index, side) for index in range(sheet_count) for side in sides]
    return sorted(pages, key=lambda page: page[1] == "back") if layout.page_order == "fronts-first" else pages
