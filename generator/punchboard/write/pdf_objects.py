"""Small PDF objects: streams and shadings."""

import zlib
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import dist
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream

from punchboard.scene.items import Gradient
from punchboard.write.numbers import decimals

PATH_STEPS = {"M": "%s %s m ", "L": "%s %s l ", "C": "%s %s %s %s %s %s c ", "Z": "h "}


def stream(content: str | bytes, entries: Mapping[str, Any] | None = None) -> PDFStream:
    """Make a stream. It is compressed at once, so that a long document takes little memory."""
    data = content.encode("ascii") if isinstance(content, str) else content
    return PDFStream(PDFDictionary({"Filter": "/FlateDecode", **(entries or {})}), zlib.compress(data, 5))


def shading(gradient: Gradient, space: str, colors: Sequence[Sequence[float]]) -> PDFDictionary:
    """Make a gradient's shading. `colors` are its evenly spaced stops, in the colour space `space`."""
    _, start, end, radial = gradient
    steps = [f"<</FunctionType 2/Domain[0 1]/N 1/C0[{decimals(a)}]/C1[{decimals(b)}]>>" for a, b in pairwise(colors)]
    bounds = decimals(index / len(steps) for index in range(1, len(steps)))
    stitched = (
        f"<</FunctionType 3/Domain[0 1]/Functions[{''.join(steps)}]/Bounds[{bounds}]/Encode[{'0 1 ' * len(steps)}]>>"
    )
    coordinates = (*start, 0, *start, dist(start, end)) if radial else (*start, *end)
    return PDFDictionary(
        {
            "ShadingType": 3 if radial else 2,
            "ColorSpace": space,
            "Coords": f"[{decimals(coordinates)}]",
            "Extend": "[true true]",
            "Function": stitched if len(steps) > 1 else steps[0],
        }
    )
