"""A cone with its scoops: what may go where. Flavours and symbols are their places on the `Menu`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from punchboard.games.ice_dream_cone.components import FLAVOURS, Menu
from punchboard.games.ice_dream_cone.rules.pyramid import (
    BOTH,
    LAYER_HALVES,
    LAYERS,
    LEFT,
    NEIGHBOURS,
    RIGHT,
    SPOT_COUNT,
    SPOTS,
    groups,
    grown,
    layer_of,
    supports,
)
from punchboard.play.moves import refuse

CACHE_SIZE = 1 << 16
_STANDARD_MENU = Menu()
ONE_GROUP = "each flavour must form one connected group"


class Scoop(NamedTuple):
    """A scoop as it is turned. Unless it is split, `left` and `right` are the same."""

    left: int
    right: int
    symbol: int

    @classmethod
    def of(cls, flavour: str | Sequence[str], symbol: str, menu: Menu = _STANDARD_MENU) -> Scoop:
        """From names; a split scoop's left flavour comes first."""
        names = [flavour] if isinstance(flavour, str) else flavour
        return cls(menu.flavours.index(names[0]), menu.flavours.index(names[-1]), menu.symbols.index(symbol))

    @property
    def flipped(self) -> Scoop:
        return Scoop(self.right, self.left, self.symbol)

    @property
    def upright(self) -> Scoop:
        """The scoop with its flavours in menu order, which is how it is kept when it is not on a cone."""
        return self if self.left <= self.right else self.flipped

    @property
    def turnings(self) -> tuple[Scoop, ...]:
        return (self,) if self.left == self.right else (self, self.flipped)


class Stack(NamedTuple):
    """An ice cream's flavours without its symbols. Placing and orders depend on nothing else, so it keys the caches."""

    size: int
    halves: tuple[int, ...] = (0,) * len(FLAVOURS)

    @classmethod
    def empty(cls, size: int, flavours: int) -> Stack:
        return cls(size, (0,) * flavours)

    @property
    def filled(self) -> int:
        return sum(self.halves)

    @property
    def layers(self) -> int:
        """The number of layers that have a scoop."""
        filled = self.filled
        return sum(1 for layer in LAYER_HALVES if layer & filled)

    @property
    def is_grouped(self) -> bool:
        return all(len(groups(halves)) <= 1 for halves in self.halves)

    def toggled(self, spot: int, left: int, right: int) -> Stack:
        halves = list(self.halves)
        halves[left] ^= LEFT[spot]
        halves[right] ^= RIGHT[spot]
        return Stack(self.size, tuple(halves))


@cache
def free_spots(size: int, filled: int) -> tuple[int, ...]:
    """The empty spots of the lowest unfinished layer."""
    for layer in LAYERS[size]:
        if free := tuple(spot for spot in layer if not BOTH[spot] & filled):
            return free
    return ()


@lru_cache(maxsize=CACHE_SIZE)
def openings(stack: Stack, left: int, right: int) -> tuple[tuple[int, bool, Stack], ...]:
    """Every legal way to add a scoop: the spot, whether the scoop is flipped, and the result."""
    # A flavour that is not on the cone yet may start anywhere.
    near_left, near_right = grown(stack.halves[left]) or -1, grown(stack.halves[right]) or -1
    found = []
    for spot in free_spots(stack.size, stack.filled):
        if left == right:
            if near_left & BOTH[spot]:
                found.append((spot, False, stack.toggled(spot, left, left)))
            continue
        if near_left & LEFT[spot] and near_right & RIGHT[spot]:
            found.append((spot, False, stack.toggled(spot, left, right)))
        if near_left & RIGHT[spot] and near_right & LEFT[spot]:
            found.append((spot, True, stack.toggled(spot, right, left)))
    return tuple(found)


