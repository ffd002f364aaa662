"""Every example on the pages about one's own cards is run as a reader would run it."""

import re
import shlex
import shutil

import jsonschema
import pytest
import yaml

from cards_support import STARTER, card_game, printed
from punchboard.games import built_in_game
from punchboard.games.game_type import OWN_CARDS
from punchboard.starter.schemas import game_schema
from support import ROOT, outputs_in, pdf_text

_BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.fixture
def follow(run, write, tmp_path):
    """Saves a page's named blocks as files, and runs the others in order."""

    def follow(page):
        shutil.copytree(STARTER, tmp_path / "my-game", ignore=shutil.ignore_patterns("themes"))
        text = (ROOT / "docs" / page).read_text(encoding="utf-8")
        for language, name, code in _BLOCK.findall(text):
            if name:
                write(name, code)
            elif language == "sh":
                assert not any(run(*shlex.split(line)[1:]).stderr for line in code.splitlines())
            elif language == "python":
                exec(code, {"__name__": "example"})
        return text

    return follow


def test_cards(follow, run, write, tmp_path):
    page = follow("cards.md")
    (sheets,) = (tmp_path / "output").glob("*.pdf")
    assert pdf_text(sheets).count("Climbing Rope") == 4
    assert (tmp_path / "output/rope-back.png").exists()
    assert printed("reference.yaml") == {"flavours": "Mint Chocolate"}
    assert printed("layers.yaml")["side-3"] == "Lantern Pay 7 to light the way. 7 7"
    shapes = [
        shape for row in re.findall(r"^\| (`(?:poker|\{).*?) \|", page, re.MULTILINE) for shape in row.split("`")[1::2]
    ]
    files = [write(f"{index}.yaml", card_game(shape=shape)) for index, shape in enumerate(shapes)]
    assert [printed(file) for file in files] == [{"c": ""}] * 14
    schemas = {None: game_schema(OWN_CARDS), "ice-dream-cone": game_schema(built_in_game("ice-dream-cone"))}
    for file in tmp_path.glob("*.yaml"):
        game = yaml.safe_load(file.read_text(encoding="utf-8"))
        jsonschema.Draft202012Validator(schemas[game.get("game")]).validate(game)


def test_calculating(follow):
    follow("calculating.md")
    assert printed("guild.yaml")["guild-1"] == "Badger Master Smith Power 7 Pay SM-001 · 1 of 3"


def test_arranging(follow, tmp_path):
    follow("arranging.md")
    assert printed("relics.yaml")["relic-2"] == "1 3 Old Key Open any door, or lock one behind you. It is still warm."
    assert printed("lore.yaml")["dragon-page-2"].endswith("treasure from the hoard.")
    validator = jsonschema.Draft202012Validator(game_schema(OWN_CARDS))
    for file in tmp_path.glob("*.yaml"):
        validator.validate(yaml.safe_load(file.read_text(encoding="utf-8")))


def test_exporting(follow, tmp_path):
    follow("exporting.md")
    assert [len(outputs_in(tmp_path / folder)) for folder in ("output", "art", "shop")] == [4, 1, 5]


def test_tabletop_simulator(follow, tmp_path):
    follow("tabletop-simulator.md")
    assert list((tmp_path / "table").glob("*.json"))


def test_python_api(follow, tmp_path, capsys):
    follow("python-api.md")
    assert "Tawny Owl" in pdf_text(tmp_path / "wildwood.pdf")
    assert 'did you mean "otter"?' in capsys.readouterr().out


def test_custom_kinds(follow, tmp_path):
    follow("custom-kinds.md")
    assert pdf_text(tmp_path / "dials.pdf").count("9") == 4
