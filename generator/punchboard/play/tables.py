"""Findings as rows of words, for the terminal and the report alike."""

from collections.abc import Sequence
from textwrap import shorten
from typing import NamedTuple

from punchboard.base.wording import counted
from punchboard.play.comparison import LEAST_GAMES, Comparison, Difference
from punchboard.play.estimates import CONFIDENCE, Spread, ratio
from punchboard.play.findings import Findings
from punchboard.play.prices import Price

CAVEAT = "Bots played these games. They look one turn ahead, and people will play differently."


class Table(NamedTuple):
    headings: tuple[str, ...]
    rows: Sequence[tuple[str, ...]]


def subtitle(found: Findings) -> str:
    games = counted(found.games, "simulated game")
    return f"{games} of {found.players} {found.bots} bots, seed {found.seed}"


def ignored(things: Sequence[str]) -> str:
    """A sentence on what the bots had no rules for, or nothing."""
    return f"The bots ignored {shorten(' and '.join(things), 300, placeholder=' and more')}." if things else ""


def overview(found: Findings) -> Table:
    rows = [
        ("Finished", f"{found.finished:,} of {found.games:,}"),
        *((f"Ending: {ending}", f"{share:.0%}") for ending, share in found.endings.items()),
        ("Turns a player", f"{found.turns_per_player:.1f}"),
        ("Turns a game", str(Spread.of(found.totals.turns))),
        ("Score", str(Spread.of(found.totals.scores))),
        ("Winning margin", str(Spread.of(found.totals.margins))),
        ("One greedy bot beats random ones", f"{found.skill} of {found.skill_games:,} more games"),
    ]
    return Table(("Games", ""), rows + figures(found))


def figures(found: Findings) -> list[tuple[str, str]]:
    values = found.figures
    return [
        (each.label, _percent(values[each.key]) if each.is_share else f"{values[each.key]:.1f}")
        for each in found.playbook.figures
    ]


def points_from(found: Findings) -> Table:
    seats, points = found.totals.tally["seats"], found.totals.points_from
    rows = [
        (source, f"{share:.0%}", f"{ratio(points[source], seats):.1f}") for source, share in found.points_from.items()
    ]
    return Table(("Points from", "Share", "A player"), rows)


def differences(compared: Comparison, differs: bool) -> Table:
    def row(each: Difference) -> tuple[str, ...]:
        style = ".1%" if each.is_share else ".2f"
        chance = "-" if each.chance is None else f"±{each.chance:{style}}"
        return each.label, f"{each.value:{style}}", f"{each.against:{style}}", f"{each.gap:+{style}}", chance

    heading = "Differs by more than chance" if differs else "Within chance"
    rows = [row(each) for each in compared.differences if each.differs == differs]
    return Table((heading, *compared.names, "Gap", "Chance"), rows)


def nothing_differs(compared: Comparison) -> str:
    if compared.found.games < LEAST_GAMES:
        return f"It takes at least {LEAST_GAMES} games to tell a difference from chance."
    return "Nothing differs by more than chance. More games can show smaller differences."


def seats(found: Findings) -> Table:
    headings = "Seat", f"Wins ({CONFIDENCE:.0%} interval); a fair share is {1 / found.players:.1%}"
    return Table(headings, [(str(seat), str(share)) for seat, share in enumerate(found.seats, 1)])


def actions(found: Findings) -> Table:
    rows = [
        (action, f"{use.uses_per_game:.1f}", f"{use.used:.0%}", *([] if use.points is None else [f"{use.points:.1f}"]))
        for action, use in found.actions.items()
    ]
    return Table(("Action", "Uses a game", "Of its chances", "Points a use")[: len(rows[0])], rows)


def mispriced(found: Findings) -> Table:
    pricing = found.playbook.pricing
    rows = [_price_row(found, price) for price in (*found.priced("overpriced"), *found.priced("underpriced"))]
    return Table((pricing.piece.capitalize(), pricing.points, pricing.effort, "Verdict"), rows)


def _verdict(price: Price) -> str:
    if price.gap is None:
        return f"underpriced: unclaimed in {price.seen:,} showings"
    return f"{price.verdict}: pays {abs(price.gap):.1f} too {'much' if price.gap > 0 else 'little'}"


def all_fair(found: Findings) -> str:
    return f"No {found.playbook.pricing.piece} is clearly overpriced or underpriced."


def _percent(share: float) -> str:
    return format(share, ".1%" if 0 < share < 0.1 else ".0%")


def _price_row(found: Findings, price: Price) -> tuple[str, ...]:
    points, effort = ("-" if value is None else f"{value:.1f}" for value in (price.points, price.effort))
    name = found.name_of(price)
    return name if name == price.id else f"{name} ({price.id})", points, effort, _verdict(price)
