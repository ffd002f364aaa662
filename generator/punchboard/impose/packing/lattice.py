"""Shapes as bitmasks on a lattice, so that one shift of a big integer tests every position on a page.

A position is `row * columns + column`. Earlier positions are higher bits, because the highest is the quick one to find.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from punchboard.impose.packing.cell_size import cell_size
from punchboard.impose.packing.plan import TOLERANCE, Lot, Room, Spot, turning
from punchboard.impose.packing.polygons import Run, collisions, covered_rows, crossings, hull, signed_area
from punchboard.scene.geometry import Ring, scaling, translation

_SLACK_MM = 0.002  # offset outlines are rounded to microns
_FEW_LOTS = 24  # with more, a table of every pair of poses costs more than it saves
_BITS_A_STEP = 12_000  # a shift of this many bits takes as long as the Python around it


@dataclass(eq=False, slots=True)
class Pose:
    """A lot's outline at one turn, grown by half the gap. Lengths are in cells."""

    lot: int
    turns: int
    width: float
    height: float
    area: float
    depth: float  # of its centre of gravity
    blocks: list[tuple[int, int, int]]  # the rectangles that cover it, narrowest first: position, width, height
    span: int  # past its last position
    cover: int  # bit `span - position` for each cell
    convex: Ring | None


Placed = tuple[Pose, int]


