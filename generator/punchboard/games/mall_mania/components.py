"""Mall Mania's part of a game file."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import model_validator

from punchboard.games.mall_mania.map_text import read_map
from punchboard.games.mall_mania.recipe import lay_out_map
from punchboard.games.mall_mania.tile_map import TYPES, TileMap, Units
from punchboard.kit.component import Component
from punchboard.load.grids import Rows, read_polyomino
from punchboard.load.model import Model
from punchboard.load.values import length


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

    @model_validator(mode="after")
    def _rows_make_a_tile(self) -> Self:
        _ = self.squares if self.map is None else self.tile_map
        return self
