"""Ice Dream Cone for `playtest` and `deal`."""

from punchboard.games.ice_dream_cone.bots.match import ACTIONS, FIGURES, PRICING, play
from punchboard.games.ice_dream_cone.checks import SEATING
from punchboard.games.ice_dream_cone.deal import deal
from punchboard.games.ice_dream_cone.faces.tourist import tourist_name
from punchboard.games.ice_dream_cone.replay import replay
from punchboard.games.ice_dream_cone.rules import Supply
from punchboard.games.ice_dream_cone.rules.board import ENDINGS
from punchboard.play.playbook import Playbook

PLAYBOOK = Playbook(
    seating=SEATING,
    supply=Supply.of,
    play=play,
    deal=deal,
    endings=ENDINGS,
    actions=ACTIONS,
    actions_score=False,
    figures=FIGURES,
    pricing=PRICING,
    replay=replay,
    name_of=tourist_name,
)
