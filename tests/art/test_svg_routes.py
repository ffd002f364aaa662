"""Whatever stays vector must look as resvg draws it. `SVG_EXAMPLES=8000` tries more."""

import os
from dataclasses import replace
from pathlib import Path

import numpy as np

from punchboard.art.svg.raster import prepared
from punchboard.art.svg.reading import svg_drawing, svg_tree
from punchboard.art.svg.styling import styled, tint_color, tinted_text
from punchboard.load.run import Run
from punchboard.scene.geometry import MM_PER_INCH, Box, fitting
from punchboard.scene.items import Group
from punchboard.scene.piece import Page
from punchboard.write.png import Raster
from support import on_white
from svg_support import Generator

FILE, PIXELS = Path("generated.svg"), 200
EXAMPLES = int(os.environ.get("SVG_EXAMPLES", "200"))


def by_resvg(data):
    svg = prepared(svg_tree(data, FILE, "")[0], FILE, Run(), crop=False)
    return replace(svg, text=tinted_text(svg.text, {}, FILE)).rendered(PIXELS, PIXELS)


def as_vectors(drawing, size):
    tints = {stand_in: tint_color(tint, {}, FILE) for stand_in, tint in drawing.tints.items()}
    box = Box(0, 0, size[0] / 4, size[1] / 4)
    scene = Group((Group(styled(drawing, None, tints, "color").items, shared=True),), fitting(drawing.view_box, box))
    return Raster.of(Page(box, scene), 4 * MM_PER_INCH).image()


def differing_pixels(first, second):
    """Those in patches of at least 3 by 3, since PDFium moves an edge by up to a pixel."""
    differs = np.abs(on_white(first) - on_white(second)).max(axis=2) > 16
    for _ in "xy":
        differs = (differs[:-2] & differs[1:-1] & differs[2:]).T
    return int(differs.sum())


def test_the_two_routes_agree():
    kept, differing = 0, {}
    for seed in range(EXAMPLES):
        data = Generator(seed).svg().encode()
        if drawing := svg_drawing(data, FILE, ""):
            kept += 1
            expected = by_resvg(data)
            if (count := differing_pixels(expected, as_vectors(drawing, expected.size))) > 20:
                differing[seed] = count
    # A sharp corner between curves may fall either side of its mitre limit, so a few may differ by that tip.
    assert len(differing) <= kept // 300, differing
    assert max(differing.values(), default=0) < 200, differing
    assert EXAMPLES * 0.5 < kept < EXAMPLES * 0.9
