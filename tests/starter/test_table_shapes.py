"""Tables that are more than one header over rows of cards."""

import json
from pathlib import Path

import pytest
from openpyxl import Workbook

from cards_support import RED, Rendered, halves, printed

pytestmark = pytest.mark.filterwarnings("ignore::punchboard.InputWarning")


def deck(run, table):
    """Each card's text, with its copies."""
    run("new", "game", "--table", table)
    counts = {each["id"]: each["count"] for each in json.loads(run("list", "game", "--json").stdout)}
    return {text: counts[name] for name, text in printed("game").items() if counts[name]}


@pytest.mark.parametrize(
    "table",
    [
        "Name,Text,Stats,,Qty\n,,Atk,Def,\nAxe,Chop,1,4,2\nBow,Shoot,5,6,3",
        "Name,Text,Atk,Def,Qty\nstring,string,int,int,int\nAxe,Chop,1,4,2\nBow,Shoot,5,6,3",
        "Name,Text,Atk,Def,Qty\nnom,texte,att,déf,qté\nstring,list<string>,int32,int,int\nAxe,Chop,1,4,2\nBow,Shoot,5,6,3",
        "|Name|Text|Atk|Def|Qty|\n|---|---|---|---|---|\n|Axe|Chop|1|4|2|\n|Bow|Shoot|5|6|3|",
        "Name,Text,Atk,Def,Duplication\nWEAPONS,,,,\nAxe,Chop,1,4,2\nBow,Shoot,5,6,3",
        "Name,Text,Atk,Def,כמות\nAxe,Chop,1,4,2\nBow,Shoot,5,6,3\nSubtotal,,,,5\nTotal,,,,5\nAverage,,3,5,",
        "Qty,Name,Text,Atk,Def\n2,Axe,Chop,1,4\n3,Bow,Shoot,5,6\n5,,in the deck,,",
        "Name,Axe,Bow\nText,Chop,Shoot\nAtk,1,5\nDef,4,6\nQty,2,3",
    ],
)
def test_only_the_cards_print(run, write, table):
    write("t.csv", table)
    assert deck(run, "t.csv") == {"Axe Chop 1 Atk 4 Def": 2, "Bow Shoot 5 Atk 6 Def": 3}


def test_merged_headings_and_section_titles(run):
    book = Workbook()
    rows = [["Name", "Stats", None, "Qty"], [None, "Atk", "Def"], ["Near"], ["Axe", 1, 4, 2], ["Far"], ["Bow", 5, 6, 3]]
    for row in rows:
        book.active.append(row)
    for cells in ("A1:A2", "B1:C1", "D1:D2", "A3:D3", "A5:D5"):
        book.active.merge_cells(cells)
    book.save("t.xlsx")
    assert deck(run, "t.xlsx") == {"Axe 1 Atk 4 Def": 2, "Bow 5 Atk 6 Def": 3}


@pytest.mark.parametrize(
    ("table", "cards"),
    [
        ("Apple\nPear\nPlum", 3),
        ("thing,gold,power\nAction,1,2\nMana,2,3\nGoblin,1,1", 3),
        ("Axe,Action,Chop wood\nBow,Action,Shoot\nCap,Gear,Wear", 3),
        ("Energy,1,Gain one energy\nBow,2,Shoot\nCap,3,Wear", 3),
        ("id,name,year,,,,\n1,Axe,7,a,b,c,d\n2,Bow,8,e,f,g,h", 2),
        ("id,name,qty\n1,Axe,2\n2,Bow,1\n3,,1\n4,,", 2),
        ("name,atk,def\nnom,attaque,défense\nAxe,1,2\nBow,2,2\nCap,0,3", 3),
        ("Deck,Who,Job\nx,A,a\nx,B,b\nx,C,c\nDeck,What,Job\ny,D,d", 4),
        ("number,effect\n1,Swap\n2,\n3,\n4,", 4),
        (",Name,job\n1,Ann,dig\n2,Name,work\n3,Bo,job", 3),
        ("Word\nPear\nPlum", 2),
        ("red;1\nred;2\nwild;0;skip", 3),
        ("name,rank,suit\nJoker,,\nAce,1,cups\nTwo,2,cups", 3),
        ("name,cost,text\nAxe,1,Chop\nBow,2,Shoot\nClub,3,", 3),
        ("name,cost\nAxe,1\nBow,2\nTotal War,3", 3),
        ("name,text,\n,Wild,new\nAxe,Chop,old\nBow,Shoot,old", 3),
    ],
)
def test_no_card_is_taken_for_something_else(run, write, table, cards):
    write("t.csv", table)
    assert len(deck(run, "t.csv")) == cards


