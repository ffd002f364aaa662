"""A turn of Ice Dream Cone. Positions are written as in rules_support."""

import random

import pytest

from punchboard.games.ice_dream_cone.house_rules import PLAYERS, STANDARD, ParlorRules
from punchboard.games.ice_dream_cone.rules import ParlorTable, spot_at
from punchboard.games.ice_dream_cone.rules.board import Bag
from punchboard.play.moves import IllegalMoveError
from rules_support import ice, order, scoop, standard_supply

NOBODY = order({"mint": "9"})


def table(centre, mine, theirs=(), row=(NOBODY,), players=2, **rules):
    game = ParlorTable(standard_supply()._replace(rules=ParlorRules(**rules)), players, 0)
    game.centre, game.row = [scoop(text) for text in centre.split()], list(row)
    game.parlors[0].cones, game.parlors[1].cones = list(mine), list(theirs)
    return game


def scooped(mine, theirs=(), row=(NOBODY,), centre="s3 m2", **rules):
    """With the scooping done, on a cone of its own that comes last."""
    game = table(centre, [*mine, ice(4)], theirs, row, **rules)
    game.pick("sun")
    game.place(scoop("s3"), 0, len(mine), 0)
    return game


@pytest.mark.parametrize("players", PLAYERS)
def test_set_up(players):
    game = ParlorTable(standard_supply(), players, 1)
    assert (len(game.row), len(game.queue), len(game.centre)) == (4, 4 * players - 4, 10)
    assert [(len(each.cones), len(each.tokens)) for each in game.parlors] == [(1, 3)] * players
    assert game.scores == list(STANDARD.starting_points[players])
    assert game.centre == ParlorTable(standard_supply(), players, 1).centre


def test_a_player_with_no_empty_cone_may_draw_one():
    assert not table("v", [ice(2)]).may_draw
    assert not table("v", [ice(2, "v")], new_cone="if-nothing-fits").may_draw
    game = table("v", [ice(2, "v")])
    assert (game.may_draw, game.must_draw) == (True, False)
    game.draw_cone()
    assert [len(each.spots) for each in game.parlor.cones] == [1, 0]


def test_at_the_limit_a_cone_is_discarded_first_and_the_new_one_is_kept():
    game = table("v", [ice(1, "c"), ice(1, "mc"), ice(3, "v c")])
    game.parlor.tokens.clear()
    with pytest.raises(IllegalMoveError, match="draw a cone first"):
        game.pick("vanilla")
    with pytest.raises(IllegalMoveError, match="no room"):
        game.draw_cone()
    game.draw_cone(discard=1)
    assert (game.scoop_bag.discards, game.cone_bag.discards, game.must_draw) == ([scoop("cm")], [1], False)
    with pytest.raises(IllegalMoveError, match="drawn once"):
        game.draw_cone(discard=2)


def test_a_place_that_rearrange_makes_counts_as_fitting():
    game = table("v", [ice(1, "c")])
    assert game.must_draw
    game.pick("vanilla")
    game.place_rearranging(scoop("v"), 0, 0)
    assert game.parlor.cones == [ice(1, "v")]


@pytest.mark.parametrize("rule", ["may-pass", "must-draw"])
def test_a_full_parlor_at_a_refill(rule):
    game = scooped([ice(1, "v"), ice(2)], centre="s3", full_parlor=rule)
    game.end_turn()
    assert (game.crowded, game.parlors[1].cones) == (0, [])
    if rule == "must-draw":
        with pytest.raises(IllegalMoveError, match="must be discarded"):
            game.make_room(None)
    game.make_room(None if rule == "may-pass" else 0)
    assert (game.crowded, [len(each.cones) for each in game.parlors]) == (None, [3, 1])
    assert (ice(1, "v") in game.parlors[0].cones) == (rule == "may-pass")


@pytest.mark.parametrize(("name", "taken"), [("vanilla", "v0 vc1"), ("chocolate", "vc1 c2"), ("heart", "vc1 m1")])
def test_a_pick_takes_all_of_a_flavour_or_symbol(name, taken):
    game = table("v0 vc1 c2 m1", [ice(3)])
    game.pick(name)
    assert (game.hand, len(game.centre)) == ([scoop(text) for text in taken.split()], 2)


def test_a_pick_must_fit_a_cone_of_your_own():
    game = table("v0 m1", [ice(3, "v c")], [ice(3)])
    game.parlor.tokens.clear()
    with pytest.raises(IllegalMoveError, match="cone of yours"):
        game.pick("vanilla")


def test_the_first_scoop_is_your_own_and_the_rest_must_go_anywhere_they_can():
    game = table("v0 v1 v2", [ice(1)], [ice(1)])
    game.pick("vanilla")
    with pytest.raises(IllegalMoveError, match="your own"):
        game.place(scoop("v0"), 1, 0, 0)
    game.place(scoop("v0"), 0, 0, 0)
    with pytest.raises(IllegalMoveError, match="as many"):
        game.end_turn()
    game.place(scoop("v1"), 1, 0, 0)
    assert (game.is_placing, game.centre) == (False, [scoop("v2")])


