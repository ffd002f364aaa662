"""Fields that are worked out, looked up or counted."""

import json
import os
import time

import pytest

import punchboard
from cards_support import card_game, printed, workbook
from support import pdf_text

ROW = {
    "a": "7",
    "b": "2",
    "def": "4.0",
    "code": "12345678901234567890",
    "Hit Points": "1,200",
    "name": "Old Bee",
    "tags": "x, y z",
    "blank": "",
    "serial": "007",
}


@pytest.fixture
def game(write):
    def game(text, card, template="", rows=(ROW,)):
        data = f"data: {json.dumps(rows)}, " * bool(rows)
        layer = f"text: {{text: {json.dumps(text)}}}"
        return write("g.yaml", card_game(layer, shape="poker", template=template, card=data + card))

    return game


def fault_of(file):
    with pytest.raises(punchboard.InputError) as caught:
        printed(file)
    return caught.value.problems[0]


VALUES = {
    "a + b * 2": "11",
    "a / b": "3.5",
    "a * b / 2": "7",
    "0.1 + 0.2": "0.3",
    "a // b + a % b + b ** 3": "12",
    "hit_points + 1": "1201",
    "field('HIT points') - blank": "1200",
    "serial": "007",
    "serial + 1": "8",
    "len(serial)": "3",
    "'No. ' + a": "No. 7",
    "'x' * b": "xx",
    "pad(a, 3)": "007",
    "round(2.5) + round(0.125, 2)": "3.13",
    "min(a, b) + max([a, b, 9]) + abs(-1)": "12",
    "'big' if a > b and not blank else 'small'": "big",
    "name == 'old bee'": "yes",
    "'y z' in split(tags)": "yes",
    "split(name)[-1] + name[0]": "BeeO",
    "join([name, blank, a], '/')": "Old Bee/7",
    "replace(name, 'Old', 'New')": "New Bee",
    "{'7': 'seven', 2: 'two'}[a]": "seven",
    "min(blank, b)": "2",
    "def + 1 if true else 'def'": "5",
    "'def' + code": "def12345678901234567890",
    "pad(def, 2) + max(def, 1)": "044",
    "a if blank else a / 2": "3.5",
}


def test_values(game):
    names = {f"v{n}": expression for n, expression in enumerate(VALUES)}
    file = game(" ; ".join(f"{{{name}}}" for name in names), f"compute: {json.dumps(names)}")
    assert dict(zip(VALUES, printed(file)["c-1"].split(" ; "), strict=True)) == VALUES


def test_fields_are_computed_in_order_and_serve_rows_copies_and_templates(game, run, tmp_path):
    rows = [{"a": a, "b": 2} for a in (1, 2, 3)]
    card = "compute: {a: a * 10, more: a > b * 5, count: a // 10}, where: more"
    file = game("<{a} {half}>", card, "compute: {half: a / 2}", rows)
    run("build", file, "-o", "out.pdf")
    assert [pdf_text(tmp_path / "out.pdf").count(text) for text in ("<10", "<20 10>", "<30 15>")] == [0, 2, 3]


@pytest.mark.parametrize(
    ("expression", "message", "marked"),
    [
        ("a + nmae", 'unknown field "nmae"', "nmae"),
        ("1 + a / blank", "divides by zero", "a / blank"),
        ("b + name * 2", '"Old Bee" is not a number', "name * 2"),
        ("1 + rond(a)", "no such function", "rond"),
        ("split(tags)[5]", "no item 5", "split(tags)[5]"),
        ("pad(a)", "wrong number", "pad(a)"),
        ("a +* b", "cannot be read", "*"),
        ("name.upper()", "no such function", "name.upper"),
        ("name.real", "cannot hold this", "name.real"),
        ("open('g.yaml')", "no such function", "open"),
        ("len([x for x in tags])", "cannot hold this", "[x for x in tags]"),
        ("9 ** 9 ** 9 ** 9", "over the limit", "9 ** 9 ** 9"),
        ("'x' * 10 ** 12", "over the limit of 20,000", "'x' * 10 ** 12"),
        ("pad(a, 10 ** 12)", "over the limit of 20,000", "pad(a, 10 ** 12)"),
    ],
)
def test_a_mistake_points_into_the_expression(game, expression, message, marked):
    fault = fault_of(game("{v}", f'compute: {{v: "{expression}"}}'))
    assert message in fault.message
    assert fault.where.line_text[fault.where.column - 1 :][: fault.where.width] == marked


