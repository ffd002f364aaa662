import random

import numpy as np
import pytest

from punchboard.scene.color import WHITE, Color
from support import EXAMPLES, on_white, outputs_in, pdf_text

THEMES = [
    *(("mall-mania", theme) for theme in ("mall", "zoo", "candy-shop", "city")),
    *(("ice-dream-cone", theme) for theme in ("beach", "gelateria", "monster-parlor", "sushi")),
]
SAMPLE = {
    "mall-mania": ["single-0[1-4]", "o-0[1-4]"],
    "ice-dream-cone": ["*-star", "*-sun", "cone-[23]", "tourist-?[15]", "just-*"],
}


@pytest.mark.parametrize(("game", "theme"), THEMES)
def test_low_ink_is_black_and_white_and_takes_at_most_a_third(run, tmp_path, game, theme):
    ink = {}
    for level in ("full", "low"):
        run("export", game, *SAMPLE[game], "--theme", theme, "--ink", level, "-o", level, "--dpi", 250)
        pictures = [on_white(file) for file in outputs_in(tmp_path / level)]
        ink[level] = sum((255 - picture).sum() for picture in pictures)
    assert 0 < ink["low"] <= ink["full"] / 3
    assert max(np.ptp(picture, axis=-1).max() for picture in pictures) <= 2


def test_all_themes_differ(run, tmp_path):
    run("export", "mall-mania", "single-01", "--theme", "all", "--dpi", 50)
    files = {file.parent.name: file.read_bytes() for file in tmp_path.glob("output/*/single-01.png")}
    assert set(files) == {"mall", "zoo", "candy-shop", "city"}
    assert len(set(files.values())) == 4


def test_a_theme_overrides_only_what_it_names(run, tmp_path):
    for theme, folder in (("zoo", "zoo"), (EXAMPLES / "night-zoo.yaml", "night")):
        run("export", "mall-mania", "single-0[1-4]", "--theme", theme, "-o", folder, "--dpi", 100)
    same = [
        (on_white(tmp_path / f"zoo/single-0{n}.png") == on_white(tmp_path / f"night/single-0{n}.png")).all()
        for n in "1234"
    ]
    assert same == [False, False, False, True]


def test_words_and_cast_come_from_the_theme(run, write, tmp_path):
    write("themes/mine.yaml", "extends: gelateria\nwords: {just-one: Nur Eine}\ncast: {a: {name: Greta}}")
    components = "[{kind: token, id: t, action: just-one}, {kind: tourist, id: a, name: Al, wants: mint}]"
    write("game.yaml", f"game: ice-dream-cone\ntheme: mine\ncomponents: {components}")
    run("export", ".", "--format", "pdf")
    assert "Nur Eine" in pdf_text(tmp_path / "output/t.pdf")
    assert "Greta" in pdf_text(tmp_path / "output/a.pdf")


def test_a_theme_may_extend_the_built_in_one_of_its_own_name(run, write, tmp_path):
    write("themes/zoo.yaml", "extends: zoo\nwords: {bank-badge: '{points}p'}")
    write("game.yaml", "game: mall-mania\ntheme: zoo\ncomponents: {kind: area-tile, id: t, units: B}")
    run("export", ".", "--format", "pdf")
    assert "4p" in pdf_text(tmp_path / "output/t.pdf")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: other.yaml", "other.yaml:1:10: error: these files name each other in a circle"),
        ("extends: zo", 'hint: did you mean "zoo"?'),
        ("motifs: {E: {name: Extra}}", 't.yaml:1:10: error: unknown motif "E"'),
        ("motifs: {A: {icon: hedghog}}", 'hint: did you mean "hedgehog"?'),
        ("motifs: {A: {icon: gone.svg}}", 't.yaml:1:20: error: area-tile "single-01": there is no file'),
        ("motifs: {A: {texture: strips}}", 'hint: did you mean "stripes"?'),
        ("motifs: {A: {color: #ff0000}}", 't.yaml:1:13: error: "#" starts a comment'),
        ("motifs: {A: {color: red, colour: blue}}", '"colour" is given twice'),
        ("words: {bank-badg: x}", 'hint: did you mean "bank-badge"?'),
        ("words: {bank-badge: '{pionts}'}", 'hint: did you mean "points"?'),
        ("fonts: {display: Balu 2}", 'hint: did you mean "Baloo 2"?'),
        ("fonts: {fallback: gone.ttf}", 't.yaml:1:19: error: there is no file "gone.ttf"'),
    ],
)
def test_a_faulty_theme(run, write, text, message):
    write("t.yaml", text)
    write("other.yaml", "extends: t.yaml")
    game = EXAMPLES / "advanced-mall"  # it has Bank, whose badge is a phrase
    assert message in run("export", game, "single-0[12]", "--theme", "t.yaml", code=1).stderr


def test_shades_and_text_are_legible_on_any_colour():
    chance = random.Random(1)
    corners = [Color(red, green, blue) for red in (0, 1) for green in (0, 1) for blue in (0, 1)]
    for color in [*corners, *(Color(chance.random(), chance.random(), chance.random()) for _ in range(300))]:
        assert color.contrast(color.text_color(color.dark)) >= 4.5
        assert color.deep.contrast(WHITE) >= 4.5
        assert color.deep.contrast(color.pale) >= 4.5


def test_a_cast_id_that_matches_no_tourist_is_a_warning(run, write):
    write("t.yaml", "cast: {turist-01: {name: Greta}}")
    stderr = run("export", "ice-dream-cone", "cone-1", "--theme", "t.yaml").stderr
    assert 't.yaml:1:8: warning: no tourist has the id "turist-01"' in stderr
    assert 'did you mean "tourist-01"?' in stderr


def test_all_leaves_out_a_neighbouring_theme_of_another_game(run, tmp_path):
    run("export", EXAMPLES / "little-mall.yaml", "kiosk", "--theme", "all", "--dpi", 20)
    assert {folder.name for folder in outputs_in(tmp_path / "output")} == {"mall", "zoo", "candy-shop", "city"}
