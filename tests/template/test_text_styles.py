"""Named styles, keywords, and what takes the text's colour."""

import re

import pytest
from PIL import Image

import punchboard
from cards_support import BLUE, RED, Rendered
from text_support import letters_of, lines_of, need_fonts_for, stretches, text_game, texts

STYLES = "styles: {key: {color: red}, big: {font_size: 20pt}}\n    keywords: {Fly: key, Fly past: key, 速攻: key}"
TRIANGLE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 9L4 0L9 9z" fill="{}"/></svg>'


def red_words(write, cell, settings="", text="{words}"):
    found = stretches(text_game(write, cell, settings, STYLES, text=text), lambda run: run.color.hex == "#ff0000")
    return [words for is_red, words in found if is_red]


def colors(file):
    return {tuple(pixel) for pixel in Rendered(file).pixels[..., :3].reshape(-1, 3).tolist()}


def test_a_style_is_applied_by_its_tag_or_by_a_whole_keyword(write):
    assert red_words(write, "Fly, Flyer, fly, Gadfly, ÉFly, Fly pasta, Fly past. <KEY>a</key>") == [
        "Fly",
        "Fly",
        "Fly past",
        "a",
    ]
    assert red_words(write, "a", text="<key>{words}</key> b") == ["a"]
    assert red_words(write, "<key>a", text="{words} b</key>") == []
    assert red_words(write, "Fly <key>a</key>", "markup: no") == []


def test_a_keyword_needs_no_spaces_in_a_script_that_has_none(write):
    need_fonts_for("速")
    assert red_words(write, "は速攻を") == ["速攻"]


def test_sizes_share_a_baseline_and_make_room_for_themselves(write):
    first, a, b, c, d = letters_of(text_game(write, "H\na<big>b</big><sup>c</sup><sub>d</sub>", template=STYLES))
    assert (b.run.size, c.run.size) == pytest.approx((2 * a.run.size, 0.7 * a.run.size))
    assert c.y < a.y == b.y < d.y
    assert b.y - first.y > 0.9 * b.run.size


def test_a_superscript_is_not_reported_as_small_text_but_a_small_style_is(write, run):
    run("check", "--strict", text_game(write, "x<sup>2</sup>", "font_size: 8pt"))
    file = text_game(write, "x<wee>2</wee>", template="styles: {wee: {font_size: 5pt}}")
    assert "prints at 5 pt" in run("check", file).stderr


def test_styles_are_inherited_and_may_take_fields(write):
    file = write(
        "game.yaml",
        """
        templates:
          a: {shape: poker, styles: {key: {color: "{hue}"}}, keywords: {Fly: key}, layers: [{text: {text: Fly}}]}
          b: {extends: a, styles: {key: {color: lime}}}
        components:
          - {kind: card, id: c, template: "{t}", data: [{t: a, hue: red}, {t: a, hue: blue}, {t: b, hue: red}]}
        """,
    )
    assert [letters_of(file, card)[0].run.color.hex for card in range(3)] == ["#ff0000", "#0000ff", "#00ff00"]


def test_a_keyword_with_an_unknown_style_is_an_error(write):
    with pytest.raises(punchboard.InputError, match=r'game.yaml:6:21: error: unknown style "kye"(?s:.*)"key"'):
        letters_of(text_game(write, "a", template="styles: {key: {bold: yes}}\n    keywords: {Fly: kye}"))


def test_symbols_take_the_texts_colour_unless_typed_as_emoji(write):
    letters = letters_of(text_game(write, "♠♥♀★➜✓⚄⚡\ufe0e♥\ufe0f⚡", "color: blue"))
    assert [letter.run and letter.run.color.hex for letter in letters] == ["#0000ff"] * 8 + [None] * 2


def test_a_black_icon_takes_the_texts_colour_and_a_red_one_keeps_its_own(write, tmp_path):
    write("black.svg", TRIANGLE.format("black"))
    write("red.svg", TRIANGLE.format("red"))
    for name in ("black", "red"):
        image = Image.new("RGBA", (200, 200))
        image.paste(name, (20, 20, 180, 180))
        image.save(tmp_path / f"{name}.png")
    for name, shown in (("black.svg", BLUE), ("black.png", BLUE), ("red.svg", RED), ("red.png", RED)):
        assert colors(text_game(write, f":{name}:", "color: blue, font_size: 20pt")) & {RED, BLUE} == {shown}


@pytest.mark.parametrize("cell", ["💡", ":light bulb:", "♠"])
def test_a_themes_picture_for_an_emoji_is_used_in_text(write, cell):
    write("red.svg", TRIANGLE.format("red"))
    assert RED in colors(text_game(write, cell, theme="icons: {💡: ../red.svg, ♠: ../red.svg}"))


@pytest.mark.parametrize(
    "typed",
    [
        *(r"One\nTwo", r"one\ntwo", r"One\r\nTwo", r"Effect:\nadd one", r"A:\nDraw", r"Stop.\nand go", r"- a\n- b"),
        *("One%nTwo", "one%nand two", "Gain 2%nAdd 1", "Gain 2%ngain 1", "Up 50%%nand on", r"don`t\nwon`t"),
    ],
)
def test_a_typed_break_of_another_tool_breaks_the_line(write, typed):
    assert texts(lines_of(text_game(write, typed))) == re.split(r"\\r\\n|\\n|%n", typed)


def test_a_typed_break_works_among_other_markup_and_in_a_template(write, run):
    file = text_game(write, r"**See C:\new\nNow** :coin:\nor%n:coin:", text="Top%n{words}")
    assert texts(lines_of(file)) == ["Top", r"See C:\new", "Now ¤", "or", "¤"]
    assert "warning" not in run("build", file).stderr


@pytest.mark.parametrize(
    "typed",
    [r"C:\new", r"C:\Program Files\new\notes", r"..\new", r"\\host\new", "100%natural", r"`a\nb` `%n`", r"a\\nb"],
)
def test_what_only_looks_like_a_typed_break_prints_as_typed(write, typed):
    assert texts(lines_of(text_game(write, typed))) == [typed]


def test_a_typed_break_is_text_without_markup(write):
    assert texts(lines_of(text_game(write, r"One\nTwo%nThree", "markup: false"))) == [r"One\nTwo%nThree"]


def test_a_field_names_an_icon_straight_after_japanese_but_not_after_a_spaced_word(write):
    assert texts(lines_of(text_game(write, "coin", text="Цена:{words}:"))) == ["Цена:coin:"]
    need_fonts_for("を")
    assert texts(lines_of(text_game(write, "coin", text="を:{words}:"))) == ["を¤"]
