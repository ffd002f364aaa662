import csv
import io
import random
from pathlib import Path

import pytest

from punchboard.base.problems import InputError, Problems
from punchboard.edit.csv_text import CsvText
from punchboard.load.decode import decode_text
from punchboard.load.tables.csv_file import csv_table
from punchboard.load.tables.table import Wanted

FILE = Path("cards.csv")
TABLES = {
    "excel": 'name,text,cost\r\nWolf,"Bite, then\nrun",2\r\n"Café",,"3"\r\nOwl,"""Who?""",1\r\n,,\r\n'.encode(
        "utf-8-sig"
    ),
    "german": "sep=;\nname;text;cost\nBär;Müde, aber groß;2\nFüchsin;schön\nKäfer;a;3".encode("cp1252"),
    "unicode": "name\ttext\tcost\r\nWolf\tBite 🐺\t2\r\nOwl\t\t1\r\n".encode("utf-16"),
    "typed": 'name, text, cost\nCafe\u0301, "Run!" she said, 2\nOwl, "a, b", 1\n'.encode(),
}
TYPED = [
    "=1+1",
    "+2 Attack",
    "-1",
    "'=x",
    "@me",
    "a, b; c",
    'say "hi"',
    '"all"',
    "two\nlines",
    "a\tb",
    "",
    "schön",
    "7",
]


def table_in(data):
    return csv_table(decode_text(data, FILE, Problems()), FILE, Wanted({"name", "text", "cost"}), Problems())


def edited(data, number, column, value):
    table, text = table_in(data), CsvText(FILE, data)
    text.delimiter = table.delimiter
    text.set(text.place_of(table.rows[number]["name"].where)[0], column, value)
    return text.data


@pytest.mark.parametrize("original", TABLES.values(), ids=TABLES)
def test_a_cell_loads_as_typed_and_no_other_changes(original):
    chance = random.Random(1)
    for typed in TYPED * 3:
        rows = table_in(original).rows
        number, (column, key) = chance.randrange(len(rows)), chance.choice([(1, "text"), (2, "cost")])
        if b"Run!" in original and "\n" in typed and not number:
            continue  # a row with bare speech in it cannot span lines
        data = edited(original, number, column, typed)
        rows[number] = {name: cell for name, cell in (rows[number] | {key: typed}).items() if cell}
        assert table_in(data).rows == rows
        old, new = (CsvText(FILE, each).text.splitlines(keepends=True) for each in (original, data))
        first = rows[number]["name"].where.line - 1
        following = [row["name"].where.line - 1 for row in rows[number + 1 :]]
        assert new[:first] == old[:first]
        assert not following or new[following[0] - len(old) :] == old[following[0] :]


def test_quotes_are_kept_and_no_cell_becomes_a_formula():
    excel = TABLES["excel"]
    assert edited(excel, 1, 2, "4") == excel.replace(b'"3"', b'"4"')
    assert edited(excel, 0, 2, "-1") == excel.replace(b",2\r", b",-1\r")
    for typed in ("=1+1", "+1+cmd", "-a", "@x"):
        assert list(csv.reader(io.StringIO(edited(excel, 0, 2, typed).decode())))[1][2] == f"'{typed}"


def test_a_character_that_the_encoding_lacks_is_refused():
    with pytest.raises(InputError, match='is in cp1252, which has no "🐺"'):
        edited(TABLES["german"], 0, 1, "🐺")
