"""A game of Ice Dream Cone in progress.

A turn is `draw_cone` while `must_draw`, `pick`, `place` while `is_placing`, any `serve` and `steal`, and `end_turn`.
Whoever is `crowded` must `discard_cone` before anything else happens. Cones are named by their place in a parlor.
"""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from punchboard.games.ice_dream_cone.components import FLAVOURS, SYMBOLS
from punchboard.games.ice_dream_cone.rules import numbers
from punchboard.games.ice_dream_cone.rules.ice_cream import ONE_GROUP, Ball, IceCream, Stack
from punchboard.games.ice_dream_cone.rules.orders import Bill, Order
from punchboard.games.ice_dream_cone.rules.supply import Bag, Supply
from punchboard.play.moves import best_seat, refuse, require

LAST_SERVED, LAST_LEFT = ENDINGS = "last tourist served", "last tourist left"


@dataclass
class Parlor:
    points: int
    cones: list[IceCream] = field(default_factory=list)
    tokens: list[str] = field(default_factory=lambda: list(numbers.TOKENS))
    served: list[Order] = field(default_factory=list)
    cheaper: int = 0  # such rewards not used yet; each keeps until it is, and one applies to a serving


class ParlorTable:
    """The same supply, players, seed and moves give the same game. A move against the rules raises IllegalMoveError."""

    def __init__(self, supply: Supply, players: int, seed: int | str) -> None:
        chance = random.Random(seed)
        tourists = chance.sample(supply.orders, numbers.TOURISTS_A_PLAYER * players)
        self.row, self.queue = tourists[: numbers.ROW_LENGTH], tourists[numbers.ROW_LENGTH :]
        self.scoop_bag, self.cone_bag = Bag(supply.scoops, chance), Bag(supply.cones, chance)
        self.parlors = [Parlor(points) for points in numbers.STARTING_POINTS[players]]
        self.gone: list[Order] = []
        self.hand: list[Ball] = []
        self.turns_played = self.seat = self.placed = self.steals = 0
        self.ending: str | None = None
        self._has_picked = False
        self._refill()

    @property
    def parlor(self) -> Parlor:
        """That of the player whose turn it is."""
        return self.parlors[self.seat]

    @property
    def scores(self) -> list[int]:
        return [parlor.points for parlor in self.parlors]

    @property
    def winner(self) -> int:
        return best_seat([(parlor.points, len(parlor.served)) for parlor in self.parlors])

    @property
    def crowded(self) -> list[int]:
        """The seats that hold a cone too many."""
        return [seat for seat, parlor in enumerate(self.parlors) if len(parlor.cones) > numbers.MOST_CONES]

    def discard_cone(self, seat: int, cone: int) -> None:
        require(seat in self.crowded, f"a cone is discarded only to get down to {numbers.MOST_CONES}")
        self._throw_away(self.parlors[seat].cones.pop(cone))

    def fits_own_cone(self, balls: Sequence[Ball]) -> bool:
        return any(ice.fits(ball) for ice in reversed(self.parlor.cones) for ball in balls)

    @property
    def must_draw(self) -> bool:
        return bool(self.centre) and not self._has_picked and not self.fits_own_cone(self.centre)

    def draw_cone(self) -> None:
        self._be_ready()
        require(self.must_draw, "a cone is drawn only when no centre scoop fits yours")
        self._give_cone(self.parlor)

    def swap(self, cone: int, first: int, second: int, flips: tuple[bool, bool] = (False, False)) -> None:
        """Rearrange: two scoops of one of your cones change places."""
        self._be_ready()
        require(not self._has_picked, "scoops are swapped before picking")
        swapped = self.parlor.cones[cone].swapped(first, second, flips)
        require(swapped.stack.is_grouped, ONE_GROUP)
        self._spend("rearrange")
        self.parlor.cones[cone] = swapped

    def picks(self) -> dict[str, list[Ball]]:
        """The centre's scoops under the name of each flavour and symbol that is there."""
        found: dict[str, list[Ball]] = {}
        for ball in self.centre:
            found.setdefault(FLAVOURS[ball.left], []).append(ball)
            if ball.right != ball.left:
                found.setdefault(FLAVOURS[ball.right], []).append(ball)
            found.setdefault(SYMBOLS[ball.symbol], []).append(ball)
        return found

    def pick(self, name: str, just: Sequence[Ball] | None = None) -> None:
        """Take every scoop of a flavour or symbol; or, for the Just Two token, `just` these of them."""
        self._be_ready()
        require(not self._has_picked, "scoops are picked once a turn")
        balls = self.picks().get(name, [])
        if just is not None:
            require(len(just) <= numbers.JUST_TWO_SCOOPS, f"Just Two takes at most {numbers.JUST_TWO_SCOOPS} scoops")
            require(Counter(just) <= Counter(balls), "those scoops are not all part of that pick")
            balls = list(just)
        require(not self.must_draw, "no centre scoop fits, so draw a cone first")
        require(self.fits_own_cone(balls) or self._can_rearrange(balls), "a picked scoop must fit a cone of yours")
        if just is not None:
            self._spend("just-two")
        for ball in balls:
            self.centre.remove(ball)
        self.hand, self._has_picked = balls, True

    @property
    def is_placing(self) -> bool:
        return bool(self.hand)

    def place(self, ball: Ball, seat: int, cone: int, spot: int) -> None:
        require(self.placed or seat == self.seat, "the first scoop goes on a cone of your own")
        ice = self.parlors[seat].cones[cone]
        require(ball.upright in self.hand, "that scoop is not in your hand")
        refuse(ice.fault(ball, spot))
        self._put(ball, seat, cone, ice, spot)

    def place_rearranging(self, ball: Ball, cone: int, spot: int) -> None:
        """Rearrange: the first scoop replaces one of yours, which is discarded, or rests above an unfinished layer."""
        require(ball.upright in self.hand and not self.placed, "only the first scoop of a turn can rearrange")
        before = self.parlor.cones[cone]
        ice = before.minus(spot) if spot in before.spots else before
        refuse(ice.fault(ball, spot, early=True))
        self._spend("rearrange")
        if ice is not before:
            self.scoop_bag.discards.append(before.ball(spot).upright)
        self._put(ball, self.seat, cone, ice, spot)

    def stop(self) -> None:
        """Just One: place no more."""
        require(self.hand and self.placed, "placing can be stopped only after the first scoop")
        self._spend("just-one")
        self._return_leftovers()

    def sales(self) -> list[tuple[int, Order]]:
        """Each cone of the player's, with each tourist whom it can serve."""
        cheaper = bool(self.parlor.cheaper)
        cones = enumerate(self.parlor.cones)
        return [(cone, order) for cone, ice in cones for order in self.row if not order.stack_fault(ice.stack, cheaper)]

    def serve(self, cone: int, order: Order) -> Bill:
        """A Cheaper reward is used up if the order needs it."""
        self._be_done_scooping()
        parlor = self.parlor
        ice = parlor.cones[cone]
        require(order in self.row, "that tourist is not in the row")
        refuse(order.fault(ice, cheaper=bool(parlor.cheaper)))
        if order.fault(ice):
            parlor.cheaper -= 1
        bill = order.bill(ice)
        parlor.points += bill.total
        parlor.served.append(order)
        self._throw_away(parlor.cones.pop(cone))
        self._has_served, self.steals = True, numbers.STEAL_SCOOPS if order.reward == "steal" else 0
        if order.reward == "extra-cone":
            self._give_cone(parlor)
        elif order.reward == "cheaper":
            parlor.cheaper += 1
        self._replace(order, LAST_SERVED)
        return bill

    def steal(self, rival: int, their_cone: int, their_spot: int, cone: int, spot: int, flip: bool = False) -> None:
        require(self.steals and rival != self.seat, "stealing needs that reward, and a rival")
        theirs, mine = self.parlors[rival].cones[their_cone], self.parlor.cones[cone]
        require(their_spot in theirs.loose_spots, "a stolen scoop comes from the highest layer, and breaks no group")
        ball = theirs.ball(their_spot).flipped if flip else theirs.ball(their_spot)
        refuse(mine.fault(ball, spot))
        self.parlors[rival].cones[their_cone], self.parlor.cones[cone] = theirs.minus(their_spot), mine.plus(ball, spot)
        self.steals -= 1

    def end_turn(self) -> None:
        self._be_done_scooping()
        if not self.centre and self.row:
            if not self._has_served:
                self.gone.append(self.row[0])
                self._replace(self.row[0], LAST_LEFT)
            if self.row:
                self._refill()
        self.turns_played += 1
        self.seat = self.turns_played % len(self.parlors)
        self.placed = self.steals = 0
        self._has_picked = False

    def _can_rearrange(self, balls: Sequence[Ball]) -> bool:
        return "rearrange" in self.parlor.tokens and any(
            any(ice.rearrangements(ball)) for ice in self.parlor.cones for ball in balls
        )

    def _put(self, ball: Ball, seat: int, cone: int, ice: IceCream, spot: int) -> None:
        self.parlors[seat].cones[cone] = ice.plus(ball, spot)
        self.hand.remove(ball.upright)
        self.placed += 1
        cones = (other for parlor in self.parlors for other in parlor.cones)
        if self.hand and (ice.clashes(ball, spot) or not any(other.fits(b) for other in cones for b in self.hand)):
            self._return_leftovers()

    def _return_leftovers(self) -> None:
        self.centre += self.hand
        self.hand = []

    def _refill(self) -> None:
        self.centre: list[Ball] = self.scoop_bag.draw(numbers.CENTRE_SCOOPS)
        self._has_served = False
        for parlor in self.parlors:
            self._give_cone(parlor)

    def _give_cone(self, parlor: Parlor) -> None:
        parlor.cones += [IceCream(Stack(size)) for size in self.cone_bag.draw(1)]

    def _throw_away(self, ice: IceCream) -> None:
        self.cone_bag.discards.append(ice.size)
        self.scoop_bag.discards += [ice.ball(spot).upright for spot in ice.spots]

    def _replace(self, order: Order, ending: str) -> None:
        self.row.remove(order)
        if self.queue:
            self.row.append(self.queue.pop(0))
        elif not self.row:
            self.ending = ending

    def _spend(self, token: str) -> None:
        require(token in self.parlor.tokens, f"the {token} token is already used")
        self.parlor.tokens.remove(token)

    def _be_ready(self) -> None:
        require(not self.ending, "the game is over")
        require(not self.crowded, f"nobody may hold more than {numbers.MOST_CONES} cones")

    def _be_done_scooping(self) -> None:
        require(not self.hand, "place as many scoops as you can first")
        require(self._has_picked or not self.centre, "scoop before serving")
        require(not self.crowded, f"nobody may hold more than {numbers.MOST_CONES} cones")
