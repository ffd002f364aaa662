"""The build command: its files, its words and its sheet counts."""

import subprocess
import sys
from pathlib import Path

import pytest

from punchboard.impose.packing import pack
from sheet_support import assert_spaced, outlines, page_sizes, printed_ids, read_manifest
from support import EXAMPLES, outputs_in, pdf_text

LITTLE_MALL, LITTLE_PARLOR = EXAMPLES / "little-mall.yaml", EXAMPLES / "little-parlor.yaml"
TETROMINOES = """
game: mall-mania
sizes: {unit: 25}
components:
  - {kind: area-tile, id: i, units: [AAAA], count: 12}
  - {kind: area-tile, id: o, units: [BB, BB], count: 12}
  - {kind: area-tile, id: t, units: [CCC, .C.], count: 12}
  - {kind: area-tile, id: s, units: [.DD, DD.], count: 12}
  - {kind: area-tile, id: l, units: [A., A., BB], count: 12}
"""
SCOOPS = "game: ice-dream-cone\ncomponents: [{kind: scoop, id: mint, flavour: mint, symbol: star, count: 126}]"
CARDS = """
templates: {plain: {shape: poker, background: teal}}
components: [{kind: card, id: one, template: plain, count: 18}]
"""


@pytest.mark.parametrize(
    ("arguments", "pieces", "sheets"),
    [
        ("mall-mania", 104, 6),
        ("mall-mania --paper letter", 104, 6),
        ("mall-mania --cut shared", 104, 6),
        ("tetrominoes.yaml --bleed 3", 60, 5),
        ("scoops.yaml --bleed 3", 126, 3),
        ("ice-dream-cone", 143, 6),
        ("ice-dream-cone --variant square", 143, 7),
    ],
)
def test_the_sheets_table(run, write, arguments, pieces, sheets):
    write("tetrominoes.yaml", TETROMINOES)
    write("scoops.yaml", SCOOPS)
    said = run("build", *arguments.split(), "-o", "x.pdf", "--manifest", "x.json").stdout
    manifest = read_manifest("x.json")
    assert len(page_sizes("x.pdf")) == len(manifest["pages"]) == sheets
    assert printed_ids(manifest).total() == pieces
    assert f"{pieces} pieces on {sheets} " in said
    (width, height), edge = manifest["paper_mm"], 9 + manifest["bleed_mm"]
    gap = 2 * manifest["bleed_mm"] * (manifest["cut"] == "bleed")
    for page in manifest["pages"]:
        assert_spaced(outlines(page), gap, (edge, edge, width - edge, height - edge))


def test_it_reports_how_full_the_sheets_are_and_what_it_wrote(run):
    lines = run("build", LITTLE_MALL, "-o", "x.pdf").stdout.splitlines()
    assert lines[0].endswith(f"4 pieces on 1 A4 sheet, {8 * 28 * 28 / (192 * 279):.0%} full")
    assert lines[-1] == "Wrote x.pdf"


def test_a_folder_gets_a_pdf_and_a_manifest_for_each_game(run):
    run("build", LITTLE_MALL, LITTLE_PARLOR, "--paper", "Letter", "--manifest", "m.json")
    for name in ("little-mall-mall-letter", "little-parlor-beach-round-letter"):
        assert page_sizes(f"output/{name}.pdf") == [(215.9, 279.4)] * len(read_manifest(f"m-{name}.json")["pages"])


def test_one_pdf_can_hold_several_games(run):
    run("build", LITTLE_MALL, LITTLE_PARLOR, "-o", "both.pdf")
    text, count = pdf_text("both.pdf"), len(page_sizes("both.pdf"))
    assert f"Little Mall · mall · page 1 of {count}" in text
    assert f"beach · round · page {count} of {count}" in text


def test_with_no_game_it_builds_the_one_here(run, write):
    write("game.yaml", LITTLE_MALL.read_text(encoding="utf-8"))
    run("build", "-o", "x.pdf", "--manifest", "x.json", "--only", "kiosk")
    assert printed_ids(read_manifest("x.json")) == {"kiosk": 2}


