"""The game's recipe for a tile's map.

A map is laid out in plots of 2 x 2 cells, four to a unit, so that its outline is easy to count out on a table.
"""

import random
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from punchboard.games.mall_mania.tile_map import TileMap, Units, block, steps
from punchboard.scene.polyomino import Square, connected_groups, reading_order


class Plan(NamedTuple):
    blocked_plots: int
    numbers: tuple[int, ...]  # from the star outwards


# By number of units. The less room a map has, the more its numbers are worth.
_PLANS = {
    1: (Plan(0, (1, 2)),),
    2: (Plan(3, (1, 3, 4)), Plan(3, (1, 2, 4)), Plan(2, (1, 1, 3))),
    3: (Plan(6, (2, 3, 5)), Plan(6, (1, 3, 4)), Plan(5, (1, 2, 3))),
    4: (Plan(9, (2, 4, 5)), Plan(9, (2, 3, 4)), Plan(8, (1, 2, 3))),
}
_LONE_CELLS = 2  # blocked as well as the plots. They leave gaps that only small tiles fill.
_FAR_ENOUGH = 5  # steps between numbers, and from the star
_CELLS_TRIED = 60  # for numbers, nearest the star first


def plans_for(units: Units) -> Sequence[Plan]:
    return _PLANS[min(len(units), max(_PLANS))]


def lay_out_map(units: Units, seed: str, plan: Plan | None = None) -> TileMap:
    """The same map for the same units and seed. Its open cells are all joined."""
    chance = random.Random(seed)
    plan = plan or chance.choice(plans_for(units))
    quarters = {unit: _doubled(unit) for unit in sorted(units, key=reading_order)}
    plots = [plot for own in quarters.values() for plot in own]
    shut = _blocked_plots(chance.sample(plots, len(plots)), plan.blocked_plots)
    zones = {unit: _doubled(chance.choice([p for p in own if p not in shut]))[0] for unit, own in quarters.items()}
    blocked = {cell for plot in shut for cell in _doubled(plot)}
    cells = [cell for plot in plots if plot not in shut for cell in _doubled(plot)]
    in_zones = {cell for corner in zones.values() for cell in block(corner, 2)}
    free = [cell for cell in chance.sample(cells, len(cells)) if cell not in in_zones]
    middle = complex(*map(sum, zip(*cells, strict=True))) / len(cells)
    star = min(free, key=lambda cell: round(abs(complex(*cell) - middle), 6))
    near = sorted(free, key=lambda cell: steps(cell, star))[1:_CELLS_TRIED]
    spots = _spread(chance.sample(near, len(near)), star, len(plan.numbers))
    for _ in range(_LONE_CELLS if shut else 0):
        spare = (cell for cell in free if cell not in (star, *spots, *blocked))
        blocked.update(islice((cell for cell in spare if _is_joined({*cells} - blocked - {cell})), 1))
    return TileMap(star, zones, dict(zip(spots, plan.numbers, strict=True)), frozenset(blocked))


def _doubled(square: Square) -> list[Square]:
    """A unit's plots, or a plot's cells."""
    return block((2 * square[0], 2 * square[1]), 2)


def _is_joined(squares: set[Square]) -> bool:
    return len(connected_groups(squares)) == 1


def _blocked_plots(plots: list[Square], most: int) -> set[Square]:
    """The first that can go while the rest stay joined, and every unit keeps a plot for its zone."""
    left = set(plots)

    def can_go(plot: Square) -> bool:
        siblings = left.intersection(_doubled((plot[0] // 2, plot[1] // 2)))
        return plot in left and len(siblings) > 1 and _is_joined(left - {plot})

    for _ in range(most):
        left -= {next(filter(can_go, plots), None)}
    return set(plots) - left


def _spread(cells: list[Square], star: Square, count: int) -> list[Square]:
    """Cells far from the star and from each other, the nearest to the star first."""
    spots = [star]
    for _ in range(count):
        spots.append(max(cells, key=lambda cell: min(_FAR_ENOUGH, *(steps(cell, spot) for spot in spots))))
    return sorted(spots[1:], key=lambda cell: steps(cell, star))
