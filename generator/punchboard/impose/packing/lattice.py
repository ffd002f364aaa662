"""Shapes as bitmasks on a lattice, so that one shift of a big integer tests every position on a page.

The page is divided into square cells, numbered `row * columns + column`. A shape's position is the cell under the top
left of its box. A mask is a set of cells held in one integer, in which position `p` is bit `size - p`: earlier
positions are higher bits, because the highest is the quick one to find. So `mask << 1` moves every cell one to the
left, and `mask << columns` moves it one up.

To find where a shape fits, move the covered cells back by each cell of that shape, and join the results:

    covered        shape    blocked        free: inside the page, and not blocked
    . . . . . .    # #      . . . . . .    o o o o o .
    . . # # . .             . x x x . .    o . . . o .
    . . # . . .             . x x . . .    o . . o o .

Shapes are grown by half the gap, so those that touch here are a gap apart on paper.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from punchboard.impose.packing.plan import TOLERANCE, Lot, Room, Spot, turning
from punchboard.impose.packing.polygons import Run, collisions, covered_rows, crossings, hull, signed_area
from punchboard.scene.geometry import Ring, is_rectilinear, scaling, translation

_SLACK_MM = 0.002  # offset outlines are rounded to microns
_FEW_LOTS = 24  # with more, a table of every pair of footprints costs more than it saves
_BITS_A_STEP = 12_000  # a shift of this many bits takes as long as the Python around it
_CELLS_A_PAGE = 54_000  # 1 mm on A4
_MOST_SAMPLED = 40
_NOISE_MM = 1e-5


class CellBlock(NamedTuple):
    """A rectangle of cells, with its top left at `position` within a footprint."""

    position: int
    across: int
    down: int


@dataclass(eq=False, slots=True)
class Footprint:
    """A lot's outline at one turn, grown by half the gap. Lengths are in cells."""

    lot: int
    turns: int
    width: float
    height: float
    area: float
    depth: float  # how far down its centre of gravity is
    blocks: list[CellBlock]  # the rectangles that cover it, narrowest first
    span: int  # a position that is past its last cell
    cover: int  # its cells as a small mask, in which position `p` is bit `span - p`
    convex: Ring | None  # its outline, if that has no hollows


class PlacedCopy(NamedTuple):
    """One copy on a page."""

    footprint: Footprint
    position: int


