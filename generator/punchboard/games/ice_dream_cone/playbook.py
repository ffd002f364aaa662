"""Ice Dream Cone for `playtest` and `deal`."""

from punchboard.games.ice_dream_cone.bots.match import ACTIONS, FIGURES, PRICING, play
from punchboard.games.ice_dream_cone.checks import shortages
from punchboard.games.ice_dream_cone.deal import deal
from punchboard.games.ice_dream_cone.rules import Supply, numbers
from punchboard.games.ice_dream_cone.rules.table import ENDINGS
from punchboard.play.playbook import Playbook

PLAYBOOK = Playbook(
    players=numbers.PLAYERS,
    shortages=shortages,
    unbox=lambda components, rules: Supply.of(components),
    play=play,
    deal=deal,
    endings=ENDINGS,
    actions=ACTIONS,
    actions_score=False,
    figures=FIGURES,
    pricing=PRICING,
)
