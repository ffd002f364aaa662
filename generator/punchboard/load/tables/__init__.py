"""Reading a table from CSV, a workbook, YAML or JSON."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from punchboard.base.limits import MAX_TEXT_FILE_BYTES
from punchboard.base.problems import InputError, Location, Problems
from punchboard.base.wording import listed
from punchboard.load.decode import decode_text, parse_encoding
from punchboard.load.nodes import Fields, Items, location_of
from punchboard.load.run import YAML_SUFFIXES, Run, check_format, named_path
from punchboard.load.tables.csv_file import csv_table
from punchboard.load.tables.header import HEADER_SEARCH_ROWS, header_score
from punchboard.load.tables.hidden_rows import HiddenRows
from punchboard.load.tables.sheets import chosen_sheets
from punchboard.load.tables.table import CellLocation, Row, Table, Wanted, column_letters, doubt_of, table_of
from punchboard.load.tables.yaml_rows import lists_in, yaml_tables
from punchboard.load.values import OneOf, Parsed, parse_name
from punchboard.load.yaml_tree import parse_yaml

if TYPE_CHECKING:
    from punchboard.load.tables.workbook import Workbook

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
_LIST_SUFFIXES = (*YAML_SUFFIXES, ".json")
_SAVE_AS = "save it as XLSX or as CSV UTF-8"
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_NAMED = 12

HiddenRowsChoice = Annotated[HiddenRows, OneOf("choice")]
Encoding = Annotated[str, Parsed(lambda node: parse_encoding(parse_name(node)), {"type": "string"})]


def read_tables(node: Any, wanted: Wanted, run: Run) -> list[Table]:
    """The table in a named file, or in rows written in place. There is one for each wanted sheet or list."""
    wanted = wanted._replace(is_format_1=run.format == 1)
    if isinstance(node, Items | Fields):
        return yaml_tables(node, wanted, run.problems)
    name = parse_name(node)
    file = named_path(name)
    suffix = file.suffix.lower()
    if suffix in _LIST_SUFFIXES:
        return yaml_tables(_document(file, name.where, wanted, run), wanted, run.problems)
    if suffix in WORKBOOK_SUFFIXES:
        return list(_sheet_tables(_workbook(file, name.where, wanted, run), wanted, run.problems))
    if suffix not in TEXT_SUFFIXES:
        raise InputError(f'"{name}" is not a CSV, XLSX, XLS, ODS, YAML or JSON file', name.where, _SAVE_AS)
    if wanted.sheets:
        raise InputError(f'"{name}" is plain text, and has no sheets', location_of(wanted.sheets[0]))
    data = run.read_bytes(file, name.where, MAX_TEXT_FILE_BYTES)
    if data.startswith((_ZIP, _OLD_OFFICE)):
        raise InputError("this is a workbook, though it is named like a text file", Location(file), _SAVE_AS)
    return [csv_table(_text(data, file, wanted, run.problems), file, wanted, run.problems)]


def sheets_in(file: Path, run: Run) -> dict[str, bool]:
    """The sheets or lists that are not empty, and whether each is visible. A list that has no name is ""."""
    if file.suffix.lower() in _LIST_SUFFIXES:
        return dict.fromkeys(lists_in(_document(file, None, Wanted(), run), ()), True)
    if file.suffix.lower() not in WORKBOOK_SUFFIXES:
        return {}
    book = _workbook(file, None, Wanted(), run)
    return {name: is_visible for name, is_visible in book.sheets.items() if any(book.records(name))}


def _document(file: Path, named_at: Location | None, wanted: Wanted, run: Run) -> Any:
    text = _text(run.read_bytes(file, named_at, MAX_TEXT_FILE_BYTES), file, wanted, run.problems)
    if (document := parse_yaml(text, file, run.problems)) is None:
        raise InputError("the file is empty", Location(file))
    if isinstance(document, Fields):
        check_format(document)
    return document


def _workbook(file: Path, named_at: Location | None, wanted: Wanted, run: Run) -> "Workbook":
    """The bytes tell XLS from XLSX, since programs save each under the other's suffix."""
    data = run.read_bytes(file, named_at)
    if data.startswith(_OLD_OFFICE):
        from punchboard.load.tables.xls_file import XlsFile

        return XlsFile(data, file)
    if file.suffix.lower() == ".ods":
        from punchboard.load.tables.ods_file import OdsFile

        return OdsFile(data, file)
    from punchboard.load.tables.xlsx_file import XlsxFile

    return XlsxFile(data, file, trusts_filters=wanted.is_format_1 and wanted.hidden_rows == "ask")


def _sheet_tables(book: "Workbook", wanted: Wanted, problems: Problems) -> Iterator[Table]:
    def score_of(name: str) -> int:
        top = islice(book.records(name), HEADER_SEARCH_ROWS)
        return max((header_score(record.values(), wanted.columns)[0] for record in top), default=-1)

    where = Location(book.file)
    if not book.sheets:
        raise InputError("this workbook has no sheets", where, _SAVE_AS)
    for name in chosen_sheets(book.sheets, score_of, "sheet", wanted, where, problems):
        book.refuse_long_sheet(name)
        yield table_of(book.records(name, wanted.hidden_rows == "print"), wanted, where, problems, name)


def hidden_rows_error(rows: Sequence[Row], are_columns: bool = False) -> InputError:
    """The error that lists a table's doubtful rows, and asks for `hidden_rows` to settle them."""
    places = [(doubt_of(row), where) for row in rows if (where := next(iter(row.values())).where)]
    parts = []
    for doubt in dict.fromkeys(doubt for doubt, _ in places):
        found = [where for each, where in places if each == doubt]
        is_across = are_columns and isinstance(found[0], CellLocation)
        names = [column_letters(each.column - 1) if is_across else str(each.line) for each in found]
        noun, named = "column" if is_across else "row", listed(names, most=_MOST_NAMED).replace('"', "")
        parts.append(f"{noun}s {named} are {doubt}" if names[1:] else f"{noun} {named} is {doubt}")
    hint = 'beside "data", write hidden_rows: skip to leave that out, or hidden_rows: print to print it'
    return InputError(f"this may not be meant to print: {'; '.join(parts)}", places[0][1], hint, "hidden-rows")


def _text(data: bytes, file: Path, wanted: Wanted, problems: Problems) -> str:
    return decode_text(data, file, problems, wanted.encoding, 'name its own beside "data", as in encoding: cp1250')
