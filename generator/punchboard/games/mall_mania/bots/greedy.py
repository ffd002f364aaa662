"""The greedy bot: the move that looks best now, Change Area included, with no thought for rivals."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import itemgetter

from punchboard.games.mall_mania.bots.appraisal import Placer, UsualMap, cheapest_first, outlook, square_worth
from punchboard.games.mall_mania.rules import Mall, MallTable, Placed, Tile

Option = tuple[float, Callable[[], None]]  # the outlook after a move, and the move

_USUAL_ACTION = 1.0
_TILES_TRIED = 2  # to move or to trade


class GreedyBot:
    def __init__(self, table: MallTable) -> None:
        self._table, self._usual = table, UsualMap.among(table.market + table.bag)

    def use_tile(self) -> None:
        """Takes a tile and uses it. The bot draws blind when nothing in the market is better than a lost turn."""
        table = self._table
        options = ((*option, tile) for tile in dict.fromkeys(table.market) for option in self._uses(tile))
        worth, use, tile = max(options, key=itemgetter(0), default=(0.0, table.discard, table.market[0]))
        passing = self._outlook(table.mall)
        if worth <= passing and table.bag:
            worth, use = max(self._uses(table.take(None)), key=itemgetter(0), default=(0.0, table.discard))
        else:
            table.take(tile)
        (table.discard if worth < passing and table.may_discard else use)()

    def act(self) -> str | None:
        """Takes the best open action and returns its name, or returns None if no action gains anything."""
        finders = {"turn": self._turn, "move": self._move, "trade": self._trade, "extra": self._extra}
        finders |= {"bank": self._bank, "salvage": self._salvage}
        options = [(*option, action) for action in self._table.actions for option in finders[action]()]
        worth, take, action = max(options, key=itemgetter(0), default=(0, None, None))
        if take is None or worth <= self._outlook(self._table.mall):
            return None
        take()
        return action

    def _outlook(self, mall: Mall) -> float:
        return outlook(mall, self._table.turns_left, self._usual)

    def _uses(self, tile: Tile) -> Iterator[Option]:
        table, mall, cost = self._table, self._table.mall, self._table.rules.change_cost
        action_worth = self._action_worth()
        if placed := Placer(mall, action_worth).best(tile):
            action = max((action_worth[action] for action in mall.actions(placed)), default=0)
            yield self._outlook(mall.plus(placed)) + action, partial(table.place, placed)
        for area in tile.maps:
            if len(payable := mall.payable(area)) >= cost:
                payment = cheapest_first(payable, area, table.rules)[:cost]
                yield self._outlook(mall.changed(area, payment)), partial(table.change_area, area.turns, payment)

    def _action_worth(self) -> dict[str, float]:
        table = self._table
        return {
            "turn": _USUAL_ACTION,
            "move": _USUAL_ACTION,
            "extra": _USUAL_ACTION,
            "trade": _USUAL_ACTION,
            "bank": table.rules.bank_points if table.discards else 0,
            "salvage": square_worth(table.rules) * max((tile.size for tile in table.salvageable), default=0),
        }

    def _bank(self) -> Iterator[Option]:
        table = self._table
        if largest := max(table.discards, key=lambda tile: tile.size, default=None):
            yield self._outlook(table.mall.banking()), partial(table.bank, largest)

    def _salvage(self) -> Iterator[Option]:
        return self._adding(self._table.salvageable, self._table.salvage)

    def _extra(self) -> Iterator[Option]:
        return self._adding(self._table.market, self._table.extra)

    def _adding(self, tiles: list[Tile], action: Callable[[Placed], None]) -> Iterator[Option]:
        mall = self._table.mall
        for placed in filter(None, map(Placer(mall).best, tiles)):
            yield self._outlook(mall.plus(placed)), partial(action, placed)

    def _trade(self) -> Iterator[Option]:
        table, mall = self._table, self._table.mall
        for given in cheapest_first(mall.placed, mall.area, table.rules)[:_TILES_TRIED]:
            rest = mall.minus(given)
            for placed in filter(None, map(Placer(rest).best, table.market)):
                yield self._outlook(rest.plus(placed)), partial(table.trade, given, placed)

    def _turn(self) -> Iterator[Option]:
        table = self._table
        for area in table.mall.area.tile.maps:
            mall = table.mall.on(area)
            yield self._outlook(mall), partial(table.turn, area.turns)
            for worth, lifted, placed in self._moves(mall) if table.rules.advanced_actions else ():
                yield worth, partial(table.turn, area.turns, (lifted, placed))

    def _move(self) -> Iterator[Option]:
        for worth, lifted, placed in self._moves(self._table.mall):
            yield worth, partial(self._table.move, lifted, placed)

    def _moves(self, mall: Mall) -> Iterator[tuple[float, Placed, Placed]]:
        for lifted in cheapest_first(mall.placed, mall.area, mall.rules)[:_TILES_TRIED]:
            rest = mall.minus(lifted)
            if placed := Placer(rest).best(lifted.tile):
                yield self._outlook(rest.plus(placed)), lifted, placed
