"""Where a picture lies on its piece, and what fills its bleed."""

import json

import numpy as np
import pytest
from PIL import Image, ImageDraw

from cards_support import BLUE, RED, WHITE, Rendered, card_game, halves

NAVY = (20, 33, 61)
HALVES = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">'
    '<rect width="10" height="10" fill="red"/><rect x="10" width="10" height="10" fill="blue"/></svg>'
)


def opaque_colors(face):
    return {tuple(color) for color in np.unique(face.pixels[face.pixels[..., 3] == 255][:, :3], axis=0)}


def with_red_bleed(file, size, bleed):
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (bleed, bleed, size[0] - bleed, size[1] - bleed))
    image.save(file)


@pytest.mark.parametrize(
    ("shape", "size", "bleed"),
    [
        ("poker", (825, 1125), 37),
        ("poker", (1644, 2244), 72),
        ("{rect: [63, 88]}", (825, 1125), 37),
        ("{rect: [88.9, 63.5]}", (1122, 822), 36),
        ("tarot", (900, 1500), 37),
    ],
)
def test_a_background_of_a_shops_size_has_its_bleed_trimmed_off(write, run, tmp_path, shape, size, bleed):
    with_red_bleed(tmp_path / "a.png", size, bleed)
    game = write("g.yaml", card_game(shape=shape, template="background: a.png"))
    face = Rendered(game, bleed=2)
    assert (face.at(0.5, 30), face.at(30, 0.5), face.at(-1, 30), face.at(30, -1)) == (BLUE, BLUE, RED, RED)
    assert "bleed is trimmed off" in run("build", game).output


def test_a_bleed_of_zero_prints_all_of_it(write, run, tmp_path):
    with_red_bleed(tmp_path / "a.png", (825, 1125), 37)
    game = write("g.yaml", card_game(shape="poker", template="background: {image: a.png, bleed: 0}"))
    assert Rendered(game).at(30, 2) == RED
    assert "bleed" not in run("build", game).stderr


@pytest.mark.parametrize("shape", ["poker", "{rect: [63, 88]}"])
def test_an_image_of_a_shops_size_that_fills_its_piece_is_trimmed_too(write, tmp_path, shape):
    with_red_bleed(tmp_path / "a.png", (825, 1125), 37)
    face = Rendered(write("g.yaml", card_game("image: {image: a.png}", shape=shape)), bleed=2)
    assert (face.at(0.5, 30), face.at(30, 0.5), face.at(-1, 30), face.at(30, -1)) == (BLUE, BLUE, RED, RED)


@pytest.mark.parametrize(
    ("layer", "template"),
    [
        ("image: {image: a.png, bleed: 2}", ""),
        ("image: {image: a.png, bleed: 2, fit: fill}", ""),
        ("rect: {size: 1}", "background: {image: a.png, bleed: 2}"),
    ],
)
def test_a_stated_bleed_lies_outside_the_trim(write, tmp_path, layer, template):
    with_red_bleed(tmp_path / "a.png", (440, 440), 20)
    face = Rendered(write("g.yaml", card_game(layer, template=template)), bleed=3)
    assert [face.at(x, 10) for x in (-2.7, -0.5, 0.5, 39.5, 40.5)] == [RED, RED, BLUE, BLUE, RED]


def test_the_bleed_of_an_inset_picture_is_cut_off(write, tmp_path):
    with_red_bleed(tmp_path / "a.png", (240, 240), 20)
    face = Rendered(write("g.yaml", card_game("image: {image: a.png, bleed: 2, size: 20}")))
    assert (face.at(9.5, 20), face.at(10.5, 20)) == (WHITE, BLUE)


@pytest.mark.parametrize("name", ["a.png", "a.svg"])
@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("flip: none", [RED, RED, RED, BLUE]),
        ("flip: horizontal", [BLUE, BLUE, BLUE, RED]),
        ("focus: [0%, 50%]", [RED, RED, RED, RED]),
        ("focus: [62%, 50%]", [RED, RED, BLUE, BLUE]),
        ("focus: [100%, 0%], flip: horizontal", [BLUE, BLUE, BLUE, BLUE]),
    ],
)
def test_focus_and_flip(write, tmp_path, name, settings, expected):
    halves(tmp_path / "a.png", (600, 300))
    write("a.svg", HALVES)
    face = Rendered(write("g.yaml", card_game(f"image: {{image: {name}, fit: fill, {settings}}}")), bleed=2)
    assert [face.at(x, -1) for x in (-1, 5, 15, 35)] == expected


