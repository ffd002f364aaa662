"""Doing without the last sheet: lift a few neighbours off a page, refill the hole from what is left over, repeat."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from punchboard.impose.packing.lattice import Lattice, Pinned
from punchboard.impose.packing.tray import Tray

_SEED = 1  # only `random()` is used, whose sequence Python keeps the same in every version
_MOST_LIFTED = 6
_SIZE_POWER = 1.2  # a large piece is worth more than small ones of the same area, being harder to place
_PRESSURE = 0.01  # and any piece gains in worth while it stays out
_ORDER_NOISE, _DEPTH_NOISE = 0.5, 0.15
_STEPS_A_TRY = 100


class Squeezed(NamedTuple):
    trays: list[Tray]
    left: Counter[int]  # for each lot, the copies that found no room


def squeeze(lattice: Lattice, trays: Sequence[Tray], left: Counter[int], until: float) -> Squeezed:
    """Work as much of `left` into the trays as can be, before the lattice's `work` reaches `until`."""
    rng, trays = random.Random(_SEED), list(trays)
    tries_waited: Counter[int] = Counter()

    def worth(lot: int) -> float:
        return float(lattice.area(lot) ** _SIZE_POWER * (1 + _PRESSURE * tries_waited[lot]))

    def total_worth(pinned: Sequence[Pinned]) -> float:
        return sum(worth(one.footprint.lot) for one in pinned)

    def area(stock: Counter[int]) -> float:
        return sum(lattice.area(lot) * count for lot, count in stock.items())

    best = Squeezed(list(trays), left)
    while left and lattice.work < until:
        index = int(rng.random() * len(trays))
        kept, lifted = _lift(trays[index].pinned, lattice, rng)
        tray = Tray(lattice, trays[index].height, kept)
        stock = left + Counter(one.footprint.lot for one in lifted)
        upwards = rng.random() < 0.5  # packing both ways gathers the spare room into one place
        for lot in sorted(stock, key=lambda lot: -worth(lot) * (1 + _ORDER_NOISE * rng.random())):
            while stock[lot] and _add(tray, lot, upwards, rng):
                stock[lot] -= 1
        added = tray.pinned[len(kept) :]
        if total_worth(added) >= total_worth(lifted) * (1 - 1e-9):  # an even trade is taken, to keep things moving
            tray.forget()
            trays[index], left = tray, +stock
            if area(left) < area(best.left):
                best = Squeezed(list(trays), left)
        tries_waited.update(left.keys())
        lattice.work += _STEPS_A_TRY + len(kept) + len(stock)
    return best


def _lift(pinned: Sequence[Pinned], lattice: Lattice, rng: random.Random) -> tuple[list[Pinned], list[Pinned]]:
    """Those that stay, and the few nearest to a random point."""
    columns = lattice.columns
    x, y = rng.random() * columns, rng.random() * lattice.size / columns
    stretch = 0.2 + 1.5 * rng.random()  # so that some holes are wide and some tall

    def distance(one: Pinned) -> float:
        footprint, position = one.footprint, one.position
        across = position % columns + footprint.width / 2 - x
        down = position // columns + footprint.height / 2 - y
        return abs(across) * stretch + abs(down)

    nearest = sorted(pinned, key=distance)
    count = 2 + int(rng.random() * (_MOST_LIFTED - 1))
    return nearest[count:], nearest[:count]


def _add(tray: Tray, lot: int, upwards: bool, rng: random.Random) -> bool:
    """Put a copy about as far up, or down, as it will go, if it fits at all."""
    lattice = tray.lattice
    best, least_cost = None, math.inf
    for footprint in lattice.footprints(lot):
        if free := tray.free(footprint):
            position = lattice.first_position(free) if upwards else lattice.last_position(free)
            depth = position / lattice.columns + footprint.depth
            noise = rng.random() * _DEPTH_NOISE * (footprint.width + footprint.height)
            cost = (depth if upwards else -depth) + noise
            if cost < least_cost:
                best, least_cost = Pinned(footprint, position), cost
    if best is not None:
        tray.pinned.append(best)
    return best is not None
