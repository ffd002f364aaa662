"""The printed pieces as the rules see them, and the bags that they are drawn from."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from punchboard.games.ice_dream_cone.components import Cone, Scoop, Token, Tourist
from punchboard.games.ice_dream_cone.rules.ice_cream import Ball
from punchboard.games.ice_dream_cone.rules.orders import Order
from punchboard.kit.component import Component

T = TypeVar("T")


class Supply(NamedTuple):
    """An entry for every printed copy."""

    scoops: tuple[Ball, ...]
    cones: tuple[int, ...]
    orders: tuple[Order, ...]
    tokens: tuple[str, ...]

    @classmethod
    def of(cls, components: Sequence[Component]) -> Supply:
        copies = [component for component in components for _ in range(component.count)]
        return cls(
            tuple(Ball.of(copy.flavour, copy.symbol).upright for copy in copies if isinstance(copy, Scoop)),
            tuple(copy.size for copy in copies if isinstance(copy, Cone)),
            tuple(Order.of(copy) for copy in copies if isinstance(copy, Tourist)),
            tuple(str(copy.action) for copy in copies if isinstance(copy, Token)),
        )


class Bag(Generic[T]):
    """When it runs out, its discards go back in."""

    def __init__(self, pieces: Iterable[T], chance: random.Random) -> None:
        self._chance = chance
        self.inside: list[T] = []
        self.discards = list(pieces)

    def draw(self, count: int) -> list[T]:
        """Fewer if there are no more."""
        drawn: list[T] = []
        while len(drawn) < count and (self.inside or self.discards):
            if not self.inside:
                self.inside, self.discards = self.discards, []
                self._chance.shuffle(self.inside)
            drawn.append(self.inside.pop())
        return drawn
