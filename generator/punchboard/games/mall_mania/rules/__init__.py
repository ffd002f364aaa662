"""Mall Mania's rules. Squares are (column, row) on the table, counted from the start tile, with rows running down.

tiles = {tile.id: tile for tile in tiles_of(game.of_kind(AreaTile))}
mall = Mall.start(tiles["single-01"], tiles["domino-03"].maps[0], game.rules)
placed = tiles["corner-02"].at((1, 0), turns=1)
mall.fault(placed)            # None, or why it may not lie there
mall.actions(placed)          # ("move",)
mall.plus(placed).score()     # Score(squares, numbers, groups, kept, banked), with .total
"""

from punchboard.games.mall_mania.rules.mall import Mall, Score
from punchboard.games.mall_mania.rules.table import MallTable
from punchboard.games.mall_mania.rules.tiles import AreaMap, Placed, Tile, tiles_of

__all__ = ["AreaMap", "Mall", "MallTable", "Placed", "Score", "Tile", "tiles_of"]
