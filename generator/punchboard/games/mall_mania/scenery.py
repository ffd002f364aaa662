"""What stands on a tile's floor: planters, ponds or roads over the blocked cells, and visitors on plain ones."""

import random
from collections.abc import Iterator, Sequence, Set
from itertools import cycle

import pyclipper

from punchboard.art.picture_names import PictureRef
from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.floor import CELL
from punchboard.games.mall_mania.theme import MallLook
from punchboard.games.mall_mania.tile_map import TYPES, block, cells_of, unit_of
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.microns import MICRONS_PER_MM, in_microns, path_in_mm
from punchboard.scene.path import Path, joined, polygon
from punchboard.scene.polyomino import Square, reading_order

_INSET = 0.85  # from the cells' border to the middle of the edge
_LOW_INK_GRAY = Color(0.85, 0.85, 0.85)
_VISITOR_HEIGHT = 5.2
_CELLS_PER_VISITOR = 6


def blocked_ground(tile: AreaTile, look: MallLook) -> Group:
    """Adjoining cells of one type are one bed. Its edge has the type's colour, since it hides most of their floor."""
    blocked, style = tile.tile_map.blocked, look.theme.blocked
    chance = random.Random(str(tile.id))
    pictures = {1: _shuffled(style.small, chance), 2: _shuffled(style.large, chance)}
    art = []
    for kind in TYPES:
        if cells := {cell for cell in blocked if tile.squares[unit_of(cell)] == kind}:
            art.append(_bed(cells, look.theme.motifs[kind].color, look))
            for corner, side in _plots(cells, largest=2 if style.large else 1):
                if picture := next(pictures[side], None):
                    box = _box(corner, side).grown(-1.15 if side == 1 else -0.3)
                    art.append(look.pictures.image(picture, box))
    return group(*art)


def visitors(tile: AreaTile, look: MallLook) -> Group:
    """Each cell draws its own lot, so that an edit to a map moves nobody else."""
    if look.low_ink or not look.theme.visitors:
        return group()
    tile_map, art = tile.tile_map, []
    zones = (cell for corner in tile_map.zones.values() for cell in block(corner, 2))
    taken = {tile_map.star, *tile_map.numbers, *tile_map.blocked, *zones}
    chance = random.Random(str(tile.id))
    people = _shuffled(look.theme.visitors, chance)
    for unit in tile.squares:
        for cell in chance.sample(cells_of(unit), len(cells_of(unit)) // _CELLS_PER_VISITOR):
            person = next(people)
            if cell not in taken:
                art.append(look.pictures.icon(person, Box.centered(_box(cell, 1).center, _VISITOR_HEIGHT)))
    return group(*art)


def _shuffled(pictures: Sequence[PictureRef], chance: random.Random) -> Iterator[PictureRef]:
    return cycle(chance.sample(pictures, len(pictures)))


def _box(corner: Square, side: int) -> Box:
    return Box(corner[0] * CELL, corner[1] * CELL, side * CELL, side * CELL)


def _plots(cells: Set[Square], largest: int) -> Iterator[tuple[Square, int]]:
    """The cells, shared out into squares: each one's top left cell and side."""
    left = set(cells)
    for cell in sorted(cells, key=reading_order):
        if cell in left:
            side = largest if left.issuperset(block(cell, largest)) else 1
            left.difference_update(block(cell, side))
            yield cell, side


def _border(cells: Set[Square], radius: float) -> Path:
    """Unlike a tile's outline, it may have several parts, and holes."""
    clipper = pyclipper.PyclipperOffset()
    squares = [in_microns(_box(cell, 1).corners) for cell in sorted(cells)]
    clipper.AddPaths(pyclipper.SimplifyPolygons(squares), pyclipper.JT_MITER, pyclipper.ET_CLOSEDPOLYGON)
    rings = path_in_mm(clipper.Execute(-_INSET * MICRONS_PER_MM)).flattened()
    return joined(polygon(ring, radius) for ring in rings)


def _bed(cells: Set[Square], color: Color, look: MallLook) -> Group:
    style = look.theme.blocked
    border = _border(cells, {"kerb": 1.2, "stones": 3.2, "stripes": 2.2}[style.edge])
    if look.low_ink:
        return group(Shape(border, _LOW_INK_GRAY, Stroke(BLACK, 0.25)))
    if style.edge == "stones":
        # Short dashes with round ends are pebbles.
        large, small = (0.7, 2.3, 0.25, 2.35), (0.01, 1.84, 0.01, 2.54, 0.01, 1.19)
        edge = [
            Stroke(look.ink, 1.0, dash=small),
            Stroke(color.light, 0.66, dash=small),
            Stroke(look.ink, 1.3, dash=large),
            Stroke(color, 0.94, dash=large),
        ]
    else:
        marks = Stroke(WHITE, 0.66, "butt", dash=(0.9, 1.3))
        joints = Stroke(color.deep, 0.66, "butt", dash=(0.12, 2.2))
        edge = [Stroke(look.ink, 1.04), Stroke(color, 0.66), marks if style.edge == "stripes" else joints]
    return group(
        Shape(border, style.color),
        group(Shape(border, stroke=Stroke(style.color.dark, 2.2)), clip=border),
        *(Shape(border, stroke=stroke) for stroke in edge),
    )
