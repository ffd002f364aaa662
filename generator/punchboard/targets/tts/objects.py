"""Tabletop Simulator's saved objects, as JSON. Sizes come in mm, and positions in the table's units."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

from punchboard.scene.geometry import Point

State = dict[str, Any]

MOST_COLUMNS, MOST_ROWS, MOST_PIXELS = 10, 7, 4096  # of a card sheet

# Estimates of each object at scale 1, in the table's units.
_CARD_LONG_SIDE, _TILE_SHORT_SIDE, _TOKEN_SIDE, _DIE_SIDE, _BAG_SIDE = 3.06, 2.0, 3.6, 1.0, 2.5
_BOARD_HEIGHT, _FIGURINE_HEIGHT, _FIGURINE_BASE = 23.4, 2.0, 1.5
_WITH_FRAME = 1.1  # a board's size, as a multiple of its image's
_UNITS_PER_MM = _CARD_LONG_SIDE / 88.9  # so a poker card has scale 1

# A die's image is square. For faces 1 to 6: the middle of each in that image, and how far it is turned there.
DIE_PIXELS, DIE_FACE_PIXELS, DIE_CELL_PIXELS = 2048, 613, 690
DIE_CELLS = (
    ((333, 1714), 180),
    ((333, 1024), 0),
    ((1023, 1714), 0),
    ((1023, 1024), 0),
    ((1713, 1024), 0),
    ((1713, 1714), 180),
)
_DIE_FACE_UP = (-90, 0), (0, 0), (0, -90), (0, 90), (0, -180), (90, 0)  # degrees about x and z

_NO_CODES = str.maketrans("[]{}", "()()")  # the simulator reads [b] as a style, and {en} as a language


class CardShape(IntEnum):
    ROUNDED = 0
    RECTANGLE = 1
    ROUNDED_HEX = 2
    HEX = 3
    CIRCLE = 4


class TileShape(IntEnum):
    RECTANGLE = 0
    HEX = 1
    CIRCLE = 2
    ROUNDED = 3


class Label(NamedTuple):
    """Players see the name. The id goes in the game master's notes, where a script can read it."""

    name: str
    id: str = ""


class Images(NamedTuple):
    """The addresses of an object's images."""

    front: str
    back: str = ""


@dataclass(frozen=True)
class TableObject:
    """An object, and the width and depth of table that it needs."""

    state: State
    footprint: Point

    def moved(self, **transform: float) -> "TableObject":
        return TableObject(self.state | {"Transform": self.state["Transform"] | transform}, self.footprint)

    def turned(self, degrees: float) -> "TableObject":
        """Turn the object clockwise, as seen from above."""
        return self.moved(rotY=self.state["Transform"]["rotY"] + degrees)

    def locked(self) -> "TableObject":
        return TableObject(self.state | {"Locked": True}, self.footprint)


@dataclass(frozen=True)
class CardSheet:
    """`key` is unique in a saved object. With `unique_backs`, the back's image is a sheet too."""

    key: int
    images: Images
    columns: int
    rows: int
    unique_backs: bool
    shape: CardShape

    def state(self) -> State:
        return {
            "FaceURL": self.images.front,
            "BackURL": self.images.back,
            "NumWidth": self.columns,
            "NumHeight": self.rows,
            "BackIsHidden": True,
            "UniqueBack": self.unique_backs,
            "Type": int(self.shape),
        }


def card(label: Label, sheet: CardSheet, slot: int, size: Point) -> TableObject:
    """Make a card. The simulator turns a wide image to fit an upright card, so a wide card is turned back."""
    side, is_sideways = max(size) * _UNITS_PER_MM, size[0] > size[1] * 1.001
    state = _object("Card", label, side / _CARD_LONG_SIDE) | {
        "Hands": True,
        "HideWhenFaceDown": True,
        "SidewaysCard": is_sideways,
        "CardID": sheet.key * 100 + slot,
        "CustomDeck": {str(sheet.key): sheet.state()},
    }
    return TableObject(state, (side, side)).turned(-90 * is_sideways)


def deck(name: str, cards: Sequence[TableObject]) -> TableObject:
    """Make a face-down deck. The simulator cannot load a deck of one card, so a single card lies face up."""
    states, first = [each.state for each in cards], cards[0]
    if len(cards) == 1:
        return TableObject(first.state | {"Name": "CardCustom"}, first.footprint)
    state = _object("DeckCustom", Label(name)) | {
        "Transform": first.state["Transform"],
        "HideWhenFaceDown": True,
        "SidewaysCard": first.state["SidewaysCard"],
        "DeckIDs": [each["CardID"] for each in states],
        "CustomDeck": {key: sheet for each in states for key, sheet in each["CustomDeck"].items()},
        "ContainedObjects": states,
    }
    return TableObject(state, first.footprint).moved(rotZ=180)


