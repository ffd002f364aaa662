"""The fonts installed on this machine, read from their folders when one is first needed."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import uharfbuzz as hb

from punchboard.art.fonts.faces import FONT_SUFFIXES, Family, FontFace, is_sound, mapped
from punchboard.art.fonts.font import is_italic, weight_axis
from punchboard.load.names import plain_name

FOLDERS_VARIABLE = "PUNCHBOARD_FONT_FOLDERS"
_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _WIDER_FAMILY = 1, 4, 6, 16  # in the name table
_LAST_RESORT_FLAG = 1 << 14
_PLACEHOLDERS = ("lastresort", "last-resort", "adobe-blank", "adobe-notdef")


@dataclass(frozen=True)
class FoundFace:
    face: FontFace
    family: str
    font: hb.Font

    @cached_property
    def names(self) -> set[str]:
        return set(map(plain_name, _names_of(self.font.face)))

    @property
    def draws_letters(self) -> bool:
        """We draw only outlines, and a last-resort font has a box for every character."""
        face = self.font.face
        in_color = face.has_color_layers or face.has_color_paint or face.has_color_png or face.has_color_svg
        flags = int.from_bytes(face.reference_table("head").data[16:18])
        return not (in_color or flags & _LAST_RESORT_FLAG or plain_name(self.family).startswith(_PLACEHOLDERS))


class InstalledFonts:
    def __init__(self, folders: tuple[Path, ...]) -> None:
        self._found = [found for folder in folders for file in _font_files(folder) for found in faces_in(file)]
        self._by_face = {found.face: found for found in self._found}
        self._named: dict[str, Family | None] = {}
        faces: dict[str, list[FontFace]] = {}
        for found in self._found:
            faces.setdefault(found.family, []).append(found.face)
        self.families = {name: Family(name, tuple(members)) for name, members in sorted(faces.items())}

    def named(self, name: str) -> Family | None:
        wanted = plain_name(name)
        if wanted not in self._named:
            faces = tuple(found.face for found in self._found if wanted in found.names)
            self._named[wanted] = Family(name, faces) if faces else None
        return self._named[wanted]

    def may_supply(self, face: FontFace, characters: list[str]) -> bool:
        """A quick test, which opens no outline."""
        found = self._by_face[face]
        return all(found.font.get_nominal_glyph(ord(character)) for character in characters) and found.draws_letters


def installed_fonts() -> InstalledFonts:
    return _fonts_in(tuple(font_folders()))


_fonts_in = cache(InstalledFonts)


def font_folders(platform: str = sys.platform) -> list[Path]:
    """The user's own come first."""
    if (chosen := os.environ.get(FOLDERS_VARIABLE)) is not None:
        return [Path(folder) for folder in chosen.split(os.pathsep) if folder]
    home = Path(os.path.expanduser("~"))
    if platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA") or home / "AppData/Local")
        return [local / "Microsoft/Windows/Fonts", Path(os.environ.get("WINDIR") or "C:/Windows", "Fonts")]
    if platform == "darwin":
        downloaded = sorted(Path("/System/Library/AssetsV2").glob("com_apple_MobileAsset_Font*"))
        return [home / "Library/Fonts", Path("/Library/Fonts"), Path("/System/Library/Fonts"), *downloaded]
    own = Path(os.environ.get("XDG_DATA_HOME") or home / ".local/share")
    shared = [*os.environ.get("XDG_DATA_DIRS", "").split(":"), "/usr/local/share", "/usr/share"]
    return list(dict.fromkeys([own / "fonts", home / ".fonts", *(Path(data, "fonts") for data in shared if data)]))


def _font_files(folder: Path) -> Iterator[Path]:
    seen = set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:  # links may lead in a circle
            folders.clear()
            continue
        seen.add(real)
        folders.sort()
        yield from (Path(parent, name) for name in sorted(names) if name.lower().endswith(FONT_SUFFIXES))


def _names_of(face: hb.Face) -> list[str]:
    """All that a program may call it, in any language: "Arial", "Arial Narrow Bold" and "ArialNarrow-Bold"."""
    wanted = _FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _WIDER_FAMILY
    entries = (entry for entry in face.list_names() if entry.name_id in wanted)
    return [name for entry in entries if (name := face.get_name(entry.name_id, entry.language))]


def family_name(face: hb.Face) -> str:
    return face.get_name(_WIDER_FAMILY) or face.get_name(_FAMILY) or min(_names_of(face), default="")


def faces_in(file: Path) -> Iterator[FoundFace]:
    """A damaged or unreadable font is passed over, since the user did not ask for it."""
    with suppress(OSError, UnicodeError, hb.HarfBuzzError):
        if not file.is_file():
            return
        blob = mapped(file)
        for index in range(hb.Face(blob).count):
            face = hb.Face(blob, index)
            family = family_name(face)
            # macOS hides the families whose names begin with a dot.
            if family and not family.startswith(".") and is_sound(face, file):
                font, axis = hb.Font(face), weight_axis(face)
                style = font.get_style_value
                weights = (axis.min_value, axis.max_value) if axis else (style(hb.StyleTag.WEIGHT),) * 2
                described = FontFace(file, index, weights, is_italic(font), style(hb.StyleTag.WIDTH), installed=True)
                yield FoundFace(described, family, font)
