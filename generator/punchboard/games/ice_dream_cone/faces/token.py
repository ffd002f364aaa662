"""Action tokens, and the icons of actions and rewards."""

from punchboard.games.ice_dream_cone.components import Token
from punchboard.games.ice_dream_cone.faces.grounds import burst
from punchboard.games.ice_dream_cone.faces.sizes import scoop_field, scoop_sized
from punchboard.games.ice_dream_cone.house_rules import STANDARD
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.kind import Face
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.path import circle, rect

_LABEL = Box.centered((15, 22.3), 21, 5.2)
_RIMS = {"just-one": "wrapper", "just-two": "banner", "rearrange": "token"}


def token_name(action: str, look: ParlorLook) -> str:
    count = _changed_count(action, look)
    return look.word("just-some", count=count) if count else look.word(action)


def action_icon(action: str, box: Box, look: ParlorLook) -> Group:
    """A token's or a reward's. If a house rule changes how many scoops it covers, a disc shows the number."""
    icon = look.pictures.icon(look.theme.icons[action], box)
    if not (count := _changed_count(action, look)):
        return icon
    radius = box.height * 0.22
    over_the_two = box.center[0], box.y + box.height * 0.66
    center = over_the_two if action == "just-two" else (box.right - radius, box.bottom - radius)
    disc = Shape(circle(center, radius), look.ink, Stroke(WHITE, radius * 0.15))
    return group(icon, disc, look.number(count, center, radius * 4.6, look.ink.text_color(WHITE)))


def _changed_count(action: str, look: ParlorLook) -> int | None:
    rule = f"{action}-scoops".replace("-", "_")
    count: int | None = getattr(look.rules, rule, None)
    return count if count != getattr(STANDARD, rule, None) else None


def token_front(token: Token, look: ParlorLook) -> Face:
    label, line = look.field(look.theme.colors["points"]), Stroke(look.ink, 0.35)
    return scoop_sized(
        look,
        burst(scoop_field(look), look.theme.colors[_RIMS[token.action]], look),
        Shape(circle((15, 13.6), 11.2), look.paper, line),
        action_icon(token.action, Box.centered((15, 12), 16.5, 13.6), look),
        Shape(rect(_LABEL, 2.6), label, line),
        look.text(
            token_name(token.action, look), Box.centered(_LABEL.center, 18.6, 5.1), 10.5, label.text_color(look.ink)
        ),
    )
