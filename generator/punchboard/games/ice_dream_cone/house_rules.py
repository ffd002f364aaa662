"""Every number and open choice in Ice Dream Cone's rules: what `rules:` sets. The defaults are the standard game."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import PrivateAttr, model_validator

from punchboard.base.problems import InputError
from punchboard.games.ice_dream_cone.components import CONE_SIZES, MOST_SCOOPS, TOKENS, Action, Menu, Tourist
from punchboard.kit.component import Component
from punchboard.load.model import Model
from punchboard.load.nodes import location_of
from punchboard.load.numbers import parse_whole
from punchboard.load.values import Flag, ListOf, OneOf, Parsed, as_list, whole

PLAYERS = range(2, 6)

_STARTING_POINTS = {2: (0, 3), 3: (0, 2, 2), 4: (0, 0, 2, 5), 5: (0, 3, 4, 4, 4)}
_MOST_POINTS = 20
_MOST_TOKENS = 6

Points = Annotated[int, whole(0, _MOST_POINTS)]
CheaperLasts = Annotated[Literal["next-turn", "until-used"], OneOf("choice")]


def _parse_starting_points(value: Any) -> dict[int, tuple[int, ...]]:
    """Reads `{3: [0, 1, 2]}`, or one list for any number of players, whose last entry repeats for later seats."""

    def seats(listed: Any) -> tuple[int, ...]:
        return tuple(parse_whole(points, 0, _MOST_POINTS) for points in as_list(listed))

    if not isinstance(value, dict):
        if not 0 < len(shared := seats(value)) <= PLAYERS[-1]:
            raise InputError(f"expected points for 1 to {PLAYERS[-1]} seats, not {len(shared)}", location_of(value))
        return {players: (shared + shared[-1:] * players)[:players] for players in PLAYERS}
    found = dict(_STARTING_POINTS)
    for key, listed in value.items():
        players = parse_whole(key, PLAYERS[0], PLAYERS[-1])
        found[players] = seats(listed)
        if len(found[players]) != players:
            message = f"{players} players need {players} starting points, not {len(found[players])}"
            raise InputError(message, location_of(listed) or location_of(key))
    return found


_STARTING_SCHEMA = {"type": ["object", "array", "number", "string"]}
StartingPoints = Annotated[dict[int, tuple[int, ...]], Parsed(_parse_starting_points, _STARTING_SCHEMA)]


class ParlorRules(Model):
    tourists_a_player: Annotated[int, whole(1, 20)] = 4
    row_length: Annotated[int, whole(1, 8)] = 4
    centre_scoops: Annotated[int, whole(2, 20)] = 10
    split_scoops: Flag = True
    starting_points: StartingPoints = _STARTING_POINTS

    starting_cones: Annotated[int, whole(1, 6)] = 1
    most_cones: Annotated[int, whole(1, 6)] = 3
    new_cone: Annotated[Literal["if-none-empty", "if-nothing-fits"], OneOf("choice")] = "if-none-empty"
    full_parlor: Annotated[Literal["may-pass", "must-draw"], OneOf("choice")] = "may-pass"
    first_scoop: Annotated[Literal["own-cone", "any-cone"], OneOf("choice")] = "own-cone"

    full_layers: Annotated[int, whole(1, CONE_SIZES[-1])] = 2
    least_layers: Annotated[int, whole(1, CONE_SIZES[-1])] = 2
    wants: Annotated[Literal["at-least", "exactly"], OneOf("choice")] = "at-least"
    servings_a_turn: Annotated[int, whole(1, 6)] | None = None
    new_tourist: Annotated[Literal["back", "gap"], OneOf("place")] = "back"
    tourist_leaves: Annotated[Literal["if-nobody-served", "every-refill"], OneOf("choice")] = "if-nobody-served"
    last_tie: Annotated[Literal["later-seat", "earlier-seat"], OneOf("seat")] = "later-seat"

    want_points: Points = 1  # a tourist's printed points, unless the card sets its own
    favourite_points: Points = 1
    refusal_points: Points = 1
    preference_points: Points = 2

    triple_scoops: Annotated[int, whole(2, MOST_SCOOPS)] = 3
    triple_points: Points = 1
    sequence_points: Points = 2
    sequence_skips: Flag = True
    pair_points: Points = 1
    layer_points: Points = 3

    tokens: ListOf[Action] = TOKENS
    tokens_return: Annotated[Literal["never", "on-serving"], OneOf("choice")] = "never"
    just_one_extra: Flag = False
    just_two_scoops: Annotated[int, whole(1, 9)] = 2
    extra_cone: Annotated[Literal["chosen", "drawn"], OneOf("choice")] = "chosen"
    steal_scoops: Annotated[int, whole(1, 9)] = 2
    steal_from: Annotated[Literal["any-rivals", "one-rival"], OneOf("choice")] = "any-rivals"
    cheaper_scoops: Annotated[int, whole(1, 9)] = 1
    cheaper_lasts: CheaperLasts = "next-turn"

    _menu: Menu = PrivateAttr(Menu())

    @property
    def menu(self) -> Menu:
        menu: Menu = (self.__pydantic_private__ or {})["_menu"]  # ten times as quick as self._menu
        return menu

    def for_deck(self, components: Sequence[Component]) -> Self:
        """These rules, with the deck's menu."""
        rules = self.model_copy()
        rules._menu = Menu.of(components)
        return rules

    def worth(self, tourist: Tourist) -> int:
        """The points on a tourist's card."""
        if tourist.points is not None:
            return tourist.points
        wants = tourist.wants.values()
        order = self.want_points * sum(wants) + self.favourite_points * max(wants)
        return order + self.refusal_points * bool(tourist.refuses) + self.preference_points * bool(tourist.preference)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.starting_cones > self.most_cones:
            message = f"a player cannot start with {self.starting_cones} cones and hold at most {self.most_cones}"
            raise InputError(message, self.at("starting_cones"), "raise most-cones, or lower starting-cones")
        if self.row_length > (fewest := self.tourists_a_player * PLAYERS[0]):
            message = f"{PLAYERS[0]} players have {fewest} tourists, which is too few for a row of {self.row_length}"
            where = self.at("row_length" if self.raw("row_length") else "tourists_a_player")
            raise InputError(message, where, "raise tourists-a-player, or lower row-length")
        if len(self.tokens) > _MOST_TOKENS:
            raise InputError(f"a player can have at most {_MOST_TOKENS} tokens", self.at("tokens"))
        return self


class FormatOneRules(ParlorRules):
    """The defaults of a game file in format 1, which has both of the rulebook's variants."""

    just_one_extra: Flag = True
    cheaper_lasts: CheaperLasts = "until-used"


STANDARD = ParlorRules.model_construct()
