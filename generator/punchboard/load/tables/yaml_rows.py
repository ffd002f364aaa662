"""A table in YAML or JSON, and one row as a mapping."""

from collections.abc import Sequence
from typing import Annotated, Any

from punchboard.base.problems import InputError, Location, Problems
from punchboard.load.names import pick_name, plain_name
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


def yaml_tables(node: Any, sheets: Sequence[str], problems: Problems) -> list[Table]:
    """Read a file's table or, if `sheets` names some of its keys, the table under each."""
    keys = list(node) if isinstance(node, Fields) else []
    chosen = [node[pick_name(name, keys, "key", location_of(name))] for name in sheets]
    return [_table(_rows_in(each), location_of(each), problems) for each in chosen or [node]]


def _rows_in(node: Any) -> Sequence[Any]:
    """Return the rows of a list, which may stand under one key; of a mapping of ids; or of a mapping of columns."""
    if isinstance(node, Items):
        return node
    if not isinstance(node, Fields):
        raise InputError(f"expected a list of rows, not {described(node)}", location_of(node))
    parts = {key: value for key, value in node.items() if plain_name(key) != "format"}
    values = list(parts.values())
    are_lists = all(isinstance(each, Items) for each in values)
    if len(parts) == 1 and (node.lookup("rows") is not None or are_lists):
        return _rows_in(values[0])
    if parts and all(isinstance(each, Fields) for each in values):
        return [
            _row({**({} if row.lookup("id") else {Text.at("id", row.where): key}), **row}, row.where)
            for key, row in parts.items()
        ]
    lists = [
        key for key, each in parts.items() if isinstance(each, Items) and any(isinstance(row, Fields) for row in each)
    ]
    if parts and are_lists and not lists:
        if short := next((key for key, each in parts.items() if len(each) != len(values[0])), None):
            raise InputError(f'the column "{short}" is not as long as the first one', location_of(short))
        return [
            _row(dict(zip(parts, cells, strict=True)), location_of(cells[0])) for cells in zip(*values, strict=True)
        ]
    other = next((key for key in parts if key not in lists), next(iter(parts), "format"))
    hint = f'write sheet: {lists[0]} beside "data"' if lists else 'start each row with "-"'
    raise InputError(f'expected a list of rows, not the key "{other}"', location_of(other), hint)


def _row(cells: dict[str, Any], where: Location | None) -> Fields:
    row = Fields.at(where)
    row.update(cells)
    return row


def _table(rows: Sequence[Any], where: Location | None, problems: Problems) -> Table:
    columns: dict[str, Text] = {}
    read = []
    for row in filter(None, rows):
        problems.stop_if_flooded()
        with problems.collect(where):
            flat, nested = _flattened(row)
            read.append({key: cell for key, cell in parse_cells(flat).items() if cell} | nested)
            for key in flat:
                columns.setdefault(plain_name(key), key)
    return Table(columns, read, where)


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
