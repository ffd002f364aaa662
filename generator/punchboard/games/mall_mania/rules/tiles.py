"""A printed tile's two uses, in each of its quarter turns: as a piece on the table, and as a map."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from punchboard.games.mall_mania.components import AreaTile, new_types
from punchboard.games.mall_mania.rules.grid import Grid, indexes
from punchboard.games.mall_mania.tile_map import ALL_TYPES, TYPES, block
from punchboard.scene.polyomino import Square


class Pose(NamedTuple):
    """A tile turned clockwise `turns` times. Bits count from its anchor, the top left corner of its box."""

    turns: int
    mask: int
    offsets: tuple[int, ...]
    parts: tuple[tuple[int, int, tuple[int, ...]], ...]  # for each type on it: its place in ALL_TYPES, mask, offsets


class Placed(NamedTuple):
    """A tile on the table. `mask` is 0 if it lies beyond every map of its deck."""

    tile: Tile
    pose: Pose
    anchor: int
    mask: int

    @property
    def corner(self) -> Square:
        return self.tile.grid.square(self.anchor)

    @property
    def squares(self) -> dict[Square, str]:
        """The type on each square that it covers."""
        squares = self.tile.grid.squares
        return {square: ALL_TYPES[kind] for kind, mask, _ in self.pose.parts for square in squares(mask << self.anchor)}


class AreaMap(NamedTuple):
    """A tile's map turned clockwise `turns` times, with its star on the start tile."""

    tile: Tile
    turns: int
    inside: int  # the open cells
    numbers: tuple[tuple[int, int], ...]  # square's mask, points; highest first
    zones: tuple[tuple[str, int], ...]  # type, mask

    @property
    def total(self) -> int:
        return sum(points for _, points in self.numbers)


class Tile:
    """One printed copy. `poses` leaves out turns that look alike; `maps` has all four. Its deck has `types` types."""

    def __init__(self, printed: AreaTile, grid: Grid, types: int = len(TYPES)) -> None:
        self.id, self.grid, self.size = str(printed.id), grid, len(printed.squares)
        self.printed, self.types = printed, types
        self._turned = [_pose(printed, turns, grid) for turns in range(4)]
        self.poses = tuple({pose.parts: pose for pose in reversed(self._turned)}.values())[::-1]
        self.maps = tuple(self._map(printed, turns) for turns in range(4))

    def __repr__(self) -> str:
        return f"<Tile {self.id}>"

    def at(self, corner: Square, turns: int = 0) -> Placed:
        """The tile turned clockwise `turns` times, and laid with the top left corner of its box on this square."""
        pose, grid = self._turned[turns % 4], self.grid
        steps = (divmod(offset, grid.stride) for offset in pose.offsets)
        if all(grid.holds((corner[0] + x, corner[1] + y)) for y, x in steps):
            return self.anchored(pose, grid.index(corner))
        return Placed(self, pose, 0, 0)

    def anchored(self, pose: Pose, anchor: int) -> Placed:
        return Placed(self, pose, anchor, pose.mask << anchor)

    def _map(self, printed: AreaTile, turns: int) -> AreaMap:
        drawn = printed.tile_map

        def mask(cells: Iterable[Square]) -> int:
            return self.grid.mask(turned((x - drawn.star[0], y - drawn.star[1]), turns) for x, y in cells)

        zones: dict[str, int] = {}
        for unit, corner in drawn.zones.items():
            kind = printed.squares[unit]
            if kind in TYPES:  # a new type has no action
                zones[kind] = zones.get(kind, 0) | mask(block(corner, 2))
        numbers = sorted(((mask([cell]), points) for cell, points in drawn.numbers.items()), key=lambda n: -n[1])
        inside = self.grid.mask(turned(cell, turns) for cell in printed.open_cells)
        return AreaMap(self, turns, inside, tuple(numbers), tuple(sorted(zones.items())))


def turned(square: Square, turns: int) -> Square:
    """The square after quarter turns clockwise about (0, 0)."""
    x, y = square
    return ((x, y), (-y, x), (-x, -y), (y, -x))[turns % 4]


def _pose(printed: AreaTile, turns: int, grid: Grid) -> Pose:
    squares = {turned(square, turns): letter for square, letter in printed.squares.items()}
    left, top = map(min, zip(*squares, strict=True))
    masks = [0] * len(ALL_TYPES)
    for (x, y), letter in squares.items():
        masks[ALL_TYPES.index(letter)] |= 1 << (y - top) * grid.stride + x - left
    parts = tuple((kind, mask, tuple(indexes(mask))) for kind, mask in enumerate(masks) if mask)
    return Pose(turns, sum(masks), tuple(indexes(sum(masks))), parts)


def tiles_of(printed: Iterable[AreaTile]) -> list[Tile]:
    """A Tile for every printed copy, all on one grid. Only tiles from one call can share a mall."""
    designs = list(printed)
    grid = Grid(max((design.reach for design in designs), default=0))
    types = 1 + ALL_TYPES.index(max((*TYPES, *new_types(designs))))
    return [tile for design in designs for tile in [Tile(design, grid, types)] * design.count]
