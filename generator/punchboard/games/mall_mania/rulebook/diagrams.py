"""Mall Mania's pictures, drawn with the tiles' own faces. A square of the table is UNIT wide, with the start at 0."""

from collections.abc import Sequence

from punchboard.art.text import TextStyle
from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.face import BADGE_RADIUS, action_badge, tile_front, zone
from punchboard.games.mall_mania.floor import CELL, UNIT
from punchboard.games.mall_mania.rulebook import examples
from punchboard.games.mall_mania.rules import Mall, Placed, numbers
from punchboard.games.mall_mania.theme import MallLook
from punchboard.games.mall_mania.tile_map import CELLS
from punchboard.load.nodes import location_of
from punchboard.rulebook.figures import FORBIDDEN, WARNING, Figure, accent, arrow, bag, callout, cut_out, tag, verdict
from punchboard.scene.color import BLACK, WHITE
from punchboard.scene.geometry import Box, Point, rotation, scaling, translation
from punchboard.scene.items import Group, Item, Shape, Stroke, group
from punchboard.scene.path import Path, circle, joined, polygon, polyline, rect
from punchboard.scene.polyomino import Square, polyomino_outline


def tile(design: AreaTile | str, look: MallLook) -> Figure:
    printed = examples.designs()[design] if isinstance(design, str) else design
    key = "rulebook tile", printed.id, id(printed)
    return look.once(key, lambda: cut_out(tile_front(printed, look), look, UNIT / look.sizes.unit))


def shop(kind: str, look: MallLook) -> Figure:
    return Figure(Box(0, 0, 2 * CELL, 2 * CELL), zone(kind, 0, look))


def badge(kind: str, look: MallLook) -> Figure:
    return Figure(Box.centered((0, 0), 2 * BADGE_RADIUS + 0.2), action_badge(kind, look))


def hero(look: MallLook) -> Figure:
    art = group(
        tile("corner-02", look).at((112, 38), 56, 10),
        tile("o-01", look).at((36, 38), 56, -9),
        tile("single-03", look).at((76, 54), 28, 14),
    )
    return Figure(Box(2, 2, 144, 72), art)


def _middle(square: Square) -> Point:
    return (square[0] + 0.5) * UNIT, (square[1] + 0.5) * UNIT


def _border(squares: Sequence[Square]) -> Path:
    return polyomino_outline(set(squares), UNIT).path


def _laid(placed: Placed, look: MallLook) -> Figure:
    turned = tile(placed.tile.id, look).moved(rotation(90 * placed.pose.turns))
    x, y = placed.corner
    edge = Shape(_border(list(placed.squares)), stroke=Stroke(look.ink, 1.3 if look.low_ink else 0.7))
    return turned.moved(translation(x * UNIT - turned.box.x, y * UNIT - turned.box.y)).under(edge)


def _ghost(mall: Mall, look: MallLook) -> Figure:
    """The map as it is imagined on the table: faint, and a cell to a square."""
    design = examples.designs()[mall.area.tile.id]
    (x, y), face = design.tile_map.star, tile_front(design, look)
    to_table = scaling(CELLS * UNIT / look.sizes.unit).then(translation(-x * UNIT, -y * UNIT))
    to_table = to_table.then(rotation(90 * mall.area.turns, _middle((0, 0))))
    squares = mall.grid.squares(mall.area.inside)
    border, color = _border(squares), accent(look)
    cells = joined(rect(Box.centered(_middle(square), UNIT)) for square in squares)
    art = group(
        group(group(face.art, transform=to_table), clip=border),
        Shape(border, WHITE.faded(0.62)),
        Shape(cells, stroke=Stroke(color.mixed(WHITE, 0.7 if look.low_ink else 0.45), 0.55)),
        Shape(border, stroke=Stroke(color, 1.2, dash=(3.5, 3))),
    )
    return Figure(Box.around(border.points), art)


