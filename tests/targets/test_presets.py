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


SOLD = [  # the name, the trim, and the pixels at The Game Crafter and at MakePlayingCards
    ("poker", "{rect: [2.5in, 3.5in], radius: 4}", (825, 1125), (822, 1122)),
    ("euro-poker", "[63, 88]", (825, 1125), (816, 1110)),
    ("bridge", "[2.25in, 3.5in]", (750, 1125), (747, 1122)),
    ("tarot", "[2.75in, 4.75in]", (900, 1500), (897, 1497)),
    ("mini", "[1.75in, 2.5in]", (600, 825), (597, 822)),
    ("micro", "[1.25in, 1.75in]", (450, 600), (447, 597)),
    ("business", "[2in, 3.5in]", (675, 1125), (672, 1122)),
    ("domino", "[1.75in, 3.5in]", (600, 1125), (597, 1122)),
    ("jumbo", "[3.5in, 5.5in]", (1125, 1725), None),
    ("small-square", "2in", None, (672, 672)),
    ("square", "2.5in", (825, 825), (822, 822)),
    ("large-square", "3.5in", (1125, 1125), (1122, 1122)),
    ("round", "{circle: 3.5in}", (1125, 1125), (1122, 1122)),
    ("euro-square", "70", (900, 900), (897, 897)),
    ("us-game", "[56, 87]", (750, 1125), (732, 1101)),
    ("mint-tin", "[52, 87]", (750, 1125), None),
    ("mini-american", "[41, 63]", None, (555, 816)),
    ("mini-european", "[44, 67]", None, (591, 864)),
    ("hex", "{hexagon: 3.25in}", (1200, 1050), (1182, 1047)),
]


@pytest.mark.parametrize(("preset", "column"), [("game-crafter", 2), ("makeplayingcards", 3)])
def test_each_card_that_a_shop_sells_fills_its_canvas_by_name_or_by_size(run, write, tmp_path, preset, column):
    cards = [(shape, row[column]) for row in SOLD if row[column] for shape in row[:2]]
    templates = "".join(f"  t{n}: {{shape: {shape}, background: blue}}\n" for n, (shape, _) in enumerate(cards))
    components = "".join(f"  - {{kind: card, id: c{n}, template: t{n}}}\n" for n in range(len(cards)))
    write("game.yaml", f"templates:\n{templates}components:\n{components}")
    assert run("export", ".", "--preset", preset).stderr == ""
    for n, (_, size) in enumerate(cards):
        image = Image.open(tmp_path / f"output/c{n}.png")
        assert (image.size, image.mode, round(image.info["dpi"][0])) == (size, "RGB", 300)
        assert corners(image) == [BLUE] * 4


def test_63_by_88_is_centred_at_its_true_size_and_a_near_miss_is_resized(shop):
    warnings, front, _ = shop("game-crafter", "[63, 88]")
    assert not warnings
    assert [front.getpixel((400, y)) for y in (159, 162)] == [RED, BLUE]  # 10 mm below a trim line at 42.8 pixels
    assert "resized to 63.5 x 88.9 mm" in shop("game-crafter", "[64, 89]")[0]


@pytest.mark.parametrize(("preset", "zone"), [("game-crafter", "3.17"), ("makeplayingcards", "3.05")])
def test_text_is_held_to_the_shops_own_safe_zone(run, write, preset, zone):
    write("game.yaml", card_game("text: {text: Edge}", shape="poker", template="safe: 1.5"))
    assert run("check", ".").stderr == ""
    assert f"outside the safe zone of {zone} mm" in run("export", ".", "--preset", preset).stderr


def test_a_landscape_card_is_turned_so_that_both_tops_are_one_edge(shop):
    _, front, back = shop("makeplayingcards", "{rect: poker, landscape: yes}")
    assert front.size == back.size == (822, 1122)
    assert (corners(front), corners(back)) == ([BLUE, RED, BLUE, RED], [RED, BLUE, RED, BLUE])


def test_another_shape_gets_the_same_bleed_and_a_warning(shop):
    warnings, front, _ = shop("game-crafter", "{circle: 1in}")
    assert (front.size, corners(front)[2:]) == ((375, 375), [BLUE, BLUE])
    assert "no card size known for The Game Crafter" in warnings


def test_counts_are_listed_beside_the_pictures_and_stay_text(run, write, tmp_path):
    write("t.csv", "id,count,back\nace,1,theme\n=1+1,2,\nzwölf,12,")
    write("game.yaml", card_game(shape="poker", card='data: t.csv, back: "{back}"'))
    assert run("export", ".", "--preset", "game-crafter", "--side", "both").stderr == ""
    assert (tmp_path / "output/counts.csv").read_text("utf-8-sig").splitlines() == [
        "id,count,front,back,product",
        "ace,1,ace.png,ace-back.png,Poker Deck",
        "'=1+1,2,./=1+1.png,,Poker Deck",
        "zwölf,12,zwölf.png,,Poker Deck",
    ]
    whole = (tmp_path / "output/counts.csv").read_bytes()
    run("export", ".", "ace", "--preset", "game-crafter")
    assert (tmp_path / "output/counts.csv").read_bytes() == whole


@pytest.mark.parametrize(
    ("preset", "shape", "product"),
    [
        ("game-crafter", "square", "Small Square Deck"),
        ("game-crafter", "large-square", "Square Deck"),
        ("game-crafter", "round", "Circle Deck"),
        ("game-crafter", "small-square", "50.8 x 50.8 mm"),
        ("makeplayingcards", "euro-poker", "63 x 88 mm"),
    ],
)
def test_counts_name_the_size_as_the_shop_does(shop, tmp_path, preset, shape, product):
    shop(preset, shape)
    assert (tmp_path / "output/counts.csv").read_text("utf-8").splitlines()[1].endswith(f",{product}")


@pytest.mark.parametrize("option", [("--dpi", "600"), ("--bleed", "0"), ("--format", "svg")])
def test_options_that_a_preset_would_override_are_refused(run, option):
    assert option[0] in run("export", "mall-mania", "--preset", "game-crafter", *option, code=2).stderr
