"""Templates that would misprint in silence: fields named by a repeat, wide cards in a tall deck, misplaced warnings."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from cards_support import BLUE, RED, Rendered, card_game, halves, printed

GOODS = (
    "repeat: {{data: [{{good: salt}}, {{good: {second}}}], at: [4, 4], step: [0, 12], "
    'layers: [text: {{{test}, text: "{text}", at: [0, 0], size: [30, 10]}}]}}'
)


def goods(test='if: "{good}"', text="{good}: {{good}}", second="silk"):
    rows = "data: [{id: a, salt: 2, silk: ''}, {id: b, salt: 5, silk: 1}, {id: c, salt: no, silk: 3}]"
    return card_game(GOODS.format(test=test, text=text, second=second), card=rows)


@pytest.mark.parametrize(
    ("test", "expected"),
    [
        ('if: "{good}"', {"a": "salt: 2", "b": "salt: 5 silk: 1", "c": "silk: 3"}),
        ('unless: "{good}"', {"a": "silk:", "b": "", "c": "salt: no"}),
        ('if: {"{good}": ">2"}', {"a": "", "b": "salt: 5", "c": "silk: 3"}),
        ("if: good", {"a": "salt: 2 silk:", "b": "salt: 5 silk: 1", "c": "salt: no silk: 3"}),
    ],
)
def test_braces_in_a_repeat_read_the_column_that_its_cell_names(write, test, expected):
    assert printed(write("game.yaml", goods(test))) == expected


def test_a_cell_that_names_no_column_among_those_that_do_is_an_error(write, run):
    said = run("check", write("game.yaml", goods(second="slik")), code=1).stderr
    assert 'unknown field "slik"' in said
    assert 'did you mean "silk"?' in said


def test_braces_round_cells_that_name_no_column_test_and_print_as_elsewhere(write):
    repeat = GOODS.format(test='if: "{good}"', text="{good} {{good}}", second="''")
    assert printed(write("game.yaml", card_game(repeat))) == {"c": "salt {good}"}


def deck(back, rear=""):
    return f"""\
templates:
  rear: {{{rear}}}
  tall: {{shape: {{rect: [40, 60]}}, back: {back}}}
  wide: {{shape: {{rect: [60, 40]}}, back: {back}}}
components:
  - {{kind: card, id: tall, template: tall}}
  - {{kind: card, id: wide, template: wide}}
"""


CORNER = "layers: [{rect: {at: [0, 0], size: [10, 20], fill: red}}, {text: {text: Back, align: center}}]"


@pytest.mark.parametrize(
    "game",
    [
        deck("rear", "shape: {rect: [40, 60]}, background: back.png"),
        deck("rear", "background: back.png"),
        deck("{background: back.png}"),
        deck("{layers: [image: {image: back.png}]}"),
        deck("rear", f"shape: {{rect: [40, 60]}}, {CORNER}"),
        deck("rear", CORNER),
        deck("theme"),
    ],
)
def test_a_wide_card_has_the_same_back_as_the_tall_ones(write, tmp_path, game):
    picture = Image.new("RGB", (400, 600), RED)
    ImageDraw.Draw(picture).rectangle((0, 0, 100, 200), BLUE)
    picture.save(tmp_path / "back.png")
    tall, wide = (Rendered(write("game.yaml", game), name, side="back", bleed=2).pixels for name in ("tall", "wide"))
    assert np.abs(np.rot90(tall) - wide).mean() < 1


def test_a_deck_of_wide_cards_keeps_its_back_upright(write):
    game = deck("rear", CORNER).replace("  - {kind: card, id: tall, template: tall}\n", "")
    assert Rendered(write("game.yaml", game), "wide", side="back").at(5, 15) == RED


@pytest.mark.parametrize(
    ("template", "layers", "size", "is_turned"),
    [
        ("background: art.png", [], (600, 400), True),
        ("background: art.png", [], (640, 400), True),
        ("", ["image: {image: art.png}"], (600, 400), True),
        ("background: art.png", ["text: {text: '7'}"], (600, 400), True),
        ("background: art.png", ["text: {text: '7'}"], (640, 400), False),  # a painting under upright words
        ("background: {image: art.png, focus: [50%, 50%]}", [], (600, 400), False),
        ("background: art.png", [], (1200, 400), False),
        ("background: art.png", [], (420, 400), False),
    ],
)
def test_a_wide_picture_that_has_a_tall_cards_shape_is_turned(write, tmp_path, template, layers, size, is_turned):
    halves(tmp_path / "art.png", size)
    card = Rendered(write("game.yaml", card_game(*layers, shape="{rect: [40, 60]}", template=template)))
    assert (card.at(10, 15), card.at(30, 45)) == ((BLUE, RED) if is_turned else (RED, BLUE))
    assert (card.at(30, 15), card.at(10, 45)) == (BLUE, RED)


@pytest.mark.parametrize(
    ("layer", "message"),
    [
        ('text: {text: "{motto}", font_size: 5pt}', "prints at 5 pt"),
        ('text: {text: "{motto}", at: [0.5, 20]}', "outside the safe zone"),
        ('text: {text: "{motto}", color: yellow}', "has a contrast of"),
        ("icon: {icon: star, at: [35, 20], size: 10}", "past the trim line"),
    ],
)
def test_a_warning_about_what_is_drawn_marks_its_layer(write, run, layer, message):
    write("rows.csv", "suit,name,motto\nreed,Heron,Wait\n")
    game = card_game('text: {text: "{name}", at: [4, 30]}', layer, card="data: rows.csv")
    said = run("check", write("game.yaml", game)).stderr
    assert said.startswith('game.yaml:8:9: warning: card "c-1"')
    assert message in said
