"""Ice Dream Cone's four kinds. A tourist and a token are blank until the theme lays them out, as is every back."""

from punchboard.games.ice_dream_cone.components import Cone, Scoop, Token, Tourist
from punchboard.games.ice_dream_cone.faces.cone import cone_front, size_part
from punchboard.games.ice_dream_cone.faces.grounds import GROUND_PARTS
from punchboard.games.ice_dream_cone.faces.scoop import ice_cream_part, scoop_front
from punchboard.games.ice_dream_cone.faces.sizes import card_scale, card_sized, scoop_scale, scoop_sized
from punchboard.games.ice_dream_cone.faces.token import action_part, token_name
from punchboard.games.ice_dream_cone.faces.tourist import TOURIST_PARTS, tourist_fields, tourist_name
from punchboard.kit.kind import Kind
from punchboard.kit.parts import KindPart

SCOOP_KIND = Kind(
    "scoop",
    Scoop,
    scoop_front,
    parts={"ice-cream": KindPart(ice_cream_part, is_needed=True), **GROUND_PARTS},
    scale=scoop_scale,
)
CONE_KIND = Kind(
    "cone",
    Cone,
    cone_front,
    parts={"size": KindPart(size_part, is_needed=True), **GROUND_PARTS},
    scale=lambda look: card_scale(look) if look.variant == "square" else scoop_scale(look),
)
TOURIST_KIND = Kind(
    "tourist",
    Tourist,
    lambda tourist, look: card_sized(look),
    parts=TOURIST_PARTS | GROUND_PARTS,
    printed_name=tourist_name,
    fields=tourist_fields,
    scale=card_scale,
    is_dealt_face_down=True,
)
TOKEN_KIND = Kind(
    "token",
    Token,
    lambda token, look: scoop_sized(look),
    parts={"action": KindPart(action_part, is_needed=True), **GROUND_PARTS},
    printed_name=lambda token, look: token_name(token.action, look),
    scale=scoop_scale,
)
