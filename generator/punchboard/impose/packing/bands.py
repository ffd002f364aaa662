"""Packs boxes in grids and full-width bands, which a guillotine can cut."""

from bisect import bisect_left, insort
from collections.abc import Iterator, Mapping
from math import ceil
from typing import NamedTuple

from punchboard.impose.packing.plan import TOLERANCE, Lot, Plan, Room, Spot


class _Row(NamedTuple):
    height: float
    spots: list[Spot]


class _Spare(NamedTuple):
    """The height that is still empty at the foot of a sheet."""

    height: float
    sheet: int


def pack_bands(lots: Mapping[int, Lot], room: Room) -> list[Plan]:
    """Returns the arrangement with the fewest sheets, and among equals the one that is easiest to cut."""
    if not lots:
        return []
    return min(_arrangements(lots, room), key=len)


def grid_size(lot: Lot, turns: int, room: Room) -> tuple[int, int]:
    """Returns the columns and rows of a full page."""
    width, height = lot.size(turns)
    return (
        int((room.width + room.gap + TOLERANCE) / (width + room.gap)),
        int((room.height + room.gap + TOLERANCE) / (height + room.gap)),
    )


def _arrangements(lots: Mapping[int, Lot], room: Room) -> Iterator[list[Plan]]:
    """Yields arrangements from the tidiest to the tightest: one size a page, one size a row, any sizes in a row."""
    best = {index: _best_turn(lot, room) for index, lot in lots.items()}
    yield [plan for index in lots for plan in _stacked(list(_rows({index: best[index]}, lots, room)), room)]
    if len(lots) == 1:
        return
    # With every box standing, or every box lying, mixed rows are never worse than a grid of one cell size.
    standing = {index: _turn(lot, lot.outline.box.width > lot.outline.box.height, room) for index, lot in lots.items()}
    lying = {index: _turn(lot, lot.outline.box.width < lot.outline.box.height, room) for index, lot in lots.items()}
    choices = [turns for at, turns in enumerate([best, standing, lying]) if turns not in [best, standing][:at]]
    for turns in choices:
        yield _stacked([row for index in lots for row in _rows({index: turns[index]}, lots, room)], room)
    for turns in choices:
        yield _stacked(list(_rows(turns, lots, room)), room)


def _turn(lot: Lot, wanted: int, room: Room) -> int:
    return int(wanted) if room.holds(lot.size(wanted)) else 1 - wanted


def _best_turn(lot: Lot, room: Room) -> int:
    """Leaves a lot upright, unless turning it saves a sheet."""

    def sheets(turns: int) -> int:
        columns, rows = grid_size(lot, turns, room)
        return ceil(lot.copies / (columns * rows))

    return min((turns for turns in (0, 1) if room.holds(lot.size(turns))), key=sheets)


def _rows(turned: Mapping[int, int], lots: Mapping[int, Lot], room: Room) -> Iterator[_Row]:
    """Fills rows from left to right, tallest lot first. `turned` gives each lot's number of turns."""
    row, x = None, 0.0
    for index in sorted(turned, key=lambda index: -lots[index].size(turned[index])[1]):
        width, height = lots[index].size(turned[index])
        for _ in range(lots[index].copies):
            if row is None or x + width > room.width + TOLERANCE:
                if row:
                    yield row
                row, x = _Row(height, []), 0.0
            row.spots.append(Spot(index, turned[index], x, 0))
            x += width + room.gap
    if row:
        yield row


def _stacked(rows: list[_Row], room: Room) -> list[Plan]:
    """Puts each row, tallest first, on the fullest sheet that has room for it."""
    plans: list[list[Spot]] = []
    spares: list[_Spare] = []  # least first
    for height, spots in sorted(rows, key=lambda row: -row.height):
        at = bisect_left(spares, (height - TOLERANCE, 0))
        if at < len(spares):
            spare = spares.pop(at)
        else:
            spare = _Spare(room.height, len(plans))
            plans.append([])
        top = room.height - spare.height
        plans[spare.sheet] += (Spot(lot, turns, x, top) for lot, turns, x, _ in spots)
        insort(spares, _Spare(spare.height - height - room.gap, spare.sheet))
    return list(plans)
