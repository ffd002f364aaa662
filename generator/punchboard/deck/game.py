"""A game as loaded: checked components, not yet drawn."""

import builtins
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from punchboard.games.game_type import GameType
from punchboard.kit.component import C, Component, of_kind
from punchboard.kit.kind import AnyKind
from punchboard.load.model import Model
from punchboard.load.root import Root


@dataclass(frozen=True)
class Game:
    """`name` names the output files. `components` lacks those with a count of 0, which are `left_out`.

    `sources` are the files that it was read from. Its themes and pictures may be read only from inside `root`.
    """

    name: str
    title: str
    file: Path
    type: GameType
    theme: str
    sizes: Model
    rules: Model
    kinds: Mapping[str, AnyKind]
    components: tuple[Component, ...]
    sources: frozenset[Path]
    icon_folders: tuple[str, ...] = ()
    rulebook: Path | None = None  # a Markdown file that replaces the built-in rulebook
    root: Root = ()
    setup: Path | None = None  # a file that says how its table is laid
    rulebook_extra: Path | None = None  # a Markdown file of pages that follow the built-in rulebook
    is_two_sided: bool = False  # it is finished cards with backs, which print unless the user says otherwise
    left_out: tuple[Component, ...] = ()

    @property
    def has_rulebook(self) -> bool:
        return bool(self.rulebook or self.type.rulebook)

    @property
    def has_open_theme(self) -> bool:
        """Whether a theme may add motifs, words, colours and icons. It may if any component's kind is not built in."""
        built_in = {kind.name for kind in self.type.kinds}
        return not built_in or any(component.kind not in built_in for component in self.components)

    def of_kind(self, model: builtins.type[C]) -> list[C]:
        return of_kind(self.components, model)
