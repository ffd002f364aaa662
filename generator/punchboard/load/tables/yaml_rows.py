"""A table in YAML or JSON, and one row as a mapping."""

from collections.abc import Collection, Sequence
from typing import Annotated, Any

from punchboard.base.problems import InputError, Location, Problems
from punchboard.load.names import plain_name
from punchboard.load.nodes import Fields, Items, Text, location_of
from punchboard.load.numbers import described
from punchboard.load.tables.header import HEADER_SEARCH_ROWS
from punchboard.load.tables.rows import Fault
from punchboard.load.tables.sheets import chosen_sheets
from punchboard.load.tables.table import Row, Table, Wanted
from punchboard.load.values import Parsed, parse_text
from punchboard.load.yaml_tree import duplicate_key


class WrittenRow(Row):
    """A row that knows where it is written, since its cells may come from elsewhere by an alias."""

    where: Location | None = None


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


def yaml_tables(node: Any, wanted: Wanted, problems: Problems) -> list[Table]:
    """Read a file's table or, if it has several named lists, those that are wanted."""
    if not (lists := lists_in(node, wanted.columns)):
        what = f'the key "{next(iter(node))}"' if isinstance(node, Fields) and node else described(node)
        raise InputError(f"expected a list of rows, not {what}", location_of(node), "make each card an item of a list")

    def score_of(name: str) -> int:
        return len(_table(lists[name][:HEADER_SEARCH_ROWS], None, None, Problems()).columns.keys() & wanted.columns)

    # With no name given, the list that has none is the file's own.
    sheets = {name: not name or "" not in lists for name in lists}
    names = chosen_sheets(sheets, score_of, "list", wanted, location_of(node), problems)
    return [
        _table(lists[name], location_of(lists[name]) or location_of(node), name or None, problems) for name in names
    ]


def lists_in(node: Any, wanted: Collection[str]) -> dict[str, Sequence[Any]]:
    """Each list of rows in a file, by the keys that lead to it. One at the top has the name ""."""
    if isinstance(node, Items):
        if node and all(isinstance(each, Text) for each in node):
            return {"": [_row({Text.at("text", each.where): each}, each.where) for each in node]}
        return {"": node, **_cards_inside(node)}
    parts = {key: part for key, part in node.items() if plain_name(key) != "format"} if isinstance(node, Fields) else {}
    values = list(parts.values())
    if parts and all(map(_is_row, values)) and not (len(parts) == 1 and _has_lists(values[0])):
        ids = ({} if row.lookup("id") else {Text.at("id", row.where): key} for key, row in parts.items())
        return {"": [_row(own | row, row.where) for own, row in zip(ids, values, strict=True)]}
    if parts and all(isinstance(each, Items) and not any(isinstance(cell, Fields) for cell in each) for each in values):
        short = next((key for key, each in parts.items() if len(each) != len(values[0])), None)
        if short and any(plain_name(key) in wanted for key in parts):
            raise InputError(f'the column "{short}" is not as long as the first one', location_of(short))
        if not short and (len(parts) > 1 or any(plain_name(key) in wanted for key in parts)):
            rows = zip(*values, strict=True)
            columns = [_row(dict(zip(parts, cells, strict=True)), location_of(cells[0])) for cells in rows]
            return {"": columns, **({key: lists_in(each, ())[""] for key, each in parts.items()} if wanted else {})}
    inner = ((key, lists_in(part, wanted)) for key, part in parts.items() if len(parts) == 1 or _may_hold_rows(part))
    return {f"{key} {name}".strip(): rows for key, lists in inner for name, rows in lists.items()}


def _is_row(node: Any) -> bool:
    return isinstance(node, Fields) and any(isinstance(cell, Text) for cell in node.values())


def _may_hold_rows(node: Any) -> bool:
    """An empty list or a grid of numbers beside the cards is no table."""
    return bool(node) and not (isinstance(node, Items) and any(isinstance(each, Items) for each in node))


def _has_lists(node: Fields) -> bool:
    return any(isinstance(part, Items) and any(map(_is_row, part)) for part in node.values())


def _cards_inside(rows: Items) -> dict[str, Sequence[Any]]:
    """The lists of rows inside rows, such as the cards of each pack. They get their pack's cells, as `parent name`."""
    found: dict[str, list[Fields]] = {}
    for row in filter(_is_row, rows):
        shared = {
            Text.at(f"parent {key}", location_of(key)): cell for key, cell in row.items() if isinstance(cell, Text)
        }
        for key, part in row.items():
            if isinstance(part, Items) and part and all(map(_is_row, part)):
                found.setdefault(key, []).extend(_row(inner | shared, inner.where) for inner in part)
    return {**found}


def _row(cells: dict[str, Any], where: Location | None) -> Fields:
    row = Fields.at(where)
    row.update(cells)
    return row


def _table(rows: Sequence[Any], where: Location | None, name: str | None, problems: Problems) -> Table:
    columns: dict[str, Text] = {}
    read: list[Row] = []
    for row in filter(None, rows):
        problems.stop_if_flooded()
        with problems.collect(where):
            flat, nested = _flattened(row)
            read.append(written := WrittenRow({key: cell for key, cell in parse_cells(flat).items() if cell} | nested))
            written.where = location_of(row)
            for key in flat:
                columns.setdefault(plain_name(key), key)
    return Table(columns, read, where, name)


class Nested(Fault):
    reason, hint = "is not text, but a mapping", "if it is text, put it in quotes"


def _flattened(row: Any) -> tuple[Any, Row]:
    """The row with `cost: {gold: 1}` as a column `cost gold`, and a Fault for each nested cell such as `cost`."""
    if not isinstance(row, Fields):
        return row, {}
    flat, nested = Fields.at(row.where), Row()
    for key, value in row.items():
        flat[key] = value
        if isinstance(value, Fields):
            flat[key], nested[plain_name(key)] = None, Nested.at("#MAPPING!", value.where)
            for part, cell in _flattened(value)[0].items():
                if cell is not None and row.lookup(name := f"{key} {part}") is None:
                    flat[Text.at(name, location_of(part))] = cell
        elif isinstance(value, Items) and not all(isinstance(each, Text) for each in value):
            flat[key] = Text.at("\n".join(filter(None, map(_as_line, value))), value.where)
    return flat, nested


def _as_line(node: Any) -> str:
    """An item of a list inside a row: `{hit: 1, range: 2}` is "hit: 1, range: 2"."""
    if isinstance(node, Fields):
        return ", ".join(f"{key}: {line}" for key, part in node.items() if (line := _as_line(part)))
    return ", ".join(filter(None, map(_as_line, node))) if isinstance(node, Items) else (node or "").strip()
