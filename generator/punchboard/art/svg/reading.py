"""Reads an SVG file, or one element of it, into a simplified tree and, where possible, a vector drawing."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from punchboard.art import emoji_set
from punchboard.art.picture_names import UNCROPPED
from punchboard.art.svg.css import declared, restyle, simplify_css, style_of
from punchboard.art.svg.drawing import Drawing
from punchboard.art.svg.outlines import SHAPES
from punchboard.art.svg.source import elements_by_id, link_of, parse_svg, references_in, svg_element, tag_of
from punchboard.art.svg.values import UnsupportedError, length, transform, viewport_of
from punchboard.art.svg.vector import to_drawing
from punchboard.base.problems import InputError, shown_path
from punchboard.base.resources import ART
from punchboard.load.names import find_name, name_hint
from punchboard.scene.walk import ink_box

_CANVAS = ("viewBox", "width", "height", "preserveAspectRatio")
_OWN_CANVAS = ("symbol", "svg", "view")


def svg_tree(data: bytes, file: Path, element: str) -> tuple[Element, bool]:
    """Returns a fresh tree of the file or of one element, and whether its canvas must still be cropped to its ink."""
    if not element:
        return _simplified(data, file), False
    root, has_canvas = _sheet(data, file).picture_of(element.removesuffix(UNCROPPED))
    return root, not (has_canvas or element.endswith(UNCROPPED))


@lru_cache(maxsize=1024)  # by content, so that a preview converts only what was edited
def svg_drawing(data: bytes, file: Path, element: str) -> Drawing | None:
    """Returns the file or element as vector shapes, or None if it must be drawn as a bitmap."""
    root, needs_cropping = svg_tree(data, file, element)
    drawing = to_drawing(root, is_bundled=file.is_relative_to(ART) or file.parent == emoji_set.FOLDER)
    if drawing and needs_cropping and (ink := ink_box(drawing.layer(None))) and ink.width and ink.height:
        return replace(drawing, view_box=ink)
    return drawing


def _simplified(data: bytes, file: Path) -> Element:
    root = parse_svg(data, file)
    simplify_css(root, file)
    if b"non-scaling-stroke" in data:
        _fix_stroke_widths(root)
    if b"symbol" in data:
        _size_symbols(root)
    return root


def _size_symbols(root: Element) -> None:
    """A `use` with no size takes its symbol's, as in a browser. resvg would fill the whole canvas with it."""
    by_id = elements_by_id(root)
    for use in root.iter():
        if tag_of(use) == "use" and (symbol := by_id.get(link_of(use))) is not None and tag_of(symbol) == "symbol":
            use.attrib = {key: value for key, value in symbol.items() if key in ("width", "height")} | use.attrib


@lru_cache(maxsize=4)
def _sheet(data: bytes, file: Path) -> _IconSheet:
    return _IconSheet(_simplified(data, file), file)


class _IconSheet:
    """An SVG whose elements are used as separate pictures. Its own tree is never changed."""

    def __init__(self, root: Element, file: Path) -> None:
        self._root, self._file = root, file
        self._by_id = elements_by_id(root)
        self._parents = {child: parent for parent in root.iter() for child in parent}

    def picture_of(self, name: str) -> tuple[Element, bool]:
        """Returns an SVG of one element with all that it inherits and refers to, and whether it has its own canvas."""
        known = name if name in self._by_id else find_name(name, self._by_id)
        if known is None:
            message = f'"{shown_path(self._file)}" has no element with the id "{name}"'
            raise InputError(message, None, name_hint(name, self._by_id))
        element = self._by_id[known]
        has_canvas = tag_of(element) in _OWN_CANVAS and "viewBox" in element.attrib
        if element is self._root or tag_of(element) == "view":
            root = deepcopy(self._root)
        else:
            root = self._alone(element, has_canvas)
        if has_canvas:
            root.attrib = {key: value for key, value in root.items() if key not in _CANVAS}
            root.set("viewBox", element.attrib["viewBox"])
        return root, has_canvas

    def _alone(self, element: Element, has_canvas: bool) -> Element:
        """Copies the element inside empty copies of its ancestors, which are made visible: sheets are often hidden."""
        lineage = [element]
        while lineage[-1] in self._parents:
            lineage.append(self._parents[lineage[-1]])
        root = parent = _shown(lineage.pop(), "svg", ())
        for source in reversed(lineage):
            is_holder = source is not element or tag_of(source) in _OWN_CANVAS
            dropped = (*_CANVAS, "x", "y", *(("transform", "clip-path") if has_canvas else ())) if is_holder else ()
            parent.append(parent := _shown(source, "g" if is_holder else tag_of(source), dropped))
        parent.text = element.text
        parent.extend(map(deepcopy, element))
        root.append(definitions := svg_element("defs"))
        definitions.extend(map(deepcopy, list(self._referred_to(root))))
        return root

    def _referred_to(self, root: Element) -> Iterator[Element]:
        pending, seen = [root], {each.get("id") for each in root.iter()}
        while pending:
            for name in (name for each in pending.pop().iter() for name in references_in(each)):
                if name in self._by_id and name not in seen:
                    seen.update(each.get("id") for each in self._by_id[name].iter())
                    pending.append(self._by_id[name])
                    yield self._by_id[name]


def _shown(source: Element, tag: str, dropped: tuple[str, ...]) -> Element:
    """Returns an empty, visible copy of an element, without the `dropped` properties."""
    dropped = (*dropped, "display", "visibility")
    copy = svg_element(tag, {key: value for key, value in source.items() if key not in dropped})
    style = {key: value for key, value in style_of(source).items() if key not in (*dropped, "position")}
    copy.set("style", ";".join(f"{key}:{value}" for key, value in style.items()))
    return copy


def _fix_stroke_widths(root: Element) -> None:
    """Gives a plain width to each `non-scaling-stroke`, such as Inkscape's hairlines, which resvg would scale.

    The new width comes to the same number of pixels when the picture is at the size that its file states.
    """

    def visit(element: Element, scale: float, width: str) -> None:
        own = declared(element)
        width = own.get("stroke-width", width)
        with suppress(UnsupportedError):
            scale *= transform(own.get("transform", "")).scale
            if scale and own.get("vector-effect") == "non-scaling-stroke" and tag_of(element) in SHAPES:
                restyle(element, {"stroke-width": f"{length(width) / scale:f}", "vector-effect": "none"})
        for child in element:
            visit(child, scale, width)

    viewport = viewport_of(root)
    visit(root, viewport.placing("xMidYMid").scale if viewport else 1, "1")
