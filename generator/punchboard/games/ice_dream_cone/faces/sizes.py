"""The two stock outlines, and the scale from each to the game's size."""

from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.kind import Face
from punchboard.scene.geometry import Box
from punchboard.scene.items import group
from punchboard.scene.outline import Outline
from punchboard.scene.path import ellipse, rect

SCOOP = Box(0, 0, 30, 30)
CARD = Box(0, 0, 60, 60)
SCOOP_SAFE = 1.0
CARD_SAFE = 2.0


def scoop_scale(look: ParlorLook) -> float:
    return look.sizes.scoop / SCOOP.width


def card_scale(look: ParlorLook) -> float:
    return look.sizes.card / CARD.width


def scoop_blank(_: object, look: ParlorLook) -> Face:
    shape = ellipse if look.variant == "round" else rect
    return Face(Outline(shape(Box(0, 0, look.sizes.scoop, look.sizes.scoop))), group(), SCOOP_SAFE)


def card_blank(_: object, look: ParlorLook) -> Face:
    return Face(Outline(rect(Box(0, 0, look.sizes.card, look.sizes.card))), group(), CARD_SAFE)
