"""A tile's units and the map drawn on them."""

from collections.abc import Mapping
from dataclasses import dataclass

from punchboard.scene.polyomino import Square

TYPES = ("A", "B", "C", "D")
ACTIONS = {"A": "turn", "B": "bank", "C": "trade", "D": "salvage"}
CELLS = 4  # along a unit's side

Units = Mapping[Square, str]


@dataclass(frozen=True)
class TileMap:
    """Positions are cells from the tile's top left. `zones` has the top left cell of each unit's 2 x 2 action zone.

    Nothing may be built on a `blocked` cell.
    """

    star: Square
    zones: Mapping[Square, Square]
    numbers: Mapping[Square, int]
    blocked: frozenset[Square] = frozenset()


def unit_of(cell: Square) -> Square:
    return cell[0] // CELLS, cell[1] // CELLS


def block(corner: Square, side: int) -> list[Square]:
    return [(corner[0] + x, corner[1] + y) for y in range(side) for x in range(side)]


def cells_of(unit: Square) -> list[Square]:
    return block((unit[0] * CELLS, unit[1] * CELLS), CELLS)


def steps(a: Square, b: Square) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
