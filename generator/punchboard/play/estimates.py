"""Shares and spreads, from counts."""

import math
from collections import Counter
from dataclasses import dataclass
from statistics import NormalDist

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


@dataclass(frozen=True)
class Share:
    """A share with its Wilson score interval, which holds for few games and for shares near 0 or 1."""

    share: float
    low: float
    high: float

    @classmethod
    def of(cls, hits: int, tries: int) -> "Share":
        weight = tries + _Z**2
        middle = (hits + _Z**2 / 2) / weight
        half = _Z * math.sqrt(ratio(hits * (tries - hits), tries) + _Z**2 / 4) / weight
        return cls(ratio(hits, tries), max(0.0, middle - half), min(1.0, middle + half))

    def __str__(self) -> str:
        return f"{self.share:.1%} ({self.low * 100:.1f}–{self.high:.1%})"


@dataclass(frozen=True)
class Spread:
    """The distribution of a whole number. `counts` says how often each value came up."""

    mean: float
    deviation: float
    least: int
    most: int
    counts: dict[int, int]

    @classmethod
    def of(cls, counts: Counter[int]) -> "Spread":
        ordered = dict(sorted(counts.items()))
        mean = ratio(sum(value * times for value, times in ordered.items()), counts.total())
        variance = ratio(sum((value - mean) ** 2 * times for value, times in ordered.items()), counts.total())
        return cls(mean, math.sqrt(variance), min(ordered, default=0), max(ordered, default=0), ordered)

    def __str__(self) -> str:
        return f"{self.mean:.1f} ± {self.deviation:.1f}, from {self.least} to {self.most}"
