"""An SVG file made safe to draw: within limits, and referring to nothing outside itself."""

import base64
import re
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from punchboard.base.limits import MAX_NESTING, MAX_TEXT_FILE_BYTES
from punchboard.base.problems import InputError, Location
from punchboard.load.reader import Reader

SVG_NAMESPACE = "http://www.w3.org/2000/svg"
_LINKED_IMAGES = {".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg"}


def tag_of(element: Element) -> str:
    """An SVG element's name; another namespace's keeps its prefix."""
    return element.tag.removeprefix(f"{{{SVG_NAMESPACE}}}")


def read_svg(file: Path, named_at: Location | None, reader: Reader) -> Element:
    data = reader.read_bytes(file, named_at, MAX_TEXT_FILE_BYTES)
    try:
        root = ElementTree.fromstring(data.lstrip())
    except ElementTree.ParseError as error:
        line, column = error.position
        raise InputError(f"not valid SVG: {str(error).partition(':')[0]}", Location(file, line, column + 1)) from None
    except (ValueError, LookupError) as error:
        raise InputError(f"not valid SVG: {error}", Location(file), "save it as UTF-8") from None
    if tag_of(root) != "svg":
        raise InputError("this is not an SVG picture", Location(file))
    level = [root]
    for _ in range(MAX_NESTING):
        for element in level:
            if not element.tag.startswith("{"):
                element.tag = f"{{{SVG_NAMESPACE}}}{element.tag}"
            _embed_links(element, file, reader)
        level = [child for element in level for child in element]
    if level:
        raise InputError(f"nested deeper than the limit of {MAX_NESTING} levels", Location(file))
    return root


def _embed_links(element: Element, file: Path, reader: Reader) -> None:
    """Replace links to images beside the file with their data, and refuse every other link."""
    for key, target in element.items():
        if key.rpartition("}")[2] != "href" or tag_of(element) == "a":
            continue
        if target.startswith("#") or re.match(r"data:image/(png|jpe?g|gif|webp)[;,]", target):
            continue
        linked = file.parent / unquote(target)
        is_local = ":" not in target and not target.startswith(("/", "\\"))
        if not (
            is_local
            and linked.suffix.lower() in _LINKED_IMAGES
            and linked.resolve().is_relative_to(file.parent.resolve())
        ):
            message = f'it links to "{target[:80]}", which is not a PNG or JPEG in its own folder'
            raise InputError(message, Location(file), "embed the image in the SVG, or move it beside the SVG")
        data = base64.b64encode(reader.read_bytes(linked, Location(file))).decode()
        element.set(key, f"data:{_LINKED_IMAGES[linked.suffix.lower()]};base64,{data}")
