"""Saying that a deck is too small for a number of players."""

from collections.abc import Callable, Sequence
from typing import Any

from punchboard.base.problems import Location, Problems
from punchboard.kit.component import Component

Shortages = Callable[[Sequence[Component], Any, int], list[str]]  # given components, rules and players


def shortfalls(*needs: tuple[str, int, int]) -> list[str]:
    """From each thing's name, the number needed and the number held."""
    return [f"{needed} {name} (it has {held or 'none'})" for name, needed, held in needs if held < needed]


def too_small(players: int, lacking: Sequence[str]) -> str:
    return f"the deck is too small for {players} players, who need {', '.join(lacking)}"


def warn_if_short(
    components: Sequence[Component], rules: Any, players: range, shortages: Shortages, problems: Problems
) -> None:
    """One warning, for the fewest players that the deck cannot seat."""
    for count in players:
        if lacking := shortages(components, rules, count):
            hint = f"it has enough for {count - 1}" if count > players[0] else "it can still be printed"
            where = components[0].where if components else None
            problems.warn(too_small(count, lacking), where and Location(where.file), hint)
            return


def player_counts(components: Sequence[Component], rules: Any, players: range, shortages: Shortages) -> list[int]:
    """Those that this deck has the pieces for."""
    return [count for count in players if not shortages(components, rules, count)]
