"""Tries to save the last sheet, by lifting a few neighbours off a page and refilling the hole, over and over."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from punchboard.impose.packing.lattice import Lattice, PlacedCopy
from punchboard.impose.packing.page import Page

_SEED = 1  # only `random()` is used, whose sequence Python keeps the same in every version
_MOST_LIFTED = 6
_SIZE_POWER = 1.2  # a large piece is worth more than small ones of the same area, being harder to place
_PRESSURE = 0.01  # a piece gains this much worth for each try that leaves it out
_ORDER_NOISE, _DEPTH_NOISE = 0.5, 0.15
_STEPS_A_TRY = 100


class Squeezed(NamedTuple):
    pages: list[Page]
    left: Counter[int]  # for each lot, the copies that found no room


def squeeze(lattice: Lattice, pages: Sequence[Page], left: Counter[int], until: float) -> Squeezed:
    """Work as much of `left` into the pages as can be, before the lattice's `work` reaches `until`."""
    rng, pages = random.Random(_SEED), list(pages)
    tries_waited: Counter[int] = Counter()

    def worth(lot: int) -> float:
        return float(lattice.area(lot) ** _SIZE_POWER * (1 + _PRESSURE * tries_waited[lot]))

    def total_worth(placed: Sequence[PlacedCopy]) -> float:
        return sum(worth(one.footprint.lot) for one in placed)

    def area(copies: Counter[int]) -> float:
        return sum(lattice.area(lot) * count for lot, count in copies.items())

    best = Squeezed(list(pages), left)
    while left and lattice.work < until:
        index = int(rng.random() * len(pages))
        kept, lifted = _lift(pages[index].placed, lattice, rng)
        page = Page(lattice, pages[index].height, kept)
        copies = left + Counter(one.footprint.lot for one in lifted)
        upwards = rng.random() < 0.5  # packing both ways gathers the spare room into one place
        for lot in sorted(copies, key=lambda lot: -worth(lot) * (1 + _ORDER_NOISE * rng.random())):
            while copies[lot] and _add(page, lot, upwards, rng):
                copies[lot] -= 1
        added = page.placed[len(kept) :]
        if total_worth(added) >= total_worth(lifted) * (1 - 1e-9):  # an even trade is taken, to keep things moving
            page.forget()
            pages[index], left = page, +copies
            if area(left) < area(best.left):
                best = Squeezed(list(pages), left)
        tries_waited.update(left.keys())
        lattice.work += _STEPS_A_TRY + len(kept) + len(copies)
    return best


def _lift(
    placed: Sequence[PlacedCopy], lattice: Lattice, rng: random.Random
) -> tuple[list[PlacedCopy], list[PlacedCopy]]:
    """Returns the copies that stay, and the few nearest to a random point, which are lifted off."""
    columns = lattice.columns
    x, y = rng.random() * columns, rng.random() * lattice.size / columns
    stretch = 0.2 + 1.5 * rng.random()  # so that some holes are wide and some tall

    def distance(one: PlacedCopy) -> float:
        footprint, position = one.footprint, one.position
        across = position % columns + footprint.width / 2 - x
        down = position // columns + footprint.height / 2 - y
        return abs(across) * stretch + abs(down)

    nearest = sorted(placed, key=distance)
    count = 2 + int(rng.random() * (_MOST_LIFTED - 1))
    return nearest[count:], nearest[:count]


def _add(page: Page, lot: int, upwards: bool, rng: random.Random) -> bool:
    """Put a copy about as far up, or down, as it will go, if it fits at all."""
    lattice = page.lattice
    best, least_cost = None, math.inf
    for footprint in lattice.footprints(lot):
        if free := page.free(footprint):
            position = lattice.first_position(free) if upwards else lattice.last_position(free)
            depth = position / lattice.columns + footprint.depth
            noise = rng.random() * _DEPTH_NOISE * (footprint.width + footprint.height)
            cost = (depth if upwards else -depth) + noise
            if cost < least_cost:
                best, least_cost = PlacedCopy(footprint, position), cost
    if best is not None:
        page.placed.append(best)
    return best is not None
