"""An area tile's map, and the emblems on its back. Units are drawn at 28 mm and scaled to the game's size."""

import zlib

from punchboard.art.picture_names import PictureRef
from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.floor import CELL, PENCIL, UNIT, WALL, floor_color, floor_of, kind_at, shade, walls
from punchboard.games.mall_mania.scenery import blocked_ground, visitors
from punchboard.games.mall_mania.theme import MallLook, TileMotif
from punchboard.kit.backs import medallion
from punchboard.kit.kind import Face, Kind
from punchboard.kit.parts import Part, Place, essential, essential_face
from punchboard.kit.theme import is_built_in
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box, fitting, scaling, translation
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.path import circle, polyline, rect
from punchboard.scene.polyomino import Square, polyomino_outline
from punchboard.scene.walk import leaves

SAFE = 0.5
BADGE_RADIUS = 2.25
_BADGE = Box.centered((0, 0), 2 * BADGE_RADIUS)


def _blank(tile: AreaTile, look: MallLook) -> Face:
    return Face(polyomino_outline(tile.squares.keys(), look.sizes.unit), group(), SAFE)


def _map(tile: AreaTile, place: Place, look: MallLook) -> Group:
    """Draws all that the rules read from a tile. It is one part, so that no theme can move a mark off its cell."""
    units, tile_map = tile.squares, tile.tile_map
    outline, first_picture = polyomino_outline(units.keys(), UNIT), zlib.crc32(tile.id.encode())
    art = group(
        floor_of(tile, look),
        essential("blocked cells", blocked_ground(tile, look), outline.box, 0, spare=0.3),
        *(_zone_ground(tile, unit, look) for unit in units),
        walls(units, look),
        visitors(tile, look),
        *(
            _at(tile, tile_map.zones[unit], "zone", zone(kind, first_picture + n, look), 2)
            for n, (unit, kind) in enumerate(units.items())
        ),
        _at(tile, tile_map.star, "star", star_cell(kind_at(tile, tile_map.star), look)),
        *(
            _at(tile, cell, "number", number_disc(value, kind_at(tile, cell), look))
            for cell, value in tile_map.numbers.items()
        ),
    )
    clip = None if place.is_whole_piece else outline.path
    return group(essential_face("map", art, outline), transform=fitting(outline.box, place.box), clip=clip)


def _emblems(tile: AreaTile, place: Place, look: MallLook) -> Group:
    """Draws an emblem on each unit of a tile's back."""
    color, piece = place.color or look.theme.back.color, Box(0, 0, *place.outline.box[2:])
    emblem = look.shared(("emblem", color), lambda: medallion((UNIT / 2, UNIT / 2), UNIT * 0.3, look, color))
    corners = (translation(piece.width - (x + 1) * UNIT, y * UNIT) for x, y in tile.squares)
    return group(*(group(emblem, transform=corner) for corner in corners), transform=fitting(piece, place.box))


TILE_KIND = Kind(
    "area-tile",
    AreaTile,
    _blank,
    parts={"map": Part(_map, ("id", "units", "map"), is_needed=True), "emblems": Part(_emblems, ())},
    scale=lambda look: look.sizes.unit / UNIT,
)


def _at(tile: AreaTile, corner: Square, name: str, art: Group, side: int = 1) -> Group:
    """Puts a mark on a block of cells. Beside the wall it moves in, to the middle of the floor that is left."""
    cell, (x, y) = UNIT / tile.tile_map.cells, corner
    mark = essential(name, art, Box(0, 0, side * CELL, side * CELL), 0, spare=0.3)

    def is_wall(dx: int, dy: int) -> bool:
        return not kind_at(tile, (x + dx, y + dy))

    right, down = is_wall(-1, 0) - is_wall(side, 0), is_wall(0, -1) - is_wall(0, side)
    place = translation(x * cell + right * WALL / 2, y * cell + down * WALL / 2)
    return group(mark, transform=scaling(cell / CELL).then(place))


def _zone_ground(tile: AreaTile, unit: Square, look: MallLook) -> Shape:
    """Shows exactly which cells are a zone, whatever the shape of its picture."""
    cell, (x, y) = UNIT / tile.tile_map.cells, tile.tile_map.zones[unit]
    cells = rect(Box(x * cell, y * cell, 2 * cell, 2 * cell))
    if look.low_ink:
        return Shape(cells, WHITE, Stroke(shade(PENCIL, 0.25), 0.12))
    return Shape(cells, shade(floor_color(tile.squares[unit], look), 0.09))


