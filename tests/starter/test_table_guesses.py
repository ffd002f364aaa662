"""What `new --table` makes of unusual headings, and of sheets that are no decks."""

from pathlib import Path

import pytest

from cards_support import BLUE, RED, Rendered, halves, printed, workbook

pytestmark = pytest.mark.filterwarnings("ignore::punchboard.InputWarning")

CARDS = [["Name", "Type", "Text"], ["Axe", "Tool", "Chop"], ["Bow", "Arm", "Shoot"], ["Saw", "Tool", "Cut"]]


def plan(run, table):
    return run("new", "game", "--table", table).stdout


def book_of(sheets):
    book = workbook([])
    book.remove(book.active)
    for name, rows in sheets.items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    book.save("t.xlsx")
    return "t.xlsx"


@pytest.mark.parametrize(
    ("above", "card"),
    [
        (",Gives,,Needs,", "Mill 1 Gives Ore 2 Gives Tea 3 Needs Oil 4 Needs Ink"),
        (",,,Needs,", "Mill 1 Ore 2 Tea 3 Needs Oil 4 Needs Ink"),
        ("Harbour,,,,", "Mill 1 Ore 2 Tea 3 Oil 4 Ink"),
        (",Cards:,54,,", "Mill 1 Ore 2 Tea 3 Oil 4 Ink"),
    ],
)
def test_a_heading_over_others_prints_with_them_and_a_title_does_not(run, write, above, card):
    plan(run, write("t.csv", f"{above}\nName,Ore,Tea,Oil,Ink\nMill,1,2,3,4"))
    assert list(printed("game").values()) == [card]


@pytest.mark.parametrize(
    ("name", "rows", "is_deck"),
    [
        ("Removed Cards", [CARDS[0], ["Pin", "Tool", "Prick"]], False),
        ("Cards v1", [CARDS[0], ["Pin", "Tool", "Prick"]], False),
        ("Economy", [["Good", "Count", "Odds", "Worth"], ["Ore", 4, 4 / 7, 1 / 3], ["Tea", 3, 3 / 7, 2 / 3]], False),
        ("Pace", [["Players", "Actions", "Notes"], [2, 30, "A guess, from the first three games"], [3, 20]], False),
        ("Card power", [["Name", "Score"], ["Axe", 3], ["Bow", 4], ["Saw", 1]], False),
        ("Mix", [["Type", "Count"], ["Tool", 2], ["Arm", 1]], False),
        ("Island", [list("ggwwggwwggww"), list("gwwwggwgggww")], False),
        ("Goods", [["Good", "Count", "Worth"], ["Ore", 4, 1.5], ["Tea", 3, 2]], True),
        ("Foes", [["Name", "Hits", "Speed"], ["Rat", 1, 3], ["Bat", 2, 5]], True),
        ("Money", [["Value", "Qty"], [1, 3], [5, 2]], True),
    ],
)
def test_sums_and_old_cards_are_no_decks(run, name, rows, is_deck):
    said = plan(run, book_of({"Cards v2": CARDS, name: rows}))
    assert (f'Left out: "{name}"' not in said) == is_deck
    assert (len(printed("game")) > 3) == is_deck


@pytest.mark.parametrize(
    ("heading", "said"),
    [("8", '9 cards from "t.csv"'), ("2020", 'if "2020" has the copies'), ("", 'if "column C" has the copies')],
)
def test_copies_with_no_usable_heading_are_taken_or_named(run, write, heading, said):
    assert said in plan(run, write("t.csv", f"Name,Text,{heading}\nAxe,Chop,3\nBow,Shoot,1\nSaw,Cut,2\nPin,Prick,3"))


def test_one_long_name_does_not_cost_the_rest_their_titles(run, write):
    assert 'name:     "Nom"' in plan(run, write("t.csv", f"Nom,Texte\nHache,a\nArc,b\n{'Très long ' * 9},c"))


def test_a_cards_only_text_is_large(run, write):
    plan(run, write("t.csv", "Type,Text,Flavor\nWho,Tea,A long aside that is set in small type under the words"))
    assert 'text: "{text}", font_size: 18pt' in Path("game/game.yaml").read_text()


def test_another_programs_settings_do_not_print(run, write):
    rows = "Axe,{{ front }},#803030,{{ ink }}\nBow,front.html,navy,{{ ink }}"
    plan(run, write("t.csv", f"name,@template,background_color,color\n{rows}"))
    assert list(printed("game").values()) == ["Axe", "Bow"]


def test_a_frame_has_the_colour_that_its_card_names(run, write):
    plan(run, write("t.csv", "Nombre,Tipo,Color,Texto\nUno,Arma,Verde,a\nDos,Arma,Roja,b\nTres,Mapa,Azul,c"))
    frames = [Rendered("game", f"card-{number}").at(1.5, 40)[:3] for number in (1, 2, 3)]
    assert [frame.index(max(frame)) for frame in frames] == [1, 0, 2]


def test_a_picture_that_the_name_and_a_path_both_find_prints_once(run, write, tmp_path):
    for name in ("axe", "bow"):
        halves(tmp_path / f"art/{name}.png")
    said = plan(
        run, write("t.csv", "name,text,path\nAxe,Chop,art/axe.png\nBow,Shoot,art/bow.png\nBig axe,Hew,art/axe.png")
    )
    assert (said.count("picture:"), 'picture:  "path"' in said) == (1, True)


def test_rendered_cards_print_whole_at_their_own_proportions(run, write):
    sides = '<rect width="4" height="10" fill="red"/><rect x="4" width="4" height="10" fill="blue"/>'
    write("out/axe.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 10">{sides}</svg>')
    assert "at 71.1 x 88.9 mm" in plan(run, write("t.csv", "name,text\nAxe,Chop"))
    assert [Rendered("game", "card-1").at(x, 2) for x in (5, 66)] == [RED, BLUE]