class Lattice:
    """The masks for some lots in one room.

    `work` counts the steps taken, so that a search can stop at the same point on any machine.
    """

    def __init__(self, lots: Sequence[Lot], room: Room) -> None:
        self.lots, self.room = lots, room
        self.cell = _cell_size(lots, room)
        self.columns = math.ceil((room.width + room.gap - TOLERANCE) / self.cell) + 1
        self.size = self.columns * (math.ceil((room.height + room.gap) / self.cell) + 1)
        self.has_few_lots = len(lots) <= _FEW_LOTS
        self.work = 0.0
        self._step_cost = 1 + self.size / _BITS_A_STEP
        self._slack = min(0.1, _SLACK_MM / self.cell)
        self._footprints: dict[int, list[Footprint]] = {}
        self._inside: dict[tuple[int, int], int] = {}
        self._collisions: defaultdict[Footprint, dict[Footprint, int]] = defaultdict(dict)  # by moving, then fixed

    def footprints(self, lot: int) -> list[Footprint]:
        """Returns a lot's footprint at each turn that fits the page and gives a new shape, upright first."""
        if lot not in self._footprints:
            outline, found = self.lots[lot].outline, {}
            for turns in (0, 2, 1, 3):
                if self.room.holds(self.lots[lot].size(turns)):
                    turn = turning(outline, turns)
                    shape = frozenset((round(x, 3), round(y, 3)) for x, y in map(turn.apply, outline.points))
                    if shape not in found:
                        found[shape] = self._footprint(lot, turns)
            self._footprints[lot] = list(found.values())
        return self._footprints[lot]

    def area(self, lot: int) -> float:
        """Returns the area of one copy, in cells."""
        return self.footprints(lot)[0].area

    def capacity(self, height: float) -> float:
        """Returns the area of a room of this height, in cells."""
        return (self.room.width + self.room.gap) * (height + self.room.gap) / self.cell**2

    def first_position(self, mask: int) -> int:
        return self.size + 1 - mask.bit_length()

    def last_position(self, mask: int) -> int:
        lowest_bit = mask & -mask
        return self.size + 1 - lowest_bit.bit_length()

    def spot(self, placed: PlacedCopy) -> Spot:
        row, column = divmod(placed.position, self.columns)
        return Spot(placed.footprint.lot, placed.footprint.turns, column * self.cell, row * self.cell)

    def covered_by(self, placed: PlacedCopy) -> int:
        footprint, position = placed
        shift = self.size - position - footprint.span
        return footprint.cover << shift if shift >= 0 else footprint.cover >> -shift

    def inside(self, footprint: Footprint, height: float) -> int:
        """Returns the positions at which a footprint lies within a room of this height."""
        spare = (
            self.room.width + self.room.gap - footprint.width * self.cell,
            height + self.room.gap - footprint.height * self.cell,
        )
        across, down = (math.floor((side + 2 * TOLERANCE) / self.cell) + 1 for side in spare)
        if across < 1 or down < 1:
            return 0
        if (across, down) not in self._inside:
            self._inside[across, down] = self._mask(CellBlock(0, across, down), self.size)
        return self._inside[across, down]

    def blocked_by(self, cover: int, footprint: Footprint) -> int:
        """Returns the positions at which a footprint would reach into the cells of `cover`."""
        blocked, widened = 0, 1
        for position, across, down in footprint.blocks:
            # Blocks come narrowest first, so each goes on widening the cover from where the last left off.
            cover, widened = _smeared(cover, across, 1, done=widened), across
            blocked |= _smeared(cover, down, self.columns) << position
            self.work += (2 + down.bit_length()) * self._step_cost
        return blocked

    def clear_of(self, others: Sequence[PlacedCopy], footprint: Footprint, free: int) -> int:
        """Returns the positions in `free` at which a footprint clears all `others`. Most time is spent here."""
        known, size = self._collisions[footprint], self.size
        for other in others:
            if not free:
                break
            fixed = other.footprint
            mask = known.get(fixed) or known.setdefault(fixed, self._collision(fixed, footprint))
            shift = size - other.position - fixed.span
            free ^= free & (mask << shift if shift >= 0 else mask >> -shift)
        self.work += len(others) * self._step_cost + 3
        return free

    def _collision(self, fixed: Footprint, moving: Footprint) -> int:
        """Returns the positions at which `moving` overlaps `fixed`, numbered as in `fixed.cover`.

        This is exact for two convex shapes, so that slanted edges can meet. Other shapes go by the cells they cover.
        """
        if not (fixed.convex and moving.convex) or len(fixed.blocks) == len(moving.blocks) == 1:
            return self.blocked_by(fixed.cover, moving)
        ring, slack = collisions(fixed.convex, moving.convex), self._slack
        top, bottom = min(y for _, y in ring), max(y for _, y in ring)
        mask = 1 << fixed.span
        for row, xs in crossings([ring]).items():
            first, last = math.floor(min(xs) + slack) + 1, math.ceil(max(xs) - slack) - 1
            if top + slack < row < bottom - slack and last >= first:
                run = (1 << (last - first + 1)) - 1
                mask |= run << (fixed.span - row * self.columns - last)
        self.work += 4 * (len(ring) + bottom - top)
        return mask

    def _footprint(self, lot: int, turns: int) -> Footprint:
        rings = self._grown_rings(lot, turns)
        width, height = ((side + self.room.gap) / self.cell for side in self.lots[lot].size(turns))
        area = abs(sum(map(signed_area, rings)))
        blocks = self._blocks(covered_rows(rings, self._slack)) or [CellBlock(0, 1, 1)]
        span = math.ceil(height + 1) * self.columns
        cover = 0
        for block in blocks:
            cover |= self._mask(block, span)
        around = hull([point for ring in rings for point in ring])
        convex = around if len(around) > 2 and signed_area(around) < area * 1.001 else None
        return Footprint(lot, turns, width, height, area, self._depth(blocks), blocks, span, cover, convex)

    def _grown_rings(self, lot: int, turns: int) -> Sequence[Ring]:
        """The outline, turned and grown by half the gap, in cells from the top left of its box."""
        outline, gap = self.lots[lot].outline, self.room.gap
        to_cells = turning(outline, turns).then(translation(gap / 2, gap / 2)).then(scaling(1 / self.cell))
        rings = [list(map(to_cells.apply, ring)) for ring in outline.offset(gap / 2).flattened()]
        return [ring[:-1] if ring[0] == ring[-1] else ring for ring in rings]

    def _blocks(self, rows: Sequence[Sequence[Run]]) -> list[CellBlock]:
        """Joins runs of cells into rectangles. A run that repeats in the rows below makes one block with them."""
        first_rows: dict[Run, int] = {}
        blocks = []
        for row, runs in enumerate((*rows, ())):
            for start, end in [run for run in first_rows if run not in runs]:
                top = first_rows.pop((start, end))
                blocks.append(CellBlock(top * self.columns + start, end - start, row - top))
            for run in runs:
                first_rows.setdefault(run, row)
        return sorted(blocks, key=lambda block: block.across)

    def _depth(self, blocks: Sequence[CellBlock]) -> float:
        moment = sum(across * down * (position // self.columns + down / 2) for position, across, down in blocks)
        return moment / sum(block.across * block.down for block in blocks)

    def _mask(self, block: CellBlock, span: int) -> int:
        """A block's cells, with position `p` as bit `span - p`."""
        position, across, down = block
        last = position + (down - 1) * self.columns + across - 1
        return _smeared((1 << across) - 1, down, self.columns) << (span - last)


def _smeared(bits: int, count: int, stride: int, done: int = 1) -> int:
    """Returns `count` copies of the bits, each `stride` above the last. `bits` may hold `done` copies already."""
    while done < count:
        more = min(done, count - done)
        bits |= bits << more * stride
        done += more
    return bits


def _cell_size(lots: Sequence[Lot], room: Room) -> float:
    """Returns a size that divides the pieces' lengths and the gap if any does, so that neighbours meet exactly."""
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
    """Returns the size, a little under `usual`, that wastes least when sides are rounded up to whole cells."""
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
