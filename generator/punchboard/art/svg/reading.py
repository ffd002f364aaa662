"""From an SVG file's bytes to a drawing, or to the tree that resvg is given."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from punchboard.art import emoji_set
from punchboard.art.svg.css import simplify_css
from punchboard.art.svg.drawing import Drawing
from punchboard.art.svg.elements import StyleSheet
from punchboard.art.svg.fixed_strokes import fix_stroke_widths
from punchboard.art.svg.source import parse_svg
from punchboard.art.svg.vector import to_drawing
from punchboard.base.resources import ART
from punchboard.scene.walk import ink_box


def svg_tree(data: bytes, file: Path, element: str) -> tuple[Element, bool]:
    """A fresh tree of the file, or of one element; and whether its canvas is still to be cropped to its ink."""
    if not element:
        return _simplified(data, file), False
    root, has_canvas = _sheet(data, file).picture_of(element)
    return root, not has_canvas


@lru_cache(maxsize=1024)  # by content, so that a preview converts only what was edited
def svg_drawing(data: bytes, file: Path, element: str) -> Drawing | None:
    """None if it cannot stay vector."""
    root, needs_cropping = svg_tree(data, file, element)
    drawing = to_drawing(root, is_bundled=file.is_relative_to(ART) or file.parent == emoji_set.FOLDER)
    if drawing and needs_cropping and (ink := ink_box(drawing.layer(None))) and ink.width and ink.height:
        return replace(drawing, view_box=ink)
    return drawing


def _simplified(data: bytes, file: Path) -> Element:
    root = parse_svg(data, file)
    simplify_css(root, file)
    if b"non-scaling-stroke" in data:
        fix_stroke_widths(root)
    return root


@lru_cache(maxsize=4)
def _sheet(data: bytes, file: Path) -> StyleSheet:
    return StyleSheet(_simplified(data, file), file)
