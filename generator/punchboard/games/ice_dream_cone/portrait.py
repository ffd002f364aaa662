"""What a tourist looks like: an icon, or a figure made of parts."""

from functools import partial
from typing import Annotated, Any, Literal, Self

from pydantic import model_validator

from punchboard.art.emoji_set import emoji_names, icon_file
from punchboard.art.picture_names import IconName, PictureRef, find_picture, has_picture_suffix, shelf
from punchboard.base.problems import InputError
from punchboard.load.model import Model
from punchboard.load.names import find_name, name_hint, plain_name
from punchboard.load.values import ColorValue, FileList, ListOf, Parsed, Words, number, parse_name

Choice = PictureRef | Literal["none"]

_BEHIND_AN_ICON = ("icon", "backdrop", "sky")


def parts_for(slot: str) -> list[str]:
    """The names of the bundled drawings."""
    return list(shelf(f"portrait/{slot}"))


def _parse_part(value: object, slot: str) -> Choice:
    name, parts = parse_name(value), parts_for(slot)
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
    return Parsed(partial(_parse_part, slot=slot), {"type": "string", "examples": [*parts_for(slot), "none"]})


Backdrop = Annotated[Choice, _part("backdrop")]
Gear = Annotated[Choice, _part("gear")]
Outfit = Annotated[Choice, _part("outfit")]
Head = Annotated[Choice, _part("head")]
Detail = Annotated[Choice, _part("details")]
Eyes = Annotated[Choice, _part("eyes")]
Brows = Annotated[Choice, _part("brows")]
Nose = Annotated[Choice, _part("nose")]
Mouth = Annotated[Choice, _part("mouth")]
Beard = Annotated[Choice, _part("beard")]
Hair = Annotated[Choice, _part("hair")]
Glasses = Annotated[Choice, _part("glasses")]
Hat = Annotated[Choice, _part("hat")]
Hand = Annotated[Choice, _part("hand")]
Prop = Annotated[Choice, _part("prop")]
Tilt = Annotated[float, number(-20, 20)]
HeadSize = Annotated[float, number(0.7, 1.2)]


class Portrait(Model):
    """None is a slot that the file leaves open."""

    icon: IconName | None = None
    backdrop: Backdrop | None = None
    gear: Gear | None = None
    outfit: Outfit | None = None
    head: Head | None = None
    details: ListOf[Detail] | None = None
    eyes: Eyes | None = None
    brows: Brows | None = None
    nose: Nose | None = None
    mouth: Mouth | None = None
    beard: Beard | None = None
    hair: Hair | None = None
    glasses: Glasses | None = None
    hat: Hat | None = None
    hand: Hand | None = None
    prop: Prop | None = None
    skin: ColorValue | None = None
    hair_color: ColorValue | None = None
    hat_color: ColorValue | None = None
    outfit_color: ColorValue | None = None
    trim: ColorValue | None = None
    sky: ColorValue | None = None
    tilt: Tilt | None = None
    size: HeadSize | None = None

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


class Wardrobe(Model):
    """For each slot of a portrait, the choices that are dealt out among the tourists."""

    backdrop: FileList[Backdrop] = ()
    gear: FileList[Gear] = ()
    outfit: FileList[Outfit] = ()
    head: FileList[Head] = ()
    details: FileList[Detail] = ()
    eyes: FileList[Eyes] = ()
    brows: FileList[Brows] = ()
    nose: FileList[Nose] = ()
    mouth: FileList[Mouth] = ()
    beard: FileList[Beard] = ()
    hair: FileList[Hair] = ()
    glasses: FileList[Glasses] = ()
    hat: FileList[Hat] = ()
    hand: FileList[Hand] = ()
    prop: FileList[Prop] = ()
    skin: FileList[ColorValue] = ()
    hair_color: FileList[ColorValue] = ()
    hat_color: FileList[ColorValue] = ()
    outfit_color: FileList[ColorValue] = ()
    trim: FileList[ColorValue] = ()
    sky: FileList[ColorValue] = ()
    tilt: FileList[Tilt] = ()
    size: FileList[HeadSize] = ()


class CastMember(Model):
    name: Words | None = None
    portrait: Portrait | None = None
