"""Turns of phrase that messages and reports share."""

from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def and_more(first: str, others: int) -> str:
    return f'"{first}" (and {others:,} more)' if others else f'"{first}"'


def listed(names: Sequence[str], most: int = 6) -> str:
    """Return `"a", "b" and "c"`. A longer list than `most` ends with how many more there are."""
    parts = [f'"{name}"' for name in names[:most]]
    if len(names) > most:
        parts.append(f"{len(names) - most:,} more")
    *others, last = parts
    return f"{', '.join(others)} and {last}" if others else last
