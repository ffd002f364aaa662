"""The layout.yaml beside a game is followed by every command and by the API."""

from pathlib import Path

import pypdfium2
import pytest

import punchboard
from support import pdf_text

GAME = """rulebook: rules.md
templates: {c: {shape: poker, layers: [{text: {text: Ant}}], back: theme}}
components: [{kind: card, id: c, template: c}]"""
LAYOUT = "paper: letter\nbacks: short-edge\nback_offset: [1.5, -0.5]\nbleed: 4"
LETTER, A4 = (612, 792), (595, 842)


@pytest.fixture(autouse=True)
def game(write):
    write("g/rules.md", "# Rules")
    write("g/layout.yaml", LAYOUT)
    return write("g/game.yaml", GAME)


def pages(file):
    with pypdfium2.PdfDocument(file) as document:
        return [tuple(map(round, page.get_size())) for page in document]


@pytest.mark.parametrize("command", ["build", "box", "rules", "calibrate"])
def test_a_command_follows_it_and_says_so_unless_another_is_named(run, command):
    assert f'using the game\'s layout, "{Path("g/layout.yaml")}"' in run(command, "g", "-o", "own.pdf").stderr
    assert "layout" not in run(command, "g", "-o", "other.pdf", "--layout", "a4").stderr
    assert (set(pages("own.pdf")), set(pages("other.pdf"))) == ({LETTER}, {A4})


def test_an_option_changes_one_setting_of_it(run):
    run("build", "g", "-o", "o.pdf", "--paper", "a4")
    assert pages("o.pdf") == [A4, A4]


def test_the_api_follows_it(game, tmp_path):
    (file,) = punchboard.build(punchboard.load_game(game), tmp_path / "o.pdf")
    assert pages(file) == [LETTER, LETTER]


def test_calibrate_follows_the_game_in_this_folder(run, monkeypatch):
    monkeypatch.chdir("g")
    assert "calibrate-letter-short-edge.pdf" in run("calibrate").stdout


def test_a_reviews_guides_show_its_bleed(run):
    run("review", "g", "--guides", "-o", "own.png")
    run("review", "g", "--bleed", 4, "-o", "typed.png")
    assert Path("own.png").read_bytes() == Path("typed.png").read_bytes()


def test_games_with_different_layouts_are_not_built_together(run, write):
    write("h/game.yaml", GAME.partition("\n")[2].replace("Ant", "Bee"))
    refused = run("build", "g", "h", "-o", "o.pdf", code=1).stderr
    assert "different layouts" in refused
    assert "--layout" in refused
    write("h/layout.yaml", LAYOUT)
    run("build", "g", "h", "-o", "o.pdf")
    assert pages("o.pdf") == [LETTER] * 4
    assert "Bee" in pdf_text("o.pdf")


def test_a_copy_keeps_the_games_layout(run, write):
    write("g/layout.yaml", "extends: printer.yaml")
    write("g/printer.yaml", LAYOUT)
    run("new", "copy", "--from", "g")
    run("build", "copy", "-o", "o.pdf")
    assert pages("o.pdf") == [LETTER, LETTER]


def test_the_tip_of_another_layout_keeps_the_backs(run, write):
    write("g/game.yaml", GAME.replace("id: c,", "id: c, count: 9,"))
    assert "cards-9up --paper letter --backs short-edge --back-offset 1.5,-0.5" in run("build", "g").stdout
