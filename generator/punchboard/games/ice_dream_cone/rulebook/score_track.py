"""A score track to cut out, with a marker for each player."""

from punchboard.games.ice_dream_cone.components import FLAVOURS, SYMBOLS
from punchboard.games.ice_dream_cone.rules import numbers
from punchboard.rulebook import furniture
from punchboard.rulebook.blocks import Block, Laid, beside, stack
from punchboard.rulebook.figures import tint
from punchboard.rulebook.setter import SMALL_PT, Setter
from punchboard.scene.geometry import Box
from punchboard.scene.items import Item, Shape, Stroke, group
from punchboard.scene.path import rect

_COLUMNS, _ROWS = 10, 5
_CELL_HEIGHT = 11.5
LAP = _COLUMNS * _ROWS


def score_track(setter: Setter) -> Block:
    track = stack(
        furniture.card_title(setter, "rules-track"), _spaces(setter), setter.caption("rules-track-text", lap=LAP)
    )
    markers = stack(setter.line(setter.word("rules-markers"), SMALL_PT, align="center"), _markers(setter), gap=2)
    return beside(furniture.cards(setter, track), markers, shares=(10, 1), gap=3, align=0.5)


def _spaces(setter: Setter) -> Block:
    look = setter.look

    def lay(width: float) -> Laid:
        pitch = width / _COLUMNS
        items: list[Item] = []
        for points in range(LAP):
            row, column = divmod(points, _COLUMNS)
            box = Box(column * pitch, row * _CELL_HEIGHT, pitch, _CELL_HEIGHT).grown(-0.45)
            color = look.theme.motifs[FLAVOURS[points // 5 % len(FLAVOURS)]].color
            fill = tint(look) if points % 5 else look.field(color)
            items.append(Shape(rect(box, 3), fill, Stroke(setter.faint if points % 5 else setter.ink, 0.25)))
            items.append(look.number(points, box.center, 13 if points % 5 else 17, fill.text_color(setter.ink)))
        return Laid(_ROWS * _CELL_HEIGHT, group(*items))

    return lay


def _markers(setter: Setter) -> Block:
    look, motifs = setter.look, setter.look.theme.motifs
    emblems = [
        *((motifs[name].icon[0], motifs[name].color) for name in SYMBOLS),
        (look.theme.icons["points"], motifs[FLAVOURS[-1]].color),
    ]
    seats, side = numbers.PLAYERS[-1], _CELL_HEIGHT + 1

    def lay(width: float) -> Laid:
        items: list[Item] = []
        for seat in range(seats):
            box, (emblem, color) = Box((width - side) / 2, seat * side, side, side), emblems[seat % len(emblems)]
            items.append(Shape(rect(box), look.field(color.pale)))
            items.append(look.pictures.icon(emblem, box.grown(-1.8), {"base": color}))
            items.append(Shape(rect(box), stroke=Stroke(setter.ink, 0.2, "butt", dash=(side / 10, side / 10))))
        return Laid(seats * side, group(*items))

    return lay
