"""How a game plugs in."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from punchboard.base.problems import Problems
from punchboard.kit.component import Component
from punchboard.kit.kind import Kind
from punchboard.kit.look import AnyLook
from punchboard.kit.theme import Theme
from punchboard.load.model import Model

if TYPE_CHECKING:
    from punchboard.play.playbook import Playbook
    from punchboard.rulebook.pages import Book
    from punchboard.rulebook.setter import Setter

DeckCheck = Callable[[Sequence[Component], Any, Problems], None]  # given the components and the rules


class NoSizes(Model):
    pass


class NoRules(Model):
    pass


def _as_it_is(component: Component, rules: object) -> Component:
    return component


@dataclass(frozen=True)
class GameType:
    """What `game:` names. Its data is in `components/<name>/`, and its first variant is the default.

    `verify` runs on every load, for what must never be printed; `audit` runs in `check`, for what would play badly.
    With a `playbook`, bots can play it and new decks can be dealt. `rulebook` writes its chapters for a deck, and
    `setter` fills in their phrases.
    """

    name: str
    default_theme: str
    kinds: tuple[Kind[Any], ...] = ()
    theme_model: type[Theme] = Theme
    sizes_model: type[Model] = NoSizes
    rules_model: type[Model] = NoRules  # what `rules:` may set; its defaults are the standard game
    format_1_rules: type[Model] | None = None  # the same with other defaults, if the standard game has changed
    adapt: Callable[[Component, Any], Component] = _as_it_is  # fits a component to the rules
    variants: tuple[str, ...] = ()
    rules_for_deck: Callable[[Any, Sequence[Component]], Model] | None = None  # the rules, with what a deck adds
    motif_sets: Callable[[Any], Sequence[Sequence[str]]] | None = None  # given the rules: colours to be told apart
    verify: DeckCheck | None = None
    audit: DeckCheck | None = None
    playbook: Playbook[Any] | None = None
    rulebook: Callable[[Sequence[Component], AnyLook], Book] | None = None
    setter: Callable[[Sequence[Component], Sequence[int], AnyLook], Setter] | None = None  # for these player counts


OWN_CARDS = GameType("cards", default_theme="plain")
