"""Reading a game file's `components`: each is checked by its kind, and ids and counts are checked together."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from punchboard.base.limits import MAX_PIECES
from punchboard.base.problems import InputError, Location
from punchboard.games import BUILT_IN_GAMES, built_in_game
from punchboard.kit.component import Component
from punchboard.kit.kind import AnyKind
from punchboard.load.model import validate
from punchboard.load.names import find_name, name_hint, pick_name
from punchboard.load.nodes import Fields, location_of
from punchboard.load.numbers import described
from punchboard.load.run import Run
from punchboard.load.values import parse_name

Entries = Iterable[tuple[Any, Location | None]]  # each node, with the place of the list that it is in
Adapt = Callable[[Component], Component]


def read_components(entries: Entries, kinds: Mapping[str, AnyKind], run: Run, adapt: Adapt) -> Iterator[Component]:
    """The components, even those with a count of 0.

    Faulty ones are reported to the run and left out. Only a game that is over a limit raises.
    """
    by_id: dict[str, Component] = {}
    total = 0
    for component in _expanded(entries, kinds, run, adapt):
        earlier = by_id.setdefault(component.id.casefold(), component)
        if earlier is not component:
            message = f'the id "{component.id}" is used twice, here and at {earlier.at("id")}'
            hint = "ids that differ only in case would share a file name" if earlier.id != component.id else None
            run.problems.error(message, component.at("id"), hint)
        total += component.count
        if total > MAX_PIECES:
            message = f"this takes the game over the limit of {MAX_PIECES:,} printed pieces"
            raise InputError(message, component.at("count"))
        yield component


def _expanded(entries: Entries, kinds: Mapping[str, AnyKind], run: Run, adapt: Adapt) -> Iterator[Component]:
    """One entry may stand for many components, as a table does for its cards."""
    for node, where in entries:
        run.problems.stop_if_flooded()
        with run.problems.collect(where):
            kind = _kind_of(node, kinds)
            entry = validate(kind.model, node, run).model_copy(update={"kind": kind.name})
            yield from kind.expand(entry, run) if kind.expand else [adapt(entry)]


def _kind_of(node: Any, kinds: Mapping[str, AnyKind]) -> AnyKind:
    if not isinstance(node, Fields):
        raise InputError(f'expected a component with "kind" and "id", not {described(node)}', location_of(node))
    if node.lookup("kind") is None:
        raise InputError('"kind" is missing', node.where, name_hint("", kinds))
    typed = parse_name(node.lookup("kind"))
    if find_name(typed, kinds) is None:
        for name in BUILT_IN_GAMES:
            if find_name(typed, [kind.name for kind in built_in_game(name).kinds]):
                hint = f'it needs "game: {name}" in the game file'
                raise InputError(f'"{typed}" is a kind of another game', typed.where, hint)
    return kinds[pick_name(typed, kinds, "kind", typed.where)]
