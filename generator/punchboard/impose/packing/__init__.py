"""Outlines onto as few sheets as can be found. This module chooses between grids and nesting."""

from collections.abc import Sequence
from functools import lru_cache

from punchboard.impose.packing.bands import pack_bands
from punchboard.impose.packing.lattice import Lattice
from punchboard.impose.packing.nest import Nest
from punchboard.impose.packing.plan import Lot, Plan, Room, extent, is_rectangle
from punchboard.impose.packing.stagger import staggered

_WORTH_A_PAGE = 0.65  # the share of a page that the shapes, with their gaps, must fill


@lru_cache(maxsize=16)
def pack(lots: tuple[Lot, ...], nested: frozenset[int], room: Room) -> list[Plan]:
    """A plan for each sheet. The lots in `nested` may go by their true shapes; the others go in bands.

    Of arrangements with equally few sheets, the one with the most rectangles in bands is taken.
    """
    by_box = pack_bands(dict(enumerate(lots)), room)
    if not nested:
        return by_box
    shaped = {index for index in nested if not is_rectangle(lots[index].outline)}
    options = [_with_nested(lots, sorted(shaped), room, search=False)] if shaped and shaped != nested else []
    return min(*options, _with_nested(lots, sorted(nested), room, search=True), by_box, key=len)


def _with_nested(lots: Sequence[Lot], nested: Sequence[int], room: Room, *, search: bool) -> list[Plan]:
    banded = pack_bands({index: lots[index] for index in sorted({*range(len(lots))} - {*nested})}, room)
    lattice = Lattice([lots[index] for index in nested], room)
    stock = {at: lot.copies for at, lot in enumerate(lattice.lots)}
    regular, rest = _regular_pages(lattice)
    choices = [(regular, rest), ([], stock)] if regular else [([], stock)]
    # Bands and nested shapes share a sheet only if that saves one.
    fits = [(pages, Nest(lattice, left)) for pages, left in choices]
    apart = min(([*pages, *nest.plans()] for pages, nest in fits), key=len)
    depths = [extent(plan, lots)[1] + room.gap for plan in banded]
    top = min(depths, default=room.height)
    head = max(0, room.height - top)
    if head:
        fits = [(pages, Nest(lattice, left, head)) for pages, left in choices]
    pages, nest = min(fits, key=lambda fit: len(fit[0]) + fit[1].page_count)
    if search:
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
    """Whole pages of one shape in a grid or in staggered rows, and the copies that are left.

    A shape that is alone keeps its pattern on its last page too.
    """
    pages: list[Plan] = []
    left = {index: lot.copies for index, lot in enumerate(lattice.lots)}
    is_alone, enough = len(left) == 1, _WORTH_A_PAGE * lattice.capacity(lattice.room.height)
    for index, lot in enumerate(lattice.lots):
        area = lattice.poses(index)[0].area
        if lot.copies < 2 or (lot.copies * area < enough and not is_alone):
            continue
        if is_rectangle(lot.outline):
            page = pack_bands({index: lot}, lattice.room)[0]
        else:
            page = staggered(index, lot, lattice.room)
        if len(page) * area >= enough:
            count, left[index] = divmod(lot.copies, len(page))
            pages += [page] * count
            if is_alone and left[index]:
                pages.append(page[: left.pop(index)])
    return pages, left
