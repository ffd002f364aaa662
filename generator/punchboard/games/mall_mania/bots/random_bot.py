"""The random bot: any tile, and any legal use of it."""

import random
from collections.abc import Callable
from functools import partial

from punchboard.games.mall_mania.rules import MallTable


class RandomBot:
    def __init__(self, table: MallTable, rng: random.Random) -> None:
        self._table, self._chance = table, rng

    def use_tile(self) -> None:
        table, rng, mall = self._table, self._chance, self._table.mall
        tile = table.take(rng.choice([*table.market, None] if table.bag else table.market))
        moves: list[Callable[[], None]] = [partial(table.place, placed) for placed in mall.placements(tile)]
        if table.may_discard:
            moves.append(table.discard)
        area, cost = rng.choice(tile.maps), table.rules.change_cost
        if len(payable := mall.payable(area)) >= cost:
            moves.append(partial(table.change_area, area.turns, rng.sample(payable, cost)))
        rng.choice(moves)()

    def act(self) -> str | None:
        """Tries one of the open actions. Returns its name, or None if it could not be taken."""
        table, rng, mall = self._table, self._chance, self._table.mall
        action, own = rng.choice(table.actions), rng.choice(mall.placed)
        if action == "turn":
            area = rng.choice(mall.area.tile.maps)
            moves = mall.on(area).minus(own).placements(own.tile) if table.rules.advanced_actions else []
            table.turn(area.turns, (own, rng.choice(moves)) if moves else None)
        elif action == "move" and (moves := mall.minus(own).placements(own.tile)):
            table.move(own, rng.choice(moves))
        elif action == "extra" and table.market and (moves := mall.placements(rng.choice(table.market))):
            table.extra(rng.choice(moves))
        elif action == "bank" and table.discards:
            table.bank(rng.choice(table.discards))
        elif action == "trade" and table.market and (moves := mall.minus(own).placements(rng.choice(table.market))):
            table.trade(own, rng.choice(moves))
        elif action == "salvage" and table.salvageable and (moves := mall.placements(rng.choice(table.salvageable))):
            table.salvage(rng.choice(moves))
        else:
            return None
        return action
