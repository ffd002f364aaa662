"""What the greedy bot thinks that a placement or a map is worth. The weights are estimates, in points."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from punchboard.games.mall_mania.rules import AreaMap, Mall, Placed, Tile
from punchboard.games.mall_mania.rules.grid import Grid, anchors_over

SQUARE = 1.6  # a point, and often another for its group
_SQUARES_A_TURN = 3
_APPROACH = 0.15  # of a number, for building towards it
_OPEN_NUMBER = 0.9  # of a number that there is time to reach
_SPARE_TURN = 2.0  # towards the map after this one
_CRAMPED = 5.0
_FARTHEST = 9


@lru_cache(maxsize=256)
def _rings(grid: Grid, mask: int) -> tuple[int, ...]:
    """The squares within 0, 1, 2... steps."""
    rings = [mask]
    for _ in range(_FARTHEST):
        rings.append(grid.grown(rings[-1]))
    return tuple(rings)


def _steps(rings: tuple[int, ...], square: int) -> int:
    for steps, ring in enumerate(rings):
        if ring & square:
            return steps
    return _FARTHEST


class Site:
    """A mall, with what is worth covering in it."""

    def __init__(self, mall: Mall, action_worth: Mapping[str, float] | None = None) -> None:
        self.mall, grid, room = mall, mall.grid, mall.room
        self._numbers = [(square, points) for square, points in mall.area.numbers if square & room]
        zones = [(zone & room, action_worth[action]) for action, zone in mall.area.zones] if action_worth else []
        self._zones = sorted((zone for zone in zones if all(zone)), key=lambda zone: -zone[1])
        self._groups = [grid.largest_group(squares & mall.area.inside) for squares in mall.by_type]
        self._beside = [grid.grown(group) for group in self._groups]
        self._approaches = []
        for square, points in self._numbers:
            steps = _steps(_rings(grid, mall.covered), square)
            if steps > 1:
                self._approaches.append((_rings(grid, square)[max(1, steps - 3)], points * _APPROACH))

    def best(self, tiles: Iterable[Tile]) -> tuple[float, Placed | None]:
        """The best placement of any of these. Each aim in turn narrows the anchors, if any of them meets it."""
        most, found = 0.0, None
        for tile in tiles:
            for pose, anchors in self.mall.anchors(tile):
                worth, offsets = float(tile.size), pose.offsets
                for square, points in self._numbers:
                    if meeting := anchors & anchors_over(square, offsets):
                        anchors, worth = meeting, worth + points
                for zone, gain in self._zones:
                    if meeting := anchors & anchors_over(zone, offsets):
                        anchors, worth = meeting, worth + gain
                        break
                for kind, _, part in pose.parts:
                    if meeting := anchors & anchors_over(self._beside[kind], part):
                        anchors, worth = meeting, worth + len(part)
                    else:
                        worth += max(0, len(part) - self._groups[kind].bit_count())
                for near, gain in self._approaches:
                    if meeting := anchors & anchors_over(near, offsets):
                        anchors, worth = meeting, worth + gain
                if worth > most:
                    most, found = worth, tile.anchored(pose, anchors.bit_length() - 1)
        return most, found


def cheapest_tiles(mall: Mall, area: AreaMap, count: int) -> list[tuple[float, Placed]]:
    """The placed tiles that would be missed least under a map, with how much."""
    losses = []
    for placed in mall.placed:
        loss = SQUARE * (placed.mask & area.inside).bit_count()
        for square, points in area.numbers:
            if square & placed.mask:
                loss += points
        losses.append((loss, placed))
    losses.sort(key=lambda entry: entry[0])
    return losses[:count]


def outlook(mall: Mall, area: AreaMap, turns: int) -> float:
    """What a mall should come to under a map, with so many turns left to build. Kept tiles are left out."""
    rings = _rings(mall.grid, mall.covered)
    worth = SQUARE * ((mall.covered & area.inside).bit_count() + turns * _SQUARES_A_TURN)
    spare = float(turns)
    for square, points in area.numbers:
        if square & mall.covered:
            worth += points
        elif (needed := 0.7 + _steps(rings, square) / 4) <= spare:
            worth, spare = worth + points * _OPEN_NUMBER, spare - needed
    if area.numbers and spare > 1:
        worth += (spare - 1) * _SPARE_TURN
    lack = turns * _SQUARES_A_TURN - 0.7 * (area.inside & ~mall.covered).bit_count()
    return worth - min(_CRAMPED, max(0.0, lack))