@pytest.mark.parametrize(
    ("document", "cards"),
    [
        ({"easy": ["Cat", "Dog"], "hard": ["Gnu", "Yak"]}, ["easy Cat", "easy Dog", "hard Gnu", "hard Yak"]),
        ([{"name": "Fun", "questions": ["Why?", "Who?"], "dares": ["Hop"]}], ["Fun Why?", "Fun Who?", "Fun Hop"]),
        ([{"name": "Sun", "taboo": ["hot", "day"]}], ["Sun hot, day"]),
        ([{"name": "Axe", "text": "Chop\r\nwood\vand\x1frest"}], ["Axe Chop wood and rest"]),
        ({"Axe": {"text": "Chop"}, "Bow": {"text": "Shoot"}}, ["Axe Chop", "Bow Shoot"]),
        ({"types": ["ice"], "cards": [{"name": n, "type": "ice"} for n in ("Axe", "Bow")]}, ["ice Axe", "ice Bow"]),
    ],
)
def test_the_cards_are_found_among_a_files_lists(run, write, document, cards):
    found = deck(run, write("t.json", json.dumps(document)))
    assert len(found) == len(cards)
    assert all(card in text for text, card in zip(found, cards, strict=True)), found


def test_numbers_with_long_headings_keep_their_boxes(run, write):
    write("t.csv", "name,text,a_cannonball_count,buyCostInDiamonds\nAxe,Chop,1,2")
    assert deck(run, "t.csv") == {"Axe Chop 1 A cannonball count 2 Buy cost in diamonds": 1}


@pytest.mark.parametrize("name", ["t.yaml", "t.json"])
def test_a_nested_list_of_cards_is_read_and_copied_unchanged(run, write, name):
    write(name, json.dumps({"cards": [{"name": "Axe", "needs": {"ore": 2}, "effects": [{"hit": 1}]}]}))
    assert deck(run, name) == {"Axe hit: 1 2 Needs ore": 1}
    assert Path("game", name).read_bytes() == Path(name).read_bytes()


@pytest.mark.parametrize(
    ("picture", "cell"),
    [("data/art/base/axe.png", "axe.png"), ("img/axe.png", "axe.png"), ("art/axe.png", "../art/axe.png")],
)
def test_pictures_are_found_deep_below_the_table_and_above_it(run, write, tmp_path, picture, cell):
    halves(tmp_path / picture)
    write("data/t.csv", f"id,name,image\nc,Chopper,{cell}")
    run("new", "game", "--table", "data/t.csv")
    assert Rendered("game").at(15, 40) == RED


def test_a_long_link_and_a_heading_that_yaml_reserves_are_printed(run, write):
    link = "https://example.org/" + "a1b2c3d4e5" * 28
    write("t.csv", f"name,text,null\nAxe,See {link},void")
    (text,) = deck(run, "t.csv")
    assert text.replace(" ", "") == f"AxeSee{link}Null:void"


def test_stars_that_are_a_notation_print_as_typed(run, write):
    write("t.csv", "name,text\nAxe,TT>**Bw\nBow,b>**w\nCog,w>$**B+$**YT")
    assert "Cog w>$**B+$**YT" in deck(run, "t.csv")


def test_other_programs_tags_do_not_print(run, write):
    text = '<color=#f00>Hot</color> [b]and[/b] <img src="art/coin.png"> :zorp: **strong** <Fire>'
    (card,) = deck(run, write("t.json", json.dumps([{"name": "Axe", "text": text}])))
    assert card.replace("\u2060", "") == "Axe Hot and [coin] :zorp: strong <Fire>"


def test_a_few_vague_copies_do_not_cost_the_rest_theirs(run, write):
    write("t.csv", "name,qty\nA,2\nB,?\nC,4-5\nD,3\nE,3\nF,1\nG\0,2\nH,2")
    assert list(deck(run, "t.csv").values()) == [2, 1, 4, 3, 3, 1, 2, 2]
