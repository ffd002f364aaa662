import pytest
from PIL import Image

from cards_support import BLACK, BLUE, RED, WHITE, Rendered, card_game, halves, printed


@pytest.fixture
def face(write):
    def face(*layers, bleed=0, ink="full", side="front", **game):
        return Rendered(write("game.yaml", card_game(*layers, **game)), bleed=bleed, ink=ink, side=side)

    return face


@pytest.mark.parametrize(
    ("layer", "box"),
    [
        ("rect: {at: [5, 10], size: [20, 4], fill: red}", (5, 10, 25, 14)),
        ("rect: {center: [50%, 25%], size: [50%, 0.4cm], fill: red}", (10, 8, 30, 12)),
        ("rect: {size: [20, 4], fill: red, rotate: 90}", (18, 10, 22, 30)),
        ("rect: {at: [30, 20], fill: red}", (30, 20, 40, 40)),
        ("circle: {at: [11, 23], size: 10, fill: red}", (11, 23, 21, 33)),
        ("polygon: {points: [[5, 5], [25, 5], [5, 30], [25, 30]], stroke: none, fill: red}", (5, 5, 25, 30)),
        ("line: {points: [[10, 10], [30, 10]], stroke_width: 2}", (9, 9, 31, 11)),
        ("border: {inset: 4, fill: red}", (4, 4, 36, 36)),
        ("icon: {icon: red circle, at: [10, 10], size: [10, 20]}", (10, 15, 20, 25)),
        ("icons: {icon: red circle, count: 3, gap: 1, at: [2, 2], size: [36, 6], align: right}", (18, 2, 38, 8)),
        ("icons: {icon: red circle, count: 4, gap: 0, at: [2, 2], size: [8, 20]}", (3.5, 2, 8.5, 22)),
        ("group: {at: [10, 10], size: 20, layers: [rect: {at: [50%, 0], size: 5, fill: red}]}", (20, 10, 25, 15)),
        ("group: {rotate: 180, layers: [rect: {at: [2, 2], size: 5, fill: red}]}", (33, 33, 38, 38)),
        ("group: {at: [10, 10], rotate: 90, layers: [rect: {at: [0, 0], size: [8, 2], fill: red}]}", (8, 10, 10, 18)),
    ],
)
def test_a_layer_is_where_its_settings_put_it(face, layer, box):
    assert face(layer).ink_box() == pytest.approx(box, abs=0.45)


def test_paint(face):
    drawn = face("rect: {size: 10, fill: red, opacity: 50%}", template="background: [white, blue]")
    assert drawn.at(1, 0.1) == pytest.approx(WHITE, abs=4)
    assert drawn.at(1, 39.9) == pytest.approx(BLUE, abs=4)
    assert drawn.at(20, 20) == pytest.approx((191, 64, 127), abs=4)


def test_any_value_may_be_a_field(face):
    layer = 'rect: {at: "{place}", size: ["{wide}mm", {tall}], fill: "{Color}"}'
    fields = 'fields: {place: "4, 6", wide: 10, tall: "2,5", colour: blue, side: 30}'
    drawn = face(layer, shape='{circle: "{side}"}', card=fields)
    assert drawn.ink_box() == pytest.approx((4, 6, 14, 8.5), abs=0.3)
    assert (drawn.at(8, 7), len(drawn.pixels)) == (BLUE, 150)


def test_a_blank_cell_takes_only_its_own_part_from_its_own_card(write):
    write("t.csv", "id,fill,x,words\nfull,red,5,Hi\nno-fill,,5,Hi\nno-x,red,,Hi\nno-words,red,5,\n")
    layers = 'rect: {at: ["{x}", 20], size: 5, fill: "{fill}"}', 'text: {text: "{words}"}'
    file = write("game.yaml", card_game(*layers, card="data: t.csv"))
    assert printed(file) == {"full": "Hi", "no-fill": "Hi", "no-x": "Hi", "no-words": ""}
    assert [Rendered(file, name).at(7, 22) for name in ("full", "no-fill", "no-x", "no-words")] == [
        RED,
        WHITE,
        WHITE,
        RED,
    ]


@pytest.mark.parametrize(
    ("condition", "shown"),
    [
        ("if: rare", "a"),
        ("unless: rare", "bc"),
        ('if: "{cost}"', "ab"),
        ("if: {type: spell}", "a"),
        ("if: {type: [spell, trap]}", "ab"),
        ("if: {cost: 2, rare: true}", "a"),
        ("ink: low", ""),
    ],
)
def test_conditions(write, condition, shown):
    write("t.csv", "id,rare,type,cost\na,Yes,Spell,2.0\nb,no,trap,0\nc,,item,\n")
    file = write("game.yaml", card_game(f"text: {{text: X, {condition}}}", card="data: t.csv"))
    assert "".join(name for name, text in printed(file).items() if text) == shown


