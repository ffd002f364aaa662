"""Turns of phrase that messages and reports share."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def and_more(first: str, others: int) -> str:
    return f'"{first}" (and {others:,} more)' if others else f'"{first}"'
