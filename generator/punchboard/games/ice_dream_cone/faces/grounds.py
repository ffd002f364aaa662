"""Backgrounds that several faces share. Both are plain white in low ink."""

from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.parts import Part, Place
from punchboard.scene.color import WHITE, Color
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group, Shape, group
from punchboard.scene.path import rect

_TEXTURE_PITCH = 30


def burst(field: Box, color: Color, look: ParlorLook) -> Group:
    """The theme's `burst` picture, centred on a piece and running into its bleed."""
    if look.low_ink:
        return group(Shape(rect(field), WHITE))
    palette = {"base": color, "mark": color.mixed(color.light, 0.6)}
    return group(Shape(rect(field), color), look.pictures.image(look.theme.icons["burst"], field, palette, cover=True))


def _burst_part(_: object, place: Place, look: ParlorLook) -> Group:
    return group(burst(place.field, place.color or look.theme.colors["sky"], look), clip=rect(place.field))


def _counter_part(_: object, place: Place, look: ParlorLook) -> Group:
    """A colour with the theme's texture faintly on it."""
    color, texture = place.color or look.theme.colors["counter"], look.theme.texture
    palette = {"base": color, "mark": color.mixed(color.dark, 0.45)}
    pattern = texture and look.pictures.texture(texture, place.field, _TEXTURE_PITCH, palette)
    return group(Shape(rect(place.field), look.field(color)), pattern)


GROUND_PARTS = {"burst": Part(_burst_part, ()), "counter": Part(_counter_part, ())}
