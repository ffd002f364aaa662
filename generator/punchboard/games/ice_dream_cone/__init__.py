"""Ice Dream Cone: scoops stacked on cones, for tourists with odd orders."""

from punchboard.games.game_type import GameType
from punchboard.games.ice_dream_cone.checks import audit, verify
from punchboard.games.ice_dream_cone.components import FLAVOURS, SYMBOLS, ParlorSizes
from punchboard.games.ice_dream_cone.faces.kinds import CONE_KIND, SCOOP_KIND, TOKEN_KIND, TOURIST_KIND
from punchboard.games.ice_dream_cone.house_rules import ParlorRules
from punchboard.games.ice_dream_cone.playbook import PLAYBOOK
from punchboard.games.ice_dream_cone.rulebook.chapters import book
from punchboard.games.ice_dream_cone.theme import ParlorTheme

GAME = GameType(
    "ice-dream-cone",
    default_theme="beach",
    kinds=(SCOOP_KIND, CONE_KIND, TOURIST_KIND, TOKEN_KIND),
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
