"""Mall Mania: polyomino tiles that are also maps of where to build."""

from punchboard.games.game_type import GameType
from punchboard.games.mall_mania.checks import audit, verify
from punchboard.games.mall_mania.components import AreaTile, MallSizes
from punchboard.games.mall_mania.face import tile_back, tile_front
from punchboard.games.mall_mania.house_rules import MallRules
from punchboard.games.mall_mania.playbook import PLAYBOOK
from punchboard.games.mall_mania.rulebook.chapters import book
from punchboard.games.mall_mania.theme import MallTheme
from punchboard.games.mall_mania.tile_map import TYPES
from punchboard.kit.kind import Kind

GAME = GameType(
    "mall-mania",
    default_theme="mall",
    kinds=(Kind("area-tile", AreaTile, tile_front, tile_back),),
    theme_model=MallTheme,
    sizes_model=MallSizes,
    rules_model=MallRules,
    motif_sets=(TYPES,),
    verify=verify,
    audit=audit,
    playbook=PLAYBOOK,
    rulebook=book,
)
