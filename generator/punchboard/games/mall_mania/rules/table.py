"""A game of Mall Mania in progress.

A turn is `take`, then `place`, `change_area` or `discard`, then perhaps an action, then `end_turn`.
"""

import random
from collections.abc import Sequence
from typing import NamedTuple

from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.house_rules import PLAYERS, MallRules
from punchboard.games.mall_mania.rules.mall import Mall
from punchboard.games.mall_mania.rules.tiles import Placed, Tile, tiles_of
from punchboard.kit.component import Component, of_kind
from punchboard.play.moves import best_seat, refuse, require
from punchboard.play.seating import Need, Seating

OUT_OF_TILES, OUT_OF_ROOM = ENDINGS = "out of tiles", "out of room"
_SINGLES_A_PLAYER = 2  # the first map and the start tile
_FEWEST_TURNS = 5  # for each player, in a game that counts no rounds


def _needs(components: Sequence[Component], rules: MallRules, players: int) -> list[Need]:
    tiles, singles = of_kind(components, AreaTile), _SINGLES_A_PLAYER * players
    held = sum(tile.count for tile in tiles)
    in_play = rules.tiles_in_play(players) or _FEWEST_TURNS * players + rules.market_size
    return [
        Need("tiles", singles + in_play, held, ("tiles-a-player", "market-size")),
        Need("one-square tiles", singles, sum(tile.count for tile in tiles if len(tile.squares) == 1)),
    ]


SEATING = Seating(PLAYERS, _needs, "tiles")


class Supply(NamedTuple):
    tiles: Sequence[Tile]
    rules: MallRules

    @classmethod
    def of(cls, components: Sequence[Component], rules: MallRules) -> "Supply":
        return cls(tiles_of(of_kind(components, AreaTile)), rules)