def zone(kind: str, picture: int, look: MallLook) -> Group:
    """A type's action zone, two cells square: one of its pictures, and its action's badge."""
    motif = look.theme.motifs[kind]
    # Without colour the picture is what tells a type, so low ink keeps to one.
    icon = motif.icon[0 if look.low_ink else picture % len(motif.icon)]

    def draw() -> Group:
        box = Box(0, 0, 2 * CELL, 2 * CELL).grown(-0.7)
        corner = box.right - BADGE_RADIUS - 0.05
        has_action = kind in look.rules.actions
        badge = essential("action", action_badge(kind, look), _BADGE, 0, spare=0.3) if has_action else None
        return group(_zone_picture(icon, motif, box, look), group(badge, transform=translation(corner, corner)))

    return look.shared(("zone", kind, icon.file), draw)


def _zone_picture(icon: PictureRef, motif: TileMotif, box: Box, look: MallLook) -> Group:
    """A zone's picture in its frame.

    A drawing that has a back layer and a window is a whole scene, and needs no frame. If the theme chooses one all the
    same, the frame replaces the scene's back and front layers.
    """
    pictures, palette = look.pictures, {"base": motif.color, "accent": motif.accent or look.paper}
    chosen_frame = "none" if motif.picture else motif.frame or look.theme.frame
    scene_window = pictures.window(icon, box)
    is_scene = scene_window is not None and any(leaves(pictures.image(icon, box, palette, layer="back")))
    frame = chosen_frame or motif.icon_frame or look.theme.icon_frame
    if is_scene and chosen_frame in (None, "none"):
        return pictures.image(icon, box, palette)
    if frame == "none":
        return pictures.icon(icon, box, palette)

    def subject(within: Box) -> Group:
        if not (is_scene and scene_window):
            return pictures.icon(icon, within, palette)
        middle = pictures.image(icon, box, palette, layer="")
        return group(middle, transform=fitting(Box.around(scene_window.points), within))

    inner = box.grown(-0.05)
    if look.low_ink:
        return group(Shape(rect(inner, 1.4), WHITE, Stroke(BLACK, 0.15)), subject(Box(1.4, 1.6, 9.6, 9.6)))
    window = pictures.window(frame, inner)
    return group(
        pictures.image(frame, inner, palette, layer=""),
        subject(Box.around(window.points) if window else inner.grown(-2)),
        pictures.image(frame, inner, palette, layer="front"),
    )


def action_badge(kind: str, look: MallLook) -> Group:
    """A disc around the origin that says which action a type gives."""
    floor = floor_color(kind, look)
    fill, mark = (WHITE, BLACK) if look.low_ink else (floor.with_lightness(min(0.52, floor.lightness - 0.28)), WHITE)
    action = look.rules.actions[kind]
    if action == "bank":
        sign = look.number(look.word("bank-badge", points=look.rules.bank_points), (0, 0), 8, mark)
    else:
        icon = look.theme.icons[action]
        tint = mark if look.low_ink and not is_built_in(icon) and look.pictures.is_one_color(icon) else None
        sign = look.pictures.icon(icon, Box.centered((0, 0), 3.1), {"base": mark}, solid=True, tint=tint)
    return group(Shape(circle((0, 0), BADGE_RADIUS), fill, Stroke(mark, 0.14 if look.low_ink else 0.25)), sign)


def _mark_color(kind: str, look: MallLook) -> Color:
    """A dark shade of the floor: easy to read on the tile in the hand, and part of the floor from across the table."""
    floor = floor_color(kind, look)
    return BLACK if look.low_ink else floor.with_lightness(min(0.42, floor.lightness - 0.43), 0.9)


def star_cell(kind: str, look: MallLook) -> Group:
    def draw() -> Group:
        middle, colors = (CELL / 2, CELL / 2), look.theme.colors
        palette = {"base": BLACK if look.low_ink else colors["star"]}
        # The disc's colour is laid over the floor's own dark shade, so a theme may make it transparent.
        grounds = [WHITE] if look.low_ink else [shade(floor_color(kind, look), 0.24), colors["start"]]
        box = Box.centered((CELL / 2, CELL / 2 - 0.2), 4.7)
        return group(
            *(Shape(circle(middle, 2.7), ground) for ground in grounds),
            look.pictures.icon(look.theme.icons["star"], box, palette, solid=True),
        )

    return look.shared(("star", kind), draw)


def number_disc(value: int, kind: str, look: MallLook) -> Group:
    def draw() -> Group:
        middle, is_ambiguous, ink = CELL / 2, value in (6, 9), _mark_color(kind, look)
        underline = polyline((middle - 0.95, middle + 1.7), (middle + 0.95, middle + 1.7))
        return group(
            Shape(circle((middle, middle), 2.6), WHITE)
            if look.low_ink
            else look.pictures.icon(look.theme.icons["number"], Box.centered((middle, middle), 5.6)),
            look.number(value, (middle, middle - 0.3 * is_ambiguous), 12 if is_ambiguous else 13, ink),
            Shape(underline, stroke=Stroke(ink, 0.38)) if is_ambiguous else None,
        )

    return look.shared(("number", value, kind), draw)