def _coin(center: Point, look: MallLook) -> Group:
    return group(
        Shape(circle(center, 7.5), look.field(WARNING.dark), Stroke(look.ink, 0.7)),
        Shape(circle(center, 5.6), look.field(WARNING.light), Stroke(look.ink.faded(0.5), 0.35)),
        look.pictures.icon(look.theme.icons["star"], Box.centered(center, 8), {"base": WARNING.dark}, solid=True),
    )


def on_table(mall: Mall, look: MallLook, *extra: Placed) -> Figure:
    parts = [_ghost(mall, look), *(_laid(each, look) for each in (mall.start_tile.at((0, 0)), *mall.placed, *extra))]
    box = Box.around(corner for part in parts for corner in part.box.corners)
    return Figure(box.grown(1), group(*(part.art for part in parts), _coin(_middle((0, 0)), look)))


def _covered_numbers(mall: Mall, look: MallLook) -> list[Group]:
    covered = [(mall.grid.squares(mask)[0], points) for mask, points in mall.area.numbers if mask & mall.covered]
    return [tag(str(points), _middle(square), 15, look) for square, points in covered]


def map_close_up(look: MallLook) -> Figure:
    """The first map, with its star, a number and its zone called out."""
    name = examples.opening().area.tile.id
    drawn = examples.designs()[name].tile_map
    (star_x, star_y), (x, y), (zone_x, zone_y) = drawn.star, max(drawn.numbers), drawn.zones[0, 0]
    marks = (
        callout("A", ((star_x + 0.5) * CELL, -3.4), 2, look, ((star_x + 0.5) * CELL, star_y * CELL + 0.6)),
        callout("B", ((x + 0.5) * CELL, -3.4), 2, look, ((x + 0.5) * CELL, y * CELL + 0.6)),
        callout("C", ((zone_x + 1) * CELL, UNIT + 3.4), 2, look, ((zone_x + 1) * CELL, (zone_y + 2) * CELL - 1)),
    )
    return Figure(Box(0, -5.6, UNIT, UNIT + 11.2), tile(name, look).under(*marks).art)


def projection(map_label: str, start_label: str, look: MallLook) -> Figure:
    """The map beside the part of the table that it stands for, both at one scale."""
    mall = examples.opening()
    table = on_table(mall, look)
    area = table.box.grown(-1)
    small = Box(area.x - UNIT - 22, area.center[1] - UNIT / 2, UNIT, UNIT)
    edges = (small.corners[0], area.corners[0]), (small.corners[3], area.corners[3])
    art = group(
        None if look.low_ink else Shape(polygon([*edges[0], *edges[1][::-1]]), accent(look).faded(0.16)),
        Shape(joined(polyline(*edge) for edge in edges), stroke=Stroke(accent(look), 0.5)),
        tile(mall.area.tile.id, look).into(small),
        arrow((small.right + 4, small.center[1]), (area.x - 3, small.center[1]), 2, accent(look)),
        table.art,
        _label(map_label, (small.center[0], small.bottom + 8), look),
        _label(start_label, (UNIT / 2, UNIT + 8), look),
    )
    return Figure(Box.around((*small.grown(7).corners, *table.box.corners)), art)


def _label(text: str, center: Point, look: MallLook) -> Group:
    """A name for the tile above it."""
    (x, y), color = center, accent(look)
    name = look.paragraph(text, TextStyle(look.typefaces["display"], 19, WHITE, "center", 1, smallest_pt=14))
    box = Box.centered(center, min(56, name.size()[0] + 8), 10)
    plate = joined((rect(box, 3), polygon([(x - 3, y - 4), (x, y - 9), (x + 3, y - 4)])))
    return group(
        Shape(plate, color), name.fitted(box._replace(x=box.x + 2, width=box.width - 4), "middle", location_of(text))
    )


def building(look: MallLook) -> Figure:
    mall = examples.two_turns_later()
    (square,) = mall.grid.squares(mall.area.zones[0][1] & mall.covered)
    (kind,) = examples.designs()[mall.area.tile.id].squares.values()
    action = badge(kind, look).at(_middle(square), 17)
    return on_table(mall, look).under(*_covered_numbers(mall, look), action)


