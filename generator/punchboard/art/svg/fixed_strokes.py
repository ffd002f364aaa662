"""Strokes with `vector-effect: non-scaling-stroke`, such as Inkscape's hairlines, which resvg would scale."""

from contextlib import suppress
from xml.etree.ElementTree import Element

from punchboard.art.svg.css import declared, restyle
from punchboard.art.svg.outlines import SHAPES
from punchboard.art.svg.source import tag_of
from punchboard.art.svg.values import UnsupportedError, length, transform, viewport_of


def fix_stroke_widths(root: Element) -> None:
    """Each gets the width that comes to as many pixels of the picture, at the size that the file gives itself."""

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