class Lattice:
    """`work` counts the steps taken, so that a search can stop at the same point on any machine."""

    def __init__(self, lots: Sequence[Lot], room: Room) -> None:
        self.lots, self.room = lots, room
        self.cell = cell_size(lots, room)
        self.columns = math.ceil((room.width + room.gap - TOLERANCE) / self.cell) + 1
        self.size = self.columns * (math.ceil((room.height + room.gap) / self.cell) + 1)
        self.has_few_lots = len(lots) <= _FEW_LOTS
        self.step_cost = 1 + self.size / _BITS_A_STEP
        self.work = 0.0
        self._slack = min(0.1, _SLACK_MM / self.cell)
        self._poses: dict[int, list[Pose]] = {}
        self._inside: dict[tuple[int, int], int] = {}
        self._collisions: dict[tuple[Pose, Pose], int] = {}

    def poses(self, lot: int) -> list[Pose]:
        """The turns that differ in shape and fit the page, upright first."""
        if lot not in self._poses:
            outline, found = self.lots[lot].outline, {}
            for turns in (0, 2, 1, 3):
                if self.room.holds(self.lots[lot].size(turns)):
                    turn = turning(outline, turns)
                    shape = frozenset((round(x, 3), round(y, 3)) for x, y in map(turn.apply, outline.points))
                    if shape not in found:
                        found[shape] = self._pose(lot, turns)
            self._poses[lot] = list(found.values())
        return self._poses[lot]

    def _pose(self, lot: int, turns: int) -> Pose:
        outline, gap = self.lots[lot].outline, self.room.gap
        to_cells = turning(outline, turns).then(translation(gap / 2, gap / 2)).then(scaling(1 / self.cell))
        rings = [list(map(to_cells.apply, ring)) for ring in outline.offset(gap / 2).flattened()]
        rings = [ring[:-1] if ring[0] == ring[-1] else ring for ring in rings]
        width, height = ((side + gap) / self.cell for side in self.lots[lot].size(turns))
        blocks = self._blocks(covered_rows(rings, self._slack)) or [(0, 1, 1)]
        span = math.ceil(height + 1) * self.columns
        cover = 0
        for at, across, down in blocks:
            cover |= self._block(across, down) << span - at - (down - 1) * self.columns - (across - 1)
        area, around = abs(sum(map(signed_area, rings))), hull([point for ring in rings for point in ring])
        is_convex = len(around) > 2 and signed_area(around) < area * 1.001
        cells = [(across * down, at // self.columns + down / 2) for at, across, down in blocks]
        depth = sum(count * middle for count, middle in cells) / sum(count for count, _ in cells)
        return Pose(lot, turns, width, height, area, depth, blocks, span, cover, around if is_convex else None)

    def _blocks(self, rows: Sequence[Sequence[Run]]) -> list[tuple[int, int, int]]:
        began: dict[Run, int] = {}
        blocks = []
        for row, runs in enumerate((*rows, ())):
            for start, end in [run for run in began if run not in runs]:
                top = began.pop((start, end))
                blocks.append((top * self.columns + start, end - start, row - top))
            for run in runs:
                began.setdefault(run, row)
        return sorted(blocks, key=lambda block: block[1])

    def _block(self, across: int, down: int) -> int:
        return _smeared((1 << across) - 1, down, self.columns)

    def inside(self, pose: Pose, height: float) -> int:
        """The positions at which a pose lies within a room of this height."""
        spare = (
            self.room.width + self.room.gap - pose.width * self.cell,
            height + self.room.gap - pose.height * self.cell,
        )
        across, down = (math.floor((side + 2 * TOLERANCE) / self.cell) + 1 for side in spare)
        if across < 1 or down < 1:
            return 0
        if (across, down) not in self._inside:
            last = (down - 1) * self.columns + across - 1
            self._inside[across, down] = self._block(across, down) << self.size - last
        return self._inside[across, down]

    def blocked_by(self, cover: int, pose: Pose) -> int:
        """The positions at which a pose would reach into the cells of `cover`."""
        blocked, width = 0, 1
        for at, across, down in pose.blocks:
            cover, width = _smeared(cover, across, 1, done=width), across
            blocked |= _smeared(cover, down, self.columns) << at
            self.work += (2 + down.bit_length()) * self.step_cost
        return blocked

    def without(self, free: int, pose: Pose, placed: Sequence[Placed]) -> int:
        """The positions in `free` at which a pose clears all of `placed`."""
        known, size = self._collisions, self.size
        for fixed, at in placed:
            if not free:
                break
            mask = known.get((fixed, pose)) or known.setdefault((fixed, pose), self._collision(fixed, pose))
            shift = size - at - fixed.span
            free ^= free & (mask << shift if shift >= 0 else mask >> -shift)
        self.work += len(placed) * self.step_cost + 3
        return free

    def _collision(self, fixed: Pose, moving: Pose) -> int:
        """Exact for two convex shapes, so that slanted edges can meet; else by the cells that each covers."""
        if not (fixed.convex and moving.convex) or len(fixed.blocks) == len(moving.blocks) == 1:
            return self.blocked_by(fixed.cover, moving)
        ring, slack = collisions(fixed.convex, moving.convex), self._slack
        top, bottom = min(y for _, y in ring), max(y for _, y in ring)
        mask = 1 << fixed.span
        for row, xs in crossings([ring]).items():
            first, last = math.floor(min(xs) + slack) + 1, math.ceil(max(xs) - slack) - 1
            if top + slack < row < bottom - slack and last >= first:
                mask |= (1 << last - first + 1) - 1 << fixed.span - row * self.columns - last
        self.work += 4 * (len(ring) + bottom - top)
        return mask

    def spot(self, placed: Placed) -> Spot:
        pose, at = placed
        row, column = divmod(at, self.columns)
        return Spot(pose.lot, pose.turns, column * self.cell, row * self.cell)

    def capacity(self, height: float) -> float:
        """The area of a room of this height, in cells."""
        return (self.room.width + self.room.gap) * (height + self.room.gap) / self.cell**2


def _smeared(bits: int, count: int, stride: int, done: int = 1) -> int:
    """`count` copies of the bits, each `stride` above the last, by doubling. `bits` may hold `done` of them already."""
    while done < count:
        more = min(done, count - done)
        bits |= bits << more * stride
        done += more
    return bits


class Board:
    """One page being filled."""

    def __init__(self, lattice: Lattice, height: float, placed: Sequence[Placed] = ()) -> None:
        self.lattice, self.height, self.placed = lattice, height, list(placed)
        self._free: dict[Pose, tuple[int, int]] = {}
        self._cover, self._covered = 0, 0

    @property
    def load(self) -> float:
        return sum(pose.area for pose, _ in self.placed)

    def free(self, pose: Pose) -> int:
        """The positions open to a pose. It catches up only when asked."""
        lattice = self.lattice
        free, seen = self._free.get(pose) or (lattice.inside(pose, self.height), 0)
        if free and seen < len(self.placed):
            if lattice.has_few_lots:
                free = lattice.without(free, pose, self.placed[seen:])
            else:
                free ^= free & lattice.blocked_by(self._all_covered(), pose)
        self._free[pose] = free, len(self.placed)
        return free

    def forget(self) -> None:
        """Release the masks of a page that is done."""
        self._free.clear()

    def _all_covered(self) -> int:
        for pose, at in self.placed[self._covered :]:
            shift = self.lattice.size - at - pose.span
            self._cover |= pose.cover << shift if shift >= 0 else pose.cover >> -shift
        self._covered = len(self.placed)
        return self._cover

    def add_first_fit(self, lot: int) -> bool:
        """Put a copy where it leaves the most room below it, if it fits at all."""
        size, columns = self.lattice.size, self.lattice.columns
        options = [
            (pose, size + 1 - free.bit_length()) for pose in self.lattice.poses(lot) if (free := self.free(pose))
        ]
        if options:
            self.placed.append(min(options, key=lambda option: (option[1] // columns + option[0].depth, option[1])))
        return bool(options)
