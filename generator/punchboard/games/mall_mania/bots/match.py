"""One game between bots, with notes on how it went."""

import random
from collections.abc import Sequence
from itertools import compress

from punchboard.games.mall_mania.bots.aimless import RandomBot
from punchboard.games.mall_mania.bots.greedy import GreedyBot
from punchboard.games.mall_mania.rules import Mall, MallTable, Tile
from punchboard.play.playbook import MOST_TURNS, Chance, Outcome, Pricing, Ratio, Showing

FIGURES = (
    Ratio("area_changes", "Area changes a player", "changes", "seats"),
    Ratio("first_change_turn", "Turn of a player's first change", "first change turns", "first changes"),
    Ratio("maps_kept", "Changes that kept a finished map", "maps kept", "changes", is_share=True),
    Ratio("maps_turned", "Maps turned a game", "maps turned", "games"),
    Ratio("squares_out_of_bounds", "Squares a player ends out of bounds", "squares outside", "seats"),
    Ratio("blind_draws", "Tiles drawn blind", "blind draws", "turns", is_share=True),
    Ratio("tiles_discarded", "Tiles taken only to discard", "discarded", "turns", is_share=True),
)
PRICING = Pricing("tile", "Points a use", "Squares")


def play(tiles: Sequence[Tile], bots: Sequence[str], seed: str) -> Outcome:
    table, chance = MallTable(tiles, len(bots), seed), random.Random(f"{seed} bots")
    players = [GreedyBot(table) if name == "greedy" else RandomBot(table, chance) for name in bots]
    outcome = Outcome()
    has_changed = [False] * len(bots)
    while not table.ending and table.turns_played < MOST_TURNS:
        player, before = players[table.seat], table.mall
        player.use_tile()
        outcome.tally["blind draws"] += table.drew_blind
        if table.mall is before:
            outcome.tally["discarded"] += 1
        elif len(table.mall.placed) > len(before.placed):
            tile, gain = table.mall.placed[-1].tile, table.mall.score().total - before.score().total
            outcome.showings.append(Showing(tile.id, True, gain, tile.size))
        else:
            if has_changed[table.seat]:
                _note_map(outcome, before, before.map_is_finished)
            _note_change(outcome, before, 0 if has_changed[table.seat] else table.turns_played // len(bots) + 1)
            has_changed[table.seat] = True
        if offered := table.actions:
            before = table.mall
            taken = player.act()
            gain = table.mall.score().total - before.score().total
            outcome.chances += [Chance(action, action == taken, gain * (action == taken)) for action in offered]
            outcome.tally["maps turned"] += table.mall.area is not before.area
        table.end_turn()
    for mall in compress(table.malls, has_changed):
        _note_map(outcome, mall, True)
    outcome.tally["squares outside"] = sum((mall.covered & ~mall.area.inside).bit_count() for mall in table.malls)
    outcome.scores, outcome.winner = table.scores, table.winner
    outcome.turns, outcome.ending = table.turns_played, table.ending
    return outcome


def _note_map(outcome: Outcome, mall: Mall, has_scored: bool) -> None:
    """A tile that was chosen as a map pays what its numbers scored."""
    tile = mall.area.tile
    outcome.showings.append(Showing(tile.id, True, sum(mall.score().numbers) * has_scored, tile.size))


def _note_change(outcome: Outcome, before: Mall, first_turn: int) -> None:
    outcome.tally["changes"] += 1
    outcome.tally["maps kept"] += before.map_is_finished
    outcome.tally["first changes"] += bool(first_turn)
    outcome.tally["first change turns"] += first_turn
