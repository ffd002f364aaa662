"""Finding an ice cream that serves a tourist, or proving that there is none.

Symbols never stop a scoop from being placed on some turn, so only flavours are searched. Spots are decided in
order, bottom layer first. If each flavour is one group whenever a layer is done, the layer's scoops can be placed in
some legal order, so the search need not try orders.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from itertools import combinations_with_replacement

from punchboard.games.ice_dream_cone.components import FLAVOURS, MOST_SCOOPS
from punchboard.games.ice_dream_cone.rules.ice_cream import Stack
from punchboard.games.ice_dream_cone.rules.orders import Order, facts_of
from punchboard.games.ice_dream_cone.rules.pyramid import BOTH, LAYER_HALVES, SPOTS, WIDEST, groups, grown, supports

Stock = Mapping[tuple[int, int], int]  # how many scoops have each pair of flavours, in menu order

EVERY_SCOOP: Stock = dict.fromkeys(combinations_with_replacement(range(len(FLAVOURS)), 2), MOST_SCOOPS)


def find_serving(order: Order, size: int, stock: Stock = EVERY_SCOOP, *, rearranged: bool = False) -> Stack | None:
    """A stack that ordinary placing can build to serve the order, or None.

    With `rearranged`, any stack will do that stands and keeps each flavour in one group.
    """
    return _Search(order, size, stock, rearranged).complete(Stack.empty(size, len(order.wants)), 0)


class _Search:
    def __init__(self, order: Order, size: int, stock: Stock, rearranged: bool) -> None:
        self._order, self._spots, self._rearranged = order, SPOTS[size], rearranged
        banned = set(order.refuses)
        self._stock = Counter({pair: n for pair, n in stock.items() if n and not banned & set(pair)})
        self._undecided = [sum(BOTH[spot] for spot in self._spots[index:]) for index in range(len(self._spots) + 1)]
        self._seen: set[Hashable] = set()

    def complete(self, stack: Stack, index: int) -> Stack | None:
        """A serving that agrees with this stack on its first `index` spots."""
        if stack.is_grouped and not self._order.stack_fault(stack):
            return stack
        counts = facts_of(stack).counts
        lacking = [max(0, wanted - held) for wanted, held in zip(self._order.wants, counts, strict=True)]
        if index == len(self._spots) or self._is_hopeless(stack, index, lacking):
            return None
        if (state := self._state(stack, index, lacking)) in self._seen:
            return None
        self._seen.add(state)
        spot = self._spots[index]
        for pair, larger in self._additions(stack, spot, lacking):
            self._stock[pair] -= 1
            found = self.complete(larger, index + 1)
            self._stock[pair] += 1
            if found:
                return found
        return self.complete(stack, index + 1) if spot >= WIDEST else None

    def _additions(self, stack: Stack, spot: int, lacking: list[int]) -> Iterator[tuple[tuple[int, int], Stack]]:
        """The scoops that could go on a spot: the most wanted first, and whole scoops before split ones."""
        if supports(spot) & ~stack.filled:
            return
        pairs = sorted(+self._stock, key=lambda pair: (-max(lacking[pair[0]], lacking[pair[1]]), pair[0] != pair[1]))
        for pair in pairs:
            for left, right in sorted({pair, pair[::-1]}):
                yield pair, stack.toggled(spot, left, right)

    def _is_hopeless(self, stack: Stack, index: int, lacking: list[int]) -> bool:
        order, left, near = self._order, len(self._spots) - index, grown(self._undecided[index])
        doubly_wanted = sum(n for (one, two), n in self._stock.items() if one != two and lacking[one] and lacking[two])
        if (
            max(lacking) > left
            or sum(lacking) > left + min(left, doubly_wanted)
            or order.is_overfilled(facts_of(stack))
        ):
            return True
        for flavour, (halves, lack) in enumerate(zip(stack.halves, lacking, strict=True)):
            parts = groups(halves)
            if (lack or len(parts) > 1) and not all(part & near for part in parts):
                return True
            if lack > sum(count for pair, count in self._stock.items() if flavour in pair):
                return True
        if order.preference in ("apart", "mixed-base") and not order.is_pleased(stack):
            return True
        if order.preference == "no-column":
            in_base = {flavour for flavour, halves in enumerate(stack.halves) if halves & LAYER_HALVES[0]}
            if all(in_base & set(pair) for pair in self._stock):
                return True
        starts_a_layer = self._spots[index] % WIDEST == 0
        return starts_a_layer and not self._rearranged and (facts_of(stack).scoops < index or not stack.is_grouped)

    def _state(self, stack: Stack, index: int, lacking: list[int]) -> Hashable:
        """All that the rest of the search can depend on. Stacks with the same state are tried only once."""
        near, left = grown(self._undecided[index]), len(self._spots) - index
        ends = (LAYER_HALVES[0], LAYER_HALVES[stack.layers - 1]) if self._order.preference == "no-column" else ()
        return (
            index,
            stack if index <= stack.size else stack.filled,
            tuple(frozenset(part & near for part in groups(halves)) for halves in stack.halves),
            tuple(bool(halves & layer) for halves in stack.halves for layer in ends),
            tuple(lacking),
            tuple(min(count, left) for count in self._stock.values()),
        )
