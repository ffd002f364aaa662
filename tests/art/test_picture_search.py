"""Pictures named loosely by a cell, or found in folders of icons."""

import io
import os

import pytest
from PIL import Image

import punchboard
from cards_support import card_game
from punchboard.art import picture_search
from punchboard.art.picture_search import find_picture_file
from punchboard.deck.game_file import load_game
from punchboard.deck.theme_file import load_theme
from punchboard.load.run import Run, stamp_of
from support import on_white

RED, BLUE = (255, 0, 0), (0, 0, 255)
GAME = """{top}
templates:
  plain: {{shape: {{rect: [20, 20]}}, layers: [{layer}]}}
components:
  - {{kind: card, id: deck, template: plain, data: cards.csv}}
"""


def square(color):
    return f'<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="{color}"/></svg>'


@pytest.fixture
def game(write):
    def game(cell, layer='image: {image: "{art}"}', top=""):
        write("g/cards.csv", f"id,art\none,{cell}\n")
        write("g/game.yaml", GAME.format(top=top, layer=layer))

    return game


@pytest.fixture
def printed(run, tmp_path):
    def printed(folder="g"):
        run("export", folder, "one", "--dpi", 100)
        return {tuple(pixel) for row in on_white(tmp_path / "output/one.png") for pixel in row} & {RED, BLUE}

    return printed


@pytest.mark.parametrize(
    ("typed", "files", "found"),
    [
        ("Fire Drake", ["fire_drake.PNG", "fire-drake.txt"], "fire_drake.PNG"),
        ("card art/FireDrake.png", ["Card_Art/fire-drake.png", "Card_Art/fire-drake.jpg"], "Card_Art/fire-drake.png"),
        ("a b.png", ["a b.png", "a_b.png"], "a b.png"),
        ("a b", ["a b.png", "a_b.png"], "a b.png"),
        ("St. Zoë", ["st._zoe\u0308.svg"], "st._zoe\u0308.svg"),
        ("Icons.svg#Wood", ["icons.svg"], "icons.svg#Wood"),
        ("1-11", ["11-1.png"], None),
        ("-1", ["1.png"], None),
        ("a.png", ["a.jpg"], None),
        ("notes.txt", ["notes.txt"], None),
    ],
)
def test_a_name_fits_one_file(write, tmp_path, typed, files, found):
    for file in files:
        write(file, "")
    result = find_picture_file(typed, tmp_path, Run().opened_to(tmp_path))
    assert str(result).lower() == str(found and tmp_path / found).lower()


@pytest.mark.parametrize("layer", ['image: {image: "art/{art}.svg"}', 'icon: {icon: "ART/{art}", size: 9}'])
def test_a_loosely_named_picture_is_printed_and_copied(game, write, printed, run, layer):
    write("g/Art/fire_drake.svg", square("red"))
    game("Fire Drake", layer)
    run("new", "copy", "--from", "g")
    assert printed() == printed("copy") == {RED}


@pytest.mark.parametrize(("cell", "color"), [("Fire Drake", RED), ("blue", BLUE)])
def test_a_background_is_a_colour_before_it_is_a_file(game, write, printed, tmp_path, cell, color):
    for name in ("fire_drake", "blue"):
        write(f"g/{name}.svg", square("red"))
    game(cell)
    write("g/game.yaml", GAME.format(top="", layer="").replace("layers: []", 'background: "{art}"'))
    assert printed() == {color}


def test_two_files_that_fit_are_both_named(game, write, run):
    write("g/fire_drake.svg", square("red"))
    write("g/Fire-Drake.png", "")
    game("Fire Drake")
    message = run("check", "g", code=1).stderr
    assert all(part in message for part in ("cards.csv:2", "fire_drake.svg", "Fire-Drake.png"))


@pytest.mark.parametrize("name", ["dragon", "star"])
def test_a_name_that_fits_a_file_and_a_bundled_picture_is_refused(game, write, run, name):
    write(f"g/{name}.svg", square("red"))
    game(name)
    assert f'write "{name}.svg"' in run("check", "g", code=1).stderr


def test_an_exported_card_is_not_taken_for_the_emoji_of_its_name(run, tmp_path):
    run("new", "g", "--from", "cards")
    run("export", "g", "hedgehog", "-o", "g", "--dpi", 20)
    assert (tmp_path / "g/hedgehog.png").is_file()
    run("list", "g")


