"""A game reads only from its root, whichever command runs it and however it names a file."""

import re
import shutil

import pytest
from PIL import Image

import punchboard
from punchboard.art.fonts.catalog import catalog, find_family
from punchboard.base.problems import InputError
from punchboard.load.run import Run
from support import pdf_text

BUNDLED_FONT = find_family(catalog().fallback[0]).regular
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9"/></svg>'
PHOTO = "{image: {image: ../home/private.png, at: [5, 5], size: [20, 20]}}"


def game_text(layer="{text: {text: Ace}}", top="", entry="", shape="poker"):
    template = f"{{shape: {shape}, layers: [{layer}]}}"
    return f"{top}\ntemplates: {{c: {template}}}\ncomponents: [{{kind: card, id: c, template: c, {entry}}}]\n"


@pytest.fixture
def home(write, tmp_path):
    """Private files of every kind, in a folder beside the game's."""
    write("home/accounts.csv", "name\nSECRET\n")
    write("home/private.yaml", "format: 1\n")
    write("home/private.md", "# SECRET\n")
    write("home/private.svg", SQUARE)
    Image.new("RGB", (400, 400), "red").save(tmp_path / "home/private.png")
    shutil.copy(BUNDLED_FONT, tmp_path / "home/private.ttf")
    return tmp_path / "home"


WAYS = {
    "table": {"game.yaml": game_text(entry="data: ../home/accounts.csv")},
    "include": {"game.yaml": game_text(top="include: ../home/private.yaml")},
    "theme": {"game.yaml": game_text(top="theme: ../home/private.yaml")},
    "theme extends": {"game.yaml": game_text(top="theme: t"), "themes/t.yaml": "extends: ../../home/private.yaml"},
    "theme include": {"game.yaml": game_text(top="theme: t.yaml"), "t.yaml": "include: ../home/private.yaml"},
    "layout extends": {"game.yaml": game_text(), "layout.yaml": "extends: ../home/private.yaml"},
    "picture": {"game.yaml": game_text(PHOTO)},
    "picture, absolute": {"game.yaml": game_text(PHOTO.replace("..", "TMP"))},
    "picture, backslashes": {"game.yaml": game_text(PHOTO.replace("/", "\\"))},
    "picture in a cell": {
        "game.yaml": game_text('{image: {image: "{art}"}}', entry="data: t.csv"),
        "t.csv": "art\n../home/private.png",
    },
    "picture in text": {"game.yaml": game_text('{text: {text: "Pay :a/../../home/private.svg:"}}')},
    "icon folder": {"game.yaml": game_text(top="icon_folders: [../home]")},
    "font": {"game.yaml": game_text(top="theme: t.yaml"), "t.yaml": "fonts: {body: ../home/private.ttf}"},
    "outline": {"game.yaml": game_text(shape="{svg: ../home/private.svg, width: 50}")},
    "rulebook": {"game.yaml": game_text(top="rulebook: ../home/private.md")},
    "rulebook picture": {"game.yaml": game_text(top="rulebook: r.md"), "r.md": "# R\n\n![](../home/private.png)"},
}


@pytest.mark.parametrize("way", WAYS)
def test_an_outside_file_is_refused_alike_whether_or_not_it_exists(run, write, home, tmp_path, way):
    for name, text in WAYS[way].items():
        write(f"game/{name}", text.replace("TMP", tmp_path.as_posix()))
    refused = run("build", "game", code=1).stderr
    assert re.search(r'"home[^"]*" is outside the game\'s folder', refused)
    assert not (tmp_path / "output").exists()
    run("build", "game", "--root", re.search(r"--root (\S+)", refused)[1])
    shutil.rmtree(home)
    assert run("build", "game", code=1).stderr == refused


