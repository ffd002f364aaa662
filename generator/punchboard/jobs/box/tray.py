"""The smallest well-shaped tray that holds some pieces, and whose lid fits the paper."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from punchboard.impose.packing.bands import pack_bands
from punchboard.impose.packing.plan import Lot, Room
from punchboard.nets.patterns import NetPattern, open_box
from punchboard.scene.geometry import Box, Point
from punchboard.scene.net import Solid
from punchboard.scene.outline import Outline
from punchboard.scene.path import rect
from punchboard.scene.piece import Piece

_GAP = 2.0  # round each pile, for fingers
_LID_PLAY = 0.8
_STEP = 5
_USUAL_HEIGHT, _LEAST_HEIGHT, _USUAL_DEPTH, _PROPORTION = 25, 10, 70, 1.5
_PILE_SHARES = 1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.33, 0.25  # the heights of pile to try, as shares of the tray's height


class PieceSize(NamedTuple):
    """The room that one piece takes as it lies flat, in mm."""

    length: float
    width: float
    thickness: float


RULEBOOK = PieceSize(149, 108, 4)  # A4 or Letter, folded in four


class Pile(NamedTuple):
    """A stack of pieces of one size. `place` is where it stands, and `base` is how high above the floor it starts."""

    size: PieceSize
    copies: int
    place: Box
    base: float


class Tray(NamedTuple):
    """`inside` is the tray's width, height and depth, and `piles` is one way to pack it."""

    inside: Solid
    piles: list[Pile]


def piece_sizes(pieces: Iterable[Piece], thickness: Mapping[str | None, float]) -> Counter[PieceSize]:
    """Count the copies of each size. A die or a tuck box is measured folded, and what it holds is not counted."""
    pieces = list(pieces)
    held = {name for piece in pieces if piece.net for name in piece.net.holds}
    sizes = Counter[PieceSize]()
    for piece in (piece for piece in pieces if piece.id not in held):
        if piece.net:
            length, width, thick = sorted(piece.net.size, reverse=True)
        else:
            length, width = sorted(piece.outline.box[2:], reverse=True)
            thick = thickness.get(piece.handling.stock, thickness[None])
        sizes[PieceSize(math.ceil(length - 1e-6), math.ceil(width - 1e-6), thick)] += piece.count
    return sizes


def lid_and_tray(inside: Solid, card: float) -> tuple[NetPattern, NetPattern]:
    """Return both nets. Their folds allow for half of each wall's thickness, and for the flaps inside two walls."""
    width, height, depth = inside
    tray = open_box((width + card, height + card / 2, depth + 3 * card), card, is_lid=False)
    width, height, depth = tray.size
    return open_box((width + card + _LID_PLAY, height, depth + 3 * card + _LID_PLAY), card, is_lid=True), tray


def smallest_tray(sizes: Counter[PieceSize], room: Point, card: float) -> Tray | None:
    """Return the smallest tray that holds the pieces and whose lid's net fits in `room`, or None if none does."""
    short, long = sorted(room)
    taller = range(_USUAL_HEIGHT, int(short / 2), _STEP)
    lower = range(_USUAL_HEIGHT - _STEP, _LEAST_HEIGHT - 1, -_STEP)
    for height in (*taller, *lower):
        # A net is larger than its floor by a fixed amount, so any floor will do to measure that.
        net = lid_and_tray((100, height, 100), card)[0].outline.box
        width, depth = math.floor(long - net.width + 100), math.floor(short - net.height + 100)
        if depth >= _LEAST_HEIGHT and _piled(sizes, (width, height, depth)):
            for across, down in _floors(width, depth):
                if piles := _piled(sizes, (across, height, down)):
                    return Tray((across, height, down), piles)
    return None


def _floors(width: int, depth: int) -> Iterator[tuple[int, int]]:
    """Yield ever larger floors up to this size. They keep a good proportion until one side reaches its limit."""
    for down in range(min(depth, _USUAL_DEPTH), depth, _STEP):
        yield min(width, round(down * _PROPORTION)), down
    for across in (*range(round(depth * _PROPORTION), width, _STEP), width):
        yield across, depth


def _piled(sizes: Counter[PieceSize], inside: Solid) -> list[Pile] | None:
    """Pack the tray in layers of piles, or return None. Lower piles are tried too, as they may let more layers in."""
    width, height, depth = inside
    floor = Room(width - _GAP, depth - _GAP, _GAP)
    volume = sum(math.prod(size) * count for size, count in sizes.items())
    if volume > math.prod(inside) or not all(floor.holds(size[:2]) or floor.holds(size[1::-1]) for size in sizes):
        return None
    for share in _PILE_SHARES:
        piles = list(_layered(sizes, floor, height * share))
        if all(pile.base + pile.copies * pile.size.thickness <= height + 1e-6 for pile in piles):
            return piles
    return None


def _layered(sizes: Counter[PieceSize], floor: Room, highest: float) -> Iterator[Pile]:
    kinds = list(sizes)
    counts = [math.ceil(sizes[size] / max(1, math.floor(highest / size.thickness + 1e-6))) for size in kinds]
    lots = [Lot(Outline(rect(Box(0, 0, *size[:2]))), count) for size, count in zip(kinds, counts, strict=True)]
    left, base = sizes.copy(), 0.0
    for plan in pack_bands(dict(enumerate(lots)), floor):
        top = base
        for index, turns, x, y in plan:
            size = kinds[index]
            copies = math.ceil(left[size] / counts[index])
            left[size] -= copies
            counts[index] -= 1
            yield Pile(size, copies, Box(x + _GAP / 2, y + _GAP / 2, *lots[index].size(turns)), base)
            top = max(top, base + copies * size.thickness)
        base = top
