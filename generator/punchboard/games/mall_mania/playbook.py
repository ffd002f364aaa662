"""Mall Mania for `playtest` and `deal`."""

from collections.abc import Sequence

from punchboard.games.mall_mania.bots.match import FIGURES, PRICING, Supply, play
from punchboard.games.mall_mania.checks import shortages
from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.deal import deal
from punchboard.games.mall_mania.house_rules import PLAYERS, MallRules
from punchboard.games.mall_mania.replay import replay
from punchboard.games.mall_mania.rules import tiles_of
from punchboard.games.mall_mania.rules.table import ENDINGS
from punchboard.games.mall_mania.tile_map import ACTIONS
from punchboard.kit.component import Component, of_kind
from punchboard.play.playbook import Playbook


def _unbox(components: Sequence[Component], rules: MallRules) -> Supply:
    return Supply(tiles_of(of_kind(components, AreaTile)), rules)


PLAYBOOK = Playbook(
    players=PLAYERS,
    shortages=shortages,
    unbox=_unbox,
    play=play,
    deal=deal,
    endings=ENDINGS,
    actions=tuple(ACTIONS.values()),
    actions_score=True,
    figures=FIGURES,
    pricing=PRICING,
    replay=replay,
)
