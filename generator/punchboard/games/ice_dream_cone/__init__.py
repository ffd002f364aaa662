"""Ice Dream Cone: scoops stacked on cones, for tourists with odd orders."""

from punchboard.games.game_type import GameType
from punchboard.games.ice_dream_cone.checks import audit, verify
from punchboard.games.ice_dream_cone.components import FLAVOURS, SYMBOLS, Cone, ParlorSizes, Scoop, Token, Tourist
from punchboard.games.ice_dream_cone.faces.backs import cone_back, scoop_back, token_back, tourist_back
from punchboard.games.ice_dream_cone.faces.cone import cone_front
from punchboard.games.ice_dream_cone.faces.scoop import scoop_front
from punchboard.games.ice_dream_cone.faces.token import token_front, token_name
from punchboard.games.ice_dream_cone.faces.tourist import tourist_front, tourist_name
from punchboard.games.ice_dream_cone.house_rules import ParlorRules
from punchboard.games.ice_dream_cone.playbook import PLAYBOOK
from punchboard.games.ice_dream_cone.rulebook.chapters import book
from punchboard.games.ice_dream_cone.theme import ParlorTheme
from punchboard.kit.kind import Kind

GAME = GameType(
    "ice-dream-cone",
    default_theme="beach",
    kinds=(
        Kind("scoop", Scoop, scoop_front, scoop_back),
        Kind("cone", Cone, cone_front, cone_back),
        Kind("tourist", Tourist, tourist_front, tourist_back, printed_name=tourist_name),
        Kind("token", Token, token_front, token_back, printed_name=lambda token, look: token_name(token.action, look)),
    ),
    theme_model=ParlorTheme,
    sizes_model=ParlorSizes,
    rules_model=ParlorRules,
    variants=("round", "square"),
    motif_sets=(FLAVOURS, SYMBOLS),
    verify=verify,
    audit=audit,
    playbook=PLAYBOOK,
    rulebook=book,
)
