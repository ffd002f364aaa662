"""The game's recipes for a tile's map and for a new deck."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice, product

from punchboard.games.mall_mania.blocked_maps import blocked_map
from punchboard.games.mall_mania.house_rules import MallRules
from punchboard.games.mall_mania.tile_map import (
    TYPES,
    TileMap,
    Units,
    block,
    cells_of,
    map_rows,
    middle_cell,
    spread_out,
    unit_of,
)
from punchboard.kit.component import Component
from punchboard.scene.polyomino import Square, reading_order

# A map's numbers from the star outwards, by its number of units. A tile has one of the sets. The largest maps are the
# poorest, so that a smaller one can be the better choice.
_NUMBERS = {
    1: ((1, 2),),
    2: ((3, 4, 5), (5, 7, 9)),
    3: ((3, 4, 5), (5, 6, 7), (7, 8, 9)),
    4: ((1, 1, 2), (1, 2, 3), (2, 3, 4)),
}

# Each shape: how many tiles the standard deck has, how many a deck with blocked cells has, and the ways to share it
# between a main type (1) and a second (2).
_SHAPES = {
    "single": (16, 12, ["1"]),
    "domino": (24, 16, ["11"]),
    "bar": (16, 8, ["112"]),
    "corner": (20, 8, ["1. 12", "2. 11"]),
    "i": (4, 4, ["1122"]),
    "o": (4, 4, ["11 22"]),
    "t": (4, 4, ["112 .1.", "211 .1.", "111 .2."]),
    "s": (4, 4, [".22 11."]),
    "z": (4, 4, ["11. .22"]),
    "l": (4, 4, ["1. 1. 22"]),
    "j": (4, 4, [".1 .1 22"]),
}


def lay_out_map(units: Units, seed: str, rules: MallRules, turn: int | None = None) -> TileMap:
    """The same units, seed and rules give the same map. `turn` takes the sets of numbers in turn, and not by chance."""
    rng, side = random.Random(seed), rules.cells
    if rules.blocked_cells:
        return blocked_map(units, rng, turn)
    sets = _NUMBERS[min(len(units), max(_NUMBERS))]
    numbers = rng.choice(sets) if turn is None else sets[turn % len(sets)]
    ordered = sorted(units, key=reading_order)
    cells = [cell for unit in ordered for cell in cells_of(unit, side)]
    cells = rng.sample(cells, len(cells))
    star = middle_cell([cell for cell in cells if _zone_corners(unit_of(cell, side), side, cell)], cells)
    zones = {unit: rng.choice(_zone_corners(unit, side, star)) for unit in ordered}
    taken = {star, *(cell for corner in zones.values() for cell in block(corner, 2))}
    spots = spread_out([cell for cell in cells if cell not in taken], star, len(numbers))
    return TileMap(star, zones, dict(zip(spots, numbers, strict=True)), cells=side)


def _zone_corners(unit: Square, side: int, star: Square) -> list[Square]:
    """The top left cell of each place for a unit's zone: in one of its corners, and clear of the star."""
    corners = product(*((axis * side, (axis + 1) * side - 2) for axis in unit))
    return [(x, y) for x, y in corners if star not in block((x, y), 2)]


def deal(_: Sequence[Component], rules: MallRules, seed: int) -> list[dict[str, object]]:
    """The components of a new deck, with the same mix of shapes, types and numbers for every seed."""
    rng = random.Random(f"deal {seed}")
    tiles: list[dict[str, object]] = []
    for shape, (usual, with_blocks, patterns) in _SHAPES.items():
        count = with_blocks if rules.blocked_cells else usual
        for number, (main, second) in enumerate(islice(_type_pairs(rng), count), 1):
            rows = rng.choice(patterns).replace("1", main).replace("2", second).split()
            units = {(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."}
            name = f"{shape}-{number:02}"
            drawn = map_rows(units, lay_out_map(units, f"{seed} {name}", rules, len(tiles)))
            tiles.append({"kind": "area-tile", "id": name, "units": rows, "map": "\n".join(drawn) + "\n"})
    return tiles


def _type_pairs(rng: random.Random) -> Iterator[tuple[str, str]]:
    """Pairs of a main and a second type. Every four pairs use each type once in each role, to keep the deck even."""
    while True:
        seconds = rng.sample(TYPES, len(TYPES))
        if all(main != second for main, second in zip(TYPES, seconds, strict=True)):
            yield from zip(TYPES, seconds, strict=True)
