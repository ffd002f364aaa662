"""Each kind's front and back, settled among the themes that extend one another."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from punchboard.base.limits import MAX_INHERITED_FACES
from punchboard.base.problems import InputError, Location
from punchboard.base.resources import is_built_in
from punchboard.kit.backs import BACK_PARTS
from punchboard.kit.kind import AnyKind
from punchboard.kit.parts import Part
from punchboard.load.names import find_name, pick_name, plain_name
from punchboard.load.nodes import Fields, location_of
from punchboard.load.numbers import described
from punchboard.load.run import Run
from punchboard.template.artwork import Artwork, part_layer, theme_artwork
from punchboard.template.compute import Compute
from punchboard.template.pixel_units import with_pixels
from punchboard.template.templates import BackEntry, Template, TemplateEntry, read_entry
from punchboard.template.text_styles import TextStyles

STANDARD = "standard"
COVER = "cover"  # the face of the box's lid
COVER_PARTS = "title", "facts", "piece", "subject", "pieces", "strewn", "glow"
CUTTING_KEYS = "shape", "split", "panels"
BASE = "(base)"  # the part that `extends` puts first, which no file names


@dataclass(frozen=True, eq=False)
class Side:
    """One side of a kind as a theme lays it out. Its layers are held as the front of `template`.

    `entries` are the faces that its styles and defaults come from. `inherits` has the sides that it may draw as parts:
    the one that it replaces, and the one that it extends. A None among those stands for what the kind draws in code.
    """

    template: Template
    entries: tuple[TemplateEntry, ...]
    parts: Mapping[str, Part]
    inherits: Mapping[str, Side | None]
    where: Location | None
    is_blank: bool = False

    @cached_property
    def is_users(self) -> bool:
        return is_users(self.where)

    @cached_property
    def paints_all(self) -> bool:
        """Whether its layers are sure to cover the piece, as those of a built-in face do."""
        base = self.inherits.get(BASE)
        return not self.is_users or (base.paints_all if base else BASE in self.inherits)

    @cached_property
    def varying(self) -> Sequence[str]:
        """The names of the fields and parts that may differ between two components of one outline."""
        fields = (ref.name for ref in self.template.field_refs if ref.key != "variant" and not ref.is_optional)
        return [*fields, *filter(self._varies, self.template.part_names)]

    @cached_property
    def copies(self) -> int:
        """How many inherited sides it draws, at any depth."""
        names = (name for name in map(plain_name, self.template.part_names) if name in self.inherits)
        return sum(1 + (whole.copies if (whole := self.inherits[name]) else 0) for name in names)

    def _varies(self, part_name: str) -> bool:
        if (name := plain_name(part_name)) in self.inherits:
            return (whole := self.inherits[name]) is None or bool(whole.varying)
        return bool(self.parts[name].fields)


class Faces(NamedTuple):
    front: Side | None = None
    back: Side | None = None


def is_users(where: Location | None) -> bool:
    """Whether a place is outside the files that come with Punchboard."""
    return not (where and is_built_in(where.file))


def read_faces(sections: Sequence[tuple[str, Any]], kinds: Mapping[str, AnyKind], run: Run) -> dict[str, Faces]:
    """Read the `faces` of each named theme, the most distant first. A theme's side replaces its parent's."""
    faces: dict[str, Faces] = {}
    earlier: dict[str, Mapping[str, Faces]] = {}
    for theme, section in sections:
        earlier[STANDARD] = dict(faces)
        if section is not None and not isinstance(section, Fields):
            raise InputError(f'"faces" takes "kind: template" pairs, not {described(section)}', location_of(section))
        for typed, node in (section or {}).items():
            run.problems.stop_if_flooded()
            with run.problems.collect(location_of(typed)):
                kind = cover_kind(kinds) if plain_name(typed) == COVER else _kind_named(typed, kinds)
                inherited = {name: each.get(kind.name, Faces()) for name, each in earlier.items()}
                own = with_pixels(node, node.lookup("dpi"), node.lookup("origin")) if isinstance(node, Fields) else node
                entry = read_entry(typed, own, run, f"{plain_name(theme)}.")
                faces[kind.name] = _FaceReader(entry, kind, inherited, location_of(typed)).faces(run)
        earlier[theme] = dict(faces)
    return faces


def cover_kind(kinds: Mapping[str, AnyKind]) -> AnyKind:
    """The cover as a kind, so that its face is read like any other. It has only names: the box draws its parts."""
    names = *COVER_PARTS, *(name for kind in kinds.values() for name in kind.parts)
    return replace(kinds["card"], name=COVER, parts=dict.fromkeys(names, Part(lambda *_: None, ())))


def _kind_named(typed: str, kinds: Mapping[str, AnyKind]) -> AnyKind:
    coded = [name for name in kinds if name != "card"]
    if plain_name(typed) == "card" or not coded:
        raise InputError(f'a theme cannot lay out "{typed}"', hint='a card\'s layout is under "templates" in its game')
    return kinds[pick_name(typed, [*coded, COVER], "kind", location_of(typed))]


@dataclass(frozen=True)
class _FaceReader:
    """Reads one kind's entry under `faces`.

    `inherited` has that kind's faces in each theme that this one extends. The parent's are under `standard` too.
    """

    entry: TemplateEntry
    kind: AnyKind
    inherited: Mapping[str, Faces]
    where: Location | None

    def faces(self, run: Run) -> Faces:
        entry, parent = self.entry, self.inherited[STANDARD]
        if key := next((key for key in CUTTING_KEYS if entry.raw(key) is not None), None):
            raise InputError(f'a face has no "{key}", since a piece is cut as its kind says', entry.at(key))
        front, back = parent
        if entry.extends:
            start = self._start(entry.extends)
            front, back = self._side(entry, {STANDARD: parent.front, BASE: start.front}), start.back
        elif entry.layers or entry.background:
            front = self._side(entry, {STANDARD: parent.front})
        if entry.back:
            back = self._back(entry.back, parent.back)
            telling = (
                name for name in back.varying if location_of(name) and plain_name(name) not in back.template.defaults
            )
            if self.kind.is_dealt_face_down and (name := next(telling, None)):
                message = f'this back shows "{name}", so players can tell the pieces apart while they are face down'
                run.problems.warn(message, location_of(name), "keep the backs of one kind alike")
        return Faces(front, back)

    def _back(self, own: BackEntry, standard: Side | None) -> Side:
        keyword = find_name(own.extends or "", ("none", "theme"))
        if keyword == "none" and (own.layers or own.background):
            raise InputError('a back cannot extend "none"', own.at("extends"))
        if keyword == "theme":
            return self._side(Artwork.of((*theme_artwork().layers, *own.layers), own.background), {STANDARD: standard})
        base = {BASE: self._start(own.extends).back} if own.extends and not keyword else {}
        return self._side(own, {STANDARD: standard, **base}, is_blank=keyword == "none")

    def _start(self, extends: str) -> Faces:
        if not (name := find_name(extends, self.inherited)):
            hint = f"name {STANDARD}, or a theme that this one extends: {', '.join(list(self.inherited)[1:])}"
            raise InputError(f'a face cannot extend "{extends}"', location_of(extends), hint)
        return self.inherited[name]

    def _side(self, own: Artwork, inherits: Mapping[str, Side | None], *, is_blank: bool = False) -> Side:
        parts, base = {**BACK_PARTS, **self.kind.parts}, inherits.get(BASE)
        for name in own.part_names:
            pick_name(name, [*self.kind.parts, *BACK_PARTS, STANDARD], "part", location_of(name))
        entries = (*(base.entries if base else ()), self.entry)
        under = [part_layer(BASE, f"{own.id}.extends")] if BASE in inherits else []
        art = Artwork.of((*under, *own.layers), own.background or (base.template.front.background if base else None))
        template = Template(
            name=self.kind.name,
            shape=None,
            safe=next((entry.safe for entry in reversed(entries) if entry.safe), None),
            front=art,
            back=None,
            panels={},
            defaults={key: cell for entry in entries for key, cell in entry.fields.items()},
            text_styles=TextStyles.inherited(entries),
            compute=Compute({key: each for entry in entries for key, each in entry.compute.items()}),
        )
        side = Side(template, entries, parts, inherits, self.where, is_blank)
        if side.copies > MAX_INHERITED_FACES:
            raise InputError(f"this face draws over the limit of {MAX_INHERITED_FACES} inherited faces", self.where)
        return side
