"""Ice Dream Cone's four kinds. Each gives an outline and parts, which the theme's `faces` lay out."""

from punchboard.games.ice_dream_cone.components import Cone, Scoop, Token, Tourist
from punchboard.games.ice_dream_cone.faces.cone import cone_blank, cone_part, size_part
from punchboard.games.ice_dream_cone.faces.grounds import GROUND_PARTS
from punchboard.games.ice_dream_cone.faces.scoop import dish_part, ice_cream_part, scoop_name
from punchboard.games.ice_dream_cone.faces.sizes import card_blank, card_scale, scoop_blank, scoop_scale
from punchboard.games.ice_dream_cone.faces.token import action_part, token_name
from punchboard.games.ice_dream_cone.faces.tourist import TOURIST_PARTS, cast_member, tourist_fields, tourist_name
from punchboard.kit.kind import Kind
from punchboard.kit.parts import Part

SCOOP_KIND = Kind(
    "scoop",
    Scoop,
    scoop_blank,
    parts={
        "dish": Part(dish_part, ("flavour",)),
        "ice-cream": Part(ice_cream_part, ("flavour", "symbol"), is_needed=True),
        **GROUND_PARTS,
    },
    printed_name=scoop_name,
    scale=scoop_scale,
)
CONE_KIND = Kind(
    "cone",
    Cone,
    cone_blank,
    parts={"cone": Part(cone_part, ("size",)), "size": Part(size_part, ("size",), is_needed=True), **GROUND_PARTS},
    printed_name=lambda cone, look: f"{look.word('noun-cone').capitalize()} {cone.size}",
    scale=lambda look: card_scale(look) if look.variant == "square" else scoop_scale(look),
)
TOURIST_KIND = Kind(
    "tourist",
    Tourist,
    card_blank,
    parts=TOURIST_PARTS | GROUND_PARTS,
    printed_name=tourist_name,
    recast=cast_member,
    fields=tourist_fields,
    scale=card_scale,
    is_dealt_face_down=True,
)
TOKEN_KIND = Kind(
    "token",
    Token,
    scoop_blank,
    parts={"action": Part(action_part, ("action",), is_needed=True), **GROUND_PARTS},
    printed_name=lambda token, look: token_name(token.action, look),
    scale=scoop_scale,
)
