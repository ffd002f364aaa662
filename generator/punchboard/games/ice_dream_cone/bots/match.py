"""One game between bots, with notes on how it went."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence

from punchboard.games.ice_dream_cone.bots.appraisal import scoops_needed
from punchboard.games.ice_dream_cone.bots.greedy import GreedyBot
from punchboard.games.ice_dream_cone.bots.random_bot import RandomBot
from punchboard.games.ice_dream_cone.components import TOKENS
from punchboard.games.ice_dream_cone.house_rules import ParlorRules
from punchboard.games.ice_dream_cone.rules import IceCream, Order, ParlorTable, Supply
from punchboard.games.ice_dream_cone.rules.board import Turn
from punchboard.play.playbook import MOST_TURNS, Appearance, Chance, Outcome, Pricing, Ratio

ACTIONS = (*TOKENS, "steal", "cheaper")
FIGURES = (
    Ratio("tourists_served", "Tourists served", "served", "tourists", is_share=True),
    Ratio("scoops_a_serving", "Scoops in a served ice cream", "scoops served", "served"),
    Ratio("second_layer", "Servings with a second layer", "second layers", "served", is_share=True),
    Ratio("third_layer", "Servings with a third layer", "third layers", "served", is_share=True),
    Ratio("triples", "Servings with three of a flavour", "triples", "served", is_share=True),
    Ratio("sequences", "Servings with a sequence", "sequences", "served", is_share=True),
    Ratio("pairs", "Servings with a pair of symbols", "pairs", "served", is_share=True),
    Ratio("cones_discarded", "Cones discarded a game", "cones discarded", "games"),
    Ratio("own_cone_spoilt", "Turns that spoil a cone of one's own", "own cones spoilt", "turns", is_share=True),
)
PRICING = Pricing("tourist", "Points", "Rounds waited a serving")
_SOURCES = ("tourists", "triples", "sequences", "pairs", "layers")  # as a Bill lists them


def unplayed(rules: ParlorRules) -> list[str]:
    new = rules.menu.new
    return [*(f'the token "{name}"' for name in new.tokens), *(f'the reward "{name}"' for name in new.rewards)]


def play(supply: Supply, bots: Sequence[str], seed: str) -> Outcome:
    match = Match(supply, bots, seed)
    for _ in match.turns():
        pass
    return match.outcome


class Match:
    def __init__(self, supply: Supply, bots: Sequence[str], seed: str) -> None:
        self.table = table = ParlorTable(supply, len(bots), seed)
        rng = random.Random(f"{seed} bots")
        self._players = [
            GreedyBot(table, seat) if name == "greedy" else RandomBot(table, seat, rng)
            for seat, name in enumerate(bots)
        ]
        self.outcome = Outcome()
        self.outcome.points_from.update({**dict.fromkeys(_SOURCES, 0), "starting points": sum(table.scores)})
        self._waited: Counter[str] = Counter()

    def turns(self) -> Iterator[Turn]:
        """Plays the game, pausing in each turn once its scoops are placed, and again once it is over."""
        table = self.table
        while not table.ending and table.turns_played < MOST_TURNS:
            turn = table.turn
            self._waited.update(order.id for order in table.row)
            self._scoop()
            yield turn
            self._serve()
            self.outcome.chances += [Chance(token, True) for token in turn.tokens]
            table.end_turn()
            while (seat := table.crowded) is not None:
                table.make_room(self._spare_cone(seat, table.rules.full_parlor == "may-pass"))
            yield turn
        self._sum_up()

    def _sum_up(self) -> None:
        table, outcome = self.table, self.outcome
        served = [order for parlor in table.parlors for order in parlor.served]
        for orders, claimed in ((served, True), (table.gone, False)):
            for order in orders:
                rounds = self._waited.pop(order.id, 0) / len(table.parlors)
                outcome.appearances.append(Appearance(order.id, claimed, order.points * claimed, rounds))
        outcome.chances += [Chance(token, False) for parlor in table.parlors for token in parlor.tokens]
        won = sum(order.reward == "cheaper" for order in served)
        outcome.chances += [Chance("cheaper", index < outcome.tally["cheaper"]) for index in range(won)]
        outcome.tally["tourists"] = table.rules.tourists_a_player * len(table.parlors)
        outcome.scores, outcome.winner = table.scores, table.winner
        outcome.turns, outcome.ending = table.turns_played, table.ending

    def _spare_cone(self, seat: int, may_pass: bool) -> int | None:
        spare = self._players[seat].spare_cone(may_pass)
        self.outcome.tally["cones discarded"] += spare is not None
        return spare

    def _scoop(self) -> None:
        table, player = self.table, self._players[self.table.seat]
        while table.centre and not table.turn.placed:
            if table.may_draw and (table.must_draw or player.wants_cone()):
                table.draw_cone(self._spare_cone(table.seat, False) if table.is_full(table.parlor) else None)
            promising = [bool(ice.spots) and self._is_promising(ice) for ice in table.parlor.cones]
            player.scoop()
            cones = zip(promising, table.parlor.cones, strict=True)
            self.outcome.tally["own cones spoilt"] += any(was and not self._is_promising(ice) for was, ice in cones)

    def _is_promising(self, ice: IceCream) -> bool:
        """Whether an ice cream could still be built up for someone in the row."""
        orders, cheaper = (each for each in self.table.row if ice.size in each.cones), bool(self.table.parlor.cheaper)
        return any(scoops_needed(ice.stack, order, cheaper) is not None for order in orders)

    def _serve(self) -> None:
        table, player = self.table, self._players[self.table.seat]
        while (sales := table.sales()) and (sale := player.choose_sale(sales)):
            self._sell(*sale)
            if table.turn.cone_choices:
                table.choose_cone(player.choose_cone(table.turn.cone_choices))
            if table.turn.steals:
                while table.turn.steals and player.steal():
                    pass
                self.outcome.chances.append(Chance("steal", table.turn.victim is not None))

    def _sell(self, cone: int, order: Order) -> None:
        ice, tally = self.table.parlor.cones[cone], self.outcome.tally
        bill = self.table.serve(cone, order)
        self.outcome.points_from.update(dict(zip(_SOURCES, bill, strict=True)))
        tally["served"] += 1
        tally["cheaper"] += bool(order.fault(ice))
        tally["scoops served"] += len(ice.spots)
        tally["second layers"] += ice.stack.layers > 1
        tally["third layers"] += ice.stack.layers > 2
        tally["triples"] += bool(bill.triples)
        tally["sequences"] += bool(bill.sequence)
        tally["pairs"] += bool(bill.pairs)
