import pytest
from PIL import Image

from cards_support import BLUE, RED, card_game

BAND = "rect: {at: [0, 0], size: [100%, 10], fill: red}"


@pytest.fixture
def shop(run, write, tmp_path):
    def shop(preset, shape):
        template = f"background: blue\n    back: {{background: blue, layers: [{BAND}]}}"
        write("game.yaml", card_game(BAND, shape=shape, template=template))
        warnings = run("export", ".", "--preset", preset, "--side", "both").stderr
        return warnings, *(Image.open(tmp_path / "output" / name).copy() for name in ("c.png", "c-back.png"))

    return shop


def corners(image):
    return [image.getpixel((x, y)) for y in (0, image.height - 1) for x in (0, image.width - 1)]


@pytest.mark.parametrize(
    ("preset", "shape", "size"),
    [
        ("game-crafter", "poker", (825, 1125)),
        ("game-crafter", "{rect: poker, radius: 4}", (825, 1125)),
        ("game-crafter", "mini", (600, 825)),
        ("game-crafter", "square", (825, 825)),
        ("makeplayingcards", "poker", (822, 1122)),
        ("makeplayingcards", "mini", (597, 822)),
    ],
)
def test_exact_sizes_with_art_in_every_corner(shop, preset, shape, size):
    warnings, *images = shop(preset, shape)
    assert not warnings
    for image in images:
        assert (image.size, image.mode, round(image.info["dpi"][0])) == (size, "RGB", 300)
        assert corners(image) == [RED, RED, BLUE, BLUE]


def test_a_card_that_is_nearly_poker_is_resized_with_a_warning(shop):
    warnings, front, _ = shop("game-crafter", "{rect: [63, 88]}")
    assert front.size == (825, 1125)
    assert "resized to 63.5 x 88.9 mm" in warnings


def test_a_landscape_card_is_turned_so_that_both_tops_are_one_edge(shop):
    _, front, back = shop("makeplayingcards", "{rect: poker, landscape: yes}")
    assert front.size == back.size == (822, 1122)
    assert (corners(front), corners(back)) == ([BLUE, RED, BLUE, RED], [RED, BLUE, RED, BLUE])


def test_another_shape_gets_the_same_bleed_and_a_warning(shop):
    warnings, front, _ = shop("game-crafter", "{circle: 1in}")
    assert (front.size, corners(front)[2:]) == ((375, 375), [BLUE, BLUE])
    assert "no card size known for The Game Crafter" in warnings


def test_counts_that_the_shop_cannot_see_get_a_warning(run, write, tmp_path):
    write("t.csv", "id,count\nace,1\ntwo,2\nten,10\n")
    write("game.yaml", "templates: {t: {shape: poker}}\ncomponents: [{kind: card, id: c, template: t, data: t.csv}]")
    warnings = run("export", ".", "--preset", "game-crafter").stderr
    assert "t.csv:3" in warnings
    assert '"two" (and 1 more) has several copies' in warnings
    assert len(list((tmp_path / "output").glob("*.png"))) == 3


@pytest.mark.parametrize("option", [("--dpi", "600"), ("--bleed", "0"), ("--format", "svg")])
def test_options_that_a_preset_would_override_are_refused(run, option):
    assert option[0] in run("export", "mall-mania", "--preset", "game-crafter", *option, code=2).stderr
