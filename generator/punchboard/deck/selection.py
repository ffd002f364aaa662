"""Which of a game's components `--only` means."""

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase

from punchboard.base.problems import Problems
from punchboard.deck.game import Game
from punchboard.kit.component import Component
from punchboard.load.names import name_hint, plain_name
from punchboard.load.nodes import location_of
from punchboard.load.values import as_list


def select(game: Game, patterns: Sequence[str], problems: Problems) -> Sequence[Component]:
    """The components that any pattern matches, in order. A pattern is an id, a table's id, a kind or a glob."""
    if not patterns:
        return game.components
    by_id = {component.id.casefold(): component for component in game.components}
    chosen: set[str] = set()
    for typed in patterns:
        for pattern in [typed] if typed.casefold() in by_id else as_list(typed):
            found = _matching(pattern, by_id)
            if not found:
                kinds = dict.fromkeys(component.kind for component in game.components)
                hint = name_hint(pattern, [*kinds, *(component.id for component in game.components)])
                problems.error(f'no id or kind in {game.title} matches "{pattern}"', location_of(pattern), hint)
            chosen.update(found)
    return [component for component in game.components if component.id in chosen]


def _matching(pattern: str, by_id: Mapping[str, Component]) -> list[str]:
    """The ids that one pattern matches. A pattern that is itself an id is not tried as a glob."""
    exact, plain = pattern.casefold(), plain_name(pattern)
    return [
        component.id
        for key, component in by_id.items()
        if key == exact
        or exact in map(str.casefold, component.other_names())
        or plain in (component.kind, f"{component.kind}s")
        or (exact not in by_id and fnmatchcase(plain_name(key), plain))
    ]


def components_named(game: Game, pattern: str) -> Sequence[Component]:
    """The components that a pattern in a game's file selects. Raises if there are none."""
    problems = Problems()
    found = select(game, [pattern], problems)
    problems.raise_errors()
    return found
