from pathlib import Path

import pytest

from sheet_support import printed_ids, read_manifest
from support import ROOT

GAME = """
game: mall-mania
components:
  - {kind: area-tile, id: kiosk, units: [A], count: 2}
  - {kind: area-tile, id: arcade, units: [DD], count: 3}
  - {kind: area-tile, id: court, units: [BB, C.]}
"""
EVERYTHING = {"kiosk": 2, "arcade": 3, "court": 1}


@pytest.fixture
def rebuild(run, write):
    """After a first build: builds what has changed in a game, and gives the ids printed and the report."""
    write("game.yaml", GAME)
    run("build", "--manifest", "set.json")

    def rebuild(game, *options):
        write("game.yaml", game)
        said = run("build", "--changed-since", "set.json", "--manifest", "set.json", *options).stdout
        return printed_ids(read_manifest("set.json")), said

    return rebuild


def test_changed_art_is_printed_in_full_beside_the_first_pdf(rebuild):
    (first,) = Path("output").glob("*-mall-a4.pdf")
    before = first.read_bytes()
    assert rebuild(GAME.replace("[DD]", "[DA]"))[0] == {"arcade": 3}
    assert first.read_bytes() == before
    assert first.with_stem(f"{first.stem}-reprint").exists()


def test_a_higher_count_prints_the_extra_copies_once(rebuild):
    more = GAME.replace("[BB, C.]}", "[BB, C.], count: 4}")
    assert rebuild(more)[0] == {"court": 3}
    assert rebuild(more)[0] == {}


def test_fewer_copies_print_nothing_and_are_named(rebuild):
    printed, said = rebuild(GAME.replace("count: 3", "count: 1").replace("count: 2", "count: 0"))
    assert printed == {}
    assert "Take out of your earlier set: 2 x kiosk, 2 x arcade" in said
    assert "no PDF was written" in said
    assert not list(Path("output").glob("*reprint*"))


@pytest.mark.parametrize("options", ["--paper letter --cut shared", "--bleed 6"])
def test_the_layout_is_no_change(rebuild, options):
    assert rebuild(GAME, *options.split())[0] == {}


@pytest.mark.parametrize("options", ["--scale 0.9", "--ink low", "--backs long-edge"])
def test_size_ink_and_new_backs_are_changes(rebuild, options):
    assert rebuild(GAME, *options.split())[0] == EVERYTHING


def test_a_theme_changes_only_the_pieces_that_show_it(rebuild, write):
    write("red.yaml", "motifs: {D: {color: '#c03030'}}")
    assert rebuild(GAME, "--theme", "red.yaml")[0] == {"arcade": 3}


def test_pieces_that_only_passes_over_stay_on_record(rebuild):
    changed = GAME.replace("[DD]", "[DA]").replace("[A]", "[B]")
    assert rebuild(changed, "--only", "kiosk")[0] == {"kiosk": 2}
    assert rebuild(changed)[0] == {"arcade": 3}


def test_a_format_1_manifest_still_opens(run, write):
    write("game.yaml", GAME)
    sample = ROOT / "tests/samples/format-1/manifest.json"
    assert "1 x stall" in run("build", "--changed-since", sample, "--manifest", "new.json").stdout
    old, new = read_manifest(sample), read_manifest("new.json")
    assert old.keys() <= new.keys()
    assert old["pages"][0]["pieces"][0].keys() <= new["pages"][0]["pieces"][0].keys()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"format": 1,\n "pages": [', "set.json:2:12: error: this is not a manifest"),
        ("[]", "this is not a manifest"),
        ('{"designs": [{"id": "kiosk"}]}', "this is not a manifest"),
        ('{"format": 2}', "newer than format 1"),
    ],
)
def test_a_bad_manifest_is_refused(run, write, text, expected):
    write("game.yaml", GAME)
    write("set.json", text)
    assert expected in run("build", "--changed-since", "set.json", code=1).stderr
    assert not Path("output").exists()
