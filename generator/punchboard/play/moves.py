"""What every rules engine shares."""

from collections.abc import Sequence


class IllegalMoveError(Exception):
    """The rules forbid this move. The message says which rule, and the game is as it was."""


def require(allowed: object, rule: str) -> None:
    if not allowed:
        raise IllegalMoveError(rule)


def refuse(fault: str | None) -> None:
    if fault:
        raise IllegalMoveError(fault)


def best_seat(standings: Sequence[int] | Sequence[tuple[int, int]], later_wins_ties: bool) -> int:
    """The seat with the highest standing."""
    seats = range(len(standings))
    return max(reversed(seats) if later_wins_ties else seats, key=lambda seat: standings[seat])
