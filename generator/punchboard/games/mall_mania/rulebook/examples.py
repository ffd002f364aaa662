"""The positions that the rulebook shows. The engine lays every tile, so none can break a rule.

They bring their own tiles, so that they hold for any deck. A tile is named by its rows of units.
"""

from functools import cache
from typing import NamedTuple

from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.house_rules import AdvancedRules, MallRules
from punchboard.games.mall_mania.rules import Mall, Placed, Tile, tiles_of
from punchboard.load.model import validate
from punchboard.load.run import Run
from punchboard.play.moves import refuse
from punchboard.scene.polyomino import Square

_MAPS = {
    "A": "...2 1.*. AA.. AA..",
    "D": "1... ..*. ..DD 2.DD",
    "CC": "####1#.2 ####.*#. ##CCCC.. ##CCCC.4",
    "CC BB": "##1..### ###.*.## ##CCCC.. ##CCCC.2 3.BB##BB ..BB##BB ######## ########",
}
MARKET = ("D. DA", "AA", "BBC .B.", "C", ".CC AA.", "DD", "AA DD", "B. BC")


class _Lay(NamedTuple):
    tile: str
    corner: Square
    turns: int


class _Change(NamedTuple):
    tile: str
    turns: int
    paid: tuple[Square, ...]  # a square of each tile


# One player's turns in a simulated game. The last map's zones earned the banked tiles.
_GAME = (
    _Lay("BB. .AA", (-2, 0), 1),
    _Lay("B. BD", (-2, -1), 1),
    _Lay("BB", (0, -1), 0),
    _Change("CC", 1, ((-2, -1), (0, -1))),
    _Lay("B. B. CC", (-1, 1), 3),
    _Lay("BB", (0, -1), 0),
    _Lay("DDBB", (-2, -3), 1),
    _Lay("B", (-1, -1), 0),
    _Change("CC BB", 1, ((0, -1), (-1, -1))),
    _Lay("CCD", (-3, -4), 1),
    _Lay("AAB", (-3, 3), 0),
    _Lay("C. CD", (-4, -2), 0),
    _Lay(".B .B DD", (-1, -2), 1),
    _Lay("A. AC", (-4, 2), 1),
)
_LAST_CHANGE = 8


@cache
def tiles() -> dict[str, Tile]:
    def design(name: str) -> AreaTile:
        cells = {"map": _MAPS[name].split()} if name in _MAPS else {}
        return validate(AreaTile, {"kind": "area-tile", "id": name, "units": name.split(), **cells}, Run())

    names = dict.fromkeys([*_MAPS, *MARKET, *(step.tile for step in _GAME)])
    return {tile.id: tile for tile in tiles_of(map(design, names))}


def _lay(mall: Mall, *placed: Placed) -> Mall:
    for each in placed:
        refuse(mall.fault(each))
        mall = mall.plus(each)
    return mall


def opening(rules: MallRules) -> Mall:
    return Mall.start(tiles()["B"], tiles()["A"].maps[0], rules)


def two_turns_later(rules: MallRules) -> Mall:
    """The opening with two more tiles: one covers a number, and the other a zone."""
    return _lay(opening(rules), tiles()["CC"].at((1, -1), 1), tiles()["DD"].at((-1, 1)))


def attempts() -> dict[str, Placed]:
    """Ways to lay a tile beside the start tile, by the word that explains each."""
    tile = tiles()["D. DA"]
    return {"fits": tile.at((0, 1), 2), "outside": tile.at((1, 0)), "corner": tile.at((-2, 1), 1)}


def after_turns(count: int, rules: MallRules) -> Mall:
    """The example game. Its moves follow the standard rules, but it is scored by `rules`."""
    mall = Mall.start(tiles()["B"], tiles()["D"].maps[0], AdvancedRules())
    for step in _GAME[:count]:
        tile = tiles()[step.tile]
        if isinstance(step, _Change):
            payment = [placed for placed in mall.placed if placed.squares.keys() & step.paid]
            mall = mall.changed(tile.maps[step.turns], payment)
        else:
            placed = tile.at(step.corner, step.turns)
            mall = _lay(mall, placed)
            mall = mall.banking() if "bank" in mall.actions(placed) else mall
    return mall._replace(rules=rules, kept=mall.kept if rules.keep_maps else ())


class Change(NamedTuple):
    before: Mall
    payment: list[Placed]
    after: Mall


def change(rules: MallRules) -> Change:
    """A change from a finished map to one that leaves some squares outside, paid for with the smallest tiles."""
    before, step = after_turns(_LAST_CHANGE, rules), _GAME[_LAST_CHANGE]
    area = tiles()[step.tile].maps[step.turns]
    payment = sorted(before.payable(area), key=lambda placed: placed.tile.size)[: rules.change_cost]
    return Change(before, payment, before.changed(area, payment))


def first_map_finished(rules: MallRules) -> Mall:
    return after_turns(3, rules)


def final(rules: MallRules) -> Mall:
    return after_turns(len(_GAME), rules)
