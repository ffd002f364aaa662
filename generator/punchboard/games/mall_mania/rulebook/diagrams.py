"""The rulebook's pictures, drawn with the tiles' own faces."""

from punchboard.art.text import TextStyle
from punchboard.games.mall_mania import table_view as view
from punchboard.games.mall_mania.face import BADGE_RADIUS, action_badge, zone
from punchboard.games.mall_mania.floor import CELL, UNIT
from punchboard.games.mall_mania.rulebook import examples
from punchboard.games.mall_mania.rules import Placed
from punchboard.games.mall_mania.table_view import coin, map_of, middle, on_table, with_numbers
from punchboard.games.mall_mania.theme import MallLook
from punchboard.load.nodes import location_of
from punchboard.rulebook.figures import Figure, accent, arrow, bag, callout, row_of, verdict
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import Box, Point
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.path import joined, polygon, polyline, rect
from punchboard.scene.polyomino import polyomino_outline


def tile(name: str, look: MallLook) -> Figure:
    return view.tile(examples.tiles()[name].printed, look)


def shop(kind: str, look: MallLook) -> Figure:
    return Figure(Box(0, 0, 2 * CELL, 2 * CELL), zone(kind, 0, look))


def badge(kind: str, look: MallLook) -> Figure:
    return Figure(Box.centered((0, 0), 2 * BADGE_RADIUS + 0.2), action_badge(kind, look))


def hero(look: MallLook) -> Figure:
    art = group(
        tile("B. BC", look).at((112, 38), 56, 10),
        tile("AA DD", look).at((36, 38), 56, -9),
        tile("C", look).at((76, 54), 28, 14),
    )
    return Figure(Box(2, 2, 144, 72), art)


def map_close_up(look: MallLook) -> Figure:
    """A map with its star, a number, a zone and its blocked cells called out."""
    figure = tile("CC", look)
    below = UNIT + 4.4
    subjects = {"A": (5.5, -4.4, 1.3), "B": (7.5, -4.4, 0.1), "C": (3, below, 3.8), "D": (1, below, 3.6)}
    marks = (callout(name, (x * CELL, y), 2.4, look, (x * CELL, to * CELL)) for name, (x, y, to) in subjects.items())
    return Figure(Box(0, -7, 2 * UNIT, UNIT + 14), figure.under(*marks).art)


def projection(map_label: str, start_label: str, look: MallLook) -> Figure:
    """The map beside the part of the table that it stands for, both at one scale."""
    mall = examples.opening(look.rules)
    table = on_table(mall, look)
    area = table.box.grown(-2.5)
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
    return Figure(Box.holding((small.grown(7), table.box)), art)


def _label(text: str, center: Point, look: MallLook) -> Group:
    """A name plate that points at the tile above it."""
    (x, y), color = center, accent(look)
    name = look.paragraph(text, TextStyle(look.typefaces["display"], 19, WHITE, "center", 1, smallest_pt=14))
    box = Box.centered(center, min(56, name.size()[0] + 8), 10)
    plate = joined((rect(box, 3), polygon([(x - 3, y - 4), (x, y - 9), (x + 3, y - 4)])))
    inner = box._replace(x=box.x + 2, width=box.width - 4)
    return group(Shape(plate, color), name.fitted(inner, "middle", location_of(text)))


def building(look: MallLook) -> Figure:
    """A mall after two turns, with a covered number and an earned action marked."""
    mall = examples.two_turns_later(look.rules)
    (square,) = mall.grid.squares(mall.area.zones[0][1] & mall.covered)
    (kind,) = mall.area.tile.printed.squares.values()
    return with_numbers(mall, look).under(badge(kind, look).at(middle(square), 17))


def attempt(placed: Placed, look: MallLook) -> Figure:
    """A tile laid beside the start tile, with a tick or a cross."""
    mall = examples.opening(look.rules)
    table = on_table(mall, look, placed)
    mark = verdict(mall.fault(placed) is None, (table.box.x + 7, table.box.y + 10), 11, look)
    return Figure(table.box, group(table.art, mark))


def changing(look: MallLook) -> Figure:
    """A mall before and after Change Area, each time beside its map."""
    before, payment, after = examples.change(look.rules)
    old = with_numbers(before, look, *(view.paid(placed, look) for placed in payment))
    step = Figure(Box(-8, -8, 64, 16), arrow((0, 0), (48, 0), 5.5, accent(look)))
    return row_of([map_of(before, look), old, step, map_of(after, look), on_table(after, look)], 14)


def scoring(look: MallLook) -> Figure:
    """The final mall, with each largest group outlined."""
    mall, marks = examples.final(look.rules), []
    for squares in mall.by_type if look.rules.group_points else ():
        largest = mall.grid.squares(mall.grid.largest_group(squares & mall.area.inside))
        border = polyomino_outline(set(largest), UNIT).offset(-1.9)
        marks += [Shape(border, stroke=Stroke(WHITE, 4.6)), Shape(border, stroke=Stroke(look.ink, 2.6))]
    return with_numbers(mall, look, *marks)


def set_up(look: MallLook) -> Figure:
    """The market, the bag, the discards and one player's place. The numbers are those of the steps."""
    market = row_of([tile(name, look) for name in examples.MARKET[: look.rules.market_size]], 7)
    width = max(300, market.box.width)
    start = width / 2 + 6
    art = group(
        market.at((width / 2, 44), market.box.width),
        Shape(rect(Box(-7, 8, width + 14, 72), 6), stroke=Stroke(accent(look), 0.9, dash=(3, 3))),
        callout(4, (width / 2 - 60, 8), 8, look),
        bag(tile("C", look), look).at((32, 134), 66),
        callout(3, (64, 108), 8, look),
        tile("B", look).at((start + 30, 146), UNIT),
        coin((start + 30, 146), look),
        callout(2, (start + 30, 114), 8, look, (start + 30, 132)),
        tile("A", look).at((start - 40, 146), UNIT),
        callout(1, (start - 40, 114), 8, look, (start - 40, 132)),
        Shape(rect(Box(width - 62, 104, 68, 62), 6), stroke=Stroke(accent(look), 0.9, dash=(3, 3))),
        callout(5, (width - 28, 135), 8, look),
    )
    return Figure(Box(-9, -2, width + 18, 176), art)
