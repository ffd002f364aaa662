"""Plain pieces to lay out, and ways to measure sheets with libraries that the generator does not use."""

import json
from collections import Counter
from pathlib import Path

import numpy as np
import pypdfium2
import shapely
from shapely import Polygon, affinity

from punchboard.scene.color import Color
from punchboard.scene.geometry import Box
from punchboard.scene.items import Shape, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import ellipse, polygon, rect
from punchboard.scene.piece import Piece
from punchboard.scene.polyomino import SIDES, holes, polyomino_outline

PER_MM = 10


def piece(name, outline, count=1, kind="tile", back=True):
    art = group(Shape(rect(outline.box.grown(6)), Color(0.2, 0.4, 0.8)))
    return Piece(name, kind, count, outline, art, art if back else None)


def card(width, height):
    return Outline(rect(Box(0, 0, width, height)))


def disc(size):
    return Outline(ellipse(Box(0, 0, size, size)))


def triangle(width, height, apex=0.5):
    return Outline(polygon([(0, 0), (width, 0), (width * apex, height)]))


def polyomino(rows, unit):
    """`rows` is like `###/.#.`."""
    squares = {(x, y) for y, row in enumerate(rows.split("/")) for x, mark in enumerate(row) if mark == "#"}
    return polyomino_outline(squares, unit)


def random_polyomino(rng, size, unit):
    squares = {(0, 0)}
    while len(squares) < size:
        (x, y), (dx, dy) = rng.choice(sorted(squares)), rng.choice(SIDES)
        if not holes(grown := squares | {(x + dx, y + dy)}):
            squares = grown
    left, top = (min(values) for values in zip(*squares, strict=True))
    return polyomino_outline({(x - left, y - top) for x, y in squares}, unit)


def read_manifest(file):
    return json.loads(Path(file).read_text(encoding="utf-8"))


def outlines(page):
    return [Polygon(entry["outline_mm"]) for entry in page["pieces"]]


def printed_ids(manifest):
    return Counter(entry["id"] for page in manifest["pages"] if page["side"] == "front" for entry in page["pieces"])


def assert_spaced(shapes, gap, bounds):
    """Shapes lie within the bounds, `gap` apart, and none overlaps another."""
    assert shapely.box(*bounds).buffer(0.01).contains(shapely.GeometryCollection(shapes).envelope)
    grown = shapely.buffer(shapes, gap / 2 - 0.025)
    first, second = shapely.STRtree(grown).query(grown, predicate="intersects")
    assert list(first) == list(second)


def is_turned_copy(shape, original):
    """Whether quarter turns and a shift, and no mirror, make one of the other."""
    turned = (affinity.rotate(original, angle) for angle in (0, 90, 180, 270))
    return any(_at_origin(shape).hausdorff_distance(_at_origin(each)) < 0.01 for each in turned)


def _at_origin(shape):
    return affinity.translate(shape, -shape.bounds[0], -shape.bounds[1])


def page_sizes(pdf, places=2):
    """Each page's width and height in mm."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [tuple(round(side * 25.4 / 72, places) for side in page.get_size()) for page in document]


def page_pixels(pdf, page=0, per_mm=PER_MM):
    """RGB bytes at exactly this scale: a page rendered whole is stretched to the next full pixel."""
    with pypdfium2.PdfDocument(pdf) as document:
        width, height = (round(side * 25.4 / 72 * per_mm) for side in document[page].get_size())
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGR)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, document[page], 0, 0, width, height, 0, 0)
        return bitmap.to_numpy().copy()[..., ::-1]


def color_at(pixels, x, y):
    return tuple(pixels[int(y * PER_MM), int(x * PER_MM)])


def dark_length(pixels, x, top, bottom):
    """The millimetres of dark line that run down the page at x."""
    column = round(x * PER_MM)
    strip = pixels[max(0, round(top * PER_MM)) : round(bottom * PER_MM), column - 1 : column + 1]
    return np.count_nonzero((strip.max(axis=2) < 130).any(axis=1)) / PER_MM
