"""What the greedy bot thinks that a placement or a mall is worth. The weights were chosen to make it score the most."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from punchboard.games.mall_mania.house_rules import MallRules
from punchboard.games.mall_mania.rules import AreaMap, Mall, Placed, Tile
from punchboard.games.mall_mania.rules.grid import Grid, anchors_over, indexes

_GROUPED = 0.6  # the share of new squares that join a largest group
_PACE = 3.5  # squares a turn
_FILLED = 0.75  # the share of a map's room that can be filled
_ACTION = 1.5  # points a placement
_OPEN_NUMBER = 0.9  # of a number that there is time to reach
_APPROACH = 0.15  # of a number, for building towards it
_RAGGED = 0.15  # points off for each free square beside a new tile
_MOVING_LOSS = 6.0  # squares paid for a later map, or left outside it
_LATER_MALL = 0.75  # the share of a later map that will be covered
_NEXT_MAP = 0.4  # the share of a later map's numbers that comes at once
_SPARE_TURN = 0.15  # and more for each turn that there is to spend on it
_FARTHEST = 9


def square_worth(rules: MallRules) -> float:
    return rules.square_points + _GROUPED * rules.group_points


@lru_cache(maxsize=1024)
def _rings(grid: Grid, mask: int) -> tuple[int, ...]:
    """Masks of the squares within 0, 1, 2 and more steps of `mask`."""
    rings = [mask]
    for _ in range(_FARTHEST):
        rings.append(grid.grown(rings[-1]))
    return tuple(rings)


def _steps(grid: Grid, square: int, mask: int) -> int:
    for steps, ring in enumerate(_rings(grid, square)):
        if ring & mask:
            return steps
    return _FARTHEST


class Placer:
    """Finds the best place for a tile in a mall."""

    def __init__(self, mall: Mall, action_worth: Mapping[str, float] | None = None) -> None:
        self.mall, grid, room = mall, mall.grid, mall.room
        self._numbers = [(square, points) for square, points in mall.area.numbers if square & room]
        by_action = sorted((mall.rules.actions[kind], zone) for kind, zone in mall.area.zones)
        zones = [(zone & room, action_worth[action]) for action, zone in by_action] if action_worth else []
        self._zones = sorted((zone for zone in zones if all(zone)), key=lambda zone: -zone[1])
        self._groups = [grid.largest_group(squares & mall.area.inside) for squares in mall.by_type]
        self._beside = [grid.grown(group) for group in self._groups]
        self._approaches = [
            (_rings(grid, square)[max(1, steps - 3)], points * _APPROACH)
            for square, points in self._numbers
            if (steps := _steps(grid, square, mall.covered)) > 1
        ]

    def best(self, tile: Tile) -> Placed | None:
        """The best placement, or None if the tile does not fit.

        Each aim in turn (numbers, zones, groups, nearing a number) keeps only the anchors that meet it, if any do. Of
        the anchors left, the one with the fewest free squares beside it wins.
        """
        grid, room, rules = self.mall.grid, self.mall.room, self.mall.rules
        most, found = -1e9, None
        for pose, anchors in self.mall.anchors(tile):
            worth, offsets = 0.0, pose.offsets
            for square, points in self._numbers:
                if meeting := anchors & anchors_over(square, offsets):
                    anchors, worth = meeting, worth + points
            for zone, gain in self._zones:
                if meeting := anchors & anchors_over(zone, offsets):
                    anchors, worth = meeting, worth + gain
                    break
            for kind, _, part in pose.parts if rules.group_points else ():
                if meeting := anchors & anchors_over(self._beside[kind], part):
                    anchors, worth = meeting, worth + len(part) * rules.group_points
                else:
                    worth += max(0, len(part) - self._groups[kind].bit_count()) * rules.group_points
            for near, gain in self._approaches:
                if meeting := anchors & anchors_over(near, offsets):
                    anchors, worth = meeting, worth + gain
            for anchor in indexes(anchors) if worth > most else ():
                mask = pose.mask << anchor
                snug = worth - _RAGGED * (grid.grown(mask) & room & ~mask).bit_count()
                if snug > most:
                    most, found = snug, tile.anchored(pose, anchor)
        return found


def cheapest_first(tiles: Sequence[Placed], area: AreaMap, rules: MallRules) -> list[Placed]:
    """The tiles in order of the points that removing each would lose under this map."""
    worth = square_worth(rules)

    def loss(placed: Placed) -> float:
        numbers = sum([points for square, points in area.numbers if square & placed.mask])
        return worth * (placed.mask & area.inside).bit_count() + numbers

    return sorted(tiles, key=loss)


class UsualMap(NamedTuple):
    """What a player who knows the deck expects of a map to come."""

    room: float
    points: float

    @classmethod
    def among(cls, tiles: Sequence[Tile]) -> "UsualMap":
        maps = [tile.maps[0] for tile in [tile for tile in tiles if tile.size > 1] or tiles]
        return cls(fmean(area.inside.bit_count() for area in maps), fmean(area.total for area in maps))


def outlook(mall: Mall, turns: int, usual: UsualMap) -> float:
    """The score expected after `turns` more turns, by filling this map or, if maps are kept, by changing again."""
    now = mall.score().total
    if not turns:
        return now
    grid, rules, room = mall.grid, mall.rules, mall.room
    spare, numbers = float(turns), 0.0
    for square, points in mall.area.numbers:
        if square & room and (needed := 0.7 + _steps(grid, square, mall.covered) / 4) <= spare:
            numbers, spare = numbers + points * _OPEN_NUMBER, spare - needed
    usable = (room.bit_count() + (room & grid.beside(room)).bit_count()) / 2  # a lone square is hard to fill
    growth = min(turns * _PACE, _FILLED * usable)
    if not rules.keep_maps:
        return now + numbers + growth * square_worth(rules)
    staying = growth * (square_worth(rules) + _ACTION / _PACE)
    if spare < 1:
        return now + numbers + staying
    inside = (mall.covered & mall.area.inside).bit_count()
    growth = min((turns - 1) * _PACE - _MOVING_LOSS, _LATER_MALL * usual.room - inside)
    later_numbers = usual.points * (_NEXT_MAP + (spare - 1) * _SPARE_TURN)
    moving = growth * square_worth(rules) + (turns - 1) * _ACTION + later_numbers
    return now + numbers + max(staying, moving)
