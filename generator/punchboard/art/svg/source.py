"""Parses an SVG file and makes it safe to draw: within limits, and referring to nothing outside itself."""

import base64
import os
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from punchboard.base.limits import MAX_NESTING, MAX_PIXELS, MAX_SVG_ELEMENTS, MAX_TEXT_FILE_BYTES
from punchboard.base.problems import InputError, Location
from punchboard.load.run import Run

SVG_NAMESPACE = "http://www.w3.org/2000/svg"
_SVG_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:svg|\?xml|!--|!DOCTYPE svg)")
_RASTER_START = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF|II[*+]\0|MM\0[*+]|BM|(?s:.{4})ftyp")
_LINKED_IMAGES = (".png", ".jpg", ".jpeg")
URL_ID = re.compile(r"""url\(\s*['"]?#([^'")\s]+)""")


def tag_of(element: Element) -> str:
    """Returns an SVG element's name. An element of another namespace keeps its `{namespace}` prefix."""
    return element.tag.removeprefix(f"{{{SVG_NAMESPACE}}}")


def svg_element(tag: str, attributes: Mapping[str, str] | None = None) -> Element:
    return Element(f"{{{SVG_NAMESPACE}}}{tag}", dict(attributes or {}))


def elements_by_id(root: Element) -> dict[str, Element]:
    """Where an id repeats, the first element wins, as in a browser."""
    return {name: each for each in reversed(list(root.iter())) if (name := each.get("id"))}


def link_of(element: Element) -> str:
    """Returns the id that an element such as `use` points at, or ""."""
    target = element.get("href") or element.get("{http://www.w3.org/1999/xlink}href", "")
    return target[1:] if target.startswith("#") else ""


def is_svg(data: bytes, file: Path) -> bool:
    """Decides by the first bytes. The suffix counts only for a file that is no known picture, to choose the error."""
    return bool(_SVG_START.match(data)) or (file.suffix.lower() == ".svg" and not _RASTER_START.match(data))


def parse_svg(data: bytes, file: Path) -> Element:
    data = data.lstrip()
    _refuse_huge_source(data, file)
    try:
        root = ElementTree.fromstring(data)
    except ElementTree.ParseError as error:
        line, column = error.position
        raise InputError(f"not valid SVG: {str(error).partition(':')[0]}", Location(file, line, column + 1)) from None
    except (ValueError, LookupError) as error:
        raise InputError(f"not valid SVG: {error}", Location(file), "save it as UTF-8") from None
    if tag_of(root) != "svg":
        raise InputError("this is not an SVG picture", Location(file))
    _refuse_huge_drawing(root, file)
    for element in root.iter():
        if not element.tag.startswith("{"):
            element.tag = f"{{{SVG_NAMESPACE}}}{element.tag}"
    level = [root]
    for _ in range(MAX_NESTING):
        level = [child for element in level for child in element]
    if level:
        raise InputError(f"nested deeper than the limit of {MAX_NESTING} levels", Location(file))
    return root


def embed_images(root: Element, file: Path, run: Run) -> None:
    """Replaces each link to an image beside the file with the image's data, and refuses any other outside link."""
    from punchboard.art.photos import inspect_image

    total = 0
    for element in root.iter():
        for key, target in element.items():
            if key.rpartition("}")[2] != "href" or tag_of(element) == "a" or target.startswith("#"):
                continue
            data = _image_data(target, file, run)
            media_type, pixels = inspect_image(data, file)
            if (total := total + pixels) > MAX_PIXELS:
                raise InputError(f"its images are over the limit of {MAX_PIXELS // 10**6} megapixels", Location(file))
            element.set(key, f"data:{media_type};base64,{base64.b64encode(data).decode()}")


def _image_data(target: str, file: Path, run: Run) -> bytes:
    if embedded := re.match(r"data:image/(?:png|jpe?g|gif|webp)(;[^,]*)?,", target):
        data = unquote_to_bytes(target[embedded.end() :])
        try:
            return base64.b64decode(data + b"==") if "base64" in embedded[0] else data
        except ValueError:
            return b""
    linked = file.parent / unquote(target)
    is_local = ":" not in target and not target.startswith(("/", "\\")) and "\0" not in unquote(target)
    if not (
        is_local
        and linked.suffix.lower() in _LINKED_IMAGES
        and Path(os.path.realpath(linked)).is_relative_to(os.path.realpath(file.parent))
    ):
        message = f'it links to "{target[:80]}", which is not a PNG or JPEG in its own folder'
        raise InputError(message, Location(file), "embed the image in the SVG, or move it beside the SVG")
    return run.read_bytes(linked, Location(file))


def _refuse_huge_source(data: bytes, file: Path) -> None:
    """Refuses too many tags, or entities that could expand hugely. Illustrator's short, flat ones are allowed."""
    if data.count(b"<") > 5 * MAX_SVG_ELEMENTS:
        raise _too_many_elements(file)
    if b"ENTITY" not in data and b"\0" not in data:
        return
    uses = data.count(b"&")

    def declared(name: str, is_parameter: bool, value: str | None, *source: object) -> None:
        if value and (re.search(r"&(?!#|(amp|lt|gt|quot|apos);)", value) or len(value) * uses > MAX_TEXT_FILE_BYTES):
            message = f'the entity "{name}" could expand past the limit of {MAX_TEXT_FILE_BYTES // 10**6} MB'
            raise InputError(message, Location(file, parser.CurrentLineNumber), "save it as plain SVG")

    parser = expat.ParserCreate()
    parser.EntityDeclHandler = declared
    try:
        parser.Parse(data, True)
    except InputError:
        raise
    except (expat.ExpatError, LookupError, ValueError):
        pass  # the parse that follows reports these


def _refuse_huge_drawing(root: Element, file: Path) -> None:
    """Refuses too many elements, counting one again each time that a `use`, pattern, mask or the like repeats it."""
    by_id = {element.get("id"): element for element in root.iterfind(".//*[@id]")}
    sizes: dict[Element, int] = {}

    def size_of(element: Element, depth: int) -> int:
        if depth >= MAX_NESTING:
            raise InputError(f"nested deeper than the limit of {MAX_NESTING} levels", Location(file))
        if element not in sizes:
            sizes[element] = size = 1  # a circle of references is drawn once
            for part in (*element, *(by_id[name] for name in references_in(element) if name in by_id)):
                size += size_of(part, depth + 1)
                if size > MAX_SVG_ELEMENTS:
                    raise _too_many_elements(file)
            sizes[element] = 0 if element.tag.endswith("Gradient") else size
        return sizes[element]

    size_of(root, 0)


def _too_many_elements(file: Path) -> InputError:
    message = f"this SVG is over the limit of {MAX_SVG_ELEMENTS:,} elements, counting repeats"
    return InputError(message, Location(file), "simplify it, or save it as PNG")


def references_in(element: Element) -> list[str]:
    """Returns the ids that an element, or a style sheet, points at."""
    names = URL_ID.findall(element.text or "") if element.tag.endswith("style") else []
    for key, value in element.items():
        if key.endswith("href") and value.startswith("#"):
            names.append(value[1:])
        elif "url(" in value:
            names += URL_ID.findall(value)
    return names