def test_a_mistake_names_the_row_and_spares_a_row_that_is_left_out(game, write):
    write("t.csv", "a,b\n4,2\n6,0\n")
    assert "t.csv:3:1: this divides" in fault_of(game("{v}", "data: t.csv, compute: {v: a / b}", rows=())).message
    assert printed(game("{v}", 'data: t.csv, compute: {v: a / b}, where: {b: ">0"}', rows=())) == {"c-1": "2"}


def test_a_condition_compares_two_cells(write):
    rows = "data: [{a: 10, b: 9}, {a: 2, b: 9}, {a: 9, b: 9}]"
    layers = "text: {if: {a: '>{b}'}, text: more}", "text: {if: {a: '{b}'}, text: same}"
    assert list(printed(write("g.yaml", card_game(*layers, card=rows))).values()) == ["more", "", "same"]


def test_lookup_in_another_file_and_in_the_cards_own(game, write):
    write("skills.csv", "Name,Code,Next\nCook,CK,DV\nDiver,DV,\n")
    rows = [{"id": "x", "skill": "ck", "foe": "y", "other": "diver"}, {"id": "y", "skill": "", "foe": "x"}]
    card = "lookup: {skill: &s {data: skills.csv, key: code}, skill next: *s, foe: {}, other: skills.csv}"
    file = game("[{skill name}] [{skill next name}] [{foe skill}]{other code}", card, rows=rows)
    assert printed(file) == {"x": "[Cook] [Diver] []DV", "y": "[] [] [ck]"}


@pytest.mark.parametrize(
    ("table", "message"),
    [("[{k: Cook, v: 1}]", 'no row to look up has "Cok"'), ("[{k: Cok, v: 1}, {k: cok, v: 2}]", "of two rows")],
)
def test_a_lookup_needs_exactly_one_row(game, table, message):
    assert message in fault_of(game("{s v}", f"lookup: {{s: {{data: {table}}}}}", rows=[{"s": "Cok"}])).message


def test_a_sheet_of_translations(game, write, tmp_path):
    book = workbook([["name", "cost"], ["Bee", 1]])
    names = book.create_sheet("Names")
    for row in (["English", "de"], ["Bee", "Biene"]):
        names.append(row)
    book.save(tmp_path / "t.xlsx")
    write("themes/de.yaml", "language: de")
    card = "data: t.xlsx, lookup: {name: {sheet: Names}}, compute: {title: name + '!'}"
    file = game("{name} {cost} {title}", card, rows=())
    assert [printed(file), printed(file, theme="de")] == [{"c-1": "Bee 1 Bee!"}, {"c-1": "Biene 1 Biene!"}]


def test_numbers_skip_the_rows_that_do_not_print_and_stay_the_same_in_a_selection(game):
    rows = [{"name": "Ant", "count": 2}, {"name": "Bee", "count": 0}, {"name": "Cat", "count": 1}]
    file = game("{name} {card.number}/{card.total} #{card.copy}", "", rows=rows)
    cards = {"c-1-copy-1": "Ant 1/2 #1", "c-1-copy-2": "Ant 1/2 #2", "c-3": "Cat 2/2 #1"}
    assert {key: text for key, text in printed(file).items() if key != "c-2"} == cards
    assert printed(file, only="c-3") == {"c-3": "Cat 2/2 #1"}
    assert list(printed(file, only="c-1")) == ["c-1-copy-1", "c-1-copy-2"]


