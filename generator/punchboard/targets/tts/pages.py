"""What the simulator's images show."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from punchboard.nets.face import ground_color
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import Box, fitting, rotation, translation
from punchboard.scene.items import Group, Shape, group
from punchboard.scene.net import DIE_FACES, Net
from punchboard.scene.path import rect
from punchboard.scene.piece import Page, Piece, Side
from punchboard.targets.piles import Pile, plain_shape
from punchboard.targets.tts.objects import DIE_CELL_PIXELS, DIE_CELLS, DIE_FACE_PIXELS, DIE_PIXELS, CardShape, TileShape

_TOKEN_BORDER = 1.06  # the simulator traces a token's edge in the transparency round it
_SHAPES = {
    "rectangle": (CardShape.RECTANGLE, TileShape.RECTANGLE),
    "rounded": (CardShape.ROUNDED, TileShape.ROUNDED),
    "circle": (CardShape.CIRCLE, TileShape.CIRCLE),
    "hexagon": (CardShape.HEX, TileShape.HEX),
    "rounded-hexagon": (CardShape.ROUNDED_HEX, TileShape.HEX),
}


class Cut(NamedTuple):
    """One of the simulator's shapes. Its image shows `box` of a front that is turned clockwise by `turn` degrees."""

    card: CardShape
    tile: TileShape
    box: Box
    turn: float = 0


def cut_of(piece: Piece, pile: Pile) -> Cut | None:
    """Return None for a token. A kind of mixed shapes is all tokens, so that its rectangles fit the rest."""
    box, shape = piece.outline.box, None if pile.is_mixed else plain_shape(piece.outline)
    if not shape:
        return Cut(*_SHAPES["rectangle"], box) if pile.role == "deck" else None
    card, tile = _SHAPES[shape]
    if tile is not TileShape.HEX:
        return Cut(card, tile, box)
    # The simulator's hexagon is assumed to have a flat top, and to span a square image.
    return Cut(card, tile, Box.centered(box.center, 2 * min(box[2:]) / math.sqrt(3)), 30 * (box.height > box.width))


def opaque_page(art: Group, box: Box) -> Page:
    return Page(box, group(Shape(rect(box.grown(1)), WHITE), art))


def cut_art(art: Group, side: Side, cut: Cut) -> Group:
    """Turn a face to fit the simulator's shape. A back turns the opposite way, to stay behind its front."""
    return Group((art,), rotation(cut.turn if side == "front" else -cut.turn, cut.box.center)) if cut.turn else art


def token_page(piece: Piece, side: Side) -> Page:
    """Put a face on a square page, so that sizes stay in proportion however the simulator treats other images."""
    box = piece.outline.box
    return Page(Box.centered(box.center, max(box.width, box.height) * _TOKEN_BORDER), piece.face(side))


def sheet_page(faces: Sequence[Group], box: Box, grid: tuple[int, int]) -> Page:
    columns, rows = grid
    cells = (
        Group((face,), translation(slot % columns * box.width, slot // columns * box.height), rect(box))
        for slot, face in enumerate(faces)
    )
    return Page(Box(box.x, box.y, columns * box.width, rows * box.height), Group(tuple(cells)))


def die_page(net: Net) -> Page:
    """Lay out a die's six faces. Each is surrounded by its own colour, which shows on the die's rounded edges."""
    mm = net.size[0] / DIE_FACE_PIXELS
    box = Box(0, 0, DIE_PIXELS * mm, DIE_PIXELS * mm)
    cells = [group(Shape(rect(box), ground_color(net.panels["front"].art)))]
    for name, ((x, y), turn) in zip(DIE_FACES, DIE_CELLS, strict=True):
        panel, middle = net.panels[name], (x * mm, y * mm)
        cell = rect(Box.centered(middle, DIE_CELL_PIXELS * mm))
        place = fitting(panel.box, Box.centered(middle, DIE_FACE_PIXELS * mm)).then(rotation(turn, middle))
        cells.append(group(Shape(cell, ground_color(panel.art)), Group((panel.art,), place), clip=cell))
    return opaque_page(group(*cells), box)
