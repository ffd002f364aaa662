"""`kind: card`: an entry of `components` as it is written, and one of the cards that it stands for."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from punchboard.base.limits import MAX_REPLACEMENTS, MAX_TEXT_LENGTH
from punchboard.base.problems import InputError
from punchboard.cards.columns import Columns
from punchboard.kit.component import Component
from punchboard.load.nodes import Fields, Text, location_of
from punchboard.load.numbers import described
from punchboard.load.tables import Encoding, HiddenRowsChoice
from punchboard.load.tables.table import Header
from punchboard.load.tables.yaml_rows import Cells
from punchboard.load.values import FileList, Name, OneOf, Parsed, parse_text
from punchboard.scene.piece import Handling
from punchboard.template.conditions import When
from punchboard.template.templates import Template
from punchboard.template.values import Named


class Replacements:
    """A component's `replace`. All are made in one pass over a cell, and the longest match wins."""

    def __init__(self, node: Any) -> None:
        if not isinstance(node, Fields):
            raise InputError(f'expected "old: new" pairs, not {described(node)}', location_of(node))
        if len(node) > MAX_REPLACEMENTS:
            raise InputError(f"this is over the limit of {MAX_REPLACEMENTS:,} replacements", node.where)
        if "" in node:
            raise InputError("there is no text to replace in one of these", node.where)
        self._new = {str(old): "" if new is None else parse_text(new) for old, new in node.items()}
        self._old = re.compile("|".join(map(re.escape, sorted(self._new, key=len, reverse=True))) or "(?!)")

    def applied(self, cell: Text) -> Text:
        if not (found := self._old.findall(cell)):
            return cell
        if len(cell) + sum(len(self._new[old]) - len(old) for old in found) > max(len(cell), MAX_TEXT_LENGTH):
            raise InputError(f'"replace" takes this over the limit of {MAX_TEXT_LENGTH:,} characters', cell.where)
        return Text.at(self._old.sub(lambda old: self._new[old[0]], cell).strip(), cell.where)


class CardEntry(Component):
    template: Named
    back: Named | None = None
    fields: Cells = {}
    data: Annotated[Any, Parsed(lambda node: node, {"type": ["string", "array"], "items": {"type": "object"}})] = None
    source: Name | None = None
    sheet: FileList[Name] = ()
    header: Annotated[Header, OneOf("header")] = "auto"
    hidden_rows: HiddenRowsChoice = "ask"
    encoding: Encoding | None = None
    columns: Cells = {}
    only_where: When | None = Field(None, alias="where")
    unless: When | None = None
    replace: Annotated[Replacements, Parsed(Replacements, {"type": "object"})] | None = None


_AS_GIVEN = Parsed(lambda value: value, {})


class Card(Component):
    """One card design, made from one row. `cells` has its fields that are not blank, and `known` names them all.

    `columns` maps its fields to its table. `formulas` names the `fields` whose values hold placeholders.
    `pile` names the cards that it belongs with: those of its table or, if it has none, of its template.
    """

    template: Annotated[Template, _AS_GIVEN]
    cells: Annotated[Mapping[str, Text], _AS_GIVEN]
    known: Annotated[Collection[str], _AS_GIVEN]
    columns: Annotated[Columns, _AS_GIVEN]
    formulas: Sequence[str]
    folder: Path | None
    pile: str

    def handling(self) -> Handling:
        table = self.columns.owner if self.columns.table.columns else None
        return Handling(self.stock, table, self.template.split)

    def other_names(self) -> Sequence[str]:
        return [self.cells["id"], self.columns.owner]
