"""Mall Mania's part of a game file."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import model_validator

from punchboard.games.mall_mania.recipe import lay_out_map
from punchboard.games.mall_mania.tile_map import TYPES, TileMap, Units, cells_of, read_map
from punchboard.kit.component import Component
from punchboard.load.grids import Rows, read_polyomino
from punchboard.load.model import Model
from punchboard.load.values import length
from punchboard.scene.polyomino import Square


class MallSizes(Model):
    unit: Annotated[float, length(5)] = 28


class AreaTile(Component):
    units: Rows
    map: Rows | None = None

    @cached_property
    def squares(self) -> Units:
        """The type of each unit."""
        return read_polyomino(self.units, TYPES)

    @cached_property
    def tile_map(self) -> TileMap:
        if self.map is None:
            return lay_out_map(self.squares, str(self.id))
        return read_map(self.map, self.squares, self.at("map"))

    @cached_property
    def open_cells(self) -> list[Square]:
        """The cells of the map that can be built on, counted from the star."""
        (star_x, star_y), blocked = self.tile_map.star, self.tile_map.blocked
        return [(x - star_x, y - star_y) for unit in self.squares for x, y in cells_of(unit) if (x, y) not in blocked]

    @property
    def reach(self) -> int:
        """How many squares the map extends from the start tile, across or down."""
        return max(abs(axis) for cell in self.open_cells for axis in cell)

    @model_validator(mode="after")
    def _rows_make_a_tile(self) -> Self:
        _ = self.squares if self.map is None else self.tile_map
        return self
