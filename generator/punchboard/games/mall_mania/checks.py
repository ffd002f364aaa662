"""Whether a Mall Mania deck can be played."""

from collections.abc import Sequence

from punchboard.base.problems import Problems
from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.house_rules import PLAYERS, SINGLES_A_PLAYER, MallRules
from punchboard.kit.component import Component
from punchboard.play.shortages import shortfalls, too_small, warn_if_short


def verify(components: Sequence[Component], rules: MallRules, problems: Problems) -> None:
    """An error for house rules that leave a playable deck too small for anyone."""
    fewest = PLAYERS[0]
    if (lacking := shortages(components, rules, fewest)) and not shortages(components, MallRules(), fewest):
        where = rules.at("tiles-a-player" if rules.raw("tiles-a-player") else "market-size")
        problems.error(f"by these rules, {too_small(fewest, lacking)}", where, "change the rule, or add tiles")


def audit(components: Sequence[Component], rules: MallRules, problems: Problems) -> None:
    warn_if_short(components, rules, PLAYERS, shortages, problems)


def shortages(components: Sequence[Component], rules: MallRules, players: int) -> list[str]:
    tiles = [component for component in components if isinstance(component, AreaTile)]
    singles = SINGLES_A_PLAYER * players
    return shortfalls(
        ("tiles", singles + rules.tiles_in_play(players), sum(tile.count for tile in tiles)),
        ("one-square tiles", singles, sum(tile.count for tile in tiles if len(tile.squares) == 1)),
    )