def test_touching_its_own_symbol_ends_the_placing():
    game = table("v1 v2", [ice(3, "c1")])
    game.pick("vanilla")
    game.place(scoop("v1"), 0, 0, 1)
    assert (game.is_placing, game.centre) == (False, [scoop("v2")])


def test_just_one_stops_after_the_first_scoop():
    game = table("v1 v2", [ice(3)])
    game.pick("vanilla")
    with pytest.raises(IllegalMoveError):
        game.stop()
    game.place(scoop("v1"), 0, 0, 1)
    game.stop()
    assert (game.centre, game.parlor.tokens) == ([scoop("v2")], ["just-two", "rearrange"])


def test_just_two_takes_part_of_a_pick_once():
    game = table("v1 v2 v3 c0", [ice(3)])
    for wrong in ("v1 v2 v3", "v1 c0", "v1 v1"):
        with pytest.raises(IllegalMoveError):
            game.pick("vanilla", [scoop(text) for text in wrong.split()])
    game.pick("vanilla", [scoop("v1"), scoop("v3")])
    assert (game.centre, game.parlor.tokens) == ([scoop("v2"), scoop("c0")], ["just-one", "rearrange"])


def test_rearrange_swaps_two_scoops_once():
    game = table("m", [ice(3, "v1 v2 c3")])
    with pytest.raises(IllegalMoveError, match="group"):
        game.swap(0, 1, 2)
    game.swap(0, 0, 2)
    assert game.parlor.cones == [ice(3, "c3 v2 v1")]
    with pytest.raises(IllegalMoveError, match="already used"):
        game.swap(0, 0, 2)


@pytest.mark.parametrize(("spot", "result", "discards"), [((0, 1), "v m", ["c"]), ((1, 0), "v c / m", [])])
def test_rearrange_replaces_a_scoop_or_goes_up_early(spot, result, discards):
    game = table("m", [ice(3, "v c")])
    game.pick("mint")
    game.place_rearranging(scoop("m"), 0, spot_at(*spot))
    assert (game.parlor.cones, game.scoop_bag.discards) == ([ice(3, result)], list(map(scoop, discards)))
    assert "rearrange" not in game.parlor.tokens


def test_serving_comes_after_scooping_and_brings_a_new_tourist():
    first, second = order("vanilla", points="3"), order("chocolate", points="4")
    with pytest.raises(IllegalMoveError, match="scoop before"):
        table("m", [ice(1, "v")], row=[first]).serve(0, first)
    game = scooped([ice(2, "v0 v0 / v1"), ice(1, "c")], row=[first, second, NOBODY])
    coming = game.queue[:2]
    with pytest.raises(IllegalMoveError, match="missing"):
        game.serve(0, second)
    game.serve(0, first)
    game.serve(0, second)
    assert (game.scores[0], game.parlor.served, game.row) == (3 + 1 + 1 + 4, [first, second], [NOBODY, *coming])
    assert (game.cone_bag.discards, len(game.scoop_bag.discards)) == ([2, 1], 4)


def test_extra_cone():
    tourist = order("vanilla", reward="extra-cone")
    game = scooped([ice(1, "v")], row=[tourist])
    game.serve(0, tourist)
    game.choose_cone(1)
    assert game.parlor.cones == [ice(4, "s3"), ice(1)]
    with pytest.raises(IllegalMoveError, match="reward"):
        game.choose_cone(1)
    game = scooped([ice(1, "v")], row=[tourist], extra_cone="drawn")
    game.serve(0, tourist)
    assert ([len(each.spots) for each in game.parlor.cones], game.turn.cone_choices) == ([1, 0], [])


def test_steal_takes_up_to_two_from_the_top():
    tourist = order("vanilla", reward="steal")
    game = scooped([ice(1, "v")], [ice(2, "c v / m")], [tourist])
    game.serve(0, tourist)
    with pytest.raises(IllegalMoveError, match="highest layer"):
        game.steal(1, 0, 0, 0, 1)
    game.steal(1, 0, spot_at(1, 0), 0, 1)
    game.steal(1, 0, 0, 0, 2)
    assert [each.cones for each in game.parlors] == [[ice(4, "s3 m c")], [ice(2, ". v")]]
    with pytest.raises(IllegalMoveError, match="reward"):
        game.steal(1, 0, 1, 0, 3)


