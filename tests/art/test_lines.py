"""Where lines break, and how they lie in their box."""

import math
import subprocess
import sys
from itertools import pairwise

import pytest
from icu4py.breakers import LineBreaker

import punchboard
from punchboard.art.text.breaks import unbroken_pieces
from text_support import letters_of, lines_of, text_game, texts

LONG = "Draw two cards, then discard one of them unless you control a creature that can fly."


def narrow(width):
    return f"at: [3, 3], size: [{width}, 54], min_font_size: 10pt, "


@pytest.mark.parametrize(
    ("cell", "width", "lines"),
    [
        ("Hochsee\xadfischerei\xadverein", 27, ["Hochseefischerei\xad", "verein"]),
        ("Hochsee\xadfischerei", 40, ["Hochseefischerei"]),
        ("Strength/Dexterity", 20, ["Strength/", "Dexterity"]),
        ("Strength\u200bDexterity", 20, ["Strength", "Dexterity"]),
        ("A well-known -1", 13, ["A well-", "known", "-1"]),
        ("Rolls of 10–12", 18, ["Rolls of", "10–12"]),
        ("Alors piochez !", 20.5, ["Alors", "piochez !"]),
        ("Then you pay 3 :coin:", 25, ["Then you pay", "3 ¤"]),
        ("Then you pay :coin: 30", 26, ["Then you pay", "¤ 30"]),
        ("Then pay :coin: 30 :gem stone:", 24, ["Then pay ¤", "30 ¤"]),
        ("30 :coin:", 5, ["30", "¤"]),
        (":coin::coin::coin:", 9, ["¤¤", "¤"]),
        ("One<br>Two<BR/>\nThree", 40, ["One", "Two", "Three"]),
    ],
)
def test_breaks(write, cell, width, lines):
    assert texts(lines_of(text_game(write, cell, narrow(width)))) == lines


def test_hyphens_follow_the_themes_language(write, run):
    def lines(settings, language):
        return texts(lines_of(text_game(write, "Der Zuckerbäcker", narrow(21) + settings, theme=language)))

    assert lines("", "language: de") == ["Der", "Zuckerbäcker"]
    assert lines("hyphenate: yes", "language: de") == ["Der Zuckerbä\xad", "cker"]
    assert lines("hyphenate: yes", "language: cs") == ["Der", "Zuckerbäcker"]
    assert 'cannot hyphenate the language "cs"' in run("check", "game.yaml").stderr


def test_an_error_names_the_word_that_is_too_wide_in_the_cell_that_has_it(write):
    file = text_game(write, "A Hochseefischereiverein", narrow(20), text="{id} {words}")
    with pytest.raises(punchboard.InputError, match=r't.csv:2:4: .* the word "Hochseefischereiverein" needs 3\d.\d mm'):
        letters_of(file)


@pytest.mark.parametrize("cell", ["far \ue000", "far \x07", "far :coim:", "far " * 400])
def test_an_error_points_at_the_cell_that_has_the_fault(write, cell):
    for settings in ("", "markup: no")[: 1 if ":" in cell else 2]:
        with pytest.raises(punchboard.InputError, match=r"t.csv:2:4: error"):
            letters_of(text_game(write, cell, settings, text="{id} {words}"))


@pytest.mark.parametrize("marker", ["- ", "• ", "10. "])
def test_a_list_item_hangs_from_its_marker(write, marker):
    first, second, *_ = lines_of(text_game(write, marker + LONG, "align: justify"))
    assert texts([first])[0].startswith(marker + "Draw")
    assert second[0].left == pytest.approx(first[len(marker)].left)
    assert lines_of(text_game(write, marker + LONG, "markup: no"))[1][0].left == pytest.approx(3)


def test_justified_lines_fill_the_box_but_for_the_last_of_each_paragraph(write):
    lines = lines_of(text_game(write, f"{LONG}\n{LONG}", "align: justify, paragraph_gap: 2"))
    assert [line[-1].right == pytest.approx(57) for line in lines] == [True, True, False] * 2
    steps = [below[0].y - above[0].y for above, below in pairwise(lines)]
    assert [step - steps[0] for step in steps] == pytest.approx([0, 0, 2, 0, 0])


