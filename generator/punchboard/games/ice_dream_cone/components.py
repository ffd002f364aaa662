"""Ice Dream Cone's part of a game file."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any, NamedTuple, Self

from pydantic import AfterValidator, model_validator

from punchboard.base.problems import InputError
from punchboard.games.ice_dream_cone.portrait import Portrait
from punchboard.kit.additions import MOST_NEW, parse_known_or_new
from punchboard.kit.component import Component, of_kind
from punchboard.load.model import Model
from punchboard.load.nodes import location_of
from punchboard.load.numbers import parse_choice, parse_whole
from punchboard.load.values import NUMBER_SCHEMA, ListOf, Parsed, Words, as_list, length, whole
from punchboard.load.yaml_tree import duplicate_key

# Those of the standard game. A deck may add to each.
FLAVOURS = ("vanilla", "chocolate", "strawberry", "mint")  # in menu order
SYMBOLS = ("star", "heart", "moon", "sun")
REWARDS = ("extra-cone", "steal", "cheaper")
PREFERENCES = ("no-column", "mixed-base", "apart")
TOKENS = ("just-one", "just-two", "rearrange")
CONE_SIZES = (1, 2, 3, 4)
MOST_SCOOPS = 10  # on the largest cone


def _known_or_new(known: tuple[str, ...], what: str) -> Parsed:
    return Parsed(partial(parse_known_or_new, known=known, what=what), {"type": "string", "examples": list(known)})


Flavour = Annotated[str, _known_or_new(FLAVOURS, "flavour")]
Action = Annotated[str, Parsed(partial(parse_choice, choices=TOKENS, what="action"), {"enum": list(TOKENS)})]
ConeSize = Annotated[int, whole(CONE_SIZES[0], CONE_SIZES[-1])]


def _distinct(what: str, least: int, most: int) -> AfterValidator:
    def check(values: tuple[Any, ...]) -> tuple[Any, ...]:
        if len(set(values)) < len(values):
            raise InputError(f"the same {what} is listed twice")
        if not least <= len(values) <= most:
            expected = least if least == most else f"{least} to {most}"
            raise InputError(f"expected {expected} {what}s, not {len(values)}")
        return values

    return AfterValidator(check)


class ParlorSizes(Model):
    scoop: Annotated[float, length(5)] = 30
    card: Annotated[float, length(10)] = 60
    cone_heights: ListOf[Annotated[float, length(10)]] = (40, 50, 60, 70)

    @model_validator(mode="after")
    def _has_a_height_for_each_cone(self) -> Self:
        if len(self.cone_heights) != len(CONE_SIZES):
            raise InputError(f"expected {len(CONE_SIZES)} heights, one for each cone size", self.at("cone_heights"))
        return self


class Scoop(Component):
    flavour: Annotated[ListOf[Flavour], _distinct("flavour", 1, 2)]
    symbol: Annotated[str, _known_or_new(SYMBOLS, "symbol")]


class Cone(Component):
    size: ConeSize


class Token(Component):
    action: Annotated[str, _known_or_new(TOKENS, "action")]


class Preference(NamedTuple):
    """`flavours` are the two that `apart` keeps apart."""

    rule: str
    flavours: tuple[str, ...] = ()


def _parse_preference(value: Any) -> Preference:
    if isinstance(value, dict) and len(value) == 1:
        ((rule, named),) = value.items()
        parse_choice(rule, ("apart",), "preference with flavours")
        flavours = tuple(parse_known_or_new(name, FLAVOURS, "flavour") for name in as_list(named))
        if len(set(flavours)) != 2 or len(flavours) != 2:
            raise InputError("expected two different flavours to keep apart", location_of(named))
        return Preference("apart", flavours)
    rule = parse_choice(value, PREFERENCES, "preference")
    if rule == "apart":
        raise InputError('"apart" needs two flavours', hint="write {apart: [vanilla, mint]}")
    return Preference(rule)


def _parse_wants(value: Any) -> dict[str, int]:
    """Reads `{mint: 2}`, `[mint, mint]` or `mint`, and returns the counts in menu order."""
    wants: Counter[str] = Counter()
    spelt: dict[str, str] = {}
    for entry in [value] if isinstance(value, dict) else as_list(value):
        for name, number in entry.items() if isinstance(entry, dict) else [(entry, 1)]:
            flavour = parse_known_or_new(name, FLAVOURS, "flavour")
            if isinstance(entry, dict) and spelt.setdefault(flavour, name) is not name:
                raise InputError.of([duplicate_key(name, spelt[flavour])])
            wants[flavour] += 1 if number is None else parse_whole(number, 0, MOST_SCOOPS)
    if not wants.total():
        raise InputError("a tourist must want at least one scoop")
    return {flavour: wants[flavour] for flavour in (*FLAVOURS, *wants) if wants[flavour]}


_WANTS_SCHEMA = {"type": ["object", "array", "string"], "properties": dict.fromkeys(FLAVOURS, NUMBER_SCHEMA)}
_PREFERENCE_SCHEMA = {
    "anyOf": [
        {"enum": ["no-column", "mixed-base"]},
        {"type": "object", "required": ["apart"], "properties": {"apart": {"items": {"examples": list(FLAVOURS)}}}},
    ]
}


class Tourist(Component):
    name: Words
    portrait: Portrait | None = None
    wants: Annotated[dict[str, int], Parsed(_parse_wants, _WANTS_SCHEMA)]
    refuses: Annotated[ListOf[Flavour], _distinct("flavour", 0, len(FLAVOURS) + MOST_NEW - 1)] = ()
    cones: Annotated[ListOf[ConeSize], _distinct("cone size", 1, len(CONE_SIZES))] = CONE_SIZES
    preference: Annotated[Preference, Parsed(_parse_preference, _PREFERENCE_SCHEMA)] | None = None
    reward: Annotated[str, _known_or_new(REWARDS, "reward")] | None = None
    points: Annotated[int, whole(0, 99)] | None = None

    @model_validator(mode="after")
    def _does_not_refuse_a_want(self) -> Self:
        for flavour in self.refuses:
            if flavour in self.wants:
                message = f'"{self.id}" both wants and refuses {flavour}, so can never be served'
                raise InputError(message, self.at("refuses"))
        return self


class Menu(NamedTuple):
    """The standard names, and then those that a deck adds, in the order of its pieces. That gives the menu numbers."""

    flavours: tuple[str, ...] = FLAVOURS
    symbols: tuple[str, ...] = SYMBOLS
    tokens: tuple[str, ...] = TOKENS
    rewards: tuple[str, ...] = REWARDS

    @classmethod
    def of(cls, components: Sequence[Component]) -> Self:
        scoops, tourists = of_kind(components, Scoop), of_kind(components, Tourist)
        flavours = [name for scoop in scoops for name in scoop.flavour]
        for each in tourists:
            flavours += *each.wants, *each.refuses, *(each.preference.flavours if each.preference else ())
        tokens = [token.action for token in of_kind(components, Token)]
        used = flavours, [scoop.symbol for scoop in scoops], tokens, [each.reward for each in tourists if each.reward]
        return cls(*(tuple(dict.fromkeys((*old, *new))) for old, new in zip(cls(), used, strict=True)))

    @property
    def new(self) -> "Menu":
        return Menu(*(names[len(old) :] for names, old in zip(self, Menu(), strict=True)))
