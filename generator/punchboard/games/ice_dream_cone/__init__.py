"""Ice Dream Cone: scoops stacked on cones, for tourists with odd orders."""

from punchboard.games.game_type import GameType
from punchboard.games.ice_dream_cone.bots.match import ACTIONS, FIGURES, PRICING, play, unplayed
from punchboard.games.ice_dream_cone.checks import SEATING, audit, verify
from punchboard.games.ice_dream_cone.components import ParlorSizes
from punchboard.games.ice_dream_cone.deal import deal
from punchboard.games.ice_dream_cone.faces.kinds import CONE_KIND, SCOOP_KIND, TOKEN_KIND, TOURIST_KIND
from punchboard.games.ice_dream_cone.faces.tourist import tourist_name
from punchboard.games.ice_dream_cone.house_rules import FormatOneRules, ParlorRules
from punchboard.games.ice_dream_cone.replay import replay
from punchboard.games.ice_dream_cone.rulebook.chapters import book
from punchboard.games.ice_dream_cone.rulebook.phrasing import setter_for
from punchboard.games.ice_dream_cone.rules.board import ENDINGS, Supply
from punchboard.games.ice_dream_cone.theme import ParlorTheme
from punchboard.play.playbook import Playbook

GAME = GameType(
    "ice-dream-cone",
    default_theme="beach",
    kinds=(SCOOP_KIND, CONE_KIND, TOURIST_KIND, TOKEN_KIND),
    theme_model=ParlorTheme,
    sizes_model=ParlorSizes,
    rules_model=ParlorRules,
    format_1_rules=FormatOneRules,
    variants=("round", "square"),
    rules_for_deck=ParlorRules.for_deck,
    motif_sets=lambda rules: (rules.menu.flavours, rules.menu.symbols),
    verify=verify,
    audit=audit,
    playbook=Playbook(
        seating=SEATING,
        supply=Supply.of,
        play=play,
        replay=replay,
        deal=deal,
        endings=ENDINGS,
        actions=lambda _: ACTIONS,
        actions_score=False,
        figures=FIGURES,
        pricing=PRICING,
        name_of=tourist_name,
        unplayed=unplayed,
    ),
    rulebook=book,
    setter=lambda _, players, look: setter_for(players, look),
)
