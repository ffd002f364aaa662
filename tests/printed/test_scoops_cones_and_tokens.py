"""Ice Dream Cone's small pieces show their own flavour, symbol, size or action."""

from itertools import combinations

import pytest
from PIL import ImageColor

from built_in_support import Edition, game_file, listed, pieces_of, themes_of
from face_support import PER_MM, changed, changed_area
from parlor_support import FLAVOURS, GAME, in_each_variant_and_ink, in_every_theme, pictures_on, traced

KINDS = "scoop", "cone", "token"
SCOOPS, CONES, TOKENS = (pieces_of(GAME, kind) for kind in KINDS)
SIZES = game_file(GAME)["sizes"]


def left_to_right(marks):
    return [mark.value for mark in sorted(marks, key=lambda mark: mark.center)]


@in_every_theme
def test_a_scoop_has_the_menu_number_of_each_flavour_on_its_own_side(edition):
    for name, scoop in SCOOPS.items():
        expected = [str(FLAVOURS.index(flavour) + 1) for flavour in listed(scoop["flavour"])]
        assert left_to_right(edition.faces(*KINDS)[name].texts) == expected, name


@in_each_variant_and_ink
def test_a_scoop_has_its_symbol_and_the_picture_of_each_flavour_on_its_own_side(edition):
    for name, scoop in SCOOPS.items():
        face, flavours = traced(edition, *KINDS)[name], listed(scoop["flavour"])
        assert pictures_on(face) == sorted([*flavours, scoop["symbol"]]), name
        assert left_to_right(mark for mark in face.bitmaps if mark.value in FLAVOURS) == flavours, name


@pytest.mark.parametrize("edition", [Edition(GAME, theme, "full", "round") for theme in themes_of(GAME)], ids=str)
def test_a_scoop_is_mostly_the_colours_of_its_flavours(edition):
    colors = {flavour: ImageColor.getrgb(edition.setting("motifs", flavour, "color")) for flavour in FLAVOURS}
    for name, scoop in SCOOPS.items():
        pixels, flavours = edition.faces(*KINDS)[name].pixels, listed(scoop["flavour"])
        commonest_first = sorted(FLAVOURS, key=lambda flavour: changed(pixels, colors[flavour]).sum())
        assert set(commonest_first[: len(flavours)]) == set(flavours), name


@in_every_theme
def test_no_two_scoops_or_tokens_look_alike(edition):
    faces = edition.faces(*KINDS)
    assert [(a, b) for a, b in combinations(SCOOPS | TOKENS, 2) if changed_area(faces[a], faces[b]) < 10] == []


@in_every_theme
def test_a_cone_shows_its_size(edition):
    printed = {name: edition.faces(*KINDS)[name].words for name in CONES}
    assert printed == {name: [str(cone["size"])] for name, cone in CONES.items()}


@in_each_variant_and_ink
def test_a_cone_is_a_card_or_as_wide_as_its_bottom_row_of_scoops(edition):
    for name, cone in CONES.items():
        triangle = SIZES["cone_heights"][cone["size"] - 1], cone["size"] * SIZES["scoop"]
        expected = triangle if edition.variant == "round" else (SIZES["card"], SIZES["card"])
        assert tuple(side / PER_MM for side in edition.faces(*KINDS)[name].pixels.shape[:2]) == expected, name


@in_every_theme
def test_a_token_names_its_action(edition):
    printed = {name: " ".join(text.value for text in edition.faces(*KINDS)[name].texts) for name in TOKENS}
    assert printed == {name: edition.setting("words", token["action"]) for name, token in TOKENS.items()}


@in_each_variant_and_ink
def test_a_token_pictures_its_action(edition):
    printed = {name: pictures_on(traced(edition, *KINDS)[name]) for name in TOKENS}
    assert printed == {name: [token["action"]] for name, token in TOKENS.items()}
