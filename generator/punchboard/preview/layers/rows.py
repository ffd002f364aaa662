"""The rows of the editor's list: each layer of a side as it is written, and where it came out on one piece."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from punchboard.cards.card import Card
from punchboard.faces.lineage import BASE, Faces
from punchboard.faces.lineage import Side as FaceSide
from punchboard.kit.component import Component
from punchboard.scene.geometry import IDENTITY, Box, Matrix
from punchboard.scene.items import Group, Item
from punchboard.scene.layers import PlacedLayer
from punchboard.scene.piece import Side
from punchboard.template.artwork import Artwork
from punchboard.template.layer import Layer
from punchboard.template.layers import LAYER_TYPES
from punchboard.template.templates import Template

_TYPE_NAMES = {place.partition(".")[2]: name for name, place in LAYER_TYPES.items()}
_MOST_SPOTS = 100  # a repeat may draw one layer thousands of times


class Spot(NamedTuple):
    """One place where a layer is drawn. `box` is turned by `angle` about its middle, and `to` takes it to the piece."""

    box: Box
    angle: float
    to: Matrix
    room: Box

    @property
    def turned_box(self) -> Box:
        across, down = (abs(turn(math.radians(self.angle))) for turn in (math.cos, math.sin))
        _, _, width, height = self.box
        return Box.centered(self.box.center, width * across + height * down, width * down + height * across)


class Section(NamedTuple):
    """A front, a back or a panel. `art` is made from the entries in its `lineage`, of which the last is its own.

    A card's section has its `template`. That of any other piece has its `face`, unless its kind draws it in code.
    """

    name: str
    lineage: Sequence[Artwork]
    art: Artwork | None
    template: Template | None = None
    face: FaceSide | None = None

    @property
    def written(self) -> Artwork | None:
        return self.lineage[-1] if self.lineage else None

    @property
    def layers(self) -> Sequence[Layer]:
        return face_layers(self.face) if self.face else self.art.layers if self.art else ()


@dataclass(eq=False)
class Row:
    """A layer, or with no `layer`, a whole section. Its `key`, such as `front.3.0`, is its place in the list."""

    key: str
    section: Section
    layer: Layer | None = None
    parent: "Row | None" = None
    inner: list["Row"] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)

    @property
    def type(self) -> str:
        return type_of(self.layer) if self.layer else ""

    @property
    def is_loose_group(self) -> bool:
        """Whether it is a group with no box of its own, which is outlined round the layers that it holds."""
        typed = self.layer.typed if self.layer and self.type == "group" else {"size": ""}
        return not typed.keys() & {"size", "center"} and ("at" in typed or "rotate" not in typed)

    def walk(self) -> Iterator["Row"]:
        yield self
        for row in self.inner:
            yield from row.walk()


def type_of(layer: Layer) -> str:
    return _TYPE_NAMES[type(layer).__name__]


def design_of(component: Component) -> str:
    """The name of the template or the face that lays it out."""
    return str(component.template.name if isinstance(component, Card) else component.kind)


def face_layers(face: FaceSide) -> list[Layer]:
    """A face's layers, after those of the face that it extends."""
    base, own = face.inherits.get(BASE), face.template.front.layers
    return [*(face_layers(base) if base else ()), *own[BASE in face.inherits :]]


def sections_of(component: Component, faces: Mapping[str, Faces], side: Side) -> list[Section]:
    """What one side of a piece shows. A piece that folds has all its panels on its front."""
    if not isinstance(component, Card):
        face: FaceSide | None = getattr(faces.get(component.kind, Faces()), side)
        entries = (each if side == "front" else each.back for each in (face.entries if face else ()))
        art = face.template.front if face and not face.is_blank else None
        return [Section(side, list(filter(None, entries)), art, None, face)]
    template = component.template
    rear = template.back if isinstance(template.back, Artwork) else None
    front = Section("front", template.written["front"], template.front, template)
    back = Section("back", template.written["back"] if rear else (), rear, template)
    if not (template.shape and template.shape.folds):
        return [front if side == "front" else back]
    panels = (Section(str(name), [panel], panel, template) for name, panel in template.panels.items())
    return [front, *[back] * bool(rear), *panels]


def rows_of(sections: Sequence[Section]) -> list[Row]:
    def filled(row: Row, layers: Sequence[Layer]) -> Row:
        row.inner = [
            filled(Row(f"{row.key}.{at}", row.section, each, row), each.inner) for at, each in enumerate(layers)
        ]
        return row

    return [filled(Row(section.name, section), section.layers) for section in sections]


def find_spots(rows: Sequence[Row], art: Item | None, to: Matrix = IDENTITY) -> list[Spot]:
    """Give each of these rows, and those inside them, the places where `art` has their layers. Returns the former."""
    if not isinstance(art, Group) or not rows:
        return []
    if not isinstance(art, PlacedLayer) or art.origin.name == BASE:
        return [spot for item in art.items for spot in find_spots(rows, item, art.transform.then(to))]
    row = next((each for each in rows if each.layer and each.layer.origin is art.origin), None)
    if not row or len(row.spots) >= _MOST_SPOTS:
        return []
    inside = find_spots(row.inner, Group(art.items, art.transform), to)
    if row.is_loose_group and inside:
        boxes = (each.turned_box.transformed(each.to.then(to.inverse())) for each in inside)
        row.spots.append(Spot(Box.holding(boxes), 0, to, art.room))
    else:
        middle, angle = art.transform.apply(art.box.center), math.atan2(art.transform.b, art.transform.a)
        row.spots.append(Spot(Box.centered(middle, *art.box[2:]), math.degrees(angle), to, art.room))
    return row.spots[-1:]
