"""Single-use action tokens."""

from punchboard.games.ice_dream_cone.components import Token
from punchboard.games.ice_dream_cone.faces.sizes import SCOOP, scoop_field, scoop_sized
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.kind import Face
from punchboard.scene.geometry import Box
from punchboard.scene.items import Shape, Stroke
from punchboard.scene.path import ellipse, rect


def token_front(token: Token, look: ParlorLook) -> Face:
    color = look.field(look.theme.colors["token"])
    inner = SCOOP.grown(-2)
    plate = ellipse(inner) if look.variant == "round" else rect(inner, 3)
    return scoop_sized(
        look,
        Shape(rect(scoop_field(look)), color),
        Shape(plate, look.paper, Stroke(look.ink, 0.3)),
        look.pictures.icon(look.theme.icons[token.action], Box.centered((15, 12), 17, 13)),
        look.text(look.word(token.action), Box.centered((15, 22), 18, 5.2), 10.5, look.paper.text_color(look.ink)),
    )
