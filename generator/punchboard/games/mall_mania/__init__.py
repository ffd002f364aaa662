"""Mall Mania: polyomino tiles that are also maps of where to build."""

from punchboard.games.game_type import GameType
from punchboard.games.mall_mania.checks import audit, verify
from punchboard.games.mall_mania.components import MallSizes
from punchboard.games.mall_mania.face import TILE_KIND
from punchboard.games.mall_mania.house_rules import MallRules
from punchboard.games.mall_mania.playbook import PLAYBOOK
from punchboard.games.mall_mania.rulebook.chapters import book
from punchboard.games.mall_mania.theme import MallTheme
from punchboard.games.mall_mania.tile_map import TYPES

GAME = GameType(
    "mall-mania",
    default_theme="mall",
    kinds=(TILE_KIND,),
    theme_model=MallTheme,
    sizes_model=MallSizes,
    rules_model=MallRules,
    motif_sets=(TYPES,),
    verify=verify,
    audit=audit,
    playbook=PLAYBOOK,
    rulebook=book,
)