def test_the_date_is_that_of_the_newest_file(game, write):
    files = write("t.csv", "a\n1\n"), game("{a} {game.date}", "data: t.csv", rows=())
    for file, day in zip(files, (9, 3), strict=True):
        os.utime(file, (time.mktime((2021, 4, day, 12, 0, 0, 0, 0, -1)),) * 2)
    assert printed(files[1]) == {"c-1": "1 2021-04-09"}


def test_replace_in_one_column_takes_whole_words(game):
    rows = [{"name": "sun Tsunami", "cost": "sun sun,sunny"}]
    file = game("{name} {cost} {n}", "replace: {cost: {sun: S}}, compute: {n: len(cost)}", rows=rows)
    assert printed(file) == {"c-1": "sun Tsunami S S,sunny 13"}


def test_a_repeat_takes_a_sheet_a_condition_and_a_cells_items(write, tmp_path):
    book = workbook([["name", "tags"], ["Ants", "big, very red"], ["Bees", "quite small"]])
    members = book.create_sheet("Members")
    for row in (["who", "guild", "age"], ["Al", "Ants", 1], ["Bo", "Bees", 2], ["Cy", "ants", 3]):
        members.append(row)
    book.save(tmp_path / "t.xlsx")
    chosen = "data: t.xlsx, sheet: Members, where: {guild: '{name}'}, compute: {next: age + 1}"
    layers = (
        f"repeat: {{{chosen}, step: [0, 8], layers: [text: {{text: '{{n}}{{who}}{{next}}'}}]}}",
        "repeat: {each: '{tags}', at: [0, 20], step: [0, 8], layers: [text: {text: '<{item}>', markup: false}]}",
    )
    file = write("g.yaml", card_game(*layers, card="data: t.xlsx"))
    assert list(printed(file).values()) == ["1Al2 2Cy4 <big> <very red>", "1Bo3 <quite small>"]


def test_a_repeat_reads_numbered_columns_and_never_prints_their_names(write):
    def cards(settings, text):
        layer = f"repeat: {{{settings}, step: [0, 8], layers: [text: {{text: '{text}'}}]}}"
        file = write("g.yaml", card_game(layer, card="data: [{a1: A, a2: B}, {a1: C}]"))
        return [text.replace(" ", "") for text in printed(file).values()]

    assert cards("each: 'a1, a2'", "{{item}}") == ["AB", "C"]
    assert cards("count: 2, compute: {a: '[a1, a2][n - 1]'}", "{a}") == ["AB", "C"]
    with pytest.raises(punchboard.InputError, match="cannot name a column"):
        cards("count: 2, compute: {a: \"'a' + n\"}", "{{a}}")


@pytest.mark.parametrize(
    ("table", "sheet"),
    [
        ({"x": {"a": 1}, "y": {"a": 2}}, ""),
        ({"id": ["x", "y"], "a": [1, 2]}, ""),
        ({"width": 12, "tiles": [{"id": "x", "a": 1}, {"id": "y", "a": 2}]}, "sheet: tiles"),
    ],
)
def test_json_as_other_tools_write_it(game, write, table, sheet):
    write("t.json", json.dumps(table))
    assert printed(game("{a}", f"data: t.json, {sheet}", rows=())) == {"x": "1", "y": "2"}


def test_rows_times_repeats_have_a_limit(write):
    write("t.csv", "a\n" + "".join(f"{n}\n" for n in range(1000)))
    layer = "repeat: {count: 5000, columns: 70, step: 0.5, layers: [text: {text: '{a}'}]}"
    assert "limit of 2,000,000" in fault_of(write("g.yaml", card_game(layer, card="data: t.csv"))).message


def test_a_face_computes(write):
    face = "{extends: standard, compute: {tag: \"'#' + id[-2:]\"}, layers: [text: {text: '{tag}', at: [30, 4]}]}"
    theme = write("mine.yaml", f"extends: beach\nfaces: {{tourist: {face}}}")
    assert "#07" in printed("ice-dream-cone", only="tourist-07", theme=theme)["tourist-07"]
