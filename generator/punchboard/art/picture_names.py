"""What a picture's name in a file refers to: a file of one's own, bundled art, or an emoji."""

import re
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Annotated, NamedTuple

from punchboard.art.emoji_set import emoji_names, icon_file
from punchboard.base.problems import InputError, Location
from punchboard.base.resources import ART
from punchboard.load.names import find_name, name_hint
from punchboard.load.nodes import Text, location_of
from punchboard.load.run import Run, named_path
from punchboard.load.values import Parsed, parse_name

PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".avif", ".gif", ".tif", ".tiff", ".bmp")
_INLINE_FILE = re.compile(rf":([\w./-]+(?:{'|'.join(map(re.escape, PICTURE_SUFFIXES))}))(?=:)", re.IGNORECASE)


class PictureRef(NamedTuple):
    file: Path
    named_at: Location | None = None


@cache
def shelf(name: str) -> dict[str, Path]:
    """The bundled drawings in one folder of `components/art`, by name."""
    return {file.stem: file for file in sorted((ART / name).glob("*.svg"))}


def find_picture(value: object, shelf_name: str = "icons", folder: Path | None = None) -> PictureRef:
    """A file, else a drawing on the shelf, else an emoji or its name. Files are taken from `folder` if given."""
    if isinstance(value, PictureRef):
        return value
    name = parse_name(value)
    if name.lower().endswith(PICTURE_SUFFIXES):
        return PictureRef(named_path(name, folder), name.where)
    drawings = shelf(shelf_name)
    known = find_name(name, drawings)
    if file := drawings[known] if known else icon_file(name):
        return PictureRef(file, name.where)
    if "." in name[-5:-2]:
        raise InputError(f'"{name}" is not a picture that can be read', name.where, "save it as SVG, PNG or JPEG")
    if shelf_name != "icons":
        hint = name_hint(name, drawings) or f"choose from {', '.join(drawings)}"
        raise InputError(f'"{name}" is not among the {shelf_name.rpartition("/")[2]}', name.where, hint)
    hint = name_hint(name, [*drawings, *emoji_names()]) or "find a name with: punchboard icons WORD"
    raise InputError(f'unknown icon "{name}"', name.where, hint)


def note_pictures(text: str, folder: Path | None, run: Run) -> None:
    """Count a picture that the text names, whole or as `:icon.png:`, among the files never to be overwritten."""
    for name in (text.strip(), *_INLINE_FILE.findall(text)):
        if name[-5:].lower().endswith(PICTURE_SUFFIXES):
            with suppress(InputError):  # a missing picture is reported by the piece that draws it
                run.require(named_path(Text.at(name, location_of(text)), folder))


def picture_from(shelf_name: str) -> Parsed:
    schema = {"type": "string", "examples": list(shelf(shelf_name))}
    return Parsed(partial(find_picture, shelf_name=shelf_name), schema)


IconName = Annotated[PictureRef, picture_from("icons")]
TextureName = Annotated[PictureRef, picture_from("textures")]
