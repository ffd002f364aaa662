"""Whether a Mall Mania deck can be played."""

from collections.abc import Sequence

from punchboard.base.problems import Problems
from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.house_rules import PLAYERS, SINGLES_A_PLAYER, MallRules
from punchboard.kit.component import Component
from punchboard.play.shortages import shortfalls, warn_if_short


def audit(components: Sequence[Component], rules: MallRules, problems: Problems) -> None:
    warn_if_short(components, rules, PLAYERS, shortages, problems)


def shortages(components: Sequence[Component], rules: MallRules, players: int) -> list[str]:
    tiles = [component for component in components if isinstance(component, AreaTile)]
    singles = SINGLES_A_PLAYER * players
    return shortfalls(
        ("tiles", singles + rules.tiles_in_play(players), sum(tile.count for tile in tiles)),
        ("one-square tiles", singles, sum(tile.count for tile in tiles if len(tile.squares) == 1)),
    )
