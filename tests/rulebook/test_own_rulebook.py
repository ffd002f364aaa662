"""Rulebooks from Markdown, read from the PDF."""

import re

import numpy as np
import pypdfium2
import pytest

from cards_support import card_game, halves
from punchboard.preview.studio import Studio

LABEL = '{text: {text: "{name}"}}'
GAME = card_game(
    LABEL,
    template="back: {layers: [{text: {text: Reverse}}]}",
    card="data: [{name: Ash}, {name: Elm}]",
    top="rulebook: rules.md",
)


@pytest.fixture
def book(run, write, tmp_path):
    def book(markdown, *options):
        write("game.yaml", GAME)
        write("rules.md", markdown)
        run("rules", "-o", "book.pdf", *options)
        return pypdfium2.PdfDocument((tmp_path / "book.pdf").read_bytes())

    return book


def words_of(page):
    """Without the footer."""
    return page.get_textpage().get_text_bounded(bottom=38).split()


def x_of(page, word):
    text = page.get_textpage()
    return text.get_charbox(text.search(word).get_next()[0])[0] / page.get_width()


def test_every_kind_of_block_prints_its_words(book):
    pages = book(
        "<!-- hidden -->\n# Title\n\nTagline\n\n## Two\n\n**a** *b* ~~c~~ `*d*` \\:e\\: &amp; [f](http://g.example)<br>h\n\n"
        "3. i\n   - j\n     1. k\n\n> l\n\n    m *n*\n\n---\n\n| o | p |\n|-|-:|\n| q \\| r | s |\n\n"
        "![t](card:c-1) ![u](back:c-2)\n\n![v](card:c)\n\n![](card:c-2) w"
    )
    expected = "Title Tagline Two a b c *d* :e: & f (http://g.example) h 3 i j 1. k l m *n* o p q | r s t u v w"
    assert sorted(word for page in pages for word in words_of(page)) == sorted(
        [*expected.split(), "Ash", "Reverse", "Ash", "Elm", "Elm"]
    )


def test_a_typed_break_of_a_card_tool_is_text_in_markdown(book):
    assert {r"one\ntwo", "three%nfour"} <= set(words_of(book(r"Type one\ntwo or three%nfour here.")[0]))


def test_long_text_runs_on_and_nothing_is_dropped_or_leaves_the_page(book):
    numbers = iter(range(10_000))

    def words(count):
        return " ".join(f"w{next(numbers)}" for _ in range(count))

    parts = [words(700), f"- {words(600)}", f"> {words(600)}", f"| Head |\n|-|\n| {words(700)} |\n| {words(5)} |"]
    parts += [f"## Heading\n\n{words(7 * n % 40 + 1)}" for n in range(30)]
    pages = [words_of(page) for page in book("\n\n".join(parts), "--paper", "a5")]
    assert [word for page in pages for word in page if word[0] == "w"] == [f"w{n}" for n in range(next(numbers))]
    assert sum("Head" in page for page in pages) > 1
    assert not {"Heading", "Head"} & {page[-1] for page in pages}


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("some <span>HTML</span>", "cannot set HTML"),
        ("\n<center>\n", "cannot set HTML"),
        ("![](https://example.invalid/a.png)", "nothing is fetched"),
        ("![](data:image/png;base64,AAAA)", "cannot be written into"),
        ("![](card:c-3)", 'matches "c-3"'),
        ("## ![](card:c-1)", "cannot stand in a heading"),
        ("\n<br>\n## Words", "part of the HTML before it"),
        ("![](lost.png)", "there is no file"),
        ("![](my map.png)", "not written rightly"),
        ("a :no-such-icon: here", 'unknown icon "no-such-icon"'),
        ("\n|a|\n|-|\n|b|c|", "more cells than"),
        ("\n" + ">" * 90 + " deep", "nested deeper"),
        ("\n" + "x" * 300, "does not fit"),
    ],
)
def test_what_cannot_be_set_is_an_error_at_its_line(run, write, fault, message):
    write("game.yaml", GAME)
    write("rules.md", markdown := f"## Rules\n\nFirst line\n{fault}")
    first = run("check", ".", code=1).output.splitlines()[0]
    assert first.startswith(f"rules.md:{len(markdown.rstrip().splitlines())}:")
    assert message in first


