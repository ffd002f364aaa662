"""A tourist at the counter, with their order in a speech bubble."""

from punchboard.games.ice_dream_cone.components import CONE_SIZES, Tourist
from punchboard.games.ice_dream_cone.faces.cone import small_cone
from punchboard.games.ice_dream_cone.faces.grounds import patterned
from punchboard.games.ice_dream_cone.faces.order import order_bubble
from punchboard.games.ice_dream_cone.faces.portrait import SCENE, draw_portrait
from punchboard.games.ice_dream_cone.faces.sizes import card_field, card_sized
from punchboard.games.ice_dream_cone.faces.token import action_icon
from punchboard.games.ice_dream_cone.portrait import CastMember
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.kind import Face
from punchboard.load.names import find_name
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.path import rect

_NAME = Box(0, SCENE.bottom - 1.5, 60, 6.2)
_SHELF = 52.9  # the middle of the bottom row


def _role(tourist: Tourist, look: ParlorLook) -> CastMember:
    key = find_name(tourist.id, look.theme.cast)
    return look.theme.cast[key] if key else CastMember()


def tourist_name(tourist: Tourist, look: ParlorLook) -> str:
    return _role(tourist, look).name or tourist.name


def tourist_front(tourist: Tourist, look: ParlorLook) -> Face:
    field = card_field(look)
    return card_sized(
        look,
        draw_portrait(
            _role(tourist, look).portrait or tourist.portrait,
            tourist.id,
            Box(field.x, field.y, field.width, SCENE.bottom - field.y),
            look,
        ),
        order_bubble(tourist, look),
        look.shared("counter", lambda: _counter(field, look)),
        look.text(
            tourist_name(tourist, look),
            Box.centered(_NAME.center, 55, 5.2),
            13,
            look.field(look.theme.colors["banner"]).text_color(look.paper),
        ),
        *(_cone(size, size in tourist.cones, look) for size in CONE_SIZES),
        action_icon(tourist.reward, Box.centered((40.7, _SHELF), 10.4, 9.4), look) if tourist.reward else None,
        _points(look.rules.worth(tourist), look),
    )


def _counter(field: Box, look: ParlorLook) -> Group:
    colors = look.theme.colors
    banner = Box(field.x - 1, _NAME.y, field.width + 2, _NAME.height)
    return group(
        patterned(Box(field.x, _NAME.y, field.width, field.bottom - _NAME.y), colors["counter"], look),
        Shape(rect(banner), look.field(colors["banner"]), Stroke(look.ink, 0.35)),
    )


def _cone(size: int, accepted: bool, look: ParlorLook) -> Group:
    widths = [3.9 + 1.25 * each for each in CONE_SIZES]
    box = Box(2.8 + sum(widths[: size - 1]) + 0.95 * (size - 1), _SHELF - 4.4, widths[size - 1], 9.4)
    return look.shared(("cone", size, accepted), lambda: small_cone(size, box, accepted, look))


def _points(points: int, look: ParlorLook) -> Group:
    center, color = (52.3, _SHELF - 0.1), look.theme.colors["points"]
    return group(
        look.pictures.icon(look.theme.icons["points"], Box.centered(center, 10.3), {"base": color}),
        look.number(points, center, 20 if points < 10 else 16, look.field(color).text_color(look.ink)),
    )
