import json

import jsonschema
import pytest
import yaml

from cards_support import BLUE, RED, STARTER, WHITE, Rendered, card_game, halves, printed
from punchboard.games import BUILT_IN_GAMES, built_in_game
from punchboard.games.game_type import OWN_CARDS
from punchboard.starter.schemas import game_schema
from support import EXAMPLES, pdf_pixels, pdf_text


@pytest.mark.parametrize(
    ("shape", "size", "share"),
    [
        ("Poker", (63.5, 88.9), 1),
        ("bridge", (57.15, 88.9), 1),
        ("tarot", (69.85, 120.65), 1),
        ("{rect: mini, landscape: yes}", (63.5, 44.45), 1),
        ("{rect: [1in, 2 cm], radius: 10}", (25.4, 20), 0.831),
        ("{circle: 30}", (30, 30), 0.785),
        ("{hexagon: 40}", (40, 46.19), 0.75),
        ("{hexagon: 40, top: flat}", (46.19, 40), 0.75),
        ("{triangle: 40}", (40, 34.64), 0.5),
        ("{triangle: [40, 40]}", (40, 40), 0.5),
        ("{polygon: [[-10, 5], [30, 5], [30, 25]]}", (40, 20), 0.5),
        ("{polyomino: [xxx, .x], unit: 10}", (30, 20), 0.667),
    ],
)
def test_shapes(run, write, shape, size, share):
    file = write("game.yaml", card_game(shape=shape))
    (piece,) = json.loads(run("list", file, "--json").stdout)
    assert (piece["width_mm"], piece["height_mm"]) == size
    assert Rendered(file).pixels[..., 3].mean() / 255 == pytest.approx(share, abs=0.015)


def test_extends_adds_layers_and_replaces_the_rest_across_files(write):
    write(
        "parts/base.yaml",
        """templates:
  base:
    shape: {rect: [40, 40]}
    background: red
    fields: {word: Base, note: ""}
    layers: [text: {text: "{word}{note}"}]
    back: {background: red, layers: [text: {text: "Back of {id}"}]}
""",
    )
    file = write(
        "game.yaml",
        """include: parts/base.yaml
templates:
  child: {extends: base, background: blue, fields: {word: Child}, layers: [text: {text: More, at: [3, 20]}]}
  bare: {extends: base, back: none}
  twin: {extends: base, back: child}
components: {kind: card, id: c, template: "{id}", data: [id: base, id: child, id: bare, id: twin]}
""",
    )
    assert printed(file) == {"base": "Base", "child": "Child More", "bare": "Base", "twin": "Base"}
    assert printed(file, side="back") == {"base": "Back of base", "child": "Back of child", "twin": "Base More"}
    assert (Rendered(file, "child").at(38, 38), Rendered(file, "child", side="back").at(38, 38)) == (BLUE, RED)


def test_a_back_is_drawn_on_the_mirrored_shape(write):
    game = card_game(shape="{polyomino: [X., X., XX], unit: 15}", template="back: theme")
    back = Rendered(write("game.yaml", game), side="back")
    assert back.at(5, 5) is None
    assert back.at(28, 2) not in (None, WHITE)


@pytest.mark.parametrize("game", BUILT_IN_GAMES)
def test_a_built_in_game_takes_a_card_in_its_own_theme(write, game):
    file = write(
        "game.yaml", card_game('text: {text: "{theme.back.color}"}', template="back: theme", top=f"game: {game}")
    )
    assert printed(file)["c"].startswith("#")
    assert Rendered(file, side="back").at(20, 1) != WHITE


def test_ids_and_counts(run, write):
    write("t.csv", 'id,count,n\n,,1\n010,2.0,2\n,0,3\n,"3",4\n')
    listed = json.loads(run("list", write("game.yaml", card_game(card="data: t.csv, count: 2")), "--json").stdout)
    assert [(piece["id"], piece["count"]) for piece in listed] == [("c-1", 2), ("010", 4), ("c-4", 6)]


TEXT = 'text: {text: "{title}"}'


