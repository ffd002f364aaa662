"""The two stock outlines, and art fitted to them."""

from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.kind import Face
from punchboard.scene.geometry import Box, scaling
from punchboard.scene.items import Item, group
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


def scoop_field(look: ParlorLook) -> Box:
    return SCOOP.grown(look.overdraw / scoop_scale(look))


def card_field(look: ParlorLook) -> Box:
    return CARD.grown(look.overdraw / card_scale(look))


def scoop_sized(look: ParlorLook, *art: Item | None) -> Face:
    size = look.sizes.scoop
    shape = ellipse if look.variant == "round" else rect
    return Face(Outline(shape(Box(0, 0, size, size))), group(*art, transform=scaling(scoop_scale(look))), SCOOP_SAFE)


def card_sized(look: ParlorLook, *art: Item | None) -> Face:
    size = look.sizes.card
    return Face(Outline(rect(Box(0, 0, size, size))), group(*art, transform=scaling(card_scale(look))), CARD_SAFE)
