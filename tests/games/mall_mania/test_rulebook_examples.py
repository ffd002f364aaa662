"""Each worked example, played through the engine, and what its caption says of it."""

import pytest

from punchboard.games.mall_mania.house_rules import PLAYERS
from punchboard.games.mall_mania.rulebook.examples import attempts, examples_for
from punchboard.games.mall_mania.rules import MallTable
from rules_support import advanced_rules, advanced_tiles, mall_rules, standard_tiles

MAPS = pytest.mark.parametrize("maps", [{}, {"cells": 3}, {"blocked_cells": True}], ids=str)


def test_the_examples_show_tiles_of_the_standard_deck():
    def drawn(tiles):
        return {tile.id: (tile.printed.squares, tile.printed.tile_map) for tile in tiles}

    assert drawn(examples_for(mall_rules()).tiles.values()) == drawn(standard_tiles())


@MAPS
def test_each_placing_is_judged_for_the_reason_that_its_caption_gives(maps):
    shown = examples_for(mall_rules(**maps))
    mall, tries = shown.opening, attempts(shown)
    assert mall.fault(tries["fits"]) is None
    assert "inside the map" in mall.fault(tries["outside"])
    assert (tries["outside"].mask & ~mall.area.inside).bit_count() == 1
    assert "share an edge" in mall.fault(tries["corner"])


@MAPS
@pytest.mark.parametrize("cost", [1, 2, 3])
@pytest.mark.parametrize("pay_outside", [True, False])
def test_the_change_of_map_is_a_legal_turn_and_the_captions_are_true(maps, cost, pay_outside):
    rules = mall_rules(change_cost=cost, pay_outside=pay_outside, **maps)
    shown, table = examples_for(rules), MallTable(standard_tiles(), rules, 2, seed=1)
    before, after, final = shown.before, shown.after, shown.final
    table.malls[0], table.market[0] = before, after.area.tile
    table.take(after.area.tile)
    table.change_area(after.area.turns, shown.payment)
    assert table.mall == after
    assert after.area.inside.bit_count() > before.area.inside.bit_count()
    assert final.outside.bit_count() == after.outside.bit_count() > 1
    assert (len(final.score().numbers), len(final.area.numbers)) == (2, 3)


@pytest.mark.parametrize("players", PLAYERS)
@pytest.mark.parametrize(("turns", "market"), [(15, 5), (10, 4), (3, 1)])
def test_the_bag_runs_out_when_the_rulebook_says(players, turns, market):
    rules = advanced_rules(tiles_a_player=turns, market_size=market, closing_rounds=0)
    table, bags = MallTable(advanced_tiles(), rules, players, seed=1), []
    while not table.ending:
        table.take(table.market[0])
        table.discard()
        table.end_turn()
        bags.append(len(table.bag))
    assert table.turns_played == turns * players
    assert bags[-3:] == [1, 0, 0]
