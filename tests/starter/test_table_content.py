"""`new --table` loses none of a game's content, and what it leaves out is easy to turn on."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from cards_support import BLUE, RED, Rendered, halves, printed, workbook
from support import pdf_text

pytestmark = pytest.mark.filterwarnings("ignore::punchboard.InputWarning")


def new(run, table, *options):
    """The text of each card of a game made from the table."""
    run("new", "game", "--table", table, *options)
    return list(printed("game").values())


def sizes(run):
    return {(each["width_mm"], each["height_mm"]) for each in json.loads(run("list", "game", "--json").stdout)}


def test_every_column_prints(run, write):
    stats = {f"stat {letter}": f"{number} (+{number})" for number, letter in enumerate("abcdefghijklmnopqrst", 10)}
    card = {
        "id": "x7",
        "Title": "Slow Train",
        "Artist": "Otto",
        "count": "lots",
        "Tame": "no",
        "goods": ["salt", "tea"],
    }
    (text,) = new(run, write("t.json", json.dumps([card | stats])))
    assert all(cell in text for cell in ["x7", "Slow Train", "Otto", "lots", "Tame: no", "salt, tea", *stats.values()])
    assert sizes(run) == {(63.5, 88.9)}


def test_a_mark_in_a_name_gives_the_copies(run, write):
    write("t.csv", "Name,Text\nExtra Head (x2),Roll\nTail,Hit (x3)\nWings (3x),Fly\n")
    assert '"(x2)" and "(3x)" in a name' in run("new", "game", "--table", "t.csv").output
    assert [each["count"] for each in json.loads(run("list", "game", "--json").stdout)] == [2, 1, 3]


def test_a_first_row_that_may_be_a_card_is_named(run, write):
    write("t.csv", "Bad,Good\nHot,Cold\nWet,Dry\n")
    assert 'if "Bad" is a card, add header: none' in run("new", "game", "--table", "t.csv").output


@pytest.mark.parametrize("heading", ["AnswerA", "Option B", "E1_Ans", "word1"])
def test_one_of_several_answers_is_no_title(run, write, heading):
    write("t.csv", f"Question,{heading}\nWhere?,Oslo\nWhen?,May\nWho?,Ada\n")
    assert "name:" not in run("new", "game", "--table", "t.csv").output


def test_cells_and_headings_stay_text(run, write):
    headings = ["name", "a: {b} #c", "*", "none", "theme.title", "2nd", "type", "'q\"", "card", "value"]
    cells = ["- x", "{name}", "<zz>", "null", "[a, b]", "&x *y", "!=a", "W" * 90, "#1: \\", "%"]
    Path("t.tsv").write_text("\n".join("\t".join(row) for row in (headings, cells, [f"{cell}2" for cell in cells])))
    text = re.sub("[ \u200b]", "", new(run, "t.tsv")[0])
    assert [cell for cell in cells if cell.replace(" ", "") not in text] == []


def test_what_is_left_out_prints_once_its_line_is_turned_on(run):
    book = workbook([["Name", "Text", "Design notes", "Link"], ["Axe", "Chop", "too cheap", "https://example.org/a"]])
    for name, rows in {"Events": [["Name", "Qty"], ["Storm", 1]], "Ideas": [["Name", "Wit"], ["Elf", "Quick"]]}.items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    book.save("t.xlsx")
    assert new(run, "t.xlsx") == ["Axe Chop", "Storm"]
    file = Path("game/game.yaml")
    file.write_text(file.read_text().replace("# - ", "- "))
    axe = "Axe Chop Design notes: too cheap Link: https://example.org/a"
    assert list(printed("game").values()) == [axe, "Storm", "Elf Quick Wit"]


@pytest.mark.parametrize(
    ("table", "cards"),
    [
        ("White Cards,Black Cards|A sock,Why?|Geese,", ["A sock", "Geese", "Why?"]),
        ("Name,Text,,Name,Text|Axe,Chop,,Elf,Sing|Bow,Shoot,,,", ["Axe Chop", "Bow Shoot", "Elf Sing"]),
        ("Question,Answer|Why?,So|Who?,", ["Why? Answer: So", "Who?"]),
        (",Gives,,Needs,|Name,Ore,Tea,Ore,Tea|Mill,1,,,2", ["Mill 1 Gives Ore 2 Needs Tea"]),
    ],
)
def test_decks_side_by_side_are_kept_apart(run, write, table, cards):
    assert new(run, write("t.csv", table.replace("|", "\n"))) == cards


def test_short_rows_are_counters_unless_a_shape_is_given(run, write):
    table = write("t.csv", "Side,Unit,Combat,Move,ID\nRed,INF,2,5,6\nBlue,ARM,4,8,6")
    assert new(run, table) == ["Red INF 2 5 6", "Blue ARM 4 8 6"]
    assert sizes(run) == {(20, 20)}
    assert "at 30 x 30 mm" in run("new", "round", "--table", table, "--shape", "circle:30").stdout
    assert list(printed("round").values()) == ["Red INF 2 5 6", "Blue ARM 4 8 6"]


def test_long_text_continues_on_the_back_and_then_on_more_cards(run, write):
    words = [f"w{number}" for number in range(700)]
    for shape, used in (("poker", words[:330]), ("mini", words)):
        run("new", shape, "--table", write("t.csv", f"name,text\nSaga,{' '.join(used)}"), "--shape", shape)
        run("build", shape, "-o", "x.pdf")
        assert re.findall(r"w\d+", pdf_text(Path("x.pdf").read_bytes())) == used
    assert len(printed("poker")) == 1 < len(printed("mini"))


def test_a_card_has_no_labels_for_the_cells_that_it_lacks(run, write):
    full = {f"it's {letter}": "one two three four five six" for letter in "abcdefghijklmnopqrstuvwx"}
    rows = [{"name": "Axe"} | full, {"name": "Bow", "it's a": 0, "it's b": "no", "it's c": "x</br>y"}]
    run("new", "game", "--table", write("t.json", json.dumps(rows)), "--shape", "poker")
    run("build", "game", "-o", "x.pdf")
    text = " ".join(pdf_text(Path("x.pdf").read_bytes()).replace("\u200b", "").split())
    assert (text.count("five six"), text.count("It's d")) == (24, 1)
    assert "six · It's d" in text
    assert "It's a: 0 · It's b: no · It's c: x y" in text


def test_art_is_whole_from_the_largest_files_and_appears_when_it_is_drawn(run, write, tmp_path):
    for folder, size in (("a-thumbs", (60, 20)), ("paintings", (900, 300))):
        halves(tmp_path / folder / "man-overboard.png", size)
    new(run, write("t.csv", "name,text\nMan Overboard!,Swim\nFog Bank,Hide"))
    Image.new("RGB", (900, 300), BLUE).save("game/paintings/fog-bank.png")
    assert [Rendered("game", "card-1").at(x, 27) for x in (5, 58)] == [RED, BLUE]
    assert Rendered("game", "card-2").at(5, 27) == BLUE


def test_finished_cards_are_not_framed(run, write, tmp_path):
    halves(tmp_path / "cards/ant.png", (500, 700))
    assert new(run, write("t.csv", "name,file\nAnt,C:\\Users\\me\\ant.png")) == [""]
    assert [Rendered("game", "card-1").at(x, 1) for x in (4, 60)] == [RED, BLUE]


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_terminal_is_asked_about_the_doubtful_choices(run, write):
    table = write("t.csv", "name,text,notes\nAxe,Chop,sharp")
    user, terminal = os.openpty()
    os.write(user, b"7\n1\n\n")
    command = [sys.executable, "-m", "punchboard", "new", "game", "--table", table]
    subprocess.run(command, stdin=terminal, stdout=terminal, check=True, timeout=60)
    said = os.read(user, 9999).decode()
    os.close(user)
    os.close(terminal)
    assert re.search(r'1  no   print the column "notes".*from 1 to 1.*1  yes', said, re.DOTALL)
    assert list(printed("game").values()) == ["Axe Chop Notes: sharp"]
    again = run("new", "game", "--table", table, code=1)
    assert (again.stdout, "is already there" in again.stderr) == ("", True)
