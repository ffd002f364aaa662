"""A theme: how a game looks and reads, never how it plays."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import Field, PrivateAttr, ValidationInfo, field_validator

from punchboard.art.fonts import FamilyName
from punchboard.art.picture_names import IconName, PictureRef, TextureName
from punchboard.base.problems import InputError, Location, Problems
from punchboard.base.resources import COMPONENTS
from punchboard.kit.additions import spare_shape
from punchboard.kit.component import Component
from punchboard.load.model import Model
from punchboard.load.nodes import Text, location_of
from punchboard.load.placeholders import filled
from punchboard.load.values import ColorValue, FileList, FileName, FormatVersion, Name, Parsed, Words, parse_name


def is_built_in(value: PictureRef | str) -> bool:
    """Whether a built-in theme chose this picture or word, and not the user's."""
    where = value.named_at if isinstance(value, PictureRef) else location_of(value)
    return where is not None and where.file.is_relative_to(COMPONENTS)


class Motif(Model):
    """One type of tile, flavour or symbol. With several icons, pieces take turns among them.

    A `picture` replaces all that would be drawn for it: the icon, and the scoop or frame that the icon is put on.
    """

    name: Words
    color: ColorValue
    icon: Annotated[FileList[IconName], Field(min_length=1)] = (spare_shape(0),)
    texture: TextureName | None = None
    accent: ColorValue | None = None
    picture: IconName | None = None

    def or_spare_shape(self, index: int) -> Self:
        return self if self.raw("icon") else self.model_copy(update={"icon": (spare_shape(index),)})

    def with_pictures(self, own: Mapping[Path, PictureRef]) -> Self:
        """Return the motif with its `picture`, if it has one, as its only icon."""
        icons, picture = self.icon, self.picture
        if picture:
            # An inherited picture gives way to an icon that a later theme names.
            last, icon_at, picture_at = (at and at.file for at in (self.where, self.at("icon"), picture.named_at))
            icons = (
                icons[:1] if self.raw("icon") and self.raw("picture") and icon_at == last != picture_at else (picture,)
            )
        icons = tuple(own.get(icon.file, icon) for icon in icons)
        return self.model_copy(update={"icon": icons, "picture": picture and icons[0]})


class Fonts(Model):
    """Each role takes one family or several, tried in order; `fallback` comes after all of them."""

    display: FileList[FamilyName] = ()
    body: FileList[FamilyName] = ()
    numbers: FileList[FamilyName] = ()
    fallback: FileList[FamilyName] = ()


class Back(Model):
    color: ColorValue
    icon: IconName
    texture: TextureName | None = None


def _parse_language(node: object) -> str:
    name = parse_name(node)
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}", name):
        raise InputError(f'"{name}" is not the code of a language', name.where, "write one such as de, ja or pt-BR")
    language, *rest = name.replace("_", "-").split("-")
    return "-".join([language.lower(), *rest])


def _english_forms(key: str, noun: str) -> dict[str, str]:
    """A noun's plural, and the noun with its article, under the keys for those."""
    stem = re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|z|ch|sh)$", r"\1e", noun))
    article = "an" if re.match(r"(?!uni|eu)[aeiou]", noun, re.IGNORECASE) else "a"
    return {f"{key}s": f"{stem}s", key.replace("noun-", "noun-a-", 1): f"{article} {noun}"}


class Ancestry(NamedTuple):
    """The themes that one was made from. They are ranked from 0, the game's default theme, to the theme itself."""

    ranks: Mapping[Path, int] = {}  # of each theme's file, and of those that it includes
    first_in_language: int = 0  # the rank of the theme that chose the language
    english: Mapping[str, str] = {}  # the default theme's words

    def rank(self, where: Location | None) -> int:
        """The rank of the theme that a value was written in, or -1 if it comes from no theme."""
        return self.ranks.get(where.file.resolve(), -1) if where else -1


class Theme(Model):
    optional_icons: ClassVar[tuple[str, ...]] = ()  # keys of `icons` for things that are drawn in code without one
    whole_pieces: ClassVar[tuple[str, ...]] = ()  # those of them that cover a piece

    format: FormatVersion = 1
    extends: Name | None = None
    include: FileList[FileName] = ()
    title: Words = ""
    language: Annotated[str, Parsed(_parse_language, {"type": "string", "examples": ["de", "pt-BR"]})] | None = None
    motifs: Mapping[str, Motif] = {}
    colors: dict[str, ColorValue] = {}
    icons: dict[str, IconName] = {}
    icon_folders: FileList[Name] = ()
    art: FileList[Name] = ()  # folders of pictures that are named as in the brief; those of a parent come last
    words: dict[str, Words] = {}
    fonts: Fonts = Fonts.model_construct()
    back: Back
    cover: IconName | None = None  # a painting for the box and the rulebook
    faces: Mapping[str, Any] = {}  # by kind, as `faces.lineage` reads them
    _ancestry: Ancestry = PrivateAttr(Ancestry())

    @property
    def ancestry(self) -> Ancestry:
        return self._ancestry

    @field_validator("words")
    @classmethod
    def _with_matching_nouns(cls, words: dict[str, str], info: ValidationInfo) -> dict[str, str]:
        """Let the built-in forms of a noun, and the nouns that are made from it, follow the user's word."""
        nouns = {key: noun for key, noun in words.items() if key.startswith("noun-")}
        is_english = (info.data.get("language") or "en").split("-")[0] == "en"
        for key, noun in list(nouns.items()) if is_english else ():
            for other, form in _english_forms(key, noun).items():
                if not is_built_in(noun) and is_built_in(nouns.get(other, "")):
                    nouns[other] = Text.at(form, location_of(noun))
        values = {key.removeprefix("noun-"): noun for key, noun in nouns.items()}
        return words | {key: filled(noun, values) for key, noun in nouns.items()}

    def with_pictures(self, own: Mapping[Path, PictureRef]) -> Self:
        """Return the theme as it is drawn, which is `Look.theme`. `own` has the pictures that replace emoji."""
        motifs = {key: motif.with_pictures(own) for key, motif in self.motifs.items()}
        back = self.back.model_copy(update={"icon": own.get(self.back.icon.file, self.back.icon)})
        return self.model_copy(update={"motifs": motifs, "back": back})

    @classmethod
    def new_keys(cls, components: Sequence[Component]) -> dict[str, Sequence[str]]:
        """By section, the keys that a theme for this deck may have although the default theme lacks them."""
        return {}

    def for_deck(self, components: Sequence[Component], problems: Problems) -> Self:
        """Override to report where the theme and the deck disagree, and to give a look to what the deck adds."""
        return self

    def garnished(self) -> list[str]:
        """The motifs whose icon is only a small part of what is drawn for them."""
        return []

    def disowns(self, title: str) -> bool:
        """Whether the game's title names something that this theme has replaced."""
        return False
