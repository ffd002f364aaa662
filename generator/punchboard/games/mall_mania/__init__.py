"""Mall Mania: polyomino tiles that are also maps of where to build."""

from punchboard.games.game_type import GameType
from punchboard.games.mall_mania.bots.match import FIGURES, PRICING, play
from punchboard.games.mall_mania.components import AreaTile, MallSizes, with_rules
from punchboard.games.mall_mania.face import TILE_KIND
from punchboard.games.mall_mania.house_rules import AdvancedRules, MallRules
from punchboard.games.mall_mania.recipe import deal
from punchboard.games.mall_mania.replay import replay
from punchboard.games.mall_mania.rulebook.chapters import book
from punchboard.games.mall_mania.rulebook.phrasing import setter_for
from punchboard.games.mall_mania.rules.table import ENDINGS, SEATING, Supply
from punchboard.games.mall_mania.theme import MallTheme
from punchboard.games.mall_mania.tile_map import ALL_TYPES
from punchboard.kit.component import of_kind
from punchboard.play.playbook import Playbook

GAME = GameType(
    "mall-mania",
    default_theme="mall",
    kinds=(TILE_KIND,),
    theme_model=MallTheme,
    sizes_model=MallSizes,
    rules_model=MallRules,
    format_1_rules=AdvancedRules,
    adapt=with_rules,
    motif_sets=lambda _: [ALL_TYPES],
    verify=SEATING.check_house_rules,
    audit=SEATING.warn_if_short,
    playbook=Playbook(
        seating=SEATING,
        supply=Supply.of,
        play=play,
        replay=replay,
        deal=deal,
        endings=ENDINGS,
        actions=lambda rules: tuple(rules.actions.values()),
        actions_score=True,
        figures=FIGURES,
        pricing=PRICING,
    ),
    rulebook=book,
    setter=lambda components, players, look: setter_for(of_kind(components, AreaTile), players, look),
)
