"""One game between bots, with notes on how it went."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard.games.mall_mania.bots.greedy import GreedyBot
from punchboard.games.mall_mania.bots.random_bot import RandomBot
from punchboard.games.mall_mania.rules import Mall, MallTable, Tile
from punchboard.games.mall_mania.rules.table import Supply
from punchboard.play.playbook import Appearance, Chance, Outcome, Pricing, Ratio

FIGURES = (
    Ratio("last_map_fullness", "The last map's fullness", "squares inside", "last maps' squares", is_share=True),
    Ratio("squares_out_of_bounds", "Squares a player ends out of bounds", "squares outside", "seats"),
    Ratio("maps_turned", "Maps turned a game", "maps turned", "games"),
    Ratio("area_changes", "Area changes a player", "changes", "seats"),
    Ratio("first_change_turn", "Turn of a player's first change", "first change turns", "first changes"),
    Ratio("maps_kept", "Changes that kept a finished map", "maps kept", "changes", is_share=True),
    Ratio("map_value_range", "Points between the best and worst map", "map value range", "games"),
    Ratio("turns_wasted", "Turns a player wastes on a discard", "discarded", "seats"),
    Ratio("tiles_discarded", "Tiles taken only to discard", "discarded", "turns", is_share=True),
    Ratio("blind_draws", "Tiles drawn blind", "blind draws", "turns", is_share=True),
)
PRICING = Pricing("tile", "Points a use", "Squares")


class Action(NamedTuple):
    """The actions that were open, the one taken if any, and the mall before and after it."""

    offered: tuple[str, ...]
    taken: str | None
    before: Mall
    after: Mall


class Turn(NamedTuple):
    """What a bot did with its tile, its mall before and after that, and the actions that followed."""

    seat: int
    round: int
    market: tuple[Tile, ...]
    tile: Tile
    drew_blind: bool
    use: str  # "place", "change" or "discard"
    before: Mall
    after: Mall
    actions: list[Action]


def turns(table: MallTable, bots: Sequence[str], seed: str) -> Iterator[Turn]:
    """Plays a game to its end, and yields each turn."""
    rng = random.Random(f"{seed} bots")
    players = [GreedyBot(table) if name == "greedy" else RandomBot(table, rng) for name in bots]
    while not table.ending:
        player, market, before = players[table.seat], tuple(table.market), table.mall
        player.use_tile()
        after, actions = table.mall, []
        while offered := table.actions:
            mall = table.mall
            actions.append(Action(offered, player.act(), mall, table.mall))
            if not actions[-1].taken:
                break
        if after is before:
            use, tile = "discard", table.discards[-1]
        elif len(after.placed) > len(before.placed):
            use, tile = "place", after.placed[-1].tile
        else:
            use, tile = "change", after.area.tile
        turn = Turn(table.seat, table.round, market, tile, table.drew_blind, use, before, after, actions)
        table.end_turn()
        yield turn


def play(supply: Supply, bots: Sequence[str], seed: str) -> Outcome:
    table, outcome = MallTable(*supply, len(bots), seed), Outcome()
    values = [tile.maps[0].total for tile in table.market + table.bag if tile.size > 1] or [0]
    outcome.tally["map value range"] = max(values) - min(values)
    changed: set[int] = set()
    for turn in turns(table, bots, seed):
        _note_turn(outcome, turn, turn.seat in changed)
        if turn.use == "change":
            changed.add(turn.seat)
    for seat, mall in enumerate(table.malls):
        _note_mall(outcome, mall)
        if seat in changed:
            _note_map(outcome, mall, True)
    outcome.scores, outcome.winner = table.scores, table.winner
    outcome.turns, outcome.ending = table.turns_played, table.ending
    return outcome


def _gain(before: Mall, after: Mall) -> int:
    return after.score().total - before.score().total


def _note_turn(outcome: Outcome, turn: Turn, has_changed: bool) -> None:
    tally, before = outcome.tally, turn.before
    tally["blind draws"] += turn.drew_blind
    tally["discarded"] += turn.use == "discard"
    if turn.use == "place":
        outcome.appearances.append(Appearance(turn.tile.id, True, _gain(before, turn.after), turn.tile.size))
    elif turn.use == "change":
        tally.update({"changes": 1, "maps kept": before.would_keep_map})
        if has_changed:
            _note_map(outcome, before, before.would_keep_map)
        else:
            tally.update({"first changes": 1, "first change turns": turn.round})
    for offered, taken, before, after in turn.actions:
        outcome.chances += [
            Chance(each, each == taken, _gain(before, after) if each == taken else 0) for each in offered
        ]
        tally["maps turned"] += after.area is not before.area


def _note_map(outcome: Outcome, mall: Mall, has_scored: bool) -> None:
    """Records a tile that was used as a map. Its pay is what its numbers scored."""
    tile = mall.area.tile
    outcome.appearances.append(Appearance(tile.id, True, sum(mall.score().numbers) if has_scored else 0, tile.size))


def _note_mall(outcome: Outcome, mall: Mall) -> None:
    inside = mall.area.inside
    outcome.tally["squares outside"] += mall.outside.bit_count()
    outcome.tally["squares inside"] += (mall.covered & inside).bit_count()
    outcome.tally["last maps' squares"] += inside.bit_count()
    outcome.points_from.update(mall.score().by_source)
