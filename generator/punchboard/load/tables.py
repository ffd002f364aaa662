"""Reading a table from CSV, XLSX or YAML."""

from collections.abc import Collection
from typing import Any

from punchboard.base.problems import InputError
from punchboard.load.nodes import Fields, Items
from punchboard.load.run import YAML_SUFFIXES, Run, named_path
from punchboard.load.table import Table
from punchboard.load.table_csv import csv_table
from punchboard.load.table_yaml import yaml_table
from punchboard.load.values import parse_name


def read_table(node: Any, wanted: Collection[str], run: Run, sheet: str | None = None) -> Table:
    """From a file's name, or from rows written in place. `wanted` has the plain names that tell a header."""
    if isinstance(node, Items | Fields):
        return yaml_table(node, run.problems)
    name = parse_name(node)
    file = named_path(name)
    suffix = file.suffix.lower()
    if suffix in YAML_SUFFIXES:
        document = run.read_yaml(file, name.where)
        return yaml_table(run.read_document(file) if isinstance(document, Fields) else document, run.problems)
    if suffix in (".xlsx", ".xlsm"):
        from punchboard.load.table_xlsx import xlsx_table

        return xlsx_table(run.read_bytes(file, name.where), file, wanted, sheet, run.problems)
    if suffix not in (".csv", ".tsv", ".txt"):
        raise InputError(f'"{name}" is not a CSV, XLSX or YAML file', name.where, "save it as one of those")
    return csv_table(run.read_text(file, name.where), file, wanted, run.problems)
