"""What both games share, and the advanced rules. The rest of the standard game is in test_standard_game.py."""

import random

import pytest

from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.house_rules import PLAYERS
from punchboard.games.mall_mania.rules import Mall, MallTable, Score, tiles_of
from punchboard.games.mall_mania.rules.tiles import turned
from punchboard.games.mall_mania.tile_map import cells_of
from punchboard.play.moves import IllegalMoveError
from punchboard.scene.polyomino import SIDES
from rules_support import advanced_rules, advanced_tiles

# With the star at (0, 0), the 5 is at (1, 0) and the 7 at (0, -1).
PLAN = """\
........
.CC.DD..
.CC.DD..
...7....
AA.*5...
AA..BB..
....BB..
........
"""
SHAPES = {"a": "A", "b": "B", "aa": "AA", "bb": "BB", "bar": "CCC", "ell": "D.,D.,AA", "long": "A" * 12}
DESIGNS = [{"id": name, "units": units} for name, units in SHAPES.items()]
DESIGNS.append({"id": "pond", "units": "A", "map": ["AA##", "AA##", ".*#.", "...3"]})
DESIGNS.append({"id": "plan", "units": "CD,AB", "map": PLAN})
T = {tile.id: tile for tile in tiles_of(AreaTile.model_validate({"kind": "area-tile", **each}) for each in DESIGNS)}


def mall(*placed, **rules):
    built = Mall.start(T["a"], T["plan"].maps[0], advanced_rules(**rules))
    for each in placed:
        assert built.fault(each) is None
        built = built.plus(each)
    return built


def table(*placed, market=("b", "bb", "bar", "aa", "a"), discards=(), **rules):
    game = MallTable(advanced_tiles(), advanced_rules(**rules), 2, 0)
    game.malls = [mall(*placed, **rules), mall(**rules)]
    game.market, game.discards = [T[name] for name in market], [T[name] for name in discards]
    game.bag = [T["ell"]] * 10
    return game


def on_zone(action, **options):
    """A game in which a tile has just been placed on that action's zone."""
    name, corner, turns = {
        "turn": ("bb", (-2, 0), 0),
        "bank": ("bb", (1, 0), 1),
        "trade": ("bb", (-1, -2), 1),
        "salvage": ("bb", (1, -2), 1),
    }[action]
    game = table(T["b"].at((0, -1)), **options)
    game.place(game.take(T[name]).at(corner, turns))
    assert game.actions == (action,)
    return game


@pytest.mark.parametrize("players", PLAYERS)
def test_set_up(players):
    game = MallTable(advanced_tiles(), advanced_rules(), players, 1)
    own = [tile for each in game.malls for tile in (each.start_tile, each.area.tile)]
    assert [tile.size for tile in own] == [1] * 2 * players
    assert (len(game.market), len(game.bag)) == (5, 15 * players - 1)
    assert len({*own, *game.market, *game.bag}) == 17 * players + 4
    assert (
        game.bag
        == MallTable(advanced_tiles(), advanced_rules(), players, 1).bag
        != MallTable(advanced_tiles(), advanced_rules(), players, 2).bag
    )


def test_the_first_map_turns_only_before_play():
    game = table()
    game.turn_first_map(1, 3)
    assert game.malls[1].area.turns == 3
    game.take(None)
    with pytest.raises(IllegalMoveError):
        game.turn_first_map(1, 0)


def test_a_turn_takes_one_tile_and_passes_on():
    game = table()
    with pytest.raises(IllegalMoveError, match="take a tile"):
        game.end_turn()
    game.take(T["bar"])
    assert [tile.id for tile in game.market] == ["b", "bb", "aa", "a", "ell"]
    with pytest.raises(IllegalMoveError, match="one tile"):
        game.take(None)
    game.discard()
    game.end_turn()
    assert (game.seat, game.discards) == (1, [T["bar"]])
    assert game.take(None) is T["ell"]
    assert (len(game.market), len(game.bag)) == (5, 8)


@pytest.mark.parametrize(
    ("name", "corner", "fault"),
    [
        ("bar", (1, 0), None),
        ("bar", (-3, 0), None),
        ("bar", (-4, 0), "inside the map"),
        ("bar", (500, 0), "inside the map"),
        ("bar", (-1, 0), "overlap"),
        ("bar", (1, 1), "share an edge"),
    ],
)
def test_where_a_tile_may_lie(name, corner, fault):
    found = mall().fault(T[name].at(corner))
    assert fault in found if fault else found is None


def test_tiles_turn_clockwise_and_never_flip():
    assert T["ell"].at((0, 0), 1).squares == {(0, 0): "A", (1, 0): "D", (2, 0): "D", (0, 1): "A"}
    shapes = [set(T["ell"].anchored(pose, T["ell"].grid.index((0, 0))).squares) for pose in T["ell"].poses]
    assert len(shapes) == 4
    assert {(1, 0), (1, 1), (1, 2), (0, 2)} not in shapes


