"""What lies on the table in Ice Dream Cone, and how it is dealt."""

import random

from punchboard.games.ice_dream_cone.rules.ice_cream import Ball, IceCream, Stack
from punchboard.games.ice_dream_cone.rules.orders import Order
from punchboard.games.ice_dream_cone.rules.parlor import Parlor, Turn
from punchboard.games.ice_dream_cone.rules.supply import Bag, Supply
from punchboard.play.moves import best_seat, require

LAST_SERVED, LAST_LEFT = ENDINGS = "last tourist served", "last tourist left"


class Board:
    def __init__(self, supply: Supply, players: int, seed: int | str) -> None:
        chance = random.Random(seed)
        self.rules = rules = supply.rules
        tourists = chance.sample(supply.orders, rules.tourists_a_player * players)
        self.row, self.queue = tourists[: rules.row_length], tourists[rules.row_length :]
        self.scoop_bag, self.cone_bag = Bag(supply.scoops, chance), Bag(supply.cones, chance)
        self.parlors = [Parlor(points, list(rules.tokens)) for points in rules.starting_points[players]]
        self.gone: list[Order] = []
        self.hand: list[Ball] = []
        self.turns_played = self.seat = 0
        self.turn = Turn()
        self.ending: str | None = None
        self._refill(rules.starting_cones)

    @property
    def parlor(self) -> Parlor:
        """That of the player whose turn it is."""
        return self.parlors[self.seat]

    @property
    def scores(self) -> list[int]:
        return [parlor.points for parlor in self.parlors]

    @property
    def winner(self) -> int:
        standings = [(parlor.points, len(parlor.served)) for parlor in self.parlors]
        return best_seat(standings, self.rules.last_tie == "later-seat")

    @property
    def crowded(self) -> int | None:
        """The seat whose turn it is to draw after a refill, and who has no room."""
        return self._yet_to_draw[0] if self._yet_to_draw else None

    def is_full(self, parlor: Parlor) -> bool:
        return len(parlor.cones) >= self.rules.most_cones

    def make_room(self, discard: int | None) -> None:
        """Discard a cone and draw another; or with None, go without."""
        require(self._yet_to_draw, "nobody is waiting to draw a cone")
        require(discard is not None or self.rules.full_parlor == "may-pass", "a cone must be discarded for a new one")
        parlor = self.parlors[self._yet_to_draw.pop(0)]
        if discard is not None:
            self._throw_away(parlor.cones.pop(discard))
            self._give_cone(parlor)
        self._deal_cones()

    def _refill(self, cones: int = 1) -> None:
        self.centre: list[Ball] = self.scoop_bag.draw(self.rules.centre_scoops)
        self.is_front_waiting = True
        players = len(self.parlors)
        self._yet_to_draw = [(self.seat + step) % players for step in range(players * cones)]
        self._deal_cones()

    def _deal_cones(self) -> None:
        """Clockwise, until someone has no room."""
        while self._yet_to_draw and not self.is_full(self.parlors[self._yet_to_draw[0]]):
            self._give_cone(self.parlors[self._yet_to_draw.pop(0)])

    def _give_cone(self, parlor: Parlor) -> None:
        parlor.cones += [IceCream(Stack(size)) for size in self.cone_bag.draw(1)]

    def _throw_away(self, ice: IceCream) -> None:
        self.cone_bag.discards.append(ice.size)
        self.scoop_bag.discards += [ice.ball(spot).upright for spot in ice.spots]

    def _replace(self, order: Order, ending: str) -> None:
        gap = self.row.index(order)
        del self.row[gap]
        if self.queue:
            self.row.insert(gap if self.rules.new_tourist == "gap" else len(self.row), self.queue.pop(0))
        elif not self.row:
            self.ending = ending
