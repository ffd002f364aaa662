"""The rulebook's pictures, drawn with the tiles' own faces."""

from punchboard.art.text import TextStyle
from punchboard.games.mall_mania import table_view as view
from punchboard.games.mall_mania.face import BADGE_RADIUS, action_badge
from punchboard.games.mall_mania.floor import UNIT
from punchboard.games.mall_mania.rulebook.examples import MARKET, Examples
from punchboard.games.mall_mania.rules import Mall, Placed, Tile
from punchboard.games.mall_mania.table_view import coin, map_of, on_table, with_numbers
from punchboard.games.mall_mania.theme import MallLook
from punchboard.load.nodes import location_of
from punchboard.rulebook.figures import Figure, accent, arrow, bag, callout, row_of, verdict
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import Box, Point
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.path import joined, polygon, rect
from punchboard.scene.polyomino import polyomino_outline


def tile(shown: Tile, look: MallLook) -> Figure:
    return view.tile(shown.printed, look)


def badge(kind: str, look: MallLook) -> Figure:
    return Figure(Box.centered((0, 0), 2 * BADGE_RADIUS + 0.2), action_badge(kind, look))


def hero(shown: Examples, look: MallLook) -> Figure:
    art = group(
        tile(shown.tiles["corner-02"], look).at((112, 38), 56, 10),
        tile(shown.tiles["o-01"], look).at((36, 38), 56, -9),
        tile(shown.tiles["single-03"], look).at((76, 54), 28, 14),
    )
    return Figure(Box(2, 2, 144, 72), art)


def map_close_up(mall: Mall, look: MallLook) -> Figure:
    """A map with its star, a number, a zone and its edge called out, in that order."""
    figure, drawn = tile(mall.area.tile, look), mall.area.tile.printed.tile_map
    cell, above, below = UNIT / drawn.cells, -4.4, UNIT + 4.4
    (star_x, star_y), (zone_x, zone_y) = drawn.star, drawn.zones[0, 0]
    x, y = max(drawn.numbers, key=lambda number: abs(number[0] - star_x))
    subjects = {
        "A": ((star_x + 0.5) * cell, above, (star_y + 0.15) * cell),
        "B": ((x + 0.5) * cell, above, (y + 0.15) * cell),
        "C": ((zone_x + 0.7) * cell, below, (zone_y + 1.8) * cell),
    }
    marks = (callout(name, (x, y), 2.4, look, (x, to)) for name, (x, y, to) in subjects.items())
    edge = callout("D", (2 * UNIT + 5, UNIT / 2), 2.4, look, (2 * UNIT, UNIT / 2))
    return Figure(Box(0, -7, 2 * UNIT + 8, UNIT + 14), figure.under(*marks, edge).art)


def projection(mall: Mall, map_label: str, start_label: str, look: MallLook) -> Figure:
    """The map beside the part of the table that it stands for, both at one scale."""
    table, area = on_table(mall, look), map_of(mall, look)
    small = Box.centered((table.box.x - 22 - area.box.width / 2, table.box.center[1]), *area.box[2:])
    art = group(
        area.into(small),
        arrow((small.right + 4, small.center[1]), (table.box.x - 2, small.center[1]), 2, accent(look)),
        table.art,
        _label(map_label, (small.center[0], small.bottom + 8), look),
        _label(start_label, (UNIT / 2, UNIT + 8), look),
    )
    return Figure(Box.holding((small.grown(2), table.box)), art)


def _label(text: str, center: Point, look: MallLook) -> Group:
    """A name plate that points at the tile above it."""
    (x, y), color = center, accent(look)
    name = look.paragraph(text, TextStyle(look.typefaces["display"], 19, WHITE, "center", 1, smallest_pt=14))
    box = Box.centered(center, min(56, name.size()[0] + 8), 10)
    plate = joined((rect(box, 3), polygon([(x - 3, y - 4), (x, y - 9), (x + 3, y - 4)])))
    inner = box._replace(x=box.x + 2, width=box.width - 4)
    return group(Shape(plate, color), name.fitted(inner, "middle", location_of(text)))


def attempt(mall: Mall, placed: Placed, look: MallLook) -> Figure:
    """A tile laid beside the start tile, with a tick or a cross."""
    table = on_table(mall, look, placed)
    mark = verdict(mall.fault(placed) is None, (table.box.right - 7, table.box.bottom - 9), 11, look)
    return Figure(table.box, group(table.art, mark))


def changing(shown: Examples, look: MallLook) -> Figure:
    """A mall before and after Change Area, each time beside its map."""
    before, payment, after = shown.before, shown.payment, shown.after
    old = on_table(before, look).under(*(view.paid(placed, look) for placed in payment))
    step = Figure(Box(-8, -8, 64, 16), arrow((0, 0), (48, 0), 5.5, accent(look)))
    return row_of([map_of(before, look), old, step, map_of(after, look), on_table(after, look)], 14)


def scoring(mall: Mall, look: MallLook) -> Figure:
    """The final mall beside its map, with each largest group outlined."""
    marks = []
    for squares in mall.by_type if look.rules.group_points else ():
        largest = mall.grid.squares(mall.grid.largest_group(squares & mall.area.inside))
        border = polyomino_outline(set(largest), UNIT).offset(-1.9)
        marks += [Shape(border, stroke=Stroke(WHITE, 4.6)), Shape(border, stroke=Stroke(look.ink, 2.6))]
    return row_of([map_of(mall, look), with_numbers(mall, look, *marks)], 14)


def set_up(shown: Examples, look: MallLook) -> Figure:
    """The market, the bag and one player's place. The numbers are those of the steps."""
    market = row_of([tile(shown.tiles[name], look) for name in MARKET[: look.rules.market_size]], 7)
    width = max(300, market.box.width)
    start = width / 2 + 85, 132
    art = group(
        market.at((width / 2, 44), market.box.width),
        Shape(rect(Box(-7, 8, width + 14, 72), 6), stroke=Stroke(accent(look), 0.9, dash=(3, 3))),
        callout(4, (width / 2 - 60, 8), 10, look),
        bag(tile(shown.tiles["single-04"], look), look).at((42, 122), 60),
        callout(3, (78, 104), 10, look),
        tile(shown.opening.start_tile, look).at(start, UNIT),
        coin(start, look),
        callout(2, (start[0], 100), 10, look, (start[0], 118)),
        map_of(shown.opening, look).at((start[0] - 85, 132), UNIT),
        callout(1, (start[0] - 85, 100), 10, look, (start[0] - 85, 118)),
    )
    return Figure(Box(-9, -4, width + 18, 162), art)
