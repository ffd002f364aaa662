"""Matching names as people type them."""

import difflib
import re
from collections.abc import Collection, Iterable
from functools import lru_cache

from punchboard.base.problems import InputError, Location

_SPELLINGS = {"colour": "color", "flavor": "flavour", "centre": "center", "grey": "gray", "parlour": "parlor"}
_SPELLING = re.compile("|".join(_SPELLINGS))
_LISTED_CHOICES = 12


@lru_cache(maxsize=8192)
def plain_name(name: str) -> str:
    """One form for every case, separator and spelling: `Extra Cone`, `extra_cone` and `extra-cone` agree."""
    words = re.sub(r"[\s_-]+", "-", name.strip().casefold())
    return _SPELLING.sub(lambda found: _SPELLINGS[found[0]], words)


def find_name(name: str, choices: Iterable[str]) -> str | None:
    wanted = plain_name(name)
    return next((choice for choice in choices if plain_name(choice) == wanted), None)


def nearest_name(name: str, choices: Iterable[str]) -> str | None:
    by_plain_name = {plain_name(choice): choice for choice in choices}
    close = difflib.get_close_matches(plain_name(name)[:100], by_plain_name, n=1, cutoff=0.65)
    return by_plain_name[close[0]] if close else None


def name_hint(name: str, choices: Collection[str]) -> str | None:
    if nearest := nearest_name(name, choices):
        return f'did you mean "{nearest}"?'
    return f"choose from {', '.join(choices)}" if 0 < len(choices) <= _LISTED_CHOICES else None


def pick_name(name: str, choices: Collection[str], what: str, where: Location | None = None) -> str:
    """The choice that `name` means, or an error that offers the nearest."""
    found = find_name(name, choices)
    if found is None:
        raise InputError(f'unknown {what} "{name}"', where, name_hint(name, choices))
    return found
