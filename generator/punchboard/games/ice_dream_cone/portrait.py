"""What a tourist looks like: an icon, or a figure made of parts. A theme's lists fill the slots that are left open."""

import re
from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from typing import Annotated, Any, Literal, Self, TypeVar, get_args

from pydantic import create_model, model_validator

from punchboard.art.emoji_set import emoji_names, icon_file
from punchboard.art.picture_names import IconName, PictureRef, find_picture, has_picture_suffix, shelf
from punchboard.base.problems import InputError
from punchboard.load.model import Model
from punchboard.load.names import find_name, name_hint, plain_name
from punchboard.load.nodes import location_of
from punchboard.load.values import ColorValue, FileList, ListOf, Parsed, Words, number, parse_name

T = TypeVar("T")
Choice = PictureRef | Literal["none"]

_BEHIND_AN_ICON = ("icon", "backdrop", "sky")
# These slots stay empty if a portrait does not name them: no hat named means no hat, but a nose is still expected.
_ADD_ONS = ("gear", "details", "beard", "glasses", "hat", "prop")


def _parts_for(slot: str) -> list[str]:
    """The names of the bundled drawings."""
    return list(shelf(f"portrait/{slot}"))


def _parse_part(value: object, slot: str) -> Choice:
    name, parts = parse_name(value), _parts_for(slot)
    if plain_name(name) == "none":
        return "none"
    if find_name(name, parts) or has_picture_suffix(name):
        return find_picture(name, f"portrait/{slot}")
    if "." in name or icon_file(name) or find_name(name, shelf("icons")):
        return find_picture(name)
    hint = name_hint(name, [*parts, "none"]) or f"choose from {', '.join(parts)}"
    if slot == "prop":
        hint = name_hint(name, parts) or name_hint(name, list(emoji_names())) or hint
    raise InputError(f'unknown {slot} "{name}"', name.where, hint)


def _part(slot: str) -> Parsed:
    return Parsed(partial(_parse_part, slot=slot), {"type": "string", "examples": [*_parts_for(slot), "none"]})


Detail = Annotated[Choice, _part("details")]


class Portrait(Model):
    """A slot that is left out is filled from the theme's pools."""

    icon: IconName | None = None
    backdrop: Annotated[Choice, _part("backdrop")] | None = None
    gear: Annotated[Choice, _part("gear")] | None = None
    outfit: Annotated[Choice, _part("outfit")] | None = None
    head: Annotated[Choice, _part("head")] | None = None
    details: ListOf[Detail] | None = None
    eyes: Annotated[Choice, _part("eyes")] | None = None
    brows: Annotated[Choice, _part("brows")] | None = None
    nose: Annotated[Choice, _part("nose")] | None = None
    mouth: Annotated[Choice, _part("mouth")] | None = None
    beard: Annotated[Choice, _part("beard")] | None = None
    hair: Annotated[Choice, _part("hair")] | None = None
    glasses: Annotated[Choice, _part("glasses")] | None = None
    hat: Annotated[Choice, _part("hat")] | None = None
    hand: Annotated[Choice, _part("hand")] | None = None
    prop: Annotated[Choice, _part("prop")] | None = None
    skin: ColorValue | None = None
    hair_color: ColorValue | None = None
    hat_color: ColorValue | None = None
    outfit_color: ColorValue | None = None
    trim: ColorValue | None = None
    sky: ColorValue | None = None
    tilt: Annotated[float, number(-20, 20)] | None = None
    size: Annotated[float, number(0.7, 1.2)] | None = None

    @classmethod
    def from_shorthand(cls, value: Any) -> Any:
        return {"icon": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _is_an_icon_or_parts(self) -> Self:
        icon_at = self.at("icon")
        for key, value in self if self.icon and icon_at else ():
            at = self.at(key)
            # Parts inherited from another theme give way to the icon.
            if value is not None and key not in _BEHIND_AN_ICON and at and icon_at and at.file == icon_at.file:
                message = f'an icon stands for the whole figure, so "{key.replace("_", "-")}" would not show'
                raise InputError(message, at, "beside an icon, give only a backdrop and a sky")
        return self


def _wardrobe_fields() -> dict[str, Any]:
    """A list for each slot of a portrait but its icon."""
    slots = {slot: get_args(field.annotation)[0] for slot, field in Portrait.model_fields.items() if slot != "icon"}
    slots["details"] = Detail  # A portrait may have several, but they are dealt one at a time.
    return {slot: (FileList[choice], ()) for slot, choice in slots.items()}  # type: ignore[valid-type]


class Wardrobe(create_model("Slots", __base__=Model, **_wardrobe_fields())):  # type: ignore[misc]
    """For each slot of a portrait, the choices that are dealt out among the tourists."""


class CastMember(Model):
    name: Words | None = None
    portrait: Portrait | None = None
    picture: IconName | None = None  # a painting in place of the whole portrait, with its bleed


def recast(own: Portrait | None, cast: Portrait | None) -> Portrait | None:
    """A tourist's portrait with the slots that the theme's cast changes. An icon or a whole face is a new person."""
    if not own or not cast or cast.icon or (cast.head and cast.eyes and cast.mouth):
        return cast or own
    if own.icon and any(value is not None and key not in _BEHIND_AN_ICON for key, value in cast):
        return cast  # an icon has no parts to change
    return cast.model_copy(update={key: value for key, value in own if getattr(cast, key) is None})


def completed(portrait: Portrait | None, tourist_id: str, pools: Wardrobe, everyone: Wardrobe) -> Portrait:
    """The portrait with each slot taken from `everyone`, else from the portrait itself, else from `pools`."""
    own = portrait or Portrait.model_construct()
    dealt: dict[str, Any] = {}
    for slot in Wardrobe.model_fields:
        is_open = getattr(own, slot) is None and not (portrait and slot in _ADD_ONS)
        for_all = () if _is_an_exception(own, everyone, slot) else getattr(everyone, slot)
        if choices := for_all or (getattr(pools, slot) if is_open else ()):
            choice = _deal(choices, tourist_id, slot)
            dealt[slot] = (choice,) if slot == "details" else choice
    if own.hand is None and not everyone.hand and dealt.get("prop", own.prop) in (None, "none"):
        dealt["hand"] = "none"  # The pool's hands are drawn to hold something.
    return own.model_copy(update=dealt)


def _is_an_exception(portrait: Portrait, everyone: Wardrobe, slot: str) -> bool:
    """Whether one file sets this slot both for everyone and for this tourist. The tourist's own then wins."""
    own, shared = location_of(portrait.raw(slot)), location_of(everyone.raw(slot))
    return bool(own and shared and own.file == shared.file)


def _deal(choices: Sequence[T], tourist_id: str, slot: str) -> T:
    """Chooses alike on every run. Ids that end in a number share a shuffled pack, so that choices are spread evenly."""
    name = plain_name(tourist_id)
    digits = re.search(r"[0-9]{1,9}$", name)
    stem, place = (name[: digits.start()], int(digits[0]) - 1) if digits else (name, 0)
    shuffle, card = divmod(place, len(choices))
    pack = sorted(range(len(choices)), key=lambda index: sha256(f"{stem} {slot} {shuffle} {index}".encode()).digest())
    return choices[pack[card]]
