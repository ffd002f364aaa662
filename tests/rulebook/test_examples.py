"""Each worked example, played through the engine, and what its caption says of it."""

import pytest

from punchboard import load_game
from punchboard.games.ice_dream_cone.components import Tourist
from punchboard.games.ice_dream_cone.house_rules import STANDARD
from punchboard.games.ice_dream_cone.rulebook import examples as parlor
from punchboard.games.ice_dream_cone.rules import Bill, Order, ParlorTable, Supply
from punchboard.games.ice_dream_cone.rules.ice_cream import ONE_GROUP


@pytest.fixture(scope="module")
def parlor_game():
    return load_game("ice-dream-cone")


@pytest.mark.parametrize("name", parlor.picks(STANDARD))
def test_the_ringed_scoops_are_those_that_a_pick_takes(parlor_game, name):
    table = ParlorTable(Supply.of(parlor_game.components), 2, seed=1)
    table.centre = parlor.centre(STANDARD)
    table.pick(name)
    assert table.hand == [
        scoop for scoop, ringed in zip(parlor.centre(STANDARD), parlor.picks(STANDARD)[name], strict=True) if ringed
    ]


def test_each_scoop_is_judged_for_the_reason_that_its_caption_gives():
    def outcomes(moves):
        return {
            key: ice.fault(scoop, spot) or bool(ice.clashes(scoop, spot)) for key, (ice, scoop, spot) in moves.items()
        }

    early = "a layer must be finished before the next is started"
    assert outcomes(parlor.attempts()) == {"fits": False, "early": early, "parted": ONE_GROUP, "clash": True}
    assert outcomes(parlor.split_attempts()) == {"fits": False, "parted": ONE_GROUP}


def test_each_preference_is_shown_met_and_broken():
    verdicts = {rule: [is_met for _, is_met in pair] for rule, pair in parlor.preferences().items()}
    assert verdicts == {rule: [True, False] for rule in ("apart", "no-column", "mixed-base")}


def test_an_ice_cream_is_ready_when_the_rulebook_says():
    anyone = Order("anyone", (0, 0, 0, 0), (), (1, 2, 3, 4), None, (), None, 0)
    assert anyone.fault(parlor.ice_cream(1, "1-sun")) is None
    assert anyone.fault(parlor.ice_cream(3, "1-sun 1-sun 1-sun", "1-sun")) is not None
    assert anyone.fault(parlor.ice_cream(3, "1-sun 1-sun 1-sun", "1-sun 1-sun")) is None


@pytest.mark.parametrize("has_tourists", [True, False])
def test_the_scoring_example_is_a_legal_serving(parlor_game, has_tourists):
    order = Order.of(parlor.customer(parlor_game.of_kind(Tourist) if has_tourists else [], STANDARD, "Stand-in"))
    table = ParlorTable(Supply.of(parlor_game.components), 2, seed=1)
    table.centre, table.row[0], table.parlor.cones = [], order, [parlor.served(STANDARD)]
    assert table.serve(0, order) == Bill(order.points, triples=1, sequence=2, pairs=1, layers=3)
