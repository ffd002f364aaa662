"""Files as each released format wrote them. The samples are never edited."""

import json
from pathlib import Path

import pytest

from punchboard import load_game
from punchboard.games.mall_mania.tile_map import map_rows
from support import ROOT, pdf_text

FORMAT_1 = ROOT / "tests/samples/format-1"


@pytest.mark.parametrize(
    ("game", "pieces", "phrases"),
    [
        ("mall.yaml", {"mapped": [1, 25.4, 25.4], "bent": [2, 50.8, 50.8]}, ["Sample Mall", "Sample Park", "4p"]),
        (
            "parlor.yaml",
            {
                "swirl": [3, 32, 32],
                "wide": [1, 96, 62],
                "stop": [1, 32, 32],
                "first": [1, 64, 64],
                "second": [1, 64, 64],
                "menu": [2, 63.5, 88.9],
            },
            ["Queen Quince", "11", "Night Owl", "Stop", "Today's menu"],
        ),
    ],
)
def test_format_1_games_and_themes_open_whole(run, tmp_path, game, pieces, phrases):
    listed = json.loads(run("list", FORMAT_1 / game, "--json").stdout)
    assert {row["id"]: [row["count"], row["width_mm"], row["height_mm"]] for row in listed} == pieces
    assert "warning" not in run("build", FORMAT_1 / game, "--backs", "long-edge", "-o", "sheets.pdf").stderr
    printed = pdf_text(tmp_path / "sheets.pdf")
    assert [phrase for phrase in phrases if phrase not in printed] == []


def test_a_format_2_game_keeps_its_rules_and_its_maps():
    game = load_game(ROOT / "tests/samples/format-2/mall.yaml")
    assert (game.rules.market_size, game.rules.tiles_a_player, game.rules.keep_maps) == (4, None, False)
    maps = [" ".join(map_rows(tile.squares, tile.tile_map)) for tile in game.components]
    assert maps == ["AA...8 AA.BB. ..*BB. 7CC--- .CC--- 9..---", "2*5 DD. DD#"]


@pytest.mark.parametrize("folder", [FORMAT_1 / "reprint", ROOT / "tests/samples/first-digests"], ids=["first", "last"])
def test_a_released_manifest_reprints_everything_once_and_says_why(run, folder):
    first = run("build", folder, "--changed-since", folder / "manifest.json", "--manifest", "new.json")
    assert "cannot be compared, so all reprint" in first.stderr
    assert "Take out" not in first.stdout
    manifest = json.loads(Path("new.json").read_text("utf-8"))
    assert len(manifest["pages"][0]["pieces"]) == sum(design["count"] for design in manifest["designs"])
    second = run("build", folder, "--changed-since", "new.json")
    assert (second.stderr, "Nothing to reprint" in second.stdout) == ("", True)
