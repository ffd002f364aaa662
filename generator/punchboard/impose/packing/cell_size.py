"""How fine a lattice some lots need."""

import math
from collections.abc import Sequence
from functools import reduce

from punchboard.impose.packing.plan import Lot, Room
from punchboard.scene.geometry import is_rectilinear

_CELLS_A_PAGE = 54_000  # 1 mm on A4
_MOST_SAMPLED = 40
_NOISE_MM = 1e-5


def cell_size(lots: Sequence[Lot], room: Room) -> float:
    """A size that divides the pieces' lengths and the gap if one does, so that neighbours meet exactly."""
    usual = math.sqrt((room.width + room.gap) * (room.height + room.gap) / _CELLS_A_PAGE)
    # Small paper needs no finer a lattice than A4, unless the pieces are small too.
    usual = max(usual, min(1, min(min(lot.size(0)) for lot in lots) / 10))
    lengths = {value for lot in lots for value in _lengths(lot)}
    common = reduce(_common_divisor, sorted(lengths), room.gap)
    if common < 0.45 * usual:
        return _least_wasteful_size(lots, room.gap, usual)
    if all(is_rectilinear(lot.outline.points) for lot in lots):
        return common
    return common / max(1, round(common / usual))


def _least_wasteful_size(lots: Sequence[Lot], gap: float, usual: float) -> float:
    """The size a little under `usual` that loses least when the pieces' sides are rounded up to whole cells."""
    sides = [side + gap for lot in lots[:_MOST_SAMPLED] for side in lot.size(0)]
    sizes = [
        side / count
        for side in sides[:6]
        for count in range(math.ceil(side / usual), min(math.ceil(side / usual) + 40, int(side / usual / 0.7) + 1))
    ]
    return min(sizes, key=lambda size: sum((_NOISE_MM - side) % size for side in sides), default=0.7 * usual)


def _lengths(lot: Lot) -> Sequence[float]:
    outline = lot.outline
    return lot.size(0) if "C" in outline.path.verbs else [value for point in outline.points for value in point]


def _common_divisor(a: float, b: float) -> float:
    while b > _NOISE_MM:
        a, b = b, abs(math.remainder(a, b))
    return a