@pytest.mark.parametrize(
    ("game", "table", "expected"),
    [
        (card_game(TEXT), "", 'game.yaml:7:23: error: unknown field "title": the card "c" does not have it'),
        (card_game(TEXT, card="data: t.csv"), "titel\nA", 'did you mean "titel"?'),
        (card_game(TEXT, card="data: t.csv"), "title,count\nA,2.5", "t.csv:2:3: error: expected a whole number"),
        (card_game(TEXT, card="data: t.csv"), "title,count\nA,-1", "t.csv:2:3: error: expected at least 0"),
        (card_game(TEXT, card="data: t.csv"), "title,count\nA,15000\nB,15000", "t.csv:3:3: error: this takes the"),
        (card_game(TEXT, card="data: t.csv"), "title", "the table has no rows"),
        (
            card_game(TEXT, card="data: t.csv"),
            "id,title\nbig," + "word " * 200,
            't.csv:2:5: error: card "big": the text',
        ),
        (card_game(TEXT, card="data: t.csv"), "id,title\na,Pay :coinn:", 't.csv:2:3: error: card "a": unknown icon'),
        (card_game(TEXT, card="data: t.csv"), "id,title\na,\ue000", 't.csv:2:3: error: card "a": no font has (U+E'),
        (card_game('rect: {fill: "{f}"}', card="data: t.csv"), "id,f\na,red\nb,bleu", "t.csv:3:3: error: card"),
        (card_game('image: {image: "{f}.png"}', card="data: t.csv"), "f\nlost", 'there is no file "lost.png"'),
        (card_game("rect: {fil: red}"), "", 'did you mean "fill"?'),
        (card_game("rectt: {fill: red}"), "", 'did you mean "rect"?'),
        (card_game("blob: {fill: red}"), "", 'unknown layer "blob"'),
        (card_game("{rect: {}, fill: red}"), "", "a layer is exactly one of"),
        (card_game("rect: {size: [0, 4]}"), "", "expected at least 0.01 mm"),
        (card_game("rect: {at: [1, 2, 3]}"), "", "expected [x, y], not 3 values"),
        (card_game("rect: {at: [1, 2], center: [1, 2]}"), "", "not both"),
        (card_game("polygon: {points: [1, 2, 3]}"), "", "expected 3 to 1,000 points"),
        (card_game("rect: {if: cost > 2}"), "", "a condition is not an expression"),
        (card_game('text: {text: "a { b"}'), "", 'write "{{" to print a brace'),
        (card_game('text: {text: "{theme.colors.inc}"}'), "", 'did you mean "ink"?'),
        (card_game("icons: {icon: coin, count: 99, size: [30, 5]}"), "", "99 icons do not fit"),
        (card_game(shape="pokr"), "", 'did you mean "poker"?'),
        (card_game(shape="{circle: nan}"), "", "expected a length"),
        (card_game(shape="{circle: 9, unit: 2}"), "", 'a circle has no "unit"'),
        (card_game(shape="{polygon: [[0, 0], [9, 9], [9, 0], [0, 19]]}"), "", "crosses itself"),
        (card_game(shape="{polyomino: [X.X]}"), "", "separate pieces"),
        (card_game(shape=""), "", 'the template "t" has no shape'),
        (card_game(template="extends: t"), "", "in a circle"),
        (card_game(template="back: tt"), "", 'unknown template "tt"'),
        (card_game(card="fields: {count: 3}"), "", "makes no copies"),
    ],
)
def test_a_fault_is_one_located_error(run, write, game, table, expected):
    write("t.csv", table)
    write("game.yaml", game)
    errors = run("check", "game.yaml", code=1).stderr
    assert expected in errors
    assert errors.count("error:") == 1
    assert not errors.startswith("punchboard")


def test_a_fault_in_the_template_is_reported_once_and_one_in_cells_for_each(run, write):
    write("t.csv", "title,fill\n" + "A,red\n" * 20 + "B,rde\nC,rde\n")
    write("game.yaml", card_game('rect: {fill: "{fill}"}', 'text: {text: "{title}", color: blak}', card="data: t.csv"))
    errors = run("check", "game.yaml", code=1).stderr
    assert (errors.count('unknown colour "blak"'), errors.count('unknown colour "rde"')) == (1, 2)


@pytest.mark.parametrize(
    ("layer", "table", "expected"),
    [
        ("text: {text: A, font_size: 9}", "id\na", "write 9pt for points"),
        (TEXT, "title,cuont\nA,2", 't.csv:1:7: warning: nothing uses the column "cuont"'),
        (TEXT, "title,count\nA,3\n,3", "prints a blank card"),
        ("image: {image: small.png}", "id\na", "prints at 63 dpi"),
    ],
)
def test_warnings(run, write, tmp_path, layer, table, expected):
    halves(tmp_path / "small.png", (100, 100))
    write("t.csv", table)
    assert expected in run("check", write("game.yaml", card_game(layer, card="data: t.csv"))).stderr


