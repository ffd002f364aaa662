"""Having resvg draw an SVG, and mending beforehand what it would draw wrongly or leave out."""

import io
from bisect import bisect_left
from collections.abc import Iterator
from copy import deepcopy
from functools import cache
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import Image

from punchboard.art.fonts import bundled_font_files
from punchboard.art.svg.drawing import CURRENT_COLOR, TINT
from punchboard.art.svg.source import SVG_NAMESPACE, tag_of
from punchboard.art.svg.values import viewport_of
from punchboard.base.problems import InputError, Location
from punchboard.scene.geometry import Box

_FAMILY = "Source Sans 3"
_PROBE_PIXELS = 1024
_MARKED = "fill:#f0f;fill-opacity:1;opacity:1"


def rendered(text: str, width: int, height: int, file: Path) -> Image.Image:
    """As large as fits in this many pixels. A tint that is not filled in is black."""
    import resvg_py

    try:
        png = resvg_py.svg_to_bytes(
            svg_string=TINT.sub("black", text),
            width=width,
            height=height,
            dpi=96,
            skip_system_fonts=True,  # the same input gives the same bytes on every machine
            font_files=[str(font) for font in bundled_font_files()] if "text" in text else None,
            font_family=_FAMILY,
            serif_family=_FAMILY,
            sans_serif_family=_FAMILY,
            cursive_family=_FAMILY,
            fantasy_family=_FAMILY,
            monospace_family=_FAMILY,
        )
    except BaseException as error:  # a panic in Rust is no Exception, and its class cannot be imported
        if not isinstance(error, ValueError) and type(error).__name__ != "PanicException":
            raise
        raise InputError(f"this SVG cannot be drawn: {error}", Location(file)) from None
    return Image.open(io.BytesIO(png)).convert("RGBA")


def text_for_resvg(root: Element, file: Path, *, crop: bool) -> str:
    """The tree is changed. `currentColor` becomes a tint, and with `crop` the canvas becomes the box of the ink."""
    if viewport := viewport_of(root):
        _set_size(root, viewport.width, viewport.height, viewport.view_box)
    _check_text(root, file)
    if crop:
        _crop(root, file)
    text = _text_of(root)
    if root.get("color", CURRENT_COLOR) != CURRENT_COLOR or CURRENT_COLOR not in text:
        return text
    root.set("color", f"var(--{CURRENT_COLOR}, black)")
    return _text_of(root)


def _text_of(root: Element) -> str:
    return ElementTree.tostring(root, encoding="unicode")


def _probe(root: Element, file: Path) -> Image.Image:
    return rendered(_text_of(root), _PROBE_PIXELS, _PROBE_PIXELS, file)


def _set_size(root: Element, width: float, height: float, view_box: Box) -> None:
    scale = _PROBE_PIXELS / max(width, height)  # resvg rounds the size to whole pixels
    root.set("width", repr(width * scale))
    root.set("height", repr(height * scale))
    root.set("viewBox", " ".join(map(repr, view_box)))


def _crop(root: Element, file: Path) -> None:
    """Looks well past the canvas, where spare icons are often kept, and then closely at what it found."""
    viewport = viewport_of(root)
    box = viewport.view_box if viewport else Box(0, 0, 1000, 1000)
    box = box.grown(max(box.width, box.height))
    for margin in (2, 0):
        _set_size(root, box.width, box.height, box)
        image = _probe(root, file)
        left, top, right, bottom = image.getbbox() or (0, 0, *image.size)
        across, down = box.width / image.width, box.height / image.height
        box = Box(box.x + left * across, box.y + top * down, (right - left) * across, (bottom - top) * down)
        box = box.grown(margin * across)
    _set_size(root, box.width, box.height, box)


def _check_text(root: Element, file: Path) -> None:
    """Text that would be lost or come out as boxes is an error, unless it lies where it would not be seen."""
    faults = list(_text_faults(root))
    if not faults:
        return
    bare = _probe(_showing(root, 0), file)

    def shows(count: int) -> bool:
        return _probe(_showing(root, count), file).tobytes() != bare.tobytes()

    if shows(len(faults)):
        _, message = faults[bisect_left(range(1, len(faults)), True, key=shows)]
        raise InputError(message, Location(file), "convert its text to paths (outlines), and save it again")


def _text_faults(root: Element) -> Iterator[tuple[Element, str]]:
    with_fallback = {child for switch in root.iterfind(".//{*}switch") for child in switch[:-1]}
    for element in root.iter():
        tag = tag_of(element)
        words = " ".join("".join(element.itertext()).split()) if tag in ("text", "flowRoot", "foreignObject") else ""
        if tag == "text":
            if letter := next(filter(_lacks_font, words), None):
                yield element, f'no font has "{letter}" (U+{ord(letter):04X}) for the text in this SVG'
        elif words and element not in with_fallback:
            yield element, f'the flowed text "{words[:40]}" in this SVG cannot be drawn'


def _showing(root: Element, count: int) -> Element:
    """A copy with only the first so many faulty texts. Flowed text is shown as the area that it fills."""
    copy = deepcopy(root)
    for number, (element, _) in enumerate(list(_text_faults(copy))):
        if number >= count:
            element.clear()
        elif tag_of(element) == "foreignObject":
            element.tag = f"{{{SVG_NAMESPACE}}}rect"
            element.set("style", _MARKED)
        elif tag_of(element) == "flowRoot":
            element.tag = f"{{{SVG_NAMESPACE}}}g"
            element[:] = element.findall("{*}flowRegion/*")
            for area in element:
                area.set("style", _MARKED)
    return copy


def _lacks_font(letter: str) -> bool:
    return letter.isprintable() and letter != "\ufe0f" and ord(letter) not in _bundled_letters()


@cache
def _bundled_letters() -> set[int]:
    import uharfbuzz as hb

    return {code for file in bundled_font_files() for code in hb.Face(file.read_bytes()).unicodes}
