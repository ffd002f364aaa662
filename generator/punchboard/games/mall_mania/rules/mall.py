"""One player's mall: where a tile may lie, and what the whole is worth."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard.games.mall_mania.rules import numbers
from punchboard.games.mall_mania.rules.grid import Grid, indexes
from punchboard.games.mall_mania.rules.tiles import AreaMap, Placed, Pose, Tile
from punchboard.games.mall_mania.tile_map import TYPES
from punchboard.play.moves import require


class Score(NamedTuple):
    squares: int
    numbers: tuple[int, ...]  # those covered
    groups: tuple[int, ...]  # the largest of each type, in the order of TYPES
    kept: tuple[int, ...]  # the points of each finished map and banked tile

    @property
    def total(self) -> int:
        return self.squares + sum(self.numbers) + sum(self.groups) + sum(self.kept)


class Mall(NamedTuple):
    """Never changed: each step returns a new one. `placed` are the tiles that can be removed, so not the start tile."""

    area: AreaMap
    start_tile: Tile
    placed: tuple[Placed, ...]
    kept: tuple[int, ...]
    covered: int
    by_type: tuple[int, ...]

    @classmethod
    def start(cls, start_tile: Tile, area: AreaMap) -> Mall:
        return cls(area, start_tile, (), (), 0, (0,) * len(TYPES))._toggled(start_tile.at((0, 0)), ())

    @property
    def grid(self) -> Grid:
        return self.start_tile.grid

    @property
    def room(self) -> int:
        return self.area.inside & ~self.covered

    def plus(self, placed: Placed) -> Mall:
        """With a tile laid. Ask `fault` first."""
        return self._toggled(placed, (*self.placed, placed))

    def minus(self, placed: Placed) -> Mall:
        rest = tuple(other for other in self.placed if other.mask != placed.mask)
        require(len(rest) < len(self.placed), "only a placed tile other than the start tile can be removed")
        return self._toggled(placed, rest)

    def _toggled(self, changed: Placed, placed: tuple[Placed, ...]) -> Mall:
        by_type = list(self.by_type)
        for kind, mask, _ in changed.pose.parts:
            by_type[kind] ^= mask << changed.anchor
        return Mall(self.area, self.start_tile, placed, self.kept, self.covered ^ changed.mask, tuple(by_type))

    def on(self, area: AreaMap) -> Mall:
        """The same tiles under another map."""
        return Mall(area, self.start_tile, self.placed, self.kept, self.covered, self.by_type)

    def keeping(self, points: int) -> Mall:
        return self._replace(kept=(*self.kept, points))

    def fault(self, placed: Placed) -> str | None:
        """Why a tile may not be laid there; None if it may."""
        if not placed.mask or placed.mask & ~self.area.inside:
            return "a tile must lie wholly inside the map"
        if placed.mask & self.covered:
            return "a tile may not overlap another"
        if not placed.mask & self.grid.grown(self.covered):
            return "a tile must share an edge with one of yours"
        return None

    def anchors(self, tile: Tile) -> Iterator[tuple[Pose, int]]:
        """Each pose that fits somewhere, with all the anchors at which it does."""
        room, edge = self.room, self.grid.grown(self.covered)
        for pose in tile.poses:
            fitting, touching = -1, 0
            for offset in pose.offsets:
                fitting &= room >> offset
                touching |= edge >> offset
            if fitting & touching:
                yield pose, fitting & touching

    def placements(self, tile: Tile) -> list[Placed]:
        return [tile.anchored(pose, anchor) for pose, anchors in self.anchors(tile) for anchor in indexes(anchors)]

    def fits(self, tile: Tile) -> bool:
        return any(self.anchors(tile))

    def actions(self, placed: Placed) -> tuple[str, ...]:
        """The actions whose zones a tile there covers. The player may take one."""
        return tuple(action for action, zone in self.area.zones if zone & placed.mask)

    @property
    def map_is_finished(self) -> bool:
        return bool(self.area.numbers) and all(square & self.covered for square, _ in self.area.numbers)

    def changed(self, area: AreaMap, payment: Sequence[Placed]) -> Mall:
        """After Change Area: a finished map is kept, the payment is removed, and the new map applies."""
        require(len(payment) == numbers.CHANGE_COST, f"changing area costs {numbers.CHANGE_COST} placed tiles")
        mall = self.keeping(self.area.total) if self.map_is_finished else self
        for placed in payment:
            mall = mall.minus(placed)
        return mall.on(area)

    def score(self) -> Score:
        inside, largest = self.area.inside, self.grid.largest_group
        return Score(
            (self.covered & inside).bit_count(),
            tuple([points for square, points in self.area.numbers if square & self.covered]),
            tuple([largest(squares & inside).bit_count() for squares in self.by_type]),
            self.kept,
        )
