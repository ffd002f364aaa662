"""`kind: card`: an entry of `components`, and the cards that it stands for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any

from punchboard.base.problems import InputError
from punchboard.kit.component import Component, parse_count
from punchboard.kit.look import AnyLook
from punchboard.load.nodes import Fields, Text, location_of
from punchboard.load.run import Run
from punchboard.load.table import Row, Table
from punchboard.load.table_yaml import Cells
from punchboard.load.tables import read_table
from punchboard.load.values import Name, Parsed
from punchboard.template.columns import check_columns
from punchboard.template.picture_notes import PictureNotes
from punchboard.template.placeholders import Scope
from punchboard.template.templates import Template, Templates
from punchboard.template.values import Named


class CardEntry(Component):
    template: Named
    fields: Cells = {}
    data: Annotated[Any, Parsed(lambda node: node, {"type": ["string", "array"], "items": {"type": "object"}})] = None
    sheet: Name | None = None


class Card(Component):
    """One design. `cells` has its fields that are not blank, and `folder` is that of its table.

    `pile` names the cards that it belongs with: its table's, or else its template's.
    """

    template: Annotated[Template, Parsed(lambda template: template, {})]
    cells: Annotated[Mapping[str, Text], Parsed(lambda cells: cells, {})]
    folder: Path | None
    pile: str


def cards_of(templates: Templates, entry: CardEntry, run: Run) -> Iterator[Card]:
    """A card for each row, made only when asked for, so that a limit stops a long table early."""
    if entry.sheet and not str(entry.data).lower().endswith((".xlsx", ".xlsm")):
        raise InputError('only an XLSX file in "data" has sheets', entry.at("sheet"))
    fixed = templates.find(entry.template.node) if entry.template.is_fixed else None
    table = Table({}, iter([{}]), entry.where)
    if entry.data is not None:
        refs = [ref for template in ([fixed] if fixed else templates) for ref in template.field_refs]
        wanted = {"id", "count", *(ref.key for ref in (*refs, *entry.template.field_refs()))}
        table = read_table(entry.data, wanted, run, entry.sheet)
    maker = _CardMaker(entry, table, templates, run)
    if fixed:
        maker.defaults_of(fixed)
    number = 0
    for number, row in enumerate(table.rows, 1):
        run.problems.stop_if_flooded()
        with run.problems.collect(next(map(location_of, row.values()), entry.where)):
            yield maker.card(row, number, fixed)
    if not number:
        raise InputError("the table has no rows under its header", table.where)


class _CardMaker:
    def __init__(self, entry: CardEntry, table: Table, templates: Templates, run: Run) -> None:
        self._entry, self._table, self._templates, self._run = entry, table, templates, run
        self._where = entry.at("id")
        self._folder = table.where.file.parent if table.where else None
        self._defaults: dict[Template, dict[str, Text]] = {}
        self._notes = PictureNotes(run)

    def defaults_of(self, template: Template) -> dict[str, Text]:
        """What a blank cell falls back on. The first time, it checks that the template's fields are all there."""
        if template not in self._defaults:
            if template.shape is None:
                hint = "add one, such as shape: poker"
                raise InputError(f'the template "{template.name}" has no shape', location_of(template.name), hint)
            entry = self._entry
            check_columns(template, entry.template, self._table, entry.raw("fields"), entry.id, self._run.problems)
            given = (*template.defaults.items(), *entry.fields.items())
            self._defaults[template] = {key: cell for key, cell in given if cell}
        return self._defaults[template]

    def card(self, row: Row, number: int, template: Template | None) -> Card:
        entry = self._entry
        template = template or self._template_of(row)
        where = next(map(location_of, row.values()), self._where)
        if list(row) == ["count"] and len(self._table.columns) > 1:
            hint = "if it is a sum, delete it; if blanks are meant, give it an id"
            self._run.problems.warn("this row has only a count, so it prints blank cards", where, hint)
        name = row.get("id") or Text.at(entry.id if entry.data is None else f"{entry.id}-{number}", where)
        count = entry.count * (parse_count(row["count"]) if "count" in row else 1)
        own = {"id": name, "count": Text.at(str(count), location_of(row.get("count")) or entry.at("count"))}
        cells = {**own, **self.defaults_of(template), **row}
        self._notes.of_cells(cells)
        self._notes.of_template(template, Scope(cells))
        pile = template.name if entry.data is None else entry.id
        card = Card.model_construct(
            kind=entry.kind, id=name, count=count, template=template, cells=cells, folder=self._folder, pile=pile
        )
        card._source = Fields(own)
        return card

    def _template_of(self, row: Row) -> Template:
        name = self._entry.template.get(Scope({**self._entry.fields, **row}))
        if not name:
            fields = " and ".join(f'"{ref.name}"' for ref in self._entry.template.field_refs())
            raise InputError(f"this row needs {fields}, to choose its template")
        return self._templates.find(name)


def note_themed_pictures(components: Iterable[Component], look: AnyLook) -> None:
    """Names that hold a `{theme...}` value are known only once there is a look."""
    notes = PictureNotes(look.run)
    for card in components:
        if isinstance(card, Card):
            notes.of_template(card.template, Scope(card.cells, look))
