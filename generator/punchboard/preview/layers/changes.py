"""The editor's changes to a side's layers, each made as the smallest edit of the file that has them."""

from collections.abc import Callable, Sequence
from typing import Any, TypeGuard

from punchboard.base.problems import InputError
from punchboard.cards.card import Card
from punchboard.edit.yaml_spans import Steps
from punchboard.load.names import plain_name
from punchboard.load.nodes import Text
from punchboard.preview.editor import Edit
from punchboard.preview.layers.dragging import dragged
from punchboard.preview.layers.forms import controls_of, model_of
from punchboard.preview.layers.listing import Listing, plain
from punchboard.preview.layers.places import Place, place_of
from punchboard.preview.layers.rows import Row, design_of
from punchboard.preview.layers.settings import inner_type, open_up, put_setting, typed_value
from punchboard.preview.layers.sharing import sharing_warning
from punchboard.preview.layers.starters import BACK, starter
from punchboard.scene.geometry import Box, translation
from punchboard.template.fallback import found_picture
from punchboard.template.placeholders import Pattern, Scope


class _SharedError(Exception):
    """The edit would change something else too, and the user has not agreed to that."""


def change_layers(edit: Edit) -> dict[str, str]:
    """Returns the row to `select` afterwards. If it returns a `shared` warning instead, nothing was changed."""
    change = _Change(edit, Listing(*edit.piece, "back" if edit.text("side") == "back" else "front"))
    if not (action := _ACTIONS.get(edit.text("do"))):
        raise InputError("this is not an edit that the page makes")
    try:
        key = action(change, change.row(edit.text("row")))
    except _SharedError as error:
        return {"shared": str(error)}
    return {} if key is None else {"select": key}


