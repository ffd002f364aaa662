"""The choice between grids and nesting."""

import math
from collections.abc import Sequence
from functools import lru_cache

from punchboard.impose.bands import pack_bands
from punchboard.impose.lattice import Lattice
from punchboard.impose.nest import Nest
from punchboard.impose.plan import Lot, Plan, Room, extent
from punchboard.impose.stagger import staggered

_WORTH_STAGGERING = 0.7  # the share of a page that the shapes, with their gaps, must fill


@lru_cache(maxsize=16)
def pack(lots: tuple[Lot, ...], nested: frozenset[int], room: Room) -> list[Plan]:
    """A plan for each sheet. The lots in `nested` go by their true shapes, the others in bands."""
    banded = pack_bands({index: lot for index, lot in enumerate(lots) if index not in nested}, room)
    if not nested:
        return banded
    by_box = pack_bands(dict(enumerate(lots)), room)
    return min(_with_nested(banded, lots, sorted(nested), room), by_box, key=len)


def _with_nested(banded: list[Plan], lots: Sequence[Lot], nested: Sequence[int], room: Room) -> list[Plan]:
    lattice = Lattice([lots[index] for index in nested], room)
    stock = {at: lot.copies for at, lot in enumerate(lattice.lots)}
    regular, rest = _regular_pages(lattice)
    choices = [(regular, rest), ([], stock)] if regular else [([], stock)]
    # Bands and nested shapes share a sheet only if that saves one.
    apart = min(([*pages, *Nest(lattice, left).plans()] for pages, left in choices), key=len)
    depths = [extent(plan, lots)[1] + room.gap for plan in banded]
    top = min(depths, default=room.height)
    head = max(0, room.height - top)
    pages, nest = min(
        ((pages, Nest(lattice, left, head)) for pages, left in choices),
        key=lambda choice: math.ceil(len(choice[0]) + choice[1].size),
    )
    nest.tighten()
    plans = nest.plans()
    below = plans.pop(0) if head and plans else []
    if len(pages) + len(plans) >= len(apart):
        below, pages, plans = [], [], apart
    below, *others = ([spot._replace(lot=nested[spot.lot]) for spot in plan] for plan in (below, *pages, *plans))
    if below:
        shared = banded.pop(depths.index(top))
        banded.append([*shared, *(spot._replace(y=spot.y + top) for spot in below)])
    return [*banded, *others]


def _regular_pages(lattice: Lattice) -> tuple[list[Plan], dict[int, int]]:
    """Whole pages of one shape in staggered rows, and the copies that are left."""
    pages: list[Plan] = []
    left = {}
    capacity = lattice.capacity(lattice.room.height)
    for index, lot in enumerate(lattice.lots):
        left[index] = lot.copies
        if lot.copies < 2 or lot.copies * (area := lattice.poses(index)[0].area) < _WORTH_STAGGERING * capacity:
            continue
        page = staggered(index, lot, lattice.room)
        if len(page) * area >= _WORTH_STAGGERING * capacity or len(lattice.lots) == 1:
            count, left[index] = divmod(lot.copies, len(page))
            pages += [page] * count
            if left[index] and len(lattice.lots) == 1:
                pages.append(page[: left.pop(index)])
    return pages, left
