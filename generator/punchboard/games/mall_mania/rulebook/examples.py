"""The positions that the rulebook shows. The engine lays every tile, so none can break a rule.

They bring their own tiles, so that they hold for any deck.
"""

from functools import cache
from typing import NamedTuple

from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.rules import Mall, Placed, Tile, numbers, tiles_of
from punchboard.load.model import validate
from punchboard.load.run import Run
from punchboard.play.moves import refuse

_DESIGNS = {
    "single-01": ("A", "...4 3.*. AA.. AA.."),
    "larger-map": ("DD", "........ .DD*.DD. 7DD.6DD8 ........"),
    "single-02": ("B", ""),
    "single-03": ("C", ""),
    "single-04": ("D", ""),
    "domino-01": ("AA", ""),
    "domino-03": ("CC", ""),
    "domino-04": ("DD", ""),
    "bar-06": ("BBC", ""),
    "corner-04": ("D. DA", ""),
    "corner-02": ("B. BC", ""),
    "o-01": ("AA DD", ""),
    "s-01": (".CC AA.", ""),
    "t-02": ("BBC .B.", ""),
}


@cache
def designs() -> dict[str, AreaTile]:
    def design(name: str, units: str, cells: str) -> AreaTile:
        fields = {"kind": "area-tile", "id": name, "units": units.split()} | ({"map": cells.split()} if cells else {})
        return validate(AreaTile, fields, Run())

    return {name: design(name, *rows) for name, rows in _DESIGNS.items()}


@cache
def tiles() -> dict[str, Tile]:
    return {tile.id: tile for tile in tiles_of(designs().values())}


def _lay(mall: Mall, *placed: Placed) -> Mall:
    for each in placed:
        refuse(mall.fault(each))
        mall = mall.plus(each)
    return mall


def opening() -> Mall:
    return Mall.start(tiles()["single-02"], tiles()["single-01"].maps[0])


def two_turns_later() -> Mall:
    """One tile covers a number, and the other a zone."""
    return _lay(opening(), tiles()["domino-03"].at((1, -1), 1), tiles()["domino-04"].at((-1, 1)))


def attempts() -> dict[str, Placed]:
    """Ways to lay a tile beside the start tile, by the word that explains each."""
    tile = tiles()["corner-04"]
    return {"fits": tile.at((0, 1), 2), "outside": tile.at((1, 0)), "corner": tile.at((-2, 1), 1)}


class Change(NamedTuple):
    before: Mall
    payment: tuple[Placed, ...]
    after: Mall


def change() -> Change:
    """From a finished map to a larger one."""
    before = _lay(two_turns_later(), tiles()["domino-01"].at((-2, 0)))
    payment = before.placed[-numbers.CHANGE_COST :]
    return Change(before, payment, before.changed(tiles()["larger-map"].maps[0], payment))


def final() -> Mall:
    """The same mall at the end, with a banked tile. Its last tile was laid while the map was turned another way."""
    mall, tile = change().after, tiles()
    mall = _lay(mall, tile["bar-06"].at((0, 1)), tile["s-01"].at((-3, 0)), tile["single-03"].at((2, 0)))
    turned = _lay(mall.on(mall.area.tile.maps[3]), tile["domino-04"].at((2, 2), 1))
    return turned.on(mall.area).keeping(numbers.BANK_POINTS)
