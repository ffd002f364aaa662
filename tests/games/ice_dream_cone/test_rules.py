"""Stacking, orders and patterns. Positions are written as in rules_support."""

import pytest

from punchboard.games.ice_dream_cone.rules import Bill, spot_at
from punchboard.games.ice_dream_cone.rules.pyramid import NEIGHBOURS, SPOTS
from punchboard.play.moves import IllegalMoveError
from rules_support import ice, order, scoop


def test_a_cone_is_a_pyramid_in_which_a_scoop_touches_six():
    assert [len(SPOTS[size]) for size in (1, 2, 3, 4)] == [1, 3, 6, 10]
    around = (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)
    assert NEIGHBOURS[spot_at(1, 1)] == sum(1 << spot_at(*each) for each in around)


@pytest.mark.parametrize(
    ("layers", "added", "spot", "fault"),
    [
        ("", "v", (0, 2), None),
        ("", "v", (0, 3), "no such spot"),
        ("v", "c", (0, 0), "taken"),
        ("v", "c", (0, 2), None),
        ("v", "v", (0, 2), "one connected group"),
        ("v", "v", (1, 0), "rest on two"),
        ("v c", "v", (1, 0), "layer must be finished"),
        ("v c s", "v", (1, 0), None),
        ("v c s", "v", (1, 1), "one connected group"),
        ("v", "vc", (0, 1), None),
        ("v", "cv", (0, 1), "one connected group"),
        ("v c s", "vc", (1, 0), None),
        ("v c s", "cv", (1, 0), "one connected group"),
        ("vc s m", "v", (1, 0), "one connected group"),  # the vanilla half faces away
        ("vc s m", "c", (1, 0), None),
    ],
)
def test_where_a_scoop_may_go(layers, added, spot, fault):
    cone, move = ice(3, layers), (scoop(added), spot_at(*spot))
    assert fault in cone.fault(*move) if fault else cone.fault(*move) is None
    assert (move in list(cone.placements(scoop(added).upright))) == (fault is None)


def test_an_impossible_ice_cream_cannot_be_written_down():
    for layers in ("v c v", "v . c / v", "v v v v"):
        with pytest.raises(IllegalMoveError):
            ice(3, layers)


@pytest.mark.parametrize(
    ("size", "layers", "fields", "fault"),
    [
        (2, "v v / v", {}, None),  # wants are minimums
        (2, "v c / c", {}, "missing"),
        (2, "v vc / s", {}, None),
        (2, "v v", {}, "on top"),
        (3, "v v", {}, "bottom layer is not full"),
        (2, "v v / v", {"cones": ["3"]}, "wrong size"),
        (2, "v vm / v", {"refuses": "mint"}, "refused"),
        (3, "v s c / v s", {"preference": {"apart": ["vanilla", "chocolate"]}}, None),
        (3, "v s c / v c", {"preference": {"apart": ["vanilla", "chocolate"]}}, "apart"),
        (3, "v s c / vs c", {"preference": {"apart": ["vanilla", "chocolate"]}}, None),
        (2, "v vc / v", {"preference": {"apart": ["vanilla", "chocolate"]}}, "apart"),
        (2, "v v / c", {"preference": "no-column"}, None),
        (2, "v v / vc", {"preference": "no-column"}, "no-column"),
        (3, "v c c / v s / s", {"preference": "no-column"}, None),
        (2, "v c / v", {"preference": "mixed-base"}, None),
        (2, "v vc / v", {"preference": "mixed-base"}, "mixed-base"),
    ],
)
def test_who_is_served(size, layers, fields, fault):
    found = order({"vanilla": "2"}, **fields).fault(ice(size, layers))
    assert fault in found if fault else found is None


def test_the_smallest_cone_serves_with_one_scoop():
    assert order("vanilla, mint").fault(ice(1, "vm")) is None


def test_cheaper_forgives_one_scoop():
    assert order({"vanilla": "2"}).fault(ice(2, "v c / c"), cheaper=True) is None
    assert "missing" in order({"vanilla": "3"}).fault(ice(2, "v c / c"), cheaper=True)


@pytest.mark.parametrize(
    ("size", "layers", "triples", "sequence", "pairs"),
    [
        (2, "v0 c1 / c2", 0, 0, 0),
        (2, "v0 v0 / v0", 1, 0, 3),
        (3, "v0 vc1 c2 / v2 c3", 2, 0, 0),
        (3, "v0 c1 s0 / c2", 0, 2, 0),
        (3, "m0 c1 v0 / c2", 0, 2, 0),  # backwards, and skipping a flavour
        (3, "c0 v1 s0 / v2", 0, 0, 0),
        (3, "v0 v1 m0 / c2 m3 / s0", 0, 2, 0),  # up to the right
        (3, "m0 v1 v0 / m2 c3 / s0", 0, 2, 0),  # up to the left
        (3, "v0 vc1 s0 / v2", 1, 2, 0),
        (4, "v0 c1 s2 m3 / c1", 0, 2, 1),  # two sequences pay once
    ],
)
def test_patterns(size, layers, triples, sequence, pairs):
    bill = order("vanilla", points="5").bill(ice(size, layers))
    height = 3 * (layers.count("/") == 2)
    assert bill == Bill(5, triples, sequence, pairs, height)
    assert bill.total == 5 + triples + sequence + pairs + height


def test_only_top_scoops_that_break_no_group_are_loose():
    assert ice(3, "v v v").loose_spots == [spot_at(0, 0), spot_at(0, 2)]
    assert ice(3, "v v c / v").loose_spots == [spot_at(1, 0)]
