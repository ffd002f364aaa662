from typing import Annotated

import punchboard
from punchboard import AnyLook, Component, Face, Kind
from punchboard.load.values import whole
from punchboard.scene.geometry import polar
from punchboard.scene.items import Shape, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import circle


class Dial(Component):
    steps: Annotated[int, whole(2, 16)] = 12


def dial_front(dial: Dial, look: AnyLook) -> Face:
    center, radius = (25, 25), 25
    field = Shape(circle(center, radius + look.overdraw), look.field(look.theme.back.color.pale))
    spots = (polar(center, 18, 360 * step / dial.steps) for step in range(dial.steps))
    numbers = (look.number(step, spot, 14, look.ink) for step, spot in enumerate(spots))
    return Face(Outline(circle(center, radius)), group(field, *numbers))


game = punchboard.load_game("dials.yaml", kinds=[Kind("dial", Dial, dial_front)])
punchboard.build(game, "dials.pdf")
