"""What lies on the table in Ice Dream Cone, and how it is dealt."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from punchboard.games.ice_dream_cone.components import Cone, Token, Tourist
from punchboard.games.ice_dream_cone.components import Scoop as PrintedScoop
from punchboard.games.ice_dream_cone.house_rules import STANDARD, ParlorRules
from punchboard.games.ice_dream_cone.rules.ice_cream import IceCream, Scoop, Stack
from punchboard.games.ice_dream_cone.rules.orders import Order
from punchboard.kit.component import Component, of_kind
from punchboard.play.moves import best_seat, require

T = TypeVar("T")

LAST_SERVED, LAST_LEFT = ENDINGS = "last tourist served", "last tourist left"


class Supply(NamedTuple):
    """An entry for every printed copy that is in play, and the rules that they are played by."""

    scoops: tuple[Scoop, ...]
    cones: tuple[int, ...]
    orders: tuple[Order, ...]
    tokens: tuple[str, ...]
    rules: ParlorRules

    @classmethod
    def of(cls, components: Sequence[Component], rules: ParlorRules = STANDARD) -> Supply:
        copies = [component for component in components for _ in range(component.count)]
        rules = rules.for_deck(components)
        scoops = (Scoop.of(each.flavour, each.symbol, rules.menu).upright for each in of_kind(copies, PrintedScoop))
        return cls(
            tuple(scoop for scoop in scoops if rules.split_scoops or scoop.left == scoop.right),
            tuple(copy.size for copy in copies if isinstance(copy, Cone)),
            tuple(Order.of(copy, rules) for copy in copies if isinstance(copy, Tourist)),
            tuple(str(copy.action) for copy in copies if isinstance(copy, Token)),
            rules,
        )


class Bag(Generic[T]):
    """Pieces to draw at random. When the bag runs out, its discards go back in."""

    def __init__(self, pieces: Iterable[T], rng: random.Random) -> None:
        self._chance = rng
        self.inside: list[T] = []
        self.discards = list(pieces)

    def take(self, piece: T) -> None:
        (self.discards if piece in self.discards else self.inside).remove(piece)

    def draw(self, count: int) -> list[T]:
        """Draws `count` pieces, or as many as are left."""
        drawn: list[T] = []
        while len(drawn) < count and (self.inside or self.discards):
            if not self.inside:
                self.inside, self.discards = self.discards, []
                self._chance.shuffle(self.inside)
            drawn.append(self.inside.pop())
        return drawn


@dataclass
class Parlor:
    points: int
    tokens: list[str]
    cones: list[IceCream] = field(default_factory=list)
    served: list[Order] = field(default_factory=list)
    cheaper: int = 0  # Cheaper rewards not used yet. A serving can use one.


@dataclass
class Turn:
    """What has happened in this turn so far."""

    has_drawn: bool = False
    pick: str | None = None
    tokens: list[str] = field(default_factory=list)
    placed: int = 0
    placed_own: int = 0
    is_stopped: bool = False  # by matching symbols or by Just One
    served: list[Order] = field(default_factory=list)
    cone_choices: list[int] = field(default_factory=list)  # the sizes that Extra Cone offers just now
    steals: int = 0  # scoops that may still be stolen
    stolen: int = 0
    victim: int | None = None
    has_refilled: bool = False


class Board:
    def __init__(self, supply: Supply, players: int, seed: int | str) -> None:
        rng = random.Random(seed)
        self.rules = rules = supply.rules
        tourists = rng.sample(supply.orders, rules.tourists_a_player * players)
        self.row, self.queue = tourists[: rules.row_length], tourists[rules.row_length :]
        self.scoop_bag, self.cone_bag = Bag(supply.scoops, rng), Bag(supply.cones, rng)
        self.parlors = [Parlor(points, list(rules.tokens)) for points in rules.starting_points[players]]
        self.gone: list[Order] = []
        self.hand: list[Scoop] = []
        self.turns_played = self.seat = 0
        self.turn = Turn()
        self.ending: str | None = None
        self._refill(rules.starting_cones)

    @property
    def parlor(self) -> Parlor:
        """The parlor of the player whose turn it is."""
        return self.parlors[self.seat]

    @property
    def scores(self) -> list[int]:
        return [parlor.points for parlor in self.parlors]

    @property
    def winner(self) -> int:
        standings = [(parlor.points, len(parlor.served)) for parlor in self.parlors]
        return best_seat(standings, self.rules.last_tie == "later-seat")

    @property
    def crowded(self) -> int | None:
        """The seat that is next to draw a cone after a refill but has no room, if any."""
        return self._yet_to_draw[0] if self._yet_to_draw else None

    def empty(self, size: int) -> Stack:
        return Stack.empty(size, len(self.rules.menu.flavours))

    def is_full(self, parlor: Parlor) -> bool:
        return len(parlor.cones) >= self.rules.most_cones

    def make_room(self, discard: int | None) -> None:
        """The crowded seat discards a cone and draws another, or with None goes without."""
        require(self._yet_to_draw, "nobody is waiting to draw a cone")
        require(discard is not None or self.rules.full_parlor == "may-pass", "a cone must be discarded for a new one")
        parlor = self.parlors[self._yet_to_draw.pop(0)]
        if discard is not None:
            self._throw_away(parlor.cones.pop(discard))
            self._give_cone(parlor)
        self._deal_cones()

    def _refill(self, cones: int = 1) -> None:
        self.centre: list[Scoop] = self.scoop_bag.draw(self.rules.centre_scoops)
        self.is_front_waiting = True
        players = len(self.parlors)
        self._yet_to_draw = [(self.seat + step) % players for step in range(players * cones)]
        self._deal_cones()

    def _deal_cones(self) -> None:
        """Deals cones clockwise, until someone has no room."""
        while self._yet_to_draw and not self.is_full(self.parlors[self._yet_to_draw[0]]):
            self._give_cone(self.parlors[self._yet_to_draw.pop(0)])

    def _give_cone(self, parlor: Parlor) -> None:
        parlor.cones += [IceCream(self.empty(size)) for size in self.cone_bag.draw(1)]

    def _throw_away(self, ice: IceCream) -> None:
        self.cone_bag.discards.append(ice.size)
        self.scoop_bag.discards += [ice.scoop_at(spot).upright for spot in ice.spots]

    def _replace_tourist(self, order: Order, ending: str) -> None:
        gap = self.row.index(order)
        del self.row[gap]
        if self.queue:
            self.row.insert(gap if self.rules.new_tourist == "gap" else len(self.row), self.queue.pop(0))
        elif not self.row:
            self.ending = ending
