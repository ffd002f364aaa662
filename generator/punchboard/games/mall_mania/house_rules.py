"""What `rules:` may set in a Mall Mania game file. The engine plays by it, and the tiles and the rulebook print it."""

from typing import Annotated, Self

from pydantic import ConfigDict, model_validator

from punchboard.base.problems import InputError
from punchboard.load.model import Model
from punchboard.load.values import Flag, whole

PLAYERS = range(2, 5)


class MallRules(Model):
    """The defaults are the standard game."""

    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"))

    market_size: Annotated[int, whole(1, 8)] = 5
    tiles_a_player: Annotated[int, whole(1, 30)] = 15
    turn_first_map: Flag = True
    must_touch: Flag = True
    free_discard: Flag = True
    change_cost: Annotated[int, whole(1, 3)] = 2
    pay_outside: Flag = False
    keep_maps: Flag = True
    actions_a_turn: Annotated[int, whole(1, 4)] = 1
    chain_actions: Flag = False
    bank_points: Annotated[int, whole(1, 9)] = 4
    salvage_squares: Annotated[int, whole(1, 9)] = 2
    closing_rounds: Annotated[int, whole(0, 30)] = 5
    square_points: Annotated[int, whole(1, 9)] = 1
    group_points: Annotated[int, whole(0, 9)] = 1
    later_wins_ties: Flag = True

    def tiles_in_play(self, players: int) -> int:
        """The number of tiles in the market and the bag together. The bag is empty at the last turn of the game."""
        return self.tiles_a_player * players + self.market_size - 1

    @property
    def closing(self) -> range:
        """The rounds in which the game can end for lack of room. Everyone has had a rng to change maps by then."""
        return range(max(self.change_cost + 1, self.tiles_a_player - self.closing_rounds) + 1, self.tiles_a_player + 1)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.tiles_a_player <= self.change_cost:
            message = f"nobody could change maps: that takes {self.change_cost} placed tiles and one more turn"
            key = "tiles-a-player" if self.raw("tiles-a-player") else "change-cost"
            raise InputError(message, self.at(key), 'make "tiles-a-player" more than "change-cost"')
        if self.chain_actions and self.actions_a_turn == 1:
            message = "one action cannot lead to another while a turn has only one"
            raise InputError(message, self.at("chain-actions"), 'set "actions-a-turn" to 2 or more')
        return self
