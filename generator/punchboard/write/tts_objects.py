"""Tabletop Simulator's saved objects: cards, decks, tokens and bags, as JSON."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

State = dict[str, Any]

MOST_COLUMNS, MOST_ROWS, MOST_PIXELS = 10, 7, 4096  # of a card sheet
# At scale 1 every card is as tall as a poker card, and a token's square image is this wide, in the table's units.
_POKER_MM, _CARD_UNITS, _TOKEN_UNITS = 88.9, 3.06, 3.6
_UNITS_PER_MM = _CARD_UNITS / _POKER_MM
_BAG_UNITS, _GAP_UNITS, _ROW_UNITS = 2.5, 1.0, 24.0


class CardShape(IntEnum):
    ROUNDED = 0
    RECTANGLE = 1
    CIRCLE = 4


@dataclass(frozen=True)
class CardSheet:
    """`key` is unique in a saved object. With `unique_backs`, the back's image is a sheet too."""

    key: int
    face_url: str
    back_url: str
    columns: int
    rows: int
    unique_backs: bool
    shape: CardShape

    def state(self) -> State:
        return {
            "FaceURL": self.face_url,
            "BackURL": self.back_url,
            "NumWidth": self.columns,
            "NumHeight": self.rows,
            "BackIsHidden": True,
            "UniqueBack": self.unique_backs,
            "Type": int(self.shape),
        }


def card(name: str, sheet: CardSheet, slot: int, height_mm: float) -> State:
    fields = {"CardID": sheet.key * 100 + slot, "CustomDeck": {str(sheet.key): sheet.state()}}
    return _object("Card", name, height_mm / _POKER_MM) | {"Hands": True, "HideWhenFaceDown": True} | fields


def deck(name: str, cards: Sequence[State]) -> State:
    """Face down. The game cannot load a deck of one, so that is a card, face up."""
    if len(cards) == 1:
        return cards[0] | {"Name": "CardCustom"}
    return _object("DeckCustom", name) | {
        "Transform": cards[0]["Transform"] | {"rotZ": 180},
        "HideWhenFaceDown": True,
        "DeckIDs": [each["CardID"] for each in cards],
        "CustomDeck": {key: sheet for each in cards for key, sheet in each["CustomDeck"].items()},
        "ContainedObjects": list(cards),
    }


def token(name: str, image_url: str, image_mm: float, back_url: str | None = None) -> State:
    """Cut from a square image `image_mm` wide. A token has one picture, so its back is a second state."""
    cut = {"Thickness": 0.1, "MergeDistancePixels": 5.0, "StandUp": False, "Stackable": False}
    state = _object("Custom_Token", name, image_mm * _UNITS_PER_MM / _TOKEN_UNITS)
    state["CustomImage"] = {"ImageURL": image_url, "ImageSecondaryURL": "", "WidthScale": 0, "CustomToken": cut}
    return state | ({"States": {"2": token(name, back_url, image_mm)}} if back_url else {})


def bag(name: str, contents: Sequence[State], color: Sequence[float]) -> State:
    tint = dict(zip("rgb", (round(channel, 3) for channel in color), strict=False))
    return _object("Bag", name) | {"ColorDiffuse": tint, "ContainedObjects": list(contents)}


def saved_object(title: str, note: str, objects: Sequence[tuple[State, float]]) -> bytes:
    """The objects side by side on the table. Each comes with its longest side in mm, or 0 for a bag."""
    spots = _spots([size * _UNITS_PER_MM or _BAG_UNITS for _, size in objects])
    placed = [
        state | {"Transform": state["Transform"] | {"posX": x, "posZ": z}}
        for (state, _), (x, z) in zip(objects, spots, strict=True)
    ]
    guids = _guids(title)
    save = {"SaveName": title, "GameMode": "", "Note": note, "ObjectStates": [_named(s, guids) for s in placed]}
    return json.dumps(save, indent=1).encode()


def _object(kind: str, name: str, scale: float = 1) -> State:
    size = round(scale, 5)
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    return {
        "Name": kind,
        "Nickname": name,
        "Transform": place | {"scaleX": size, "scaleY": 1, "scaleZ": size},
        "ColorDiffuse": {"r": 1, "g": 1, "b": 1},
    }


def _spots(sizes: Sequence[float]) -> Iterator[tuple[float, float]]:
    pitch = max(sizes) + _GAP_UNITS
    across = max(1, min(len(sizes), int(_ROW_UNITS / pitch)))
    for index in range(len(sizes)):
        yield round((index % across - (across - 1) / 2) * pitch, 3), round(-(index // across) * pitch, 3)


def _guids(seed: str) -> Iterator[str]:
    """Six hex digits, distinct, and the same on every run."""
    start = int(hashlib.sha256(seed.encode()).hexdigest()[:6], 16)
    return (f"{(start + step) % 16**6:06x}" for step in range(16**6))


def _named(state: State, guids: Iterator[str]) -> State:
    named = {"GUID": next(guids), **state}
    if "ContainedObjects" in state:
        named["ContainedObjects"] = [_named(inner, guids) for inner in state["ContainedObjects"]]
    if "States" in state:
        named["States"] = {key: _named(inner, guids) for key, inner in state["States"].items()}
    return named
