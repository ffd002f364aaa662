"""Mall Mania for `playtest` and `deal`."""

from collections.abc import Sequence

from punchboard.games.mall_mania.bots.match import FIGURES, PRICING, play
from punchboard.games.mall_mania.checks import shortages
from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.deal import deal
from punchboard.games.mall_mania.rules import Tile, numbers, tiles_of
from punchboard.games.mall_mania.rules.table import ENDINGS
from punchboard.games.mall_mania.tile_map import ACTIONS
from punchboard.kit.component import Component
from punchboard.play.playbook import Playbook


def _unbox(components: Sequence[Component], rules: object) -> Sequence[Tile]:
    return tiles_of(component for component in components if isinstance(component, AreaTile))


PLAYBOOK = Playbook(
    players=numbers.PLAYERS,
    shortages=shortages,
    unbox=_unbox,
    play=play,
    deal=deal,
    endings=ENDINGS,
    actions=tuple(ACTIONS.values()),
    actions_score=True,
    figures=FIGURES,
    pricing=PRICING,
)
