"""The rules that a game plays by, as the values of the placeholders in its rulebook's phrases."""

import math
from collections.abc import Sequence

from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.house_rules import ACTIONS, ADVANCED_ACTIONS, MallRules
from punchboard.games.mall_mania.theme import MallLook
from punchboard.games.mall_mania.tile_map import CELLS
from punchboard.rulebook.setter import Setter, note_missing_clauses

_SECONDS_A_TURN, _MINUTES_TO_SET_UP_AND_SCORE = 40, 5  # guesses, since no people have been timed
_MARKET_SQUARES = 5  # the depth of the strip between the players


def setter_for(tiles: Sequence[AreaTile], players: Sequence[int], look: MallLook) -> Setter:
    rules = look.rules
    fewest, most = (_minutes(rules, count) for count in (players[0], players[-1]))
    plain: dict[str, object] = {
        "cells": CELLS,
        "market": rules.market_size,
        "turns": rules.tiles_a_player,
        "cost": rules.change_cost,
        "bank-points": rules.bank_points,
        "salvage-squares": rules.salvage_squares,
        "most-actions": rules.actions_a_turn,
        "closing": rules.closing.start,
        "room": _centimetres(_mall_squares(tiles), look),
        "minutes": f"{fewest}–{most}" if fewest < most else most,
        **{action: look.word(f"rules-{action}") for action in ACTIONS + ADVANCED_ACTIONS},
    }
    plain |= _amounts(Setter(look, plain), rules)
    clauses = _clauses(Setter(look, plain), rules)
    note_missing_clauses(look, "mall-mania", clauses)
    return Setter(look, plain | clauses)


def table_space(tiles: Sequence[AreaTile], players: int, look: MallLook) -> str:
    """The size of table in centimetres that holds two rows of malls with the market between them."""
    side, between = (_centimetres(squares, look) for squares in (_mall_squares(tiles), _MARKET_SQUARES))
    return f"{side * math.ceil(players / 2)}\u00a0×\u00a0{2 * side + between}"


def _mall_squares(tiles: Sequence[AreaTile]) -> int:
    """The side of a square round the start tile that holds any map, turned any way."""
    return 1 + 2 * max((tile.reach for tile in tiles), default=0)


def _centimetres(squares: int, look: MallLook) -> int:
    return 5 * math.ceil(squares * look.sizes.unit * look.scale / 50)


def _minutes(rules: MallRules, players: int) -> int:
    return _MINUTES_TO_SET_UP_AND_SCORE + 5 * math.ceil((rules.tiles_a_player or 25) * players * _SECONDS_A_TURN / 300)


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
        "plan-keep": rules.keep_maps,
        "pay-outside": rules.pay_outside,
        "one-action": rules.actions_a_turn == 1,
        "chain": rules.chain_actions,
        "later-ties": rules.later_wins_ties,
    }
    only_if = {
        "score-groups": rules.group_points,
        "score-maps": rules.keep_maps,
    }
    return {
        **{name: setter.word(f"rules-{name}-{'yes' if holds else 'no'}") for name, holds in either.items()},
        **{name: setter.word(f"rules-{name}") if holds else "" for name, holds in only_if.items()},
    }
