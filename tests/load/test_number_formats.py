"""The expected texts are those that LibreOffice Calc shows, without its padding, unless a comment says otherwise."""

from datetime import datetime, time, timedelta

import pytest

from cards_support import edit_xlsx, workbook
from punchboard.load.nodes import Text
from punchboard.load.run import Run
from punchboard.load.tables import read_tables
from punchboard.load.tables.rows import Fault
from punchboard.load.tables.table import Wanted

ACCOUNTING = r'_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)'
DAY = datetime(2026, 1, 2)
SHOWN = {
    "General": {3.0: "3", 0.1 + 0.2: "0.3", -2: "-2", 100: "100", 1e20: "1E+20", 5.55e-17: "5.55E-17", True: "TRUE"},
    "GENERAL": {4: "4", 1 / 3: "0.333333333"},  # ten digits, as in Excel
    '"Lv "general': {2: "Lv 2", -3: "-Lv 3"},
    "+General;-General": {1.5: "+1.5", -3: "-3"},
    "0": {-0.2: "0", 2.5: "3", -2.5: "-3"},
    "0.00": {2.675: "2.68", -0.004: "0.00"},
    "#.##": {0.5: ".5", 2: "2"},
    "000": {7: "007", 1234: "1234"},
    "0,000": {7: "0,007"},
    "0%": {0.255: "26%"},
    '0"%"': {25: "25%"},
    "+0;-0;0": {2: "+2", -2: "-2", 0: "0"},
    "0;-0;": {0: None},
    "0;(0)": {-3: "(3)"},
    '"$"#,##0.00': {1234.5: "$1,234.50", -3: "-$3.00", -0.004: "$0.00"},
    ACCOUNTING: {0: "$-", 1234.5: "$1,234.50", -3: "$(3.00)", "free": "free"},
    "0.0 [$€-407]": {3: "3.0 €"},
    "[$-409]0.00": {1: "1.00"},
    r"0\ \H\P": {7: "7 HP"},
    '0"; or more"': {3: "3; or more"},
    '000"/120"': {7: "007/120"},
    "00-00": {1234: "12-34", 7: "00-07"},
    '0"d"0': {26: "2d6"},
    "0.#,": {1234567: "1234.6"},
    '[>=1000000]0.0,,"M";[>=1000]0.0,"K";0': {2_500_000: "2.5M", 1234.5: "1.2K", 12: "12"},
    '[<10]"0"0;0': {7: "07", 12: "12", -3: "-03"},
    '[=1]0" coin";0" coins"': {1: "1 coin", 2: "2 coins", -3: "-3 coins"},  # LibreOffice drops this minus
    '[<0]"minus "0;0': {-3: "minus 3"},
    '[=1]"one";[=2]"two";General': {2: "two", 7: "7"},
    "0;[Red]-0": {-3: "-3"},
    '"Yes";"Yes";"No"': {1: "Yes", 0: "No"},
    "# ?/?": {1.5: "1 1/2", 0.37: "3/8", 2: "2", 0: "0", -1.25: "-1 1/4", 0.995: "1"},
    '# ?/?" in"': {1.5: "1 1/2 in", 2: "2 in"},
    "?/?": {1.5: "3/2"},
    "# ??/16": {0.5: "8/16"},
    "?/8": {2: "16/8"},
    "0 ?/?": {0.5: "0 1/2"},
    "0.00E+00": {1234.5: "1.23E+03", 0.00001234: "1.23E-05", 0: "0.00E+00", 99.99: "1.00E+02"},
    "##0.0E+0": {12345: "12.3E+3"},
    "@": {12: "12", "a": "a"},
    '"Lv "@': {"two": "Lv two"},
    "m/d": {DAY: "1/2"},
    "d.m": {DAY: "2.1"},
    "d-mmm": {DAY: "2-Jan"},
    "mmmm yyyy": {DAY: "January 2026"},
    "yyyy": {datetime(1969, 7, 20): "1969"},
    "dddd": {DAY: "Friday"},
    'm"月"d"日"': {DAY: "1月2日"},
    "h:mm": {time(1, 30, 45): "1:30"},
    "h:mm AM/PM": {time(18, 5): "6:05 PM", time(0, 5): "12:05 AM"},
    "mm:ss.0": {time(0, 1, 30, 500_000): "01:30.5"},
    "[h]:mm": {timedelta(hours=36): "36:00", timedelta(minutes=-30): "-0:30"},
    '[m]" min"': {timedelta(minutes=90): "90 min"},
    'h"h "mm"m"': {time(1, 30): "1h 30m"},
    # A whole date is ISO, whatever the spreadsheet shows.
    "d/m/yy": {DAY: "2026-01-02", datetime(2026, 1, 2, 18): "2026-01-02"},
    "[$-407]d. mmmm yyyy": {DAY: "2026-01-02"},
    "m/d/yy h:mm": {datetime(2026, 1, 2, 18, 5): "2026-01-02 18:05"},
}


def saved(file, number_format, values):
    book = workbook([["name", "value"], *(["card", value] for value in values)])
    for (cell,) in book.active.iter_rows(min_row=2, min_col=2):
        cell.number_format = number_format
    book.save(file)
    return file


def read(file):
    (table,) = read_tables(Text(str(file)), Wanted({"name", "value"}), Run().opened_to(file))
    return [row.get("value") for row in table.rows]


@pytest.mark.parametrize("number_format", SHOWN)
def test_a_cell_reads_as_the_spreadsheet_shows_it(tmp_path, number_format):
    file = saved(tmp_path / "t.xlsx", number_format, SHOWN[number_format])
    assert read(file) == list(SHOWN[number_format].values())


def test_the_built_in_accounting_format_has_its_sections(tmp_path):
    file = saved(tmp_path / "t.xlsx", "0", [2, -2])
    edit_xlsx(file, "xl/styles.xml", rb'numFmtId="1"', b'numFmtId="44"')
    assert read(file) == ["$2.00", "$(2.00)"]


@pytest.mark.parametrize(
    ("number_format", "value"),
    [
        ("[DBNum1][$-804]General", 7),
        ("[$-2000401]0", 7),
        ("[$-407]mmmm", DAY),
        ("ggge", 46024),
        ("0 HP", 7),
        ("h:mm", -0.5),
        ("0" * 300, 7),
    ],
)
def test_a_format_that_cannot_be_shown_gives_no_value(tmp_path, number_format, value):
    assert isinstance(read(saved(tmp_path / "t.xlsx", number_format, [value]))[0], Fault)


def test_a_regional_date_does_not_print_as_a_count_of_days(tmp_path):
    file = saved(tmp_path / "t.xlsx", "0", [46024])
    edit_xlsx(file, "xl/styles.xml", rb'numFmtId="1"', b'numFmtId="56"')
    assert isinstance(read(file)[0], Fault)
