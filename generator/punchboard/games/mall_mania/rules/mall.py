"""One player's mall: where a tile may lie, and what the whole is worth."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard.games.mall_mania.house_rules import MallRules
from punchboard.games.mall_mania.rules.grid import Grid, indexes
from punchboard.games.mall_mania.rules.tiles import AreaMap, Placed, Pose, Tile
from punchboard.play.moves import require


class Score(NamedTuple):
    """A mall's points, by their source."""

    squares: int
    numbers: tuple[int, ...]  # those covered
    groups: tuple[int, ...]  # the largest of each type, in the order of their letters
    kept: tuple[int, ...]  # each finished map
    banked: int

    @property
    def total(self) -> int:
        return self.squares + sum(self.numbers) + sum(self.groups) + sum(self.kept) + self.banked

    @property
    def by_source(self) -> dict[str, int]:
        """The points as a playtest reports them, where kept maps count as numbers."""
        numbers = sum(self.numbers) + sum(self.kept)
        points = {"squares": self.squares, "numbers": numbers, "groups": sum(self.groups)}
        return points | ({"bank": self.banked} if self.banked else {})


class Mall(NamedTuple):
    """A mall never changes: each step returns a new one. `placed` leaves out the start tile, which cannot move."""

    area: AreaMap
    start_tile: Tile
    placed: tuple[Placed, ...]
    covered: int
    by_type: tuple[int, ...]
    rules: MallRules
    kept: tuple[int, ...] = ()  # the points of each finished map
    banked: int = 0  # tiles

    @classmethod
    def start(cls, start_tile: Tile, area: AreaMap, rules: MallRules) -> Mall:
        return cls(area, start_tile, (), 0, (0,) * start_tile.types, rules)._toggled(start_tile.at((0, 0)), ())

    @property
    def grid(self) -> Grid:
        return self.start_tile.grid

    @property
    def room(self) -> int:
        return self.area.inside & ~self.covered

    @property
    def outside(self) -> int:
        """The covered squares that are off the map or on its blocked cells."""
        return self.covered & ~self.area.inside

    @property
    def _reached(self) -> int:
        """A new tile must cover one of these squares."""
        return self.grid.grown(self.covered) if self.rules.must_touch else self.area.inside

    def plus(self, placed: Placed) -> Mall:
        """The mall with a tile laid. It does not check the rules, so ask `fault` first."""
        return self._toggled(placed, (*self.placed, placed))

    def minus(self, placed: Placed) -> Mall:
        rest = tuple(other for other in self.placed if other.mask != placed.mask)
        require(len(rest) < len(self.placed), "only a placed tile other than the start tile can be removed")
        return self._toggled(placed, rest)

    def _toggled(self, changed: Placed, placed: tuple[Placed, ...]) -> Mall:
        """Adds the tile's squares if they are empty, and removes them if they are covered."""
        by_type = list(self.by_type)
        for kind, mask, _ in changed.pose.parts:
            by_type[kind] ^= mask << changed.anchor
        return self._replace(placed=placed, covered=self.covered ^ changed.mask, by_type=tuple(by_type))

    def on(self, area: AreaMap) -> Mall:
        """The same tiles under another map."""
        return self._replace(area=area)

    def banking(self) -> Mall:
        return self._replace(banked=self.banked + 1)

    def fault(self, placed: Placed) -> str | None:
        """Why a tile may not be laid there; None if it may."""
        if not placed.mask or placed.mask & ~self.area.inside:
            return "a tile must lie wholly inside the map, and on no blocked cell"
        if placed.mask & self.covered:
            return "a tile may not overlap another"
        if not placed.mask & self._reached:
            return "a tile must share an edge with one of yours"
        return None

    def anchors(self, tile: Tile) -> Iterator[tuple[Pose, int]]:
        """Each pose that fits somewhere, with all the anchors at which it does."""
        room, edge = self.room, self._reached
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
        """The actions whose zones a tile there covers."""
        return tuple(sorted(self.rules.actions[kind] for kind, zone in self.area.zones if zone & placed.mask))

    @property
    def would_keep_map(self) -> bool:
        numbers = self.area.numbers
        return self.rules.keep_maps and bool(numbers) and all(square & self.covered for square, _ in numbers)

    def payable(self, area: AreaMap) -> list[Placed]:
        """The tiles that may pay for a change to this map."""
        return [placed for placed in self.placed if self.rules.pay_outside or not placed.mask & ~area.inside]

    def changed(self, area: AreaMap, payment: Sequence[Placed]) -> Mall:
        """The mall after Change Area: a finished map is kept, the payment is removed, and the new map applies."""
        require(len(payment) == self.rules.change_cost, f"changing area costs {self.rules.change_cost} placed tiles")
        require(set(payment) <= set(self.payable(area)), "that tile cannot pay for this map")
        mall = self._replace(kept=(*self.kept, self.area.total)) if self.would_keep_map else self
        for placed in payment:
            mall = mall.minus(placed)
        return mall.on(area)

    def score(self) -> Score:
        inside, largest, rules = self.area.inside, self.grid.largest_group, self.rules
        return Score(
            (self.covered & inside).bit_count() * rules.square_points,
            tuple([points for square, points in self.area.numbers if square & self.covered]),
            tuple([largest(squares & inside).bit_count() * rules.group_points for squares in self.by_type]),
            self.kept,
            self.banked * rules.bank_points,
        )
