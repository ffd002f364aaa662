"""What `rules:` may set in a Mall Mania game file. The engine plays by it, and the tiles and the rulebook print it."""

from typing import Annotated, Self

from pydantic import ConfigDict, model_validator

from punchboard.base.problems import InputError
from punchboard.games.mall_mania.tile_map import CELLS, TYPES
from punchboard.load.model import Model
from punchboard.load.values import Flag, whole

PLAYERS = range(2, 5)
ACTIONS = ("turn", "move", "trade", "extra")  # in the order of TYPES
ADVANCED_ACTIONS = ("turn", "bank", "trade", "salvage")


class MallRules(Model):
    """The defaults are the standard game. Without `tiles_a_player`, every tile is in play and no rounds are counted."""

    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"))

    cells: Annotated[int, whole(3, 4)] = CELLS
    blocked_cells: Flag = False
    market_size: Annotated[int, whole(1, 8)] = 5
    tiles_a_player: Annotated[int, whole(1, 30)] | None = None
    closing_rounds: Annotated[int, whole(0, 30)] = 0
    turn_first_map: Flag = True
    must_touch: Flag = True
    free_discard: Flag = False
    change_cost: Annotated[int, whole(1, 3)] = 2
    pay_outside: Flag = True
    keep_maps: Flag = False
    advanced_actions: Flag = False
    actions_a_turn: Annotated[int, whole(1, 4)] = 4
    chain_actions: Flag = False
    bank_points: Annotated[int, whole(1, 9)] = 4
    salvage_squares: Annotated[int, whole(1, 9)] = 2
    square_points: Annotated[int, whole(1, 9)] = 1
    group_points: Annotated[int, whole(0, 9)] = 1
    later_wins_ties: Flag = True

    @property
    def actions(self) -> dict[str, str]:
        """The action that each type gives."""
        return dict(zip(TYPES, ADVANCED_ACTIONS if self.advanced_actions else ACTIONS, strict=True))

    def tiles_in_play(self, players: int) -> int | None:
        """The tiles in the market and the bag together, if rounds are counted. The bag is empty at the last turn."""
        return self.tiles_a_player and self.tiles_a_player * players + self.market_size - 1

    @property
    def closing(self) -> range:
        """The rounds in which a full market that fits nobody ends the game. Anyone could have changed maps by then."""
        rounds = self.tiles_a_player or 0
        return range(max(self.change_cost + 1, rounds - self.closing_rounds) + 1, rounds + 1)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.tiles_a_player and self.tiles_a_player <= self.change_cost:
            message = f"nobody could change maps: that takes {self.change_cost} placed tiles and one more turn"
            key = "tiles-a-player" if self.raw("tiles-a-player") else "change-cost"
            raise InputError(message, self.at(key), 'make "tiles-a-player" more than "change-cost"')
        if self.closing_rounds and not self.tiles_a_player:
            raise InputError("this game counts no rounds", self.at("closing-rounds"), 'set "tiles-a-player" too')
        if self.chain_actions and self.actions_a_turn == 1:
            message = "one action cannot lead to another while a turn has only one"
            raise InputError(message, self.at("chain-actions"), 'set "actions-a-turn" to 2 or more')
        for key in ("bank-points", "salvage-squares"):
            if self.raw(key) and not self.advanced_actions:
                raise InputError("this game has no Bank or Salvage", self.at(key), 'set "advanced-actions: yes" too')
        if self.blocked_cells and self.cells != CELLS:
            hint = 'set "blocked-cells: no", or "format: 2" for the standard game'
            raise InputError(f"maps with blocked cells are laid out only with {CELLS} cells", self.at("cells"), hint)
        return self


class AdvancedRules(MallRules):
    """The defaults of a game file in format 1. They are the rules of examples/advanced-mall."""

    blocked_cells: Flag = True
    tiles_a_player: Annotated[int, whole(1, 30)] | None = 15
    closing_rounds: Annotated[int, whole(0, 30)] = 5
    free_discard: Flag = True
    pay_outside: Flag = False
    keep_maps: Flag = True
    advanced_actions: Flag = True
    actions_a_turn: Annotated[int, whole(1, 4)] = 1
