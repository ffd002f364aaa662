"""What a picture's name in a file refers to: a file of one's own, bundled art, or an emoji."""

import re
from functools import cache, partial
from pathlib import Path
from typing import Annotated, NamedTuple

from punchboard.art.emoji_set import emoji_names, icon_file
from punchboard.base.problems import InputError, Location
from punchboard.base.resources import ART
from punchboard.load.names import find_name, name_hint
from punchboard.load.run import named_path
from punchboard.load.values import Parsed, parse_name

PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".jfif", ".webp", ".avif", ".gif", ".tif", ".tiff", ".bmp")
_NAMED_SUFFIXES = (*PICTURE_SUFFIXES, ".pdf")  # most PDFs are not art, so a name without its suffix finds none
_MM = r"\d{1,4}(?:\.\d{1,6})?"
_PAGE = rf"\d{{1,6}}(?:@{_MM}(?-i:x){_MM}\+{_MM}\+{_MM})?"
_ELEMENT = re.compile(rf"#((?<=\.svg#)[^#/\\]+|(?<=\.pdf#){_PAGE})$", re.IGNORECASE)
UNCROPPED = " uncropped"  # after an element's id, which cannot hold a space: the element keeps its whole canvas


class PictureRef(NamedTuple):
    """A picture's file, and where it was named. `file` may end in `#` and an SVG's element or a PDF's page."""

    file: Path
    named_at: Location | None = None


def has_picture_suffix(name: str) -> bool:
    """Whether a name has a picture's suffix, or is a part of a file, such as `icons.svg#wood` or `cards.pdf#3`."""
    return name[-5:].lower().endswith(_NAMED_SUFFIXES) or ("#" in name and bool(_ELEMENT.search(name)))


def split_element(path: Path) -> tuple[Path, str]:
    """Splits `icons.svg#wood` into the file to read and the element's id. The id is empty for a whole file."""
    found = None if path.suffix.lower() in PICTURE_SUFFIXES else _ELEMENT.search(path.name)
    return (path.with_name(path.name[: found.start()]), found[1]) if found else (path, "")


@cache
def shelf(name: str) -> dict[str, Path]:
    """Returns the bundled drawings in one folder of `components/art`, by name."""
    return {file.stem: file for file in sorted((ART / name).glob("*.svg"))}


def bundled_picture(name: str, shelf_name: str = "icons") -> Path | None:
    """Returns the bundled drawing of that name, or else the file of the emoji that it names."""
    drawings = shelf(shelf_name)
    known = find_name(name, drawings)
    return drawings[known] if known else icon_file(name)


def find_picture(value: object, shelf_name: str = "icons") -> PictureRef:
    """Reads a setting that names a picture: a file if the name has a suffix, and otherwise a bundled picture."""
    if isinstance(value, PictureRef):
        return value
    name = parse_name(value)
    if file := named_path(name) if has_picture_suffix(name) else bundled_picture(name, shelf_name):
        return PictureRef(file, name.where)
    drawings = shelf(shelf_name)
    if "." in name[-5:-2]:
        raise InputError(f'"{name}" is not a picture that can be read', name.where, "save it as SVG, PNG or JPEG")
    if shelf_name != "icons":
        hint = name_hint(name, drawings) or f"choose from {', '.join(drawings)}"
        raise InputError(f'"{name}" is not among the {shelf_name.rpartition("/")[2]}', name.where, hint)
    hint = name_hint(name, [*drawings, *emoji_names()]) or "find a name with: punchboard icons WORD"
    raise InputError(f'unknown icon "{name}"', name.where, hint, "missing-picture")


def picture_from(shelf_name: str) -> Parsed:
    """Returns the parser for a setting that names a file, or a drawing in that folder of bundled art."""
    schema = {"type": "string", "examples": list(shelf(shelf_name))}
    return Parsed(partial(find_picture, shelf_name=shelf_name), schema)


IconName = Annotated[PictureRef, picture_from("icons")]
TextureName = Annotated[PictureRef, picture_from("textures")]
