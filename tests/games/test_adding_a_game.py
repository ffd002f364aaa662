"""A new game takes a folder of code, a folder of YAML and one line. It is added to a copy of the checkout."""

import os
import shutil

import pytest

from support import ROOT, outputs_in, pdf_text

CODE = """
from punchboard.games.game_type import GameType
from punchboard.kinds import Component, Face, Kind, Outline, circle
from punchboard.rulebook.pages import Book
from punchboard.rulebook.setter import Setter


class Chip(Component):
    value: int


def front(chip, look):
    return Face(Outline(circle((15, 15), 15)), look.number(chip.value, (15, 15), 20, look.ink))


def book(components, look):
    setter = Setter(look, {"chips": sum(chip.count for chip in components)})
    return Book(setter, [[setter.text("rules-play")]])


GAME = GameType("chip-toss", "felt", kinds=(Kind("chip", Chip, front),), rulebook=RULEBOOK)
"""
GAME = "title: Chip Toss\ngame: chip-toss\ncomponents: [{kind: chip, id: big, value: 731, count: 3}]"


@pytest.fixture
def with_third_game(tmp_path, write, command):
    def add(rulebook, theme='words: {rules-play: "Toss all {chips} chips."}'):
        for folder in ("generator", "components", "layouts", "fonts"):
            shutil.copytree(ROOT / folder, tmp_path / "copy" / folder)
        write("copy/generator/punchboard/games/chip_toss/__init__.py", CODE.replace("RULEBOOK", rulebook))
        write("copy/components/chip-toss/game.yaml", GAME)
        write("copy/components/chip-toss/themes/felt.yaml", theme)
        registry = tmp_path / "copy/generator/punchboard/games/__init__.py"
        registry.write_text(registry.read_text().replace("BUILT_IN_GAMES = (", 'BUILT_IN_GAMES = ("chip-toss", '))
        env = os.environ | {"PYTHONPATH": str(tmp_path / "copy/generator")}
        return lambda *arguments, **options: command(*arguments, env=env, **options)

    return add


def test_it_prints_with_its_rulebook(with_third_game, tmp_path):
    punchboard = with_third_game("book")
    punchboard("build", "chip-toss")
    assert pdf_text(tmp_path / "output/chip-toss-felt-a4.pdf").count("731") == 3
    assert "Toss all 3 chips." in pdf_text(tmp_path / "output/chip-toss-felt-rules-a4.pdf")
    assert "chip-toss" in punchboard("--help").stdout


def test_without_a_rulebook_the_others_are_still_written(with_third_game, tmp_path):
    punchboard = with_third_game("None", theme="format: 1")
    punchboard("rules")
    assert len(outputs_in(tmp_path / "output")) == 2
    assert "Chip Toss has no rulebook" in punchboard("rules", "chip-toss", code=1).stderr


def test_a_phrase_that_its_theme_lacks_is_named(with_third_game):
    result = with_third_game("book", theme="format: 1")("rules", "chip-toss", code=1)
    assert 'felt.yaml:1:1: error: the theme lacks the phrase "rules-play"' in result.stderr
