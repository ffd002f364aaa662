import random
from itertools import combinations

import pytest

from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.map_text import map_rows
from punchboard.games.mall_mania.tile_map import block, cells_of, steps, unit_of
from punchboard.scene.polyomino import SIDES, holes, polyomino_outline

RECIPE = {1: ([3, 4], 2, 4), 2: ([6, 7, 8], 2, 5), 3: ([7, 8, 9], 3, 6), 4: ([7, 8, 9], 3, 7)}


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
    cells = [cell for unit in units for cell in cells_of(unit)]
    middle = complex(*(sum(axis) / len(cells) for axis in zip(*cells, strict=True)))
    assert abs(complex(*tile_map.star) - middle) == pytest.approx(min(abs(complex(*cell) - middle) for cell in cells))

    values, nearest, farthest = RECIPE[min(4, len(units))]
    spots = sorted(tile_map.numbers, key=tile_map.numbers.get)
    distances = [steps(spot, tile_map.star) for spot in spots]
    assert sorted(tile_map.numbers.values()) == values
    assert distances == sorted(distances)
    assert nearest <= distances[0] <= distances[-1] <= farthest
    assert all(steps(a, b) >= 3 for a, b in combinations(spots, 2))
    assert len(set(map(unit_of, spots))) == min(len(values), len(units))
    assert not {*spots, tile_map.star} & {cell for corner in tile_map.zones.values() for cell in block(corner, 2)}

    written = AreaTile(
        kind="area-tile", id="copy", units=[row.text for row in tile.units], map=map_rows(units, tile_map)
    )
    assert written.tile_map == tile_map == random_tile(seed).tile_map
    assert polyomino_outline(units.keys(), 10).area == 100 * len(units)
