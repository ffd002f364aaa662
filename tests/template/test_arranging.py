"""Rows, panels, parts, text that continues, pixels, unfinished art and finishes."""

import pytest

import punchboard
from cards_support import BLACK, BLUE, RED, WHITE, Rendered, card_game, halves, printed
from support import pdf_text
from text_support import letters_of

WORDS = [f"w{n}" for n in range(400)]
PART = "  part: {%s, layers: [rect: {fill: '{paint}'}, text: {text: '{word}'}]}\n"


def with_templates(game, *templates):
    return game.replace("components:", "".join(templates) + "components:")


def test_a_row_runs_sideways_and_closes_up(write):
    def card(words, settings=""):
        layers = "rect: {size: 4, fill: red}, text: {text: '{words}'}, rect: {size: 4, fill: blue}"
        row = f"row: {{at: [5, 5], size: [30, 10], gap: 2, layers: [{layers}], {settings}}}"
        return write("g.yaml", card_game(row, card=f"fields: {{words: '{words}'}}"))

    assert [Rendered(card("")).at(x, 10) for x in (5.3, 10, 11.3, 15.3)] == [RED, WHITE, BLUE, WHITE]
    first, *_, last = letters_of(card("Some"))
    assert first.left == pytest.approx(11, abs=0.05)
    assert [Rendered(card("Some")).at(last.right + x, 10) for x in (1.7, 2.3)] == [WHITE, BLUE]
    assert Rendered(card("", "align: right")).ink_box()[::2] == pytest.approx((25, 35), abs=0.3)
    assert len({letter.y for letter in letters_of(card("Some more words"))}) == 2
    with pytest.raises(punchboard.InputError, match="the row is full"):
        letters_of(card("Some more words " * 9))


def test_a_circle_with_no_size_is_as_wide_as_its_row_is_tall(write):
    file = write(
        "g.yaml", card_game("row: {at: [5, 5], size: [30, 8], layers: [circle: {fill: red}, text: {text: A}]}")
    )
    assert letters_of(file)[0].left == pytest.approx(5 + 8 + 1.5, abs=0.05)
    assert Rendered(file).at(9, 5.5) == RED


def test_a_panel_grows_with_its_text(write):
    def box(words):
        stack = "stack: {at: [5, 5], size: 30, valign: bottom, fill: red, padding: 2, layers: [text: {text: '{w}'}]}"
        card = Rendered(write("g.yaml", card_game(stack, card=f"fields: {{w: '{words}'}}")))
        return card.ink_box() if words else card.at(20, 34)

    line = 10 * 25.4 / 72
    assert box("A") == pytest.approx((5, 31 - line, 35, 35), abs=0.3)
    assert box("A<br>B") == pytest.approx((5, 31 - 2.2 * line, 35, 35), abs=0.3)
    assert box("") == WHITE


def test_a_part_is_scaled_to_its_box_and_takes_values(write):
    layers = (
        "use: {template: part, at: [0, 0], with: {word: 'A{n}'}}",
        "use: {template: part, at: [20, 20], size: 20, with: {paint: blue}}",
    )
    game = card_game(*layers, card="fields: {n: 1, word: B}")
    file = write("g.yaml", with_templates(game, PART % "shape: {rect: [10, 10]}, fields: {paint: red}"))
    assert [Rendered(file).at(at, at) for at in (9.5, 10.5, 19.5, 39)] == [RED, WHITE, WHITE, BLUE]
    letters = letters_of(file)
    assert "".join(letter.text for letter in letters) == "A1B"
    assert Rendered(file).ink_box() == pytest.approx((0, 0, 40, 40), abs=0.3)


@pytest.mark.parametrize(
    ("use", "others", "message"),
    [
        ("{template: part, with: {wrod: x}}", [PART % "safe: 1"], 'has no field "wrod"'),
        ("a", ["  a: {layers: [use: b]}\n", "  b: {layers: [use: t]}\n"], "use each other in a circle"),
        ("p0", [f"  p{n}: {{layers: [{f'use: p{n + 1}, ' * 9 * (n < 9)}rect: {{}}]}}\n" for n in range(10)], "limit"),
    ],
)
def test_faulty_parts_are_refused(write, use, others, message):
    with pytest.raises(punchboard.InputError, match=message):
        printed(write("g.yaml", with_templates(card_game(f"use: {use}"), *others)))


def long_card(write, onto, count):
    layers = "text: {text: 'P{card.page}'}", f"text: {{text: '{{w}}', at: [3, 10], overflow: {onto}}}"
    card = f"count: 2, data: [{{w: {' '.join(WORDS[:count])}}}, {{w: short}}]"
    return write("g.yaml", card_game(*layers, card=card, template="back: {layers: [text: {text: usual}]}"))


def test_text_continues_on_further_cards_with_no_word_lost(write, run, tmp_path):
    cards = printed(file := long_card(write, "card", 70))
    assert list(cards) == ["c-1", "c-1-page-2", "c-1-page-3", "c-2"]
    assert [text.split()[0] for text in cards.values()] == ["P1", "P2", "P3", "P1"]
    assert [word for text in cards.values() for word in text.split()[1:]] == [*WORDS[:70], "short"]
    assert list(printed(file, only="c-1")) == list(cards)[:3]
    run("build", file, "-o", "out.pdf")
    assert pdf_text(tmp_path / "out.pdf").count("w69") == 2