@pytest.mark.parametrize(
    ("rules", "rounds", "is_kept"), [({"cheaper_lasts": "until-used"}, 2, True), ({}, 1, True), ({}, 2, False)]
)
def test_cheaper_keeps_as_long_as_the_rules_say(rules, rounds, is_kept):
    tourist, fussy = order("vanilla", reward="cheaper"), order("chocolate, mint")
    game = scooped([ice(1, "v"), ice(1, "c")], row=[tourist, fussy], centre="s3", **rules)
    game.serve(0, tourist)
    for _ in range(2 * rounds):
        game.end_turn()
        while game.crowded is not None:
            game.make_room(None)
        game.centre, game.row = [], [NOBODY, fussy]
    assert game.sales() == [(0, fussy)] * is_kept
    if is_kept:
        game.serve(0, fussy)
    assert game.parlor.cheaper == 0


@pytest.mark.parametrize("serves", [False, True])
def test_an_empty_centre_is_refilled_and_an_unserved_row_loses_its_front(serves):
    tourist = order("vanilla")
    game = scooped([ice(1, "v")], row=[NOBODY, tourist], centre="s3")
    if serves:
        game.serve(0, tourist)
    game.end_turn()
    assert (len(game.centre), game.seat, game.gone) == (10, 1, [] if serves else [NOBODY])
    assert [len(each.cones) for each in game.parlors] == [3 - serves, 1]


@pytest.mark.parametrize("ending", ["last tourist served", "last tourist left"])
def test_the_game_ends_with_the_last_tourist(ending):
    tourist = order("vanilla")
    game = scooped([ice(1, "v")], row=[tourist], centre="s3")
    game.queue.clear()
    if ending == "last tourist served":
        game.serve(0, tourist)
    game.end_turn()
    assert game.ending == ending


def test_ties_go_to_most_tourists_and_then_the_later_seat():
    game = table("v", [])
    game.parlors[0].points = game.parlors[1].points
    assert game.winner == 1
    game.parlors[0].served.append(NOBODY)
    assert game.winner == 0
    game.parlors[1].points += 1
    assert game.winner == 1


def test_a_bag_takes_its_discards_back_when_empty():
    bag = Bag([1, 2], random.Random(0))
    first = bag.draw(1)
    bag.discards.append(3)
    assert first + bag.draw(5) in ([1, 2, 3], [2, 1, 3])


def test_just_one_adds_a_scoop_from_the_centre_only_in_the_variant():
    game = scooped([], just_one_extra=True)
    with pytest.raises(IllegalMoveError, match="taken"):
        game.stop((scoop("m2"), 0, 0))
    game.stop((scoop("m2"), 0, 1))
    assert (game.parlor.cones, game.centre) == ([ice(4, "s3 m2")], [])
    with pytest.raises(IllegalMoveError, match="cannot be added"):
        scooped([]).stop((scoop("m2"), 0, 1))


def test_just_one_is_too_late_after_matching_symbols():
    game = table("v1 m2", [ice(3, "c1")])
    game.pick("vanilla")
    game.place(scoop("v1"), 0, 0, 1)
    assert not game.may_stop


def test_a_rival_can_come_first_only_if_a_scoop_is_left_for_ones_own_cone():
    game = table("v0 v1", [ice(1)], [ice(3, "c0")], first_scoop="any-cone")
    game.pick("vanilla")
    with pytest.raises(IllegalMoveError, match="your own"):
        game.place(scoop("v0"), 1, 0, 1)  # the stars would match
    game.place(scoop("v1"), 1, 0, 1)
    with pytest.raises(IllegalMoveError, match="your own"):
        game.place(scoop("v0"), 1, 0, 2)


@pytest.mark.parametrize(("rule", "victims"), [("any-rivals", [1, 2]), ("one-rival", [1])])
def test_a_thief_with_no_cone_draws_one_and_robs_whom_the_rules_allow(rule, victims):
    tourist = order("vanilla", reward="steal")
    game = table("", [ice(1, "v")], [ice(2, "c")], [tourist], players=3, steal_from=rule)
    game.serve(0, tourist)
    game.steal(1, 0, 0, 0, 0)
    assert (game.parlor.cones[0].scoop_at(0), game.victims) == (scoop("c"), victims)


def test_house_rules_for_serving():
    first, second = order("vanilla"), order("chocolate")
    rules = {
        "servings_a_turn": 1,
        "new_tourist": "gap",
        "tokens_return": "on-serving",
        "tourist_leaves": "every-refill",
    }
    game = scooped([ice(1, "v"), ice(1, "c")], row=[first, second], centre="s3", **rules)
    game.parlor.tokens.clear()
    coming = game.queue[0]
    game.serve(0, first)
    assert (game.sales(), game.row, len(game.parlor.tokens)) == ([], [coming, second], 3)
    game.end_turn()
    assert game.gone == [coming]


def test_a_last_tie_can_go_to_the_earlier_seat():
    assert table("v", [], starting_points="0", last_tie="earlier-seat").winner == 0
