"""Finds fonts on this machine: those that are installed, and the bold and italic files beside a named one."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

import uharfbuzz as hb

from punchboard.art.fonts.faces import BOLD, FONT_SUFFIXES, SEMIBOLD, Family, FontFace, is_sound, is_web_font, mapped
from punchboard.art.fonts.font import is_italic, weight_axis
from punchboard.load.names import plain_name
from punchboard.load.run import Run

FOLDERS_VARIABLE = "PUNCHBOARD_FONT_FOLDERS"
_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _WIDER_FAMILY = 1, 4, 6, 16  # in the name table
_LAST_RESORT_FLAG = 1 << 14
_PLACEHOLDERS = ("lastresort", "last-resort", "adobe-blank", "adobe-notdef")
# Some fonts have their style in their family's name.
_STYLE = re.compile(r"(?:[ -]*(?:regular|bold|italic|oblique))+$")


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
        """False for a colour font, since we draw only outlines, and for a last-resort font, which has only boxes."""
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
        """Whether the face lists every character. This is a quick test, which reads no outline."""
        found = self._by_face[face]
        return all(found.font.get_nominal_glyph(ord(character)) for character in characters) and found.draws_letters


def installed_fonts() -> InstalledFonts:
    return _fonts_in(tuple(font_folders()))


_fonts_in = cache(InstalledFonts)


def font_folders(platform: str = sys.platform) -> list[Path]:
    """Returns the folders where fonts are installed, the user's own first."""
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
    """Returns all the face's names, in every language: "Arial", "Arial Narrow Bold" and "ArialNarrow-Bold"."""
    wanted = _FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _WIDER_FAMILY
    entries = (entry for entry in face.list_names() if entry.name_id in wanted)
    return [name for entry in entries if (name := face.get_name(entry.name_id, entry.language))]


def family_name(face: hb.Face) -> str:
    return face.get_name(_WIDER_FAMILY) or face.get_name(_FAMILY) or min(_names_of(face), default="")


def faces_in(file: Path) -> Iterator[FoundFace]:
    """Yields the faces in a file. A damaged or unreadable one is skipped, since the user did not ask for it."""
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


def with_siblings(family: Family, run: Run) -> Family:
    """Adds the bold and italic faces that lie beside a font which was named by its file.

    The named file stays the regular face, whatever its weight. Its bold is the nearest face that is clearly heavier.
    """
    file = family.regular
    if not run.may_read(file) or (named := next(faces_in(file), None)) is None:
        return family
    # Only their names are read here. A face that is used is opened through the run.
    suffixes = (file.suffix.lower(),) if is_web_font(file) else FONT_SUFFIXES
    files = sorted(each for each in file.parent.glob("*") if each.suffix.lower() in suffixes and run.may_read(each))
    wanted = _family_and_width(named)
    siblings = [found.face for each in files for found in faces_in(each) if _family_and_width(found) == wanted]
    least, most = named.face.weights
    faces = list(family.faces)
    for bold, italic in ((True, False), (False, True), (True, True)):
        choices = [face for face in siblings if face.italic == (italic or named.face.italic)]
        if bold:
            choices = [face for face in choices if face.weights[1] >= max(SEMIBOLD, most + 100)]
        else:
            choices = [face for face in choices if face.weights[0] - 100 <= most and least <= face.weights[1] + 100]
        # A variable font makes its own bold.
        if choices and not (bold and least < most):
            face = Family("", tuple(choices)).nearest(max(BOLD, round(most) + 200) if bold else round(most))
            own = FontFace(face.file, face.index, italic=italic)
            faces.append(replace(own, weights=(BOLD, BOLD)) if bold else own)
    return replace(family, faces=tuple(faces))


def _family_and_width(found: FoundFace) -> tuple[str, float]:
    return _STYLE.sub("", found.family.lower()), found.face.width
