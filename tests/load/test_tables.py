import pytest

from cards_support import edit_xlsx, workbook
from punchboard.base.problems import InputError
from punchboard.load.nodes import Text
from punchboard.load.run import Run
from punchboard.load.tables import read_tables
from punchboard.load.tables.rows import Fault
from punchboard.load.tables.table import Wanted

CLEAN = 'name,count,text\nCafé,2,"One, two\n""three"""\nB,,010\n'
ROWS = [{"name": "Café", "count": "2", "text": 'One, two\n"three"'}, {"name": "B", "text": "010"}]
SHEET = "xl/worksheets/sheet1.xml"


def rows_of(file, sheet=None):
    run = Run().opened_to(file)
    (table,) = read_tables(Text(str(file)), Wanted({"name", "count", "text"}, [sheet] if sheet else []), run)
    run.problems.raise_errors()
    for twin in table.twins.values():
        raise twin
    for key, cell in (pair for row in table.rows for pair in row.items()):
        if isinstance(cell, Fault):
            raise cell.error(key)
    return table.rows


@pytest.fixture
def saved(tmp_path):
    def saved(content, name="t.csv"):
        file = tmp_path / name
        if hasattr(content, "save"):
            file = file.with_suffix(".xlsx")
            content.save(file)
        else:
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    return saved


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("é", "e\u0301"),
        'name;count;text\nCafé;2;"One, two\n""three"""\nB;;010',
        'name\tcount\ttext\nCafé\t2\t"One, two\n""three"""\nB\t\t010',
        f"sep=,\n{CLEAN}",
        f"My deck, second draft, May, final\n\n{CLEAN}",
        CLEAN.replace("\nB", "\n,,\n\nname,count,text\nB"),
        CLEAN.replace("name,count,text", " Name , COUNT,Text,,").replace(",2,", ", 2 , "),
        pytest.param(CLEAN + ",,\n" * 1_100_000, id="padded"),
        f"{CLEAN}Total,2,\n",
        f"```csv\n{CLEAN}```\n",
    ],
)
def test_a_csv_reads_the_same_however_it_was_saved(saved, content):
    assert rows_of(saved(content)) == ROWS


@pytest.mark.parametrize(
    "content",
    [
        'name\ttext\nA\t"Hold on," she said.\n"B"\t"Run!"\n',
        'name,text\nA,"Hold on," she said.\n"""B""" ,"""Run!"""\n',
    ],
)
def test_speech_keeps_its_quotes(saved, content):
    assert rows_of(saved(content)) == [{"name": "A", "text": '"Hold on," she said.'}, {"name": '"B"', "text": '"Run!"'}]


def test_one_column_is_not_split_at_its_commas(saved):
    assert rows_of(saved("name\nStop, thief\n")) == [{"name": "Stop, thief"}]


def test_cells_know_their_line_and_column(saved):
    rows = rows_of(saved('name,count,text\n"a\nbb",1,1\n1,,"say ""1"""\n'))
    places = [[(cell.where.line, cell.where.column) for cell in row.values()] for row in rows]
    assert places == [[(2, 2), (3, 5), (3, 7)], [(4, 1), (4, 5)]]


@pytest.mark.parametrize("top", ["", "format: 1\nrows:\n"])
def test_yaml_keeps_text_as_typed(saved, top):
    file = saved(f"{top}- {{Name: No, text: 1:30}}\n- {{name: 010, text: [a, b], count: }}\n", "t.yaml")
    assert rows_of(file) == [{"name": "No", "text": "1:30"}, {"name": "010", "text": "a, b"}]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "", "the table is empty"),
        ("t.csv", "name,text\nA,one, two\n", r"t.csv:2:8: error: this row has more cells"),
        ("t.csv", 'name,text\nA,"open\nB,b\n', r"t.csv:2:3: error: the quotes"),
        ("t.csv", "name,text,Name\nA,b,c\n", r't.csv:1:11: error: the column "Name" is given twice'),
        ("t.csv", "name,text\nA,#REF!\n", r't.csv:2:3: error: "text" holds the error #REF!'),
        pytest.param("t.csv", "name\n" + "\n" * 2_000_000 + "A", "limit of 1,048,576 rows", id="rows"),
        pytest.param("t.csv", "name,text\nA" + "," * 6_000_000 + "B", "limit of 1,000,000 cells", id="cells"),
        pytest.param("t.csv", "name,count\n" + "A,0\n" * 30_000, "limit of 20,000 printed", id="filled rows"),
        pytest.param("t.csv", "name\n" + "A" * 20_000_000, "limit of 20 MB", id="bytes"),
        ("t.yaml", "- name: Card #1\n", '"#" starts a comment'),
        ("t.yaml", "- {name: Stop, you thief}\n", "put quotes round text that has a comma"),
        ("t.yaml", "name: A\n", "expected a list of rows"),
        ("t.xlsx", "name\nA\n", "not an XLSX workbook"),
        ("t.ods", "", "not an ODS workbook"),
        ("t.numbers", "", "save it as XLSX or as CSV"),
        ("t.csv", "PK\x03\x04", "this is a workbook"),
    ],
)
def test_a_bad_table_is_refused(saved, name, content, message):
    with pytest.raises(InputError, match=message):
        rows_of(saved(content, name))


