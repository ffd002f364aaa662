"""What a review shows: designs, each with its fields and with what has changed in it."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from punchboard.base.wording import counted
from punchboard.cards.card import Card
from punchboard.cards.themed import themed
from punchboard.deck.draw import Deck
from punchboard.jobs.pairing import Identity, is_numbered
from punchboard.kit.component import Component
from punchboard.review.folded import folded
from punchboard.review.privacy import from_game_folder, printed_cells
from punchboard.scene.piece import Piece, Side

if TYPE_CHECKING:
    from punchboard.write.cmyk import Press

Status = Literal["changed", "new", "gone"]
STATUSES: tuple[Status, ...] = ("changed", "new", "gone")


class FieldChange(NamedTuple):
    name: str
    before: str
    after: str


@dataclass(frozen=True)
class Design:
    """A drawn piece and the `fields` of it that may be shown.

    In a comparison it has a `status`. A changed design also has the piece as it was `before`, the `sides` that look
    different, the `changes` to its fields, and a `cause` that names whatever else has changed.
    """

    piece: Piece
    component: Component
    fields: Mapping[str, str]
    status: Status | None = None
    before: Piece | None = None
    sides: tuple[Side, ...] = ()
    changes: tuple[FieldChange, ...] = ()
    cause: str = ""

    @property
    def identity(self) -> Identity:
        fields = {name: value for name, value in self.fields.items() if name != "template"}
        return Identity(
            self.piece.id, is_numbered(self.component), fields, self.fields.get("template", self.piece.kind)
        )

    @property
    def group(self) -> str:
        return self.component.pile if isinstance(self.component, Card) else self.piece.kind

    @property
    def section(self) -> str:
        return self.status or self.group

    @property
    def versions(self) -> dict[str, Piece]:
        """The pieces to show, by their labels."""
        if self.before and self.sides:
            return {"before": self.before, "after": self.piece}
        return {"folded": folded(self.piece, net), "flat": self.piece} if (net := self.piece.net) else {"": self.piece}

    @property
    def what_changed(self) -> str:
        return ", ".join(filter(None, (*(change.name for change in self.changes), self.cause)))


class Edition(NamedTuple):
    """The designs of a game in one theme. `unprinted` has the ids of those that were edited but print as before."""

    deck: Deck
    designs: Sequence[Design]
    unprinted: Sequence[str] = ()

    @property
    def is_comparison(self) -> bool:
        return all(design.status for design in self.designs)

    @property
    def tally(self) -> str:
        if not self.is_comparison:
            return tally_of(self.designs)
        statuses = [design.status for design in self.designs]
        return ", ".join(f"{statuses.count(each):,} {each}" for each in STATUSES if each in statuses) or "no change"


class Options(NamedTuple):
    """How a review shows its designs. `bleed` is what the guides show, and `press` is for the vision CMYK."""

    bleed: float
    guides: bool
    backs: bool
    all_fields: bool
    visions: Sequence[str]
    dpi: float | None
    press: "Press | None"


def designs_of(deck: Deck, *, all_fields: bool = False) -> list[Design]:
    components = {component.id: component for component in deck.game.components}
    pairs = ((piece, components[piece.id]) for piece in deck.pieces)
    return [Design(piece, component, _fields_of(component, piece, deck, all_fields)) for piece, component in pairs]


def tally_of(designs: Sequence[Design]) -> str:
    return f"{counted(len(designs), 'design')}, {counted(sum(each.piece.count for each in designs), 'piece')}"


def _fields_of(component: Component, piece: Piece, deck: Deck, all_fields: bool) -> dict[str, str]:
    """Returns the fields that a design prints, or all its fields, by name and as the theme has them.

    Blank ones, the kind, the id and the count are left out.
    """
    if isinstance(component, Card):
        columns = component.columns
        apart = {"id", "count", columns.key_of("id"), columns.key_of("count")}
        cells = themed(component, deck.look).cells if all_fields else printed_cells(component, piece, deck.look)
        named = {
            str(columns.heading_of(key) or key): _as_text(cell, deck) for key, cell in cells.items() if key not in apart
        }
        return named | {"template": str(component.template.name)}
    fields = type(component).model_fields.items()
    names = (field.alias or name for name, field in fields if name not in Component.model_fields)
    recast = deck.game.kinds[component.kind].recast
    themes = recast(component, deck.look) if recast else component
    return {name: _as_text(node, deck) for name in names if (node := themes.raw(name) or component.raw(name))}


def _as_text(node: object, deck: Deck, nested: bool = False) -> str:
    if isinstance(node, dict):
        text = ", ".join(f"{key}: {_as_text(value, deck, True)}" for key, value in node.items())
        return f"{{{text}}}" if nested else text
    if isinstance(node, list):
        text = ", ".join(_as_text(each, deck, True) for each in node)
        return f"[{text}]" if nested else text
    if isinstance(node, str) and os.path.isabs(node) and deck.look.run.may_read(Path(node)):
        return from_game_folder(node, deck)
    return "" if node is None else str(node)
