"""A tourist's parts. The themes' `faces` lay them out."""

from punchboard.games.ice_dream_cone.components import CONE_SIZES, Tourist
from punchboard.games.ice_dream_cone.faces.cone import small_cone
from punchboard.games.ice_dream_cone.faces.order import order_part
from punchboard.games.ice_dream_cone.faces.portrait import painted_portrait, placed_portrait
from punchboard.games.ice_dream_cone.faces.token import action_mark
from punchboard.games.ice_dream_cone.portrait import CastMember, recast
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.parts import Part, Place, essential
from punchboard.load.names import find_name
from punchboard.scene.geometry import Box, fitting
from punchboard.scene.items import Group, group

_CONE_WIDTHS = [3.9 + 1.25 * size for size in CONE_SIZES]
_CONE_HEIGHT, _CONE_GAP = 9.4, 0.95
_SEAL = Box.centered((0, 0), 10.3)


def cast_member(tourist: Tourist, look: ParlorLook) -> CastMember:
    key = look.once((cast_member, tourist.id), lambda: find_name(tourist.id, look.theme.cast))
    return look.theme.cast[key] if key else CastMember()


def tourist_name(tourist: Tourist, look: ParlorLook) -> str:
    return cast_member(tourist, look).name or tourist.name


def tourist_fields(tourist: Tourist, look: ParlorLook) -> dict[str, object]:
    return {"points": look.rules.worth(tourist), "preference": tourist.preference and tourist.preference.rule}


def _portrait(tourist: Tourist, place: Place, look: ParlorLook) -> Group:
    if picture := cast_member(tourist, look).picture:
        return painted_portrait(picture, place, look)
    return placed_portrait(recast(tourist.portrait, cast_member(tourist, look).portrait), tourist.id, place, look)


def _cones(tourist: Tourist, place: Place, look: ParlorLook) -> Group:
    """Draws the four cone sizes along the box's longer side. Refused sizes fade into the layer's colour."""
    is_row, ground = place.box.width >= place.box.height, place.color or look.theme.colors["counter"]
    boxes = [
        Box(sum(_CONE_WIDTHS[:n]) + _CONE_GAP * n, 0, width, _CONE_HEIGHT)
        if is_row
        else Box(-width / 2, (_CONE_HEIGHT + _CONE_GAP) * n, width, _CONE_HEIGHT)
        for n, width in enumerate(_CONE_WIDTHS)
    ]

    def cone(size: int, box: Box) -> Group:
        accepted = size in tourist.cones
        return look.shared(("cone", box, accepted, ground), lambda: small_cone(size, box, accepted, ground, look))

    row = Box.holding(boxes)
    return group(*map(cone, CONE_SIZES, boxes), transform=fitting(row, place.box))


def _reward(tourist: Tourist, place: Place, look: ParlorLook) -> Group | None:
    return action_mark("reward", tourist.reward, place.box, look) if tourist.reward else None


def _points(tourist: Tourist, place: Place, look: ParlorLook) -> Group:
    """Draws the points on a seal of the layer's colour. A plain layer has no seal, and colours the number."""
    points = look.rules.worth(tourist)

    def draw() -> Group:
        size_pt, color = 20 if points < 10 else 16, place.color or look.theme.colors["points"]
        if place.plain:
            mark = look.ink if look.low_ink else place.color or look.ink
            number = look.number(points, (0, 0), size_pt * 1.5, mark._replace(alpha=1))
            return essential("points", number, _SEAL, 3.5)
        number = look.number(points, (0, 0), size_pt, look.field(color).text_color(look.ink))
        seal = look.pictures.icon(look.theme.icons["points"], _SEAL, {"base": color})
        return group(seal, essential("points", number, _SEAL, 5))

    return group(look.shared(("points", points, place.color, place.plain), draw), transform=fitting(_SEAL, place.box))


TOURIST_PARTS = {
    "portrait": Part(_portrait, ("id", "portrait")),
    "order": Part(order_part, ("wants", "refuses", "preference"), is_needed=True),
    "cones": Part(_cones, ("cones",), is_needed=True),
    "reward": Part(_reward, ("reward",), is_needed=True),
    "points": Part(_points, ("points", "wants", "refuses", "preference"), is_needed=True),
}
