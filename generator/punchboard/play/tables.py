"""Findings as rows of words, for the terminal and the report alike."""

from typing import NamedTuple

from punchboard.base.wording import counted
from punchboard.play.estimates import CONFIDENCE, Spread
from punchboard.play.findings import Findings
from punchboard.play.prices import Price

CAVEAT = "Bots played these games. They look one turn ahead, and people will play differently."


class Summary(NamedTuple):
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]


def subtitle(found: Findings) -> str:
    games = counted(found.games, "simulated game")
    return f"{games} of {found.players} {found.bots} bots, seed {found.seed}"


def overview(found: Findings) -> Summary:
    rows: list[tuple[str, ...]] = [
        ("Finished", f"{found.finished:,} of {found.games:,}"),
        *((f"Ending: {ending}", f"{share:.0%}") for ending, share in found.endings.items()),
        ("Turns a player", f"{found.turns_per_player:.1f}"),
        ("Turns a game", str(Spread.of(found.totals.turns))),
        ("Score", str(Spread.of(found.totals.scores))),
        ("Winning margin", str(Spread.of(found.totals.margins))),
        ("One greedy bot beats random ones", f"{found.skill} of {found.skill_games:,} more games"),
    ]
    return Summary(("Games", ""), rows + figures(found).rows)


def figures(found: Findings) -> Summary:
    values = found.figures
    rows: list[tuple[str, ...]] = [
        (each.label, format(values[each.key], ".0%" if each.is_share else ".1f")) for each in found.playbook.figures
    ]
    return Summary(("", ""), rows)


def seats(found: Findings) -> Summary:
    headings = "Seat", f"Wins ({CONFIDENCE:.0%} interval); a fair share is {1 / found.players:.1%}"
    return Summary(headings, [(str(seat), str(share)) for seat, share in enumerate(found.seats, 1)])


def actions(found: Findings) -> Summary:
    rows = [
        (action, f"{use.uses_per_game:.1f}", f"{use.used:.0%}", *([] if use.points is None else [f"{use.points:.1f}"]))
        for action, use in found.actions.items()
    ]
    return Summary(("Action", "Uses a game", "Of its chances", "Points a use")[: len(rows[0])], rows)


def mispriced(found: Findings) -> Summary:
    pricing = found.playbook.pricing
    rows = [_price_row(price) for price in (*found.priced("overpriced"), *found.priced("underpriced"))]
    return Summary((pricing.piece.capitalize(), pricing.points, pricing.effort, "Verdict"), rows)


def verdict_of(price: Price) -> str:
    if price.gap is None:
        return f"underpriced: unclaimed in {price.seen:,} showings"
    return f"{price.verdict}: pays {abs(price.gap):.1f} too {'much' if price.gap > 0 else 'little'}"


def all_fair(found: Findings) -> str:
    return f"No {found.playbook.pricing.piece} is clearly overpriced or underpriced."


def _price_row(price: Price) -> tuple[str, ...]:
    points, effort = ("-" if value is None else f"{value:.1f}" for value in (price.points, price.effort))
    return price.id, points, effort, verdict_of(price)
