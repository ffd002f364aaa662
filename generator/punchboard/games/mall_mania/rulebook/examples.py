"""The positions that the rulebook shows. The engine lays them with tiles of the standard deck, so none breaks a rule.

They are found and not written down, because a tile's map depends on `cells` and `blocked-cells`.
"""

from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import NamedTuple

from punchboard.games.mall_mania.bots.appraisal import Placer
from punchboard.games.mall_mania.components import AreaTile, with_rules
from punchboard.games.mall_mania.house_rules import MallRules
from punchboard.games.mall_mania.recipe import deal
from punchboard.games.mall_mania.rules import Mall, Placed, Tile, tiles_of
from punchboard.load.model import validate
from punchboard.load.run import Run

MARKET = ("corner-04", "domino-01", "t-02", "single-03", "s-03", "domino-04", "o-01", "bar-02")
_FIRST_TILES = ("domino-03", "domino-06", "single-04", "single-07", "corner-04", "corner-01", "single-08")
_LATER_TILES = ("t-03", "l-04", "corner-02", "bar-03", "domino-05", "corner-05", "domino-08", "domino-10", "single-06")


class Examples(NamedTuple):
    """One player's game: the `opening`, the mall `before` and `after` a change of map, and the `final` one."""

    tiles: dict[str, Tile]
    opening: Mall
    before: Mall
    payment: list[Placed]
    after: Mall
    final: Mall


@cache
def _standard_tiles(cells: int, is_blocked: bool) -> dict[str, Tile]:
    rules = MallRules.model_construct(cells=cells, blocked_cells=is_blocked)
    designs = [validate(AreaTile, fields | {"map": None}, Run()) for fields in deal((), MallRules(), seed=1)]
    for design in designs:
        with_rules(design, rules)
    return {tile.id: tile for tile in tiles_of(designs)}


def examples_for(rules: MallRules) -> Examples:
    tiles = _standard_tiles(rules.cells, rules.blocked_cells)
    opening = Mall.start(tiles["single-02"], tiles["single-01"].maps[0], rules)
    before = _filled(opening, (tiles[name] for name in _FIRST_TILES))
    # The new map leaves some squares outside, and lies across the page if it can. The smallest tiles pay for it.
    for area in (tile.maps[turns] for turns in (0, 2, 1, 3) for tile in tiles.values() if tile.size == 2):
        payment = sorted(before.payable(area), key=lambda placed: placed.tile.size)[: rules.change_cost]
        if len(payment) == rules.change_cost and (after := before.changed(area, payment)).outside.bit_count() > 1:
            break
    # The lowest number that is still open stays so, to show that it scores nothing.
    spared = next(square for square, _ in reversed(area.numbers) if square & after.room)
    final = _filled(after.on(area._replace(inside=area.inside & ~spared)), (tiles[name] for name in _LATER_TILES))
    return Examples(tiles, opening, before, payment, after, final.on(area))


def _filled(mall: Mall, tiles: Iterable[Tile]) -> Mall:
    """Lays each tile that fits, edge to edge and like with like, whatever the house rules ask."""
    laid = mall._replace(rules=MallRules())
    for tile in tiles:
        if placed := Placer(laid).best(tile):
            laid = laid.plus(placed)
    return laid._replace(rules=mall.rules)


def attempts(shown: Examples) -> dict[str, Placed]:
    """Ways to lay a tile beside the start tile, by the word that explains each."""
    mall, near = shown.opening, range(-2, 3)
    tiles = shown.tiles["corner-04"], shown.tiles["domino-04"]
    tries = [tile.at((x, y), turns) for tile, x, y, turns in product(tiles, near, near, range(4))]

    def first(outside: int, steps: int) -> Placed:
        """A tile with this many squares off the map, whose nearest square is this many steps from the start tile."""
        return next(
            placed
            for placed in tries
            if (placed.mask & ~mall.area.inside).bit_count() == outside
            and min((abs(x) + abs(y), max(abs(x), abs(y))) for x, y in placed.squares) == (steps, 1)
        )

    return {"fits": first(0, 1), "outside": first(1, 1), "corner": first(0, 2)}
