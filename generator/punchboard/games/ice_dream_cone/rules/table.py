"""A game of Ice Dream Cone in progress.

A turn is `draw_cone` if one `may_draw`, `pick`, `place` while `is_placing`, any `serve` and `steal`, and `end_turn`.
After a refill, whoever is `crowded` must `make_room` before play goes on. Cones are named by their place in a parlor.
"""

from collections import Counter
from collections.abc import Sequence

from punchboard.games.ice_dream_cone.rules.board import LAST_LEFT, LAST_SERVED, Board, Turn
from punchboard.games.ice_dream_cone.rules.ice_cream import ONE_GROUP, IceCream, Scoop
from punchboard.games.ice_dream_cone.rules.orders import Bill, Order
from punchboard.play.moves import refuse, require


class ParlorTable(Board):
    """The same supply, players, seed and moves give the same game. A move against the rules raises IllegalMoveError."""

    def fits_own_cone(self, scoops: Sequence[Scoop]) -> bool:
        return any(ice.fits(scoop) for ice in reversed(self.parlor.cones) for scoop in scoops)

    @property
    def must_draw(self) -> bool:
        """Whether no scoop in the centre fits a cone of the player's. Rearrange may still make a place for one."""
        return bool(self.centre) and not self.turn.pick and not self.fits_own_cone(self.centre)

    @property
    def may_draw(self) -> bool:
        if self.turn.has_drawn or self.turn.pick or not self.centre:
            return False
        if self.rules.new_cone == "if-none-empty":
            return all(ice.stack.filled for ice in self.parlor.cones)
        return self.must_draw

    def draw_cone(self, discard: int | None = None) -> None:
        """Draws a cone, after discarding one if the parlor is full. An empty cone takes any scoop, so one is enough."""
        self._require_ready()
        require(self.may_draw, "a cone is drawn once, before picking, and only when the rules allow one")
        is_full = self.is_full(self.parlor)
        require(is_full == (discard is not None), "a cone is discarded when there is no room for more")
        if discard is not None:
            self._throw_away(self.parlor.cones.pop(discard))
        self.turn.has_drawn = True
        self._give_cone(self.parlor)

    def swap(self, cone: int, first: int, second: int, flips: Sequence[bool] = (False, False)) -> None:
        """Rearrange: two scoops of one of your cones change places."""
        self._require_ready()
        require(not self.turn.pick, "scoops are swapped before picking")
        swapped = self.parlor.cones[cone].swapped(first, second, flips)
        require(swapped.stack.is_grouped, ONE_GROUP)
        self._spend("rearrange")
        self.parlor.cones[cone] = swapped

    def picks(self) -> dict[str, list[Scoop]]:
        """The centre's scoops under the name of each flavour and symbol that is there."""
        found: dict[str, list[Scoop]] = {}
        menu = self.rules.menu
        for scoop in self.centre:
            found.setdefault(menu.flavours[scoop.left], []).append(scoop)
            if scoop.right != scoop.left:
                found.setdefault(menu.flavours[scoop.right], []).append(scoop)
            found.setdefault(menu.symbols[scoop.symbol], []).append(scoop)
        return found

    def pick(self, name: str, just: Sequence[Scoop] | None = None) -> None:
        """Takes every scoop of a flavour or symbol. With `just`, it spends Just Two and takes only those."""
        self._require_ready()
        require(not self.turn.pick, "scoops are picked once a turn")
        scoops = self.picks().get(name, [])
        if just is not None:
            require(len(just) <= self.rules.just_two_scoops, "that is too many scoops for Just Two")
            require(Counter(just) <= Counter(scoops), "those scoops are not all part of that pick")
            scoops = list(just)
        if not (self.fits_own_cone(scoops) or self._can_rearrange(scoops)):
            refuse("no scoop fits, so draw a cone first" if self.must_draw else "a scoop must fit a cone of yours")
        if just is not None:
            self._spend("just-two")
        for scoop in scoops:
            self.centre.remove(scoop)
        self.hand, self.turn.pick = scoops, name

    @property
    def is_placing(self) -> bool:
        return bool(self.hand)

    def may_use(self, scoop: Scoop, seat: int, cone: int, spot: int) -> bool:
        """Whether this placement still lets the player put a scoop on a cone of their own, as every turn must."""
        if self.turn.placed_own or seat == self.seat:
            return True
        if self.rules.first_scoop == "own-cone" or self.parlors[seat].cones[cone].clashes(scoop, spot):
            return False
        return self.fits_own_cone(list(Counter(self.hand) - Counter([scoop.upright])))

    def place(self, scoop: Scoop, seat: int, cone: int, spot: int) -> None:
        ice = self.parlors[seat].cones[cone]
        require(scoop.upright in self.hand, "that scoop is not in your hand")
        require(self.may_use(scoop, seat, cone, spot), "a scoop must go on a cone of your own")
        refuse(ice.fault(scoop, spot))
        self._put(scoop, seat, cone, ice, spot)

    def place_rearranging(self, scoop: Scoop, cone: int, spot: int) -> None:
        """Rearrange: the first scoop replaces one of yours, which is discarded, or rests above an unfinished layer."""
        require(scoop.upright in self.hand and not self.turn.placed, "only the first scoop of a turn can rearrange")
        before = self.parlor.cones[cone]
        ice = before.minus(spot) if spot in before.spots else before
        refuse(ice.fault(scoop, spot, early=True))
        self._spend("rearrange")
        if ice is not before:
            self.scoop_bag.discards.append(before.scoop_at(spot).upright)
        self._put(scoop, self.seat, cone, ice, spot)

    @property
    def may_stop(self) -> bool:
        turn = self.turn
        return "just-one" in self.parlor.tokens and turn.placed_own > 0 and not turn.is_stopped and not turn.served

    def stop(self, extra: tuple[Scoop, int, int] | None = None) -> None:
        """Just One: place no more of the pick. `extra` is any one centre scoop, with a cone of yours and a spot."""
        require(self.may_stop, "Just One needs its token, a scoop on your own cone, and no symbols matched")
        if extra:
            scoop, cone, spot = extra
            is_free = scoop.upright in self.centre + self.hand
            require(self.rules.just_one_extra and is_free, "that scoop cannot be added")
            refuse(self.parlor.cones[cone].fault(scoop, spot))
        self._spend("just-one")
        self._return_leftovers()
        self.turn.is_stopped = True
        if extra:
            self.centre.remove(scoop.upright)
            self.parlor.cones[cone] = self.parlor.cones[cone].plus(scoop, spot)

    def sales(self) -> list[tuple[int, Order]]:
        """Every pair of one of the player's cones and a tourist whom it can serve."""
        cheaper = bool(self.parlor.cheaper)
        cones = enumerate(self.parlor.cones if self._may_serve else ())
        return [(cone, order) for cone, ice in cones for order in self.row if not order.stack_fault(ice.stack, cheaper)]

    def serve(self, cone: int, order: Order) -> Bill:
        """Serves a tourist with a cone. A Cheaper reward is used up if the order needs it."""
        self._require_scooped()
        parlor = self.parlor
        ice = parlor.cones[cone]
        require(order in self.row, "that tourist is not in the row")
        require(self._may_serve, "no more tourists can be served in this turn")
        refuse(order.fault(ice, cheaper=bool(parlor.cheaper)))
        if order.fault(ice):
            parlor.cheaper -= 1
        bill = order.bill(ice)
        parlor.points += bill.total
        parlor.served.append(order)
        self._throw_away(parlor.cones.pop(cone))
        self.turn.served.append(order)
        self.is_front_waiting = self.rules.tourist_leaves == "every-refill"
        if self.rules.tokens_return == "on-serving":
            parlor.tokens = list(self.rules.tokens)
        self._reward(order.reward)
        self._replace_tourist(order, LAST_SERVED)
        return bill

    def _reward(self, reward: str | None) -> None:
        turn, parlor = self.turn, self.parlor
        turn.steals = self.rules.steal_scoops if reward == "steal" else 0
        turn.victim, turn.cone_choices = None, []
        if reward == "extra-cone" and self.rules.extra_cone == "chosen":
            turn.cone_choices = sorted({*self.cone_bag.inside, *self.cone_bag.discards})
        elif reward == "extra-cone" or (reward == "steal" and not parlor.cones):
            self._give_cone(parlor)
        elif reward == "cheaper":
            parlor.cheaper += 1

    def choose_cone(self, size: int) -> None:
        require(size in self.turn.cone_choices, "choosing a cone needs that reward, and a spare cone of that size")
        self.cone_bag.take(size)
        self.parlor.cones.append(IceCream(self.empty(size)))
        self.turn.cone_choices = []

    @property
    def victims(self) -> list[int]:
        if self.turn.victim is not None and self.rules.steal_from == "one-rival":
            return [self.turn.victim]
        return [seat for seat in range(len(self.parlors)) if seat != self.seat]

    def steal(self, rival: int, their_cone: int, their_spot: int, cone: int, spot: int, flip: bool = False) -> None:
        require(self.turn.steals and rival in self.victims, "stealing needs that reward, and a rival who may be robbed")
        theirs, mine = self.parlors[rival].cones[their_cone], self.parlor.cones[cone]
        require(their_spot in theirs.loose_spots, "a stolen scoop comes from the highest layer, and breaks no group")
        scoop = theirs.scoop_at(their_spot).flipped if flip else theirs.scoop_at(their_spot)
        refuse(mine.fault(scoop, spot))
        self.parlors[rival].cones[their_cone] = theirs.minus(their_spot)
        self.parlor.cones[cone] = mine.plus(scoop, spot)
        self.turn.steals, self.turn.victim = self.turn.steals - 1, rival
        self.turn.stolen += 1

    def end_turn(self) -> None:
        self._require_scooped()
        if self.rules.cheaper_lasts == "next-turn":
            self.parlor.cheaper = min(self.parlor.cheaper, sum(each.reward == "cheaper" for each in self.turn.served))
        if not self.centre and self.row:
            if self.is_front_waiting:
                self.gone.append(self.row[0])
                self._replace_tourist(self.row[0], LAST_LEFT)
            if self.row:
                self._refill()
                self.turn.has_refilled = True
        self.turns_played += 1
        self.seat = self.turns_played % len(self.parlors)
        self.turn = Turn()

    @property
    def _may_serve(self) -> bool:
        return len(self.turn.served) != self.rules.servings_a_turn

    def _can_rearrange(self, scoops: Sequence[Scoop]) -> bool:
        return "rearrange" in self.parlor.tokens and any(
            any(ice.rearrangements(scoop)) for ice in self.parlor.cones for scoop in scoops
        )

    def _put(self, scoop: Scoop, seat: int, cone: int, ice: IceCream, spot: int) -> None:
        self.parlors[seat].cones[cone] = ice.plus(scoop, spot)
        self.hand.remove(scoop.upright)
        self.turn.placed += 1
        self.turn.placed_own += seat == self.seat
        cones = (other for parlor in self.parlors for other in parlor.cones)
        self.turn.is_stopped = bool(ice.clashes(scoop, spot))
        if self.hand and (self.turn.is_stopped or not any(other.fits(b) for other in cones for b in self.hand)):
            self._return_leftovers()

    def _return_leftovers(self) -> None:
        self.centre += self.hand
        self.hand = []

    def _spend(self, token: str) -> None:
        require(token in self.parlor.tokens, f"the {token} token is already used")
        self.parlor.tokens.remove(token)
        self.turn.tokens.append(token)

    def _require_ready(self) -> None:
        require(not self.ending, "the game is over")
        require(not self._yet_to_draw, "the new cones are drawn first")

    def _require_scooped(self) -> None:
        require(not self.hand, "place as many scoops as you can first")
        require(self.turn.pick or not self.centre, "scoop before serving")
        require(not self._yet_to_draw, "the new cones are drawn first")
