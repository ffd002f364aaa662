"""Backs. Those of one kind are alike, so that they give nothing away."""

import math

from punchboard.games.ice_dream_cone.components import Cone, Scoop, Token, Tourist
from punchboard.games.ice_dream_cone.faces.sizes import CARD
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.backs import back_field, medallion
from punchboard.scene.color import Color
from punchboard.scene.geometry import Box, scaling
from punchboard.scene.items import Group, Shape, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import rect


def scoop_back(scoop: Scoop, outline: Outline, look: ParlorLook) -> Group:
    return _emblem_back(outline, look, look.theme.back.color)


def token_back(token: Token, outline: Outline, look: ParlorLook) -> Group:
    return _emblem_back(outline, look, look.theme.colors["token"])


def cone_back(cone: Cone, outline: Outline, look: ParlorLook) -> Group:
    return _emblem_back(outline, look, look.theme.colors["waffle"])


def _emblem_back(outline: Outline, look: ParlorLook, color: Color) -> Group:
    """The emblem sits in the largest circle that the outline holds: for these shapes it touches every side."""
    points = outline.points
    radius = 2 * outline.area / sum(map(math.dist, points, (*points[1:], points[0])))
    center = outline.box.center[0], radius
    return look.shared(
        ("back", outline, color),
        lambda: group(back_field(outline, look, color), medallion(center, radius * 0.6, look, color)),
    )


def tourist_back(tourist: Tourist, outline: Outline, look: ParlorLook) -> Group:
    def draw() -> Group:
        color, plate = look.theme.back.color, Box(7, 41, 46, 11)
        label = group(
            medallion((30, 23), 15, look, color),
            Shape(rect(plate, 5.5), look.paper),
            look.text(look.title, Box.centered(plate.center, 40, 9.5), 17, look.paper.text_color(look.ink)),
            transform=scaling(outline.box.width / CARD.width),
        )
        return group(back_field(outline, look, color), label)

    return look.shared("tourist back", draw)
