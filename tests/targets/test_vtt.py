import io
import json
import zipfile
import zlib
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image

from punchboard.deck.draw import draw_deck
from punchboard.deck.game_file import load_game
from punchboard.kit.look import Style
from punchboard.load.run import Run
from punchboard.scene.geometry import Box
from punchboard.targets.piles import piles_in_play
from punchboard.targets.vtt import pictures
from punchboard.targets.vtt.plan import Plan
from punchboard.targets.vtt.setup_file import read_setup
from punchboard.targets.vtt.table import furniture

TABLE = Box(0, 0, 1600, 1000)
GAME = """
title: "<img src=x> ${players}"
components:
  - {kind: card, id: board, template: board}
  - kind: card
    id: spell
    template: spell
    count: 5
    data: [{id: secret-id, name: secret-name, tint: red}, {id: b, name: secret-too, tint: lime}]
  - {kind: card, id: tile, template: tile, count: 4, data: [{id: t1}, {id: t2}]}
  - {kind: card, id: hex, template: hex, count: 3}
  - {kind: card, id: die, template: die}
  - {kind: card, id: pawn, template: pawn, count: 2}
  - {kind: card, id: advert, template: hex, role: none}
templates:
  board: {shape: {rect: [400, 300]}, background: tan}
  spell: {shape: poker, background: "{tint}"}
  tile: {shape: {polygon: [[0, 0], [60, 0], [60, 20], [20, 20], [20, 40], [0, 40]]}, background: blue}
  hex: {shape: {hexagon: 30}, background: gold}
  die: {shape: {die: 16}}
  pawn: {shape: {standee: [20, 30]}, background: red}
"""
SETUP = """
players: [2, 3]
places:
  spells: {pieces: spell, at: [0, 10], label: "<b>${PROPERTY id}</b>"}
  row: {kind: row, count: 3, at: [80, 10], label: "Row of {player}"}
start: [{from: spells, to: hand, count: 2}, {from: spells, to: row}]
buttons: {label: "${x} <i>", at: [0, 110], steps: {from: row, to: spells}}
"""


class Table(dict):
    """The widgets of a .vtt file, by id."""

    def __init__(self, file):
        with zipfile.ZipFile(file) as archive:
            self.entries = {name: archive.read(name) for name in archive.namelist()}
        super().__init__(json.loads(self.entries["0.json"]))
        self.meta = self.pop("_meta")

    def where(self, **keys):
        return [widget for widget in self.values() if keys.items() <= widget.items()]

    def cards(self):
        """Each card, with what its deck and type give it."""
        return [self[card["deck"]]["cardTypes"][card["cardType"]] | card for card in self.where(type="card")]

    def picture(self, url):
        return Image.open(io.BytesIO(self.entries[url[1:]])).convert("RGBA")


@pytest.fixture
def vtt(run, write):
    def vtt(*options, setup=None, game=GAME, code=0):
        write("sender/game.yaml", game + ("setup: setup.yaml" if setup else ""))
        write("sender/setup.yaml", setup or "")
        vtt.said = run("vtt", Path("sender").absolute(), "-o", "t.vtt", *options, code=code).stderr
        return None if code else Table("t.vtt")

    return vtt


def box_of(widget):
    box = Box(*(widget[key] for key in Box._fields))
    return Box.centered(box.center, box.width * widget.get("scale", 1), box.height * widget.get("scale", 1))


def steps_in(node):
    if isinstance(node, dict) and "func" in node:
        yield node
    for inner in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from steps_in(inner)


def moves_for(players, routine):
    chosen = [step for step in routine if step.get("operand2") == players]
    return [(step["to"], step.get("count", step.get("fillTo"))) for step in steps_in(chosen) if step["func"] == "MOVE"]


def assert_laid_out(widgets):
    boxes = [
        box_of(each)
        for each in widgets
        if each.get("type") in ("holder", "button", "seat") and each.get("display", True)
    ]
    boxes = list(dict.fromkeys(boxes))  # the hands share one place
    assert all(TABLE.overlap(box).area == pytest.approx(box.area) for box in boxes)
    assert [pair for pair in combinations(boxes, 2) if pair[0].grown(-0.5).overlap(pair[1])] == []


