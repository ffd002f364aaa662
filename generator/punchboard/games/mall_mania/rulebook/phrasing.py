"""The rules that a game plays by, as the values of the placeholders in its rulebook's phrases."""

import math
from collections.abc import Sequence

from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.house_rules import ACTIONS, ADVANCED_ACTIONS, MallRules
from punchboard.games.mall_mania.theme import MallLook
from punchboard.rulebook.setter import Setter, note_missing_clauses, span

_SECONDS_A_TURN, _MINUTES_TO_SET_UP_AND_SCORE = 40, 5  # guesses, since no people have been timed
_TURNS_A_CELL = 2  # Bots fill a large map in about twice as many turns as a unit has cells.
_TILES_WITHOUT_A_TURN = 4  # a player's first two, and those that Extra places


def setter_for(tiles: Sequence[AreaTile], players: Sequence[int], look: MallLook) -> Setter:
    rules = look.rules
    seconds = (_turns(tiles, rules, count) * count * _SECONDS_A_TURN for count in (players[0], players[-1]))
    fewest, most = (_MINUTES_TO_SET_UP_AND_SCORE + 5 * math.ceil(each / 300) for each in seconds)
    plain: dict[str, object] = {
        "cells": rules.cells,
        "market": rules.market_size,
        "turns": _turns(tiles, rules, players[0]),
        "cost": rules.change_cost,
        "bank-points": rules.bank_points,
        "salvage-squares": rules.salvage_squares,
        "most-actions": rules.actions_a_turn,
        "closing": rules.closing.start,
        "room": _room(tiles, look),
        "score-maps": "",  # Themes of format 1 may have it in rules-scoring-text.
        "seats": span(players),
        "minutes": span((fewest, most)),
        **{action: look.word(f"rules-{action}") for action in ACTIONS + ADVANCED_ACTIONS},
    }
    plain |= _amounts(Setter(look, plain), rules)
    clauses = _clauses(Setter(look, plain), rules)
    note_missing_clauses(look, clauses)
    return Setter(look, plain | clauses)


def _room(tiles: Sequence[AreaTile], look: MallLook) -> int:
    """The side in centimetres of a square round the start tile that holds any map, turned any way."""
    squares = 1 + 2 * max((tile.reach for tile in tiles), default=0)
    return 5 * math.ceil(squares * look.sizes.unit * look.scale / 50)


def _turns(tiles: Sequence[AreaTile], rules: MallRules, players: int) -> int:
    """Turns for each player: the rounds, or else as many as the tiles and the room allow."""
    share = sum(tile.count for tile in tiles) // players - _TILES_WITHOUT_A_TURN
    return rules.tiles_a_player or max(1, min(share, _TURNS_A_CELL * rules.cells**2))


def _amounts(setter: Setter, rules: MallRules) -> dict[str, str]:
    def counted(count: int, thing: str) -> str:
        return setter.word(f"rules-{thing}" if count == 1 else f"rules-{thing}s", count=count)

    return {
        "market-tiles": counted(rules.market_size, "tile"),
        "price": counted(rules.change_cost, "tile"),
        "salvage-size": counted(rules.salvage_squares, "square"),
        "bank-worth": counted(rules.bank_points, "point"),
        "square-worth": counted(rules.square_points, "point"),
        "group-worth": counted(rules.group_points, "point"),
    }


def _clauses(setter: Setter, rules: MallRules) -> dict[str, str]:
    """The phrases that depend on house rules, by their placeholders.

    One in `either`, such as `{keep}`, is `rules-keep-yes` or `rules-keep-no`. One in `only_if` is a phrase or nothing.
    """
    either = {
        "first-map": rules.turn_first_map,
        "touch": rules.must_touch,
        "free-discard": rules.free_discard,
        "keep": rules.keep_maps,
        "one-action": rules.actions_a_turn == 1,
        "chain": rules.chain_actions,
        "later-ties": rules.later_wins_ties,
    }
    only_if = {
        "score-groups": rules.group_points,
        "count-rounds": rules.tiles_a_player,
        "score-kept": rules.keep_maps,
        "score-banked": rules.advanced_actions,
        "aid-touch": rules.must_touch,
        "aid-inside": not rules.pay_outside,
        "aid-keep": rules.keep_maps,
        "aid-no-fit": not rules.free_discard,
        "aid-turn-moves": rules.advanced_actions,
        "aid-groups": rules.group_points,
        "aid-pile": rules.keep_maps or rules.advanced_actions,
        "aid-early": rules.closing,
    }
    clauses = {
        **{name: setter.word(f"rules-{name}-{'yes' if holds else 'no'}") for name, holds in either.items()},
        **{name: setter.word(f"rules-{name}") if holds else "" for name, holds in only_if.items()},
    }
    return clauses | ({"one-action": setter.word("rules-every-action")} if rules.actions_a_turn == len(ACTIONS) else {})
