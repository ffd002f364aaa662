"""A scene as one SVG that needs no font or other file."""

import base64
import math
import re
from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

import svgwrite

from punchboard.scene.color import Color
from punchboard.scene.detail import in_detail
from punchboard.scene.geometry import IDENTITY, Box, Matrix
from punchboard.scene.items import Bitmap, GlyphRun, Gradient, Group, Image, Item, Shape
from punchboard.scene.path import Path
from punchboard.scene.piece import Page
from punchboard.write.numbers import decimal, decimals, path_text
from punchboard.write.png_encoding import png_bytes

PATH_STEPS = {"M": "M%s %s", "L": "L%s %s", "C": "C%s %s %s %s %s %s", "Z": "Z"}
_GLYPH_UNITS = 1000
_CSS_DPI = 96
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def svg_bytes(page: Page, title: str = "", credit: str = "") -> bytes:
    drawing = blank_drawing(page.box)
    drawing.add(_Painter(drawing).element(page.scene))
    drawing.set_desc(_NOT_XML.sub("", title) or None, credit or None)
    return drawing_bytes(drawing)


def blank_drawing(box: Box) -> Any:
    """Start an SVG whose units are millimetres, at true size."""
    size = f"{decimal(box.width)}mm", f"{decimal(box.height)}mm"
    return svgwrite.Drawing(size=size, viewBox=decimals(box), debug=False)


def drawing_bytes(drawing: Any) -> bytes:
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'.encode()


class _Painter:
    def __init__(self, drawing: Any) -> None:
        self._svg = drawing
        self._ids: dict[Hashable, str] = {}

    def element(self, item: Item) -> Any:
        if isinstance(item, Shape):
            return self._shape(item)
        if isinstance(item, GlyphRun):
            return self._glyphs(item)
        if isinstance(item, Image):
            first, *others = in_detail(item)
            return self._group(Group((first, *others))) if others else self._image(first)
        return self._svg.use(self._define(item, lambda: self._group(item))) if item.shared else self._group(item)

    def _image(self, image: Image) -> Any:
        bitmap, box = image
        placed = _matrix(Matrix(box.width, 0, 0, box.height, box.x, box.y))
        return self._svg.use(self._define(bitmap, lambda: self._unit_image(bitmap)), transform=placed)

    def _define(self, key: Hashable, make: Callable[[], Any]) -> str:
        if key not in self._ids:
            element = make()
            element["id"] = self._ids[key] = f"d{len(self._ids)}"
            self._svg.defs.add(element)
        return f"#{self._ids[key]}"

    def _group(self, group: Group) -> Any:
        element = self._svg.g()
        if group.transform != IDENTITY:
            element["transform"] = _matrix(group.transform)
        if (clip := group.clip) is not None:
            element["clip-path"] = f"url({self._define(('clip', clip), lambda: self._clip(clip))})"
        if group.opacity < 1:
            element["opacity"] = decimal(group.opacity)
        for item in group.items:
            element.add(self.element(item))
        return element

    def _clip(self, path: Path) -> Any:
        clip = self._svg.clipPath()
        clip.add(self._path(path))
        return clip

    def _path(self, path: Path, scale: float = 1, places: int = 3) -> Any:
        return self._svg.path(path_text(path, PATH_STEPS, scale, places) or "M0 0")

    def _shape(self, shape: Shape) -> Any:
        element, fill = self._path(shape.path), shape.fill
        if isinstance(fill, Gradient):
            element["fill"] = f"url({self._define(('gradient', fill), lambda: self._gradient(fill))})"
        else:
            element.update(_paint("fill", fill) if fill else {"fill": "none"})
        if shape.even_odd:
            element["fill-rule"] = "evenodd"
        if stroke := shape.stroke:
            element.update(_paint("stroke", stroke.color))
            element.stroke(width=decimal(stroke.width, 4), linecap=stroke.cap, linejoin=stroke.join)
            if stroke.join == "miter":
                element["stroke-miterlimit"] = decimal(stroke.miter_limit)
            if stroke.dash:
                element["stroke-dasharray"] = decimals(stroke.dash)
        return element

    def _gradient(self, gradient: Gradient) -> Any:
        start, end = (tuple(map(decimal, point)) for point in (gradient.start, gradient.end))
        if gradient.radial:
            radius = decimal(math.dist(gradient.start, gradient.end))
            element = self._svg.radialGradient(start, radius, gradientUnits="userSpaceOnUse")
        else:
            element = self._svg.linearGradient(start, end, gradientUnits="userSpaceOnUse")
        for index, color in enumerate(gradient.colors):
            element.add_stop_color(decimal(index / (len(gradient.colors) - 1)), color.hex)
        return element

    def _glyphs(self, run: GlyphRun) -> Any:
        scale = run.size / _GLYPH_UNITS
        element = self._svg.g(transform=_matrix(Matrix(scale, 0, 0, scale, *run.origin)))
        element.update({**_paint("fill", run.color), "aria-label": _NOT_XML.sub("", run.text)})
        for glyph, at in run.placed():
            if (outline := run.font.outline(glyph.id)).points:
                href = self._define((id(run.font), glyph.id), partial(self._path, outline, _GLYPH_UNITS, 1))
                element.add(self._svg.use(href, [decimal(ems * _GLYPH_UNITS, 1) for ems in at]))
        return element

    def _unit_image(self, bitmap: Bitmap) -> Any:
        from punchboard.write.jpeg import as_jpeg

        pixels = bitmap.pixels()
        jpeg = as_jpeg(pixels, "print", ["YCbCr"])
        data = base64.b64encode(jpeg or png_bytes(pixels.image, _CSS_DPI)).decode()
        uri = f"data:image/{'jpeg' if jpeg else 'png'};base64,{data}"
        return self._svg.image(uri, size=(1, 1), preserveAspectRatio="none")


def _paint(name: str, color: Color) -> dict[str, str]:
    return {name: color.hex} | ({f"{name}-opacity": decimal(color.alpha)} if color.alpha < 1 else {})


def _matrix(matrix: Matrix) -> str:
    return f"matrix({decimals(matrix, 8)})"
