"""The random bot: any legal pick and any legal spots. It serves whoever it happens to suit."""

import random
from collections.abc import Sequence

from punchboard.games.ice_dream_cone.rules import Order, ParlorTable, numbers

_TOKEN_ODDS = 0.1


class RandomBot:
    def __init__(self, table: ParlorTable, seat: int, chance: random.Random) -> None:
        self._table, self._seat, self._parlor, self._chance = table, seat, table.parlors[seat], chance

    def spare_cone(self, keep_newest: bool) -> int:
        return self._chance.randrange(len(self._parlor.cones) - keep_newest)

    def _feels_like(self, token: str) -> bool:
        return token in self._parlor.tokens and self._chance.random() < _TOKEN_ODDS

    def scoop(self) -> None:
        table, chance = self._table, self._chance
        name, balls = chance.choice([pick for pick in table.picks().items() if table.fits_own_cone(pick[1])])
        some = chance.sample(balls, min(len(balls), numbers.JUST_TWO_SCOOPS))
        table.pick(name, some if self._feels_like("just-two") and table.fits_own_cone(some) else None)
        if self._feels_like("rearrange"):
            cone = chance.randrange(len(self._parlor.cones))
            if moves := list(self._parlor.cones[cone].rearrangements(chance.choice(table.hand))):
                ball, spot, _ = chance.choice(moves)
                table.place_rearranging(ball, cone, spot)
        while table.is_placing:
            if table.placed and self._feels_like("just-one"):
                table.stop()
                return
            placements = [
                (ball, seat, cone, spot)
                for seat in (range(len(table.parlors)) if table.placed else [self._seat])
                for cone, ice in enumerate(table.parlors[seat].cones)
                for held in table.hand
                for ball, spot in ice.placements(held)
            ]
            table.place(*chance.choice(placements))

    def steal(self) -> bool:
        thefts = [
            (rival, theirs, their_spot, cone, spot, ball != ice.ball(their_spot))
            for rival, parlor in enumerate(self._table.parlors)
            for theirs, ice in enumerate(parlor.cones if rival != self._seat else ())
            for their_spot in ice.loose_spots
            for cone, mine in enumerate(self._parlor.cones)
            for ball, spot in mine.placements(ice.ball(their_spot))
        ]
        if thefts:
            self._table.steal(*self._chance.choice(thefts))
        return bool(thefts)

    def choose_sale(self, sales: Sequence[tuple[int, Order]]) -> tuple[int, Order]:
        return self._chance.choice(sales)
