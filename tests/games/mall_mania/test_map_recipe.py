import random

import pytest

from punchboard.games.mall_mania.tile_map import block, cells_of, map_rows, steps, unit_of
from punchboard.scene.polyomino import SIDES, connected_groups, holes, polyomino_outline
from rules_support import area_tile, mall_rules


def random_tile(seed, rules):
    chance, squares = random.Random(seed), {(9, 9)}
    while len(squares) <= seed % 9:
        (x, y), (dx, dy) = chance.choice(sorted(squares)), chance.choice(SIDES)
        if not holes(squares | {(x + dx, y + dy)}):
            squares.add((x + dx, y + dy))
    rows = ["".join(chance.choice("ABCD") if (x, y) in squares else "." for x in range(19)) for y in range(19)]
    return area_tile(rules, id=f"tile-{seed}", units=rows)


@pytest.mark.parametrize("seed", range(18))
@pytest.mark.parametrize("settings", [{}, {"cells": 3}, {"blocked_cells": True}], ids=str)
def test_any_polyomino_gets_a_map_by_the_recipe(seed, settings):
    rules = mall_rules(**settings)
    tile = random_tile(seed, rules)
    units, tile_map = tile.squares, tile.tile_map
    blocked, cells = tile_map.blocked, {cell for unit in units for cell in cells_of(unit, rules.cells)}
    zones = {unit: block(corner, 2) for unit, corner in tile_map.zones.items()}
    assert zones.keys() == units.keys()
    assert all(unit_of(cell, rules.cells) == unit for unit, own in zones.items() for cell in own)
    marked = [tile_map.star, *tile_map.numbers, *blocked, *(cell for own in zones.values() for cell in own)]
    assert len(marked) == len(set(marked))
    assert set(marked) <= cells
    assert len(connected_groups(cells - blocked)) == 1
    assert len(cells - blocked) == len(tile.open_cells) >= rules.cells**2

    outwards = sorted(tile_map.numbers, key=lambda cell: (steps(cell, tile_map.star), tile_map.numbers[cell]))
    numbers = [tile_map.numbers[cell] for cell in outwards]
    assert numbers == sorted(numbers)
    assert len(numbers) == (2 if len(units) == 1 else 3)
    assert bool(blocked) == (rules.blocked_cells and len(units) > 1)

    written = area_tile(rules, id="copy", units=[row.text for row in tile.units], map=map_rows(units, tile_map))
    assert written.tile_map == tile_map == random_tile(seed, rules).tile_map
    assert polyomino_outline(units.keys(), 10).area == 100 * len(units)