def test_among_several_games_only_picks_those_that_it_matches(run):
    run("build", "--only", "token", "--manifest", "x.json")
    assert printed_ids(read_manifest("x.json")).total() == 15
    assert 'matches "tokn"' in run("build", "--only", "tokn", code=1).stderr


def test_a_folder_gets_the_rulebook_too_and_spares_leave_the_whole_set_alone(run):
    run("build", LITTLE_MALL)
    whole = Path("output/little-mall-mall-a4.pdf").read_bytes()
    last_line = run("build", LITTLE_MALL, "--only", "kiosk").stdout.splitlines()[-1]
    assert "little-mall-mall-a4-part.pdf" in last_line
    assert Path("output/little-mall-mall-a4.pdf").read_bytes() == whole
    assert "Setting up" in pdf_text("output/little-mall-mall-rules-a4.pdf")


def test_text_scaled_too_small_is_a_warning(run):
    assert "pt, under 7" in run("build", LITTLE_MALL, "--scale", "0.5", "-o", "x.pdf").stderr


def test_a_users_layout(run):
    run("build", LITTLE_MALL, "--layout", EXAMPLES / "print-shop.yaml", "-o", "x.pdf", "--manifest", "x.json")
    manifest = read_manifest("x.json")
    assert page_sizes("x.pdf") == [(297, 420)] * 2
    assert (manifest["margin_mm"], manifest["bleed_mm"], manifest["backs"]) == (10, 3.175, "long-edge")
    assert b"/DuplexFlipLongEdge" in Path("x.pdf").read_bytes()


@pytest.mark.parametrize(("paper", "option"), [("a4", ""), ("letter", " --paper letter")])
def test_the_nine_up_tip_is_given_where_it_holds(run, write, paper, option):
    write("game.yaml", CARDS)
    assert f"Tip: --layout cards-9up{option} needs only 2 sheets" in run("build", "--paper", paper).stdout
    assert "Tip" not in run("build", "--layout", "cards-9up", "--paper", paper, "-o", "x.pdf").stdout
    assert len(page_sizes("x.pdf")) == 2


def test_backs_that_no_piece_has_are_not_printed(run, write):
    write("game.yaml", CARDS)
    assert "has a back" in run("build", "--backs", "long-edge", "-o", "x.pdf").stderr
    assert len(page_sizes("x.pdf")) == 3


def test_the_same_input_gives_the_same_bytes(run):
    for folder in ("a", "b"):
        pack.cache_clear()
        run("build", LITTLE_PARLOR, "-o", folder, "--cut-files", "dxf", "--manifest", f"{folder}/m.json")
    assert {file.name: file.read_bytes() for file in outputs_in("a")} == {
        file.name: file.read_bytes() for file in outputs_in("b")
    }


def test_a_piece_too_large_leaves_earlier_output_alone(run, write):
    write("x.pdf", "earlier")
    message = run("build", LITTLE_MALL, "--scale", "4", "-o", "x.pdf", code=1).stderr
    assert 'error: area-tile "food-court" is 336 x 224 mm' in message
    assert "--scale 3.27" in message
    assert Path("x.pdf").read_text() == "earlier"
    run("build", LITTLE_MALL, "--scale", "3.27", "-o", "x.pdf")


def test_a_layout_file_is_never_overwritten(run, write):
    write("mine.yaml", "bleed: 3")
    assert (
        "source files" in run("build", LITTLE_MALL, "--layout", "mine.yaml", "--manifest", "mine.yaml", code=1).stderr
    )
    assert Path("mine.yaml").read_text() == "bleed: 3"


def test_building_does_not_load_numpy(tmp_path):
    script = (
        "import sys; from punchboard.cli.main import cli;"
        "cli(['build', sys.argv[1], '-o', sys.argv[2]], standalone_mode=False); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script, LITTLE_MALL, tmp_path], capture_output=True).returncode == 0
