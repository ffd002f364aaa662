"""A game file adapts to a table as its designer keeps it."""

import json

import pytest

from cards_support import BLUE, RED, Rendered, card_game, halves, printed, workbook
from support import outputs_in

NAME = 'text: {text: "{name}"}'
pytestmark = pytest.mark.filterwarnings("ignore::punchboard.InputWarning")


@pytest.fixture
def deck(run, write):
    """Each id's copies and what `check` says, for a table and the rest of its component."""

    def deck(table, card="", *layers, code=0, data="t.csv", **game):
        write("t.csv", table)
        write("game.yaml", card_game(*layers or [NAME], card=f"data: {data}, {card}", **game))
        said = run("check", ".", code=code).stderr
        return {} if code else {
            each["id"]: each["count"] for each in json.loads(run("list", ".", "--json").stdout)
        }, said

    return deck


@pytest.mark.parametrize(
    "heading",
    [
        "Qty",
        "Copies",
        "@count",
        "Card Count",
        "No. of copies",
        "# of cards",
        "Anzahl",
        "Quantité",
        "Ilość w talii",
        "Nº de copias",
        "Кол-во",
    ],
)
def test_a_column_plainly_named_for_copies_is_the_count(deck, run, heading):
    counts, said = deck(f"Name,{heading}\nRope,5\nLamp,2x\n")
    assert counts == {"c-1": 5, "c-2": 2}
    assert f'note: "{heading}" is taken as the number of copies' in said
    run("check", ".", "--strict")


@pytest.mark.parametrize(
    ("heading", "cell", "text"),
    [("Number", 2, "{name}"), ("#", 2, "{name}"), ("Qty", 2, "{name} {qty}")],
)
def test_a_doubtful_one_is_a_warning_whose_cures_work(deck, heading, cell, text):
    table, layer = f"Name,{heading}\nRope,5\nLamp,{cell}\n", f'text: {{text: "{text}"}}'
    counts, said = deck(table, "", layer)
    assert counts == {"c-1": 1, "c-2": 1}
    assert "warning" in said
    assert f'columns: {{count: "{heading}"}}' in said
    assert deck(table, "columns: {count: none}", layer) == (counts, "")
    assert deck(table, f'columns: {{count: "{heading}"}}', layer) == ({"c-1": 5, "c-2": 2}, "")


def test_columns_that_only_look_like_copies_are_left_alone(deck):
    assert deck("#,name,Word count,Player count\n1,A,4,2\n2,B,5,2\n3,C,9,3") == ({"c-1": 1, "c-2": 1, "c-3": 1}, "")


def test_columns_renames_and_frees_a_heading(deck):
    table = "My deck\nID,Card Name,name,count,\n7,Rope,x,3,a\n7,Lamp,y,4,b"
    card = "columns: {name: card name, id: none, count: none, number: ID, mark: column E}"
    assert deck(table, card, 'text: {text: "{name} {number}{mark}"}') == ({"c-1": 1, "c-2": 1}, "")
    assert printed(".") == {"c-1": "Rope 7a", "c-2": "Lamp 7b"}
    assert 'did you mean "Card Name"?' in deck(table, "columns: {name: Crad Name}", code=1)[1]


def test_a_table_may_have_no_header(deck):
    deck("Apple\nPear", "header: none, columns: {name: column A}")
    assert list(printed(".").values()) == ["Apple", "Pear"]


def test_repeated_ids_print_as_typed(deck):
    assert deck("ID,Name\n6,Red\n6,Blue\n6-2,Green", "", 'text: {text: "{id} {name}"}')[1] == ""
    assert printed(".") == {"6": "6 Red", "6-3": "6 Blue", "6-2": "6-2 Green"}
    assert "t.csv:3:1: warning: this row is the same as the one at t.csv:2:1" in deck("id,name\n6,Red\n6,Red")[1]


def test_two_tables_may_number_their_rows_alike_and_only_takes_a_table(run, write, tmp_path):
    second = "  - {kind: card, id: d, template: t, data: [{id: 1, name: C}]}"
    write("game.yaml", card_game(NAME, card="data: [{id: 1, name: A}, {id: 2, name: B}]") + second)
    assert printed(".") == {"1": "A", "2": "B", "d-1": "C"}
    assert printed(".", only="c") == {"1": "A", "2": "B"}


@pytest.mark.parametrize(
    "table",
    [
        "name,cost,,\nRope,1,,\nLamp,2,,too cheap?\n",
        "name,cost,\nRope,1,\nLamp,2,too cheap?\n,,a note alone",
        "name,note,note\nRope,a,b\nLamp,,",
        "name,ratio\nRope,#DIV/0!\nLamp,#REF!",
        "name,rare,worth\nRope,TRUE,1\n,FALSE,0\nLamp,FALSE,0\n,FALSCH,0.00\n,FALSE,",
    ],
)
def test_what_nothing_uses_is_no_fault(deck, table):
    assert deck(table)[1] == ""
    assert list(printed(".").values()) == ["Rope", "Lamp"]