def test_placements_agree_with_plain_geometry():
    chance = random.Random(1)
    printed = AreaTile.model_validate({"kind": "area-tile", **DESIGNS[-1]})
    for turns in range(4):
        inside = {turned((x - 3, y - 4), turns) for unit in printed.squares for x, y in cells_of(unit, 4)}
        built, covered = mall().on(T["plan"].maps[turns]), {(0, 0)}
        for name in ("ell", "bar", "aa", "ell", "b"):
            beside = {(x + dx, y + dy) for x, y in covered for dx, dy in SIDES}
            tries = (T[name].at((x, y), turn).squares for x in range(-6, 6) for y in range(-6, 6) for turn in range(4))
            legal = {frozenset(each.items()) for each in tries if each.keys() <= inside - covered and beside & {*each}}
            options = built.placements(T[name])
            assert {frozenset(each.squares.items()) for each in options} == legal
            chosen = chance.choice(options)
            built, covered = built.plus(chosen), covered | {*chosen.squares}


def test_score_counts_squares_numbers_largest_groups_and_kept_tiles():
    built = mall(T["aa"].at((1, 0)), T["b"].at((0, -1)), T["bb"].at((0, 1)), T["bar"].at((3, -1), 1)).banking()
    assert built.score() == Score(squares=9, numbers=(7, 5), groups=(3, 2, 3, 0), kept=(), banked=4)
    assert built.score().total == 33


def test_squares_outside_the_map_score_nothing_and_join_no_group():
    built = mall(T["aa"].at((1, 0)), T["aa"].at((3, 0))).on(T["plan"].maps[2])
    assert built.score() == Score(squares=4, numbers=(), groups=(4, 0, 0, 0), kept=(), banked=0)


def test_one_action_a_turn_and_none_is_required():
    game = table(T["b"].at((0, -1)), discards=["b", "a"])
    game.place(game.take(T["bar"]).at((-1, -2)))
    assert game.actions == ("salvage", "trade")
    with pytest.raises(IllegalMoveError, match="zone"):
        game.bank(T["b"])
    game.salvage(T["b"].at((1, -3)))
    assert game.actions == ()  # although that lies on a zone
    declined = on_zone("bank", discards=["b"])
    declined.end_turn()
    assert (declined.actions, declined.discards) == ((), [T["b"]])


def test_turn_turns_the_map_and_moves_a_tile():
    game = on_zone("turn")
    game.turn(1, (T["b"].at((0, -1)), T["b"].at((1, 0))))
    assert game.mall.score().numbers == (7,)
    assert [placed.corner for placed in game.mall.placed] == [(-2, 0), (1, 0)]
    with pytest.raises(IllegalMoveError, match="start tile"):
        on_zone("turn").turn(0, (T["a"].at((0, 0)), T["a"].at((0, -2))))


def test_bank_keeps_a_discard():
    game = on_zone("bank", discards=["ell"])
    game.bank(T["ell"])
    assert (game.mall.score().banked, game.discards) == (4, [])
    with pytest.raises(IllegalMoveError, match="discard"):
        on_zone("bank").bank(T["ell"])


def test_trade_swaps_with_the_market():
    game = on_zone("trade")
    game.trade(T["b"].at((0, -1)), T["bar"].at((0, -1)))
    assert [tile.id for tile in game.market] == ["b", "b", "aa", "a", "ell"]
    assert [placed.tile.id for placed in game.mall.placed] == ["bb", "bar"]


def test_salvage_places_a_small_discard():
    game = on_zone("salvage", discards=["bar", "aa"])
    with pytest.raises(IllegalMoveError, match="up to 2 squares"):
        game.salvage(T["bar"].at((1, 0)))
    game.salvage(T["aa"].at((1, 0)))
    assert (game.mall.score().numbers, game.discards) == ((7, 5), [T["bar"]])


@pytest.mark.parametrize(
    ("second", "kept", "discards"), [((0, -1), (12,), ["aa", "b"]), ((0, 1), (), ["aa", "b", "plan"])]
)
def test_change_area_costs_two_tiles_and_keeps_a_finished_map(second, kept, discards):
    payment = T["aa"].at((1, 0)), T["b"].at(second)
    game = table(*payment, T["bb"].at((3, 0)), pay_outside=True)
    game.take(T["a"])
    for wrong in (payment[:1], (payment[0],) * 2, (payment[0], T["a"].at((0, 0)))):
        with pytest.raises(IllegalMoveError):
            game.change_area(1, wrong)
    game.change_area(1, payment)
    assert (game.mall.area, game.mall.kept) == (T["a"].maps[1], kept)
    assert [tile.id for tile in game.discards] == discards
    assert (len(game.mall.placed), game.mall.score().squares) == (1, 1)  # it stays, out of bounds


