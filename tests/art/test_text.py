"""Text as a card's text layer sets it, read back from the PDF and the pixels."""

import pytest

import punchboard
from cards_support import Rendered, card_game, printed
from support import pdf_text


@pytest.fixture
def game(write):
    def game(cell, text="{words}", settings=""):
        write("t.csv", 'id,words\nc,"{}"\n'.format(cell.replace('"', '""')))
        return write("game.yaml", card_game(f'text: {{text: "{text}", {settings}}}', card="data: t.csv"))

    return game


@pytest.mark.parametrize(
    "cell", ["a < b & c", "{x} {{y}}", "(a \\ b", "*unclosed", "2 * 3 * 4", "No", "1:30", "Łódź Phở", "Ωμέγα Привет"]
)
def test_a_cell_prints_as_typed(game, cell):
    assert printed(game(cell, settings="font: display"))["c"] == cell


def test_a_star_in_a_cell_does_not_pair_with_one_outside_it(game):
    assert printed(game("*a", "{words} b* {{c}"))["c"] == "*a b* {c}"
    assert printed(game("**a**", settings="markup: no"))["c"] == "**a**"


def test_markup_in_a_cell_or_round_a_field_equals_the_setting(game):
    for stars, setting in (("**", "bold: yes"), ("*", "italic: yes")):
        expected = Rendered(game("Draw", settings=setting)).pixels
        assert (Rendered(game(f"{stars}Draw{stars}")).pixels == expected).all()
        assert (Rendered(game("Draw", f"{stars}{{words}}{stars}")).pixels == expected).all()
        assert (Rendered(game("Draw")).pixels != expected).any()


def test_an_icon_sits_in_the_line_however_it_is_named(game):
    named = Rendered(game("H :red_circle:", settings="font_size: 20pt"))
    assert (Rendered(game("H 🔴", settings="font_size: 20pt")).pixels == named.pixels).all()
    assert (Rendered(game("red circle", "H :{words}:", "font_size: 20pt")).pixels == named.pixels).all()
    _, top, right, bottom = Rendered(game("H", settings="font_size: 20pt")).ink_box()
    _, icon_top, icon_right, icon_bottom = named.ink_box()
    assert icon_right > right + 7
    assert (icon_top + icon_bottom) / 2 == pytest.approx((top + bottom) / 2, abs=0.3)


@pytest.mark.parametrize(
    ("align", "valign", "share"), [("left", "top", 0), ("centre", "middle", 0.5), ("right", "bottom", 1)]
)
def test_alignment_in_the_safe_zone(game, align, valign, share):
    left, top, right, bottom = Rendered(game("HH", settings=f"align: {align}, valign: {valign}")).ink_box()
    assert (left + (right - left) * share, top + (bottom - top) * share) == pytest.approx([3 + 34 * share] * 2, abs=0.8)


def test_long_text_wraps_and_shrinks_into_its_box_whole(game):
    words = " ".join(f"word{number}" for number in range(20))
    file = game(words, settings="font_size: 20pt, at: [5, 5], size: [30, 25]")
    left, top, right, bottom = Rendered(file).ink_box()
    assert printed(file)["c"] == words
    assert min(left, top) >= 4.9
    assert 28 < right <= 35.1
    assert 24 < bottom <= 30.3
    with pytest.raises(punchboard.InputError, match=r'card "c": the text does not fit: at 14 pt'):
        Rendered(game(words, settings="font_size: 20pt, min_font_size: 14pt"))


def test_balanced_lines_leave_no_word_alone(game):
    def lines(settings):
        file = game("aa bb cc dd ee ff gg hh ii jj", settings=settings)
        text = pdf_text(punchboard.render(punchboard.load_game(file), file_format="pdf")["c"])
        return [len(line.split()) for line in text.splitlines()]

    assert lines("")[-1] <= 2
    assert lines("balance: yes") == [4, 6]


def test_over_picks_a_legible_colour(write):
    layer = "text: {text: I, font_size: 80pt, bold: yes, over: navy, align: center, valign: middle}"
    assert Rendered(write("game.yaml", card_game(layer, template="background: navy"))).at(20, 20) == (255, 255, 255)
