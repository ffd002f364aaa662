"""Reading a table from CSV, XLSX or YAML."""

from pathlib import Path
from typing import Any

from punchboard.base.limits import MAX_BINARY_FILE_BYTES, MAX_TEXT_FILE_BYTES
from punchboard.base.problems import InputError, Location, Problems
from punchboard.load.decode import decode_text
from punchboard.load.nodes import Fields, Items
from punchboard.load.run import YAML_SUFFIXES, Run, check_format, named_path
from punchboard.load.table import Table, Wanted
from punchboard.load.table_csv import csv_table
from punchboard.load.table_yaml import yaml_table
from punchboard.load.values import parse_name

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
_SAVE_AS = "save it as XLSX or as CSV UTF-8"
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_tables(node: Any, wanted: Wanted, run: Run) -> list[Table]:
    """From a file's name, or from rows written in place. A workbook gives a table for each sheet that is wanted."""
    if isinstance(node, Items | Fields):
        return [yaml_table(node, run.problems)]
    name = parse_name(node)
    file = named_path(name)
    suffix = file.suffix.lower()
    if suffix in (*YAML_SUFFIXES, ".json"):
        document = run.read_yaml(file, name.where)
        if isinstance(document, Fields):
            check_format(document)
        return [yaml_table(document, run.problems)]
    if suffix not in (*TEXT_SUFFIXES, *WORKBOOK_SUFFIXES):
        raise InputError(f'"{name}" is not a CSV, XLSX or YAML file', name.where, _SAVE_AS)
    limit = MAX_TEXT_FILE_BYTES if suffix in TEXT_SUFFIXES else MAX_BINARY_FILE_BYTES
    return tables_in(run.read_bytes(file, name.where, limit), file, wanted, run.problems)


def tables_in(data: bytes, file: Path, wanted: Wanted, problems: Problems) -> list[Table]:
    """From the contents of a CSV or XLSX file."""
    if file.suffix.lower() in WORKBOOK_SUFFIXES:
        from punchboard.load.table_xlsx import xlsx_tables

        return xlsx_tables(data, file, wanted, problems)
    if data.startswith((_ZIP, _OLD_OFFICE)):
        raise InputError("this is a workbook, though it is named like a text file", Location(file), _SAVE_AS)
    return [csv_table(decode_text(data, file, problems), file, wanted, problems)]
