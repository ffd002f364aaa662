"""A new Ice Dream Cone deck by the game's recipe: the same people with other orders."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from punchboard.games.ice_dream_cone.components import FLAVOURS, Cone, Scoop, Token, Tourist
from punchboard.games.ice_dream_cone.house_rules import ParlorRules
from punchboard.kit.component import Component


class _Pattern(NamedTuple):
    """An order, with A to D standing for the four flavours. `apart` keeps A from B."""

    wants: str
    refuses: str
    cones: tuple[int, ...]
    preference: str | None = None
    reward: str | None = None


_PATTERNS = (
    _Pattern("A", "B", (1, 2), reward="extra-cone"),
    _Pattern("AB", "C", (1, 2, 3), reward="cheaper"),
    _Pattern("AA", "B", (2, 3), reward="steal"),
    _Pattern("AAB", "", (2, 3), "no-column"),
    _Pattern("ABC", "", (3, 4), "apart"),
    _Pattern("AAAB", "C", (3, 4)),
    _Pattern("AABB", "D", (3, 4), "mixed-base"),
)


def deal(standard: Sequence[Component], rules: ParlorRules, seed: int) -> list[dict[str, object]]:
    """The standard deck's scoops, cones and tokens stay, so only the tourists need printing again."""
    rng = random.Random(f"deal {seed}")
    orders = []
    for pattern in _PATTERNS:
        # Rotating one shuffled menu gives every flavour each letter once.
        menu = rng.sample(FLAVOURS, len(FLAVOURS))
        orders += [_order(pattern, dict(zip("ABCD", menu[n:] + menu[:n], strict=True))) for n in range(len(menu))]
    rng.shuffle(orders)
    tourists = [component for component in standard if isinstance(component, Tourist)]
    dealt: list[dict[str, object]] = [
        {"kind": "tourist", "id": tourist.id, "name": tourist.name, "portrait": tourist.raw("portrait"), **order}
        for tourist, order in zip(tourists, orders, strict=True)
    ]
    for model, keys in ((Cone, ["size"]), (Scoop, ["flavour", "symbol"]), (Token, ["action"])):
        for piece in (component for component in standard if isinstance(component, model)):
            dealt.append({key: piece.raw(key) for key in ("kind", "id", *keys, "count")})
    return dealt


def _order(pattern: _Pattern, flavours: dict[str, str]) -> dict[str, object]:
    preference = {"apart": [flavours["A"], flavours["B"]]} if pattern.preference == "apart" else pattern.preference
    return {
        "wants": {flavours[letter]: pattern.wants.count(letter) for letter in pattern.wants},
        "refuses": flavours.get(pattern.refuses),
        "cones": list(pattern.cones),
        "preference": preference,
        "reward": pattern.reward,
    }
