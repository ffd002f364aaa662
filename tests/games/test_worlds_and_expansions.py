"""A theme can be any world, and a deck can add to a built-in game."""

import io
import json
import re
import shutil

import numpy as np
import pytest
from PIL import Image

import punchboard
from punchboard.deck.draw import draw_deck
from punchboard.deck.game_file import load_game
from punchboard.games.ice_dream_cone.rules import IceCream, Scoop, Supply
from punchboard.games.mall_mania.house_rules import MallRules
from punchboard.games.mall_mania.rules import Mall
from punchboard.games.mall_mania.rules.tiles import tiles_of
from punchboard.kit.look import Style
from punchboard.load.run import Run
from punchboard.scene.walk import groups_in
from support import ROOT, on_white, pdf_text

PARLOR = "format: 2\ngame: ice-dream-cone\ntheme: t.yaml\n"
BURGERS = """title: Burger Tower
words: {noun-scoop: patty, noun-cone: bun, noun-flavour: ingredient, noun-ice-cream: sandwich}
motifs:
  vanilla: {name: Cheese, picture: red.png}
  chocolate: {name: Beef, picture: cut of meat}
  strawberry: {name: Tomato, picture: tomato}
  mint: {name: Lettuce, picture: leafy green}
icons: {cone: bread, cone-4: red.png}
"""
ICE_CREAM = re.compile(r"scoop|\bcone|ice.cream|flavour|waffle|vanilla", re.IGNORECASE)


@pytest.fixture
def red(tmp_path):
    Image.new("RGB", (800, 800), "red").save(tmp_path / "red.png")


def pixels(game, piece, **style):
    return on_white(io.BytesIO(punchboard.render(punchboard.load_game(game), [piece], dpi=50, **style)[piece]))


def red_share(image):
    return (image == (255, 0, 0)).all(axis=2).mean()


def files_in(*sides):
    return {"/".join(art.file.with_suffix("").parts[-2:]) for art in groups_in(sides) if art.file}


def test_another_world_has_no_word_or_picture_of_ice_cream(run, write, red, tmp_path):
    theme = write("t.yaml", BURGERS)
    only = [
        "vanilla-mint-star",
        "cone-1",
        "token",
        "tourist-01",
        "tourist-05",
        "tourist-09",
        "tourist-13",
        "tourist-25",
    ]
    game = write(
        "g.yaml",
        PARLOR + "title: Ice Dream Cone\ncomponents:\n- {kind: cone, id: a, size: 2, count: 20}\n"
        "- {kind: scoop, id: b, flavour: [vanilla, mint], symbol: sun, count: 20}\n",
    )
    run("build", game, "-o", "out")
    printed = " ".join(" ".join(map(pdf_text, (tmp_path / "out").glob("*.pdf"))).split())
    assert not ICE_CREAM.findall(printed)
    for phrase in ("Tall sandwiches", "rival sandwich parlours", "has an ingredient", "Split patties", "Extra bun"):
        assert phrase in printed
    run("tts", game, "-o", "tts")
    names = re.findall(r'"(?:Nickname|SaveName)": "(.*)"', next((tmp_path / "tts").glob("*.json")).read_text())
    assert {"Bun 2", "Cheese / Lettuce, Sun"} <= set(names)
    assert not ICE_CREAM.findall(" ".join(names))

    deck = draw_deck(load_game("ice-dream-cone", Run()), Run().opened_to(tmp_path), Style(str(theme)), only, backs=True)
    drawn = files_in(*(side for piece in deck.pieces for side in piece.sides.values()))
    signs = "steal", "cheaper", "extra-cone", "no-column", "mixed-base", "just-one", "just-two", "rearrange"
    assert {f"plain/{name}" for name in signs} <= drawn
    assert not drawn & {f"icons/{name}" for name in (*signs, "scoop", "split-scoop", "triple-cone")}


def test_a_picture_is_the_scoop_in_pieces_and_orders_and_a_painting_is_the_cone(write, red, tmp_path):
    write("t.yaml", BURGERS.replace("motifs:", "motifs:\n  onion: {name: Onion, color: tan, icon: red.png}"))
    game = write(
        "g.yaml",
        PARLOR + "components:\n- {kind: scoop, id: whole, flavour: vanilla, symbol: star}\n"
        "- {kind: scoop, id: new, flavour: onion, symbol: star}\n"
        "- {kind: scoop, id: split, flavour: [mint, vanilla], symbol: star}\n- {kind: cone, id: cone, size: 4}\n"
        "- {kind: tourist, id: guest, name: Al, wants: vanilla}\n",
    )
    for piece, least in {"whole": 0.35, "new": 0.35, "split": 0.1, "guest": 0.03, "cone": 0.85}.items():
        assert red_share(pixels(game, piece, variant="square")) > least, piece


def test_with_no_frame_a_square_picture_fills_its_zone(write, red):
    write("t.yaml", "icon_frame: none\nmotifs: {A: {icon: red.png}, B: {picture: red.png, icon_frame: jar}}")
    game = write(
        "g.yaml", "format: 2\ngame: mall-mania\ntheme: t.yaml\ncomponents: [{kind: area-tile, id: t, units: AB}]"
    )
    halves = np.array_split(pixels(game, "t"), 2, axis=1)
    assert all(0.15 < red_share(half) < 0.25 for half in halves)  # a zone is a quarter of its square


