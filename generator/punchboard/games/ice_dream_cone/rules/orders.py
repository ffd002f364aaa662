"""Whether an ice cream serves a tourist, and for how many points.

A stack has a bit mask for each flavour, its `halves`, with a bit for each half of a scoop; see `pyramid.py`.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from punchboard.games.ice_dream_cone.components import Tourist
from punchboard.games.ice_dream_cone.house_rules import STANDARD, ParlorRules
from punchboard.games.ice_dream_cone.rules.ice_cream import CACHE_SIZE, IceCream, Stack
from punchboard.games.ice_dream_cone.rules.pyramid import LAYER_HALVES, LINES, grown, scoop_count

PLAIN_LAYERS = 2  # each layer above these earns a bonus


class Bill(NamedTuple):
    """The points for serving, by their source."""

    tourist: int
    triples: int
    sequence: int
    pairs: int
    layers: int = 0

    @property
    def total(self) -> int:
        return sum(self)


class ServingRules(NamedTuple):
    """The house rules that judge and pay a serving, in a form that can key a cache."""

    split_scoops: bool
    full_layers: int
    least_layers: int
    wants: str
    cheaper_scoops: int
    triple_scoops: int
    triple_points: int
    sequence_points: int
    sequence_skips: bool
    pair_points: int
    layer_points: int

    @classmethod
    def of(cls, rules: ParlorRules) -> ServingRules:
        return cls(*(getattr(rules, name) for name in cls._fields))

    def unfinished(self, facts: Facts) -> int:
        """The scoops to add before an ice cream is ready. A small cone need only be full."""
        return max(sum(facts.gaps[: self.full_layers]), facts.short_of(min(self.least_layers, len(facts.gaps))))


class Facts(NamedTuple):
    """The counts of a stack that orders are judged by."""

    counts: tuple[int, ...]  # scoops of each flavour; a split scoop is one of each
    scoops: int
    gaps: tuple[int, ...]  # the empty spots in each layer
    layers: int

    def short_of(self, layers: int) -> int:
        """The scoops to add before this many layers are begun."""
        return sum(self.gaps[: layers - 1]) + 1 if self.layers < layers <= len(self.gaps) else 0


@lru_cache(maxsize=CACHE_SIZE)
def facts_of(stack: Stack) -> Facts:
    filled = stack.filled
    gaps = tuple(stack.size - layer - scoop_count(filled & LAYER_HALVES[layer]) for layer in range(stack.size))
    return Facts(tuple(map(scoop_count, stack.halves)), scoop_count(filled), gaps, stack.layers)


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
    terms: ServingRules = ServingRules.of(STANDARD)

    @classmethod
    def of(cls, tourist: Tourist, rules: ParlorRules = STANDARD) -> Order:
        (rule, apart), flavours = tourist.preference or (None, ()), rules.menu.flavours
        return cls(
            str(tourist.id),
            tuple(tourist.wants.get(flavour, 0) for flavour in flavours),
            tuple(map(flavours.index, tourist.refuses)),
            tuple(sorted(tourist.cones)),
            rule and str(rule),
            tuple(map(flavours.index, apart)),
            tourist.reward and str(tourist.reward),
            rules.worth(tourist),
            ServingRules.of(rules),
        )

    def fault(self, ice: IceCream, *, cheaper: bool = False) -> str | None:
        """Why the tourist turns this ice cream down; None if it serves. `cheaper` applies that reward."""
        return self.stack_fault(ice.stack, cheaper)

    def stack_fault(self, stack: Stack, cheaper: bool = False) -> str | None:
        if stack.size not in self.cones:
            return "the cone is the wrong size"
        facts = facts_of(stack)
        if facts.gaps[0]:
            return "the bottom layer is not full"
        if self.terms.unfinished(facts):
            return "it needs more scoops on top of the bottom layer"
        if any(facts.counts[flavour] for flavour in self.refuses):
            return "it has a refused flavour"
        if self.missing(facts) > cheaper * self.terms.cheaper_scoops:
            return "a wanted scoop is missing"
        if self.is_overfilled(facts):
            return "it has a scoop too many of a wanted flavour"
        return None if self.is_pleased(stack) else f"it breaks the preference {self.preference}"

    def is_overfilled(self, facts: Facts) -> bool:
        return self.terms.wants == "exactly" and any(
            0 < wanted < held for wanted, held in zip(self.wants, facts.counts, strict=True)
        )

    def missing(self, facts: Facts) -> int:
        return sum([wanted - held for wanted, held in zip(self.wants, facts.counts, strict=True) if wanted > held])

    def is_pleased(self, stack: Stack) -> bool:
        """Whether the preference is met, if there is one."""
        if self.preference == "apart":
            return not grown(stack.halves[self.apart[0]]) & stack.halves[self.apart[1]]
        if self.preference == "mixed-base":
            return all(scoop_count(halves & LAYER_HALVES[0]) < stack.size for halves in stack.halves)
        if self.preference == "no-column":  # no flavour is in both the bottom layer and the top one
            top = facts_of(stack).layers - 1
            return top > 0 and not any(
                halves & LAYER_HALVES[0] and halves & LAYER_HALVES[top] for halves in stack.halves
            )
        return True

    def bill(self, ice: IceCream) -> Bill:
        """What serving pays. Ask `fault` first."""
        # Touching scoops of one symbol are a pair, and each of the two counts it.
        pairs = sum(ice.clashes(ice.scoop_at(spot), spot) for spot in ice.spots) // 2
        triples, sequence, layers = stack_bonuses(ice.stack, self.terms)
        return Bill(self.points, triples, sequence, pairs * self.terms.pair_points, layers)


@lru_cache(maxsize=CACHE_SIZE)
def stack_bonuses(stack: Stack, terms: ServingRules) -> tuple[int, int, int]:
    """The points for triples, for a sequence and for height."""
    facts = facts_of(stack)
    return (
        sum(count >= terms.triple_scoops for count in facts.counts) * terms.triple_points,
        _has_sequence(stack.halves, terms.sequence_skips) * terms.sequence_points,
        max(0, facts.layers - PLAIN_LAYERS) * terms.layer_points,
    )


def _has_sequence(halves: tuple[int, ...], may_skip: bool) -> bool:
    """Whether three scoops in a line have their flavours in menu order, from either end."""
    for run in combinations([flavour for flavour, held in enumerate(halves) if held], 3):
        low, middle, high = halves[run[0]], halves[run[1]], halves[run[2]]
        if may_skip or run[2] - run[0] == 2:
            for start, between, end in LINES:
                if middle & between and ((low & start and high & end) or (low & end and high & start)):
                    return True
    return False
