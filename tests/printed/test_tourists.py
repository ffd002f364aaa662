"""Every tourist's card shows their own order, cones, reward and points."""

import math
from collections import Counter
from itertools import combinations, product

import numpy as np
import pytest
from PIL import ImageColor

from built_in_support import INKS, Edition, listed, pieces_of
from face_support import PER_MM, changed, changed_area, crop
from parlor_support import (
    FLAVOURS,
    GAME,
    PREFERENCES,
    REWARDS,
    in_each_variant_and_ink,
    in_every_theme,
    pictures_on,
    traced,
)

TOURISTS = pieces_of(GAME, "tourist")
SOMEONE = {"kind": "tourist", "id": "someone", "name": "Someone", "wants": {"mint": 1}, "cones": [3, 4], "points": 7}

in_each_ink = pytest.mark.parametrize("edition", [Edition(GAME, "beach", ink) for ink in INKS], ids=str)


def points_of(tourist):
    wants = tourist["wants"].values()
    return tourist.get("points", sum(wants) + max(wants) + ("refuses" in tourist) + 2 * ("preference" in tourist))


def preference_of(tourist):
    """The rule, and the flavours that it names."""
    preference = tourist.get("preference")
    return next(iter(preference.items())) if isinstance(preference, dict) else (preference, [])


def scoops_of(tourist):
    return [*Counter(tourist["wants"]).elements(), *listed(tourist.get("refuses")), *preference_of(tourist)[1]]


def flavours_nearest(face, point, count):
    scoops = sorted((mark for mark in face.bitmaps if mark.value in FLAVOURS), key=lambda m: math.dist(m.center, point))
    return sorted(scoop.value for scoop in scoops[:count])


def crosses_on(face, edition):
    """The middle of each X in the colour of refusal: four unbroken diagonal arms, with gaps between them."""
    color = "black" if edition.ink == "low" else edition.setting("colors", "refusal")
    inked = ~changed(face.pixels, ImageColor.getrgb(color))
    for text in face.texts:
        crop(inked, text.box)[:] = False  # the waist of a bold 8 is an X too
    reach = round(1.3 * PER_MM)
    found = inked.copy()
    for step, dx, dy in product(range(1, reach + 1), (-1, 1), (-1, 1)):
        found &= np.roll(inked, (step * dy, step * dx), axis=(0, 1))
    for step, axis in product((-reach, reach), (0, 1)):
        found &= ~np.roll(inked, step, axis=axis)
    middles = []
    for point in np.argwhere(found)[:, ::-1] / PER_MM:
        if all(math.dist(point, middle) > 2 for middle in middles):
            middles.append(point)
    return middles


@in_every_theme
def test_the_only_words_are_the_name_the_cones_the_points_and_in_low_ink_the_menu_numbers(edition):
    for name, tourist in TOURISTS.items():
        called = edition.setting("cast", name, "name") or tourist["name"]
        expected = [called, *map(str, tourist["cones"]), str(points_of(tourist))]
        if edition.ink == "low":
            expected += [str(FLAVOURS.index(flavour) + 1) for flavour in scoops_of(tourist)]
        assert " ".join(edition.faces("tourist")[name].words).split() == " ".join(sorted(expected)).split(), name


@in_each_variant_and_ink
def test_there_is_a_scoop_for_each_one_wanted_refused_or_kept_apart(edition):
    for name, tourist in TOURISTS.items():
        assert pictures_on(traced(edition, "tourist")[name], FLAVOURS) == sorted(scoops_of(tourist)), name


@in_each_variant_and_ink
def test_the_cross_is_on_the_refused_flavour(edition):
    for name, tourist in TOURISTS.items():
        face = traced(edition, "tourist")[name]
        crossed = [flavour for cross in crosses_on(face, edition) for flavour in flavours_nearest(face, cross, 1)]
        assert sorted(crossed) == sorted(listed(tourist.get("refuses"))), name


@in_every_theme
def test_there_is_a_cross_for_each_refusal(edition):
    crosses = {name: len(crosses_on(edition.faces("tourist")[name], edition)) for name in TOURISTS}
    assert crosses == {name: len(listed(tourist.get("refuses"))) for name, tourist in TOURISTS.items()}


@in_each_variant_and_ink
def test_the_preference_is_shown_and_its_flavours_are_beside_it(edition):
    for name, tourist in TOURISTS.items():
        face, (rule, flavours) = traced(edition, "tourist")[name], preference_of(tourist)
        assert pictures_on(face, PREFERENCES) == listed(rule), name
        for sign in (mark for mark in face.bitmaps if mark.value == rule):
            assert flavours_nearest(face, sign.center, len(flavours)) == sorted(flavours), name


@in_each_variant_and_ink
def test_the_reward_is_shown(edition):
    rewards = {name: pictures_on(traced(edition, "tourist")[name], REWARDS) for name in TOURISTS}
    assert rewards == {name: listed(tourist.get("reward")) for name, tourist in TOURISTS.items()}


@in_each_ink
@pytest.mark.parametrize(
    ("key", "values"),
    [
        ("wants", [*({flavour: 1} for flavour in FLAVOURS), {"mint": 2}]),
        ("refuses", [[], "vanilla", "chocolate", "strawberry"]),
        ("reward", [None, *REWARDS]),
        ("preference", [None, "no-column", "mixed-base", {"apart": ["mint", "vanilla"]}]),
    ],
)
def test_cards_that_differ_in_one_datum_look_different(edition, key, values):
    faces = [edition.draw({**SOMEONE, key: value})[0] for value in values]
    assert min(changed_area(*pair) for pair in combinations(faces, 2)) > 4


@in_each_ink
def test_points_as_given_and_a_large_order_are_printed_in_figures(edition):
    (face,) = edition.draw({**SOMEONE, "wants": {"mint": 5, "vanilla": 2}, "cones": [4], "points": 37})
    menu_numbers = ["1", "4"] if edition.ink == "low" else []
    assert face.words == sorted(["Someone", "×5", "×2", "4", "37", *menu_numbers])