class _Change:
    """Each action returns the key of the row to select, or None to leave the selection alone."""

    def __init__(self, edit: Edit, listing: Listing) -> None:
        self.edit, self.listing = edit, listing

    def row(self, key: str) -> Row:
        if not (row := self.listing.rows.get(key)):
            raise InputError("this layer is gone")
        return row

    def set(self, row: Row) -> None:
        form, name, section = self.listing.form_of(row), self.edit.text("name"), row.section
        if not (control := next((each for each in controls_of(form) if each["name"] == name), None)):
            raise InputError(f'this has no setting "{name}"')
        path, model = tuple(name.split(".")), row.layer or section.written
        value = typed_value(self.edit.asked.get("value"), control, model and model.raw(name))
        if row.layer and row.layer.beside and row.layer.beside.raw(name) is not None:
            text, steps, _ = self._place(row, path)
            return text.remove((*steps, name)) if value is None else text.set((*steps, name), value)
        text, steps, _ = self._place(row, (*[row.type] * bool(row.layer), *path))
        if row.layer:
            steps = (*steps, row.type)
            if row.type == name == "image" and not row.layer.raw("fallback") and self._awaits_pictures(row, value):
                put_setting(text, steps, model_of(form), model, ("fallback",), "placeholder")
        elif path[1:] and path[0] in ("background", "shape"):  # what it inherits is the start of its own
            inherited = getattr(section.art if path[0] == "background" else section.template, path[0], None)
            open_up(text, steps, model)
            return put_setting(text, (*steps, path[0]), inner_type(model_of(form), path[0]), inherited, path[1:], value)
        return put_setting(text, steps, model_of(form), model, path, value)

    def drag(self, row: Row) -> None:
        """The other selected rows move as far as this one does."""
        box, grains, rows = self.edit.asked.get("box"), self.edit.asked.get("grains"), self._with_others(row)
        if not (_are_numbers(box, 4) and _are_numbers(grains, 2) and all(each.spots for each in rows)):
            raise InputError("this layer has no box to drag")
        by = translation(box[0] - row.spots[0].box.x, box[1] - row.spots[0].box.y)
        boxes = [Box(*box), *(each.spots[0].box.transformed(by) for each in rows[1:])]
        changes = [dragged(each, to, grains) for each, to in zip(rows, boxes, strict=True)]
        if not any(changes):
            return
        places = self._entries(rows)
        for each, place, settings in zip(rows, places, changes, strict=True):
            self._agree(each, place, [(*place.steps, each.type, key) for key in settings])
        for each, (text, steps, _), settings in zip(rows, places, changes, strict=True):
            open_up(text, (*steps, each.type), each.layer)
            for key, value in settings.items():
                text.set((*steps, each.type, key), plain(value))

    def add(self, row: Row) -> str:
        """A layer goes after the selected one if that is inside another, and otherwise on top of the side."""
        holder, name = row.parent, self.edit.text("type")
        if name not in self.listing.types:
            raise InputError(f'unknown layer "{name}"')
        if holder and holder.layer and holder.type != "use":
            room = row.spots[0].room if row.spots else self.listing.piece.outline.box
            index = holder.inner.index(row) + 1
            text, steps, _ = self._in_list(row)[0]
            steps = steps[:-1]
        else:
            holder = self.listing.rows[row.key.partition(".")[0]]
            panels = self.listing.piece.panels
            whole = panels.get(holder.key) or next(iter(panels.values()), self.listing.piece)
            room = next((each.spots[0].room for each in holder.inner if each.spots), whole.outline.box)
            if not holder.section.art and holder.section.template:
                raise InputError("this back has no layers of its own", hint='press "Design a back" first')
            text, steps, _ = self._place(holder, ("layers", -1))
            open_up(text, steps, holder.section.written)
            steps, index = (*steps, "layers"), len(holder.inner)
        given = self.edit.text("given") if "given" in self.edit.asked else ""
        # A front that hides a part which the rules need would be refused.
        parts = [
            spot.box for each in holder.inner if each.type == "part" and holder.key == "front" for spot in each.spots
        ]
        text.insert(steps, index, starter(name, given, room, flows=holder.type in ("stack", "row"), clear_of=parts))
        return f"{holder.key}.{index}"

    def duplicate(self, row: Row) -> str:
        holder, index = _holder_of(min(rows := self._with_others(row), key=lambda each: _holder_of(each)[1]))
        for text, steps, _ in self._last_first(rows):
            text.duplicate(steps)
        return f"{holder.key}.{index + 1}"

    def delete(self, row: Row) -> str:
        holder, _ = _holder_of(row)
        for text, steps, _ in self._last_first(self._with_others(row)):
            text.remove(steps)
        return holder.key

    def move(self, row: Row) -> str:
        target = self.row(self.edit.text("to"))
        (text, steps, _), (_, to, _) = self._in_list(row, target)
        text.move(steps, int(to[-1]))
        return target.key

    def start(self, row: Row) -> None:
        """Give a piece a back of its own."""
        if not row.section.template:
            text, steps, _ = self._place(row, ("background",))
            return text.set((*steps, "background"), BACK["background"])
        front = Listing(*self.edit.piece, "front").rows["front"]
        named = next(
            (back.extends for each in front.section.lineage[::-1] if (back := getattr(each, "back", None))), ""
        )
        if row.section.template.back_id not in (None, (plain_name(named or ""), id(None))):
            raise InputError("this card's back is chosen by its component or its row", hint='change "back" there')
        text, steps, _ = self._place(front, ("back",))
        return text.set((*steps, "back"), BACK)

    def _with_others(self, row: Row) -> list[Row]:
        """The row, and those that are selected with it, which the page names as `also`."""
        also = self.edit.asked.get("also")
        return list(dict.fromkeys([row, *(self.row(str(key)) for key in (also if isinstance(also, list) else ()))]))

    def _last_first(self, rows: Sequence[Row]) -> list[Place]:
        """A change to one entry of a list leaves the steps to those before it as they were."""
        return sorted(self._in_list(*rows), key=lambda place: int(place.steps[-1]), reverse=True)

    def _awaits_pictures(self, row: Row, name: Any) -> bool:
        """Whether fields name pictures that are still to come. The layer then needs a box to drop them on."""
        look, cards = self.listing.proof.deck.look, self.listing.proof.deck.game.of_kind(Card)
        if not (isinstance(name, str) and "{" in name and row.layer and isinstance(self.listing.component, Card)):
            return False
        pattern, design = Pattern(Text.at(name, row.layer.where)), design_of(self.listing.component)
        names = {pattern.filled(Scope(card.cells, look)) for card in cards if design_of(card) == design}
        folder = row.layer.where and row.layer.where.file.parent
        return not any(names) or any(found_picture(each, look, folder) is None for each in filter(None, names))

    def _place(self, row: Row, path: Steps) -> Place:
        """Where a row is written, for a change at `path` inside it."""
        place = place_of(self.edit, row, self.listing.component.kind)
        self._agree(row, place, [(*place.steps, *path)])
        return place

    def _in_list(self, *rows: Row) -> list[Place]:
        """Where these neighbours are written, for a change to their list."""
        places = self._entries(rows)
        if not isinstance(places[0].steps[-1], int):
            raise InputError("this layer is not written in a list", hint='in a text editor, put a "-" before it')
        self._agree(rows[0], places[0], [(*places[0].steps[:-1], -1)])
        return places

    def _entries(self, rows: Sequence[Row]) -> list[Place]:
        (holder, first), copies = (
            _holder_of(rows[0]),
            not all(each.layer and each.layer.origin.is_users for each in rows),
        )
        places = [place := place_of(self.edit, rows[0], self.listing.component.kind, in_list=True, copies=copies)]
        for row in rows[1:]:
            is_near = row.parent is holder and isinstance(place.steps[-1], int)
            index = int(place.steps[-1]) + holder.inner.index(row) - first if is_near else -1
            if not place.text.find(steps := (*place.steps[:-1], index)):
                hint = "the layers of a template always lie over those of the one that it extends"
                raise InputError("these layers are not in one list", hint=hint)
            places.append(place._replace(steps=steps))
        return places

    def _agree(self, row: Row, place: Place, changed: list[Steps]) -> None:
        """Raise unless the user has agreed to all else that a change to these values would change."""
        warning = "" if place.is_new else sharing_warning(self.edit, self.listing, row, place.text, changed)
        if warning and warning not in (agreed if isinstance(agreed := self.edit.asked.get("agreed"), list) else ()):
            raise _SharedError(warning)


_ACTIONS: dict[str, Callable[[_Change, Row], str | None]] = {
    name: getattr(_Change, name) for name in ("set", "drag", "add", "duplicate", "delete", "move", "start")
}


def _holder_of(row: Row) -> tuple[Row, int]:
    if not row.parent:
        raise InputError("select a layer first")
    return row.parent, row.parent.inner.index(row)


def _are_numbers(values: Any, count: int) -> TypeGuard[list[float]]:
    is_list = isinstance(values, list) and len(values) == count
    return is_list and all(isinstance(each, int | float) and abs(each) < 1e6 for each in values)
