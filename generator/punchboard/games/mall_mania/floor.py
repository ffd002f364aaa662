"""The ground of a tile: each unit's field of cells, its bleed, and the seams between units."""

from itertools import pairwise, product

from punchboard.games.mall_mania.theme import MallLook
from punchboard.games.mall_mania.tile_map import CELLS, Units
from punchboard.scene.color import WHITE, Color
from punchboard.scene.geometry import Box, Point, translation
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.path import Path, circle, joined, polygon, polyline, rect
from punchboard.scene.polyomino import SIDES, Square

UNIT = 28.0
CELL = UNIT / CELLS

# What each cell carries in low ink, in place of its type's colour.
_CELL_MARKS = {
    "A": joined(polyline((x - 1, 1.4), (x + 1, -1.4)) for x in (-0.7, 0.7)),
    "B": circle((0, 0), 1.1),
    "C": joined((polyline((-1.3, 0), (1.3, 0)), polyline((0, -1.3), (0, 1.3)))),
    "D": polyline((-1.8, 0.5), (-0.9, -0.5), (0, 0.5), (0.9, -0.5), (1.8, 0.5)),
}
_PENCIL = Color(0.68, 0.68, 0.68)


def floor_of(units: Units, look: MallLook) -> Group:
    # Seams are broad and pale, so that nobody takes one for the thin dark guide and cuts along it.
    seam = Stroke(_PENCIL if look.low_ink else WHITE, 0.6, "butt")
    return group(*(_floor(unit, units, look) for unit in units), Shape(seams(units), stroke=seam))


def _floor(unit: Square, units: Units, look: MallLook) -> Group:
    reach = min(look.overdraw, UNIT / 2)
    floor = look.shared(("floor", units[unit]), lambda: _floor_pattern(units[unit], reach, look))
    return group(
        floor, clip=_unit_with_bleed(unit, units, reach), transform=translation(unit[0] * UNIT, unit[1] * UNIT)
    )


def _unit_with_bleed(unit: Square, units: Units, reach: float) -> Path:
    """The outline of a unit and the bleed nearest to it. In a concave corner two units meet on the diagonal."""
    x, y = unit
    ring: list[Point] = []
    for index, (corner_x, corner_y) in enumerate(Box(0, 0, UNIT, UNIT).corners):
        (ax, ay), (bx, by) = SIDES[index - 1], SIDES[index]  # outwards from the sides before and after the corner
        open_before, open_after = (x + ax, y + ay) not in units, (x + bx, y + by) not in units
        back = -1 if (x + ax + bx, y + ay + by) in units else 0
        if open_before and open_after:
            steps = [(1, 1)]
        else:
            steps = [(1, back), (0, 0)] if open_before else [(0, 0), (back, 1)] if open_after else [(0, 0)]
        ring += [(corner_x + (a * ax + b * bx) * reach, corner_y + (a * ay + b * by) * reach) for a, b in steps]
    return polygon(ring)


def _floor_pattern(kind: str, reach: float, look: MallLook) -> Group:
    box = Box(0, 0, UNIT, UNIT).grown(reach)
    rules = (((n * CELL, box.y), (n * CELL, box.bottom)) for n in range(1, CELLS))
    lines = joined(polyline(*ends) for a, b in rules for ends in ((a, b), (a[::-1], b[::-1])))
    if look.low_ink:
        middles = product([(n + 0.5) * CELL for n in range(CELLS)], repeat=2)
        marks = joined(_CELL_MARKS[kind].transformed(translation(*middle)) for middle in middles)
        return group(
            Shape(rect(box), WHITE),
            Shape(lines, stroke=Stroke(_PENCIL, 0.09)),
            Shape(marks, stroke=Stroke(_PENCIL, 0.16)),
        )
    motif = look.theme.motifs[kind]
    lightness = min(0.945, max(0.79, 0.5 + motif.color.lightness * 0.52))
    base = motif.color.with_lightness(lightness, 0.6)
    darker = base.mixed(motif.color.with_lightness(lightness - 0.06, 0.75), 0.6)
    # The outer cells stretch into the bleed, so that a wide cut shows no further row of the map.
    spans = list(pairwise((box.x, *(n * CELL for n in range(1, CELLS)), box.right)))
    chequer = joined(
        rect(Box(left, top, right - left, bottom - top))
        for x, (left, right) in enumerate(spans)
        for y, (top, bottom) in enumerate(spans)
        if (x + y) % 2
    )
    palette = {"base": base, "mark": motif.color.with_lightness(lightness - 0.1, 0.85)}
    return group(
        Shape(rect(box), base),
        Shape(chequer, darker),
        motif.texture and look.pictures.texture(motif.texture, box, UNIT, palette),
        Shape(lines, stroke=Stroke(base.mixed(WHITE, 0.7), 0.18, "butt")),
    )


def seams(units: Units) -> Path:
    return joined(
        polyline(((x + dx) * UNIT, (y + dy) * UNIT), ((x + 1) * UNIT, (y + 1) * UNIT))
        for x, y in units
        for dx, dy in ((1, 0), (0, 1))
        if (x + dx, y + dy) in units
    )
