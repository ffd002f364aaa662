"""The ground of a tile, and its three weights of line: the wall round it, seams between units, and cell lines."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.theme import MallLook
from punchboard.games.mall_mania.tile_map import NEW_TYPES, Units
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box, translation
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.path import Path, circle, joined, polygon, polyline, rect
from punchboard.scene.polyomino import SIDES, Square, polyomino_outline

UNIT = 28.0
CELL = UNIT / 4  # Marks are drawn for a cell of this size, and scaled to the map's.
WALL = 1.1  # inside the trim line, so a cut that is 0.5 mm off leaves more than half
PENCIL = Color(0.72, 0.72, 0.72)
_PATTERN = Color(0.845, 0.845, 0.845)  # pale, to keep low ink to a third of full ink
_LOW_INK_WALL = 0.34
_LOW_INK_AISLE = Color(0.96, 0.96, 0.96)


def kind_at(tile: AreaTile, cell: Square) -> str:
    """The type of the unit that a cell is in, or nothing if it is off the tile."""
    cells = tile.tile_map.cells
    return tile.squares.get((cell[0] // cells, cell[1] // cells), "")


def floor_color(kind: str, look: MallLook) -> Color:
    """A type's own colour, lightened only if it is too dark to carry dark numbers."""
    color = look.theme.motifs[kind].color
    return color.with_lightness(min(0.93, max(color.lightness, 0.55 + 0.17 * color.lightness)), 0.92)


def shade(color: Color, darker: float) -> Color:
    return color.with_lightness(color.lightness - darker, 1.05)


def aisle_color(look: MallLook) -> Color:
    """The colour of the star's row and column."""
    return _LOW_INK_AISLE if look.low_ink else WHITE.faded(0.24)


def floor_of(tile: AreaTile, look: MallLook) -> Group:
    units, cells = tile.squares, tile.tile_map.cells
    cell, (star_x, star_y) = UNIT / cells, tile.tile_map.star
    outline = polyomino_outline(units.keys(), UNIT)
    aisles = joined(
        (
            rect(Box(star_x * cell, 0, cell, outline.box.height)),
            rect(Box(0, star_y * cell, outline.box.width, cell)),
        )
    )

    def on_each_unit(name: str, draw: Callable[[str, int, MallLook], Group]) -> Iterator[Group]:
        for (x, y), kind in units.items():
            art = look.shared((name, kind, cells), partial(draw, kind, cells, look))
            yield group(art, transform=translation(x * UNIT, y * UNIT))

    return group(
        *on_each_unit("field", _field),
        group(Shape(aisles, aisle_color(look)), clip=outline.path),
        *on_each_unit("lines", _pattern_and_lines),
    )


def _field(kind: str, cells: int, look: MallLook) -> Group:
    box, base, texture = Box(0, 0, UNIT, UNIT), floor_color(kind, look), look.theme.motifs[kind].texture
    palette = {"base": base, "mark": shade(base, 0.07)}
    # A texture is drawn for four cells across, so it is stretched to keep in step with larger ones.
    pattern = texture and look.pictures.texture(texture, box, 4 * UNIT / cells, palette)
    ground = look.field(base)
    return group(Shape(rect(box), ground), group(pattern, clip=rect(box)), Shape(rect(box), ground.faded(0.45)))


def _pattern_and_lines(kind: str, cells: int, look: MallLook) -> Group:
    steps = [n * UNIT / cells for n in range(1, cells)]
    lines = joined(line for at in steps for line in (polyline((at, 0), (at, UNIT)), polyline((0, at), (UNIT, at))))
    if not look.low_ink:
        return group(Shape(lines, stroke=Stroke(shade(floor_color(kind, look), 0.13), 0.16, "butt")))
    pattern = group(_pattern(kind, cells), clip=rect(Box(0, 0, UNIT, UNIT)))
    return group(pattern, Shape(lines, stroke=Stroke(shade(PENCIL, 0.15), 0.1, "butt")))


def _pattern(kind: str, cells: int) -> Shape:
    """What stands for a type's colour in low ink. No pattern turns into another when a tile is turned."""
    cell = UNIT / cells
    middles = [(n + 0.5) * cell for n in range(cells)]
    if kind == "A":
        stripes = (polyline((n * cell + 2, -2), (-2, n * cell + 2)) for n in range(2 * cells + 1))
        return Shape(joined(stripes), stroke=Stroke(_PATTERN, cell * 0.25))
    if kind == "B":
        return Shape(joined(circle(middle, cell * 0.17) for middle in product(middles, middles)), PENCIL)
    if kind == "C":
        diamond = polygon([(dx * cell * 0.46, dy * cell * 0.46) for dx, dy in SIDES])
        return Shape(joined(diamond.transformed(translation(*at)) for at in product(middles, middles)), _PATTERN)
    if kind in NEW_TYPES:
        arm = cell * 0.24
        plus = joined((polyline((-arm, 0), (arm, 0)), polyline((0, -arm), (0, arm))))
        corner = polyline((-arm, -arm), (-arm, arm), (arm, arm), (-arm, -arm))
        mark = (circle((0, 0), arm), plus, rect(Box.centered((0, 0), 2 * arm)), corner)[NEW_TYPES.index(kind)]
        marks = (mark.transformed(translation(*at)) for at in product(middles, middles))
        return Shape(joined(marks), stroke=Stroke(PENCIL, cell * 0.08))
    xs = [n * cell / 12 for n in range(-1, 12 * cells + 2)]
    waves = (polyline(*((x, y + cell * 0.15 * math.cos(math.tau * x / cell)) for x in xs)) for y in middles)
    return Shape(joined(waves), stroke=Stroke(PENCIL, cell * 0.1))


def walls(units: Units, look: MallLook) -> Group:
    """The seams, and the wall. In colour the wall runs on into the bleed; in low ink it is a line inside the trim."""
    outline = polyomino_outline(units.keys(), UNIT)
    if look.low_ink:
        beyond, line = WHITE, Stroke(BLACK, _LOW_INK_WALL, join="miter")
        wall = Shape(outline.offset(_LOW_INK_WALL / 2 - WALL), stroke=line)
    else:
        beyond, wall = look.ink.with_lightness(min(0.35, look.ink.lightness)), None
    seam = Stroke(shade(PENCIL, 0.3), 0.22, "butt") if look.low_ink else Stroke(WHITE, 0.55, "butt")
    inside = joined(polygon(ring[::-1], 0 if look.low_ink else 1.1) for ring in outline.offset(-WALL).flattened())
    ring = joined((rect(outline.box.grown(look.overdraw)), inside))
    return group(Shape(_seams(units), stroke=seam), Shape(ring, beyond), wall)


def _seams(units: Units) -> Path:
    return joined(
        polyline(((x + dx) * UNIT, (y + dy) * UNIT), ((x + 1) * UNIT, (y + 1) * UNIT))
        for x, y in units
        for dx, dy in ((1, 0), (0, 1))
        if (x + dx, y + dy) in units
    )
