"""A tourist's picture."""

from punchboard.games.ice_dream_cone.portrait import Portrait
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group, Shape, group
from punchboard.scene.path import rect

SCENE = Box(0, 0, 60, 42)  # what shows of the card above the counter
FIGURE = Box(-1.5, 2, 40, 40)


def draw_portrait(portrait: Portrait | None, tourist_id: str, field: Box, look: ParlorLook) -> Group:
    """The backdrop over all of `field`, and the tourist in front of it."""
    icon = portrait.icon if portrait else None
    return group(
        Shape(rect(field), look.field(look.theme.colors["sky"])), icon and look.pictures.icon(icon, FIGURE.grown(-5))
    )
