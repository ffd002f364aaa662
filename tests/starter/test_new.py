import json
import re
import shutil
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from punchboard import load_game
from punchboard.starter import STARTERS
from support import EXAMPLES

DOT = '<svg viewBox="0 0 4 4"><circle cx="2" cy="2" r="2" fill="teal"/></svg>'
TOKEN = "components: [{kind: token, id: one, action: just-one}]"


def files_in(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in Path(folder).rglob("?*.*")}


def first_picture(run, game):
    first = load_game(game).components[0].id
    run("export", game, first, "--format", "svg", "--side", "both", "-o", "pictures")
    pictures = [re.sub(rb"<title>.*</title>", b"", data) for data in files_in("pictures").values()]
    shutil.rmtree("pictures")
    return sorted(pictures)


@pytest.mark.parametrize("starter", STARTERS)
def test_a_copy_builds_at_once_and_every_file_fits_its_schema(run, starter):
    assert "punchboard build 'my game'" in run("new", "my game", "--from", starter).stdout.replace('"', "'")
    assert run("build", "my game", "-o", "game.pdf", "--layout", "my game/layout.yaml").stderr == ""
    assert {"game.yaml", "themes/my-theme.yaml", "layout.yaml"} <= set(files_in("my game"))
    for file in Path("my game").rglob("*.yaml"):
        text = file.read_text(encoding="utf-8")
        link = re.match(r"# yaml-language-server: \$schema=(.+)\n", text)[1]
        Draft202012Validator(json.loads((file.parent / link).read_text())).validate(yaml.safe_load(text))


@pytest.mark.parametrize("source", ["little-mall.yaml", "little-parlor.yaml", "spells.yaml"])
def test_a_copy_looks_the_same_and_its_commented_examples_work(run, source):
    run("new", "copy", "--from", EXAMPLES / source)
    assert first_picture(run, "copy") == first_picture(run, EXAMPLES / source)
    theme = Path("copy/themes/my-theme.yaml")
    theme.write_text(re.sub(r"(?m)^# (?= +|[a-z]+:)", "", theme.read_text(encoding="utf-8")), encoding="utf-8")
    assert first_picture(run, "copy") != first_picture(run, EXAMPLES / source)


@pytest.mark.parametrize(
    "text",
    [
        f"game: ice-dream-cone\ntheme: 'gelateria' # kept\n{TOKEN}\n",
        f"game: ice-dream-cone\r\nTheme: # kept\r\n{TOKEN}\r\n",
        f"{{game: ice-dream-cone, {TOKEN}}} # kept",
        f"---\n  title: Łódź # kept\n  game: ice-dream-cone\n  {TOKEN}\n",
    ],
)
def test_the_theme_is_wired_into_any_style_of_file(run, write, text):
    write("old.yaml", text)
    run("new", "copy", "--from", "old.yaml")
    assert load_game("copy").theme == "my-theme"
    assert b"# kept" in files_in("copy")["game.yaml"]
    assert first_picture(run, "copy") == first_picture(run, "old.yaml")


def test_a_games_own_themes_and_art_come_along_and_nothing_else(run, write):
    write("old/game.yaml", f"game: ice-dream-cone\ntheme: night\n{TOKEN}\n")
    write("old/themes/night.yaml", "icons: {just-one: ../art/dot.svg}\n")
    write("old/themes/day.yaml", "title: Day\n")
    write("old/themes/of-another-game.yaml", "extends: zoo\n")
    write("old/art/dot.svg", DOT)
    write("old/notes.txt", "private")
    run("new", "copy", "--from", "old")
    copied = {name for name in files_in("copy") if not name.startswith("schemas/")}
    assert copied == {"game.yaml", "layout.yaml", "themes/night.yaml", "themes/day.yaml", "art/dot.svg"}
    run("new", "again", "--from", "copy")
    assert files_in("again") == files_in("copy")


def test_a_game_that_reaches_above_its_folder_keeps_its_paths(run, write):
    write("old/game/game.yaml", "game: ice-dream-cone\ninclude: ../shared/tokens.yaml\n")
    write("old/shared/tokens.yaml", TOKEN)
    made = run("new", "copy", "--from", "old/game", "--root", "old")
    assert f"punchboard build {Path('copy', 'game')} --root copy" in made.stdout
    shutil.rmtree("old")
    run("check", "copy/game", "--root", "copy")


def test_nothing_is_overwritten_or_left_behind(run, write):
    write("copy/layout.yaml", "mine")
    assert "is already there" in run("new", "copy", "--from", EXAMPLES / "little-mall.yaml", code=1).stderr
    assert [file.name for file in Path("copy").iterdir()] == ["layout.yaml"]
    assert files_in("copy") == {"layout.yaml": b"mine"}


def test_a_bad_source_or_folder_is_refused(run, write):
    assert 'did you mean "cards"?' in run("new", "copy", "--from", "card", code=1).stderr
    write("old.yaml", "game: ice-dream-cone\ncomponents: [{kind: tokn, id: one}]\n")
    assert "old.yaml:2:21" in run("new", "copy", "--from", "old.yaml", code=1).stderr
    assert not Path("copy").exists()
    assert "cannot write" in run("new", "old.yaml", "--from", EXAMPLES / "little-mall.yaml", code=1).stderr
