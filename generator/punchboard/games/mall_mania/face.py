"""An area tile's map, and the emblems on its back. Units are drawn at 28 mm and scaled to the game's size."""

import zlib

from punchboard.art.picture_names import PictureRef
from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.floor import CELL, UNIT, floor_of
from punchboard.games.mall_mania.scenery import blocked_ground, visitors
from punchboard.games.mall_mania.theme import MallLook, TileMotif
from punchboard.kit.backs import medallion
from punchboard.kit.kind import Face, Kind
from punchboard.kit.parts import Part, Place, essential, essential_face
from punchboard.scene.color import BLACK, WHITE
from punchboard.scene.geometry import Box, fitting, translation
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.path import Path, circle, polyline, rect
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
        floor_of(units, look),
        essential("blocked cells", blocked_ground(tile, look), outline.box, 0, spare=0.3),
        visitors(tile, look),
        *(
            _at(tile_map.zones[unit], "zone", zone(kind, first_picture + n, look), 2)
            for n, (unit, kind) in enumerate(units.items())
        ),
        _at(tile_map.star, "star", star_cell(look)),
        *(_at(cell, "number", number_disc(value, look)) for cell, value in tile_map.numbers.items()),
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


def _at(cell: Square, name: str, art: Group, cells: int = 1) -> Group:
    mark = essential(name, art, Box(0, 0, cells * CELL, cells * CELL), 0, spare=0.3)
    return group(mark, transform=translation(cell[0] * CELL, cell[1] * CELL))


def _shadow(path: Path, look: MallLook) -> Shape | None:
    return None if look.low_ink else Shape(path.transformed(translation(0.3, 0.45)), look.ink.faded(0.22))


def zone(kind: str, picture: int, look: MallLook) -> Group:
    """A type's action zone, two cells square: one of its pictures, and its action's badge."""
    motif = look.theme.motifs[kind]
    # Without colour the picture is what tells a type, so low ink keeps to one.
    icon = motif.icon[0 if look.low_ink else picture % len(motif.icon)]

    def draw() -> Group:
        box = Box(0, 0, 2 * CELL, 2 * CELL).grown(-0.35)
        corner = box.right - BADGE_RADIUS - 0.05
        return group(
            _shadow(rect(Box(box.x + 0.4, box.y + 5, box.width - 0.8, box.height - 5.4), 1.2), look),
            _zone_picture(icon, motif, box, look),
            group(
                essential("action", action_badge(kind, look), _BADGE, 0, spare=0.3),
                transform=translation(corner, corner),
            ),
        )

    return look.shared(("zone", kind, icon.file), draw)


def _zone_picture(icon: PictureRef, motif: TileMotif, box: Box, look: MallLook) -> Group:
    """A zone's picture in its frame.

    A drawing that has a back layer and a window is a whole scene, and needs no frame. If the theme chooses one all the
    same, the frame replaces the scene's back and front layers.
    """
    pictures, palette = look.pictures, {"base": motif.color, "accent": motif.accent or look.paper}
    chosen_frame = motif.frame or look.theme.frame
    scene_window = pictures.window(icon, box)
    is_scene = scene_window is not None and any(leaves(pictures.image(icon, box, palette, layer="back")))
    if is_scene and not chosen_frame:
        return pictures.image(icon, box, palette)

    def subject(within: Box) -> Group:
        if not (is_scene and scene_window):
            return pictures.icon(icon, within, palette)
        middle = pictures.image(icon, box, palette, layer="")
        return group(middle, transform=fitting(Box.around(scene_window.points), within))

    inner = box.grown(-0.05)
    if look.low_ink:
        return group(Shape(rect(inner, 1.4), WHITE, Stroke(BLACK, 0.15)), subject(Box(1.4, 1.6, 9.6, 9.6)))
    frame = chosen_frame or motif.icon_frame or look.theme.icon_frame
    window = pictures.window(frame, inner)
    return group(
        pictures.image(frame, inner, palette, layer=""),
        subject(Box.around(window.points) if window else inner.grown(-2)),
        pictures.image(frame, inner, palette, layer="front"),
    )


def action_badge(kind: str, look: MallLook) -> Group:
    """A disc around the origin that says which action a type gives."""
    fill, mark = (WHITE, BLACK) if look.low_ink else (look.theme.motifs[kind].color.deep, WHITE)
    action = look.rules.actions[kind]
    if action == "bank":
        sign = look.number(look.word("bank-badge", points=look.rules.bank_points), (0, 0), 8, mark)
    else:
        sign = look.pictures.icon(look.theme.icons[action], Box.centered((0, 0), 3.1), {"base": mark}, solid=True)
    return group(Shape(circle((0, 0), BADGE_RADIUS), fill, Stroke(mark, 0.14 if look.low_ink else 0.25)), sign)


def star_cell(look: MallLook) -> Group:
    def draw() -> Group:
        middle = CELL / 2, CELL / 2
        rim = Stroke(BLACK, 0.15) if look.low_ink else Stroke(WHITE, 0.35)
        palette = {"base": BLACK if look.low_ink else look.theme.colors["star"]}
        box = Box.centered((CELL / 2, CELL / 2 - 0.25), 5.6)
        return group(
            _shadow(circle(middle, 3.1), look),
            Shape(circle(middle, 3.1), look.field(look.theme.colors["start"]), rim),
            look.pictures.icon(look.theme.icons["star"], box, palette, solid=True),
        )

    return look.shared("star", draw)


def number_disc(value: int, look: MallLook) -> Group:
    def draw() -> Group:
        middle, is_ambiguous = CELL / 2, value in (6, 9)
        ink = WHITE.text_color(look.ink)
        underline = polyline((middle - 0.95, middle + 1.7), (middle + 0.95, middle + 1.7))
        return group(
            _shadow(circle((middle, middle), 3), look),
            Shape(circle((middle, middle), 2.7), WHITE, Stroke(ink, 0.14))
            if look.low_ink
            else look.pictures.icon(look.theme.icons["number"], Box.centered((middle, middle), 6.5)),
            look.number(value, (middle, middle - 0.3 * is_ambiguous), 12.5 if is_ambiguous else 13.5, ink),
            Shape(underline, stroke=Stroke(ink, 0.38)) if is_ambiguous else None,
        )

    return look.shared(("number", value), draw)
