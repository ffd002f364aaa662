"""The areas that text flows in, and the room that they leave for a line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

import pyclipper

from punchboard.art.svg.css import declared
from punchboard.art.svg.outlines import SHAPES, outline_of
from punchboard.art.svg.source import URL_ID, link_of, tag_of
from punchboard.art.svg.text.lettering import SvgLettering, spans_of
from punchboard.art.svg.values import NUMBERS, UnsupportedError, in_pixels, transform
from punchboard.scene.geometry import IDENTITY, Box, Point, translation
from punchboard.scene.microns import MICRONS_PER_MM, Rings, combined, in_microns, offset_rings

_FAR = 1e6  # pixels: the side of a frame that has no end
_MOST_REFERENCES = 20
ANCHOR_SHARES = {"middle": 0.5, "end": 1}  # how much of a line lies before its `text-anchor`
_TO_PLAIN = "convert it to plain text or to paths, and save the SVG again"


class FrameError(Exception):
    """Its message completes `the text "..." in this SVG`. `area` is the path data of the text's frames."""

    def __init__(self, message: str, hint: str, area: str = "") -> None:
        super().__init__(message)
        self.hint, self.area = hint, area


@dataclass(frozen=True)
class TextFrame:
    """An area that text flows in: its `rings` if it has any, and otherwise its whole box.

    An open frame cannot overflow, and has its first baseline at its top.
    """

    box: Box
    rings: Rings = ()
    is_open: bool = False

    @property
    def area(self) -> str:
        return f"M{self.box.x} {self.box.y}h{self.box.width}v{self.box.height}h{-self.box.width}z"

    def room(self, top: float, bottom: float) -> list[tuple[float, float]]:
        """Returns each left and right edge between which the frame is clear all the way from `top` to `bottom`."""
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
    """Returns a text's frames in the order in which they fill, or None if the text does not flow."""
    own, tag = declared(text), tag_of(text)

    def number(name: str, axis: int, default: float = 0) -> float:
        return in_pixels(own.get(name, "").replace(",", " ").partition(" ")[0], lettering.size, default, canvas[axis])

    def named(name: str) -> list[Element]:
        return [by_id[each] for each in URL_ID.findall(own.get(name, "")) if each in by_id]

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
        share = ANCHOR_SHARES.get(lettering.get("text-anchor"), 0)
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
    """Returns a frame for each shape, less its padding and the holes."""

    def rings_of(shape: Element, margin: float) -> Rings:
        rings = [in_microns(run) for run in flat_outline(shape, by_id, canvas) if len(run) > 2]
        is_even_odd = declared(shape).get("fill-rule") == "evenodd"
        rings = pyclipper.SimplifyPolygons(rings, pyclipper.PFT_EVENODD if is_even_odd else pyclipper.PFT_NONZERO)
        return offset_rings(rings, min(max(margin, -_FAR), _FAR) * MICRONS_PER_MM) if margin else rings

    try:
        taken = [ring for hole in holes for ring in rings_of(hole, in_pixels(declared(hole).get("shape-margin")))]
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


def flat_outline(shape: Element, by_id: Mapping[str, Element], canvas: Point) -> list[Sequence[Point]]:
    """Returns the outline of a shape, or of the shape that a `use` leads to, as runs of straight lines."""
    matrix = IDENTITY
    for _ in range(_MOST_REFERENCES):
        matrix = transform(shape.get("transform", "")).then(matrix)
        if tag_of(shape) in SHAPES:
            paths = [path.transformed(matrix) for path in outline_of(tag_of(shape), shape, *canvas)]
            if not all(abs(value) < _FAR for path in paths for point in path.points for value in point):
                raise UnsupportedError("a vast shape")
            return [run for path in paths for run in path.flattened(0.05)]
        if tag_of(shape) != "use" or link_of(shape) not in by_id:
            break
        matrix = translation(*(in_pixels(shape.get(name)) for name in "xy")).then(matrix)
        shape = by_id[link_of(shape)]
    return []
