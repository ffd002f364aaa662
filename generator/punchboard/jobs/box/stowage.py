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
_PILE_SHARES = 1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.33, 0.25  # of the tray's height


class Slab(NamedTuple):
    """The room that one copy takes as it lies flat."""

    length: float
    width: float
    thickness: float


RULEBOOK = Slab(149, 108, 4)  # A4 or Letter, folded in four


class SlabStack(NamedTuple):
    """Copies of one slab, on a part of the floor, from the height `base` upwards."""

    slab: Slab
    copies: int
    place: Box
    base: float


class Stowage(NamedTuple):
    """`inside` is the tray's width, height and depth."""

    inside: Solid
    piles: list[SlabStack]


def slabs_of(pieces: Iterable[Piece], thickness: Mapping[str | None, float]) -> Counter[Slab]:
    """`thickness` is by stock, with None for any other. A piece that folds is folded, with its contents inside."""
    pieces = list(pieces)
    held = {name for piece in pieces if piece.net for name in piece.net.holds}
    slabs = Counter[Slab]()
    for piece in (piece for piece in pieces if piece.id not in held):
        if piece.net:
            length, width, thick = sorted(piece.net.size, reverse=True)
        else:
            length, width = sorted(piece.outline.box[2:], reverse=True)
            thick = thickness.get(piece.handling.stock, thickness[None])
        slabs[Slab(math.ceil(length - 1e-6), math.ceil(width - 1e-6), thick)] += piece.count
    return slabs


def lid_and_tray(inside: Solid, card: float) -> tuple[NetPattern, NetPattern]:
    """Half of each wall lies within its folds, and so do the flaps behind the front and the back."""
    width, height, depth = inside
    tray = open_box((width + card, height + card / 2, depth + 3 * card), card, is_lid=False)
    width, height, depth = tray.size
    return open_box((width + card + _LID_PLAY, height, depth + 3 * card + _LID_PLAY), card, is_lid=True), tray


def stow(slabs: Counter[Slab], room: Point, card: float) -> Stowage | None:
    """`room` is what the paper has for the lid's net. None if no such box holds the slabs."""
    short, long = sorted(room)
    for height in (
        *range(_USUAL_HEIGHT, int(short / 2), _STEP),
        *range(_USUAL_HEIGHT - _STEP, _LEAST_HEIGHT - 1, -_STEP),
    ):
        net = lid_and_tray((100, height, 100), card)[0].outline.box
        width, depth = math.floor(long - net.width + 100), math.floor(short - net.height + 100)
        if depth >= _LEAST_HEIGHT and _piled(slabs, (width, height, depth)):
            for across, down in _floors(width, depth):
                if piles := _piled(slabs, (across, height, down)):
                    return Stowage((across, height, down), piles)
    return None


def _floors(width: int, depth: int) -> Iterator[tuple[int, int]]:
    """Growing up to this size, in good proportion for as long as they can be."""
    for down in range(min(depth, _USUAL_DEPTH), depth, _STEP):
        yield min(width, round(down * _PROPORTION)), down
    for across in (*range(round(depth * _PROPORTION), width, _STEP), width):
        yield across, depth


def _piled(slabs: Counter[Slab], inside: Solid) -> list[SlabStack] | None:
    """In layers of piles. A layer is as high as its highest pile, and lower piles may let more layers in."""
    width, height, depth = inside
    floor = Room(width - _GAP, depth - _GAP, _GAP)
    volume = sum(math.prod(slab) * count for slab, count in slabs.items())
    if volume > math.prod(inside) or not all(floor.holds(slab[:2]) or floor.holds(slab[1::-1]) for slab in slabs):
        return None
    for share in _PILE_SHARES:
        piles = list(_layered(slabs, floor, height * share))
        if all(pile.base + pile.copies * pile.slab.thickness <= height + 1e-6 for pile in piles):
            return piles
    return None


def _layered(slabs: Counter[Slab], floor: Room, highest: float) -> Iterator[SlabStack]:
    kinds = list(slabs)
    counts = [math.ceil(slabs[slab] / max(1, math.floor(highest / slab.thickness + 1e-6))) for slab in kinds]
    lots = [Lot(Outline(rect(Box(0, 0, *slab[:2]))), count) for slab, count in zip(kinds, counts, strict=True)]
    left, base = slabs.copy(), 0.0
    for plan in pack_bands(dict(enumerate(lots)), floor):
        top = base
        for index, turns, x, y in plan:
            slab = kinds[index]
            copies = math.ceil(left[slab] / counts[index])
            left[slab] -= copies
            counts[index] -= 1
            yield SlabStack(slab, copies, Box(x + _GAP / 2, y + _GAP / 2, *lots[index].size(turns)), base)
            top = max(top, base + copies * slab.thickness)
        base = top