@pytest.mark.parametrize(
    ("layer", "cell"),
    [
        ('image: {image: "art/{art}.png"}', "b"),
        ('image: {image: "{art}"}', "art/b.png"),
        ('text: {text: "{art}"}', "Pay :art/b.png: now"),
        ('text: {text: "Pay :art/b.png: now"}', ""),
        ('text: {text: "Pay :art/{art}.png: now"}', "b"),
        ('image: {image: "art/{theme.words.pick}.png"}', ""),
        ('text: {text: "{theme.words.pay}"}', ""),
    ],
)
def test_an_export_never_overwrites_the_picture_of_a_card_that_it_skips(run, write, tmp_path, layer, cell):
    halves(tmp_path / "art/b.png")
    before = (tmp_path / "art/b.png").read_bytes()
    write("t.csv", f"id,art,shown\na,{cell},yes\nb,,\n")
    write("theme.yaml", 'words: {pick: b, pay: "Pay :art/b.png: now"}')
    write("game.yaml", card_game(f"{{if: shown, {layer}}}", card="data: t.csv", top="theme: theme.yaml"))
    assert "source files" in run("export", ".", "--only", "b", "-o", "art", code=1).stderr
    assert (tmp_path / "art/b.png").read_bytes() == before


def test_one_photo_on_many_cards_is_embedded_once(run, write, tmp_path):
    halves(tmp_path / "p.jpg", (3000, 3000))
    write("t.csv", "title,art\n" + "".join(f"T{n},p.jpg\n" for n in range(40)))
    run("build", write("game.yaml", card_game('image: {image: "{art}"}', TEXT, card="data: t.csv")), "-o", "x.pdf")
    assert (tmp_path / "x.pdf").read_bytes().count(b"/DCTDecode") == 1


def test_spells_builds_as_it_stands(run, tmp_path):
    run("build", EXAMPLES / "spells.yaml", "-o", "x.pdf")
    assert all(f"Card {number}" in pdf_text(tmp_path / "x.pdf") for number in range(1, 10))
    card = Rendered(EXAMPLES / "spells.yaml", "spell-2", bleed=2)
    points = (-1, -1), (5, 20), (16, 28), (31, 28), (47, 30)
    assert [card.at(*point) for point in points] == [(221,) * 3, (166, 200, 244), RED, BLUE, (0, 128, 0)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_54_poker_cards_take_six_sheets(run, write, tmp_path, paper):
    write("t.csv", "title\n" + "".join(f"Card {n}\n" for n in range(54)))
    file = write("game.yaml", card_game(TEXT, shape="poker", template="background: red", card="data: t.csv"))
    run("build", file, "--layout", "cards-9up", "--paper", paper, "-o", "x.pdf", "--manifest", "x.json")
    assert [len(page["pieces"]) for page in json.loads((tmp_path / "x.json").read_text())["pages"]] == [9] * 6
    red_mm2 = (pdf_pixels(tmp_path / "x.pdf", 5, per_mm=2) == RED).all(axis=2).sum() / 4
    assert red_mm2 == pytest.approx(9 * 63.5 * 88.9, rel=0.03)


@pytest.mark.parametrize("ink", ["full", "low"])
def test_the_starter_is_clean_and_builds(run, tmp_path, ink):
    run("check", STARTER, "--strict", "--ink", ink)
    run("build", STARTER, "--ink", ink, "--backs", "long-edge", "-o", "x.pdf")
    text = pdf_text(tmp_path / "x.pdf")
    assert (text.count("Hedgehog"), text.count("Meadow")) == (2, 3)


@pytest.mark.parametrize("file", [*EXAMPLES.glob("little-*.yaml"), EXAMPLES / "spells.yaml", STARTER / "game.yaml"])
def test_the_schema_accepts_the_examples_and_not_a_slip(file):
    game = yaml.safe_load(file.read_text(encoding="utf-8"))
    schema = jsonschema.Draft202012Validator(game_schema(built_in_game(game["game"]) if "game" in game else OWN_CARDS))
    schema.validate(game)
    assert not schema.is_valid(game | {"templates": {"t": {"layers": [{"rect": {"fil": "red"}}]}}})
    assert not schema.is_valid(game | {"components": [{**game["components"][0], "cuont": 2}]})
