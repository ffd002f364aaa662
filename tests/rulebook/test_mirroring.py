import pytest

import punchboard
from punchboard.deck.draw import dress
from punchboard.impose.layout import Layout
from punchboard.kit.look import Style
from punchboard.load.run import Run
from punchboard.rulebook.blocks import beside
from punchboard.rulebook.pages import Book, pages_of
from punchboard.rulebook.setter import Setter
from text_support import letters_in, text_game


@pytest.fixture
def places(write):
    """Where each letter of a page with two columns, one of them numbered, starts and ends."""

    def places(language):
        file = text_game(write, "x", theme=f"language: {language}\nwords: {{rules-footer: Z}}")
        setter = Setter(dress(punchboard.load_game(file), Run(), Style()).look, {})
        columns = beside(setter.numbered([setter.line("AB")]), setter.line("C", align="right"), shares=(1, 2))
        (page,) = pages_of(Book(setter, [[columns]]), Layout.paper)
        return {letter.text: (letter.left, letter.right) for letter in letters_in(page.scene)}

    return places


def test_a_book_in_a_right_to_left_language_is_mirrored_but_its_words_are_not(places):
    english, hebrew = places("en"), places("he")
    assert english["1"] < english["A"] < english["B"] < english["C"]
    for letter in "1CZ":
        assert [210 - x for x in reversed(hebrew[letter])] == pytest.approx(english[letter])
    assert hebrew["A"] < hebrew["B"]
    assert 210 - hebrew["B"][1] == pytest.approx(english["A"][0])
