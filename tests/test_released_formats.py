"""Files as each released format wrote them. The samples are never edited."""

import json

import pytest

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


def test_a_released_manifest_still_knows_its_unchanged_cards(run):
    folder = ROOT / "tests/samples/format-1/reprint"
    assert "Nothing to reprint" in run("build", folder, "--changed-since", folder / "manifest.json").stdout


def test_a_released_manifest_still_knows_a_card_with_no_background(run, write):
    game = "templates: {t: {shape: mini, layers: [text: {text: Hi}]}}\ncomponents: [{kind: card, id: hi, template: t}]"
    manifest = json.loads((FORMAT_1 / "reprint/manifest.json").read_text("utf-8"))
    manifest["designs"] = [{"id": "hi", "count": 1, "front": "970875fcd7a1f5f1", "back": None}]  # from that release
    old = write("old.json", json.dumps(manifest))
    assert "Nothing to reprint" in run("build", write("hi.yaml", game), "--changed-since", old).stdout