def board(label: Label, images: Images, size: Point) -> TableObject:
    """Make a board. It has only one face, and the simulator puts a frame round it."""
    width, height = _in_units(size)
    state = _object("Custom_Board", label, height / _BOARD_HEIGHT)
    state |= _custom(images, WidthScale=round(width / height, 5))
    return TableObject(state, (width * _WITH_FRAME, height * _WITH_FRAME))


def tile(label: Label, images: Images, size: Point, shape: TileShape) -> TableObject:
    """Make a tile. `Stretch` gives it the proportions of its image."""
    footprint = _in_units(size)
    cut = {"Type": int(shape), "Thickness": 0.1, "Stackable": False, "Stretch": True}
    return TableObject(
        _object("Custom_Tile", label, min(footprint) / _TILE_SHORT_SIDE) | _custom(images, CustomTile=cut), footprint
    )


def token(label: Label, images: Images, size: Point) -> TableObject:
    """Make a token, which is cut from a square image. It can have only one picture, so its back is a second state."""
    footprint = _in_units(size)
    cut = {"Thickness": 0.1, "MergeDistancePixels": 5.0, "StandUp": False, "Stackable": False}
    state = _object("Custom_Token", label, footprint[0] / _TOKEN_SIDE) | _custom(Images(images.front), CustomToken=cut)
    if images.back:
        state["States"] = {"2": token(label, Images(images.back), size).state}
    return TableObject(state, footprint)


def die(label: Label, images: Images, side_mm: float) -> TableObject:
    side = side_mm * _UNITS_PER_MM
    state = _object("Custom_Dice", label, side / _DIE_SIDE, is_flat=False) | _custom(images, CustomDice={"Type": 1})
    state["RotationValues"] = [
        {"Value": str(number), "Rotation": {"x": x, "y": 0, "z": z}} for number, (x, z) in enumerate(_DIE_FACE_UP, 1)
    ]
    return TableObject(state, (side, side)).moved(posY=round(1 + side / 2, 3))


def figurine(label: Label, images: Images, size: Point) -> TableObject:
    width, height = _in_units(size)
    scale = height / _FIGURINE_HEIGHT
    state, base = _object("Figurine_Custom", label, scale, is_flat=False) | _custom(images), _FIGURINE_BASE * scale
    return TableObject(state, (max(width, base), base))


def bag(name: str, contents: Sequence[TableObject], color: Sequence[float]) -> TableObject:
    tint = dict(zip("rgb", (round(channel, 3) for channel in color), strict=False))
    state = _object("Bag", Label(name)) | {"ColorDiffuse": tint, "ContainedObjects": [each.state for each in contents]}
    return TableObject(state, (_BAG_SIDE, _BAG_SIDE))


def saved_object(title: str, note: str, objects: Sequence[TableObject], shrink: float = 1) -> bytes:
    """Write the JSON file. Every size and distance is multiplied by `shrink`."""
    guids = _guids(title)
    states = [_finished(each.state, guids, shrink) for each in objects]
    save = {"SaveName": title.translate(_NO_CODES), "GameMode": "", "Note": note, "ObjectStates": states}
    return json.dumps(save, indent=1).encode()


def _in_units(size: Point) -> Point:
    return size[0] * _UNITS_PER_MM, size[1] * _UNITS_PER_MM


def _object(kind: str, label: Label, scale: float = 1, *, is_flat: bool = True) -> State:
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    return {
        "Name": kind,
        "Nickname": label.name.translate(_NO_CODES),
        "GMNotes": label.id,
        "Transform": place | {"scaleX": scale, "scaleY": 1 if is_flat else scale, "scaleZ": scale},
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
    }


def _custom(images: Images, **settings: object) -> State:
    addresses = {"ImageURL": images.front, "ImageSecondaryURL": images.back}
    return {"CustomImage": {**addresses, "ImageScalar": 1, "WidthScale": 0, **settings}}


def _guids(seed: str) -> Iterator[str]:
    """Yield distinct ids of six hex digits, which are the same on every run."""
    start = int(hashlib.sha256(seed.encode()).hexdigest()[:6], 16)
    return (f"{(start + step) % 16**6:06x}" for step in range(16**6))


def _finished(state: State, guids: Iterator[str], shrink: float) -> State:
    place = state["Transform"]
    shrunk = {key: round(place[key] * shrink, 5) for key in ("posX", "posZ", "scaleX", "scaleY", "scaleZ")}
    done = {"GUID": next(guids), **state, "Transform": place | shrunk}
    if "ContainedObjects" in state:
        done["ContainedObjects"] = [_finished(inner, guids, shrink) for inner in state["ContainedObjects"]]
    if "States" in state:
        done["States"] = {key: _finished(inner, guids, shrink) for key, inner in state["States"].items()}
    return done
