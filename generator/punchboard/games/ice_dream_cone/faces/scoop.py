"""Scoops, as pieces and as the small pictures in an order."""

from functools import partial

from punchboard.games.ice_dream_cone.components import FLAVOURS, Scoop
from punchboard.games.ice_dream_cone.faces.sizes import SCOOP, scoop_field, scoop_sized
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.kind import Face
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box, Point, fitting, rotation
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.path import circle, polyline, rect

_MIDDLE = SCOOP.center


def scoop_front(scoop: Scoop, look: ParlorLook) -> Face:
    if len(scoop.flavour) == 1:
        flavour = scoop.flavour[0]
        return scoop_sized(
            look,
            look.shared(("whole", flavour), lambda: _whole(flavour, look)),
            _symbol(scoop.symbol, (15, 14.2), look),
        )
    left, right = (look.shared(("half", flavour), partial(_left_half, flavour, look)) for flavour in scoop.flavour)
    return scoop_sized(
        look,
        left,
        group(right, transform=rotation(180, _MIDDLE)),
        Shape(polyline((15, 1.4), (15, 28.6)), stroke=Stroke(look.ink, 0.45, "butt")),
        _symbol(scoop.symbol, _MIDDLE, look),
    )


def _whole(flavour: str, look: ParlorLook) -> Group:
    return group(
        _dish(flavour, look),
        _ice_cream(flavour, "scoop", look),
        _garnish(flavour, Box.centered((22.3, 7.6), 7.6), look),
        _menu_number(flavour, (15, 24.6), 2.5, 11, look),
    )


def _left_half(flavour: str, look: ParlorLook) -> Group:
    """Turned half round it is the right half, so whichever flavour faces left is upright."""
    field = scoop_field(look)
    return group(
        _dish(flavour, look),
        _ice_cream(flavour, "split-scoop", look),
        _garnish(flavour, Box.centered((9.3, 7.6), 6.2), look),
        _menu_number(flavour, (7.2, 20), 2.5, 11, look),
        clip=rect(Box(field.x, field.y, 15.02 - field.x, field.height)),
    )


def small_scoop(flavour: str, box: Box, look: ParlorLook) -> Group:
    """A scoop with its menu number, for a box of 7 mm or more."""
    art = look.shared(
        ("small", flavour),
        lambda: group(_ice_cream(flavour, "scoop", look), _menu_number(flavour, (15, 16.5), 6.3, 31, look)),
    )
    return group(art, transform=fitting(SCOOP.grown(-1.5), box))


def _palette(flavour: str, look: ParlorLook) -> dict[str, Color]:
    motif = look.theme.motifs[flavour]
    return {"base": motif.color, "mark": motif.accent or motif.color.dark.dark, "line": motif.color.deep}


def _dish(flavour: str, look: ParlorLook) -> Shape:
    color = look.theme.motifs[flavour].color
    lightness = color.lightness - 0.13 if color.lightness > 0.6 else color.lightness + 0.16
    return Shape(
        rect(scoop_field(look)), look.field(color.with_lightness(lightness, 1.5 if color.lightness > 0.8 else 1.1))
    )


def _ice_cream(flavour: str, picture: str, look: ParlorLook) -> Group:
    """The theme's scoop, with the flavour's topping inside the picture's window."""
    art, topping = look.theme.icons[picture], look.theme.motifs[flavour].texture
    palette, pictures = _palette(flavour, look), look.pictures
    return group(
        pictures.image(art, SCOOP, palette, layer=""),
        topping and group(pictures.image(topping, SCOOP, palette, cover=True), clip=pictures.window(art, SCOOP)),
        pictures.image(art, SCOOP, palette, layer="front"),
    )


def _garnish(flavour: str, box: Box, look: ParlorLook) -> Group:
    return look.pictures.icon(look.theme.motifs[flavour].icon[0], box, _palette(flavour, look))


def _menu_number(flavour: str, center: Point, radius: float, size_pt: float, look: ParlorLook) -> Group:
    ink = BLACK if look.low_ink else look.theme.motifs[flavour].color.deep
    return group(
        Shape(circle(center, radius), WHITE, Stroke(ink, radius * 0.13)),
        look.number(FLAVOURS.index(flavour) + 1, center, size_pt, ink),
    )


def _symbol(symbol: str, center: Point, look: ParlorLook) -> Group:
    motif = look.theme.motifs[symbol]
    return group(
        look.pictures.icon(look.theme.icons["wafer"], Box.centered(center, 12.6)),
        look.pictures.icon(motif.icon[0], Box.centered(center, 8.6), {"base": motif.color}),
    )