def test_values_come_from_the_theme(write):
    write(
        "themes/own.yaml",
        "colors: {banner: blue}\nwords: {go: Los}\nmotifs: {a: {name: Feuer, color: red, icon: fire}}",
    )
    layers = (
        "rect: {at: [0, 30], size: 10, fill: banner}",
        'rect: {at: [10, 30], size: 10, fill: "{suit}"}',
        'rect: {at: [20, 30], size: 10, fill: "{theme.colors.banner}-pale"}',
        'text: {text: "{theme.words.go} {theme.motifs.{suit}.name}"}',
        'icon: {icon: "{theme.motifs.{suit}.icon}", size: 8}',
    )
    file = write("game.yaml", card_game(*layers, card="fields: {suit: a}", top="theme: own"))
    drawn = Rendered(file)
    assert (drawn.at(5, 35), drawn.at(15, 35), printed(file)["c"]) == (BLUE, RED, "Los Feuer")
    assert 200 < drawn.at(25, 35)[0] < drawn.at(25, 35)[2]
    assert drawn.at(20, 21) != WHITE


def test_images_fit_fill_and_clip(face, tmp_path):
    halves(tmp_path / "p.png", (800, 400))
    assert face("image: {image: p.png, size: 20}").ink_box() == pytest.approx((10, 15, 30, 25), abs=0.3)
    assert face("image: {image: p.png, size: 20, fit: fill}").ink_box() == pytest.approx((10, 10, 30, 30), abs=0.3)
    drawn = face("image: {image: p.png, size: 20, clip: circle}")
    assert (drawn.at(11, 11), drawn.at(11, 20), drawn.at(29, 20)) == (WHITE, RED, BLUE)


def test_a_drawing_is_placed_by_its_canvas_and_tinted(face, write):
    shape = '<rect width="99" height="99" fill="var(--base)"/>'
    write("p.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="5 5 20 10">{shape}</svg>')
    drawn = face("image: {image: p.svg, size: 20, color: blue}")
    assert (drawn.at(20, 20), drawn.ink_box()) == (BLUE, pytest.approx((10, 15, 30, 25), abs=0.3))


def test_two_tables_may_name_different_pictures_alike(write, tmp_path):
    for name, color in (("a", RED), ("b", BLUE)):
        write(f"{name}/t.csv", f"id,art\n{name},p.png\n")
        Image.new("RGB", (300, 300), color).save(tmp_path / name / "p.png")
    text = card_game('image: {image: "{art}"}', card="data: a/t.csv")
    file = write("game.yaml", text + "  - {kind: card, id: d, template: t, data: b/t.csv}\n")
    assert [Rendered(file, name).at(20, 20) for name in "ab"] == [RED, BLUE]


def test_a_band_bleeds_only_where_it_reaches_the_edge(face):
    layers = "rect: {at: [0, 0], size: [40, 10], fill: red, stroke: black}", "rect: {at: [1, 20], size: 9, fill: red}"
    drawn = face(*layers, template="background: blue", bleed=6)
    assert [drawn.at(*point) for point in ((-5.8, -5.8), (20, -5), (45.8, 5), (-0.1, 5))] == [RED] * 4
    assert [drawn.at(*point) for point in ((-3, 11), (-1, 25), (0.5, 25), (45, 45))] == [BLUE] * 4


def test_each_square_of_a_polyomino_bleeds_its_own_colour_into_the_notch(face):
    layers = "rect: {at: [20, 0], size: 20, fill: red}", "rect: {at: [0, 20], size: 20, fill: blue}"
    drawn = face(*layers, shape="{polyomino: [XX, X.], unit: 20}", bleed=3)
    points = (30, 22.5), (22.5, 30), (22.6, 21), (21, 22.6), (19, 19), (30, 30)
    assert [drawn.at(*point) for point in points] == [RED, BLUE, RED, BLUE, WHITE, None]


def test_frames_and_lines_bleed(face):
    drawn = face("border: {inset: 1, stroke: red, stroke_width: 2}", shape="{circle: 40}", bleed=3)
    assert (drawn.at(-2.5, 20), drawn.at(4.2, 4.2), drawn.at(3, 20)) == (RED, RED, WHITE)
    assert face("line: {points: [[0, 20], [30, 20]]}", bleed=3).ink_box()[::2] == pytest.approx((-3, 30), abs=0.4)


def test_a_picture_bleeds_without_being_cropped(face, tmp_path):
    halves(tmp_path / "p.png")
    drawn = face("image: {image: p.png, at: [0, 0], size: 20}", bleed=3)
    assert [drawn.at(*point) for point in ((-2.5, -2.5), (9.5, 5), (10.5, 5), (15, -2.5))] == [RED, RED, BLUE, BLUE]
    assert (drawn.at(21, -1), drawn.at(-1, 21)) == (WHITE, WHITE)
    assert face(template="background: p.png", bleed=3).at(42.5, 42.5) == BLUE


def test_low_ink_is_black_lines_on_white(face):
    layers = (
        "rect: {at: [0, 0], size: [40, 10], fill: navy}",
        "text: {text: I, at: [4, 1], size: 9, color: white, font_size: 24pt, bold: yes}",
        "icon: {icon: strawberry, size: 12}",
    )
    drawn = face(*layers, template="background: red", ink="low")
    colors = drawn.pixels[..., :3]
    assert (colors.max(axis=2) == colors.min(axis=2)).all()
    assert 0.01 < (colors < 128).mean() < 0.08
    assert (drawn.at(5.3, 5.5), drawn.at(0.1, 5), drawn.at(30, 5)) == (BLACK, WHITE, WHITE)
    assert drawn.at(30, 10) != WHITE