def test_each_card_has_its_own_background_focus(write, tmp_path):
    halves(tmp_path / "a.png", (600, 300))
    rows = "data: [{id: a, x: 0%}, {id: b, x: 100%}]"
    game = write("g.yaml", card_game(template='background: {image: a.png, focus: ["{x}", 50%]}', card=rows))
    assert [Rendered(game, card).at(20, 20) for card in "ab"] == [RED, BLUE]


def test_a_focus_in_millimetres_is_refused(write, run):
    game = write("g.yaml", card_game("image: {image: owl, focus: [5, 20]}"))
    assert "g.yaml:7:36: error: expected two shares" in run("check", game, code=1).output


@pytest.mark.parametrize(
    ("shape", "ground", "draw"),
    [
        ("poker", (0, 0, 0, 0), lambda pen: pen.rounded_rectangle((0, 0, 749, 1049), 38, NAVY)),
        ("poker", WHITE, lambda pen: pen.rounded_rectangle((0, 0, 749, 1049), 38, NAVY)),
        ("poker", WHITE, lambda pen: pen.rectangle((1, 1, 748, 1048), NAVY)),
        ("poker", (0, 0, 0, 0), lambda pen: pen.rectangle((0, 0, 747, 1049), NAVY)),
        ("{circle: 63.5}", WHITE, lambda pen: pen.ellipse((0, 150, 749, 899), NAVY)),
    ],
    ids=["clear corners", "white corners", "white rim", "clear rim on one side", "disc"],
)
def test_blank_edges_do_not_show_in_the_bleed(write, tmp_path, shape, ground, draw):
    image = Image.new("RGBA", (750, 1050), ground)
    draw(ImageDraw.Draw(image))
    image.save(tmp_path / "a.png")
    face = Rendered(write("g.yaml", card_game("image: {image: a.png, fit: fill}", shape=shape)), bleed=3)
    assert (
        abs(np.array(list(opaque_colors(face))) - NAVY).max() <= 16
    )  # the soft edge of the bleed shows a little paper


@pytest.mark.parametrize(("radius", "corner"), [(3, NAVY), (12, WHITE)])
def test_a_drawings_corners_are_filled_unless_they_are_part_of_the_design(write, radius, corner):
    card = f'<rect width="40" height="40" rx="{radius}" fill="#14213d"/>'
    write("a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">{card}</svg>')
    assert Rendered(write("g.yaml", card_game(template="background: a.svg")), bleed=2).at(-0.3, -0.3) == corner


def test_a_white_border_stays(write, tmp_path):
    image = Image.new("RGB", (750, 1050), WHITE)
    image.paste(NAVY, (12, 12, 738, 1038))
    image.save(tmp_path / "a.png")
    face = Rendered(write("g.yaml", card_game(shape="poker", template="background: a.png")), bleed=1)
    assert (face.at(-0.5, 40), face.at(0.5, 40), face.at(1.5, 40)) == (WHITE, WHITE, NAVY)


def test_a_piece_is_reprinted_for_its_own_picture_alone(write, run, tmp_path):
    halves(tmp_path / "a.png", (900, 900))
    rows = "data: [{id: large, side: 40}, {id: small, side: 10}]"
    game = write("g.yaml", card_game('image: {image: a.png, size: "{side}"}', card=rows))

    def reprinted():
        run("build", game, "--changed-since", "m.json", "--only", "small", "--manifest", "new.json", "-o", "b.pdf")
        return [
            piece["id"] for page in json.loads((tmp_path / "new.json").read_text())["pages"] for piece in page["pieces"]
        ]

    run("build", game, "--manifest", "m.json", "-o", "a.pdf")
    halves(tmp_path / "a.png", (900, 900))
    assert reprinted() == []
    Image.new("RGB", (900, 900), RED).save(tmp_path / "a.png")
    assert reprinted() == ["small"]
