"""A table as a YAML list of mappings, and one row as a mapping."""

from typing import Annotated, Any

from punchboard.base.problems import InputError, Problems
from punchboard.load.names import nearest_name, plain_name
from punchboard.load.nodes import Fields, Items, Text, location_of
from punchboard.load.numbers import described
from punchboard.load.tables.rows import Fault
from punchboard.load.tables.table import Row, Table
from punchboard.load.values import Parsed, parse_text
from punchboard.load.yaml_tree import duplicate_key


def parse_cells(node: Any) -> Row:
    """A mapping's values as text, blank ones too, by their keys' plain names. A list becomes `a, b`."""
    if not isinstance(node, Fields):
        raise InputError(f'expected "field: value" pairs, not {described(node)}', location_of(node))
    cells: Row = {}
    spelt: dict[str, str] = {}
    for key, value in node.items():
        if plain_name(key) in spelt:
            raise InputError.of([duplicate_key(key, spelt[plain_name(key)])])
        if value is None and _lacks_colon(key):
            hint = "inside { }, put quotes round text that has a comma"
            raise InputError(f'"{key}" has no value, and would not be printed', location_of(key), hint)
        spelt[plain_name(key)] = key
        parts = [] if value is None else value if isinstance(value, Items) else [value]
        cells[plain_name(key)] = Text.at(", ".join(parse_text(part).strip() for part in parts), location_of(value))
    return cells


def _lacks_colon(key: str) -> bool:
    """Whether no colon follows the key. In `{name: Hello, world}`, YAML takes `world` for such a key."""
    where = location_of(key)
    return where is not None and not where.line_text[where.column - 1 + where.width :].lstrip().startswith(":")


Cells = Annotated[Row, Parsed(parse_cells, {"type": "object"})]


def yaml_table(node: Any, problems: Problems) -> Table:
    """The table for a list of rows, which may stand alone or under one key such as `rows`."""
    rows = node
    if isinstance(node, Fields):
        rows = node.lookup("rows")
        others = [key for key in node if plain_name(key) not in ("format", "rows")]
        if len(node) == len(others) == 1 and isinstance(node[others[0]], Items):
            rows = node[others[0]]
        elif other := next(iter(others), None):
            hint = 'did you mean "rows"?' if nearest_name(other, ["rows"]) else 'start each row with "-"'
            raise InputError(f'expected a list of rows, not the key "{other}"', location_of(other), hint)
    if not isinstance(rows, Items):
        raise InputError(f"expected a list of rows, not {described(rows)}", location_of(node))
    columns: dict[str, Text] = {}
    read = []
    for row in filter(None, rows):
        problems.stop_if_flooded()
        with problems.collect(rows.where):
            flat, nested = _flattened(row)
            read.append({key: cell for key, cell in parse_cells(flat).items() if cell} | nested)
            for key in flat:
                columns.setdefault(plain_name(key), key)
    return Table(columns, read, rows.where)


class _Nested(Fault):
    reason, hint = "is not text, but a mapping", "if it is text, put it in quotes"


def _flattened(row: Any) -> tuple[Any, Row]:
    """The row with `cost: {gold: 1}` as a column `cost gold`, and a Fault for each nested cell such as `cost`."""
    if not isinstance(row, Fields):
        return row, {}
    flat, nested = Fields.at(row.where), Row()
    for key, value in row.items():
        is_nested = any(isinstance(each, Fields | Items) for each in (value if isinstance(value, Items) else [value]))
        flat[key] = None if is_nested else value
        if is_nested:
            nested[plain_name(key)] = _Nested.at("#MAPPING!", location_of(value))
        for part, cell in value.items() if isinstance(value, Fields) else ():
            if isinstance(cell, Text) and row.lookup(name := f"{key} {part}") is None:
                flat[Text.at(name, location_of(part))] = cell
    return flat, nested
