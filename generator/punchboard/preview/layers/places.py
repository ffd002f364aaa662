"""Where a row of the editor is written. A built-in face is first brought into the user's theme."""

from typing import Any, NamedTuple

from punchboard.base.problems import InputError
from punchboard.edit.yaml_spans import Steps
from punchboard.edit.yaml_text import YamlText
from punchboard.faces.lineage import STANDARD
from punchboard.load.names import plain_name
from punchboard.preview.editor import Edit
from punchboard.preview.layers.listing import plain, settings_of
from punchboard.preview.layers.rows import Row, Section, type_of
from punchboard.template.layer import Layer

_INHERITED = "safe", "styles", "keywords", "fields", "compute"  # what a face has from those that it extends


class Place(NamedTuple):
    """`steps` lead to a layer's entry in its list, or to a side's mapping. `is_new` if this edit has put it there."""

    text: YamlText
    steps: Steps
    is_new: bool = False


def place_of(edit: Edit, row: Row, kind: str, *, in_list: bool = False, copies: bool = False) -> Place:
    """With `in_list`, a layer that is a YAML alias gives the alias. `copies` asks for a face's inherited layers too."""
    section, layer = row.section, row.layer
    if section.template and layer and not layer.origin.is_users:
        edit.yaml(layer.origin.where.file if layer.origin.where else edit.game.file)  # says that it is built in
    if layer and layer.origin.where and (section.template or (layer.origin.is_users and not copies)):
        text, alias = edit.yaml(layer.origin.where.file), layer.origin.alias
        steps = text.steps_to(layer.origin.where)
        if in_list and alias and alias.file == layer.origin.where.file:
            steps = own if text.find(own := text.steps_to(alias)) is text.find(steps) else steps
        return Place(text, steps)
    if section.template:
        if not (where := section.written and section.written.where):
            raise InputError("this side is not written in a file that can be edited")
        return Place(text := edit.yaml(where.file), text.steps_to(where))
    text, steps, is_new = _face_place(edit, section, kind)
    if not layer:
        if is_new:
            text.set((*steps, "extends"), STANDARD)
        return Place(text, steps, is_new)
    _copy_layers(text, steps, section, is_new)
    return Place(text, (*steps, *_steps_in_side(row)), True)


def _face_place(edit: Edit, section: Section, kind: str) -> Place:
    face, side = section.face, ("back",) * (section.name == "back")
    if not (face and face.is_users and (where := face.entries[-1].where)):
        return Place(edit.users_theme, ("faces", kind, *side), True)
    text = edit.yaml(where.file)
    steps = *text.steps_to(where), *side
    if face.is_blank:
        text.remove(steps)
    return Place(text, steps, face.is_blank)


def _copy_layers(text: YamlText, steps: Steps, section: Section, is_new: bool) -> None:
    """A theme cannot change one layer of an inherited side, so the side's layers are written out in it."""
    face, own = section.face, None if is_new else section.written
    assert face  # only a face has layers to change
    top, extends = steps[: len(steps) - (section.name == "back")], own and own.raw("extends")
    if (span := text.find(steps)) and span.kind != "mapping":
        text.remove(steps)
    elif extends:
        if section.name == "front" and plain_name(extends) != STANDARD and not text.find((*top, "back")):
            text.set((*top, "back"), {"extends": str(extends)})
        text.remove((*steps, "extends"))
    if (background := face.template.front.background) and not (own and own.background):
        text.set((*steps, "background"), plain(dict(background.typed)))
    inherited = [_entry(layer) for layer in section.layers[: len(section.layers) - len(own.layers if own else ())]]
    if own and own.layers:
        for index, entry in enumerate(inherited):
            text.insert((*steps, "layers"), index, entry)
    else:
        text.set((*steps, "layers"), inherited)
    for key, value in ((key, entry.raw(key)) for entry in reversed(face.entries) for key in _INHERITED):
        for path, part in (
            [((key, name), each) for name, each in value.items()] if isinstance(value, dict) else [((key,), value)]
        ):
            if part is not None and not text.find((*top, *path)):
                text.set((*top, *map(str, path)), plain(part))


def _entry(layer: Layer) -> dict[str, Any]:
    name = type_of(layer)
    settings = plain(settings_of(layer))
    brief = settings["name"] if name == "part" and len(layer.typed) == 1 else settings
    return {name: brief, **(plain(dict(layer.beside.typed)) if layer.beside else {})}


def _steps_in_side(row: Row) -> Steps:
    if not row.parent:
        return ()
    return (
        *_steps_in_side(row.parent),
        *[row.parent.type] * bool(row.parent.layer),
        "layers",
        row.parent.inner.index(row),
    )
