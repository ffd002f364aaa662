"""What stands on a tile's floor: beds of scenery over any blocked cells, and the visitors that a theme asks for."""

import random
from collections.abc import Iterator, Sequence, Set
from itertools import cycle

import pyclipper

from punchboard.art.picture_names import PictureRef
from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.floor import CELL, UNIT, floor_color, kind_at, shade
from punchboard.games.mall_mania.theme import MallLook, TileMotif
from punchboard.games.mall_mania.tile_map import ALL_TYPES, block
from punchboard.kit.theme import is_built_in
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box, scaling
from punchboard.scene.items import Group, Item, Shape, Stroke, group
from punchboard.scene.microns import MICRONS_PER_MM, in_microns, offset_rings, path_in_mm
from punchboard.scene.path import Path, joined, polygon, polyline, rect
from punchboard.scene.polyomino import Square, reading_order

_INSET = 0.9  # from the cells' border to the middle of the edge
_CORNER_RADII = {"kerb": 1.2, "rope": 1.6, "stones": 2.8, "stripes": 2.2}
_MARGINS = {1: 1.4, 2: 0.4}  # the margin round a picture, by how many cells wide it is
_VISITOR_HEIGHT = 5.2
_CELLS_PER_VISITOR = 6


def blocked_ground(tile: AreaTile, look: MallLook) -> Group:
    """Covers the blocked cells with scenery. Adjoining cells of one type share a bed."""
    rng, scale = random.Random(str(tile.id)), _scale(tile)
    art: list[Item | None] = []
    for kind in ALL_TYPES:
        if cells := {cell for cell in tile.tile_map.blocked if kind_at(tile, cell) == kind}:
            if look.low_ink:  # Plain grey, through which the type's pattern shows.
                art.append(Shape(_border(cells, _CORNER_RADII["kerb"]), BLACK.faded(0.22), Stroke(BLACK, 0.25)))
                continue
            motif = look.theme.motifs[kind]
            pictures = {side: _shuffled(motif.scenery(side), rng) for side in (1, 2)}
            ground = motif.blocked.color or shade(floor_color(kind, look), 0.18)
            inside = _border(cells, 3, _INSET + 0.3)
            art.append(_bed(cells, ground, motif, look))
            for corner, side in _plots(cells, largest=2 if motif.scenery(2) else 1):
                box, picture = _box(corner, side).grown(-_MARGINS[side]), next(pictures[side], None)
                art.append(look.pictures.image(picture, box, {"base": motif.color}) if picture else _cross(box))
                if picture and is_built_in(picture):
                    # Veiled in the ground's colour, so that the zone's picture is the only bright one on a square.
                    art.append(group(Shape(rect(box), ground.faded(0.6)), clip=inside))
    return group(*art, transform=scaling(scale))


def _scale(tile: AreaTile) -> float:
    return UNIT / tile.tile_map.cells / CELL


def visitors(tile: AreaTile, look: MallLook) -> Group:
    """People on plain cells. Their places are chosen without regard to the map, so editing a map moves nobody else."""
    if look.low_ink or not look.theme.visitors:
        return group()
    tile_map, art = tile.tile_map, []
    zones = (cell for corner in tile_map.zones.values() for cell in block(corner, 2))
    taken = {tile_map.star, *tile_map.numbers, *tile_map.blocked, *zones}
    rng = random.Random(str(tile.id))
    people = _shuffled(look.theme.visitors, rng)
    for x, y in tile.squares:
        cells = block((x * tile_map.cells, y * tile_map.cells), tile_map.cells)
        for cell in rng.sample(cells, len(cells) // _CELLS_PER_VISITOR):
            person = next(people)
            if cell not in taken:
                art.append(look.pictures.icon(person, Box.centered(_box(cell, 1).center, _VISITOR_HEIGHT)))
    return group(*art, transform=scaling(_scale(tile)))


def _shuffled(pictures: Sequence[PictureRef], rng: random.Random) -> Iterator[PictureRef]:
    return cycle(rng.sample(pictures, len(pictures)))


def _box(corner: Square, side: int) -> Box:
    return Box(corner[0] * CELL, corner[1] * CELL, side * CELL, side * CELL)


def _cross(box: Box) -> Group:
    a, b, c, d = box.grown(-1).corners
    return group(Shape(joined((polyline(a, c), polyline(b, d))), stroke=Stroke(WHITE.faded(0.35), 0.5)))


def _plots(cells: Set[Square], largest: int) -> Iterator[tuple[Square, int]]:
    """Divides the cells into squares, and yields each one's top left cell and side."""
    left = set(cells)
    for cell in sorted(cells, key=reading_order):
        if cell in left:
            side = largest if left.issuperset(block(cell, largest)) else 1
            left.difference_update(block(cell, side))
            yield cell, side


def _border(cells: Set[Square], radius: float, inset: float = _INSET) -> Path:
    """The edge of a bed. Unlike a tile's outline, it may have holes and several parts."""
    squares = pyclipper.SimplifyPolygons([in_microns(_box(cell, 1).corners) for cell in sorted(cells)])
    rings = path_in_mm(offset_rings(squares, -inset * MICRONS_PER_MM)).flattened()
    return joined(polygon(ring, radius) for ring in rings)


def _bed(cells: Set[Square], ground: Color, motif: TileMotif, look: MallLook) -> Group:
    """The ground under scenery, and its edge."""
    border = _border(cells, _CORNER_RADII[look.theme.edge])
    steps = joined(map(polygon, border.flattened(0.02)))  # renderers measure curves differently, and dashes would drift
    return group(
        Shape(border, ground),
        *(Shape(steps, stroke=stroke) for stroke in _edge(look, motif.color, shade(ground, 0.08))),
    )


def _edge(look: MallLook, color: Color, rim: Color) -> list[Stroke]:
    """Strokes to lay over one another. Short dashes with round ends are posts and pebbles."""

    def outlined(fill: Color, width: float, *dash: float) -> list[Stroke]:
        return [Stroke(rim, width + 0.3, dash=dash), Stroke(fill, width, dash=dash)]

    match look.theme.edge:
        case "kerb":
            return [*outlined(color, 0.56), Stroke(color.deep, 0.56, "butt", dash=(0.1, 2.2))]
        case "stripes":
            return [*outlined(color, 0.56), Stroke(color.light, 0.56, "butt", dash=(0.9, 1.3))]
        case "rope":
            return outlined(color, 0.42) + outlined(color.light, 0.75, 0.01, 3.3)
        case "stones":
            pebbles = outlined(color.light, 0.5, 0.01, 1.54, 0.01, 2.13, 0.01, 1.0)
            return pebbles + outlined(color, 0.75, 0.6, 1.9, 0.2, 2.0)
