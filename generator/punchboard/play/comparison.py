"""Two decks on the same seeds, and what differs between them by more than chance."""

import math
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from statistics import NormalDist
from typing import Any, NamedTuple

from punchboard.play.estimates import CONFIDENCE, ratio
from punchboard.play.findings import Findings, Totals, rounded

LEAST_GAMES = 10


class _Measure(NamedTuple):
    """One count divided by another. `key` is the measure's path in the JSON."""

    key: str
    label: str
    part: float
    whole: float
    is_share: bool = False

    @property
    def value(self) -> float:
        return ratio(self.part, self.whole)


@dataclass(frozen=True)
class Difference:
    """`chance` is the largest gap that luck would explain; None if there were too few games to say."""

    key: str
    label: str
    is_share: bool
    value: float
    against: float
    chance: float | None

    @property
    def gap(self) -> float:
        return self.value - self.against

    @property
    def differs(self) -> bool:
        return self.chance is not None and abs(self.gap) > self.chance + 1e-9


@dataclass(frozen=True)
class Comparison:
    names: tuple[str, str]
    found: Findings
    other: Findings
    differences: list[Difference]

    @classmethod
    def of(cls, names: tuple[str, str], found: Findings, other: Findings) -> "Comparison":
        sources = list(dict.fromkeys([*found.totals.points_from, *other.totals.points_from]))
        actions = list(dict.fromkeys(found.action_names + other.action_names))
        ours, theirs = (_by_measure(each, sources, actions) for each in (found, other))
        reach = _standard_errors(len(ours), len(found.batches))
        differences = []
        for (overall, *batches), (their_overall, *their_batches) in zip(ours, theirs, strict=True):
            # Batches of the same seeds are paired, so luck that both decks shared cancels out.
            pairs = zip(_residuals(overall, batches), _residuals(their_overall, their_batches), strict=True)
            error = math.sqrt(sum((a - b) ** 2 for a, b in pairs) * ratio(len(batches), len(batches) - 1))
            value, against = overall.value, their_overall.value
            chance = reach * error if found.games >= LEAST_GAMES else None
            differences.append(Difference(overall.key, overall.label, overall.is_share, value, against, chance))
        return cls(names, found, other, differences)

    @property
    def ignored(self) -> list[str]:
        return list(dict.fromkeys(self.found.ignored + self.other.ignored))

    def as_json(self) -> Any:
        compared = [{**asdict(each), "differs": each.differs} for each in self.differences]
        differs = [each.key for each in self.differences if each.differs]
        return self.found.as_json() | {
            "against": self.other.as_json(),
            "differs": differs,
            "compared": rounded(compared),
        }


def _by_measure(found: Findings, sources: list[str], actions: list[str]) -> list[tuple[_Measure, ...]]:
    """Each measure over all games, and then in each batch."""
    measures = (_measures(found, totals, sources, actions) for totals in (found.totals, *found.batches))
    return list(zip(*measures, strict=True))


def _measures(found: Findings, totals: Totals, sources: list[str], actions: list[str]) -> Iterator[_Measure]:
    tally, playbook, finished = totals.tally, found.playbook, totals.endings.total()
    yield _Measure("turns_per_player", "Turns a player", tally["turns"], tally["seats"])
    means = ("scores", "Score", totals.scores), ("winning_margins", "Winning margin", totals.margins)
    for key, label, counts in means:
        yield _Measure(f"{key}.mean", label, sum(value * times for value, times in counts.items()), counts.total())
    for ending in playbook.endings:
        yield _Measure(f"endings.{ending}", f"Ending: {ending}", totals.endings[ending], tally["games"], True)
    for seat in range(found.players):
        yield _Measure(f"seat_wins.{seat}", f"Wins of seat {seat + 1}", totals.wins[seat], finished, True)
    for figure in playbook.figures:
        yield _Measure(f"figures.{figure.key}", figure.label, tally[figure.tally], tally[figure.per], figure.is_share)
    for action in actions:
        uses = sum(times for chance, times in totals.chances.items() if chance.action == action and chance.used)
        yield _Measure(f"actions.{action}.uses_per_game", f"Uses a game: {action}", uses, tally["games"])
    for source in sources:
        points = totals.points_from
        yield _Measure(f"points_from.{source}", f"Points from {source}", points[source], points.total(), True)


def _residuals(overall: _Measure, batches: list[_Measure]) -> list[float]:
    """How far each batch moves the overall ratio."""
    return [ratio(batch.part - overall.value * batch.whole, overall.whole) for batch in batches]


def _standard_errors(measures: int, batches: int) -> float:
    """How many standard errors a gap must exceed, so that only one comparison in twenty has any false alarm.

    This is a series for Student's t, with Bonferroni's correction for the number of measures.
    """
    z, freedom = NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / measures), max(1, batches - 1)
    return z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
