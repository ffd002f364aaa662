"""The greedy bot: the pick that helps its own cones most this turn. It spoils rivals' with what is left over."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, combinations, product
from statistics import fmean
from typing import NamedTuple

from punchboard.games.ice_dream_cone.bots.appraisal import Appraiser, Move, taller_prospect
from punchboard.games.ice_dream_cone.components import CONE_SIZES
from punchboard.games.ice_dream_cone.rules import IceCream, Order, ParlorTable, Scoop
from punchboard.games.ice_dream_cone.rules.ice_cream import CACHE_SIZE, Stack
from punchboard.games.ice_dream_cone.rules.orders import facts_of

_EARLY_CLASH = 0.8  # the cost of ending the placing with scoops still in hand
_STOPPING_TOKEN = 0.2  # the least that Just One or Just Two must save
_REARRANGE_TOKEN = 1.5  # the least that Rearrange must gain
_EXTRA_SCOOP = 2.0  # the least that Just One's extra scoop must gain
_WORTH_KEEPING = 0.5  # A cone is kept if it has this share of a new cone's worth.


class Step(NamedTuple):
    gain: float
    seat: int
    cone: int
    move: Move


class GreedyBot:
    def __init__(self, table: ParlorTable, seat: int) -> None:
        self._table, self._seat, self._parlor = table, seat, table.parlors[seat]
        self._appraiser = Appraiser(table.row, False)

    def _appraise(self) -> Appraiser:
        cheaper = bool(self._parlor.cheaper)
        if self._appraiser.row != self._table.row or self._appraiser.cheaper != cheaper:
            self._appraiser = Appraiser(self._table.row, cheaper)
        return self._appraiser

    def spare_cone(self, may_pass: bool) -> int | None:
        """The cone that is worth least; None if an average new one is not clearly better."""
        cones, worth = self._parlor.cones, self._appraise().worth
        spare = min(range(len(cones)), key=lambda cone: worth(cones[cone].stack))
        fresh = fmean(worth(self._table.empty(size)) for size in CONE_SIZES)
        return None if may_pass and worth(cones[spare].stack) >= _WORTH_KEEPING * fresh else spare

    def choose_cone(self, sizes: Sequence[int]) -> int:
        return max(sizes, key=lambda size: self._appraise().worth(self._table.empty(size)))

    def wants_cone(self) -> bool:
        """The bot draws whenever it has room. With no room, it draws only to keep a better cone from being spoilt."""
        if not self._table.is_full(self._parlor):
            return True
        worth = self._appraise().worth
        best = max(self._gain(scoops) for scoops in self._table.picks().values())
        return best < -min(worth(ice.stack) for ice in self._parlor.cones)

    def scoop(self) -> None:
        table = self._table
        self._appraise()
        self._swap_to_serve()
        if table.must_draw:
            return
        picks = table.picks()
        plans = {tuple(scoops): name for name, scoops in picks.items()}
        gains = {name: self._gain(scoops) for scoops, name in plans.items()}
        name = max(gains, key=lambda name: gains[name])
        if self._rearrange_to_serve(gains[name] + _REARRANGE_TOKEN):
            steps = self._plan(table.hand, to_the_end=True, is_first=False)
        else:
            steps = self._pick(name, self._plan(picks[name], to_the_end=True))
        for step in steps:
            table.place(step.move.scoop, step.seat, step.cone, step.move.spot)
        if table.may_stop:
            extra = self._best_step(table.centre + table.hand, {self._seat: self._parlor.cones}, is_last=True)
            least = 0 if table.is_placing else self._keeping(_EXTRA_SCOOP)
            if table.rules.just_one_extra and extra and extra.gain > least:
                table.stop((extra.move.scoop, extra.cone, extra.move.spot))
            elif table.is_placing:
                table.stop()

    def _keeping(self, worth: float) -> float:
        """What a token is worth unspent. That falls as the last tourists go."""
        return worth * min(1, (len(self._table.queue) + len(self._table.row) - 1) / len(self._table.parlors))

    def _gain(self, scoops: Sequence[Scoop]) -> float:
        steps = self._plan(scoops, to_the_end=False)
        return sum([step.gain for step in steps]) if steps else float("-inf")

    def _pick(self, name: str, steps: list[Step]) -> list[Step]:
        """Makes the pick, and returns the steps to take. It drops the last steps if that is worth a token."""
        totals = list(accumulate(step.gain for step in steps))
        wanted = totals.index(max(totals)) + 1
        if max(totals) - totals[-1] > _STOPPING_TOKEN:
            if "just-two" in self._parlor.tokens and wanted <= self._table.rules.just_two_scoops:
                self._table.pick(name, [step.move.scoop.upright for step in steps[:wanted]])
                return steps[:wanted]
            if "just-one" in self._parlor.tokens:
                steps = steps[:wanted]
        self._table.pick(name)
        return steps

    def _plan(self, scoops: Sequence[Scoop], *, to_the_end: bool, is_first: bool = True) -> list[Step]:
        """Repeats the best step: as long as the rules demand if `to_the_end`, else while the bot's own cones gain."""
        cones = {self._seat: list(self._parlor.cones)}
        hand = list(scoops)
        steps: list[Step] = []
        while hand:
            step = self._best_step(hand, {self._seat: cones[self._seat]})
            if not (is_first and not steps) and (step is None or step.gain <= 0):
                if not to_the_end:
                    break
                cones = {seat: cones.get(seat) or list(each.cones) for seat, each in enumerate(self._table.parlors)}
                step = self._best_step(hand, cones)
            if step is None:
                break
            steps.append(step)
            cones[step.seat][step.cone] = step.move.result
            hand.remove(step.move.scoop.upright)
            if step.move.clashes:
                break
        return steps

    def _best_step(self, hand: Sequence[Scoop], cones: dict[int, list[IceCream]], is_last: bool = False) -> Step | None:
        best_move, rivals = self._appraiser.best_move, len(self._table.parlors) - 1
        best, most = None, float("-inf")
        for seat, ices in cones.items():
            is_own = seat == self._seat
            for cone, ice in enumerate(ices):
                for scoop in hand:
                    if move := best_move(ice, scoop, is_own):
                        gain = move.gain if is_own else move.gain / rivals
                        is_cut_short = move.clashes and len(hand) > 1 and not is_last
                        rank = gain - _EARLY_CLASH if is_cut_short and gain > 0 else gain
                        if rank > most:
                            best, most = Step(gain, seat, cone, move), rank
        return best

    def _near_misses(self, lacking: int) -> list[tuple[int, IceCream, Order]]:
        """The cones that serve nobody, each with a tourist who lacks at most this many scoops.

        There are none once Rearrange is spent.
        """
        if "rearrange" not in self._parlor.tokens:
            return []
        found = []
        for cone, ice in enumerate(self._parlor.cones):
            facts = facts_of(ice.stack)
            if not facts.gaps[0]:
                orders = [each for each in self._table.row if ice.size in each.cones and each.missing(facts) <= lacking]
                if all(order.fault(ice) for order in orders):
                    found += [(cone, ice, order) for order in orders]
        return found

    def _swap_to_serve(self) -> None:
        for cone, ice, order in self._near_misses(0):
            for first, second in combinations(ice.spots if order.preference else (), 2):
                for flips in product((False, True), repeat=2):
                    swapped = ice.swapped(first, second, flips)
                    if swapped.stack.is_grouped and not order.fault(swapped):
                        self._table.swap(cone, first, second, flips)
                        return

    def _rearrange_to_serve(self, to_beat: float) -> bool:
        best = None
        for cone, ice, order in self._near_misses(1):
            gain = order.points - self._appraiser.worth(ice.stack)
            for scoop in self._table.centre if gain > to_beat else ():
                if rescue := _rescue(ice.stack, order, scoop.left, scoop.right):
                    to_beat, best = gain, (cone, scoop.flipped if rescue[1] else scoop, rescue[0])
        if best:
            cone, scoop, spot = best
            self._table.pick(self._table.rules.menu.flavours[scoop.left])
            self._table.place_rearranging(scoop, cone, spot)
        return bool(best)

    def steal(self) -> bool:
        """Take one scoop, if any is worth it."""
        appraiser, table = self._appraise(), self._table
        best, most = None, 0.0
        for rival in table.victims:
            for theirs, ice in enumerate(table.parlors[rival].cones):
                for spot in ice.loose_spots:
                    scoop = ice.scoop_at(spot)
                    if step := self._best_step([scoop], {self._seat: self._parlor.cones}):
                        harm = appraiser.worth(ice.stack) - appraiser.worth(ice.minus(spot).stack)
                        gain = step.gain + harm / (len(table.parlors) - 1)
                        if gain > most:
                            is_flipped = step.move.scoop != scoop
                            best, most = (rival, theirs, spot, step.cone, step.move.spot, is_flipped), gain
        if best:
            table.steal(*best)
        return bool(best)

    def choose_sale(self, sales: Sequence[tuple[int, Order]]) -> tuple[int, Order] | None:
        """The best paid sale, and of equals one that saves Cheaper. None if building higher would pay more."""
        cones = self._parlor.cones
        paid = {(cone, order): order.bill(cones[cone]).total for cone, order in sales}
        ripe = [
            (cone, order) for cone, order in sales if paid[cone, order] >= taller_prospect(cones[cone].stack, order)
        ]
        return max(ripe, key=lambda sale: (paid[sale], not sale[1].fault(cones[sale[0]])), default=None)


@lru_cache(maxsize=CACHE_SIZE)
def _rescue(stack: Stack, order: Order, left: int, right: int) -> tuple[int, bool] | None:
    """The spot where Rearrange can put a scoop so that the tourist is served, and whether the scoop is flipped."""
    for turned, spot, result in IceCream(stack).rearrangements(Scoop(left, right, 0)):
        if not order.fault(result):
            return spot, turned.left != left
    return None
