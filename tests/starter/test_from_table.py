import json
from pathlib import Path

import pytest

from cards_support import printed
from support import pdf_text
from untidy_tables import TABLES, duel, saga

pytestmark = pytest.mark.filterwarnings("ignore::punchboard.InputWarning")


@pytest.mark.parametrize("save", TABLES)
def test_an_untidy_table_prints_all_its_cards_unchanged(run, tmp_path, save):
    name, cards = save(tmp_path)
    assert "card" in run("new", "game", "--table", name).stdout
    assert Path("game", name).read_bytes() == Path(name).read_bytes()
    run("build", "game", "-o", "x.pdf", "--manifest", "x.json")
    fronts = (page for page in json.loads(Path("x.json").read_text())["pages"] if page["side"] == "front")
    assert sum(len(page["pieces"]) for page in fronts) == cards


def test_it_says_what_it_chose_and_what_it_left_out(run, tmp_path):
    said = " ".join(run("new", "game", "--table", duel(tmp_path)[0]).stdout.split())
    for choice in (
        'name: "Card Name" copies: "Qty" type: "Card Type" numbers: "Mana Cost", "ATK" and "DEF" text: "Rules Text"',
        'picture: "Card Name", from Art/; there is none yet for "Fireball"',
        '"Notes" (working notes)',
        'Left out: "Scratch"',
    ):
        assert choice in said
    assert len(list(Path("game/Art").iterdir())) == 3
    drake = "4 Ember Drake Creature Flying. Deal 2 damage when it enters. It naps in ovens. 5 ATK 3 DEF"
    assert set(drake.split()) <= set(next(iter(printed("game").values())).split())


def test_the_longest_row_is_printed_whole(run, tmp_path):
    assert "long text goes on the back" in run("new", "game", "--table", saga(tmp_path)[0]).stdout
    storm, _ = printed("game").values()
    assert storm == 'The Storm Lose {1} ship. Roll 1d6 :skul: times. "Hold on," she said.'
    run("build", "game", "-o", "x.pdf")
    assert pdf_text(Path("x.pdf").read_bytes()).count("snow") == 20


def test_what_would_clutter_a_card_is_left_out(run, write):
    rows = (f"Pie {n},Pie {n},#fa0,#2{n}5,v3,Tarte {n},back.png" for n in range(8))
    write("t.csv", "\n".join(["name,label,edge colour,colour,set,fr_name,reverse", *rows]))
    assert 'colour:   "colour"' in run("new", "game", "--table", "t.csv").stdout
    assert printed("game")["card-1"] == "Pie 0 v3 Set"


def test_a_sheet_can_be_chosen_and_the_game_made_round_its_table(run, tmp_path):
    run("new", ".", "--table", duel(tmp_path)[0], "--sheet", "scratch")
    assert list(printed(".").values()) == ["1 idea", "2 other"]


@pytest.mark.parametrize(
    ("options", "code", "message"),
    [
        ([], 2, "Give --from"),
        (["--table", "t.csv", "--from", "cards"], 2, "Give --from"),
        (["--table", "t.csv"], 1, "no rows"),
        (["--table", "lost.xlsx"], 1, "there is no file"),
    ],
)
def test_a_refusal_makes_no_folder(run, write, options, code, message):
    write("t.csv", "name,text")
    assert message in run("new", "game", *options, code=code).stderr
    assert not Path("game").exists()


def test_a_folder_named_like_a_starter_is_said_to_be_taken(run):
    run("new", "cards", "--from", "cards")
    assert "and not the starter" in run("new", "big", "--from", "cards").stderr
