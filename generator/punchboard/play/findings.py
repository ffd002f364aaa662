"""What a playtest found."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any

from punchboard.play.estimates import Share, Spread, ratio
from punchboard.play.playbook import Appearance, Chance, Outcome, Playbook
from punchboard.play.prices import Price, Trend, Verdict

_DECIMALS = 4


@dataclass
class Totals:
    """Games added up. Only whole counts are kept, so any number of games takes little memory."""

    tally: Counter[str] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    scores: Counter[int] = field(default_factory=Counter)
    margins: Counter[int] = field(default_factory=Counter)
    points_from: Counter[str] = field(default_factory=Counter)
    chances: Counter[Chance] = field(default_factory=Counter)
    appearances: Counter[Appearance] = field(default_factory=Counter)

    def add(self, outcome: Outcome) -> None:
        self.tally.update(outcome.tally, games=1, seats=len(outcome.scores), turns=outcome.turns)
        self.turns[outcome.turns] += 1
        self.points_from.update(outcome.points_from)
        self.chances.update(outcome.chances)
        self.appearances.update(outcome.appearances)
        if outcome.ending:
            *_, second, first = sorted(outcome.scores)
            self.endings[outcome.ending] += 1
            self.wins[outcome.winner] += 1
            self.scores.update(outcome.scores)
            self.margins[first - second] += 1


@dataclass(frozen=True)
class ActionUse:
    """`used` is the share of chances that were taken. `points` is for each use, or None if actions do not score."""

    uses_per_game: float
    used: float
    points: float | None


@dataclass(frozen=True)
class Findings:
    """`skill` is how often one greedy bot beat random ones, in `skill_games` further games.

    `batches` split the games of `totals` into groups, from which a comparison estimates luck. `names` are what players
    call the pieces, by id. `ignored` describes each addition to the deck that the bots have no rules for.
    """

    title: str
    playbook: Playbook[Any]
    action_names: tuple[str, ...]
    bots: str
    players: int
    seed: int
    totals: Totals
    skill: Share
    skill_games: int
    prices: list[Price]
    price_line: Trend
    batches: list[Totals]
    names: dict[str, str]
    ignored: list[str]

    def name_of(self, price: Price) -> str:
        return self.names.get(price.id, price.id)

    @property
    def games(self) -> int:
        return self.totals.tally["games"]

    @property
    def finished(self) -> int:
        return self.totals.endings.total()

    @property
    def turns_per_player(self) -> float:
        return ratio(self.totals.tally["turns"], self.totals.tally["seats"])

    @property
    def seats(self) -> list[Share]:
        return [Share.of(self.totals.wins[seat], self.finished) for seat in range(self.players)]

    @property
    def endings(self) -> dict[str, float]:
        return {ending: ratio(self.totals.endings[ending], self.games) for ending in self.playbook.endings}

    @property
    def figures(self) -> dict[str, float]:
        tally = self.totals.tally
        return {figure.key: ratio(tally[figure.tally], tally[figure.per]) for figure in self.playbook.figures}

    @property
    def points_from(self) -> dict[str, float]:
        """Each source's share, the largest first."""
        points = self.totals.points_from
        return {source: ratio(each, points.total()) for source, each in points.most_common()}

    @property
    def actions(self) -> dict[str, ActionUse]:
        found = {}
        for action in self.action_names:
            own = [(chance, times) for chance, times in self.totals.chances.items() if chance.action == action]
            uses = sum(chance.used * times for chance, times in own)
            points = ratio(sum(chance.points * times for chance, times in own), uses)
            used = ratio(uses, sum(times for _, times in own))
            found[action] = ActionUse(ratio(uses, self.games), used, points if self.playbook.actions_score else None)
        return found

    def priced(self, verdict: Verdict) -> list[Price]:
        """The pieces with this verdict: first any never claimed, and then the farthest from the going rate."""
        found = [price for price in self.prices if price.verdict == verdict]
        return sorted(found, key=lambda price: (price.gap is not None, -abs(price.gap or 0)))

    def as_json(self) -> Any:
        return rounded(
            {
                "format": 1,
                "title": self.title,
                "bots": self.bots,
                "players": self.players,
                "seed": self.seed,
                "games": self.games,
                "finished": self.finished,
                "ignored": self.ignored,
                "turns_per_player": self.turns_per_player,
                "seat_wins": [seat.share for seat in self.seats],
                "seat_win_intervals": [[seat.low, seat.high] for seat in self.seats],
                "greedy_against_random": {"games": self.skill_games, **asdict(self.skill)},
                "endings": self.endings,
                "turns": asdict(Spread.of(self.totals.turns)),
                "scores": asdict(Spread.of(self.totals.scores)),
                "winning_margins": asdict(Spread.of(self.totals.margins)),
                "actions": {action: asdict(use) for action, use in self.actions.items()},
                "figures": self.figures,
                "points_from": self.points_from,
                "overpriced": [price.id for price in self.priced("overpriced")],
                "underpriced": [price.id for price in self.priced("underpriced")],
                "pieces": [{**asdict(price), "name": self.name_of(price)} for price in self.prices],
            }
        )


def rounded(value: Any) -> Any:
    if isinstance(value, dict):
        # Shares of wins and of points keep every digit, so that they add up to 1.
        return {key: inner if key in ("seat_wins", "points_from") else rounded(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [rounded(inner) for inner in value]
    return round(value, _DECIMALS) if isinstance(value, float) else value
