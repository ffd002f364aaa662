"""One warning for one cause, however many pieces show it."""

import math
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from punchboard.base.problems import Problem
from punchboard.base.wording import listed
from punchboard.scene.layers import place_of
from punchboard.scene.piece import Piece, Side

MOST_WARNINGS = 8  # of one sort
MOST_NAMED = 3  # in one warning

_QUOTED_LENGTH = 30


class Finding(NamedTuple):
    """A fault in some `text`, or else in an icon. Of those with one `cause`, the highest `badness` speaks for all."""

    cause: Hashable
    badness: float
    piece: Piece
    side: Side
    text: str
    fault: str
    cure: str
    layer: str  # the id of the layer to mend


def warnings_of(findings: Iterable[Finding], sort: str) -> list[Problem]:
    """A warning for each cause in each kind, worst first. `sort` ends the sentence "3 more ..."."""
    causes: dict[Hashable, list[Finding]] = {}
    for finding in findings:
        causes.setdefault((finding.piece.kind, finding.side, finding.cause), []).append(finding)
    ranked = [sorted(found, key=lambda finding: -finding.badness) for found in causes.values()]
    return capped([_warning(found) for found in sorted(ranked, key=lambda found: -found[0].badness)], sort)


def _warning(found: Sequence[Finding]) -> Problem:
    worst = found[0]
    piece, subject = worst.piece, f"the text {quoted(worst.text)}" if worst.text else "an icon"
    if worst.side == "back":
        subject += " on the back"
    message = f'{piece.kind} "{piece.id}": {subject} {worst.fault}'
    if others := list(dict.fromkeys(finding.piece.id for finding in found if finding.piece is not piece)):
        message += f"; likewise on {listed(others, MOST_NAMED)}"
    return Problem("warning", message, place_of(worst.layer, piece.sides[worst.side]) or piece.where, worst.cure)


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= _QUOTED_LENGTH else f'"{text[:_QUOTED_LENGTH].rstrip()}..."'


def capped(warnings: list[Problem], sort: str) -> list[Problem]:
    if len(warnings) <= MOST_WARNINGS + 1:
        return warnings
    shown, rest = warnings[:MOST_WARNINGS], warnings[MOST_WARNINGS:]
    return [*shown, Problem("warning", f"{len(rest):,} more {sort}", rest[0].where, "fix those above, and check again")]


def rounded_down(figure: float) -> str:
    """To one decimal, so that what is just under a threshold is never shown as equal to it."""
    return f"{math.floor(figure * 10 + 1e-6) / 10:g}"
