"""Mall Mania's part of a game file."""

from functools import cached_property
from typing import Annotated

from pydantic import PrivateAttr

from punchboard.games.mall_mania.house_rules import MallRules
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
    _rules: MallRules = PrivateAttr(default_factory=MallRules.model_construct)

    @cached_property
    def squares(self) -> Units:
        """The type of each unit."""
        return read_polyomino(self.units, TYPES)

    @cached_property
    def tile_map(self) -> TileMap:
        if self.map is None:
            return lay_out_map(self.squares, str(self.id), self._rules)
        return read_map(self.map, self.squares, self._rules.cells, self.at("map"))

    @cached_property
    def open_cells(self) -> list[Square]:
        """The cells of the map that can be built on, counted from the star."""
        drawn = self.tile_map
        cells = (cell for unit in self.squares for cell in cells_of(unit, drawn.cells) if cell not in drawn.blocked)
        return [(x - drawn.star[0], y - drawn.star[1]) for x, y in cells]

    @property
    def reach(self) -> int:
        """How many squares the map extends from the start tile, across or down."""
        return max(abs(axis) for cell in self.open_cells for axis in cell)


def with_rules(component: Component, rules: MallRules) -> Component:
    """Gives a tile that has just been read the rules that its map depends on, and checks its rows."""
    if isinstance(component, AreaTile):
        component._rules = rules
        _ = component.squares if component.map is None else component.tile_map
    return component
