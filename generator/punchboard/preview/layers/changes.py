"""The editor's changes to a side's layers, each made as the smallest edit of the file that has them."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

from punchboard.base.problems import InputError, Problems
from punchboard.edit.yaml_spans import Steps
from punchboard.edit.yaml_text import YamlText
from punchboard.load.model import Model
from punchboard.load.nodes import Text
from punchboard.load.yaml_tree import parse_yaml
from punchboard.preview.editor import Edit
from punchboard.preview.layers.dragging import dragged
from punchboard.preview.layers.forms import controls_of, model_of
from punchboard.preview.layers.listing import Listing, plain
from punchboard.preview.layers.places import Place, place_of
from punchboard.preview.layers.rows import Row, design_of
from punchboard.preview.layers.sharing import sharing_warning
from punchboard.preview.layers.starters import BACK, starter
from punchboard.scene.geometry import Box
from punchboard.template.shapes import KINDS, CutShape

_ADDRESS = re.compile(r"proofs/([\w-]+)/pieces/([0-9]{1,6})")
_FIGURE = re.compile(r"[0-9.,]+")


class _SharedError(Exception):
    """The edit would change something else too, and the user has not agreed to that."""


def change_layers(edit: Edit) -> dict[str, str]:
    """Returns the row to `select` afterwards. If it returns a `shared` warning instead, nothing was changed."""
    found = _ADDRESS.fullmatch(edit.text("address"))
    proof = edit.studio.proof_named(found[1]) if found else None
    if not (found and proof and int(found[2]) < len(proof.deck.pieces)):
        raise InputError("the picture on the page is out of date", hint="look again, and retry")
    change = _Change(edit, Listing(proof, int(found[2]), "back" if edit.text("side") == "back" else "front"))
    if not (action := _ACTIONS.get(edit.text("do"))):
        raise InputError("this is not an edit that the page makes")
    try:
        key = action(change, change.row("row"))
    except _SharedError as error:
        return {"shared": str(error)}
    return {} if key is None else {"select": key}


class _Change:
    """Each action returns the key of the row to select, or None to leave the selection alone."""

    def __init__(self, edit: Edit, listing: Listing) -> None:
        self.edit, self.listing = edit, listing

    def row(self, name: str) -> Row:
        if not (row := self.listing.rows.get(self.edit.text(name))):
            raise InputError("this layer is gone")
        return row

    def set(self, row: Row) -> None:
        form, name, section = self.listing.form_of(row), self.edit.text("name"), row.section
        if not (control := next((each for each in controls_of(form) if each["name"] == name), None)):
            raise InputError(f'this has no setting "{name}"')
        path, model = tuple(name.split(".")), row.layer or section.written
        value = _typed(self.edit.asked.get("value"), control, model and model.raw(name))
        if row.layer and row.layer.beside and row.layer.beside.raw(name) is not None:
            text, steps, _ = self._place(row, path)
            return text.remove((*steps, name)) if value is None else text.set((*steps, name), value)
        text, steps, _ = self._place(row, (*[row.type] * bool(row.layer), *path))
        if row.layer:
            steps = (*steps, row.type)
        elif path[1:] and path[0] in ("background", "shape"):  # what it inherits is the start of its own
            inherited = getattr(section.art if path[0] == "background" else section.template, path[0], None)
            _open_up(text, steps, model)
            return _put(text, (*steps, path[0]), _inner_type(model_of(form), path[0]), inherited, path[1:], value)
        return _put(text, steps, model_of(form), model, path, value)

    def drag(self, row: Row) -> None:
        box, grains = self.edit.asked.get("box"), self.edit.asked.get("grains")
        if not (_are_numbers(box, 4) and _are_numbers(grains, 2)):
            raise InputError("a drag needs a box")
        if settings := dragged(row, Box(*box), grains):  # type: ignore[misc, arg-type]
            text, steps, _ = self._place(row, *((row.type, key) for key in settings))
            _open_up(text, (*steps, row.type), row.layer)
            for key, value in settings.items():
                text.set((*steps, row.type, key), plain(value))

    def add(self, row: Row) -> str:
        """A layer goes after the selected one if that is inside another, and otherwise on top of the side."""
        holder, name = row.parent, self.edit.text("type")
        if name not in self.listing.types:
            raise InputError(f'unknown layer "{name}"')
        if holder and holder.layer and holder.type != "use":
            room = row.spots[0].room if row.spots else self.listing.piece.outline.box
            index = holder.inner.index(row) + 1
            text, steps, _ = self._place(row, None, holder=holder)
            steps = steps[:-1]
        else:
            holder = self.listing.rows[row.key.partition(".")[0]]
            room = next((each.spots[0].room for each in holder.inner if each.spots), self.listing.piece.outline.box)
            if not holder.section.art and holder.section.template:
                raise InputError("this back has no layers of its own", hint='press "Design a back" first')
            text, steps, _ = self._place(holder, ("layers", len(holder.inner)))
            _open_up(text, steps, holder.section.written)
            steps, index = (*steps, "layers"), len(holder.inner)
        given = self.edit.text("given") if "given" in self.edit.asked else ""
        # A front that hides a part which the rules need would be refused.
        parts = [
            spot.box for each in holder.inner if each.type == "part" and holder.key == "front" for spot in each.spots
        ]
        text.insert(steps, index, starter(name, given, room, flows=holder.type in ("stack", "row"), clear_of=parts))
        return f"{holder.key}.{index}"

    def duplicate(self, row: Row) -> str:
        holder, index = _holder_of(row)
        text, steps, _ = self._place(row, None, holder=holder)
        text.duplicate(steps)
        return f"{holder.key}.{index + 1}"

    def delete(self, row: Row) -> str:
        holder, _ = _holder_of(row)
        text, steps, _ = self._place(row, None, holder=holder)
        text.remove(steps)
        return holder.key

    def move(self, row: Row) -> str:
        (holder, index), target = _holder_of(row), self.row("to")
        if target.parent is not holder:
            raise InputError("a layer can be moved only among its neighbours")
        text, steps, _ = self._place(
            row, None, holder=holder, copies=not (target.layer and target.layer.origin.is_users)
        )
        to = int(steps[-1]) + holder.inner.index(target) - index
        if not 0 <= to < len((text.find(steps[:-1]) or text.top).children):
            raise InputError("a template's own layers always lie over those of the template that it extends")
        text.move(steps, to)
        return target.key

    def start(self, row: Row) -> None:
        """Give a piece a back of its own."""
        if not row.section.template:
            text, steps, _ = self._place(row, ("background",))
            return text.set((*steps, "background"), BACK["background"])
        front = Listing(self.listing.proof, self.listing.index, "front").rows["front"]
        text, steps, _ = place_of(self.edit, front, self.listing.component.kind)
        return text.set((*steps, "back"), BACK)

    def _place(self, row: Row, *paths: Steps | None, holder: Row | None = None, copies: bool = False) -> Place:
        """Where the row is written. Raises unless the user has agreed to all that a change at these paths reaches.

        With a `holder`, it is the list that changes, and the place is the row's entry in that.
        """
        place = place_of(self.edit, row, self.listing.component.kind, in_list=bool(holder), copies=copies)
        if place.is_new:
            return place
        changed = [(*place.steps, *path) if path else (*place.steps[:-1], -1) for path in paths]
        warning = sharing_warning(self.edit, row, design_of(self.listing.component), place.text, changed)
        if warning and warning not in (agreed if isinstance(agreed := self.edit.asked.get("agreed"), list) else ()):
            raise _SharedError(warning)
        return place


_ACTIONS: dict[str, Callable[[_Change, Row], str | None]] = {
    name: getattr(_Change, name) for name in ("set", "drag", "add", "duplicate", "delete", "move", "start")
}


def _holder_of(row: Row) -> tuple[Row, int]:
    if not row.parent:
        raise InputError("select a layer first")
    return row.parent, row.parent.inner.index(row)


def _are_numbers(values: Any, count: int) -> bool:
    is_list = isinstance(values, list) and len(values) == count
    return is_list and all(isinstance(each, int | float) and abs(each) < 1e6 for each in values)


def _typed(value: Any, control: dict[str, Any], old: Any) -> Any:
    """What was typed into a control, as a value for the file. It is text, unless the setting takes a list or pairs."""
    if not isinstance(value, str):
        return [str(each) for each in value] if isinstance(value, list) else None
    if control["name"].endswith("font_size") and _FIGURE.fullmatch(value) and not _FIGURE.fullmatch(str(old)):
        return f"{value}pt"  # a bare length is in mm, which nobody means by a font size
    if (control["takesList"] and value.startswith("[")) or (control["takesMapping"] and ":" in value):
        try:
            return plain(parse_yaml(value, Path(control["label"]), Problems()))
        except InputError:
            raise InputError(
                f'"{value}" cannot be read', hint="write a list as [a, b], and a pair as name: value"
            ) from None
    return value or None


def _inner_type(model: type[Model], key: str) -> type[Model]:
    found: type[Model] = get_args(model.model_fields[key].annotation)[0]
    return found


def _is_brief(text: YamlText, steps: Steps) -> bool:
    """Whether a mapping is left out, or is written as one value, as in `part: pattern` or `background: {colour}`."""
    span = text.find(steps)
    is_placeholder = span and [(each.kind, each.start == each.end) for each in span.children] == [("text", True)]
    return not span or span.kind != "mapping" or bool(is_placeholder and span.style)


def _open_up(text: YamlText, steps: Steps, model: Model | None) -> None:
    """Write a brief mapping in full, so that it can take another key."""
    if model and model.typed and _is_brief(text, steps):
        text.set(steps, plain(dict(model.typed)))


def _put(
    text: YamlText, steps: Steps, sort: type[Model], model: Model | None, path: tuple[str, ...], value: Any
) -> None:
    """Set a key of the mapping at `steps`, or with a value of None, remove it. A mapping left empty goes too."""
    key, keys = path[0], set(model.typed) if model else set()
    if sort is CutShape and key not in keys and key in KINDS and value is not None:
        return text.set(steps, value if key == "rect" else {key: value})  # a piece has one shape
    if keys <= {key} and not path[1:]:
        if value is None and keys and isinstance(steps[-2], str):
            return text.remove(steps) if text.find(steps) else None
        if value is not None and _is_brief(text, steps) and sort.from_shorthand(Text("")) == {key: ""}:
            return text.set(steps, value)
    if value is not None or key in keys:
        _open_up(text, steps, model)
    if path[1:]:
        return _put(text, (*steps, key), _inner_type(sort, key), getattr(model, key, None), path[1:], value)
    if value is not None:
        return text.set((*steps, key), value)
    if key in keys and (span := text.find(steps)) and not span.child(key):
        return text.set((*steps, key), None)  # it comes from a merged mapping, which only a blank can override
    return text.remove((*steps, key)) if key in keys else None
