"""The recipe for a map with blocked cells. Files rely on it to give the same map for the same seed for ever.

A map is laid out in plots of 2 x 2 cells, four to a unit, so that its outline is easy to count out on a table.
"""

import random
from itertools import islice
from typing import NamedTuple

from punchboard.games.mall_mania.tile_map import TileMap, Units, block, middle_cell, spread_out, steps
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
_LONE_CELLS = 2  # These are blocked besides the plots, to leave gaps that only small tiles fill.
_CELLS_TRIED = 60  # Numbers go among this many of the cells nearest the star.


def blocked_map(units: Units, rng: random.Random, turn: int | None) -> TileMap:
    """A map whose open cells are all joined. `turn` takes the plans in turn; without it, one is drawn."""
    plans = _PLANS[min(len(units), max(_PLANS))]
    plan = rng.choice(plans) if turn is None else plans[turn % len(plans)]
    unit_plots = {unit: _quarters(unit) for unit in sorted(units, key=reading_order)}
    plots = [plot for own in unit_plots.values() for plot in own]
    closed = _blocked_plots(rng.sample(plots, len(plots)), plan.blocked_plots)
    zones = {unit: _quarters(rng.choice([p for p in own if p not in closed]))[0] for unit, own in unit_plots.items()}
    blocked = {cell for plot in closed for cell in _quarters(plot)}
    cells = [cell for plot in plots if plot not in closed for cell in _quarters(plot)]
    in_zones = {cell for corner in zones.values() for cell in block(corner, 2)}
    free = [cell for cell in rng.sample(cells, len(cells)) if cell not in in_zones]
    star = middle_cell(free, cells)
    near = sorted(free, key=lambda cell: steps(cell, star))[1:_CELLS_TRIED]
    spots = spread_out(rng.sample(near, len(near)), star, len(plan.numbers))
    for _ in range(_LONE_CELLS if closed else 0):
        spare = (cell for cell in free if cell not in (star, *spots, *blocked))
        blocked.update(islice((cell for cell in spare if _is_joined({*cells} - blocked - {cell})), 1))
    return TileMap(star, zones, dict(zip(spots, plan.numbers, strict=True)), frozenset(blocked))


def _quarters(square: Square) -> list[Square]:
    """A unit's four plots, or a plot's four cells."""
    return block((2 * square[0], 2 * square[1]), 2)


def _is_joined(squares: set[Square]) -> bool:
    return len(connected_groups(squares)) == 1


def _blocked_plots(plots: list[Square], most: int) -> set[Square]:
    """Blocks plots in the order given, as long as the rest stay joined and every unit keeps one for its zone."""
    left = set(plots)

    def can_go(plot: Square) -> bool:
        siblings = left.intersection(_quarters((plot[0] // 2, plot[1] // 2)))
        return plot in left and len(siblings) > 1 and _is_joined(left - {plot})

    for _ in range(most):
        left -= {next(filter(can_go, plots), None)}
    return set(plots) - left
