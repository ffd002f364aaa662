"""Which of a game's components `--only` means."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cache

from punchboard.base.problems import InputError, Problems
from punchboard.deck.game import Game
from punchboard.kit.component import Component
from punchboard.kit.look import AnyLook
from punchboard.load.names import name_hint, plain_name
from punchboard.load.nodes import location_of
from punchboard.load.values import as_list


def select(game: Game, patterns: Sequence[str], problems: Problems, look: AnyLook | None = None) -> Sequence[Component]:
    """The components that any pattern matches, in order. A pattern is an id, a table's id, a kind or a glob.

    With a `look`, a pattern that is none of these may be the name that is printed on a piece.
    """
    if not patterns:
        return game.components
    by_id = {component.id.casefold(): component for component in game.components}
    chosen: set[str] = set()
    names = cache(lambda: _ids_by_name(game, look) if look else {})
    for typed in patterns:
        for pattern in (
            [typed] if typed.casefold() in by_id or ("," in typed and _spoken(typed) in names()) else as_list(typed)
        ):
            found = _matching(pattern, by_id) or names().get(_spoken(pattern), [])
            if not found:
                kinds = dict.fromkeys(component.kind for component in game.components)
                hint = name_hint(pattern, [*kinds, *(component.id for component in game.components), *names()])
                problems.error(f'no id or kind in {game.title} matches "{pattern}"', location_of(pattern), hint)
            chosen.update(found)
    return [component for component in game.components if component.id in chosen]


def _ids_by_name(game: Game, look: AnyLook) -> dict[str, list[str]]:
    """The ids of the pieces with each name, as the theme prints it or as the game's file has it."""
    ids: dict[str, list[str]] = {}
    for component in game.components:
        if name_of := game.kinds[component.kind].printed_name:
            with suppress(InputError):  # drawing reports it, if the piece is chosen
                for name in filter(None, (name_of(component, look), getattr(component, "name", ""))):
                    ids.setdefault(_spoken(name), []).append(component.id)
    return ids


def _spoken(name: str) -> str:
    return " ".join(name.replace("’", "'").casefold().split())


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
