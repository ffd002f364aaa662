"""A mall as it lies on the table, for rulebooks and replays. A square is UNIT wide, and the start tile is at 0."""

from collections.abc import Iterable

from punchboard.faces import front_of
from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.face import TILE_KIND
from punchboard.games.mall_mania.floor import UNIT
from punchboard.games.mall_mania.rules import AreaMap, Mall, Placed
from punchboard.games.mall_mania.theme import MallLook
from punchboard.rulebook.figures import FORBIDDEN, WARNING, Figure, accent, cut_out, tag, verdict
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box, Point, rotation, scaling, translation
from punchboard.scene.items import Group, Item, Shape, Stroke, group
from punchboard.scene.path import Path, circle, joined, polyline, rect
from punchboard.scene.polyomino import SIDES, Square


def tile(printed: AreaTile, look: MallLook, turns: int = 0) -> Figure:
    key = "tile on the table", id(printed)
    face = look.once(key, lambda: cut_out(front_of(TILE_KIND, printed, look), look, UNIT / look.sizes.unit))
    return face.moved(rotation(90 * turns)) if turns else face


def middle(square: Square) -> Point:
    return (square[0] + 0.5) * UNIT, (square[1] + 0.5) * UNIT


def _box(square: Square) -> Box:
    return Box.centered(middle(square), UNIT)


def _filled(squares: Iterable[Square]) -> Path:
    return joined(rect(_box(square)) for square in squares)


def _border(squares: Iterable[Square]) -> Path:
    """The squares' outer sides as separate lines, so that the squares may have holes or lie in several groups."""
    own = set(squares)
    return joined(
        polyline(_box((x, y)).corners[side], _box((x, y)).corners[(side + 1) % 4])
        for x, y in sorted(own)
        for side, (dx, dy) in enumerate(SIDES)
        if (x + dx, y + dy) not in own
    )


def outlined(squares: Iterable[Square], color: Color) -> Group:
    edge = _border(squares)
    return group(Shape(edge, stroke=Stroke(WHITE, 4.6)), Shape(edge, stroke=Stroke(color, 2.4)))


def _laid(placed: Placed, look: MallLook) -> Figure:
    turned, (x, y) = tile(placed.tile.printed, look, placed.pose.turns), placed.corner
    return turned.moved(translation(x * UNIT - turned.box.x, y * UNIT - turned.box.y))


def _projected_map(area: AreaMap, look: MallLook) -> Figure:
    """The map's open cells as they are imagined on the table: faint, and a cell to a square."""
    drawn, face = area.tile.printed.tile_map, tile(area.tile.printed, look)
    to_star = translation(-drawn.star[0] * UNIT, -drawn.star[1] * UNIT)
    to_table = scaling(drawn.cells).then(to_star).then(rotation(90 * area.turns, middle((0, 0))))
    squares, color = area.tile.grid.squares(area.inside), accent(look)
    cells = _filled(squares)
    art = group(
        group(face.moved(to_table).art, clip=cells),
        Shape(cells, WHITE.faded(0.62), Stroke(color.mixed(WHITE, 0.7 if look.low_ink else 0.45), 0.55)),
        Shape(_border(squares), stroke=Stroke(color, 1.2, dash=(3.5, 3.5))),
    )
    return Figure(Box.around(cells.points), art)


def coin(center: Point, look: MallLook) -> Group:
    return group(
        Shape(circle(center, 7.5), look.field(WARNING.dark), Stroke(look.ink, 0.7)),
        Shape(circle(center, 5.6), look.field(WARNING.light), Stroke(look.ink.faded(0.5), 0.35)),
        look.pictures.icon(look.theme.icons["star"], Box.centered(center, 8), {"base": WARNING.dark}, solid=True),
    )


def on_table(mall: Mall, look: MallLook, *extra: Placed) -> Figure:
    """The mall's tiles over a faint copy of its map. Squares that are out of bounds are faded and crossed."""
    tiles = (_laid(each, look) for each in (mall.start_tile.at((0, 0)), *mall.placed, *extra))
    parts, outside = [_projected_map(mall.area, look), *tiles], mall.grid.squares(mall.outside)
    art = group(
        *(part.art for part in parts),
        coin(middle((0, 0)), look),
        Shape(_filled(outside), WHITE.faded(0.6)) if outside else None,
        *(verdict(False, middle(square), 7, look) for square in outside),
    )
    return Figure(Box.holding(part.box for part in parts).grown(2.5), art)


def with_numbers(mall: Mall, look: MallLook, *marks: Item) -> Figure:
    """The mall with any `marks` on it, and over those a tag on each number that it covers."""
    covered = [(mall.grid.squares(mask)[0], points) for mask, points in mall.area.numbers if mask & mall.covered]
    return on_table(mall, look).under(
        *marks, *(tag(str(points), middle(square), 17, look) for square, points in covered)
    )


def map_of(mall: Mall, look: MallLook) -> Figure:
    """The tile that is the mall's map, turned as it is in use."""
    return tile(mall.area.tile.printed, look, mall.area.turns)


def paid(placed: Placed, look: MallLook) -> Group:
    """Marks a tile that is given up: it is outlined, and each of its squares is crossed out."""
    red, boxes = BLACK if look.low_ink else FORBIDDEN, (_box(square).grown(-5) for square in placed.squares)
    cross = joined(polyline(box.corners[n], box.corners[n + 2]) for box in boxes for n in (0, 1))
    return group(
        outlined(placed.squares, red), Shape(cross, stroke=Stroke(WHITE, 5)), Shape(cross, stroke=Stroke(red, 3))
    )
