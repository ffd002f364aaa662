"""Whether an ice cream serves a tourist, and for how many points."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from punchboard.games.ice_dream_cone.components import FLAVOURS, Tourist
from punchboard.games.ice_dream_cone.rules import numbers
from punchboard.games.ice_dream_cone.rules.ice_cream import CACHE_SIZE, IceCream, Stack
from punchboard.games.ice_dream_cone.rules.pyramid import LAYER_HALVES, LINES, grown, scoop_count

_RUNS = tuple(combinations(range(len(FLAVOURS)), 3))


class Bill(NamedTuple):
    """The points for serving, by their source."""

    tourist: int
    triples: int
    sequence: int
    pairs: int

    @property
    def total(self) -> int:
        return sum(self)


class Facts(NamedTuple):
    """What orders ask of a stack."""

    counts: tuple[int, ...]  # scoops of each flavour; a split scoop is one of each
    scoops: int
    base_gaps: int
    layers: int
    unfinished: int  # the scoops to add before anyone would take it


@lru_cache(maxsize=CACHE_SIZE)
def facts_of(stack: Stack) -> Facts:
    filled = stack.filled
    base_gaps = stack.size - scoop_count(filled & LAYER_HALVES[0])
    layers = stack.layers
    unfinished = base_gaps + (layers < numbers.LEAST_LAYERS <= stack.size)
    return Facts(tuple(map(scoop_count, stack.halves)), scoop_count(filled), base_gaps, layers, unfinished)


class Order(NamedTuple):
    """A tourist as the rules see one. `wants` has a number for each flavour on the menu."""

    id: str
    wants: tuple[int, ...]
    refuses: tuple[int, ...]
    cones: tuple[int, ...]
    preference: str | None
    apart: tuple[int, ...]
    reward: str | None
    points: int

    @classmethod
    def of(cls, tourist: Tourist) -> Order:
        rule, apart = tourist.preference or (None, ())
        return cls(
            str(tourist.id),
            tuple(tourist.wants.get(flavour, 0) for flavour in FLAVOURS),
            tuple(map(FLAVOURS.index, tourist.refuses)),
            tuple(sorted(tourist.cones)),
            rule and str(rule),
            tuple(map(FLAVOURS.index, apart)),
            tourist.reward and str(tourist.reward),
            tourist.worth,
        )

    def fault(self, ice: IceCream, *, cheaper: bool = False) -> str | None:
        """Why the tourist turns this ice cream down; None if it serves. `cheaper` forgives one wanted scoop."""
        return self.stack_fault(ice.stack, cheaper)

    def stack_fault(self, stack: Stack, cheaper: bool = False) -> str | None:
        if stack.size not in self.cones:
            return "the cone is the wrong size"
        facts = facts_of(stack)
        if facts.base_gaps:
            return "the bottom layer is not full"
        if facts.unfinished:
            return "it needs a scoop on top of the bottom layer"
        if any(facts.counts[flavour] for flavour in self.refuses):
            return "it has a refused flavour"
        if self.missing(facts) > cheaper:
            return "a wanted scoop is missing"
        return None if self.is_pleased(stack) else f"it breaks the preference {self.preference}"

    def missing(self, facts: Facts) -> int:
        return sum([wanted - held for wanted, held in zip(self.wants, facts.counts, strict=True) if wanted > held])

    def is_pleased(self, stack: Stack) -> bool:
        """Whether the preference is met, if there is one."""
        if self.preference == "apart":
            return not grown(stack.halves[self.apart[0]]) & stack.halves[self.apart[1]]
        if self.preference == "mixed-base":
            return all(scoop_count(halves & LAYER_HALVES[0]) < stack.size for halves in stack.halves)
        if self.preference == "no-column":
            top = facts_of(stack).layers - 1
            return top > 0 and not any(
                halves & LAYER_HALVES[0] and halves & LAYER_HALVES[top] for halves in stack.halves
            )
        return True

    def bill(self, ice: IceCream) -> Bill:
        """What serving pays. Ask `fault` first."""
        pairs = sum(ice.clashes(ice.ball(spot), spot) for spot in ice.spots) // 2
        return Bill(self.points, *flavour_bonuses(ice.stack), pairs * numbers.PAIR_POINTS)


@lru_cache(maxsize=CACHE_SIZE)
def flavour_bonuses(stack: Stack) -> tuple[int, int]:
    """The points for triples, and for a sequence."""
    triples = sum(count >= numbers.TRIPLE_SCOOPS for count in facts_of(stack).counts)
    return triples * numbers.TRIPLE_POINTS, _has_sequence(stack.halves) * numbers.SEQUENCE_POINTS


def _has_sequence(halves: tuple[int, ...]) -> bool:
    for run in _RUNS:
        low, middle, high = halves[run[0]], halves[run[1]], halves[run[2]]
        if low and middle and high:
            for start, between, end in LINES:
                if middle & between and ((low & start and high & end) or (low & end and high & start)):
                    return True
    return False
