"""The faults that the preflight finds, folded into one warning for each cause."""

import math
from collections.abc import Hashable, Iterable, Sequence
from enum import Enum
from itertools import chain
from typing import NamedTuple

from punchboard.art.text import SMALLEST_PT
from punchboard.base.problems import Problem
from punchboard.base.wording import listed
from punchboard.scene.layers import place_of
from punchboard.scene.piece import Piece, Side

MOST_WARNINGS = 8  # from one check
MOST_NAMED = 3  # in one warning

_QUOTED_LENGTH = 30


class Check(Enum):
    """The checks, in the order that they are reported in. Each value ends the sentence "3 more ..."."""

    SMALL_TEXT = f"kinds have text under {SMALLEST_PT:g} pt"
    SAFE_ZONE = "kinds have text outside the safe zone"
    CUT_ICON = "kinds have an icon that the trim cuts"
    COVERED_TEXT = "kinds have text under something else"
    CONTRAST = "colours of text have too little contrast"


class Fault(NamedTuple):
    """Something wrong with a `text`, or with an icon if the text is empty. `layer` is the id of the layer to mend.

    Faults with the same check and `cause` share a warning, which describes the one with the highest `badness`.
    """

    check: Check
    cause: Hashable
    badness: float
    layer: str
    text: str
    message: str
    hint: str


class Finding(NamedTuple):
    piece: Piece
    side: Side
    fault: Fault


def warnings_of(*findings: Iterable[Finding]) -> list[Problem]:
    """Returns a warning for each cause on each kind of piece, check by check and worst first."""
    checks: dict[Check, dict[Hashable, list[Finding]]] = {check: {} for check in Check}
    for finding in chain(*findings):
        piece, side, fault = finding
        checks[fault.check].setdefault((piece.kind, side, fault.cause), []).append(finding)
    warnings = []
    for check, causes in checks.items():
        ranked = [sorted(alike, key=lambda finding: -finding.fault.badness) for alike in causes.values()]
        ranked.sort(key=lambda alike: -alike[0].fault.badness)
        warnings += capped([_warning(alike) for alike in ranked], check.value)
    return warnings


def _warning(alike: Sequence[Finding]) -> Problem:
    piece, side, fault = alike[0]
    subject = f"the text {quoted(fault.text)}" if fault.text else "an icon"
    if side == "back":
        subject += " on the back"
    message = f'{piece.kind} "{piece.id}": {subject} {fault.message}'
    if others := list(dict.fromkeys(finding.piece.id for finding in alike if finding.piece is not piece)):
        message += f"; likewise on {listed(others, MOST_NAMED)}"
    return Problem("warning", message, place_of(fault.layer, piece.sides[side]) or piece.where, fault.hint)


def quoted(text: str) -> str:
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= _QUOTED_LENGTH else f'"{text[:_QUOTED_LENGTH].rstrip()}..."'


def capped(warnings: list[Problem], noun: str) -> list[Problem]:
    """Keeps the first few warnings, and counts the rest as "3 more `noun`"."""
    if len(warnings) <= MOST_WARNINGS + 1:
        return warnings
    shown, rest = warnings[:MOST_WARNINGS], warnings[MOST_WARNINGS:]
    return [*shown, Problem("warning", f"{len(rest):,} more {noun}", rest[0].where, "fix those above, and check again")]


def rounded_down(figure: float) -> str:
    """Rounds down to one decimal, so that a figure just under a threshold is never shown as equal to it."""
    return f"{math.floor(figure * 10 + 1e-6) / 10:g}"
