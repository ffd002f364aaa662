import pytest

import punchboard
from cards_support import RED, WHITE, Rendered, card_game
from text_support import letters_of

RULES = 'text: {text: "{rules}", font_size: 12pt}'
FLAVOUR = 'text: {text: "{flavour}", font_size: 9pt}'
BAR = "rect: {if: bar, size: [10, 4], fill: red}"


@pytest.fixture
def stacked(write):
    def stacked(*layers, settings="", rules="R", flavour="F", bar="no"):
        stack = f"stack: {{at: [5, 5], size: [30, 30], gap: 2, layers: [{', '.join(layers)}], {settings}}}"
        return write("g.yaml", card_game(stack, card=f"fields: {{rules: '{rules}', flavour: '{flavour}', bar: {bar}}}"))

    return stacked


def test_each_layer_follows_the_last_and_blank_ones_take_no_room(stacked):
    def flavour_y(**cells):
        return letters_of(stacked(RULES, BAR, FLAVOUR, **cells))[-1].y

    line = 12 * 25.4 / 72
    assert flavour_y() - flavour_y(rules="") == pytest.approx(line + 2)
    assert flavour_y(rules="R<br>R") - flavour_y() == pytest.approx(1.2 * line)
    assert flavour_y(bar="yes") - flavour_y() == pytest.approx(4 + 2)
    card = Rendered(stacked(RULES, BAR, FLAVOUR, bar="yes"))
    assert [card.at(20, 5 + line + y) for y in (1.7, 2.3, 5.7, 6.3)] == [WHITE, RED, RED, WHITE]
    assert [card.at(x, 13) for x in (14.7, 15.3, 24.7, 25.3)] == [WHITE, RED, RED, WHITE]


def test_valign_moves_them_all_and_a_layer_with_no_size_takes_what_is_left(stacked):
    assert Rendered(stacked(RULES, BAR, settings="valign: bottom", bar="yes")).ink_box()[3] == pytest.approx(
        35, abs=0.2
    )
    file = stacked("rect: {fill: red}", FLAVOUR)
    assert [Rendered(file).at(20, y) for y in (5.3, 29.5, 30.2)] == [RED, RED, WHITE]
    assert 33 < letters_of(file)[0].y < 35


def test_the_texts_shrink_together_and_then_it_is_an_error(stacked):
    letters = letters_of(stacked(RULES, FLAVOUR, rules="Rules " * 15))
    assert letters[0].run.size < 11.9 * 25.4 / 72
    assert letters[-1].run.size / letters[0].run.size == pytest.approx(9 / 12)
    assert letters[-2].y < letters[-1].y < 35
    with pytest.raises(punchboard.InputError, match=r"the text does not fit in its stack: .* and has 30"):
        letters_of(stacked(RULES, FLAVOUR, rules="Rules " * 90))