def test_xlsx_reads_as_the_csv_does_from_the_sheet_that_has_the_columns(saved):
    book = workbook([["Deck"], [], [None, "Name", "Count", "Text"], [None, "Café", 2.0, 'One, two\r\n"three"']])
    book.active.append([None, "B", None, "010", None, "a note in the margin"])
    book.create_sheet("Notes", 0).append(["Read me"])
    book["Notes"].append(["first"])
    assert rows_of(saved(book)) == ROWS
    assert rows_of(saved(book), "notes") == [{"read-me": "first"}]
    with pytest.raises(InputError, match='did you mean "Notes"'):
        rows_of(saved(book), "Note")


def test_a_cell_merged_downwards_counts_for_each_row(saved):
    book = workbook([["name", "text"], ["A", "x"], ["B"], ["C"]])
    book.active.merge_cells("B2:B3")
    assert [row.get("text") for row in rows_of(saved(book))] == ["x", "x", None]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        (b'<c r="B2"><f>1+2</f><v>3.0</v></c>', "3"),
        (b'<c r="B2" t="str"><f>A2</f><v>A</v></c>', "A"),
        (b'<c r="B2" t="str"><f>""</f><v></v></c>', None),
        (
            b'<c r="B2"><f>1+2</f><v/></c>',
            InputError('t.xlsx:2:2: error: "text" is a formula with no saved value\n  Sheet!B2'),
        ),
        (b'<c r="B2"><f>1+2</f><v>0</v></c>', InputError("no saved value")),
        (
            b'<c r="B2" t="e"><f>1/0</f><v>#DIV/0!</v></c>',
            InputError('t.xlsx:2:2: error: "text" holds the error #DIV/0!'),
        ),
        (b'<c r="B2"><v>3</v>', InputError("damaged")),
    ],
)
def test_formulas_give_their_saved_value_or_an_error(saved, cell, expected):
    file = saved(workbook([["name", "text"], ["A", 7]]))
    edit_xlsx(file, SHEET, rb'<c r="B2".*?</c>', cell)
    if isinstance(expected, InputError):
        with pytest.raises(InputError, match=expected.args[0]):
            rows_of(file)
    else:
        assert rows_of(file)[0].get("text") == expected


def test_a_zero_that_a_spreadsheet_calculated_is_a_zero(saved):
    file = saved(workbook([["name", "text"], ["A", 7]]))
    edit_xlsx(file, SHEET, rb'<c r="B2".*?</c>', b'<c r="B2"><f>1-1</f><v>0</v></c>')
    edit_xlsx(file, "xl/workbook.xml", rb'fullCalcOnLoad="1"', b"")
    assert rows_of(file)[0]["text"] == "0"


def test_a_vast_empty_sheet_is_only_its_rows(saved):
    book = workbook([["name"], ["A"]])
    book.active["XFD1048576"].number_format = "0.0"
    assert rows_of(saved(book)) == [{"name": "A"}]


@pytest.mark.parametrize(
    ("padding", "message"),
    [(b" " * 21_000_000, "limit of 20 MB"), (b'<row r="99999999999"/>', "limit of 1,048,576 rows")],
    ids=["zip bomb", "far row"],
)
def test_a_small_workbook_that_unpacks_to_a_vast_one_is_refused(saved, padding, message):
    file = saved(workbook([["name"], ["A"]]))
    edit_xlsx(file, SHEET, rb"</sheetData>", padding + b"</sheetData>")
    with pytest.raises(InputError, match=message):
        rows_of(file)
