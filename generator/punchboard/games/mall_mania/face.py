"""An area tile's front and back. Units are drawn at 28 mm and scaled to the game's size."""

import zlib
from itertools import pairwise
from typing import Annotated

from punchboard.art.picture_names import PictureRef, picture_from
from punchboard.games.mall_mania.components import AreaTile, MallSizes
from punchboard.games.mall_mania.tile_map import ACTIONS, BANK_POINTS, CELLS, Units
from punchboard.kit.backs import back_field, medallion
from punchboard.kit.kind import Face
from punchboard.kit.look import Look
from punchboard.kit.theme import Theme
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box, Point, scaling, translation
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import Path, circle, joined, polygon, polyline, rect
from punchboard.scene.polyomino import SIDES, Square, polyomino_outline

UNIT = 28.0
CELL = UNIT / CELLS
SAFE = 0.5


class MallTheme(Theme):
    frame: Annotated[PictureRef, picture_from("frames")]


MallLook = Look[MallTheme, MallSizes]


def tile_front(tile: AreaTile, look: MallLook) -> Face:
    units, tile_map = tile.squares, tile.tile_map
    first_picture = zlib.crc32(tile.id.encode())
    art = group(
        *(_floor(unit, units, look) for unit in units),
        _seams(units, look),
        *(
            _at(tile_map.zones[unit], zone(kind, first_picture + n, look))
            for n, (unit, kind) in enumerate(units.items())
        ),
        _at(tile_map.star, star_cell(look)),
        *(_at(cell, number_disc(value, look)) for cell, value in tile_map.numbers.items()),
        transform=scaling(look.sizes.unit / UNIT),
    )
    return Face(polyomino_outline(units.keys(), look.sizes.unit), art, SAFE)


def tile_back(tile: AreaTile, outline: Outline, look: MallLook) -> Group:
    def draw() -> Group:
        unit, color = look.sizes.unit, look.theme.back.color
        emblem = look.shared("emblem", lambda: medallion((unit / 2, unit / 2), unit * 0.3, look, color))
        corners = (translation(outline.box.width - (x + 1) * unit, y * unit) for x, y in tile.squares)
        return group(back_field(outline, look, color), *(group(emblem, transform=corner) for corner in corners))

    return look.shared(("tile back", outline), draw)


def _at(cell: Square, art: Group) -> Group:
    return group(art, transform=translation(cell[0] * CELL, cell[1] * CELL))


def _shadow(path: Path, look: MallLook) -> Shape | None:
    return None if look.low_ink else Shape(path.transformed(translation(0.3, 0.45)), look.ink.faded(0.22))


def _floor(unit: Square, units: Units, look: MallLook) -> Group:
    reach = min(look.overdraw * UNIT / look.sizes.unit, UNIT / 2)
    floor = look.shared(("floor", units[unit]), lambda: _floor_pattern(units[unit], reach, look))
    return group(floor, clip=_territory(unit, units, reach), transform=translation(unit[0] * UNIT, unit[1] * UNIT))


def _territory(unit: Square, units: Units, reach: float) -> Path:
    """A unit and the bleed that is nearest to it. In a concave corner two units meet on the diagonal."""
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
        return group(Shape(rect(box), WHITE), Shape(lines, stroke=Stroke(Color(0.62, 0.62, 0.62), 0.09, "butt")))
    motif = look.theme.motifs[kind]
    lightness = min(0.94, max(0.83, 0.6 + motif.color.lightness * 0.39))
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
        Shape(lines, stroke=Stroke(base.mixed(WHITE, 0.5), 0.14, "butt")),
    )


def _seams(units: Units, look: MallLook) -> Shape:
    edges = [
        polyline(((x + dx) * UNIT, (y + dy) * UNIT), ((x + 1) * UNIT, (y + 1) * UNIT))
        for x, y in units
        for dx, dy in ((1, 0), (0, 1))
        if (x + dx, y + dy) in units
    ]
    # Broad and pale, so that nobody takes one for the thin dark guide and cuts along it.
    return Shape(joined(edges), stroke=Stroke(Color(0.8, 0.8, 0.8) if look.low_ink else WHITE, 0.6, "butt"))


def zone(kind: str, picture: int, look: MallLook) -> Group:
    """A type's action zone, two cells square: its frame, one of its pictures and its action's badge."""
    motif = look.theme.motifs[kind]
    # Without colour the picture is what tells a type, so low ink keeps to one.
    icon = motif.icon[0 if look.low_ink else picture % len(motif.icon)]

    def draw() -> Group:
        box = Box(0, 0, 2 * CELL, 2 * CELL).grown(-0.4)
        palette = {"base": motif.color, "accent": motif.accent or look.paper}
        badge = group(action_badge(kind, look), transform=translation(box.right - 2.1, box.bottom - 2.1))
        if look.low_ink:
            picture_box = Box(box.x + 1, box.y + 1.2, 9.6, 9.6)
            return group(
                Shape(rect(box, 1.4), WHITE, Stroke(BLACK, 0.15)), look.pictures.icon(icon, picture_box, palette), badge
            )
        window = look.pictures.window(look.theme.frame, box)
        return group(
            _shadow(rect(Box(box.x + 0.3, box.y + 2, box.width - 0.6, box.height - 2.2), 1.2), look),
            look.pictures.image(look.theme.frame, box, palette, layer=""),
            look.pictures.icon(icon, Box.around(window.points) if window else box.grown(-2), palette),
            look.pictures.image(look.theme.frame, box, palette, layer="front"),
            badge,
        )

    return look.shared(("zone", kind, icon.file), draw)


def action_badge(kind: str, look: MallLook) -> Group:
    """A disc around the origin that says which action a type gives."""
    fill, mark = (WHITE, BLACK) if look.low_ink else (look.theme.motifs[kind].color.deep, WHITE)
    action = ACTIONS[kind]
    if action == "bank":
        sign = look.number(look.word("bank-badge", points=BANK_POINTS), (0, 0), 8, mark)
    else:
        sign = look.pictures.icon(look.theme.icons[action], Box.centered((0, 0), 3), {"base": mark}, solid=True)
    return group(Shape(circle((0, 0), 2.2), fill, Stroke(mark, 0.14 if look.low_ink else 0.25)), sign)


def star_cell(look: MallLook) -> Group:
    def draw() -> Group:
        box = Box(0, 0, CELL, CELL).grown(-0.35)
        fill = look.field(look.theme.colors["start"])
        star = BLACK if look.low_ink else look.theme.colors["star"]
        return group(
            Shape(rect(box, 1), fill, Stroke(BLACK, 0.15) if look.low_ink else None),
            look.pictures.icon(look.theme.icons["star"], box.grown(-0.55), {"base": star, "ink": star}, solid=True),
        )

    return look.shared("star", draw)


def number_disc(value: int, look: MallLook) -> Group:
    def draw() -> Group:
        middle, is_ambiguous = CELL / 2, value in (6, 9)
        ink = WHITE.text_color(look.ink)
        underline = polyline((middle - 0.95, middle + 1.7), (middle + 0.95, middle + 1.7))
        return group(
            _shadow(circle((middle, middle), 2.75), look),
            Shape(circle((middle, middle), 2.7), WHITE, Stroke(ink, 0.14 if look.low_ink else 0.28)),
            look.number(value, (middle, middle - 0.3 * is_ambiguous), 12.5 if is_ambiguous else 13.5, ink),
            Shape(underline, stroke=Stroke(ink, 0.38)) if is_ambiguous else None,
        )

    return look.shared(("number", value), draw)