@pytest.mark.parametrize(
    ("markdown", "message"),
    [
        ("a " * 100_001, "200,000 characters"),
        ("a\n\n\\newpage\n\n" * 202, "200 pages"),
        ("- a\n" * 8001, "8,000 lines"),
        ("<!-- -->", "nothing to print"),
    ],
    ids=["length", "pages", "lines", "empty"],
)
def test_limits(run, write, markdown, message):
    write("game.yaml", GAME)
    write("rules.md", markdown)
    assert message in run("rules", code=1).output


def test_the_preview_shows_its_errors_with_the_pieces(write, tmp_path):
    write("game.yaml", GAME)
    write("rules.md", "![](card:none)")
    attempt = Studio(str(tmp_path)).attempt({})
    assert [problem.where.file.name for problem in attempt.problems] == ["rules.md"]
    assert not attempt.proof.has_faulty_backs


def test_new_copies_it_and_build_writes_it_in_the_themes_language(run, write, tmp_path):
    write("old/game.yaml", GAME)
    write("old/rules.md", "English")
    write("old/rules_de.md", "Deutsch\n\n![](art/my%20map.png)")
    write("old/themes/german.yaml", "language: de-AT")
    halves(tmp_path / "old/art/my map.png")
    run("new", "copy", "--from", "old")
    run("build", "copy", "--theme", "german")
    (page,) = pypdfium2.PdfDocument(tmp_path / "output/copy-german-rules-a4.pdf")
    assert words_of(page) == ["Deutsch"]
    assert (np.array(page.render().to_pil())[..., 1] < 30).sum() > 30_000


def test_a_book_in_hebrew_is_mirrored(book):
    (page,) = book("7. שלום עולם\n\n| אחד | שתיים |\n|-|-|\n| 8 | 9 |")
    assert x_of(page, "7") > 0.9
    assert x_of(page, "8") > x_of(page, "9") > 0.5


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("<u>a</u> x<sup>2</sup> ~~b~~ _c_ *Card*s 2*3*4 a_b_c", "a x2 b c Cards 2*3*4 a_b_c"),
        ("**Note:**a *b\nc* \\*d\\* &amp;lt; `<b>e</b>`", "Note:a b c *d* &lt; <b>e</b>"),
        ("<!-- note --> a\n\n<p>b &amp;\nc</p>\n\n<br>", "a b & c"),
        ("<table>\n<tr><th>a</th><td>b</td></tr>\n</table>\n\n| c | d |\n| e | f |", "a b c d e f"),
        ("---\ntitle: Salt Road\nplayers: 2-5\n---\n\n# Salt Road\n\nMove.", "Salt Road Move."),
        ("---\r\ntitle: 'Salt Road'\r\n...\r\nMove.", "Salt Road Move."),
        ("+++\ndraft = true\n+++\nMove.", "Move."),
        ("---\n\nNote: a\n\n---", "Note: a"),
        ("##\xa0Go\n\n1.\xa0Sail\n2.\xa0Dock\n\n-\xa0a", "Go 1 Sail 2 Dock a"),
    ],
)
def test_it_has_the_markup_of_cards_and_reads_files_as_other_tools_do(book, markdown, expected):
    (page,) = book(markdown)
    assert "".join(words_of(page)) == expected.replace(" ", "")


def test_lettered_items_are_a_list_inside_their_parent(book):
    (page,) = book("1. Sail\n   a. Tack\n   b. Jibe\n2. Dock, as on\n   p. 12")
    assert x_of(page, "Sail") < x_of(page, "a.") == pytest.approx(x_of(page, "b."), abs=0.002)
    assert x_of(page, "p.") > x_of(page, "as on")


@pytest.mark.parametrize(
    ("word", "paper", "expected"),
    [
        ("x", "a4", ["-1", "2-", "63", "45"]),
        ("x", "letter", ["-1", "2-", "63", "45"]),
        ("שלום עולם", "a4", ["1-", "-2", "36", "54"]),
    ],
)
def test_a_booklet_is_in_order_for_folding(book, word, paper, expected):
    sides = []
    for side in book("\n\n\\newpage\n\n".join(f"{word} {n}" for n in range(1, 7)), "--booklet", "--paper", paper):
        half, text = side.get_width() / 2, side.get_textpage()
        assert half < side.get_height() < 2 * half
        found = (re.search(r"\d", text.get_text_bounded(left, 100, left + half)) for left in (0, half))
        sides.append("".join(number[0] if number else "-" for number in found))
    assert sides == expected