def test_the_file_is_as_the_server_reads_it_and_tells_nothing_unprinted(vtt, tmp_path):
    table = vtt(setup=SETUP)
    text = table.entries.pop("0.json").decode()
    signed = {
        f"assets/{int.from_bytes(zlib.crc32(data).to_bytes(4), signed=True)}_{len(data)}"
        for data in table.entries.values()
    }
    assert signed == set(table.entries) == {part[1:] for part in text.split('"') if part.startswith("/assets/")}
    assert (table.meta["version"], table.meta["info"]["players"]) == (16, "2-3")
    assert all(key == widget["id"] and widget.get("parent", key) in table for key, widget in table.items())
    named = {
        name
        for step in steps_in(table)
        for key in ("from", "to")
        if key in step
        for name in ([step[key]] if isinstance(step[key], str) else step[key])
    }
    assert named <= set(table)
    everything = text.encode() + b"".join(table.entries.values())
    assert [word for word in ("secret", "sender", tmp_path.name) if word.encode() in everything] == []


def test_a_game_without_a_setup_gets_a_place_for_everything(vtt):
    table = vtt()
    cards = table.cards()
    assert (len(cards), 'left out: "advert"' in vtt.said) == (1 + 10 + 8 + 3 + 2, True)
    assert_laid_out(table.values())
    (board,) = (card for card in cards if card.get("movable") is False)
    per_mm = board["width"] / 400
    assert not any(box_of(board).overlap(box_of(holder)) for holder in table.where(type="holder"))

    spells = [card for card in cards if card["width"] == pytest.approx(63.5 * per_mm)]
    reds = [
        table.picture(card["front"]).getpixel((99, 99))[0] > 200 for card in sorted(spells, key=lambda card: card["z"])
    ]
    assert (sum(reds), reds == sorted(reds), reds == sorted(reds, reverse=True)) == (5, False, False)
    assert all(card["activeFace"] == 0 and card["back"] != card["front"] and card["enlarge"] > 2 for card in spells)
    assert table.where(text="Discards")
    assert {"func": "RECALL", "holder": spells[0]["parent"]} in steps_in(table.where(text="Recall all"))
    assert {hand["onlyVisibleForSeat"] for hand in table.where(hidePlayerCursors=True)} == {
        seat["id"] for seat in table.where(type="seat")
    }

    (die,) = table.where(type="dice")
    assert len({face["image"] for face in die["faces"]}) == 6

    tile = next(card for card in cards if card.get("covered"))
    picture = table.picture(tile["front"]).resize((3, 3), Image.NEAREST)
    assert [picture.getpixel((x, y))[3] // 255 for y in range(3) for x in range(3)] == [1, 1, 1, 1, 0, 0, 0, 0, 0]
    assert (tile["grid"][0]["x"], tile["step"]) == (pytest.approx(20 * per_mm), 90)
    hexagon = next(card for card in cards if card["step"] == 60)
    assert sorted(hexagon["grid"][1][axis] / per_mm for axis in "xy") == pytest.approx([30, 30 * 3**0.5], rel=0.001)


def test_a_setup_deals_for_each_number_of_players_and_leaves_no_piece_out(vtt):
    table = vtt(setup=SETUP)
    assert moves_for(3, table["set-up"]["startRoutine"]) == [(["hand1", "hand2", "hand3"], 2), (["place1"], 3)]
    assert moves_for(2, table["button0"]["clickRoutine"]) == [(["place0"], "all")]
    assert (len(table.cards()), len(table.where(text="Row of 1"))) == (24, 1)
    assert_laid_out(table.values())


def test_users_text_is_only_where_the_server_takes_it_as_text(vtt):
    table = vtt("--only", "hex")
    assert table.meta["info"].pop("name") == "<img src=x> ${players}"
    assert "src=x" not in json.dumps([table, table.meta])
    table = vtt(setup=SETUP)
    texts = {widget.pop("text", None) for widget in table.values()}
    assert {"<b>${PROPERTY id}</b>", "${x} <i>"} <= texts
    assert "<" not in json.dumps(table)


@pytest.mark.parametrize(
    ("setup", "said"),
    [
        ("places: {a: {pieces: spel}}", "setup.yaml:1:22: error: no id or kind in"),
        ("places: {a: {pieces: spell}}\nstart: {from: a, to: hnad}", 'setup.yaml:2:22: error: unknown place "hnad"'),
        (
            "places: {a: {pieces: spell}}\nstart: {from: a, to: hand, count: lots}",
            "setup.yaml:2:35: error: unknown rule",
        ),
        ("places: {a: {at: [0, 0]}}", 'setup.yaml:1:10: error: no piece ever comes to "a"'),
        ("places: {a: {pieces: [hex, tile], snap: yes}}", "setup.yaml:1:41: error: only hexagons"),
        ("players: 2\nseats: [[0, 0]]", "setup.yaml:2:8: error: expected 2 seats"),
        ("players: 9", "setup.yaml:1:10: error"),
        ("places: {" + ", ".join(f"p{n}: {{}}" for n in range(41)) + "}", "at most 40"),
    ],
)
def test_a_faulty_setup_is_a_located_error(vtt, setup, said):
    vtt(setup=setup, code=1)
    assert said in vtt.said
    assert not Path("t.vtt").exists()


def test_check_reads_the_setup_and_only_from_inside_the_game(run, write):
    write("setup.yaml", "playres: 2")
    write("game/game.yaml", GAME + "setup: ../setup.yaml")
    assert "--root" in run("vtt", "game", code=1).stderr
    assert 'unknown key "playres"' in run("check", "game", "--root", ".", code=1).output
    write("setup.yaml", "places: {a: {pieces: spel}}")
    assert "setup.yaml:1:22: error: no id or kind" in run("check", "game", "--root", ".", code=1).output


def test_too_many_pieces_are_refused_and_too_many_pixels_are_reduced(vtt, monkeypatch):
    vtt(game=GAME.replace("count: 5", "count: 1000"), code=1)
    assert "over the limit of 2,000 on one table" in vtt.said
    monkeypatch.setattr(pictures, "_MOST_PIXELS", 100_000)
    table = vtt()
    sizes = [table.picture(f"/{name}").size for name in table.entries if name != "0.json"]
    assert 50_000 < sum(width * height for width, height in sizes) < 105_000
    assert "of their usual resolution" in vtt.said


def test_the_boxed_starter_comes_with_its_setup_and_its_rules(run):
    run("new", "post", "--from", "boxed")
    assert "schemas/setup.schema.json" in Path("post/setup.yaml").read_text()
    run("vtt", "post")
    table = Table("output/post-my-theme.vtt")
    assert table.picture(table["page2-top"]["image"]).height == 1900
    assert moves_for(2, table["set-up"]["startRoutine"]) == [(["hand1", "hand2"], 3)]
    assert_laid_out(table.values())


@pytest.mark.parametrize(
    ("name", "variant", "counts"),
    [("mall-mania", None, [1, 1, "all", 2000, 5]), ("ice-dream-cone", "square", [12, 4, 10, 1, 1, 1, 1])],
)
def test_a_built_in_setup_has_a_place_for_every_piece(name, variant, counts):
    run = Run()
    game = load_game(name, run)
    if name == "mall-mania":
        game = replace(game, sizes=game.sizes.model_copy(update={"unit": 40.0}))
    deck = draw_deck(game, run, Style(variant=variant), dpi=10)
    plan = Plan(deck, piles_in_play(deck), read_setup(game.setup, run))
    widgets = {widget["id"]: widget for widget in furniture(plan, [])}
    assert plan.spots == list(plan.named.values())
    assert [count for _, count in moves_for(3, widgets["set-up"]["startRoutine"])] == counts
    assert_laid_out(widgets.values())
    if name == "mall-mania":
        singles = {tile.id for tile in game.components if len(tile.squares) == 1}
        assert {item.piece.id for item in plan.named["singles"].items} == singles
