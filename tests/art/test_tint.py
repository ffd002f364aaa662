"""`tint`, on vector and raster pictures."""

import pytest
from PIL import Image

from cards_support import BLACK, BLUE, RED, Rendered, card_game

LEFT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}<rect width="5" height="10" fill="#111"/></svg>'


@pytest.fixture(autouse=True)
def left_halves(write, tmp_path):
    write("flat.svg", LEFT.format(""))
    write("filtered.svg", LEFT.format("").replace("<rect", '<rect filter="grayscale(1)"'))
    for name, ground, ink in (("clear.png", (0, 0, 0, 0), "#111"), ("pale.png", (0, 0, 0, 0), "white")):
        image = Image.new("RGBA", (300, 300), ground)
        image.paste(ink, (0, 0, 150, 300))
        image.save(tmp_path / name)
    image = Image.new("RGB", (300, 300), "white")
    image.paste("black", (0, 0, 150, 300))
    image.save(tmp_path / "scan.png")


@pytest.mark.parametrize("name", ["flat.svg", "filtered.svg", "clear.png", "pale.png", "scan.png"])
def test_a_tint_paints_the_picture_and_not_its_ground(write, name):
    face = Rendered(write("g.yaml", card_game(f"image: {{image: {name}, tint: red}}", template="background: blue")))
    assert (face.at(10, 20), face.at(30, 20)) == (RED, BLUE)


@pytest.mark.parametrize("layer", ["icon", "icons"])
@pytest.mark.parametrize("name", ["flat.svg", "clear.png"])
def test_a_white_icon_is_black_in_low_ink(write, layer, name):
    game = write("g.yaml", card_game(f"{layer}: {{icon: {name}, tint: white}}", template="background: blue"))
    assert Rendered(game).at(15, 20) == (255, 255, 255)
    assert Rendered(game, ink="low").at(15, 20) == BLACK


def test_a_blend_lets_what_is_under_it_show_through(write):
    blend = 'rect: {fill: ["#00000000", "#0000ff"]}'
    card = Rendered(write("game.yaml", card_game(blend, template='background: "#ff0000"')), bleed=2)
    for y, expected in {-1: RED, 10: (191, 0, 64), 20: (128, 0, 128), 41: BLUE}.items():
        assert card.at(20, y) == pytest.approx(expected, abs=4)
