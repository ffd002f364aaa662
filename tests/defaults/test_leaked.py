"""A file that is made to be sent holds no unprinted column, and none of the sender's folders."""

import json
import re
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

NAME = '{text: {text: "{name}", font_size: 12pt}}'


def game_text(*layers, data="cards.csv", top=""):
    template = f"{{shape: poker, layers: [{', '.join((NAME, *layers))}]}}"
    return f"{top}\ntemplates: {{c: {template}}}\ncomponents: [{{kind: card, id: c, template: c, data: {data}}}]"


@pytest.fixture
def review(run):
    """The data in a review's page, without its pictures."""

    def review(*words):
        run("review", *words, "-o", "r.html")
        page = Path("r.html").read_text(encoding="utf-8")
        data = json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])
        return {key: value for key, value in data.items() if key not in ("pictures", "outlines")}

    return review


def fields_in(data):
    return [dict(design["fields"]) for design in data["editions"][0]["designs"]]


def test_a_hidden_column_and_a_column_of_notes_stay_out_unless_all_are_asked_for(review, write, tmp_path):
    book = openpyxl.Workbook()
    for row in (["name", "Artist fee", "Notes"], ["Ant", 4321, "underpaid"]):
        book.active.append(row)
    book.active.column_dimensions["B"].hidden = True
    book.save(tmp_path / "cards.xlsx")
    write("game.yaml", game_text(data="cards.xlsx"))
    assert not re.search("Artist|4321|Notes|underpaid", json.dumps(review(".")))
    assert fields_in(review(".", "--fields", "all"))[0]["Notes"] == "underpaid"


@pytest.mark.parametrize(
    "layer",
    [
        '{text: {text: "{fee}"}, if: draft}',
        '{text: {text: "{fee}", unless: name}}',
        '{text: {text: "{fee}"}, ink: low}',
        '{text: {text: "{fee}", opacity: 0}}',
        '{text: {text: "{fee}", at: ["{draft}", 5]}}',
        '{group: {if: draft, layers: [{stack: {layers: [{text: {text: "{fee}"}}]}}]}}',
        '{repeat: {count: 0, step: 5, layers: [{text: {text: "{fee}"}}]}}',
        '{repeat: {data: [{fee: own}], layers: [{text: {text: "{fee}"}}]}}',
        "{rect: {at: 1, size: 2, fill: red}, if: fee}",
        '{rect: {at: 1, size: 2, fill: red}, if: {fee: "<5"}}',
    ],
)
def test_a_column_that_no_shown_layer_prints_stays_out(review, write, layer):
    write("game.yaml", game_text(layer))
    write("cards.csv", "name,fee,draft\nAnt,4321,")
    data = review(".")
    assert fields_in(data) == [{"name": "Ant", "template": "c"}]
    assert "4321" not in json.dumps(data)


def test_a_field_is_held_only_for_the_cards_that_print_it(review, write):
    layers = '{text: {text: "{note}", at: [5, 60]}, if: public}', '{rect: {at: 1, size: 2, fill: "{hue}"}}'
    write("game.yaml", game_text(*layers))
    write("cards.csv", "name,note,public,hue\nAnt,Hello,yes,red\nBee,PRIVATE,,")
    assert fields_in(review(".")) == [
        {"name": "Ant", "note": "Hello", "hue": "red", "template": "c"},
        {"name": "Bee", "template": "c"},
    ]


def test_only_the_language_that_is_printed_is_held(review, write):
    write("game.yaml", game_text(top="theme: de.yaml"))
    write("de.yaml", "language: de")
    write("cards.csv", "name,name (de),name (fr)\nAnt,Ameise,Fourmi")
    assert fields_in(review(".")) == [{"name": "Ameise", "template": "c"}]


def test_changes_name_no_unprinted_field_old_or_new(review, run, write):
    for folder, name, note, shown in (("old", "Ant", "OLD-PRIVATE", ""), ("new", "Bee", "NEW-PRIVATE", "yes")):
        write(f"{folder}/game.yaml", game_text('{text: {text: "{tip}", at: [5, 60]}, if: shown}'))
        write(f"{folder}/cards.csv", f"id,name,notes,tip,shown\na,{name},{note},{shown or 'DRAFT'},{shown}")
    data = review("new", "--against", "old")
    assert data["editions"][0]["designs"][0]["changes"] == [["name", "Ant", "Bee"], ["tip", "", "yes"]]
    assert not re.search("PRIVATE|notes|DRAFT", json.dumps(data))
    assert "OLD-PRIVATE" in json.dumps(review("new", "--against", "old", "--fields", "all"))
    run("review", "new", "--against", "old", "-o", "one.png")
    write("old/cards.csv", "id,name,notes,tip,shown\na,Ant,OTHER,OTHER,")
    run("review", "new", "--against", "old", "-o", "two.png")
    assert Path("one.png").read_bytes() == Path("two.png").read_bytes()


def test_a_change_that_only_a_switch_explains_is_not_blamed_on_the_template(review, write):
    for folder, rare in (("old", ""), ("new", "yes")):
        write(f"{folder}/game.yaml", game_text("{rect: {at: 1, size: 2, fill: red}, if: rare}"))
        write(f"{folder}/cards.csv", f"id,name,rare\na,Ant,{rare}")
    assert "not printed" in review("new", "--against", "old")["editions"][0]["designs"][0]["cause"]


def test_warnings_hold_no_row_and_no_unprinted_heading(review, run, write):
    write("game.yaml", game_text())
    write("cards.csv", "id,name,Copies,notes\na,Ant,ask Jo,PRIVATE\na,Ant,ask Jo,PRIVATE")
    assert "Copies" in run("check", ".").stderr
    sent = json.dumps(review("."))
    assert "the same as the one at cards.csv:2" in sent
    assert not re.search("Copies|ask Jo|PRIVATE", sent)


@pytest.fixture
def game(write, tmp_path):
    """One with warnings that name files, and a cell that holds a full path."""
    folder = write("sender/g/game.yaml", game_text('{image: {image: "{art}", at: [5, 40], size: 40}}')).parent
    (folder / "art").mkdir()
    for name in "ab":
        Image.new("RGB", (30, 30), "red").save(folder / f"art/{name}.jpg")
    write("sender/g/cards.csv", f"id,name,art\na,Ant,art/a.jpg\na,Ant,art/a.jpg\nb,Bee,{folder / 'art/b.jpg'}")
    (tmp_path / "elsewhere").mkdir()
    return folder


@pytest.mark.parametrize(("cwd", "typed"), [(".", "sender/g"), ("elsewhere", "../sender/g"), ("elsewhere", None)])
def test_a_reviews_paths_are_from_the_games_folder(review, game, monkeypatch, cwd, typed):
    monkeypatch.chdir(cwd)
    sent = json.dumps(review(typed or game))
    assert "sender" not in sent
    assert r"\"art/a.jpg\" prints at" in sent
    assert '["art", "art/b.jpg"]' in sent


def test_no_other_file_names_the_senders_folders(run, game, tmp_path):
    run("build", game, "-o", "out", "--manifest", "out/m.json", "--cut-files", "svg")
    run("tts", game, "-o", "out/tts", "--base-url", "https://example.com/g")
    for kind in ("svg", "png", "pdf"):
        run("export", game, "-o", f"out/{kind}", "--format", kind)
    run("review", game, "-o", "out/r.png")
    files = [file for file in Path("out").rglob("*") if file.is_file()]
    assert len(files) > 12
    assert [file for file in files if re.search(f"sender|{tmp_path.name}".encode(), file.read_bytes())] == []
