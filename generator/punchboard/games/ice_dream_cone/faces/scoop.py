"""Scoops, as pieces and as the small pictures in an order."""

from functools import partial

from punchboard.games.ice_dream_cone.components import FLAVOURS, Scoop
from punchboard.games.ice_dream_cone.faces.grounds import burst
from punchboard.games.ice_dream_cone.faces.sizes import SCOOP, scoop_field, scoop_sized
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.kind import Face
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box, Point, fitting, rotation
from punchboard.scene.items import Group, Item, Shape, Stroke, group
from punchboard.scene.path import circle, polyline, rect

_MIDDLE = SCOOP.center


def scoop_front(scoop: Scoop, look: ParlorLook) -> Face:
    if len(scoop.flavour) == 1:
        flavour = scoop.flavour[0]
        return scoop_sized(
            look,
            look.shared(("whole", flavour), lambda: _whole(flavour, look)),
            _symbol(scoop.symbol, (15, 14.6), look),
        )
    left, right = (look.shared(("half", flavour), partial(_left_half, flavour, look)) for flavour in scoop.flavour)
    return scoop_sized(
        look,
        left,
        group(right, transform=rotation(180, _MIDDLE)),
        Shape(polyline((15, 2), (15, 28)), stroke=Stroke(look.ink, 0.4)),
        _symbol(scoop.symbol, _MIDDLE, look),
    )


def _whole(flavour: str, look: ParlorLook) -> Group:
    return group(
        _dish(flavour, look),
        _ice_cream(flavour, "scoop", look),
        _garnish(flavour, Box.centered((21.4, 7.3), 7.8), look),
        _menu_number(flavour, (15, 24.9), 2.5, 11, look),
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


def small_scoop(flavour: str, box: Box, look: ParlorLook, over: Item | None = None) -> Group:
    """A scoop that fills a box, with its menu number. `over` is drawn between the two."""
    art = look.shared(("small", flavour), lambda: _ice_cream(flavour, "scoop", look))
    radius = max(1.55, box.width * 0.2)
    center = box.center[0], box.center[1] + box.width * 0.47 - radius
    number = _menu_number(flavour, center, radius, radius * 4.8, look)
    return group(group(art, transform=fitting(SCOOP.grown(-1.6), box)), over, number)


def _palette(flavour: str, look: ParlorLook) -> dict[str, Color]:
    motif = look.theme.motifs[flavour]
    return {"base": motif.color, "mark": motif.accent or motif.color.dark.dark, "line": motif.color.deep}


def _dish(flavour: str, look: ParlorLook) -> Group:
    """A tint of the flavour, lighter or darker so that the scoop stands out."""
    color = look.theme.motifs[flavour].color
    if color.lightness > 0.9:
        tint = color.with_lightness(color.lightness - 0.12, 1.7)
    else:
        tint = color.with_lightness(min(0.93, max(0.8, color.lightness + 0.12)), 0.65)
    return burst(scoop_field(look), tint, look)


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
    fill = Color(0.55, 0.55, 0.55) if look.low_ink else motif.color
    return group(
        look.pictures.icon(look.theme.icons["wafer"], Box.centered(center, 12.4)),
        look.pictures.icon(motif.icon[0], Box.centered(center, 8.3), {"base": fill}, solid=True),
    )
