"""Mall Mania's part of a game file."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Self

from pydantic import PrivateAttr

from punchboard.games.mall_mania.house_rules import MallRules
from punchboard.games.mall_mania.recipe import lay_out_map
from punchboard.games.mall_mania.tile_map import ALL_TYPES, NEW_TYPES, TileMap, Units, cells_of, read_map
from punchboard.kit.component import Component, of_kind
from punchboard.load.grids import GridRow, Rows, read_polyomino
from punchboard.load.model import Model
from punchboard.load.values import length
from punchboard.scene.polyomino import Square


class MallSizes(Model):
    unit: Annotated[float, length(5)] = 28


class AreaTile(Component):
    units: Rows
    map: Rows | None = None
    _rules: MallRules = PrivateAttr(default_factory=MallRules.model_construct)

    @classmethod
    def single(cls, kind: str, rules: MallRules) -> Self:
        """A tile of one square, to show a type by."""
        tile = cls.model_construct(kind="area-tile", id=f"single-{kind}", units=(GridRow(kind, None),))
        tile._rules = rules
        return tile

    @cached_property
    def squares(self) -> Units:
        """The type of each unit."""
        return read_polyomino(self.units, ALL_TYPES)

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


def new_types(components: Iterable[Component]) -> dict[str, AreaTile]:
    """The types that a deck adds, each with its first tile."""
    tiles = of_kind(components, AreaTile)[::-1]
    return dict(sorted({kind: tile for tile in tiles for kind in tile.squares.values() if kind in NEW_TYPES}.items()))


def with_rules(component: Component, rules: MallRules) -> Component:
    """Gives a tile that has just been read the rules that its map depends on, and checks its rows."""
    if isinstance(component, AreaTile):
        component._rules = rules
        _ = component.squares if component.map is None else component.tile_map
    return component
