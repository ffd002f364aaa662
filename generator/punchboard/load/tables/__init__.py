"""Reading a table from CSV, XLSX or YAML."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from punchboard.base.limits import MAX_BINARY_FILE_BYTES, MAX_TEXT_FILE_BYTES
from punchboard.base.problems import InputError, Location, Problems
from punchboard.base.wording import listed
from punchboard.load.decode import decode_text, parse_encoding
from punchboard.load.nodes import Fields, Items, location_of
from punchboard.load.run import YAML_SUFFIXES, Run, check_format, named_path
from punchboard.load.tables.csv_file import csv_table
from punchboard.load.tables.hidden_rows import HiddenRows
from punchboard.load.tables.table import CellLocation, Row, Table, Wanted, column_letters, doubt_of
from punchboard.load.tables.yaml_rows import yaml_tables
from punchboard.load.values import OneOf, Parsed, parse_name
from punchboard.load.yaml_tree import parse_yaml

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
_SAVE_AS = "save it as XLSX or as CSV UTF-8"
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_NAMED = 12

HiddenRowsChoice = Annotated[HiddenRows, OneOf("choice")]
Encoding = Annotated[str, Parsed(lambda node: parse_encoding(parse_name(node)), {"type": "string"})]


def read_tables(node: Any, wanted: Wanted, run: Run) -> list[Table]:
    """The table in a named file, or in rows written in place. A workbook gives one for each wanted sheet."""
    if isinstance(node, Items | Fields):
        return yaml_tables(node, wanted.sheets, run.problems)
    name = parse_name(node)
    file = named_path(name)
    suffix = file.suffix.lower()
    if suffix in (*YAML_SUFFIXES, ".json"):
        text = _text(run.read_bytes(file, name.where, MAX_TEXT_FILE_BYTES), file, wanted, run.problems)
        if (document := parse_yaml(text, file, run.problems)) is None:
            raise InputError("the file is empty", Location(file))
        if isinstance(document, Fields):
            check_format(document)
        return yaml_tables(document, wanted.sheets, run.problems)
    if suffix not in (*TEXT_SUFFIXES, *WORKBOOK_SUFFIXES):
        raise InputError(f'"{name}" is not a CSV, XLSX or YAML file', name.where, _SAVE_AS)
    if wanted.sheets and suffix in TEXT_SUFFIXES:
        raise InputError(f'"{name}" is plain text, and has no sheets', location_of(wanted.sheets[0]))
    limit = MAX_TEXT_FILE_BYTES if suffix in TEXT_SUFFIXES else MAX_BINARY_FILE_BYTES
    data = run.read_bytes(file, name.where, limit)
    if suffix in WORKBOOK_SUFFIXES:
        from punchboard.load.tables.xlsx_file import xlsx_tables

        return xlsx_tables(data, file, wanted, run.problems)
    if data.startswith((_ZIP, _OLD_OFFICE)):
        raise InputError("this is a workbook, though it is named like a text file", Location(file), _SAVE_AS)
    return [csv_table(_text(data, file, wanted, run.problems), file, wanted, run.problems)]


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
