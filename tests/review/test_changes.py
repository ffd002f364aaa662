"""`review --against`."""

import re
import shutil

import numpy as np
import pytest
from PIL import Image

from punchboard import load_game
from punchboard.deck.draw import draw_deck
from punchboard.load.run import Run
from punchboard.review.changes import compare
from punchboard.review.contact_sheet import ContactSheet
from punchboard.review.words import marked
from punchboard.write.pdf import pdf_bytes
from support import on_white, pdf_text

FILES = {
    "game.yaml": """\
theme: mine.yaml
templates:
  unit:
    shape: {rect: [30, 30]}
    background: "{colour}"
    layers:
      - text: {text: "{name} {cost}", color: ink, at: [3, 3], size: [24, 12]}
      - image: {image: "{art}", at: [10, 18], size: [4, 4]}
    back: {background: gray}
components: [{kind: card, id: unit, template: unit, data: units.csv}]
""",
    "units.csv": "name,cost,colour,count,art,notes\nElf,1,#ff0000,1,,\nOrc,2,white,1,orc.png,\nImp,3,white,1,,\n",
    "mine.yaml": "colors: {ink: black}\n",
}


@pytest.fixture
def edit(write, tmp_path):
    """Changes a file in the folder `new`, which starts as a copy of `old`."""
    for name, text in FILES.items():
        write(f"old/{name}", text)
    Image.new("RGB", (60, 60), "green").save(tmp_path / "old/orc.png")
    shutil.copytree(tmp_path / "old", tmp_path / "new")

    def edit(name, old, new):
        text = (tmp_path / "new" / name).read_text()
        assert old in text
        write(f"new/{name}", text.replace(old, new))

    return edit


@pytest.fixture
def listed(run):
    def listed(*options):
        said = run("review", "new", "--against", "old", "-o", "changes.png", "--dpi", 40, *options).stdout
        return [line.strip() for line in said.splitlines() if line.startswith("  ")]

    return listed


def test_nothing_is_written_when_nothing_differs(edit, run, tmp_path):
    assert "No design differs from old" in run("review", "new", "--against", "old").stdout
    assert not (tmp_path / "output").exists()


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("units.csv", "Orc,2", "Ogre,5", ["unit-2: name, cost"]),
        ("units.csv", "Imp,3,white,1", "Imp,3,white,4", ["unit-3: count"]),
        ("units.csv", "Elf,1", "Bat,9,white,1,,\nElf,1", ["unit-1: new"]),
        ("units.csv", "Elf,1,#ff0000,1,,\nOrc,2", "Orc,7", ["unit-1: cost", "unit-1: gone"]),
        ("units.csv", "orc.png,", "orc.png,too strong", ['edited, but printing as before: "unit-2"']),
        ("game.yaml", "[10, 18]", "[12, 18]", ["unit-2: only the image layer (game.yaml:8) changed"]),
        (
            "game.yaml",
            "gray",
            "teal",
            [f"unit-{row}: only the background (game.yaml:9) changed, on the back" for row in (1, 2, 3)],
        ),
        ("units.csv", "Imp,3,white", "Bat,9,teal", ["unit-3: new", "unit-3: gone"]),
        (
            "game.yaml",
            "    layers:\n",
            "    layers:\n      - rect: {if: art, at: 1, size: 2, fill: red}\n",
            ["unit-2: only a new rect layer (game.yaml:7) changed"],
        ),
        ("mine.yaml", "black", "navy", [f"unit-{row}: only the theme changed" for row in (1, 2, 3)]),
    ],
)
def test_what_changed_is_named(edit, listed, file, old, new, expected):
    edit(file, old, new)
    assert listed() == expected


def test_a_repainted_picture_is_named(edit, listed):
    Image.new("RGB", (60, 60), "blue").save("new/orc.png")
    assert listed() == ["unit-2: only the picture orc.png changed"]


def test_a_repainted_picture_is_named_beside_an_edited_cell_and_an_unused_one_is_not(edit, listed):
    edit("units.csv", "Orc,2", "Orc,4")
    Image.new("RGB", (60, 60), "blue").save("new/orc.png")
    edit("mine.yaml", "black}", "black, unused: red}")
    assert listed() == ["unit-2: cost, the picture orc.png changed"]


