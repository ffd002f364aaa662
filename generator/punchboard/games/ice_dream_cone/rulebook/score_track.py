"""The score track. Its page stays on the table."""

from punchboard.games.ice_dream_cone.components import FLAVOURS
from punchboard.rulebook.blocks import Block, Laid
from punchboard.rulebook.figures import tint
from punchboard.rulebook.setter import Setter
from punchboard.scene.geometry import Box
from punchboard.scene.items import Item, Shape, Stroke, group
from punchboard.scene.path import rect

_COLUMNS, _ROWS = 10, 5
_CELL_HEIGHT = 11.5
LAP = _COLUMNS * _ROWS


def score_track(setter: Setter) -> Block:
    return setter.section("rules-track", _spaces(setter), setter.caption("rules-track-text", lap=LAP))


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
