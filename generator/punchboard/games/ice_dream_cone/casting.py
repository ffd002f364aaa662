"""Filling a portrait's open slots from a theme's lists, the same way on every run."""

import re
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, TypeVar

from punchboard.games.ice_dream_cone.portrait import Portrait, Wardrobe
from punchboard.load.names import plain_name

T = TypeVar("T")

# Someone who describes a tourist and names no hat means no hat, but does expect a nose.
_ADD_ONS = ("gear", "details", "beard", "glasses", "hat", "prop")


def completed(portrait: Portrait | None, tourist_id: str, pools: Wardrobe, everyone: Wardrobe) -> Portrait:
    """Each slot from `everyone`, else from the portrait, else from `pools`."""
    own = portrait or Portrait.model_construct()
    dealt: dict[str, Any] = {}
    for slot in Wardrobe.model_fields:
        is_open = getattr(own, slot) is None and not (portrait and slot in _ADD_ONS)
        if choices := getattr(everyone, slot) or (getattr(pools, slot) if is_open else ()):
            choice = _deal(choices, tourist_id, slot)
            dealt[slot] = (choice,) if slot == "details" else choice
    if own.hand is None and not everyone.hand and dealt.get("prop", own.prop) in (None, "none"):
        dealt["hand"] = "none"  # the pool's hands are for holding things
    return own.model_copy(update=dealt)


def _deal(choices: Sequence[T], tourist_id: str, slot: str) -> T:
    """Ids that end in a number draw from one shuffled pack, so a numbered cast uses every choice evenly."""
    name = plain_name(tourist_id)
    digits = re.search(r"[0-9]{1,9}$", name)
    stem, place = (name[: digits.start()], int(digits[0]) - 1) if digits else (name, 0)
    shuffle, card = divmod(place, len(choices))
    pack = sorted(range(len(choices)), key=lambda index: sha256(f"{stem} {slot} {shuffle} {index}".encode()).digest())
    return choices[pack[card]]
