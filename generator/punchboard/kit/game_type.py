"""How a game plugs in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from punchboard.base.problems import Problems
from punchboard.kit.component import Component
from punchboard.kit.kind import Kind
from punchboard.kit.playbook import Playbook
from punchboard.kit.theme import Theme
from punchboard.load.model import Model

DeckCheck = Callable[[Sequence[Component], Problems], None]


class NoSizes(Model):
    pass


@dataclass(frozen=True)
class GameType:
    """What `game:` names. Its data is in `components/<name>/`, and its first variant is the default.

    `verify` runs on every load, for what must never be printed; `audit` runs in `check`, for what would play badly.
    With a `playbook`, bots can play it and new decks can be dealt.
    """

    name: str
    default_theme: str
    kinds: tuple[Kind[Any], ...] = ()
    theme_model: type[Theme] = Theme
    sizes_model: type[Model] = NoSizes
    variants: tuple[str, ...] = ()
    motif_sets: tuple[tuple[str, ...], ...] = ()  # motifs whose colours a player must tell apart
    verify: DeckCheck | None = None
    audit: DeckCheck | None = None
    playbook: Playbook[Any] | None = None
