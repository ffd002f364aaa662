"""Each worked example, played through the engine, and what its caption says of it."""

import pytest

from punchboard.games.mall_mania.house_rules import PLAYERS
from punchboard.games.mall_mania.rulebook import examples
from punchboard.games.mall_mania.rules import MallTable, Score
from rules_support import mall_rules, standard_tiles

RULES = mall_rules()


def test_the_first_map_reaches_as_far_as_its_caption_says():
    mall = examples.opening(RULES)
    columns, rows = zip(*mall.grid.squares(mall.area.inside), strict=True)
    assert (min(columns), max(columns), min(rows), max(rows)) == (-2, 1, -1, 2)


def test_two_turns_cover_a_number_and_then_a_zone():
    mall = examples.two_turns_later(RULES)
    assert mall.score().numbers == (2,)
    assert [mall.actions(placed) for placed in mall.placed] == [(), ("turn",)]


def test_each_placing_is_judged_for_the_reason_that_its_caption_gives():
    mall, attempts = examples.opening(RULES), examples.attempts()
    assert mall.fault(attempts["fits"]) is None
    assert "inside the map" in mall.fault(attempts["outside"])
    assert (attempts["outside"].mask & ~mall.area.inside).bit_count() == 1
    assert "share an edge" in mall.fault(attempts["corner"])


def test_the_first_picture_of_the_plan_has_its_numbers_covered():
    assert examples.first_map_finished(RULES).would_keep_map


@pytest.mark.parametrize("cost", [1, 2, 3])
def test_the_change_of_map_is_a_legal_turn(cost):
    rules = mall_rules(change_cost=cost)
    before, payment, after = examples.change(rules)
    table = MallTable(standard_tiles(), rules, 2, seed=1)
    table.malls[0], table.market[0] = before, after.area.tile
    table.take(after.area.tile)
    table.change_area(after.area.turns, payment)
    assert table.mall == after
    assert after.kept == (3, 1 + 2 + 4)
    assert table.discards == [placed.tile for placed in payment]
    assert after.area.inside.bit_count() > before.area.inside.bit_count()
    assert after.outside.bit_count() == 4


def test_the_final_mall_scores_as_counted_from_its_picture():
    mall = examples.final(RULES)
    assert mall.score() == Score(25, (3, 2), (6, 9, 2, 5), (3, 7), 16)
    assert mall.outside.bit_count() == 4
    assert len(mall.area.numbers) == 3


@pytest.mark.parametrize("players", PLAYERS)
@pytest.mark.parametrize(("turns", "market"), [(15, 5), (10, 4), (3, 1)])
def test_the_bag_runs_out_when_the_rulebook_says(players, turns, market):
    rules = mall_rules(tiles_a_player=turns, market_size=market, closing_rounds=0)
    table, bags = MallTable(standard_tiles(), rules, players, seed=1), []
    while not table.ending:
        table.take(table.market[0])
        table.discard()
        table.end_turn()
        bags.append(len(table.bag))
    assert table.turns_played == turns * players
    assert bags[-3:] == [1, 0, 0]
