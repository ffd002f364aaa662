import random

import pytest

from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.recipe import plans_for
from punchboard.games.mall_mania.tile_map import block, cells_of, map_rows, steps, unit_of
from punchboard.scene.polyomino import SIDES, connected_groups, holes, polyomino_outline


def random_tile(seed):
    chance, squares = random.Random(seed), {(9, 9)}
    while len(squares) <= seed % 9:
        (x, y), (dx, dy) = chance.choice(sorted(squares)), chance.choice(SIDES)
        if not holes(squares | {(x + dx, y + dy)}):
            squares.add((x + dx, y + dy))
    rows = ["".join(chance.choice("ABCD") if (x, y) in squares else "." for x in range(19)) for y in range(19)]
    return AreaTile(kind="area-tile", id=f"tile-{seed}", units=rows)


@pytest.mark.parametrize("seed", range(45))
def test_any_polyomino_gets_a_map_by_the_recipe(seed):
    tile = random_tile(seed)
    units, tile_map = tile.squares, tile.tile_map
    blocked, cells = tile_map.blocked, {cell for unit in units for cell in cells_of(unit)}
    zones = {unit: block(corner, 2) for unit, corner in tile_map.zones.items()}
    assert zones.keys() == units.keys()
    assert all(unit_of(cell) == unit for unit, own in zones.items() for cell in own)
    marked = [tile_map.star, *tile_map.numbers, *blocked, *(cell for own in zones.values() for cell in own)]
    assert len(marked) == len(set(marked))
    assert set(marked) <= cells
    assert len(connected_groups(cells - blocked)) == 1
    assert len(cells - blocked) == len(tile.open_cells) >= 16

    outwards = sorted(tile_map.numbers, key=lambda cell: (steps(cell, tile_map.star), tile_map.numbers[cell]))
    (plan,) = (plan for plan in plans_for(units) if plan.numbers == tuple(map(tile_map.numbers.get, outwards)))
    assert bool(blocked) == bool(plan.blocked_plots)
    assert len(blocked) <= 4 * plan.blocked_plots + 2

    written = AreaTile(
        kind="area-tile", id="copy", units=[row.text for row in tile.units], map=map_rows(units, tile_map)
    )
    assert written.tile_map == tile_map == random_tile(seed).tile_map
    assert polyomino_outline(units.keys(), 10).area == 100 * len(units)
