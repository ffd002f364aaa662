"""A game as loaded: checked components, not yet drawn."""

import builtins
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from punchboard.kit.component import Component
from punchboard.kit.game_type import GameType
from punchboard.kit.kind import Kind
from punchboard.load.model import Model
from punchboard.load.reader import Reader

C = TypeVar("C", bound=Component)


@dataclass(frozen=True)
class Game:
    """`name` names the output files. `components` leaves out those with a count of 0."""

    name: str
    title: str
    file: Path
    type: GameType
    theme: str
    sizes: Model
    kinds: Mapping[str, Kind[Any]]
    components: tuple[Component, ...]
    reader: Reader

    @property
    def has_open_theme(self) -> bool:
        """Whether a theme may add motifs, words, colours and icons of its own, for kinds that are not built in."""
        built_in = {kind.name for kind in self.type.kinds}
        return not built_in or any(component.kind not in built_in for component in self.components)

    def of_kind(self, model: builtins.type[C]) -> list[C]:
        return [component for component in self.components if isinstance(component, model)]
