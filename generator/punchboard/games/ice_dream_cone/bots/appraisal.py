"""What the greedy bot thinks that an ice cream is worth. The weights are estimates, in points."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from punchboard.games.ice_dream_cone.rules import IceCream, Order, Scoop
from punchboard.games.ice_dream_cone.rules.ice_cream import CACHE_SIZE, Stack, openings, symbol_bit
from punchboard.games.ice_dream_cone.rules.orders import PLAIN_LAYERS, facts_of, stack_bonuses
from punchboard.games.ice_dream_cone.rules.pyramid import ALL_HALVES, SPOTS, grown

_UNFINISHED = 0.8  # the share of its points that an unfinished ice cream is worth
_EACH_SCOOP_NEEDED = 0.7  # a further factor for each scoop that it needs
_SECOND_CHOICE = 0.2  # the weight of the second best tourist for it
_PAIR = 0.5  # A pair of symbols pays only if the ice cream is served.


class Move(NamedTuple):
    gain: float
    scoop: Scoop
    spot: int
    result: IceCream
    clashes: int


def scoops_needed(stack: Stack, order: Order, cheaper: bool) -> int | None:
    """The fewest scoops to add to serve a tourist, or None if it is plain that adding scoops cannot."""
    facts = facts_of(stack)
    for flavour in order.refuses:
        if facts.counts[flavour]:
            return None
    if order.is_overfilled(facts):
        return None
    needed = max(order.missing(facts) - cheaper * order.terms.cheaper_scoops, order.terms.unfinished(facts))
    if order.preference and not order.is_pleased(stack):
        if order.preference != "no-column":
            return None
        needed = max(needed, 1)
    if needed > len(SPOTS[stack.size]) - facts.scoops:
        return None
    if needed and not cheaper:
        empty = ALL_HALVES[stack.size] & ~stack.filled
        for wanted, held, halves in zip(order.wants, facts.counts, stack.halves, strict=True):
            if 0 < held < wanted and not grown(halves) & empty:
                return None
    return needed


@lru_cache(maxsize=4 * CACHE_SIZE)
def _prospect(stack: Stack, order: Order, cheaper: bool) -> float:
    needed = scoops_needed(stack, order, cheaper)
    if needed is None:
        return 0
    points = order.points + sum(stack_bonuses(stack, order.terms))
    return max(_discounted(points, needed), taller_prospect(stack, order, needed))


def taller_prospect(stack: Stack, order: Order, needed: int = 0) -> float:
    """The worth of building on to the next layer that earns a bonus."""
    facts = facts_of(stack)
    layer = max(facts.layers, PLAIN_LAYERS)
    if layer >= stack.size:
        return 0
    points = order.points + sum(stack_bonuses(stack, order.terms)) + order.terms.layer_points
    return _discounted(points, max(needed, facts.short_of(layer + 1)))


def _discounted(points: int, needed: int) -> float:
    return points * _UNFINISHED * _EACH_SCOOP_NEEDED**needed if needed else points


class Appraiser:
    """Values ice creams and moves for one row of tourists, and remembers its answers."""

    def __init__(self, row: Sequence[Order], cheaper: bool) -> None:
        self.row, self.cheaper = list(row), cheaper
        self._by_size = {size: [order for order in row if size in order.cones] for size in SPOTS}
        self._worth: dict[Stack, float] = {}
        self._moves: dict[tuple[IceCream, Scoop, bool], Move | None] = {}

    def worth(self, stack: Stack) -> float:
        worth = self._worth.get(stack)
        if worth is None:
            best = second = 0.0
            for order in self._by_size[stack.size]:
                prospect = _prospect(stack, order, self.cheaper)
                if prospect > second:
                    best, second = (prospect, best) if prospect > best else (best, prospect)
            worth = self._worth[stack] = best + _SECOND_CHOICE * second
        return worth

    def best_move(self, ice: IceCream, scoop: Scoop, is_own: bool) -> Move | None:
        """The spot that helps one's own ice cream most, or a rival's least."""
        key = ice, scoop, is_own
        if key in self._moves:
            return self._moves[key]
        best, before = None, self.worth(ice.stack)
        for spot, is_flipped, stack in openings(ice.stack, scoop.left, scoop.right):
            after, clashes = self.worth(stack), ice.clashes(scoop, spot)
            gain = after - before + (_PAIR * clashes if after else 0)
            gain = gain if is_own else -gain
            if best is None or gain > best.gain:
                result = IceCream(stack, ice.symbols | symbol_bit(scoop.symbol, spot))
                best = Move(gain, scoop.flipped if is_flipped else scoop, spot, result, clashes)
        self._moves[key] = best
        return best
