"""A game file's `components`, each checked by its kind, and then all together."""

from collections.abc import Iterator, Mapping
from typing import Any

from punchboard.base.limits import MAX_PIECES
from punchboard.base.problems import InputError, Location
from punchboard.games import BUILT_IN_GAMES, built_in_game
from punchboard.kit.component import Component
from punchboard.kit.kind import Kind
from punchboard.load.model import validate
from punchboard.load.names import find_name, name_hint, pick_name
from punchboard.load.nodes import Fields, location_of
from punchboard.load.numbers import described
from punchboard.load.run import Run
from punchboard.load.values import parse_name


class ComponentList:
    """Gathers components with distinct ids, up to the limit. Faulty ones are left out, and reported to the run."""

    def __init__(self, kinds: Mapping[str, Kind[Any]], run: Run) -> None:
        self._kinds, self._run = kinds, run
        self._by_id: dict[str, Component] = {}
        self._total = 0
        self.printed: list[Component] = []

    def read(self, node: Any, where: Location | None) -> None:
        """Raises only when the game is over a limit, since then the rest is not worth reading."""
        self._run.problems.stop_if_flooded()
        for component in self._components(node, where):
            self._add(component)

    def _components(self, node: Any, where: Location | None) -> Iterator[Component]:
        with self._run.problems.collect(where):
            kind = self._kind_of(node)
            entry = validate(kind.model, node, self._run).model_copy(update={"kind": kind.name})
            yield from kind.expand(entry, self._run) if kind.expand else [entry]

    def _kind_of(self, node: Any) -> Kind[Any]:
        if not isinstance(node, Fields):
            raise InputError(f'expected a component with "kind" and "id", not {described(node)}', location_of(node))
        if node.lookup("kind") is None:
            raise InputError('"kind" is missing', node.where, name_hint("", self._kinds))
        typed = parse_name(node.lookup("kind"))
        if find_name(typed, self._kinds) is None:
            for name in BUILT_IN_GAMES:
                if find_name(typed, [kind.name for kind in built_in_game(name).kinds]):
                    hint = f'it needs "game: {name}" in the game file'
                    raise InputError(f'"{typed}" is a kind of another game', typed.where, hint)
        return self._kinds[pick_name(typed, self._kinds, "kind", typed.where)]

    def _add(self, component: Component) -> None:
        earlier = self._by_id.setdefault(component.id.casefold(), component)
        if earlier is not component:
            message = f'the id "{component.id}" is used twice, here and at {earlier.at("id")}'
            hint = "ids that differ only in case would share a file name" if earlier.id != component.id else None
            self._run.problems.error(message, component.at("id"), hint)
        self._total += component.count
        if self._total > MAX_PIECES:
            message = f"this takes the game over the limit of {MAX_PIECES:,} printed pieces"
            raise InputError(message, component.at("count"))
        if component.count:
            self.printed.append(component)
