"""The standard game: its actions, its ending, its deck, and the formats that choose its rules."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest

from punchboard import load_game
from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.house_rules import PLAYERS, AdvancedRules, MallRules
from punchboard.games.mall_mania.rules import Mall, MallTable, tiles_of
from punchboard.games.mall_mania.tile_map import map_rows
from punchboard.play.moves import IllegalMoveError
from rules_support import area_tile, mall_rules, standard_tiles
from support import EXAMPLES, ROOT

# The star is (0, 0), and a zone begins on each side of it.
PLAN = ["........", "........", "..AABB..", "..AABB..", "..CC*DD.", "..CC.DD.", "........", ".......9"]
DESIGNS = [area_tile(id=name, units=name.upper()) for name in ("a", "b", "bb", "ccc", "d" * 12)]
T = {tile.id[:3]: tile for tile in tiles_of([*DESIGNS, area_tile(id="map", units="AB,CD", map=PLAN)])}


def table(*placed):
    game = MallTable(standard_tiles(), mall_rules(), 2, 0)
    game.malls = [Mall.start(T["a"], T["map"].maps[0], game.rules)] * 2
    for each in placed:
        game.malls[0] = game.malls[0].plus(each)
    game.market, game.bag = [T[name] for name in ("b", "bb", "ccc", "ddd", "ddd")], [T["ddd"]] * 9
    return game


def discard(game):
    game.take(T["ddd"])
    game.discard()
    game.end_turn()


@pytest.mark.parametrize("players", PLAYERS)
def test_every_tile_is_in_play(players):
    game = MallTable(standard_tiles(), mall_rules(), players, 1)
    assert (len(game.market), len(game.bag)) == (5, len(standard_tiles()) - 2 * players - 5)


def test_a_tile_earns_every_action_that_it_covers_and_turn_moves_nothing():
    game = table()
    game.place(game.take(T["bb"]).at((-1, -1)))
    assert game.actions == ("move", "turn")
    with pytest.raises(IllegalMoveError, match="moves no tile"):
        game.turn(1, (T["bb"].at((-1, -1)), T["bb"].at((1, 0))))
    game.move(T["bb"].at((-1, -1)), T["bb"].at((1, 0)))
    assert game.actions == ("turn",)
    game.turn(2)
    assert (game.mall.area.turns, game.mall.placed, game.actions) == (2, (T["bb"].at((1, 0)),), ())


def test_extra_places_a_market_tile_which_earns_no_action():
    game = table()
    game.place(game.take(T["b"]).at((1, 0)))
    with pytest.raises(IllegalMoveError, match="not in the market"):
        game.extra(T["a"].at((0, 1)))
    game.extra(T["ccc"].at((-3, 0)))
    assert (game.mall.score().squares, len(game.market), len(game.bag), game.actions) == (5, 5, 7, ())


def test_any_tiles_pay_for_a_map_and_the_old_one_scores_nothing():
    far = T["ccc"].at((1, 3)), T["bb"].at((-4, 0))
    game = table(*far)
    assert game.mall.score().numbers == (9,)
    game.take(T["b"])
    game.change_area(0, far)
    assert game.mall.score().total == 2


def test_the_game_ends_when_everyone_has_just_discarded():
    game = table()
    discard(game)
    game.place(game.take(T["b"]).at((0, 1)))
    game.end_turn()
    discard(game)
    assert game.ending is None
    discard(game)
    assert game.ending == "out of room"


def test_the_market_is_played_out_after_the_bag():
    game = table()
    game.market, game.bag = [T["b"], T["ddd"]], []
    discard(game)
    assert game.ending is None
    game.take(T["b"])
    with pytest.raises(IllegalMoveError, match="fits"):
        game.discard()
    game.place(T["b"].at((0, 1)))
    game.end_turn()
    assert game.ending == "out of tiles"


def test_the_deck_is_even_and_has_no_blocked_cell():
    tiles = load_game("mall-mania").of_kind(AreaTile)
    assert all(len(tile.open_cells) == 16 * len(tile.squares) for tile in tiles)
    assert len(set(Counter(kind for tile in tiles for kind in tile.squares.values()).values())) == 1


@pytest.mark.parametrize("cells", [3, 4])
def test_bots_fill_their_maps_and_change_them(run, cells):
    """Looser than the figures in the manual, since these are few games."""
    run("new", "mine", "--from", "mall-mania")
    file = Path("mine/game.yaml")
    file.write_text(file.read_text("utf-8").replace("cells: 4", f"cells: {cells}"), "utf-8")
    found = json.loads(run("playtest", "mine", "--players", 3, "--games", 4, "--json").stdout)
    assert found["figures"]["last_map_fullness"] >= 0.75
    assert found["figures"]["area_changes"] >= 1.3
    assert (found["turns_per_player"] < 22) == (cells == 3)
    assert list(found["actions"]) == ["turn", "move", "trade", "extra"]
    assert found["points_from"].keys() == {"squares", "numbers", "groups"}
    run("deal", "mine", "--seed", 7, "-o", "mine/dealt.yaml")
    assert {tile.tile_map.cells for tile in load_game("mine/dealt.yaml").of_kind(AreaTile)} == {cells}


TILE = "game: mall-mania\ncomponents: [{kind: area-tile, id: t, units: [AB]}]\n"


@pytest.mark.parametrize(
    ("opening", "model"),
    [("format: 1", AdvancedRules), ("", AdvancedRules), ("format: 2", MallRules), ("cells: 3", MallRules)],
)
def test_the_format_decides_the_rules_that_are_left_out_and_deal_keeps_them(run, write, opening, model):
    file = write("g.yaml", f"{opening}\nrules: {{Market Size: 4}}\n{TILE}")
    run("deal", file, "--seed", 7, "-o", "dealt.yaml")
    for game in map(load_game, (file, "dealt.yaml")):
        assert (type(game.rules), game.rules.market_size) == (model, 4)
        assert any(tile.tile_map.blocked for tile in game.of_kind(AreaTile)) == (model is AdvancedRules)


def test_the_advanced_example_has_the_rules_of_format_1():
    assert load_game(EXAMPLES / "advanced-mall").rules.model_dump() == AdvancedRules().model_dump()


def test_a_game_of_format_1_keeps_its_maps_and_plays_as_it_did(run, write, tmp_path):
    """The map and the scores are those that the release of format 1 gave."""
    _, bent = load_game(ROOT / "tests/samples/format-1/mall.yaml").of_kind(AreaTile)
    rows = map_rows(bent.squares, bent.tile_map)
    assert " ".join(rows) == "3.###### .1###### #.AABB## ..AABB## #*##---- ..##---- ..CC---- 2.CC----"
    shutil.copy(EXAMPLES / "advanced-mall/area-tiles.yaml", tmp_path)
    game = write("g.yaml", "format: 1\ngame: mall-mania\ninclude: [area-tiles.yaml]\nrules: {bank-points: 2}\n")
    found = json.loads(run("playtest", game, "--players", 2, "--games", 2, "--json").stdout)
    assert found["scores"]["counts"] == {"58": 1, "67": 1, "70": 1, "71": 1}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"cells: 5\n{TILE}", "at most 4"),
        (f"cells: 3\nformat: 1\n{TILE}", '"format: 2" for the standard game'),
        ("cells: 3\ngame: ice-dream-cone\ncomponents: [{kind: cone, id: c, size: 1}]", 'unknown key "cells"'),
        (f"rules: {{closing-rounds: 3}}\nformat: 2\n{TILE}", "counts no rounds"),
        (f"rules: {{bank-points: 3}}\nformat: 2\n{TILE}", "no Bank or Salvage"),
    ],
)
def test_settings_that_cannot_hold_are_refused_at_their_line(run, write, text, message):
    output = run("check", write("g.yaml", text), code=1).output
    assert "g.yaml:1:" in output
    assert message in output