def test_a_folder_is_listed_once(game, write, run, monkeypatch):
    game("", 'image: {image: "art/{id}"}')
    write("g/cards.csv", "id\n" + "".join(f"Card {n}\n" for n in range(30)))
    for n in range(30):
        write(f"g/art/card_{n}.svg", square("red"))
    listed, listdir = [], os.listdir
    monkeypatch.setattr(os, "listdir", lambda folder: listed.append(str(folder)) or listdir(folder))
    run("export", "g", "--format", "svg")
    assert listed.count(os.path.join("g", "art")) == 1


@pytest.mark.parametrize(
    ("cell", "layer"),
    [
        ("Wood Pile", 'icon: {icon: "{art}", size: 9}'),
        ("star", 'icon: {icon: "{art}", size: 9}'),
        ("Pay :wood-pile:", 'text: {text: "{art}", font_size: 12pt}'),
        ("more/star", 'image: {image: "{art}"}'),
    ],
)
def test_pictures_in_icon_folders_go_by_name(game, write, printed, cell, layer):
    write("g/icons/wood_pile.svg", square("red"))
    write("g/icons/more/star.svg", square("red"))
    write("g/icons/more/wood_pile.svg", square("blue"))
    game(cell, layer, "icon_folders: [icons]")
    assert printed() == {RED}


def test_a_themes_folders_come_first_and_serve_its_own_icons(game, write, printed, run, tmp_path):
    write("g/icons/wood.svg", square("red"))
    write("g/themes/night/wood.svg", square("blue"))
    write("g/themes/night/unused.svg", square("blue"))
    write("g/themes/t.yaml", "icon_folders: night\nicons: {cost: wood}")
    game("cost", top="icon_folders: [icons]\ntheme: t")
    run("new", "copy", "--from", "g")
    assert printed() == printed("copy") == {BLUE}
    assert (tmp_path / "copy/themes/night/unused.svg").exists()


def test_output_never_replaces_a_picture_that_could_be_meant(game, write, run, tmp_path):
    game("", top="icon_folders: icons")
    write("g/cards.csv", "id,art\none,🐉\ntwo,O N E\n")
    (tmp_path / "g/icons").mkdir()
    for folder in ("g/icons", "g"):
        Image.new("RGB", (9, 9)).save(tmp_path / folder / "one.png")
        assert "source files" in run("export", "g", "one", "-o", folder, code=1).stderr


def test_faults_of_icon_folders_are_located(game, write, run, monkeypatch):
    write("g/icons/wood.svg", square("red"))
    game("wod", top="icon_folders: [icons]")
    assert 'did you mean "wood"?' in run("check", "g", code=1).stderr
    monkeypatch.setattr(picture_search, "MAX_ICON_FOLDER_ENTRIES", 0)
    assert "over the limit" in run("check", "g", code=1).stderr
    game("wood", top="icon_folders: [ikons]")
    assert "game.yaml:1:16: error: there is no folder" in run("check", "g", code=1).stderr


def test_a_preview_would_see_a_new_icon(game, write, tmp_path):
    write("g/icons/wood.svg", square("red"))
    game("wood", top="icon_folders: [icons]")
    os.utime(tmp_path / "g/icons", (0, 0))
    run = Run()
    loaded = load_game(tmp_path / "g", run)
    load_theme(loaded.theme, loaded, run)
    write("g/icons/stone.svg", square("blue"))
    assert [path.name for path, stamp in run.files.items() if stamp_of(path) != stamp] == ["icons"]


def test_a_themes_own_emoji_reaches_its_motifs_and_its_back(write, tmp_path):
    Image.new("RGB", (300, 300), "red").save(tmp_path / "idea.png")
    write("mine.yaml", "icons: {💡: idea.png}\nback: {icon: 💡}\nmotifs: {m: {name: M, color: red, icon: light bulb}}")
    game = write("game.yaml", card_game("icon: {icon: m}", template="back: theme", top="theme: mine.yaml"))
    for side in ("front", "back"):
        (png,) = punchboard.render(punchboard.load_game(game), side=side, dpi=30).values()
        face = Image.open(io.BytesIO(png)).convert("RGB")
        assert face.getpixel((face.width // 2, face.height // 2)) == (255, 0, 0)


def test_a_copy_has_an_icon_folder_that_is_still_empty(run, write, tmp_path):
    (tmp_path / "icons").mkdir()
    write("game.yaml", card_game("icon: {icon: star}", top="icon_folders: [icons]"))
    run("new", "copy", "--from", "game.yaml")
    run("check", "copy")
    assert (tmp_path / "copy/icons").is_dir()