@pytest.mark.parametrize(
    ("table", "code", "message"),
    [
        ("name,cost,,\nRope, long,1,,\n", 1, "t.csv:2:12: error: this row has more cells"),
        ("name,note\nA,\nB,\nRope, long,\n", 1, "t.csv:4:7: error: this row has more cells"),
        ("name,Qty\nA,2\nB,lots", 1, 't.csv:3:3: error: "Qty" may be the copies, but this is no number'),
        ("name,Qty,Copies\nA,2,3", 1, 'write columns: {count: "Copies"} if so'),
        ("name,Name\nA,B", 1, "columns: {name: column B}"),
        ("name\n#REF!", 1, 't.csv:2:1: error: "name" holds the error #REF!'),
        ("id,name\n1,Rope\n2,\n3,", 0, "t.csv:3:1: warning: this row prints a blank card, and so do 1 more"),
        ("name,count\nA,2\nB,3\n,5", 0, "t.csv:4:2: warning: this row looks like a total"),
    ],
)
def test_what_would_misprint_is_told(deck, table, code, message):
    assert message in deck(table, code=code)[1]


def test_a_row_that_only_switches_a_layer_off_is_not_blank(deck):
    assert deck("id,rare\na,yes\nb,", "", "text: {text: Coin}", "icon: {if: rare, icon: star, size: 5}")[1] == ""


def test_a_zero_may_be_a_card(deck):
    assert deck("a,b\n0,0\n0,1\n1,1", "", 'text: {text: "{a}-{b}"}')[1] == ""
    assert list(printed(".").values()) == ["0-0", "0-1", "1-1"]


COSTS = 'name,set,cost\nA,base,1\nB,Promo,"2,5"\nC,base,$10\nD,extra,X\nE,base,>2\nF,base,'


@pytest.mark.parametrize(
    ("condition", "names"),
    [
        ('{cost: ">2"}', "BCE"),
        ('{cost: "<=2.5"}', "AB"),
        ('{cost: [">= 10", X]}', "CD"),
        ('{cost: [">1", "<10"]}', "B"),
        ('{cost: ["<2", ">9"]}', "AC"),
        ('{set: ["!=base", "!=extra"]}', "B"),
        ('{set: [base, promo], cost: "<3"}', "AB"),
        ("cost", "ABCDE"),
    ],
)
def test_a_condition_chooses_rows_and_layers_alike(deck, condition, names):
    for card, layer in ((f"where: {condition}", NAME), ("", f"{{if: {condition}, {NAME}}}")):
        assert "condition" not in deck(COSTS, card, layer)[1]
        assert "".join(printed(".").values()) == names
    deck(COSTS, f"unless: {condition}")
    assert set(printed(".").values()) == set("ABCDEF") - set(names)


def test_a_condition_that_no_row_meets_is_a_warning(deck):
    assert "game.yaml:7:14: warning: no row meets" in deck(COSTS, "", f"{{if: {{set: bass}}, {NAME}}}")[1]
    assert deck(COSTS, "where: {set: base}", f"{{if: {{set: promo}}, {NAME}}}")[1] == ""
    assert "no row meets" in deck(COSTS, "where: {set: bass}", code=1)[1]


def test_replace_is_one_pass_with_the_longest_first(deck):
    deck("name\n{G}{GG}%nab #REF!", 'replace: {"{G}": b, "{GG}": "{G}", "%n": "\\n", a: b, b: a, "#REF!": ""}')
    assert printed(".") == {"c-1": "b{G} ba"}
    assert "limit of 20,000" in deck("name\n" + "a" * 3000, f"replace: {{a: {'b' * 9}}}", code=1)[1]


@pytest.mark.parametrize("pairs", ["G: gold, GG: gem", "GG: gem, G: gold"])
def test_replace_takes_the_longer_of_two_keys_that_begin_alike(deck, pairs):
    deck("name\nG GG GGG", f"replace: {{{pairs}}}")
    assert printed(".") == {"c-1": "gold gem gemgold"}


def test_a_field_can_be_changed(deck):
    deck("name\nThe King’s Épée (Old)", "", 'text: {text: "{name|slug} {name | upper} {name|lower}"}', shape="tarot")
    assert printed(".")["c-1"] == "the-kings-epee-old THE KING’S ÉPÉE (OLD) the king’s épée (old)"
    assert "slug, lower, upper" in deck("name\nA", "", 'text: {text: "{name|slugg}"}', code=1)[1]


