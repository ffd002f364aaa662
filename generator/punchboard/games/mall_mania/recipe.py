"""The game's recipe for a tile's map."""

import random
from itertools import combinations

from punchboard.games.mall_mania.tile_map import CELLS, TileMap, Units, block, cells_of, steps, unit_of
from punchboard.scene.polyomino import Square, reading_order

# By number of units: the numbers, and the steps from the star at which they may stand.
_NUMBERS = {
    1: ((3, 4), range(2, 5)),
    2: ((6, 7, 8), range(2, 6)),
    3: ((7, 8, 9), range(3, 7)),
    4: ((7, 8, 9), range(3, 8)),
}
_LEAST_APART = 3


def lay_out_map(units: Units, seed: str) -> TileMap:
    """The same map for the same units and seed."""
    chance = random.Random(seed)
    order = sorted(units, key=reading_order)
    cells = sorted((cell for unit in order for cell in cells_of(unit)), key=lambda _: chance.random())
    total_x, total_y = map(sum, zip(*cells, strict=True))
    star = min(cells, key=lambda cell: (cell[0] * len(cells) - total_x) ** 2 + (cell[1] * len(cells) - total_y) ** 2)
    zones = {unit: _zone(unit, star) for unit in order}
    taken = {cell for corner in zones.values() for cell in block(corner, 2)}
    values, reach = _NUMBERS[min(len(units), 4)]
    free = [cell for cell in cells if cell not in taken and steps(cell, star) in reach]
    spots = sorted(_spread(free, len(values)), key=lambda cell: steps(cell, star))
    return TileMap(star, zones, dict(zip(spots, values, strict=True)))


def _zone(unit: Square, star: Square) -> Square:
    left, top = unit[0] * CELLS, unit[1] * CELLS
    if star not in block((left + 1, top + 1), 2):
        return left + 1, top + 1
    return left + (2 if star[0] == left + 1 else 0), top + (2 if star[1] == top + 1 else 0)


def _spread(free: list[Square], count: int) -> tuple[Square, ...]:
    """The first cells that are far enough apart and lie on as many units as possible."""
    most = min(count, len(set(map(unit_of, free))))
    best: tuple[Square, ...] = ()
    for spots in combinations(free, count):
        covered = len(set(map(unit_of, spots)))
        if covered > len(set(map(unit_of, best))) and all(
            steps(a, b) >= _LEAST_APART for a, b in combinations(spots, 2)
        ):
            best = spots
            if covered == most:
                break
    return best
