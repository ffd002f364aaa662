"""Ice Dream Cone's part of a game file."""

from collections import Counter
from functools import partial
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

from pydantic import AfterValidator, model_validator

from punchboard.base.problems import InputError
from punchboard.games.ice_dream_cone.portrait import Portrait
from punchboard.kit.component import Component
from punchboard.load.model import Model
from punchboard.load.nodes import location_of
from punchboard.load.numbers import parse_choice, parse_whole
from punchboard.load.values import NUMBER_SCHEMA, ListOf, OneOf, Parsed, Words, as_list, length, whole
from punchboard.load.yaml_tree import duplicate_key

_Flavour = Literal["vanilla", "chocolate", "strawberry", "mint"]
_Symbol = Literal["star", "heart", "moon", "sun"]
_Reward = Literal["extra-cone", "steal", "cheaper"]

FLAVOURS: tuple[str, ...] = get_args(_Flavour)  # in menu order
SYMBOLS: tuple[str, ...] = get_args(_Symbol)
REWARDS: tuple[str, ...] = get_args(_Reward)
TOKENS = ("just-one", "just-two", "rearrange")
CONE_SIZES = (1, 2, 3, 4)
MOST_SCOOPS = 10  # on the largest cone

Flavour = Annotated[_Flavour, OneOf("flavour")]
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
    symbol: Annotated[_Symbol, OneOf("symbol")]


class Cone(Component):
    size: ConeSize


class Token(Component):
    action: Action


class Preference(NamedTuple):
    """`flavours` are the two that `apart` keeps apart."""

    rule: str
    flavours: tuple[str, ...] = ()


def _parse_preference(value: Any) -> Preference:
    if isinstance(value, dict) and len(value) == 1:
        ((rule, named),) = value.items()
        parse_choice(rule, ("apart",), "preference with flavours")
        flavours = tuple(parse_choice(name, FLAVOURS, "flavour") for name in as_list(named))
        if len(set(flavours)) != 2 or len(flavours) != 2:
            raise InputError("expected two different flavours to keep apart", location_of(named))
        return Preference("apart", flavours)
    rule = parse_choice(value, ("no-column", "mixed-base", "apart"), "preference")
    if rule == "apart":
        raise InputError('"apart" needs two flavours', hint="write {apart: [vanilla, mint]}")
    return Preference(rule)


def _parse_wants(value: Any) -> dict[str, int]:
    """Reads `{mint: 2}`, `[mint, mint]` or `mint`, and returns the counts in menu order."""
    wants: Counter[str] = Counter()
    spelt: dict[str, str] = {}
    for entry in [value] if isinstance(value, dict) else as_list(value):
        for name, number in entry.items() if isinstance(entry, dict) else [(entry, 1)]:
            flavour = parse_choice(name, FLAVOURS, "flavour")
            if isinstance(entry, dict) and spelt.setdefault(flavour, name) is not name:
                raise InputError.of([duplicate_key(name, spelt[flavour])])
            wants[flavour] += 1 if number is None else parse_whole(number, 0, MOST_SCOOPS)
    if not wants.total():
        raise InputError("a tourist must want at least one scoop")
    return {flavour: wants[flavour] for flavour in FLAVOURS if wants[flavour]}


_WANTS_SCHEMA = {"type": ["object", "array", "string"], "properties": dict.fromkeys(FLAVOURS, NUMBER_SCHEMA)}
_PREFERENCE_SCHEMA = {
    "anyOf": [
        {"enum": ["no-column", "mixed-base"]},
        {"type": "object", "required": ["apart"], "properties": {"apart": {"items": {"enum": list(FLAVOURS)}}}},
    ]
}


class Tourist(Component):
    name: Words
    portrait: Portrait | None = None
    wants: Annotated[dict[str, int], Parsed(_parse_wants, _WANTS_SCHEMA)]
    refuses: Annotated[ListOf[Flavour], _distinct("flavour", 0, len(FLAVOURS) - 1)] = ()
    cones: Annotated[ListOf[ConeSize], _distinct("cone size", 1, len(CONE_SIZES))] = CONE_SIZES
    preference: Annotated[Preference, Parsed(_parse_preference, _PREFERENCE_SCHEMA)] | None = None
    reward: Annotated[_Reward, OneOf("reward")] | None = None
    points: Annotated[int, whole(0, 99)] | None = None

    @model_validator(mode="after")
    def _does_not_refuse_a_want(self) -> Self:
        for flavour in self.refuses:
            if flavour in self.wants:
                message = f'"{self.id}" both wants and refuses {flavour}, so can never be served'
                raise InputError(message, self.at("refuses"))
        return self
