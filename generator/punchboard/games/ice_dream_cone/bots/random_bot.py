"""The random bot: any legal pick and any legal spots. It serves whoever it happens to suit."""

import random
from collections.abc import Sequence

from punchboard.games.ice_dream_cone.rules import Order, ParlorTable

_TOKEN_ODDS = 0.1


class RandomBot:
    def __init__(self, table: ParlorTable, seat: int, rng: random.Random) -> None:
        self._table, self._seat, self._parlor, self._chance = table, seat, table.parlors[seat], rng

    def spare_cone(self, may_pass: bool) -> int | None:
        cones = range(len(self._parlor.cones))
        return self._chance.choice([*cones, None] if may_pass else cones)

    def choose_cone(self, sizes: Sequence[int]) -> int:
        return self._chance.choice(sizes)

    def wants_cone(self) -> bool:
        return self._chance.random() < _TOKEN_ODDS

    def _feels_like(self, token: str) -> bool:
        return token in self._parlor.tokens and self._chance.random() < _TOKEN_ODDS

    def scoop(self) -> None:
        table, rng = self._table, self._chance
        name, scoops = rng.choice([pick for pick in table.picks().items() if table.fits_own_cone(pick[1])])
        some = rng.sample(scoops, min(len(scoops), table.rules.just_two_scoops))
        table.pick(name, some if self._feels_like("just-two") and table.fits_own_cone(some) else None)
        if self._feels_like("rearrange"):
            cone = rng.randrange(len(self._parlor.cones))
            if moves := list(self._parlor.cones[cone].rearrangements(rng.choice(table.hand))):
                scoop, spot, _ = rng.choice(moves)
                table.place_rearranging(scoop, cone, spot)
        while table.is_placing:
            if table.may_stop and self._feels_like("just-one"):
                extras = [
                    (scoop, cone, spot)
                    for cone, ice in enumerate(self._parlor.cones if table.rules.just_one_extra else ())
                    for loose in table.centre
                    for scoop, spot in ice.placements(loose)
                ]
                table.stop(rng.choice(extras) if extras else None)
                return
            placements = [
                (scoop, seat, cone, spot)
                for seat in range(len(table.parlors))
                for cone, ice in enumerate(table.parlors[seat].cones)
                for held in table.hand
                for scoop, spot in ice.placements(held)
                if table.may_use(scoop, seat, cone, spot)
            ]
            table.place(*rng.choice(placements))

    def steal(self) -> bool:
        thefts = [
            (rival, theirs, their_spot, cone, spot, scoop != ice.scoop_at(their_spot))
            for rival in self._table.victims
            for theirs, ice in enumerate(self._table.parlors[rival].cones)
            for their_spot in ice.loose_spots
            for cone, mine in enumerate(self._parlor.cones)
            for scoop, spot in mine.placements(ice.scoop_at(their_spot))
        ]
        if thefts:
            self._table.steal(*self._chance.choice(thefts))
        return bool(thefts)

    def choose_sale(self, sales: Sequence[tuple[int, Order]]) -> tuple[int, Order] | None:
        return self._chance.choice(sales)
