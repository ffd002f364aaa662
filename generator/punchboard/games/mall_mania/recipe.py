"""The game's recipes for a tile's map and for a new deck.

A map is laid out in plots of 2 x 2 cells, four to a unit, so that its outline is easy to count out on a table.
"""

import random
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from punchboard.games.mall_mania.tile_map import TYPES, TileMap, Units, block, map_rows, steps
from punchboard.kit.component import Component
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
_FAR_ENOUGH = 5  # steps between numbers, and from the star
_CELLS_TRIED = 60  # Numbers go among this many of the cells nearest the star.

# Each shape: how many tiles, and the ways to share it between a main type (1) and a second (2).
_SHAPES = {
    "single": (12, ["1"]),
    "domino": (16, ["11"]),
    "bar": (8, ["112"]),
    "corner": (8, ["1. 12", "2. 11"]),
    "i": (4, ["1122"]),
    "o": (4, ["11 22"]),
    "t": (4, ["112 .1.", "211 .1.", "111 .2."]),
    "s": (4, [".22 11."]),
    "z": (4, ["11. .22"]),
    "l": (4, ["1. 1. 22"]),
    "j": (4, [".1 .1 22"]),
}


def plans_for(units: Units) -> Sequence[Plan]:
    return _PLANS[min(len(units), max(_PLANS))]


def lay_out_map(units: Units, seed: str, plan: Plan | None = None) -> TileMap:
    """A map whose open cells are all joined. The same units and seed give the same map."""
    rng = random.Random(seed)
    plan = plan or rng.choice(plans_for(units))
    unit_plots = {unit: _quarters(unit) for unit in sorted(units, key=reading_order)}
    plots = [plot for own in unit_plots.values() for plot in own]
    closed = _blocked_plots(rng.sample(plots, len(plots)), plan.blocked_plots)
    zones = {unit: _quarters(rng.choice([p for p in own if p not in closed]))[0] for unit, own in unit_plots.items()}
    blocked = {cell for plot in closed for cell in _quarters(plot)}
    cells = [cell for plot in plots if plot not in closed for cell in _quarters(plot)]
    in_zones = {cell for corner in zones.values() for cell in block(corner, 2)}
    free = [cell for cell in rng.sample(cells, len(cells)) if cell not in in_zones]
    middle = complex(*map(sum, zip(*cells, strict=True))) / len(cells)
    star = min(free, key=lambda cell: round(abs(complex(*cell) - middle), 6))
    near = sorted(free, key=lambda cell: steps(cell, star))[1:_CELLS_TRIED]
    spots = _spread(rng.sample(near, len(near)), star, len(plan.numbers))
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


def _spread(cells: list[Square], star: Square, count: int) -> list[Square]:
    """Chooses cells that are far from the star and from each other. The nearest to the star comes first."""
    spots = [star]
    for _ in range(count):
        spots.append(max(cells, key=lambda cell: min(_FAR_ENOUGH, *(steps(cell, spot) for spot in spots))))
    return sorted(spots[1:], key=lambda cell: steps(cell, star))


def deal(_: Sequence[Component], rules: object, seed: int) -> list[dict[str, object]]:
    """The components of a new deck, with the same mix of shapes, types and maps for every seed."""
    rng = random.Random(f"deal {seed}")
    tiles: list[dict[str, object]] = []
    for shape, (count, patterns) in _SHAPES.items():
        for number, (main, second) in enumerate(islice(_type_pairs(rng), count), 1):
            rows = rng.choice(patterns).replace("1", main).replace("2", second).split()
            units = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."}
            name = f"{shape}-{number:02}"
            plans = plans_for(units)  # taken in turn, so that every deck has the same mix
            drawn = map_rows(units, lay_out_map(units, f"{seed} {name}", plans[len(tiles) % len(plans)]))
            tiles.append({"kind": "area-tile", "id": name, "units": rows, "map": "\n".join(drawn) + "\n"})
    return tiles


def _type_pairs(rng: random.Random) -> Iterator[tuple[str, str]]:
    """Pairs of a main and a second type. Every four pairs use each type once in each role, to keep the deck even."""
    while True:
        seconds = rng.sample(TYPES, len(TYPES))
        if all(main != second for main, second in zip(TYPES, seconds, strict=True)):
            yield from zip(TYPES, seconds, strict=True)
