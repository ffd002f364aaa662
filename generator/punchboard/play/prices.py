"""Which pieces pay more or less than their effort warrants, judged against the rest of the deck."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from statistics import median
from typing import Literal, NamedTuple

from punchboard.play.playbook import Appearance

LEAST_GAP = 2.0  # points
_STANDARD_ERRORS = 3  # This is strict, because each of a deck's dozens of pieces could raise a false alarm.
_LEAST_APPEARANCES = 10
_MOST_FITTED = 200

Verdict = Literal["overpriced", "underpriced", "fair"]


@dataclass(frozen=True)
class Price:
    """`points` and `effort` are means for a claim, and `gap` is the points above the going rate.

    All three are None if the piece was never claimed.
    """

    id: str
    seen: int
    claimed: int
    points: float | None
    effort: float | None
    gap: float | None
    verdict: Verdict


class Trend(NamedTuple):
    """The going rate: a straight line from an effort to the points that it usually earns."""

    base: float
    slope: float

    def at(self, effort: float) -> float:
        return self.base + self.slope * effort


def prices(appearances: Counter[Appearance]) -> tuple[list[Price], Trend]:
    by_id: dict[str, Counter[Appearance]] = {}
    for each in sorted(appearances):
        by_id.setdefault(each.id, Counter())[each] = appearances[each]
    line = _fitted([means for own in by_id.values() if (means := _means(own))])
    return [_price(name, own, line) for name, own in by_id.items()], line


def _claims(own: Counter[Appearance]) -> int:
    return sum(each.claimed * times for each, times in own.items())


def _means(own: Counter[Appearance]) -> tuple[float, float] | None:
    """The effort and the points for each claim. Effort that led to no claim is included."""
    claims = _claims(own)
    effort = sum(each.effort * times for each, times in own.items())
    points = sum(each.points * times for each, times in own.items())
    return (effort / claims, points / claims) if claims else None


def _fitted(means: list[tuple[float, float]]) -> Trend:
    """Fits a line that never falls. It uses medians (Theil-Sen), so that one odd piece cannot tilt it."""
    sample = sorted(means)[:: len(means) // _MOST_FITTED + 1]
    slopes = [(b[1] - a[1]) / (b[0] - a[0]) for a, b in combinations(sample, 2) if b[0] != a[0]]
    slope = max(0.0, median(slopes or [0.0]))
    return Trend(median([points - slope * effort for effort, points in means] or [0.0]), slope)


def _price(name: str, own: Counter[Appearance], line: Trend) -> Price:
    seen, claims, means = own.total(), _claims(own), _means(own)
    if means is None:
        return Price(name, seen, 0, None, None, None, "underpriced" if seen >= _LEAST_APPEARANCES else "fair")
    effort, points = means
    gap = points - line.at(effort)
    squares = sum(
        (each.points - each.claimed * (line.base + gap) - line.slope * each.effort) ** 2 * times
        for each, times in own.items()
    )
    verdict: Verdict = "fair"
    if seen >= _LEAST_APPEARANCES and abs(gap) >= max(LEAST_GAP, _STANDARD_ERRORS * math.sqrt(squares) / claims):
        verdict = "overpriced" if gap > 0 else "underpriced"
    return Price(name, seen, claims, points, effort, gap, verdict)