def test_spaced_letters_stay_centred(write):
    plain, spaced = (letters_of(text_game(write, "HIH", f"align: center, letter_spacing: {mm}")) for mm in (0, 1))
    assert [b.left - a.left for a, b in zip(plain, spaced, strict=True)] == pytest.approx([-1, 0, 1])


@pytest.mark.parametrize(("settings", "side"), [("arc: 20", -1), ("arc: -20", 1), ("arc: 20, valign: bottom", 1)])
def test_an_arc_runs_round_the_middle_of_the_piece_and_reads_upright(write, settings, side):
    letters = letters_of(text_game(write, "HHHHHHHHHHHHHHH", settings))
    assert [math.dist((each.left, each.y), (30, 30)) for each in letters] == pytest.approx(
        [20 + side * 1.16] * 15, abs=0.1
    )
    assert letters[0].left + letters[-1].right == pytest.approx(60)
    assert letters[0].left < letters[7].left
    assert (letters[7].y - 30) * side > (letters[0].y - 30) * side > 0


def test_an_arc_too_large_for_its_box_passes_through_the_middle_of_it(write):
    letters = letters_of(text_game(write, "HHHHHHHHHHHHHHH", "arc: 40, at: [3, 5], size: [54, 10]"))
    assert letters[7].y == pytest.approx(11.16, abs=0.1)
    assert letters[0].y > letters[7].y + 2


@pytest.mark.parametrize(("first", "second"), [("a.", "b."), ("-", "-"), ("*", "*"), ("1)", "2)"), ("i.", "ii.")])
@pytest.mark.parametrize("indent", ["  ", "      ", "\t"])
def test_an_indented_item_starts_under_its_parents_text(write, indent, first, second):
    lines = lines_of(text_game(write, f"1. Sail\n{indent}{first} {LONG}\n{indent}{second} Jibe\n2. Dock"))
    sail, tack, wrapped, *_, jibe, dock = lines
    assert texts([sail, jibe, dock]) == ["1. Sail", f"{second} Jibe", "2. Dock"]
    assert [line[0].left for line in (sail, tack, jibe, dock)] == pytest.approx([3, sail[3].left, sail[3].left, 3])
    assert wrapped[0].left == pytest.approx(tack[len(first) + 1].left)


def test_html_lists_nest_as_typed_ones_do(write):
    html = "<ol><li>Sail<ul><li>Tack</li></ul></li>\n<li>Dock</li></ol>"
    found, typed = (letters_of(text_game(write, cell)) for cell in (html, "1. Sail\n  • Tack\n2. Dock"))
    assert [letter[:4] for letter in found] == [letter[:4] for letter in typed]


def test_stray_spaces_indent_nothing(write):
    lines = lines_of(text_game(write, "- One\n - Two\nThree\n    Four"))
    assert [line[0].left for line in lines] == pytest.approx([3] * 4)


@pytest.mark.parametrize(("words", "starts_at_right"), [("שלום", True), ("Hello", False)])
def test_a_line_without_letters_takes_the_direction_of_its_whole_text(write, words, starts_at_right):
    _, line, _ = lines_of(text_game(write, f"{words}\n1 + 2!\nעולם"))
    assert texts([line]) == ["!2 + 1" if starts_at_right else "1 + 2!"]
    assert line[-1].right == pytest.approx(57) if starts_at_right else line[0].left == pytest.approx(3)


def test_a_plain_latin_deck_loads_no_library_of_scripts(write, tmp_path):
    text_game(write, "Pay 2 :coin: (once), then draw a well-known card. Épée!")
    script = "import punchboard as p, sys; p.build(p.load_game('game.yaml'), 'x.pdf'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True).stdout.split()
    assert "uharfbuzz" in loaded
    assert not {"icu4py", "bidi", "pyphen", "markdown_it"} & set(loaded)


@pytest.mark.parametrize("line", ["and/or 1/2 a/3", "openmoji.org, creativecommons.org/licenses/by-sa/4.0"])
def test_slashes_break_as_icu_breaks_them(line):
    assert unbroken_pieces(line, None) == list(LineBreaker(line, "en"))
