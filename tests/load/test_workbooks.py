"""One sheet reads the same in every format. LibreOffice saved the files in `workbooks`."""

import json
import re
import zipfile
from pathlib import Path

import pytest

from cards_support import card_game, edit_xlsx, printed
from punchboard.base.problems import InputError
from punchboard.load.nodes import Text
from punchboard.load.run import Run
from punchboard.load.tables import read_tables
from punchboard.load.tables.table import Wanted, doubt_of, is_zero

SAVED = Path(__file__).parent / "workbooks"
ROWS = [
    "Percent|25%|Numbers",
    "Signed|+2|Numbers",
    "Third|0.333333333|Numbers",
    "Money|$1,200.50",
    "Date|2026-01-02",
    "Stat|1/2",
    "Ticked|TRUE",
    "Lines|Épée  & <b>\n🐜 two",
    "Hidden|1",
    "Struck|1",
    "Partly|Deal 3",
    "Broken|#DIV/0!",
    "Twin|Twin",
    "Twin|Twin",
    "Zero|-",
]


def tables_in(file):
    return read_tables(Text(str(file)), Wanted({"name", "text", "group"}, ["all"]), Run().opened_to(file))


def strict_copy(file):
    with zipfile.ZipFile(SAVED / "cards.xlsx") as usual, zipfile.ZipFile(file, "w") as strict:
        for name in usual.namelist():
            namespace = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument|drawingml)/2006"
            strict.writestr(name, re.sub(namespace, rb"purl.oclc.org/ooxml/\1", usual.read(name)))
    return file


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods", "strict"])
def test_a_sheet_reads_the_same_in_every_format(tmp_path, kind):
    cards, more = tables_in(strict_copy(tmp_path / "t.xlsx") if kind == "strict" else SAVED / f"cards.{kind}")
    assert ["|".join(row.values()) for row in cards.rows] == ROWS
    doubts = {row["name"]: doubt_of(row) for row in cards.rows if doubt_of(row)}
    assert doubts == {"Hidden": "hidden", "Struck": "struck out", "Partly": "partly struck out"}
    assert cards.rows[0]["text"].value == 0.25
    assert is_zero(cards.rows[-1], "text")
    assert str(cards.rows[11]["text"].error("text")).split("\n")[1] == "  Cards!B13"
    assert (more.sheet, more.rows) == ("More", [{"name": "Joker"}])


@pytest.mark.parametrize(("repeats", "message"), [(30_000, "limit of 20,000"), (10**12, "limit of 1,048,576 rows")])
def test_an_ods_row_that_repeats_too_often_is_refused(tmp_path, repeats, message):
    (file := tmp_path / "t.ods").write_bytes((SAVED / "cards.ods").read_bytes())
    row = b'<table:table-row table:number-rows-repeated="%d"><table:table-cell><text:p>A</text:p></table:table-cell>'
    edit_xlsx(file, "content.xml", b"<table:table-row ", row % repeats + b"</table:table-row><table:table-row ")
    with pytest.raises(InputError, match=message):
        tables_in(file)


ANT, BEE = {"name": "Ant"}, {"name": "Bee"}


@pytest.mark.parametrize(
    ("document", "keys", "text", "cards"),
    [
        ({"Name": ["Ant", "Bee"]}, "", "{name}", ["Ant", "Bee"]),
        ({"Heroes": [ANT], "Spells": [BEE]}, "", "{name} {sheet}", ["Ant Heroes", "Bee Spells"]),
        ({"Heroes": [ANT], "Spells": [BEE]}, "sheet: spells", "{name}", ["Bee"]),
        ({"version": 2, "tags": ["x"], "data": {"cards": [ANT, BEE]}}, "", "{name}", ["Ant", "Bee"]),
        ({"a": ANT, "b": BEE}, "", "{id} {name}", ["a Ant", "b Bee"]),
        ({"Ant": "Dig", "Bee": "Fly"}, "", "{name} {text}", ["Ant Dig", "Bee Fly"]),
        ([{"Ant": {"cost": 1}}, {"Bee": {"cost": 2}}], "", "{id} {cost}", ["Ant 1", "Bee 2"]),
        ([["name", "cost"], ["Ant", 1], ["Bee", None]], "", "{name} {cost}", ["Ant 1", "Bee"]),
        ({"cards": [{"name": "Ant", "moves": [BEE]}]}, "", "{name}", ["Ant"]),
        ({"bugs": {"a": ANT}, "more": {"b": BEE}}, "", "{id} {name}", ["a Ant", "b Bee"]),
        ({"white": ["Ant", "Bee"], "black": ["Why?"]}, "sheet: white", "{text}", ["Ant", "Bee"]),
        ([{"name": "Base", "cards": [ANT, BEE]}], "sheet: cards", "{parent name} {name}", ["Base Ant", "Base Bee"]),
        (
            [{"site": {"goods": ["salt", "tea"], "cost": {"ore": 2}}}],
            "",
            "{site goods} {site cost ore}",
            ["salt, tea 2"],
        ),
        ([{"moves": [{"hit": 1, "range": 2}, {"heal": 3}]}], "", "{moves}", ["hit: 1, range: 2 heal: 3"]),
    ],
)
def test_json_in_its_usual_shapes(write, document, keys, text, cards):
    write("t.json", json.dumps(document, indent="\t"))
    game = write("game.yaml", card_game(f'text: {{text: "{text}"}}', card=f"data: t.json, {keys}"))
    assert list(printed(game).values()) == cards


def test_json_with_comments_and_an_escaped_emoji(write):
    file = write(
        "t.json", r'[ // all\n{"name": "a // b \\ud83d \ud83d\udc1d"}, /* {"name": "Old"}, */ ]'.replace(r"\n", "\n")
    )
    (table,) = read_tables(Text(file), Wanted(), Run().opened_to(file))
    assert table.rows == [{"name": "a // b \\ud83d 🐝"}]
