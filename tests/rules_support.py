"""Short ways to write positions of both games."""

from functools import cache

from punchboard import load_game
from punchboard.games.ice_dream_cone.components import Tourist
from punchboard.games.ice_dream_cone.house_rules import STANDARD
from punchboard.games.ice_dream_cone.rules import IceCream, Order, Scoop, Supply
from punchboard.games.mall_mania.components import AreaTile, with_rules
from punchboard.games.mall_mania.house_rules import AdvancedRules, MallRules
from punchboard.games.mall_mania.rules import tiles_of
from support import EXAMPLES


def mall_rules(**rules):
    return MallRules.model_validate(rules)


def advanced_rules(**rules):
    return AdvancedRules.model_validate(rules)


def area_tile(rules=None, **fields):
    return with_rules(AreaTile.model_validate({"kind": "area-tile", **fields}), rules or mall_rules())


@cache
def advanced_tiles():
    return tiles_of(load_game(EXAMPLES / "advanced-mall").of_kind(AreaTile))


@cache
def standard_tiles():
    return tiles_of(load_game("mall-mania").of_kind(AreaTile))


@cache
def standard_supply():
    return Supply.of(load_game("ice-dream-cone").components)


def scoop(text):
    """Flavours by initial (v, c, s, m), left first, then the symbol's number if it is not 0: "v", "vc", "m2"."""
    flavours = text.rstrip("0123")
    return Scoop("vcsm".index(flavours[0]), "vcsm".index(flavours[-1]), int(text[len(flavours) :] or 0))


def ice(size, layers=""):
    """From the bottom up, with "/" between layers and "." for a gap."""
    rows = [layer.split() for layer in layers.split("/")]
    return IceCream.of(size, *([None if text == "." else scoop(text) for text in row] for row in rows))


def order(wants, rules=STANDARD, **fields):
    tourist = Tourist.model_validate({"kind": "tourist", "id": "t", "name": "T", "wants": wants, **fields})
    return Order.of(tourist, rules)
