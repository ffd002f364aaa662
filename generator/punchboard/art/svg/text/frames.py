"""The areas that text flows in, and the room that they leave for a line."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import pyclipper

from punchboard.art.svg.css import declared
from punchboard.art.svg.outlines import SHAPES, outline_of
from punchboard.art.svg.source import link_of, tag_of
from punchboard.art.svg.text.lettering import SvgLettering, measure
from punchboard.art.svg.text.spans import spans_of
from punchboard.art.svg.values import NUMBERS, UnsupportedError, transform
from punchboard.scene.geometry import IDENTITY, Box, Matrix, Point, translation
from punchboard.scene.microns import MICRONS_PER_MM, Rings, combined, in_microns, offset_rings

_FAR = 1e6  # pixels: the side of a frame that has no end
_MOST_REFERENCES = 20
_SHAPE = re.compile(r"""url\(\s*['"]?#([^'")\s]+)""")
_ANCHORS = {"middle": 0.5, "end": 1}
_TO_PLAIN = "convert it to plain text or to paths, and save the SVG again"


class FrameError(Exception):
    """The message ends a sentence that begins with the text. `area` is path data, for where the text belongs."""

    def __init__(self, message: str, hint: str, area: str = "") -> None:
        super().__init__(message)
        self.hint, self.area = hint, area


@dataclass(frozen=True)
class TextFrame:
    """With no `rings` it is its whole box. An open one has no edge to overflow, and its first baseline at its top."""

    box: Box
    rings: Rings = ()
    is_open: bool = False

    @property
    def area(self) -> str:
        return f"M{self.box.x} {self.box.y}h{self.box.width}v{self.box.height}h{-self.box.width}z"

    def room(self, top: float, bottom: float) -> list[tuple[float, float]]:
        """The stretches, from left to right, that lie inside the frame all the way from `top` to `bottom`."""
        box = self.box
        if not self.rings:
            return [(box.x, box.right)]
        top, bottom = (min(max(y, box.y - 1), box.bottom + 1) for y in (top, bottom))
        band = in_microns(Box(box.x - 1, top, box.width + 2, max(bottom - top, 0.01)).corners)
        outside = sorted(
            (min(x for x, _ in ring) / MICRONS_PER_MM, max(x for x, _ in ring) / MICRONS_PER_MM)
            for ring in combined([band], self.rings, pyclipper.CT_DIFFERENCE)
        )
        stretches, reached = [], box.x
        for left, right in outside:
            stretches += [(reached, left)] if left > reached else []
            reached = max(reached, right)
        return stretches


def frames_of(
    text: Element, lettering: SvgLettering, by_id: Mapping[str, Element], canvas: Point
) -> list[TextFrame] | None:
    """In the order in which they fill. None for text that does not flow."""
    own, tag = declared(text), tag_of(text)

    def number(name: str, axis: int, default: float = 0) -> float:
        return measure(own.get(name, "").replace(",", " ").partition(" ")[0], lettering.size, default, canvas[axis])

    def named(name: str) -> list[Element]:
        return [by_id[each] for each in _SHAPE.findall(own.get(name, "")) if each in by_id]

    is_vertical = lettering.get("writing-mode").startswith(("tb", "vertical"))
    is_placed = any("y" in child.attrib or "dy" in child.attrib for child in text.iterfind(".//*"))
    if tag == "text" and is_vertical and (is_placed or not (named("shape-inside") or number("inline-size", 1))):
        return None
    if tag == "flowRoot":
        shapes, holes = text.findall("{*}flowRegion/*"), text.findall("{*}flowRegionExclude/*")
        frames = _shaped(shapes, holes, 0, by_id, canvas)
    elif tag == "textArea":
        frames = [TextFrame(Box(number("x", 0), number("y", 1), number("width", 0, _FAR), number("height", 1, _FAR)))]
    elif shapes := named("shape-inside"):
        frames = _shaped(shapes, named("shape-subtract"), number("shape-padding", 0), by_id, canvas)
    elif (width := number("inline-size", 0)) > 0 or (not is_placed and _has_line_breaks(text, lettering)):
        share = _ANCHORS.get(lettering.get("text-anchor"), 0)
        share, width = 1 - share if lettering.get("direction") == "rtl" else share, width if width > 0 else _FAR / 100
        frames = [TextFrame(Box(number("x", 0) - share * width, number("y", 1), width, _FAR), is_open=True)]
    else:
        return None
    if is_vertical:
        raise FrameError("flows in columns, which cannot be drawn", _TO_PLAIN, "".join(each.area for each in frames))
    return frames


def _has_line_breaks(text: Element, lettering: SvgLettering) -> bool:
    if text.find(".//{*}textPath") is not None or len(NUMBERS.findall(text.get("x", ""))) > 1:
        return False
    return "\n" in "".join(span.text for span in spans_of(text, lettering, lines=True)).strip()


def _shaped(
    shapes: Sequence[Element], holes: Sequence[Element], padding: float, by_id: Mapping[str, Element], canvas: Point
) -> list[TextFrame]:
    def rings_of(shape: Element, margin: float) -> Rings:
        rings = [in_microns(run) for run in outline_in(shape, by_id, canvas) if len(run) > 2]
        is_even_odd = declared(shape).get("fill-rule") == "evenodd"
        rings = pyclipper.SimplifyPolygons(rings, pyclipper.PFT_EVENODD if is_even_odd else pyclipper.PFT_NONZERO)
        return offset_rings(rings, min(max(margin, -_FAR), _FAR) * MICRONS_PER_MM) if margin else rings

    try:
        taken = [ring for hole in holes for ring in rings_of(hole, measure(declared(hole).get("shape-margin"), 0, 0))]
        areas = [combined(rings_of(shape, -padding), taken, pyclipper.CT_DIFFERENCE) for shape in shapes]
    except (ValueError, ArithmeticError):
        raise FrameError("has a frame that cannot be read", _TO_PLAIN) from None
    if not any(areas):
        raise FrameError("has no frame to flow in", "give it a frame, or delete it")
    return [
        TextFrame(Box.around([(x / MICRONS_PER_MM, y / MICRONS_PER_MM) for ring in rings for x, y in ring]), rings)
        for rings in areas
        if rings
    ]


def outline_in(shape: Element, by_id: Mapping[str, Element], canvas: Point) -> list[Sequence[Point]]:
    """Of a shape, or of the one that a `use` leads to, in straight steps."""
    matrix: Matrix = IDENTITY
    for _ in range(_MOST_REFERENCES):
        matrix = transform(shape.get("transform", "")).then(matrix)
        if tag_of(shape) in SHAPES:
            paths = [path.transformed(matrix) for path in outline_of(tag_of(shape), shape, *canvas)]
            if not all(abs(value) < _FAR for path in paths for point in path.points for value in point):
                raise UnsupportedError("a vast shape")
            return [run for path in paths for run in path.flattened(0.05)]
        if tag_of(shape) != "use" or link_of(shape) not in by_id:
            break
        matrix = translation(*(measure(shape.get(name), 0, 0) for name in "xy")).then(matrix)
        shape = by_id[link_of(shape)]
    return []
