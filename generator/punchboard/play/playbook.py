"""What a game provides so that bots can play it and new decks can be dealt."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from punchboard.kit.component import Component
from punchboard.kit.look import AnyLook
from punchboard.play.seating import Seating
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group

Pieces = TypeVar("Pieces")

BOTS = ("greedy", "random")
MOST_TURNS = 5_000  # a game that reaches it is reported as unfinished


class Chance(NamedTuple):
    """One chance to use an action, token or reward: whether it was taken, and the points that it gained at once."""

    action: str
    used: bool
    points: int = 0


class Appearance(NamedTuple):
    """One appearance of a tile or tourist in a game: whether it was claimed, what it paid and what it took."""

    id: str
    claimed: bool
    points: float
    effort: float


@dataclass
class Outcome:
    """The record of one game. `tally` holds the counts that its Ratios name, and `points_from` sums all seats."""

    scores: Sequence[int] = ()
    winner: int = 0
    turns: int = 0
    ending: str | None = None
    tally: Counter[str] = field(default_factory=Counter)
    points_from: Counter[str] = field(default_factory=Counter)
    chances: list[Chance] = field(default_factory=list)
    appearances: list[Appearance] = field(default_factory=list)


class Moment(NamedTuple):
    """One picture of a replay, with a heading and a sentence or two. It is scaled to the width of a page."""

    heading: str
    note: str
    box: Box
    art: Group


class Ratio(NamedTuple):
    """A figure of the report: the count named `tally`, divided by the count named `per`.

    Besides a game's own counts, there are "games", "seats" and "turns".
    """

    key: str
    label: str
    tally: str
    per: str
    is_share: bool = False


class Pricing(NamedTuple):
    """The report's words for a piece that appears, for its points and for its effort."""

    piece: str
    points: str
    effort: str


@dataclass(frozen=True)
class Playbook(Generic[Pieces]):
    """The functions and figures of one game.

    `supply` turns components and rules into pieces that can be sent to another process. `play` plays one game with
    those, given each seat's bot and a seed, and `replay` draws that same game. `deal` turns the standard deck, the
    rules and a seed into the `components` of a new game file, where a field that is None is left out.
    """

    seating: Seating
    supply: Callable[[Sequence[Component], Any], Pieces]
    play: Callable[[Pieces, Sequence[str], str], Outcome]
    replay: Callable[[Sequence[Component], AnyLook, Sequence[str], str], Iterable[Moment]]
    deal: Callable[[Sequence[Component], Any, int], list[dict[str, object]]]
    endings: tuple[str, ...]
    actions: Callable[[Any], tuple[str, ...]]  # given the rules
    actions_score: bool  # whether an action earns points by itself
    figures: tuple[Ratio, ...]
    pricing: Pricing
    name_of: Callable[[Any, AnyLook], str] | None = None  # what players call a piece
    unplayed: Callable[[Any], Sequence[str]] | None = None  # given the rules: what a deck adds that bots cannot play

    @property
    def players(self) -> range:
        return self.seating.players
