"""The map on a tile's units, and the rows of characters that a game file writes it as."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from punchboard.base.problems import InputError, Location
from punchboard.load.grids import GridRow
from punchboard.scene.polyomino import Square

TYPES = ("A", "B", "C", "D")
NEW_TYPES = ("E", "F", "G", "H")  # for expansions
ALL_TYPES = TYPES + NEW_TYPES
CELLS = 4  # along a unit's side, in the standard game
_FAR_ENOUGH = 5  # steps between numbers, and from the star
_LEGEND = ". is plain, # blocked, * the start, 1-9 points, a letter its unit's zone, - outside"

Units = Mapping[Square, str]  # the type of each unit


@dataclass(frozen=True)
class TileMap:
    """Positions are cells from the tile's top left. `zones` has the top left cell of each unit's 2 x 2 action zone.

    Nothing may be built on a `blocked` cell. A unit is `cells` wide and tall.
    """

    star: Square
    zones: Mapping[Square, Square]
    numbers: Mapping[Square, int]
    blocked: frozenset[Square] = frozenset()
    cells: int = CELLS


def unit_of(cell: Square, cells: int) -> Square:
    return cell[0] // cells, cell[1] // cells


def block(corner: Square, side: int) -> list[Square]:
    """The squares of a block that is `side` wide and tall, from its top left corner."""
    return [(corner[0] + x, corner[1] + y) for y in range(side) for x in range(side)]


def cells_of(unit: Square, cells: int) -> list[Square]:
    return block((unit[0] * cells, unit[1] * cells), cells)


def steps(a: Square, b: Square) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def middle_cell(choices: Sequence[Square], cells: Sequence[Square]) -> Square:
    """The first of the choices that are nearest to the middle of the cells."""
    middle = complex(*map(sum, zip(*cells, strict=True))) / len(cells)
    return min(choices, key=lambda cell: round(abs(complex(*cell) - middle), 6))


def spread_out(cells: Sequence[Square], star: Square, count: int) -> list[Square]:
    """Chooses cells that are far from the star and from each other. The nearest to the star comes first."""
    spots = [star]
    for _ in range(count):
        spots.append(max(cells, key=lambda cell: min(_FAR_ENOUGH, *(steps(cell, spot) for spot in spots))))
    return sorted(spots[1:], key=lambda cell: steps(cell, star))


def read_map(rows: Sequence[GridRow], units: Units, cells: int, where: Location | None) -> TileMap:
    width, height = (cells * (max(axis) + 1) for axis in zip(*units, strict=True))
    if len(rows) != height:
        message = f'the map has {len(rows)} rows, but "units" needs {height}'
        hint = f"a unit is {cells} x {cells} cells" + ("" if cells == CELLS else '; without "map", one is laid out')
        raise InputError(message, rows[min(height, len(rows) - 1)].where, hint)
    marks: dict[Square, str] = {}
    for y, row in enumerate(rows):
        for x, mark in enumerate(row.text.ljust(width, "-")):
            if fault := _fault(mark, units.get(unit_of((x, y), cells)), x >= len(row.text)):
                raise InputError(fault, row.at(x), _LEGEND)
            marks[x, y] = mark
    stars = [cell for cell, mark in marks.items() if mark == "*"]
    if not stars:
        raise InputError('the map has no star: mark the start cell with "*"', rows[0].where or where)
    if len(stars) > 1:
        raise InputError("the map has a second star here", rows[stars[1][1]].at(stars[1][0]))
    zones = {}
    for unit, letter in units.items():
        lettered = [cell for cell in cells_of(unit, cells) if marks[cell] == letter]
        if not lettered or lettered != block(lettered[0], 2):
            x, y = (lettered or cells_of(unit, cells))[0]
            raise InputError(f'this unit needs one 2 x 2 block of "{letter}" for its action zone', rows[y].at(x))
        zones[unit] = lettered[0]
    numbers = {cell: int(mark) for cell, mark in marks.items() if mark.isdigit()}
    return TileMap(stars[0], zones, numbers, frozenset(cell for cell, mark in marks.items() if mark == "#"), cells)


def _fault(mark: str, letter: str | None, past_row_end: bool) -> str | None:
    if letter is None:
        return None if mark == "-" else f'"{mark}" lies outside the tile that "units" describes'
    if mark == "-":
        return "this row of the map is too short" if past_row_end else '"-" lies inside the tile that "units" describes'
    return None if mark in f".#*123456789{letter}" else f'"{mark}" has no meaning on a unit of type {letter}'


def map_rows(units: Units, tile_map: TileMap) -> list[str]:
    """The rows that `read_map` reads back as this map."""
    marks = {cell: "." for unit in units for cell in cells_of(unit, tile_map.cells)}
    marks |= dict.fromkeys(tile_map.blocked, "#")
    marks |= {cell: units[unit] for unit, corner in tile_map.zones.items() for cell in block(corner, 2)}
    marks |= {cell: str(number) for cell, number in tile_map.numbers.items()} | {tile_map.star: "*"}
    width, height = (max(axis) + 1 for axis in zip(*marks, strict=True))
    return ["".join(marks.get((x, y), "-") for x in range(width)) for y in range(height)]
