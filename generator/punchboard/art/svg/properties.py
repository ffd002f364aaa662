"""Sorts an element's attributes and styles into those that `vector` draws, those it ignores, and those it refuses."""

import re
from functools import lru_cache
from xml.etree.ElementTree import Element

from punchboard.art.svg.css import style_of
from punchboard.art.svg.values import UnsupportedError

INHERITED = {
    "fill": "#000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "paint-order": "normal",
    "visibility": "visible",
    "color": "",
}
_DRAWN = {*INHERITED, "opacity", "display"}
_READ_ELSEWHERE = {
    *("x", "y", "width", "height", "d", "points", "cx", "cy", "r", "rx", "ry", "x1", "y1", "x2", "y2"),
    *("style", "transform", "viewBox", "preserveAspectRatio", "href"),
}
_NO_EFFECT = re.compile(
    r"id|class|version|baseProfile|role|focusable|tabindex|lang|name|cursor|pointer-events|overflow|enable-background"
    r"|clip-rule|isolation|direction|writing-mode|baseline-shift|dominant-baseline|white-space|line-height|inline-size"
    r"|block-progression|(?:letter|word)-spacing|(?:color|image)-rendering|shape-(?:padding|margin|inside)|font"
    r"|color-interpolation-filters|(?:font|text|stop|solid|flood|aria|data|-inkscape)-.*|\{.*"
    r"|alignment-baseline|unicode-bidi|shape-subtract|zoomAndPan|title|alt"
)
_NO_EFFECT_AT = {
    "none": ("marker", "marker-start", "marker-mid", "marker-end", "vector-effect", "filter", "mask", "clip-path"),
    "normal": ("mix-blend-mode",),
    "auto": ("shape-rendering", "color-interpolation"),
    "geometricPrecision": ("shape-rendering",),
    "sRGB": ("color-interpolation",),
}


def properties_of(element: Element) -> dict[str, str]:
    """Returns the properties that `vector` draws, and raises for one that it cannot, unless the element is hidden."""
    typed = element.attrib | style_of(element) if element.get("style") else element.attrib
    if typed.get("display") == "none":
        return {"display": "none"}
    own = {}
    for name, value in typed.items():
        if name in _DRAWN:
            if value != "inherit" or name not in INHERITED:
                own[name] = value.strip()
        elif not _is_harmless(name) and name not in _NO_EFFECT_AT.get(value, ()):
            raise UnsupportedError(name)
    if own.get("display", "inline") not in ("inline", "block", "inline-block"):
        raise UnsupportedError("display")
    return own


@lru_cache(maxsize=1024)
def _is_harmless(name: str) -> bool:
    return name in _READ_ELSEWHERE or bool(_NO_EFFECT.fullmatch(name))
