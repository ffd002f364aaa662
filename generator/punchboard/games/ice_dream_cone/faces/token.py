"""Action tokens, and the icons of actions and rewards."""

from punchboard.games.ice_dream_cone.components import Token
from punchboard.games.ice_dream_cone.house_rules import STANDARD
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.parts import Place, essential
from punchboard.scene.color import WHITE
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.path import circle

_LEAST_ICON = 4.5  # mm


def token_name(action: str, look: ParlorLook) -> str:
    count = _changed_count(action, look)
    return look.word("just-some", count=count) if count else look.word(action)


def action_icon(action: str, box: Box, look: ParlorLook) -> Group:
    """The icon of a token or reward. If a house rule changes how many scoops it covers, a disc shows the number."""
    sign, cone = look.theme.icons.get(action), look.theme.icons.get("cone")
    if not sign:  # a new token or reward shows its initial
        radius = min(box.width, box.height) * 0.45
        initial = look.text(token_name(action, look)[:1], Box.centered(box.center, radius * 1.7), radius * 4, look.ink)
        return group(Shape(circle(box.center, radius), look.paper, Stroke(look.ink, radius * 0.08)), initial)
    icon = look.pictures.icon(sign, box)
    if cone and (window := look.pictures.window(sign, box)):  # where the theme's own cone goes
        icon = group(look.pictures.icon(cone, Box.around(window.points)), look.pictures.image(sign, box, layer=""))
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


def action_mark(name: str, action: str, box: Box, look: ParlorLook) -> Group:
    return essential(name, action_icon(action, box, look), box, _LEAST_ICON)


def action_part(token: Token, place: Place, look: ParlorLook) -> Group:
    return action_mark("action", token.action, place.box, look)