def test_text_continues_on_the_back_or_stops_the_build(write, run, tmp_path):
    fronts, backs = (printed(file := long_card(write, "back", 40), side=side) for side in ("front", "back"))
    assert fronts["c-1"].split()[1:] + backs["c-1"].split()[1:] == WORDS[:40]
    assert backs["c-2"] == "usual"
    assert "--backs long-edge" in run("build", file, "-o", "out.pdf", code=1).stderr
    run("build", file, "-o", "out.pdf", "--backs", "long-edge")
    assert pdf_text(tmp_path / "out.pdf").count("w39") == 2
    assert printed(long_card(write, "back", 70), side="back")["c-1"].endswith("w69")
    assert "front and back" in run("check", long_card(write, "back", 200), code=1).output


@pytest.mark.parametrize("onto", ["back", "card"])
def test_text_after_a_page_of_empty_lines_continues(write, onto):
    text = f"text: {{text: 'first{'<br>' * 80}last', overflow: {onto}}}"
    file = write("g.yaml", card_game(f"stack: {{layers: [{text}]}}"))
    rest = printed(file, side="back") if onto == "back" else printed(file)
    assert (next(iter(printed(file).values())), list(rest.values())[-1]) == ("first", "last")


def test_text_cannot_continue_where_it_is_hidden(write, run):
    text = f"text: {{text: {' '.join(WORDS[:70])}, if: {{card.page: 1}}, overflow: card}}"
    assert "on page 2, where it is hidden" in run("check", write("g.yaml", card_game(text)), code=1).output


@pytest.mark.parametrize(("origin", "left"), [("trim", 12.7), ("bleed", 9.525), ("2mm", 10.7)])
def test_pixels(write, origin, left):
    layer = "rect: {at: [150px, '{y}px'], size: 150px, fill: red}"
    file = write("g.yaml", card_game(layer, template=f"dpi: 300\n    origin: {origin}", card="fields: {y: 150}"))
    assert Rendered(file).ink_box() == pytest.approx((left, left, left + 12.7, left + 12.7), abs=0.3)


def test_pixels_in_a_repeat_with_no_position_and_with_an_uneven_bleed(write):
    layer = "repeat: {data: [{x: 150}], layers: [rect: {at: ['{x}px', 150px], size: 150px, fill: red}]}"
    file = write("g.yaml", card_game(layer, template="dpi: 300\n    origin: [2mm, 5mm]"))
    assert Rendered(file).ink_box()[:2] == pytest.approx((10.7, 7.7), abs=0.3)


def test_art_appears_when_its_file_does_and_a_shop_waits_for_it(write, run, tmp_path):
    file = write("g.yaml", card_game("image: {image: art/a.png, fallback: placeholder}", shape="poker"))
    assert printed(file) == {"c": "art/a.png"}
    assert "missing art on 1 design" in run("build", file, "-o", "out.pdf").stderr
    assert "art is still missing" in run("export", file, "--preset", "game-crafter", code=1).stderr
    halves(tmp_path / "art/a.png")
    assert Rendered(file).at(10, 44) == RED
    assert "missing art" not in run("build", file, "-o", "out.pdf").stderr
    (tmp_path / "art/a.png").write_text("damaged")
    assert "a.png" in run("build", file, "-o", "out.pdf", code=1).stderr


def test_a_background_falls_back_on_another_picture(write, tmp_path):
    halves(tmp_path / "spare.png")
    game = card_game("rect: {}", template="background: {image: 'art/{id}.png', fallback: spare.png}")
    assert Rendered(write("g.yaml", game)).at(30, 20) == BLUE


def test_a_stretched_image_with_a_stroke(write, tmp_path):
    halves(tmp_path / "a.png")
    layer = "image: {image: a.png, at: [5, 5], size: [30, 10], fit: stretch, stroke: black, stroke_width: 1}"
    card = Rendered(write("g.yaml", card_game(layer)))
    assert [card.at(x, 10) for x in (4, 5, 6, 34, 35)] == [WHITE, BLACK, RED, BLUE, BLACK]


def test_an_svg_element_keeps_its_place(write):
    write("p.svg", '<svg viewBox="0 0 4 4"><rect id="south" y="3" width="4" height="1" fill="red"/></svg>')
    file = write("g.yaml", card_game("image: {image: 'p.svg#south', at: [4, 4], size: 32, crop: false}"))
    assert Rendered(file).ink_box() == pytest.approx((4, 28, 36, 36), abs=0.3)


def test_a_shadow_is_soft_and_takes_no_low_ink(write):
    file = write("g.yaml", card_game("rect: {size: 10, fill: red, shadow: {offset: [4, 0], blur: 2, color: black}}"))
    on_it, *greys = (Rendered(file).at(x, 20) for x in (24, 26, 29, 34))
    assert on_it == RED
    assert [grey[0] for grey in greys] == pytest.approx([0, 128, 255], abs=20)
    assert Rendered(file, ink="low").at(26, 20) == WHITE


def test_a_qr_code_has_its_texts_squares(write):
    import segno

    card = Rendered(write("g.yaml", card_game("qr: {text: 'card-{id}', at: [5, 5], size: 25}")))
    squares = [[card.at(7.5 + x, 7.5 + y) == BLACK for x in range(21)] for y in range(21)]
    assert squares == [list(map(bool, row)) for row in segno.make_qr("card-c").matrix]
    with pytest.raises(punchboard.InputError, match="too small to scan"):
        printed(write("g.yaml", card_game("qr: {text: x, size: 4}")))


def test_icons_take_a_cell_of_words(write):
    def pixels(cell):
        game = card_game("icons: {icon: '{cost}', size: [36, 6]}", card=f"fields: {{cost: '{cell}'}}")
        return Rendered(write("g.yaml", game)).pixels

    assert (pixels("fire fire droplet") == pixels("fire, fire, droplet")).all()
    assert (pixels("evergreen tree") == pixels("🌲")).all()
