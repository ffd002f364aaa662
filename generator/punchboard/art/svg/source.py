"""An SVG file made safe to draw: within limits, and referring to nothing outside itself."""

import base64
import os
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from punchboard.art.svg.limits import refuse_vast_drawing, refuse_vast_source
from punchboard.base.limits import MAX_NESTING, MAX_PIXELS
from punchboard.base.problems import InputError, Location
from punchboard.load.run import Run

SVG_NAMESPACE = "http://www.w3.org/2000/svg"
_SVG_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*<(?:svg|\?xml|!--|!DOCTYPE svg)")
_RASTER_START = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF|II[*+]\0|MM\0[*+]|BM|(?s:.{4})ftyp")
_LINKED_IMAGES = (".png", ".jpg", ".jpeg")


def tag_of(element: Element) -> str:
    """An SVG element's name; another namespace's keeps its prefix."""
    return element.tag.removeprefix(f"{{{SVG_NAMESPACE}}}")


def svg_element(tag: str, attributes: Mapping[str, str] | None = None) -> Element:
    return Element(f"{{{SVG_NAMESPACE}}}{tag}", dict(attributes or {}))


def link_of(element: Element) -> str:
    """The id that a `use` points at, or nothing."""
    target = element.get("href") or element.get("{http://www.w3.org/1999/xlink}href", "")
    return target[1:] if target.startswith("#") else ""


def is_svg(data: bytes, file: Path) -> bool:
    """By its first bytes. The name decides only for a file that is no picture at all, to word the error."""
    return bool(_SVG_START.match(data)) or (file.suffix.lower() == ".svg" and not _RASTER_START.match(data))


def parse_svg(data: bytes, file: Path) -> Element:
    data = data.lstrip()
    refuse_vast_source(data, file)
    try:
        root = ElementTree.fromstring(data)
    except ElementTree.ParseError as error:
        line, column = error.position
        raise InputError(f"not valid SVG: {str(error).partition(':')[0]}", Location(file, line, column + 1)) from None
    except (ValueError, LookupError) as error:
        raise InputError(f"not valid SVG: {error}", Location(file), "save it as UTF-8") from None
    if tag_of(root) != "svg":
        raise InputError("this is not an SVG picture", Location(file))
    refuse_vast_drawing(root, file)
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
    pixels = 0
    for element in root.iter():
        pixels += _embed_links(element, file, run)
        if pixels > MAX_PIXELS:
            raise InputError(f"its images are over the limit of {MAX_PIXELS // 10**6} megapixels", Location(file))


def _embed_links(element: Element, file: Path, run: Run) -> int:
    """Replace links to images beside the file with their data, and refuse every other link. Counts the pixels."""
    total = 0
    for key, target in element.items():
        if key.rpartition("}")[2] != "href" or tag_of(element) == "a":
            continue
        if target.startswith("#"):
            continue
        data = _image_data(target, file, run)
        from punchboard.art.rasters import inspect_image

        media_type, pixels = inspect_image(data, file)
        total += pixels
        element.set(key, f"data:{media_type};base64,{base64.b64encode(data).decode()}")
    return total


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
