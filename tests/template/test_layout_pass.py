"""What the one pass does for every type of layer."""

import io

import pytest
from PIL import Image

import punchboard
from cards_support import BLACK, BLUE, RED, Rendered, card_game, halves


def test_a_name_in_a_cell_is_sought_beside_its_own_table(write, tmp_path):
    for folder, flip in ("a", False), ("b", True):
        halves(tmp_path / folder / "art.png", (400, 400 if flip else 200))
        write(f"{folder}/cards.csv", f"id,art\n{folder},art.png\n")
    game = card_game('image: {image: "{art}"}', card="data: a/cards.csv")
    file = write("game.yaml", game + "  - {kind: card, id: d, template: t, data: b/cards.csv}\n")
    pictures = punchboard.render(punchboard.load_game(file), dpi=20)
    assert len({Image.open(io.BytesIO(png)).tobytes() for png in pictures.values()}) == 2


def test_a_turned_layer_bleeds_where_it_meets_the_edge_once_it_is_turned(write):
    layer = "rect: {center: [20, 10], size: [20, 6], rotate: 90, fill: red}"
    card = Rendered(write("game.yaml", card_game(layer)), bleed=2)
    assert (card.at(20, -1.5), card.at(20, 19), card.at(20, 21) == RED) == (RED, RED, False)


def test_faded_text_is_solid_in_low_ink(write):
    file = write("game.yaml", card_game("text: {text: '█', font_size: 60pt, opacity: 0.3}"))
    assert Rendered(file, ink="low").pixels[..., :3].min() == min(BLACK)
    assert Rendered(file).pixels[..., :3].min() > 150


def test_a_centred_layer_with_no_size_stops_at_the_nearer_edge(write):
    card = Rendered(write("game.yaml", card_game("rect: {center: [30, 32], fill: blue}")))
    assert card.ink_box() == pytest.approx((20, 24, 40, 40), abs=0.3)


def test_a_layer_that_is_moved_down_in_a_stack_moves_those_after_it(write):
    layers = "[rect: {at: [0, 6], size: [30, 4], fill: red}, rect: {size: [30, 4], fill: blue}]"
    card = Rendered(write("game.yaml", card_game(f"stack: {{at: [5, 5], size: 30, gap: 1, layers: {layers}}}")))
    assert (card.at(20, 13), card.at(20, 18)) == (RED, BLUE)