def test_fields_take_the_themes_words_and_other_fields(deck, write):
    write("gold.yaml", "words: {gold: Ducats}")
    deck("cost\n3", 'fields: {name: "{cost} {theme.words.gold} {G}"}', top="theme: gold.yaml")
    assert printed(".") == {"c-1": "3 Ducats {G}"}


@pytest.mark.parametrize("place", ["card", "template"])
def test_each_row_chooses_its_back(run, write, place):
    write("t.csv", "id,name,deck\na,A,Day\nb,B,night\nc,C,none\nd,D,")
    game = card_game(NAME, **{"card": "data: t.csv"} | {place: 'back: "{deck}"' + ", data: t.csv" * (place == "card")})
    backs = 'templates:\n  day: {background: red}\n  night: {background: blue, layers: [text: {text: "{name}"}]}'
    write("game.yaml", game.replace("templates:", backs))
    assert printed(".", side="back") == {"a": "", "b": "B"}
    assert [Rendered(".", card, side="back").at(35, 35) for card in "ab"] == [RED, BLUE]
    write("t.csv", "id,name,deck\na,A,dya")
    assert 't.csv:2:5: error: unknown template "dya"' in run("check", ".", code=1).stderr


@pytest.mark.parametrize(
    ("sheet", "texts", "said"),
    [
        ("sheet: all", ["Rope Base", "Lamp Expansion"], 'note: the sheet "Sums" has none of the columns'),
        ("sheet: [expansion, Base]", ["Lamp Expansion", "Rope Base"], ""),
    ],
)
def test_several_sheets(deck, tmp_path, sheet, texts, said):
    book = workbook([["name"], ["Rope"]])
    book.active.title = "Base"
    for title, rows in (("Sums", [["x"], [1]]), ("Expansion", [["Title of it"], ["note", "Name"], ["a", "Lamp"]])):
        page = book.create_sheet(title)
        for row in rows:
            page.append(row)
    book.save(tmp_path / "t.xlsx")
    told = deck("", sheet, 'text: {text: "{name} {sheet}"}', data="t.xlsx")[1]
    assert said in told if said else not told
    assert list(printed(".").values()) == texts
    assert 'write sheet: ["Base", "Expansion"], or sheet: "Base"' in deck("", data="t.xlsx", code=1)[1]


def test_a_themes_language_picks_the_columns_but_not_the_art(deck, run, write, tmp_path):
    halves(tmp_path / "art/old-map.png", (500, 500))
    halves(tmp_path / "art/rope.png", (500, 500))
    write("themes/de.yaml", "language: de")
    write("themes/br.yaml", "language: pt_BR")
    layers = 'image: {image: "art/{name|slug}.png", size: 9}', f"{{if: {{name: [Old Map, Rope]}}, {NAME}}}"
    deck("id,Title,Title_de,title (pt)\na,Old Map,Alte Karte,Mapa\nb,Rope,,Corda", "columns: {name: title}", *layers)
    assert [list(printed(".", theme=theme).values()) for theme in ("plain", "de", "br")] == [
        ["Old Map", "Rope"],
        ["Alte Karte", "Rope"],
        ["Mapa", "Corda"],
    ]
    said = run("build", ".", "--theme", "all").stderr
    assert 't.csv:3:3: warning: card "b": its cell under "Title_de" is blank' in said
    assert said.count("warning") == 1
    assert len(outputs_in(tmp_path / "output")) == 3


def test_a_table_may_have_translations_alone(deck, write):
    assert "language: en" in deck("name_en,name_de\nRope,Seil", code=1)[1]
    assert printed(".", theme=write("de.yaml", "language: de")) == {"c-1": "Seil"}


@pytest.mark.parametrize("top", ["theme: day", ""])
def test_all_themes_are_the_games_own_and_an_error_names_one(run, write, tmp_path, top):
    write("game.yaml", card_game('text: {text: "{theme.words.hello}"}', top=top))
    write("themes/day.yaml", "words: {hello: Morning}")
    write("themes/night.yaml", "words: {hello: Evening}")
    run("export", ".", "--theme", "all")
    assert {folder.name for folder in outputs_in(tmp_path / "output")} == {"day", "night"}
    write("themes/night.yaml", f"words: {{hello: {'long ' * 500}}}")
    assert 'theme "night", card "c"' in run("build", ".", "--theme", "all", code=1).stderr


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("name,Qty (base)\nAxe,4\nBow,2", 'though "Qty (base)" may be its number of copies'),
        ("name,qty\nAxe,2\nBow,\nCog,3\nTotal,6\nElf,1", "t.csv:5:1: warning: this row looks like a total"),
        ("name,a,b\nAxe,1,1\nBow,2,1\nTotal tools,3,\nElf,5,1", "t.csv:4:1: warning: this row looks like a total"),
    ],
)
def test_what_may_miscount_the_deck_is_told(deck, table, message):
    assert message in deck(table)[1]
