"""Filling a portrait's open slots from a theme's lists, the same way on every run."""

import re
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, TypeVar

from punchboard.games.ice_dream_cone.portrait import Portrait, Wardrobe
from punchboard.load.names import plain_name
from punchboard.load.nodes import location_of

T = TypeVar("T")

# Someone who describes a tourist and names no hat means no hat, but does expect a nose.
_ADD_ONS = ("gear", "details", "beard", "glasses", "hat", "prop")


def completed(portrait: Portrait | None, tourist_id: str, pools: Wardrobe, everyone: Wardrobe) -> Portrait:
    """Each slot from `everyone`, else from the portrait, else from `pools`."""
    own = portrait or Portrait.model_construct()
    dealt: dict[str, Any] = {}
    for slot in Wardrobe.model_fields:
        is_open = getattr(own, slot) is None and not (portrait and slot in _ADD_ONS)
        for_all = () if _is_an_exception(own, everyone, slot) else getattr(everyone, slot)
        if choices := for_all or (getattr(pools, slot) if is_open else ()):
            choice = _deal(choices, tourist_id, slot)
            dealt[slot] = (choice,) if slot == "details" else choice
    if own.hand is None and not everyone.hand and dealt.get("prop", own.prop) in (None, "none"):
        dealt["hand"] = "none"  # the pool's hands are for holding things
    return own.model_copy(update=dealt)


def _is_an_exception(portrait: Portrait, everyone: Wardrobe, slot: str) -> bool:
    """A theme that gives everyone a hat, and one of its cast another, means both."""
    own, shared = location_of(portrait.raw(slot)), location_of(everyone.raw(slot))
    return bool(own and shared and own.file == shared.file)


def _deal(choices: Sequence[T], tourist_id: str, slot: str) -> T:
    """Ids that end in a number draw from one shuffled pack, so a numbered cast uses every choice evenly."""
    name = plain_name(tourist_id)
    digits = re.search(r"[0-9]{1,9}$", name)
    stem, place = (name[: digits.start()], int(digits[0]) - 1) if digits else (name, 0)
    shuffle, card = divmod(place, len(choices))
    pack = sorted(range(len(choices)), key=lambda index: sha256(f"{stem} {slot} {shuffle} {index}".encode()).digest())
    return choices[pack[card]]
