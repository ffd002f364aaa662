"""`kind: card`: an entry of `components` as it is written, and one of the cards that it stands for."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from punchboard.base.limits import MAX_REPLACEMENTS, MAX_TEXT_LENGTH
from punchboard.base.problems import InputError, Location
from punchboard.cards.columns import Columns, translation_of
from punchboard.kit.component import Component
from punchboard.load.names import plain_name
from punchboard.load.nodes import Fields, Text, is_mapping, location_of
from punchboard.load.numbers import described
from punchboard.load.tables import Encoding, HiddenRowsChoice
from punchboard.load.tables.rows import Fault
from punchboard.load.tables.table import Header, Row
from punchboard.load.tables.yaml_rows import Cells
from punchboard.load.values import FileList, Name, OneOf, Parsed, parse_text
from punchboard.scene.piece import Handling
from punchboard.template.compute import Compute, Computed
from punchboard.template.conditions import When
from punchboard.template.placeholders import FieldRef
from punchboard.template.side_tables import SideTable
from punchboard.template.templates import Template
from punchboard.template.values import Named


class _Swaps:
    """Old text and its new. All are swapped in one pass over a cell, and the longest match wins."""

    def __init__(self, pairs: Mapping[str, Any], where: Location | None, *, whole_words: bool = False) -> None:
        if len(pairs) > MAX_REPLACEMENTS:
            raise InputError(f"this is over the limit of {MAX_REPLACEMENTS:,} replacements", where)
        if "" in pairs:
            raise InputError("there is no text to replace in one of these", where)
        self._new = {str(old): "" if new is None else parse_text(new) for old, new in pairs.items()}
        olds = map(re.escape, sorted(self._new, key=len, reverse=True))
        edge = r"(?:(?<!\w)|(?!\w))" if whole_words else ""  # anywhere but between two letters
        self._old = re.compile(f"{edge}(?:{'|'.join(olds) or '(?!)'}){edge}")

    def applied(self, cell: Text) -> Text:
        if not (found := self._old.findall(cell)):
            return cell
        if len(cell) + sum(len(self._new[old]) - len(old) for old in found) > max(len(cell), MAX_TEXT_LENGTH):
            raise InputError(f'"replace" takes this over the limit of {MAX_TEXT_LENGTH:,} characters', cell.where)
        return Text.at(self._old.sub(lambda old: self._new[old[0]], cell).strip(), cell.where)


class Replacements:
    """A component's `replace`: pairs for every cell, and under a column's name, whole words for that column alone."""

    def __init__(self, node: Any) -> None:
        if not isinstance(node, Fields):
            raise InputError(f'expected "old: new" pairs, not {described(node)}', location_of(node))
        # An unquoted {x} is text, though it reads as a mapping.
        nested = {key: new for key, new in node.items() if is_mapping(new)}
        self.everywhere = _Swaps({old: new for old, new in node.items() if old not in nested}, node.where)
        self._by_field = {plain_name(key): _Swaps(new, new.where, whole_words=True) for key, new in nested.items()}
        self.refs = [FieldRef(plain_name(key), key, is_printed=False) for key in nested if isinstance(key, Text)]

    def in_columns(self, cells: Row) -> Row:
        """Return the cells with each column's own words replaced, in its translations too."""
        result = dict(cells)
        for key, cell in cells.items() if self._by_field else ():
            swaps = self._by_field.get(key) or self._by_field.get((translation_of(key) or ("",))[0])
            if swaps and not isinstance(cell, Fault):
                result[key] = swaps.applied(cell)
        return {key: cell for key, cell in result.items() if cell}


class LookupEntry(SideTable):
    """With no `data`, it looks in the component's own file. With no `key`, it looks in the first column."""

    key: Name | None = None

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {"data": value} if isinstance(value, Text) else value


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
    lookup: dict[Name, LookupEntry] = {}
    compute: Computed = Compute()


_AS_GIVEN = Parsed(lambda value: value, {})


class Card(Component):
    """One card design, made from one row. `cells` has its fields that are not blank, and `known` names them all.

    `columns` maps its fields to its table. `formulas` names the `fields` whose values hold placeholders.
    `pile` names the cards that it belongs with: those of its table or, if it has none, of its template.
    """

    template: Annotated[Template, _AS_GIVEN]
    cells: Annotated[Mapping[str, Text], _AS_GIVEN]
    row: Annotated[Row, _AS_GIVEN]  # as its table has it
    known: Annotated[Collection[str], _AS_GIVEN]
    columns: Annotated[Columns, _AS_GIVEN]
    formulas: Sequence[str]
    compute: Annotated[Compute, _AS_GIVEN]
    folder: Path | None
    pile: str
    page: int = 1  # among the cards that one row's text runs over
    is_continued: bool = False  # whether those further cards are in the deck already

    def handling(self) -> Handling:
        table = self.columns.owner if self.columns.table.columns else None
        return Handling(self.stock, table, self.template.split)

    def other_names(self) -> Sequence[str]:
        return [self.cells["id"], self.columns.owner]