class MallTable:
    """The same tiles, rules, players, seed and moves give the same game. An illegal move raises IllegalMoveError."""

    def __init__(self, tiles: Sequence[Tile], rules: MallRules, players: int, seed: int | str) -> None:
        self.rules, rng = rules, random.Random(seed)
        singles = [tile for tile in tiles if tile.size == 1]
        rng.shuffle(singles)
        self.malls = [Mall.start(singles.pop(), singles.pop().maps[0], rules) for _ in range(players)]
        others = singles + [tile for tile in tiles if tile.size > 1]
        in_play = rng.sample(others, rules.tiles_in_play(players) or len(others))
        self.market, self.bag = in_play[: rules.market_size], in_play[rules.market_size :]
        self.discards: list[Tile] = []
        self.turns_played = self._passes = 0  # passes in a row
        self.hand: Tile | None = None
        self.actions: tuple[str, ...] = ()  # the actions that the player may take now
        self.ending: str | None = None
        self.drew_blind = self._has_taken = False
        self._actions_taken: list[str] = []

    @property
    def seat(self) -> int:
        return self.turns_played % len(self.malls)

    @property
    def round(self) -> int:
        """The number of the round, counted from 1."""
        return self.turns_played // len(self.malls) + 1

    @property
    def turns_left(self) -> int:
        """How many more turns this player can expect, after this one."""
        if self.rules.tiles_a_player:
            return self.rules.tiles_a_player - self.round
        return (len(self.market) + len(self.bag) - (not self._has_taken)) // len(self.malls)

    @property
    def mall(self) -> Mall:
        """The mall of the player whose turn it is."""
        return self.malls[self.seat]

    @property
    def scores(self) -> list[int]:
        return [mall.score().total for mall in self.malls]

    @property
    def winner(self) -> int:
        return best_seat(self.scores, self.rules.later_wins_ties)

    def turn_first_map(self, seat: int, turns: int) -> None:
        require(self.rules.turn_first_map, "the first map stays as it was dealt")
        require(not self.turns_played and not self._has_taken, "the first map is turned before play starts")
        self.malls[seat] = self.malls[seat].on(self.malls[seat].area.tile.maps[turns % 4])

    def take(self, tile: Tile | None) -> Tile:
        """Takes a tile from the market, or with None draws one blind from the bag."""
        require(not self.ending, "the game is over")
        require(not self._has_taken, "one tile is taken a turn")
        self.drew_blind = tile is None
        if tile is None:
            require(self.bag, "the bag is empty")
            tile = self.bag.pop()
        else:
            require(tile in self.market, "that tile is not in the market")
            self._take_from_market(tile)
        self.hand, self._has_taken = tile, True
        return tile

    def place(self, placed: Placed) -> None:
        require(placed.tile is self.hand, "only the tile just taken can be placed")
        self._lay(self.mall, placed)
        self.hand, self.actions, self._passes = None, self.mall.actions(placed), 0

    def change_area(self, turns: int, payment: Sequence[Placed]) -> None:
        old = self.mall
        self.malls[self.seat] = old.changed(self._held().maps[turns % 4], payment)
        self.discards += [placed.tile for placed in payment] + ([] if old.would_keep_map else [old.area.tile])
        self.hand, self._passes = None, 0

    @property
    def may_discard(self) -> bool:
        return self.rules.free_discard or not self.mall.fits(self._held())

    def discard(self) -> None:
        require(self.may_discard, "a tile that fits cannot be discarded")
        self.discards.append(self._held())
        self.hand, self._passes = None, self._passes + 1

    def turn(self, turns: int, move: tuple[Placed, Placed] | None = None) -> None:
        """The Turn action: the map is set to `turns` quarter turns, and with advanced actions a tile may `move`."""
        self._allow("turn")
        mall = self.mall.on(self.mall.area.tile.maps[turns % 4])
        if move:
            require(self.rules.advanced_actions, "Turn moves no tile")
            self._move(mall, *move)
        else:
            self.malls[self.seat] = mall
        self._spend("turn", move[1] if move else None)

    def move(self, lifted: Placed, placed: Placed) -> None:
        self._allow("move")
        self._move(self.mall, lifted, placed)
        self._spend("move", placed)

    def extra(self, placed: Placed) -> None:
        self._allow("extra")
        require(placed.tile in self.market, "that tile is not in the market")
        self._lay(self.mall, placed)
        self._take_from_market(placed.tile)
        self._spend("extra", placed)

    def bank(self, tile: Tile) -> None:
        self._allow("bank")
        require(tile in self.discards, "only a discard can be banked")
        self.discards.remove(tile)
        self.malls[self.seat] = self.mall.banking()
        self._spend("bank")

    def trade(self, given: Placed, placed: Placed) -> None:
        self._allow("trade")
        require(placed.tile in self.market, "that tile is not in the market")
        self._lay(self.mall.minus(given), placed)
        self.market[self.market.index(placed.tile)] = given.tile
        self._spend("trade", placed)

    @property
    def salvageable(self) -> list[Tile]:
        return [tile for tile in self.discards if tile.size <= self.rules.salvage_squares]

    def salvage(self, placed: Placed) -> None:
        self._allow("salvage")
        most = self.rules.salvage_squares
        require(placed.tile in self.salvageable, f"Salvage takes a discard of up to {most} squares")
        self._lay(self.mall, placed)
        self.discards.remove(placed.tile)
        self._spend("salvage", placed)

    def end_turn(self) -> None:
        require(self._has_taken and not self.hand, "take a tile and use it first")
        self.turns_played += 1
        self.actions, self._actions_taken, self._has_taken = (), [], False
        if self.rules.tiles_a_player:
            is_spent = len(self.market) < self.rules.market_size
            fitting = (mall.fits(tile) for tile in self.market for mall in self.malls)
            is_stuck = self.round in self.rules.closing and not any(fitting)
        else:
            is_spent, is_stuck = not self.market, self._passes == len(self.malls)
        self.ending = OUT_OF_TILES if is_spent else OUT_OF_ROOM if is_stuck else None

    def _take_from_market(self, tile: Tile) -> None:
        self.market.remove(tile)
        if self.bag:
            self.market.append(self.bag.pop())

    def _move(self, mall: Mall, lifted: Placed, placed: Placed) -> None:
        require(lifted.tile is placed.tile, "a moved tile stays the same tile")
        self._lay(mall.minus(lifted), placed)

    def _held(self) -> Tile:
        require(self.hand, "take a tile first")
        assert self.hand
        return self.hand

    def _allow(self, action: str) -> None:
        require(action in self.actions, f"{action} needs a tile just placed on its zone, and an action left")

    def _spend(self, action: str, laid: Placed | None = None) -> None:
        """Uses up an action, and works out which are still open. No action is taken twice in a turn."""
        self._actions_taken.append(action)
        earned = self.mall.actions(laid) if laid and self.rules.chain_actions else ()
        left = {*self.actions, *earned} - {*self._actions_taken}
        self.actions = tuple(sorted(left)) if len(self._actions_taken) < self.rules.actions_a_turn else ()

    def _lay(self, mall: Mall, placed: Placed) -> None:
        refuse(mall.fault(placed))
        self.malls[self.seat] = mall.plus(placed)