def attempt(placed: Placed, look: MallLook) -> Figure:
    mall = examples.opening()
    table = on_table(mall, look, placed)
    mark = verdict(mall.fault(placed) is None, (table.box.x + 7, table.box.y + 10), 11, look)
    return Figure(table.box, group(table.art, mark))


def _with_map(table: Figure, mall: Mall, look: MallLook) -> Figure:
    small = tile(mall.area.tile.id, look)
    small = small.moved(translation(table.box.x - small.box.width - 7, table.box.bottom - small.box.height - 1))
    return Figure(Box.around((*small.box.corners, *table.box.corners)), group(small.art, table.art))


def changing(look: MallLook) -> Figure:
    """Before and after, at one scale."""
    before, payment, after = examples.change()
    red = BLACK if look.low_ink else FORBIDDEN
    marks: list[Item] = []
    for placed in payment:
        box = _laid(placed, look).box
        marks += Shape(rect(box.grown(-1), 1), stroke=Stroke(red, 2)), verdict(False, box.center, 8, look)
    old = _with_map(on_table(before, look).under(*marks), before, look)
    new = _with_map(on_table(after, look), after, look)
    new = new.moved(translation(old.box.right + 12 - new.box.x, 0))
    middle = old.box.center[1] - UNIT / 2
    step = arrow((old.box.right + 14, middle), (new.box.x + 42, middle), 4.5, accent(look))
    return Figure(Box.around((*old.box.corners, *new.box.corners)), group(old.art, step, new.art))


def scoring(look: MallLook) -> Figure:
    """The final mall, with each largest group outlined and whatever is outside the map crossed out."""
    mall = examples.final()
    grid, inside = mall.grid, mall.area.inside
    marks: list[Item] = []
    for square in grid.squares(mall.covered & ~inside):
        marks += Shape(_border([square]), WHITE.faded(0.55)), verdict(False, _middle(square), 7, look)
    for squares in mall.by_type:
        border = polyomino_outline(set(grid.squares(grid.largest_group(squares & inside))), UNIT).offset(-1.5)
        marks += (
            Shape(border, stroke=Stroke(WHITE, 3.4)),
            Shape(border, stroke=Stroke(look.ink, 2.4 if look.low_ink else 1.7)),
        )
    return on_table(mall, look).under(*marks, *_covered_numbers(mall, look))


def set_up(look: MallLook) -> Figure:
    """The market, the bag, the discards and one player's place. The numbers are those of the steps."""
    names = ("corner-04", "domino-03", "t-02", "single-04", "s-01", "domino-01", "o-01")[: numbers.MARKET_SIZE]
    market, left = [], 0.0
    for name in names:
        figure = tile(name, look)
        market.append(figure.at((left + figure.box.width / 2, 44), figure.box.width))
        left += figure.box.width + 7
    width = left - 7
    start = width / 2 + 6
    art = group(
        *market,
        Shape(rect(Box(-7, 8, width + 14, 72), 6), stroke=Stroke(accent(look), 0.9, dash=(3, 3))),
        callout(4, (width / 2 - 60, 8), 8, look),
        bag(tile("single-03", look), look).at((32, 134), 66),
        callout(3, (64, 108), 8, look),
        tile("single-02", look).at((start + 30, 146), UNIT),
        _coin((start + 30, 146), look),
        callout(2, (start + 30, 114), 8, look, (start + 30, 132)),
        tile("single-01", look).at((start - 40, 146), UNIT),
        callout(1, (start - 40, 114), 8, look, (start - 40, 132)),
        Shape(rect(Box(width - 62, 104, 68, 62), 6), stroke=Stroke(accent(look), 0.9, dash=(3, 3))),
        callout(5, (width - 28, 135), 8, look),
    )
    return Figure(Box(-9, -2, width + 18, 176), art)
