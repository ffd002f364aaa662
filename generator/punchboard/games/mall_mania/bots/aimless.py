"""The random bot: any tile, and any legal use of it."""

import random
from collections.abc import Callable
from functools import partial

from punchboard.games.mall_mania.rules import MallTable


class RandomBot:
    def __init__(self, table: MallTable, chance: random.Random) -> None:
        self._table, self._chance = table, chance

    def use_tile(self) -> None:
        table, chance, mall = self._table, self._chance, self._table.mall
        tile = table.take(chance.choice([*table.market, None] if table.bag else table.market))
        moves: list[Callable[[], None]] = [partial(table.place, placed) for placed in mall.placements(tile)]
        if table.may_discard:
            moves.append(table.discard)
        area, cost = chance.choice(tile.maps), table.rules.change_cost
        if len(payable := mall.payable(area)) >= cost:
            moves.append(partial(table.change_area, area.turns, chance.sample(payable, cost)))
        chance.choice(moves)()

    def act(self) -> str | None:
        """Try one of the open actions, and say which if it could be taken."""
        table, chance, mall = self._table, self._chance, self._table.mall
        action, own = chance.choice(table.actions), chance.choice(mall.placed)
        if action == "turn":
            area = chance.choice(mall.area.tile.maps)
            moves = mall.on(area).minus(own).placements(own.tile)
            table.turn(area.turns, (own, chance.choice(moves)) if moves else None)
        elif action == "bank" and table.discards:
            table.bank(chance.choice(table.discards))
        elif action == "trade" and (moves := mall.minus(own).placements(chance.choice(table.market))):
            table.trade(own, chance.choice(moves))
        elif action == "salvage" and table.salvageable and (moves := mall.placements(chance.choice(table.salvageable))):
            table.salvage(chance.choice(moves))
        else:
            return None
        return action
