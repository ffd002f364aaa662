"""The printed pieces as the rules see them, and the bags that they are drawn from."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from punchboard.games.ice_dream_cone.components import Cone, Scoop, Token, Tourist
from punchboard.games.ice_dream_cone.house_rules import STANDARD, ParlorRules
from punchboard.games.ice_dream_cone.rules.ice_cream import Ball
from punchboard.games.ice_dream_cone.rules.orders import Order
from punchboard.kit.component import Component

T = TypeVar("T")


class Supply(NamedTuple):
    """An entry for every printed copy that is in play, and the rules that they are played by."""

    scoops: tuple[Ball, ...]
    cones: tuple[int, ...]
    orders: tuple[Order, ...]
    tokens: tuple[str, ...]
    rules: ParlorRules

    @classmethod
    def of(cls, components: Sequence[Component], rules: ParlorRules = STANDARD) -> Supply:
        copies = [component for component in components for _ in range(component.count)]
        balls = (Ball.of(copy.flavour, copy.symbol).upright for copy in copies if isinstance(copy, Scoop))
        return cls(
            tuple(ball for ball in balls if rules.split_scoops or ball.left == ball.right),
            tuple(copy.size for copy in copies if isinstance(copy, Cone)),
            tuple(Order.of(copy, rules) for copy in copies if isinstance(copy, Tourist)),
            tuple(str(copy.action) for copy in copies if isinstance(copy, Token)),
            rules,
        )


class Bag(Generic[T]):
    """When it runs out, its discards go back in."""

    def __init__(self, pieces: Iterable[T], chance: random.Random) -> None:
        self._chance = chance
        self.inside: list[T] = []
        self.discards = list(pieces)

    def take(self, piece: T) -> None:
        (self.discards if piece in self.discards else self.inside).remove(piece)

    def draw(self, count: int) -> list[T]:
        """Fewer if there are no more."""
        drawn: list[T] = []
        while len(drawn) < count and (self.inside or self.discards):
            if not self.inside:
                self.inside, self.discards = self.discards, []
                self._chance.shuffle(self.inside)
            drawn.append(self.inside.pop())
        return drawn
