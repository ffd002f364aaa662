"""A layout file, `build`, `preview` and the Python API offer the same sheet settings, to the same effect."""

from dataclasses import fields

import pytest

import punchboard
from cards_support import card_game, painting
from punchboard.cli.commands.checking import preview_command
from punchboard.impose.layout import Layout
from punchboard.preview.studio import Studio
from support import EXAMPLES, outputs_in

GAME = str(EXAMPLES / "little-mall.yaml")
CHANGED = {
    "paper": "letter",
    "margin": "9",
    "bleed": "1/8 in",
    "cut": "shared",
    "backs": "short-edge",
    "back_offset": "1,-1",
    "back_marks": "yes",
    "slots": "12,12,95,90,2,3",
    "marks": "none",
    "cut_files": "svg",
    "join": "overlap",
    "page_order": "fronts-first",
    "mark_length": "8",
    "cut_lines": "none",
    "dpi": "100",
    "quality": "lossless",
}
NEEDS = {"mark_length": {"marks": "silhouette"}, "cut_lines": {"bleed": "0"}}


def as_options(settings):
    return [f"--{key.replace('_', '-')}={value}".removesuffix("=yes") for key, value in settings.items()]


def written(folder):
    return {file.name: file.read_bytes() for file in outputs_in(folder)}


@pytest.mark.parametrize("name", [field.name for field in fields(Layout)])
def test_each_setting_does_the_same_everywhere(run, write, tmp_path, name):
    game = GAME
    if name in ("dpi", "quality", "slots"):
        painting((300, 300)).save(tmp_path / "a.png")
        game = str(write("g.yaml", card_game("image: {image: a.png}", template="back: theme")))
    if name in ("join", "page_order", "cut_lines"):
        game = str(write("g.yaml", card_game(shape="[300, 200]", template="split: true\n    back: theme")))
    plain = {"backs": "long-edge", **NEEDS.get(name, {})}
    settings = plain | {name: CHANGED[name]}
    options = as_options(settings)
    layout = write("mine.yaml", "".join(f'{key}: "{value}"\n' for key, value in settings.items()))
    run("build", game, *as_options(plain), "-o", "plain/x.pdf")
    run("build", game, *options, "-o", "option/x.pdf")
    run("build", game, "--layout", layout, "-o", "file/x.pdf")
    punchboard.build(punchboard.load_game(game), "api/x.pdf", **settings)
    assert written("plain") != written("option") == written("file") == written("api")

    given = preview_command.make_context("preview", [game, *options]).params
    studio = Studio(game, **{key: given[key] for key in settings})
    attempt = studio.attempt({})
    assert attempt.proof.printout("sheets", attempt.layout).pdf().data == written("option")["x.pdf"]


def test_the_api_reprints_what_changed(tmp_path):
    game, manifest = punchboard.load_game(GAME), tmp_path / "m.json"
    assert punchboard.build(game, tmp_path / "a.pdf", manifest=manifest)
    assert punchboard.build(game, tmp_path / "b.pdf", changed_since=manifest) == []


def test_the_api_refuses_a_misspelt_setting():
    with pytest.raises(TypeError, match="blead"):
        punchboard.build(punchboard.load_game(GAME), blead=3)
