"""Fills whole pages with one shape: in a grid, or in staggered rows, which suit circles best."""

from collections.abc import Iterator
from typing import NamedTuple

from punchboard.impose.packing.bands import pack_bands
from punchboard.impose.packing.lattice import Lattice
from punchboard.impose.packing.plan import TOLERANCE, Lot, Plan, Room, Spot, is_rectangle, turning
from punchboard.impose.packing.polygons import collisions, crossings, hull
from punchboard.scene.geometry import Point, Ring

_WORTH_A_PAGE = 0.65  # the share of a page that the shapes, with their gaps, must fill


class Patterned(NamedTuple):
    pages: list[Plan]
    left: dict[int, int]  # for each lot, the copies that are on none of them


def whole_pages(lattice: Lattice) -> Patterned:
    """Makes every page that a single lot fills well. If there is only one lot, its last page keeps the pattern."""
    pages: list[Plan] = []
    left = {index: lot.copies for index, lot in enumerate(lattice.lots)}
    is_alone = len(lattice.lots) == 1
    enough = _WORTH_A_PAGE * lattice.capacity(lattice.room.height)
    for index, lot in enumerate(lattice.lots):
        area = lattice.area(index)
        if lot.copies < 2 or (lot.copies * area < enough and not is_alone):
            continue
        if is_rectangle(lot.outline):
            page = pack_bands({index: lot}, lattice.room)[0]
        else:
            page = _staggered(index, lot, lattice.room)
        if len(page) * area >= enough:
            count, left[index] = divmod(lot.copies, len(page))
            pages += [page] * count
            if is_alone and left[index]:
                pages.append(page[: left.pop(index)])
    return Patterned(pages, left)


def _staggered(index: int, lot: Lot, room: Room) -> list[Spot]:
    """Returns the fullest page of rows, or of columns, in which each is set half a step from the last."""
    grown = [point for ring in lot.outline.offset(room.gap / 2).flattened() for point in ring]
    transposed = Room(room.height, room.width, room.gap)  # columns are rows with x and y swapped
    best: list[Spot] = []
    for turns in (0, 1):
        if not room.holds(size := lot.size(turns)):
            continue
        points = list(map(turning(lot.outline, turns).apply, grown))
        for places in _staggered_rows(hull(points), size, room):
            if len(places) > len(best):
                best = [Spot(index, turns, x, y) for x, y in places]
        for places in _staggered_rows(hull([(y, x) for x, y in points]), size[::-1], transposed):
            if len(places) > len(best):
                best = [Spot(index, turns, x, y) for y, x in places]
    return sorted(best, key=lambda spot: (spot.y, spot.x))


def _staggered_rows(shape: Ring, size: tuple[float, float], room: Room) -> Iterator[list[Point]]:
    """A few ways to fill a page with a convex shape: rows packed tight, and rows spread to the full width."""
    spare_width, spare_height = room.width - size[0] + TOLERANCE, room.height - size[1] + TOLERANCE
    width, height = size[0] + room.gap, size[1] + room.gap
    too_near = [(y, x) for x, y in collisions(shape, shape)]  # swapped, so that `crossings` gives a y for an x
    most = int(2 * spare_width / width)
    # Spreading a row lets the next one sink deeper into it.
    spread = [(count, spare_width / count) for count in (most, most - 1, most - 2) if count > 0]
    for half_steps, half_step in [(most, width / 2), *spread]:
        clearance = max(map(abs, crossings([too_near], half_step).get(0, [0])))
        pitch = max(clearance, height / 2)  # every other row is in line, and must clear too
        rows = range(int(spare_height / pitch) + 1)
        yield [(step * half_step, row * pitch) for row in rows for step in range(row % 2, half_steps + 1, 2)]