def test_a_font_that_the_theme_has_changed_is_named_beside_an_edited_cell(edit, listed):
    edit("units.csv", "Orc,2", "Orc,4")
    edit("mine.yaml", "colors", "fonts: {body: Lilita One}\ncolors")
    assert re.fullmatch(r"unit-2: cost, the font (?i:lilita)\S+ changed", listed()[1])


@pytest.mark.parametrize(
    "layer",
    [
        '{repeat: {count: "{cost}", step: 4, layers: [{rect: {at: 1, size: 2, fill: red}}]}}',
        "{group: {if: {cost: 4}, layers: [{rect: {at: 1, size: 2, fill: red}}]}}",
    ],
)
def test_layers_that_a_printed_cell_brings_in_are_not_named(edit, listed, write, layer):
    for folder in "old", "new":
        write(f"{folder}/game.yaml", FILES["game.yaml"].replace("layers:\n", f"layers:\n      - {layer}\n"))
    edit("units.csv", "Orc,2", "Orc,4")
    assert listed() == ["unit-2: cost"]


def test_only_the_changed_words_are_marked():
    assert marked("Draw two cards.", "Draw six cards.") == [
        ("span", "Draw "),
        ("del", "two "),
        ("ins", "six "),
        ("span", "cards."),
    ]


def test_a_part_that_the_theme_has_changed_is_named(write, listed):
    for folder, hat in ("old", "cap"), ("new", "crown"):
        write(f"{folder}/t.yaml", f"cast: {{al: {{portrait: {{hat: {hat}}}}}}}")
        write(
            f"{folder}/game.yaml",
            "{game: ice-dream-cone, theme: t.yaml, components: {kind: tourist, id: al, name: Al, wants: mint}}",
        )
    assert listed() == ["al: portrait"]


def test_a_part_is_named_beside_a_repainted_picture(write, listed):
    for folder, hat, color in ("old", "cap", "red"), ("new", "crown", "blue"):
        face = "{extends: standard, layers: [{image: {image: a.png, at: [5, 5], size: [4, 4]}}]}"
        write(f"{folder}/t.yaml", f"cast: {{al: {{portrait: {{hat: {hat}}}}}}}\nfaces: {{tourist: {face}}}")
        write(
            f"{folder}/game.yaml",
            "{game: ice-dream-cone, theme: t.yaml, components: {kind: tourist, id: al, name: Al, wants: mint}}",
        )
        Image.new("RGB", (60, 60), color).save(f"{folder}/a.png")
    assert listed() == ["al: portrait, the picture a.png changed"]


def test_a_built_in_kinds_fields_are_named(write, listed):
    game = "game: ice-dream-cone\ncomponents: [{kind: tourist, id: al, name: Al, wants: {mint: 2}}, %s]\n"
    write("old/game.yaml", game % "{kind: cone, id: small, size: 1}")
    write("new/game.yaml", game.replace("mint: 2", "mint: 3") % "{kind: token, id: again, action: rearrange}")
    assert listed() == ["al: wants", "again: new", "small: gone"]
    assert listed("--only", "cone") == ["small: gone"]


def test_the_picture_has_before_and_after_with_their_values(edit, listed):
    edit("units.csv", "#ff0000", "#0000ff")
    listed()
    red, blue = (np.argwhere((on_white("changes.png") == color).all(axis=2)) for color in ((255, 0, 0), (0, 0, 255)))
    assert red[:, 1].max() < blue[:, 1].min()
    sheet = ContactSheet(compare(*(draw_deck(load_game(name), Run()) for name in ("old", "new")), {"unit-1"}))
    words = pdf_text(pdf_bytes([sheet.page(sheet.width_for(1.5))]))
    assert "colour: #ff0000 → #0000ff" in words
    assert "Orc" not in words


def test_the_earlier_copys_files_are_not_overwritten_and_its_errors_are_placed(edit, run, write):
    edit("units.csv", "Elf", "Fay")
    assert "source files" in run("review", "new", "--against", "old", "-o", "old/orc.png", code=1).stderr
    write("old/mine.yaml", "colors: {ink: blakc}\n")
    assert "mine.yaml:1:15" in run("review", "new", "--against", "old", code=1).stderr
