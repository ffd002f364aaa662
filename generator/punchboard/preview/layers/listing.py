"""What the editor shows of one side of a piece: its rows, their settings, and what the pickers offer."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from punchboard.base.resources import is_built_in
from punchboard.cards.card import Card
from punchboard.cards.themed import themed
from punchboard.edit.yaml_values import inline
from punchboard.kit.backs import BACK_PARTS
from punchboard.load.model import Model
from punchboard.load.nodes import is_bare_placeholder
from punchboard.preview.layers.choices import colors_of
from punchboard.preview.layers.dragging import fixed_by, is_resizable
from punchboard.preview.layers.forms import controls_of
from punchboard.preview.layers.rows import Row, design_of, find_spots, rows_of, sections_of
from punchboard.preview.layers.starters import STARTERS
from punchboard.preview.proof import Proof
from punchboard.scene.piece import Side
from punchboard.template.layer import Layer

PORTRAIT = "portrait"  # the part whose picture is each piece's own, in the theme's cast
_MOST_SEARCHED = 200  # pieces, for one that draws a layer which the open piece does not


class Listing:
    """The `rows` of one side of a piece, by key.

    A layer that this piece does not draw has the spots of one that does, whose id is in `elsewhere`.
    """

    def __init__(self, proof: Proof, index: int, side: Side) -> None:
        self.proof, self.side, self.piece = proof, side, proof.deck.pieces[index]
        self.component = proof.designs[index].component
        self._sections = sections_of(self.component, proof.deck.look.theme.faces, side)
        self.rows = self._rows_on(index)
        self.elsewhere: dict[str, str] = {}
        alike = (
            at for at, design in enumerate(proof.designs) if design_of(design.component) == design_of(self.component)
        )
        for at in islice(alike, _MOST_SEARCHED):
            if not (absent := [row for row in self.rows.values() if row.layer and not row.spots]):
                break
            other = self._rows_on(at)
            for row in absent:
                if spots := other[row.key].spots:
                    row.spots, self.elsewhere[row.key] = spots, proof.deck.pieces[at].id

    def _rows_on(self, index: int) -> dict[str, Row]:
        tops = rows_of(self._sections)
        find_spots([row for top in tops for row in top.inner], self.proof.deck.pieces[index].sides.get(self.side))
        return {row.key: row for top in tops for row in top.walk()}

    def form_of(self, row: Row) -> str:
        return row.type or ("back" if row.key != "front" else "card" if row.section.template else "face")

    @property
    def cells(self) -> dict[str, str]:
        """Each field that a layer can name, as a user would type it, with this piece's value."""
        card, look = self.component, self.proof.deck.look
        if not isinstance(card, Card):
            kind = self.proof.deck.game.kinds[card.kind]
            names = {*kind.model.model_fields, *["name"] * bool(kind.printed_name)} - {"kind", "stock", "role"}
            return {
                name: str(card.raw(name) or "") if isinstance(card.raw(name), str) else "" for name in sorted(names)
            }
        cells = themed(card, look).cells
        keys = (*card.columns.table.columns, *sorted(card.known))
        return {key.replace("color", "colour"): cells.get(key, "") for key in keys if not key.startswith("\n")}

    @property
    def types(self) -> dict[str, list[str]]:
        """The types of layer that can be added. One that must name a template or a part has those to choose from."""
        game, design = self.proof.deck.game, design_of(self.component)
        if isinstance(self.component, Card):
            named = {"use": [name for name in self.component.template.siblings if name != design]}
        else:
            named = {"part": [*game.kinds[design].parts, *BACK_PARTS]}
        plain_types: dict[str, list[str]] = {name: [] for name in STARTERS if name not in ("use", "part")}
        return plain_types | {name: names for name, names in named.items() if names}

    def data(self) -> dict[str, Any]:
        forms, cells = {self.form_of(row) for row in self.rows.values()}, self.cells
        return {
            "design": design_of(self.component),
            "safe": self.piece.safe,
            "rows": [self._row_data(row) for row in self.rows.values()],
            "forms": {form: controls_of(form) for form in forms},
            "types": self.types,
            "fields": cells,
            "colors": colors_of(self.proof.deck.look, cells),
        }

    def _row_data(self, row: Row) -> dict[str, Any]:
        form, typed, written = self.form_of(row), typed_in(row), row.section.written
        where = row.layer.origin.where if row.layer else written.where if written else None
        return {
            "key": row.key,
            "parent": row.parent and row.parent.key,
            "form": form,
            "where": f"{where.file.name}, line {where.line}" if where and not is_built_in(where.file) else "",
            "isBlank": row.key == "back" and not row.section.art and bool(row.section.template or not self.piece.back),
            "values": {
                each["name"]: _shown(typed[each["name"]], each) for each in controls_of(form) if each["name"] in typed
            },
            "spots": [spot._asdict() for spot in row.spots],
            "elsewhere": self.elsewhere.get(row.key),
            "fixedBy": fixed_by(row),
            "isResizable": is_resizable(row),
            "picture": self._picture_setting(row),
        }

    def _picture_setting(self, row: Row) -> str:
        if not row.layer:
            return "background.image"
        if row.type == "part" and settings_of(row.layer)["name"] == PORTRAIT:
            return PORTRAIT
        return next(
            (each["name"] for each in controls_of(row.type) if each["kind"] == "icon" and each["isRequired"]), ""
        )


def settings_of(layer: Layer) -> dict[str, Any]:
    return dict(layer.typed) if layer.where else {"name": layer.origin.name}  # no file has the parts of `back: theme`


def typed_in(row: Row) -> dict[str, Any]:
    """The node of each setting that has one, by its name in the panel."""
    section = row.section
    if row.layer:
        return _flat(row.layer.beside) | settings_of(row.layer) | _flat(row.layer)
    inherited = {"background": section.art and section.art.background}
    if section.template and section.name == "front":
        inherited["shape"] = section.template.shape  # type: ignore[assignment]
    nested = {f"{key}.{name}": node for key, model in inherited.items() for name, node in _flat(model).items()}
    return _flat(section.written) | nested


def _flat(model: Model | None) -> dict[str, Any]:
    typed: dict[str, Any] = dict(model.typed) if model else {}
    for key in list(typed):
        if isinstance(inner := getattr(model, key, None), Model):
            typed |= {f"{key}.{name}": node for name, node in _flat(inner).items()}
    return typed


def plain(node: Any) -> Any:
    """A node as lists, dictionaries and strings that have no place in a file."""
    if is_bare_placeholder(node):
        return f"{{{next(iter(node))}}}"
    if isinstance(node, dict):
        return {str(key): plain(value) for key, value in node.items()}
    return [plain(each) for each in node] if isinstance(node, list) else None if node is None else str(node)


def _shown(node: Any, control: Mapping[str, Any]) -> Any:
    value = plain(node)
    if isinstance(value, str) or (control["kind"] == "pair" and isinstance(value, list)):
        return value
    return inline(value, in_flow=False)[1:-1] if isinstance(value, dict) else inline(value, in_flow=False)
