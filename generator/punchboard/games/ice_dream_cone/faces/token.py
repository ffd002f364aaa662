"""Single-use action tokens."""

from punchboard.games.ice_dream_cone.components import Token
from punchboard.games.ice_dream_cone.faces.grounds import burst
from punchboard.games.ice_dream_cone.faces.sizes import scoop_field, scoop_sized
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.kind import Face
from punchboard.scene.geometry import Box
from punchboard.scene.items import Shape, Stroke
from punchboard.scene.path import circle, rect

_LABEL = Box.centered((15, 22.3), 21, 5.2)
_RIMS = {"just-one": "wrapper", "just-two": "banner", "rearrange": "token"}


def token_front(token: Token, look: ParlorLook) -> Face:
    label, line = look.field(look.theme.colors["points"]), Stroke(look.ink, 0.35)
    return scoop_sized(
        look,
        burst(scoop_field(look), look.theme.colors[_RIMS[token.action]], look),
        Shape(circle((15, 13.6), 11.2), look.paper, line),
        look.pictures.icon(look.theme.icons[token.action], Box.centered((15, 12), 16.5, 13.6)),
        Shape(rect(_LABEL, 2.6), label, line),
        look.text(look.word(token.action), Box.centered(_LABEL.center, 18.6, 5.1), 10.5, label.text_color(look.ink)),
    )
