"""Which of a game's components `--only` means."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from punchboard.base.problems import Problems
from punchboard.deck.game import Game
from punchboard.kit.component import Component
from punchboard.load.names import name_hint, plain_name
from punchboard.load.nodes import location_of
from punchboard.load.values import as_list


def select(game: Game, patterns: Sequence[str], problems: Problems) -> Sequence[Component]:
    """Those that any pattern matches, in the game's order. A pattern is an id, a table's id, a kind or a glob."""
    if not patterns:
        return game.components
    by_id = {component.id.casefold(): component for component in game.components}
    chosen: set[str] = set()
    for typed in patterns:
        for pattern in [typed] if typed.casefold() in by_id else as_list(typed):
            wanted = plain_name(pattern)
            found = [
                component.id
                for key, component in by_id.items()
                if key == pattern.casefold()
                or pattern.casefold() in map(str.casefold, component.other_names())
                or wanted in (component.kind, f"{component.kind}s")
                or (pattern.casefold() not in by_id and fnmatchcase(plain_name(key), wanted))
            ]
            if not found:
                hint = name_hint(
                    pattern, [*dict.fromkeys(c.kind for c in game.components), *(c.id for c in game.components)]
                )
                problems.error(f'no id or kind in {game.title} matches "{pattern}"', location_of(pattern), hint)
            chosen.update(found)
    return [component for component in game.components if component.id in chosen]


def components_named(game: Game, pattern: str) -> Sequence[Component]:
    """For a pattern in a game's own file."""
    problems = Problems()
    found = select(game, [pattern], problems)
    problems.raise_errors()
    return found
