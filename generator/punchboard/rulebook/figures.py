"""Pictures for a rulebook, and the marks that explain them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from punchboard.kit.kind import Face
from punchboard.kit.look import AnyLook
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import IDENTITY, Box, Matrix, Point, fitting, rotation, scaling, translation
from punchboard.scene.items import Group, Item, Shape, Stroke, group
from punchboard.scene.path import Pen, between, circle, joined, polygon, polyline, rect

ALLOWED, FORBIDDEN, WARNING = (Color.from_hex(digits) for digits in ("#1d8a4b", "#d3263a", "#ffc93c"))


class Figure(NamedTuple):
    """Art, and the box that it takes up."""

    box: Box
    art: Group

    def into(self, target: Box) -> Group:
        return group(self.art, transform=fitting(self.box, target))

    def moved(self, matrix: Matrix) -> "Figure":
        return Figure(self.box.transformed(matrix), group(self.art, transform=matrix))

    def at(self, center: Point, width: float, degrees: float = 0) -> Group:
        """Returns the art scaled to a width, centred on a point, and turned."""
        height = width * self.box.height / self.box.width
        return group(self.into(Box.centered(center, width, height)), transform=rotation(degrees, center))

    def under(self, *marks: Item | None) -> "Figure":
        return Figure(self.box, group(self.art, *marks))


def cut_out(face: Face, look: AnyLook, scale: float = 1) -> Figure:
    """A piece as it lies on the table once it is cut."""
    path, line = face.outline.path, 0.4 / scale
    shadow = Shape(path.transformed(translation(line * 1.3, line * 2)), look.ink.faded(0.22))
    art = group(
        None if look.low_ink else shadow,
        group(face.art, clip=path),
        Shape(path, stroke=Stroke(look.ink, line)),
        shared=True,
    )
    return Figure(face.outline.box, art).moved(scaling(scale) if scale != 1 else IDENTITY)


def row_of(figures: Sequence[Figure], gap: float, align: float = 0.5) -> Figure:
    """Puts figures side by side at one scale. `align` is 0 for level tops and 1 for level bottoms."""
    height, left, items = max(figure.box.height for figure in figures), 0.0, []
    for box, art in figures:
        items.append(group(art, transform=translation(left - box.x, (height - box.height) * align - box.y)))
        left += box.width + gap
    return Figure(Box(0, 0, left - gap, height), group(*items))


def fanned(figures: Sequence[Figure]) -> Figure:
    """Tilts and overlaps figures, like a hand of cards."""
    tilt, middle = min(7, 20 / len(figures)), (len(figures) - 1) / 2
    tilted = [Figure(f.box, f.at(f.box.center, f.box.width, (n - middle) * tilt)) for n, f in enumerate(figures)]
    row = row_of(tilted, -0.12 * min(figure.box.width for figure in figures))
    return row._replace(box=row.box.grown(0.06 * row.box.height))


def accent(look: AnyLook) -> Color:
    """The colour of headings and marks, dark enough for text."""
    color: Color = look.theme.back.color
    if look.low_ink:
        return BLACK
    return color if color.contrast(WHITE) >= 5 else color.with_lightness(min(0.5, color.lightness), 1.1)


def tint(look: AnyLook) -> Color:
    """The colour of panels."""
    color: Color = look.theme.back.color
    return look.field(color.with_lightness(0.965, 0.12))


def callout(label: object, center: Point, radius: float, look: AnyLook, to: Point | None = None) -> Group:
    """A numbered disc that the text refers to, perhaps with a line to its subject."""
    color = accent(look)
    line = Stroke(color, radius * 0.14)
    return group(
        to and Shape(polyline(center, to), stroke=Stroke(WHITE, radius * 0.34)),
        to and Shape(joined((polyline(center, to), circle(to, radius * 0.14))), color, line),
        Shape(circle(center, radius), look.field(color), line if look.low_ink else Stroke(WHITE, radius * 0.14)),
        look.number(label, center, radius * 3.9, BLACK if look.low_ink else WHITE),
    )


def tag(label: str, center: Point, height: float, look: AnyLook) -> Group:
    """A number of points, on a label that cannot be taken for a piece."""
    box = Box.centered(center, height * (0.55 + 0.45 * len(label)), height)
    fill = look.field(look.ink)
    return group(
        Shape(rect(box, height * 0.3), fill, Stroke(BLACK if look.low_ink else WHITE, height * 0.08)),
        look.number(label, center, height * 2.3, fill.text_color(WARNING)),
    )


def verdict(allowed: bool, center: Point, radius: float, look: AnyLook) -> Group:
    """A tick or a cross."""
    tick = polyline((-0.48, 0.04), (-0.14, 0.38), (0.48, -0.34))
    cross = joined(polyline((-0.38, -0.38 * side), (0.38, 0.38 * side)) for side in (1, -1))
    mark = BLACK if look.low_ink else WHITE
    return group(
        Shape(circle((0, 0), 1), look.field(ALLOWED if allowed else FORBIDDEN), Stroke(mark, 0.13)),
        Shape(tick if allowed else cross, stroke=Stroke(mark, 0.26)),
        transform=scaling(radius).then(translation(*center)),
    )


def arrow(start: Point, end: Point, width: float, color: Color) -> Group:
    neck = between(end, start, 2.6 * width / math.dist(start, end))
    wings = (rotation(degrees, neck).apply(between(neck, end, 0.7)) for degrees in (90, -90))
    return group(Shape(polyline(start, neck), stroke=Stroke(color, width)), Shape(polygon([end, *wings]), color))


def bag(emblem: Figure, look: AnyLook) -> Figure:
    """A drawstring bag, showing what it holds."""
    color, line = look.theme.back.color, Stroke(look.ink, 0.7)
    body = Pen().move((14, 12)).curve((4, 19), (-1, 31), (2, 39)).curve((4, 46), (36, 46), (38, 39))
    body.curve((41, 31), (36, 19), (26, 12)).close()
    frill = Pen().move((14, 12)).line((9, 3)).bend((13, -1), (16, 2.5)).bend((20, -2), (24, 2.5))
    frill.bend((27, -1), (31, 3)).line((26, 12)).close()
    art = group(
        Shape(frill.path(), look.field(color.light), line),
        Shape(body.path(), look.field(color), line),
        Shape(rect(Box(12, 10.2, 16, 3.4), 1.7), look.field(WARNING), line),
        emblem.into(Box.centered((20, 29.5), 19)),
    )
    return Figure(Box(0, 0, 40, 45), art)