@pytest.mark.parametrize(
    ("link", "target", "text"),
    [
        ("t.csv", "accounts.csv", game_text(entry="data: t.csv")),
        ("art", "", game_text("{image: {image: art/private.png}}")),
        ("art", "", game_text("{image: {image: art/accounts}}")),
        ("My Pic.png", "private.png", game_text("{image: {image: my-pic}}")),
        ("art/pic.png", "private.png", game_text("{image: {image: pic}}", top="icon_folders: [art]")),
        ("themes", "", game_text(top="theme: private")),
        ("layout.yaml", "private.yaml", game_text()),
        ("game.yaml", "private.yaml", None),
    ],
)
def test_a_link_does_not_lead_out(run, write, home, tmp_path, link, target, text):
    (tmp_path / "game" / link).parent.mkdir(parents=True)
    (tmp_path / "game" / link).symlink_to(home / target)
    if text:
        write("game/game.yaml", text)
    assert "by a link to a place outside" in run("build", "game", code=1).stderr


def test_a_game_reached_by_a_link_reads_its_own_files(run, write, tmp_path):
    write("real/game.yaml", game_text('{text: {text: "{name}"}}', entry="data: ../real/t.csv"))
    write("real/t.csv", "name\nOwl")
    (tmp_path / "link").symlink_to("real")
    run("build", "link", "-o", "o.pdf")
    assert "Owl" in pdf_text(tmp_path / "o.pdf")


def test_a_folder_whose_name_begins_like_the_games_is_outside(run, write):
    write("game/game.yaml", game_text(entry="data: ../game-2/t.csv"))
    write("game-2/t.csv", "name\nOwl")
    assert "--root" in run("build", "game", code=1).stderr


@pytest.mark.parametrize(
    "words",
    [
        *(f"{command} game" for command in ("check", "list", "box", "export", "review", "tts", "vtt")),
        "new copy --from game",
        "review safe --against game",
    ],
)
def test_every_command_refuses_and_takes_root(run, write, home, tmp_path, words):
    write("game/game.yaml", game_text(PHOTO))
    write("safe/game.yaml", game_text())
    assert "--root" in run(*words.split(), code=1).stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game", "home", "safe"]
    run(*words.split(), "--root", ".")


@pytest.mark.parametrize("words", ["build home game", "build game home", "review home --against game"])
def test_one_game_does_not_gain_anothers_folder(run, write, home, words):
    write("home/game.yaml", game_text(PHOTO))
    write("game/game.yaml", game_text(PHOTO))
    assert "game/game.yaml:2" in run(*words.split(), code=1).stderr.replace("\\", "/")


def test_playtest_keeps_each_deck_to_its_own_folder(run, write, home):
    write("home/game.yaml", "game: mall-mania\ncomponents: [{kind: area-tile, id: a, units: [A], count: 60}]")
    write("game/game.yaml", "game: mall-mania\ninclude: ../home/private.yaml")
    assert "--root" in run("playtest", "home", "--against", "game", code=1).stderr


def test_a_theme_or_layout_on_the_command_line_brings_its_folder(run, write, home):
    write("game/game.yaml", game_text())
    write("home/mine.yaml", "extends: private.yaml\nback: {icon: private.svg}")
    write("shop/mine.yaml", "extends: base.yaml")
    write("shop/base.yaml", "paper: letter")
    assert "Letter" in run("build", "game", "--theme", "home/mine.yaml", "--layout", "shop/mine.yaml").stdout


def test_a_game_may_name_bundled_data_and_installed_fonts(run, write, home, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_FONT_FOLDERS", str(home))
    write("game/game.yaml", game_text(top="theme: t.yaml"))
    write("game/t.yaml", f"fonts: {{body: '{home}/private.ttf', display: '{BUNDLED_FONT}'}}")
    run("check", "game")


def test_the_api_has_the_same_root(write, home, tmp_path):
    file = write("game/game.yaml", game_text(PHOTO))
    with pytest.raises(InputError, match="--root"):
        punchboard.render(punchboard.load_game(file))
    assert list(punchboard.render(punchboard.load_game(file, root=tmp_path))) == ["c"]


def test_a_new_run_reads_nothing_of_the_users(home):
    with pytest.raises(InputError, match="--root"):
        Run().read_bytes(home / "accounts.csv")


def test_a_table_cannot_have_new_copy_a_picture_from_outside(run, write, home, tmp_path):
    write("data/t.csv", "name,picture\nOwl,../home/private.png\n")
    assert "--root" in run("new", "made", "--table", "data/t.csv", code=1).stderr
    run("new", "made", "--table", "data/t.csv", "--root", ".")
    run("build", "made")