def test_a_cast_changes_one_part_of_a_person_unless_it_gives_a_whole_face(write, tmp_path):
    def parts(portrait):
        theme = write("t.yaml", f"cast: {{tourist-01: {{portrait: {portrait}}}}}")
        game, run = load_game("ice-dream-cone", Run()), Run().opened_to(tmp_path)
        return files_in(draw_deck(game, run, Style(str(theme)), ["tourist-01"]).pieces[0].front)

    assert parts("{hat: pirate}") == parts("{}") | {"hat/pirate"}
    assert "prop/sandcastle" in parts("{}") - parts("{head: round, eyes: dots, mouth: smile}")


def test_an_expansion_is_printed_counted_and_played(run, write, tmp_path):
    for name in ("tourists", "cones", "scoops", "tokens"):
        shutil.copy(ROOT / "components" / "ice-dream-cone" / f"{name}.yaml", tmp_path)
    write(
        "t.yaml",
        "motifs: {Raspberry: {name: Raspberry, color: purple}, gem: {name: Gem, color: lime}}\n"
        "icons: {melt: sun}\nwords: {melt: Thaw, rules-melt-text: 'Discard {a-scoop}.'}",
    )
    file = write(
        "g.yaml",
        PARLOR + "include: [tourists.yaml, cones.yaml, scoops.yaml, tokens.yaml]\n"
        "templates: {event: {shape: {rect: [60, 60]}, background: gold}}\ncomponents:\n"
        "- {kind: scoop, id: new, flavour: raspberry, symbol: gem, count: 30}\n"
        "- {kind: tourist, id: fan, name: Fan, wants: raspberry, reward: extra-turn, count: 12}\n"
        "- {kind: token, id: melt, action: melt}\n- {kind: card, id: heatwave, template: event, count: 4}\n",
    )
    run("rules", file, "--theme", "gelateria", "-o", "r.pdf")  # which borrows the look of the new pieces
    book = " ".join(pdf_text(tmp_path / "r.pdf").split())
    for phrase in ("Plain scoops: 94", "Tokens: 16", "Heatwave: 4", "Raspberry (5)", "Gem.", "Thaw Discard a scoop."):
        assert phrase in book

    found = json.loads(run("playtest", file, "--games", 3, "--json", "-o", "p.pdf").stdout)
    assert found["ignored"] == ['4 cards ("heatwave")', 'the token "melt"', 'the reward "extra-turn"']
    assert found["finished"] == 3
    assert next(each for each in found["pieces"] if each["id"] == "fan")["claimed"]
    assert "The bots ignored 4 cards" in pdf_text(tmp_path / "p.pdf")

    game = load_game(file, Run())
    menu, order = game.rules.menu, next(each for each in Supply.of(game.components).orders if each.id == "fan")
    run_of_three = [Scoop.of(name, "gem", menu) for name in ("vanilla", "mint", "raspberry")]
    bill = order.bill(IceCream.of(3, run_of_three, flavours=5))
    assert (bill.sequence, bill.pairs) == (2, 2)


def test_a_new_tile_type_prints_without_a_theme_scores_its_group_and_gives_no_action(run, write):
    tiles = "[{kind: area-tile, id: one, units: F}, {kind: area-tile, id: two, units: FF}]"
    file = write("g.yaml", f"format: 2\ngame: mall-mania\ncomponents: {tiles}")
    assert 'the type "F" is new' in run("export", file, "--ink", "low", "--dpi", 30).stderr
    one, two = tiles_of(load_game(file, Run()).components)
    mall = Mall.start(one, two.maps[0], MallRules())
    assert not any(mall.actions(placed) for placed in mall.placements(two))
    assert mall.plus(mall.placements(two)[0]).score().groups == (0, 0, 0, 0, 0, 3)


@pytest.mark.parametrize(
    ("piece", "theme", "message"),
    [
        ("scoop, flavour: mnit, symbol: star", "", 'unknown flavour "mnit".*did you mean "mint"'),
        ("scoop, flavour: mint, symbol: gem", "", 'unknown symbol "gem".*needs a name and a color'),
        ("scoop, flavour: sun, symbol: star", "", '"sun" cannot be both'),
        ("scoop, flavour: mint, symbol: gem}, {id: y, kind: cone, size: 9", "", 'unknown symbol "gem"'),
        ("token, action: just-on", "", 'did you mean "just-one"'),
        ("tourist, name: A, wants: mint, reward: steel", "", 'did you mean "steal"'),
        ("tourist, name: A, wants: mint, refuses: [a, b, c, d, e]", "", '"e" is over the limit of 4 new flavours'),
        ("cone, size: 1", "motifs: {vanila: {name: V, color: red}}", 'unknown motif "vanila".*did you mean "vanilla"'),
    ],
)
def test_a_slip_is_no_expansion(run, write, piece, theme, message):
    write("t.yaml", f"extends: beach\n{theme}")
    file = write("g.yaml", f"{PARLOR}components: [{{id: x, kind: {piece}}}]")
    assert re.search(message, run("check", file, code=1).stderr, re.DOTALL)
