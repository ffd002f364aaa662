"""One game between bots, with notes on how it went."""

import random
from collections.abc import Sequence

from punchboard.games.ice_dream_cone.bots.aimless import RandomBot
from punchboard.games.ice_dream_cone.bots.greedy import GreedyBot
from punchboard.games.ice_dream_cone.rules import Order, ParlorTable, Supply, numbers
from punchboard.play.playbook import MOST_TURNS, Chance, Outcome, Pricing, Ratio, Showing

ACTIONS = (*numbers.TOKENS, "steal", "cheaper")
FIGURES = (
    Ratio("tourists_served", "Tourists served", "served", "tourists", is_share=True),
    Ratio("scoops_a_serving", "Scoops in a served ice cream", "scoops served", "served"),
    Ratio("second_layer", "Servings with a second layer", "second layers", "served", is_share=True),
    Ratio("triples", "Servings with three of a flavour", "triples", "served", is_share=True),
    Ratio("sequences", "Servings with a sequence", "sequences", "served", is_share=True),
    Ratio("pairs", "Servings with a pair of symbols", "pairs", "served", is_share=True),
    Ratio("cones_discarded", "Cones discarded a game", "cones discarded", "games"),
)
PRICING = Pricing("tourist", "Points", "Rounds waited a serving")


def play(supply: Supply, bots: Sequence[str], seed: str) -> Outcome:
    return _Match(supply, bots, seed).played()


class _Match:
    def __init__(self, supply: Supply, bots: Sequence[str], seed: str) -> None:
        self._table = table = ParlorTable(supply, len(bots), seed)
        chance = random.Random(f"{seed} bots")
        self._players = [
            GreedyBot(table, seat) if name == "greedy" else RandomBot(table, seat, chance)
            for seat, name in enumerate(bots)
        ]
        self._outcome = Outcome()

    def played(self) -> Outcome:
        table, outcome = self._table, self._outcome
        waited: dict[str, int] = {}
        while not table.ending and table.turns_played < MOST_TURNS:
            for order in table.row:
                waited[order.id] = waited.get(order.id, 0) + 1
            self._scoop()
            self._serve()
            table.end_turn()
            self._discard_cones()
        served = [order for parlor in table.parlors for order in parlor.served]
        for orders, claimed in ((served, True), (table.gone, False)):
            for order in orders:
                rounds = waited.pop(order.id, 0) / len(table.parlors)
                outcome.showings.append(Showing(order.id, claimed, order.points * claimed, rounds))
        outcome.chances += [
            Chance(token, token not in each.tokens) for each in table.parlors for token in numbers.TOKENS
        ]
        won = sum(order.reward == "cheaper" for order in served)
        outcome.chances += [Chance("cheaper", index < outcome.tally["cheaper"]) for index in range(won)]
        outcome.tally["tourists"] = numbers.TOURISTS_A_PLAYER * len(table.parlors)
        outcome.scores, outcome.winner = table.scores, table.winner
        outcome.turns, outcome.ending = table.turns_played, table.ending
        return outcome

    def _discard_cones(self, keep_newest: bool = False) -> None:
        for seat in self._table.crowded:
            self._table.discard_cone(seat, self._players[seat].spare_cone(keep_newest))
            self._outcome.tally["cones discarded"] += 1

    def _scoop(self) -> None:
        table = self._table
        while table.centre and not table.placed:
            if table.must_draw:
                table.draw_cone()
                self._discard_cones(keep_newest=True)
            else:
                self._players[table.seat].scoop()

    def _serve(self) -> None:
        table, player = self._table, self._players[self._table.seat]
        while sales := table.sales():
            cone, order = player.choose_sale(sales)
            self._sell(cone, order)
            self._discard_cones()
            if table.steals:
                has_stolen = False
                while table.steals and player.steal():
                    has_stolen = True
                self._outcome.chances.append(Chance("steal", has_stolen))

    def _sell(self, cone: int, order: Order) -> None:
        ice, tally = self._table.parlor.cones[cone], self._outcome.tally
        bill = self._table.serve(cone, order)
        tally["served"] += 1
        tally["cheaper"] += bool(order.fault(ice))
        tally["scoops served"] += len(ice.spots)
        tally["second layers"] += ice.stack.layers > 1
        tally["triples"] += bool(bill.triples)
        tally["sequences"] += bool(bill.sequence)
        tally["pairs"] += bool(bill.pairs)
