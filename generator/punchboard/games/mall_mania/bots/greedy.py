"""The greedy bot: the move that looks best now, Change Area included, with no thought for rivals."""

from collections.abc import Callable
from functools import partial

from punchboard.games.mall_mania.bots.appraisal import SQUARE, Site, cheapest_tiles, outlook
from punchboard.games.mall_mania.rules import AreaMap, MallTable, Placed, Tile, numbers

Option = tuple[float, Callable[[], None]]

_BLIND_TILE = 4.0  # what one is expected to bring
_USUAL_ACTION = 3.0
_TILES_TRIED = 2  # for Turn and Trade


class GreedyBot:
    def __init__(self, table: MallTable) -> None:
        self._table = table

    def use_tile(self) -> None:
        table = self._table
        worth, tile, use = self._best_use(table.market)
        if worth < _BLIND_TILE and table.bag:
            _, _, use = self._best_use([table.take(None)])
        else:
            table.take(tile)
        use()

    def act(self) -> str | None:
        """Take the best of the open actions, unless none gains anything, and say which."""
        finders = {"turn": self._turn, "bank": self._bank, "trade": self._trade, "salvage": self._salvage}
        options = [(*option, action) for action in self._table.actions for option in finders[action]()]
        worth, take, action = max(options, key=lambda option: option[0], default=(0, None, None))
        if take is None or worth <= 0:
            return None
        take()
        return action

    @property
    def _later_turns(self) -> int:
        """This player's, once this turn's tile is taken."""
        table = self._table
        in_all = numbers.TILES_A_PLAYER * len(table.malls)
        return (in_all - table.turns_played - 1) // len(table.malls)

    def _best_use(self, tiles: list[Tile]) -> tuple[float, Tile, Callable[[], None]]:
        table, mall, later = self._table, self._table.mall, self._later_turns
        worth, placed = Site(mall, self._action_worth()).best(tiles)
        if len(mall.placed) >= numbers.CHANGE_COST:
            staying = outlook(mall, mall.area, later + bool(placed))
            if placed and not later:
                staying = outlook(mall, mall.area, 0) + worth
            changing, area, payment = self._best_change(tiles, staying)
            if area:
                return max(_BLIND_TILE, changing - staying), area.tile, partial(table.change_area, area.turns, payment)
        if placed:
            return worth, placed.tile, partial(table.place, placed)
        return 0, tiles[0], table.discard

    def _best_change(self, tiles: list[Tile], to_beat: float) -> tuple[float, AreaMap | None, list[Placed]]:
        mall, later = self._table.mall, self._later_turns
        kept = mall.area.total if mall.map_is_finished else 0
        best: tuple[float, AreaMap | None, list[Placed]] = to_beat, None, []
        for tile in tiles:
            for area in tile.maps:
                worth = kept + outlook(mall, area, later)
                if worth > best[0]:
                    payment = cheapest_tiles(mall, area, numbers.CHANGE_COST)
                    worth -= sum(loss for loss, _ in payment)
                    if worth > best[0]:
                        best = worth, area, [placed for _, placed in payment]
        return best

    def _action_worth(self) -> dict[str, float]:
        table = self._table
        return {
            "turn": _USUAL_ACTION,
            "trade": _USUAL_ACTION,
            "bank": numbers.BANK_POINTS if table.discards else 0,
            "salvage": SQUARE * max((tile.size for tile in table.salvageable), default=0),
        }

    def _bank(self) -> list[Option]:
        table = self._table
        largest = max(table.discards, key=lambda tile: tile.size, default=None)
        return [(numbers.BANK_POINTS, partial(table.bank, largest))] if largest else []

    def _salvage(self) -> list[Option]:
        table = self._table
        worth, placed = Site(table.mall).best(table.salvageable)
        return [(worth, partial(table.salvage, placed))] if placed else []

    def _trade(self) -> list[Option]:
        table, mall = self._table, self._table.mall
        now = mall.score().total
        options: list[Option] = []
        for _, given in cheapest_tiles(mall, mall.area, _TILES_TRIED):
            rest = mall.minus(given)
            if placed := Site(rest).best(table.market)[1]:
                options.append((rest.plus(placed).score().total - now, partial(table.trade, given, placed)))
        return options

    def _turn(self) -> list[Option]:
        table, later = self._table, self._later_turns
        now = table.mall.score().total
        best_map = max(table.mall.area.tile.maps, key=lambda area: outlook(table.mall, area, later))
        options: list[Option] = []
        for area in (table.mall.area,) if best_map is table.mall.area else (table.mall.area, best_map):
            mall = table.mall.on(area)
            options.append((mall.score().total - now, partial(table.turn, area.turns)))
            for _, lifted in cheapest_tiles(mall, area, _TILES_TRIED):
                rest = mall.minus(lifted)
                if placed := Site(rest).best([lifted.tile])[1]:
                    gain = rest.plus(placed).score().total - now
                    options.append((gain, partial(table.turn, area.turns, (lifted, placed))))
        return options
