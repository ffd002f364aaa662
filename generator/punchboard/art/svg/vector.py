"""Plain SVG as scene shapes. Whatever svgelements would get wrong is left to the rasteriser."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element

import svgelements

from punchboard.art.svg.source import tag_of
from punchboard.scene.color import Color
from punchboard.scene.geometry import IDENTITY, Box, Matrix
from punchboard.scene.items import Group, Item, Shape, Stroke
from punchboard.scene.path import Path, Pen

TINT = re.compile(r"var\(\s*--([\w-]+)\s*(?:,\s*([^)]*))?\)")

# Absolute moves, lines and curves, as the bundled art is written, are read here: svgelements is slow at path data.
_POINT = r"-?\d+(?:\.\d+)? -?\d+(?:\.\d+)?"
_SIMPLE_PATH = re.compile(rf' d="((?:M{_POINT}(?:L{_POINT}|C{_POINT} {_POINT} {_POINT})+Z?)+)"')
_PLAIN_TAGS = {"svg", "g", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_UNDRAWN_TAGS = {"title", "desc", "metadata"}
_PLAIN_PROPERTIES = {
    *("id", "class", "version", "viewBox", "style", "transform", "enable-background", "data-name", "role"),
    *("x", "y", "width", "height", "d", "points", "cx", "cy", "r", "rx", "ry", "x1", "y1", "x2", "y2"),
    *("fill", "fill-opacity", "fill-rule", "clip-rule", "opacity", "stroke", "stroke-opacity", "stroke-width"),
    *("stroke-linecap", "stroke-linejoin", "stroke-miterlimit", "stroke-dasharray", "paint-order", "color"),
}
_HARMLESS = {
    ("display", "inline"),
    ("display", "block"),
    ("display", "none"),
    ("stroke-dashoffset", "0"),
}


@dataclass(frozen=True)
class Tint:
    """A colour written `var(--role)` or `var(--role, default)`, which the theme fills in."""

    role: str
    default: str | None


@dataclass(frozen=True)
class Drawing:
    """Top-level groups by id, in order. `tints` maps each stand-in colour to what it stands for."""

    view_box: Box
    layers: tuple[tuple[str, Group], ...]
    tints: dict[Color, Tint]

    def layer(self, layer: str | None) -> Group:
        return Group(tuple(art for name, art in self.layers if is_in_layer(name, layer)))


def is_in_layer(group_id: str, layer: str | None) -> bool:
    """A layer is the group "back", "front" or "window"; "" is all other groups, and None all but the window."""
    if layer is None:
        return group_id != "window"
    return group_id == layer if layer else group_id not in ("back", "front", "window")


def is_plain(root: Element) -> bool:
    """Whether the picture is only flat shapes, so that it can stay vector."""
    for element in _drawn(root):
        tag = tag_of(element)
        if tag not in _PLAIN_TAGS or (tag == "svg" and element is not root):
            return False
        for name, value in _properties(element):
            if (name not in _PLAIN_PROPERTIES and (name, value) not in _HARMLESS) or "url(" in value:
                return False
            if name == "opacity" and tag in ("g", "svg") and value != "1":
                return False
    return True


def _drawn(element: Element) -> Iterator[Element]:
    tag = tag_of(element)
    if tag not in _UNDRAWN_TAGS and not tag.startswith("{") and (tag != "defs" or len(element)):
        yield element
        for child in element:
            yield from _drawn(child)


def _properties(element: Element) -> Iterator[tuple[str, str]]:
    yield from ((name, value) for name, value in element.items() if not name.startswith("{"))
    for declaration in element.get("style", "").split(";"):
        name, colon, value = declaration.partition(":")
        if colon:
            yield name.strip(), value.strip()


def to_drawing(text: str) -> Drawing:
    stand_ins: dict[Tint, str] = {}

    def stand_in(found: re.Match[str]) -> str:
        return stand_ins.setdefault(Tint(found[1], found[2]), f"#01fd{len(stand_ins):02x}")

    text = _SIMPLE_PATH.sub(r' d="" data-simple="\1"', TINT.sub(stand_in, text))
    svg = svgelements.SVG.parse(io.StringIO(text), reify=False, on_error="raise")
    layers = tuple((node.id or "", Group(tuple(_items(node)))) for node in svg)
    tints = {Color.from_hex(digits): tint for tint, digits in stand_ins.items()}
    return Drawing(Box(0, 0, float(svg.width), float(svg.height)), layers, tints)


def _items(node: Any) -> Iterator[Item]:
    if isinstance(node, svgelements.Group):
        for child in node:
            yield from _items(child)
    elif isinstance(node, svgelements.Shape) and (path := _path(node)).points:
        values = node.values
        fill = None if isinstance(node, svgelements.SimpleLine) else _color(node.fill)
        shape = Shape(path, fill, _stroke(node), values.get("fill-rule") == "evenodd")
        at = node.transform
        matrix = Matrix(*map(float, (at.a, at.b, at.c, at.d, at.e, at.f)))
        opacity = float(values.get("opacity", 1))
        order = f"{values.get('paint-order', '')} fill stroke".split()
        if shape.fill and shape.stroke and order.index("stroke") < order.index("fill"):
            yield Group((shape._replace(fill=None), shape._replace(stroke=None)), matrix, opacity=opacity)
        elif shape.fill and shape.stroke and opacity < 1:
            yield Group((shape,), matrix, opacity=opacity)
        elif shape.fill or shape.stroke:
            stroke = shape.stroke and shape.stroke._replace(color=shape.stroke.color.faded(opacity))
            shape = shape._replace(fill=fill and fill.faded(opacity), stroke=stroke)
            yield shape if matrix == IDENTITY else Group((shape,), matrix)


def _color(paint: Any) -> Color | None:
    if paint is None or paint.value is None or not paint.alpha:
        return None
    return Color(paint.red / 255, paint.green / 255, paint.blue / 255, paint.alpha / 255)


def _stroke(node: Any) -> Stroke | None:
    color = _color(node.stroke)
    if color is None or not node.stroke_width:
        return None
    cap, join = node.values.get("stroke-linecap"), node.values.get("stroke-linejoin")
    dash = tuple(map(float, re.findall(r"\d*\.?\d+", node.values.get("stroke-dasharray", ""))))
    return Stroke(
        color,
        float(node.stroke_width),
        cap if cap in ("round", "square") else "butt",
        join if join in ("round", "bevel") else "miter",
        dash if any(dash) else (),
    )


def _simple_path(data: str) -> Path:
    pen = Pen()
    steps: dict[str, Any] = {"M": pen.move, "L": pen.line, "C": pen.curve, "Z": pen.close}
    for verb, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", data):
        values = map(float, numbers.split())
        steps[verb](*zip(values, values, strict=True))
    return pen.path()


def _path(node: Any) -> Path:
    if data := node.values.get("data-simple"):
        return _simple_path(data)
    pen = Pen()
    for segment in node.segments(transformed=False):
        if isinstance(segment, svgelements.Move):
            pen.move(tuple(segment.end))
        elif isinstance(segment, svgelements.Close):
            pen.close()
        elif isinstance(segment, svgelements.QuadraticBezier):
            pen.bend(tuple(segment.control), tuple(segment.end))
        elif isinstance(segment, svgelements.CubicBezier):
            pen.curve(tuple(segment.control1), tuple(segment.control2), tuple(segment.end))
        elif isinstance(segment, svgelements.Arc) and segment.sweep:
            for curve in segment.as_cubic_curves(int(abs(segment.sweep) / 1.58) + 1):
                pen.curve(tuple(curve.control1), tuple(curve.control2), tuple(curve.end))
        else:
            pen.line(tuple(segment.end))
    return pen.path()
