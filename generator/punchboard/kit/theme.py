"""A theme: how a game looks and reads, never how it plays."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field

from punchboard.art.fonts import FamilyName
from punchboard.art.picture_names import IconName, PictureRef, TextureName
from punchboard.base.problems import InputError, Problems
from punchboard.kit.component import Component
from punchboard.load.model import Model
from punchboard.load.values import ColorValue, FileList, FileName, FormatVersion, Name, Parsed, Words, parse_name


class Motif(Model):
    """One type of tile, flavour or symbol. With several icons, pieces take turns among them."""

    name: Words
    color: ColorValue
    icon: Annotated[FileList[IconName], Field(min_length=1)]
    texture: TextureName | None = None
    accent: ColorValue | None = None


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


class Theme(Model):
    format: FormatVersion = 1
    extends: Name | None = None
    include: FileList[FileName] = ()
    title: Words = ""
    language: Annotated[str, Parsed(_parse_language, {"type": "string", "examples": ["de", "pt-BR"]})] | None = None
    motifs: Mapping[str, Motif] = {}
    colors: dict[str, ColorValue] = {}
    icons: dict[str, IconName] = {}
    icon_folders: FileList[Name] = ()
    words: dict[str, Words] = {}
    fonts: Fonts = Fonts.model_construct()
    back: Back
    faces: Mapping[str, Any] = {}  # by kind, as `faces.lineage` reads them

    def with_pictures(self, own: Mapping[Path, PictureRef]) -> Self:
        """Return the theme with these pictures in place of the files that its motifs and its back name."""
        motifs = {
            key: motif.model_copy(update={"icon": tuple(own.get(icon.file, icon) for icon in motif.icon)})
            for key, motif in self.motifs.items()
        }
        back = self.back.model_copy(update={"icon": own.get(self.back.icon.file, self.back.icon)})
        return self.model_copy(update={"motifs": motifs, "back": back})

    def check_against(self, components: Sequence[Component], problems: Problems) -> None:
        """Override to report what the theme says of components that the game lacks."""
