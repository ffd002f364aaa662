"""Tables in a card's text."""

from itertools import pairwise

import pytest

from punchboard.base.problems import InputError
from text_support import ICON, letters_of, lines_of, text_game

DIE = [["1-3", "Miss"], ["4-6", "Hit"]]


def cells_of(file):
    """Each line's letters, cut where there is a gap."""
    rows = []
    for line in lines_of(file):
        rows.append([[line[0]]])
        for before, letter in pairwise(line):
            rows[-1] += [[]] if letter.left - before.right > 1 else []
            rows[-1][-1].append(letter)
    return rows


def words(rows):
    return [["".join(letter.text for letter in cell) for cell in row] for row in rows]


@pytest.mark.parametrize(
    "cell",
    [
        "<table><tr><td>1-3</td><td>Miss</td></tr><tr><td>4-6</td><td>Hit</td></tr></table>",
        '<TABLE border="1">\n <tbody>\n <tr><td>1-3<td>Miss\n <tr><td class="a">4-6<td>Hit\n</TABLE>',
        "| 1-3 | Miss |\n| 4-6 | Hit |",
        "|1-3|Miss|<br>|4-6|Hit|",
        "1-3 | Miss\n--- | ---\n4-6 | Hit",
        "| | |\n|-|-|\n| 1-3 | Miss |\n| 4-6 | Hit |",
    ],
)
def test_a_table_is_set_in_columns(write, cell):
    top, bottom = rows = cells_of(text_game(write, cell))
    assert words(rows) == DIE
    assert [each[0].left for each in top] == pytest.approx([each[0].left for each in bottom])


def test_it_has_markup_and_alignment_and_stands_among_other_lines(write):
    rows = cells_of(text_game(write, "Roll:\n| Die | Gain |\n|-|-:|\n| a \\| b | *2* :coin: |\n| c |\nThen stop."))
    assert words(rows) == [["Roll:"], ["Die", "Gain"], ["a | b", f"2 {ICON}"], ["c"], ["Then stop."]]
    assert rows[1][1][-1].right == pytest.approx(rows[2][1][-1].right, abs=0.2)
    assert len({rows[0][0][0].run.font, rows[1][0][0].run.font, rows[2][1][0].run.font}) == 3


def test_merged_cells_keep_the_others_in_their_columns(write):
    cell = "<table><caption>T</caption><tr><td rowspan=2>a<td colspan=2>b<td>c<tr><td>d<td>e<td>f</table>"
    _, top, bottom = rows = cells_of(text_game(write, cell))
    assert words(rows) == [["T"], ["a", "b", "c"], ["d", "e", "f"]]
    assert [top[1][0].left, top[2][0].left] == pytest.approx([bottom[0][0].left, bottom[2][0].left])


def test_it_wraps_and_shrinks_to_fit_and_is_then_an_error(write):
    row = "| 1 | Draw a card, and then discard another card |\n"
    letters = letters_of(text_game(write, row * 7))
    assert 7 <= letters[0].run.size * 72 / 25.4 < 10
    assert max(max(letter.right, letter.y) for letter in letters) < 57
    assert [letter.text for letter in letters].count("D") == 7
    for cell in row * 20, "|wide" * 30 + "|\n|a|b|":
        with pytest.raises(InputError, match="does not fit"):
            letters_of(text_game(write, cell))


def test_a_cell_cannot_break_the_templates_table(write):
    for text in "| {words} | x |\\n| y | z |", "<table><tr><td>{words}<td>x<tr><td>y<td>z</table>":
        assert words(cells_of(text_game(write, "a|*</td>", text=text))) == [["a|*</td>", "x"], ["y", "z"]]


def test_a_table_in_hebrew_starts_at_the_right(write):
    top, bottom = cells_of(text_game(write, "| אחד | 1 |\n| 2 | 3 |"))
    assert words([bottom]) == [["3", "2"]]
    assert top[-1][-1].right > 54


@pytest.mark.parametrize(
    ("cell", "message"),
    [("<table><td><table><td>a</table></table>", "another table"), ("|a" * 99 + "|\n" + "|a|b|\n" * 99, "5,000 cells")],
)
def test_limits(write, cell, message):
    with pytest.raises(InputError, match=message):
        letters_of(text_game(write, cell))