class IceCream(NamedTuple):
    """An ice cream never changes: each step returns a new one. `symbols` has a bit for each symbol on each spot."""

    stack: Stack
    symbols: int = 0

    @classmethod
    def of(cls, size: int, *layers: Sequence[Scoop | None], flavours: int = len(FLAVOURS)) -> IceCream:
        """A cone with these layers, None for a gap. Raises IllegalMoveError if it could not stand in a game."""
        ice = cls(Stack.empty(size, flavours))
        for up, layer in enumerate(layers):
            refuse("the cone has no such spot" if up + len(layer) > size else None)
            for spot, scoop in zip(LAYERS[size][up], layer, strict=False):
                if scoop:
                    refuse(ice._spot_fault(spot, early=True))
                    ice = ice.plus(scoop, spot)
        refuse(None if ice.stack.is_grouped else ONE_GROUP)
        return ice

    @property
    def size(self) -> int:
        return self.stack.size

    @property
    def spots(self) -> list[int]:
        """The spots that hold a scoop."""
        filled = self.stack.filled
        return [spot for spot in SPOTS[self.size] if BOTH[spot] & filled]

    def scoop_at(self, spot: int) -> Scoop:
        left = right = symbol = 0
        for index, halves in enumerate(self.stack.halves):
            left = index if halves & LEFT[spot] else left
            right = index if halves & RIGHT[spot] else right
        while (later := self.symbols >> symbol * SPOT_COUNT + spot) and not later & 1:
            symbol += 1
        return Scoop(left, right, symbol)

    def plus(self, scoop: Scoop, spot: int) -> IceCream:
        """The ice cream with a scoop added. It does not check the rules, so ask `fault` first."""
        return IceCream(
            self.stack.toggled(spot, scoop.left, scoop.right), self.symbols ^ symbol_bit(scoop.symbol, spot)
        )

    def minus(self, spot: int) -> IceCream:
        refuse(None if BOTH.get(spot, 0) & self.stack.filled else "there is no scoop on that spot")
        return self.plus(self.scoop_at(spot), spot)

    def fault(self, scoop: Scoop, spot: int, *, early: bool = False) -> str | None:
        """Why a scoop may not go there; None if it may. `early` lets it rest above an unfinished layer."""
        return self._spot_fault(spot, early) or (None if self.plus(scoop, spot).stack.is_grouped else ONE_GROUP)

    def _spot_fault(self, spot: int, early: bool) -> str | None:
        filled = self.stack.filled
        if spot not in SPOTS[self.size]:
            return "the cone has no such spot"
        if BOTH[spot] & filled:
            return "that spot is taken"
        if supports(spot) & ~filled:
            return "a scoop must rest on two others"
        if not early and spot not in free_spots(self.size, filled):
            return "a layer must be finished before the next is started"
        return None

    def fits(self, scoop: Scoop) -> bool:
        return bool(openings(self.stack, scoop.left, scoop.right))

    def placements(self, scoop: Scoop) -> Iterator[tuple[Scoop, int]]:
        """Each legal turning of a scoop, with its spot."""
        for spot, is_flipped, _ in openings(self.stack, scoop.left, scoop.right):
            yield scoop.flipped if is_flipped else scoop, spot

    def rearrangements(self, scoop: Scoop) -> Iterator[tuple[Scoop, int, IceCream]]:
        """Each turning, spot and result that needs Rearrange: replacing a scoop, or starting a layer early."""
        filled = self.stack.filled
        ordinary = free_spots(self.size, filled)
        for spot in SPOTS[self.size]:
            if spot not in ordinary and not supports(spot) & ~filled:
                rest = self.minus(spot) if BOTH[spot] & filled else self
                for turned in scoop.turnings:
                    if (result := rest.plus(turned, spot)).stack.is_grouped:
                        yield turned, spot, result

    def clashes(self, scoop: Scoop, spot: int) -> int:
        """How many scoops of the same symbol a scoop there would touch. Touching any ends the placing."""
        return (self.symbols >> scoop.symbol * SPOT_COUNT & NEIGHBOURS[spot]).bit_count()

    def swapped(self, first: int, second: int, flips: Sequence[bool] = (False, False)) -> IceCream:
        """The ice cream with two scoops exchanged, each flipped or not. The result may break the group rule."""
        rest = self.minus(first).minus(second)
        one, other = self.scoop_at(first), self.scoop_at(second)
        return rest.plus(one.flipped if flips[0] else one, second).plus(other.flipped if flips[1] else other, first)

    @property
    def loose_spots(self) -> list[int]:
        """The spots that may be stolen from: those in the highest layer where taking the scoop splits no group."""
        top = self.stack.layers - 1
        return [spot for spot in self.spots if layer_of(spot) == top and self.minus(spot).stack.is_grouped]


def symbol_bit(symbol: int, spot: int) -> int:
    return 1 << symbol * SPOT_COUNT + spot