def test_the_game_ends_when_the_market_cannot_be_refilled():
    game = MallTable(advanced_tiles(), advanced_rules(), 3, 0)
    while not game.ending:
        game.take(game.market[0])
        game.discard()
        game.end_turn()
    assert (game.ending, game.turns_played) == ("out of tiles", 45)
    with pytest.raises(IllegalMoveError, match="over"):
        game.take(game.market[0])


@pytest.mark.parametrize(
    ("turns_played", "last", "rules", "ending"),
    [
        (19, "long", {}, "out of room"),
        (26, "long", {}, "out of room"),
        (18, "long", {}, None),
        (19, "a", {}, None),
        (26, "long", {"closing_rounds": 0}, None),
        (9, "long", {"closing_rounds": 10}, "out of room"),
    ],
)
def test_a_closing_round_ends_the_game_when_no_market_tile_fits_whatever_the_bag_holds(
    turns_played, last, rules, ending
):
    game = table(market=["long"] * 4 + [last], **rules)
    game.turns_played = turns_played
    game.take(None)
    game.discard()
    game.end_turn()
    assert game.ending == ending


def test_one_player_with_room_keeps_the_game_going():
    game = table(market=["bar"] * 5)
    game.turns_played, game.malls[1] = (
        20,
        mall(T["bb"].at((-1, 0), 1), T["b"].at((0, 1)), T["b"].at((0, -1))).on(T["pond"].maps[0]),
    )
    assert not game.malls[1].fits(T["bar"])
    game.take(None)
    game.discard()
    game.end_turn()
    assert game.ending is None


def test_the_highest_score_wins_and_ties_go_to_the_later_seat():
    assert (table(T["b"].at((0, 1))).winner, table().winner, table(later_wins_ties=False).winner) == (0, 1, 0)


def test_a_blocked_cell_takes_no_tile_and_scores_nothing():
    assert "blocked" in mall().on(T["pond"].maps[0]).fault(T["b"].at((1, 0)))
    built = mall(T["aa"].at((1, 0))).on(T["pond"].maps[0])
    assert built.grid.squares(built.outside) == [(1, 0)]
    assert built.score() == Score(squares=2, numbers=(), groups=(1, 0, 0, 0), kept=(), banked=0)


def test_only_tiles_wholly_inside_the_new_map_pay_for_it():
    astride, left, below = T["aa"].at((1, 0)), T["b"].at((-1, 0)), T["b"].at((0, 1))
    game = table(astride, left, below)
    game.market[0] = T["pond"]
    game.take(T["pond"])
    with pytest.raises(IllegalMoveError, match="cannot pay"):
        game.change_area(0, (astride, left))
    game.change_area(0, (left, below))
    assert game.mall.placed == (astride,)


def test_house_rules_change_the_placing_and_the_points():
    assert mall(must_touch=False).fault(T["bar"].at((1, 1))) is None
    assert len(mall(must_touch=False).placements(T["b"])) == 63
    built = mall(T["aa"].at((1, 0)), square_points=2, group_points=3, bank_points=7).banking()
    assert built.score() == Score(squares=6, numbers=(5,), groups=(9, 0, 0, 0), kept=(), banked=7)


def test_house_rules_change_the_price_and_the_prize_of_a_map():
    payment = T["b"].at((1, 0))
    game = table(payment, T["b"].at((0, -1)), change_cost=1, keep_maps=False)
    game.take(T["bb"])
    game.change_area(0, [next(iter(game.mall.payable(T["bb"].maps[0])))])
    assert (game.mall.kept, [tile.id for tile in game.discards]) == ((), ["b", "plan"])


def test_house_rules_can_forbid_a_discard_and_turning_the_first_map():
    game = table(free_discard=False, turn_first_map=False)
    with pytest.raises(IllegalMoveError, match="as it was dealt"):
        game.turn_first_map(0, 1)
    game.take(T["b"])
    with pytest.raises(IllegalMoveError, match="fits"):
        game.discard()


@pytest.mark.parametrize(("chain", "left"), [(False, ("trade",)), (True, ("bank", "trade"))])
def test_house_rules_can_give_more_actions_and_chain_them(chain, left):
    game = table(T["b"].at((0, -1)), T["b"].at((0, 1)), discards=["b"], actions_a_turn=2, chain_actions=chain)
    game.place(game.take(T["bar"]).at((-1, -2)))
    game.salvage(T["b"].at((1, 1)))
    assert game.actions == left
    game.trade(T["b"].at((0, -1)), T["b"].at((-1, 0)))
    assert game.actions == ()


def test_a_chain_cannot_earn_an_action_that_has_been_taken():
    game = table(T["b"].at((0, -1)), discards=["b", "b"], actions_a_turn=3, chain_actions=True)
    game.place(game.take(T["bar"]).at((-1, -2)))
    on_its_zone = T["b"].at((2, -2))
    game.salvage(on_its_zone)
    assert "salvage" in game.mall.actions(on_its_zone)
    assert game.actions == ("trade",)
    with pytest.raises(IllegalMoveError, match="salvage needs"):
        game.salvage(T["b"].at((-1, 0)))
