"""What stands on a tile's floor: dark beds of scenery over the blocked cells, and visitors on plain ones."""

import random
from collections.abc import Iterator, Sequence, Set
from itertools import cycle

import pyclipper

from punchboard.art.picture_names import PictureRef
from punchboard.games.mall_mania.components import AreaTile
from punchboard.games.mall_mania.floor import CELL, seams
from punchboard.games.mall_mania.theme import MallLook, TileMotif
from punchboard.games.mall_mania.tile_map import TYPES, block, cells_of, unit_of
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.microns import MICRONS_PER_MM, in_microns, path_in_mm
from punchboard.scene.path import Path, joined, polygon, polyline
from punchboard.scene.polyomino import Square, reading_order

_INSET = 0.9  # from the cells' border to the middle of the edge
_CORNER_RADII = {"kerb": 1.2, "rope": 1.6, "stones": 2.8, "stripes": 2.2}
_MARGINS = {1: 1.4, 2: 0.4}  # the margin round a picture, by how many cells wide it is
_LOW_INK_GRAY = Color(0.9, 0.9, 0.9)
_VISITOR_HEIGHT = 5.2
_CELLS_PER_VISITOR = 6


def blocked_ground(tile: AreaTile, look: MallLook) -> Group:
    """Covers the blocked cells with scenery. Adjoining cells of one type share a bed."""
    rng, art = random.Random(str(tile.id)), []
    drawn = tile.tile_map
    for kind in TYPES:
        if cells := {cell for cell in drawn.blocked if tile.squares[unit_of(cell, drawn.cells)] == kind}:
            motif = look.theme.motifs[kind]
            pictures = {side: _shuffled(motif.scenery(side), rng) for side in (1, 2)}
            art.append(_bed(cells, seams(tile.squares), motif, look))
            for corner, side in _plots(cells, largest=2 if motif.scenery(2) else 1):
                box, picture = _box(corner, side).grown(-_MARGINS[side]), next(pictures[side], None)
                art.append(look.pictures.image(picture, box, {"base": motif.color}) if picture else _cross(box))
    return group(*art)


def visitors(tile: AreaTile, look: MallLook) -> Group:
    """People on plain cells. Their places are chosen without regard to the map, so editing a map moves nobody else."""
    if look.low_ink or not look.theme.visitors:
        return group()
    tile_map, art = tile.tile_map, []
    zones = (cell for corner in tile_map.zones.values() for cell in block(corner, 2))
    taken = {tile_map.star, *tile_map.numbers, *tile_map.blocked, *zones}
    rng = random.Random(str(tile.id))
    people = _shuffled(look.theme.visitors, rng)
    for unit in tile.squares:
        for cell in rng.sample(cells_of(unit, tile_map.cells), tile_map.cells**2 // _CELLS_PER_VISITOR):
            person = next(people)
            if cell not in taken:
                art.append(look.pictures.icon(person, Box.centered(_box(cell, 1).center, _VISITOR_HEIGHT)))
    return group(*art)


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


def _border(cells: Set[Square], radius: float) -> Path:
    """The edge of a bed. Unlike a tile's outline, it may have holes and several parts."""
    clipper = pyclipper.PyclipperOffset()
    squares = [in_microns(_box(cell, 1).corners) for cell in sorted(cells)]
    clipper.AddPaths(pyclipper.SimplifyPolygons(squares), pyclipper.JT_MITER, pyclipper.ET_CLOSEDPOLYGON)
    rings = path_in_mm(clipper.Execute(-_INSET * MICRONS_PER_MM)).flattened()
    return joined(polygon(ring, radius) for ring in rings)


def _bed(cells: Set[Square], unit_seams: Path, motif: TileMotif, look: MallLook) -> Group:
    """The ground under scenery. It keeps its type's hue, darkened, because it may hide nearly all of a unit's floor."""
    color = motif.color
    border = _border(cells, _CORNER_RADII[look.theme.edge])
    # The seams show through, so that a tile's squares can still be counted.
    seam = Shape(unit_seams, stroke=Stroke(WHITE if look.low_ink else WHITE.faded(0.3), 0.4, "butt"))
    if look.low_ink:
        return group(Shape(border, _LOW_INK_GRAY), group(seam, clip=border), Shape(border, stroke=Stroke(BLACK, 0.2)))
    ground = motif.blocked.color or color.with_lightness(min(0.59, max(0.4, color.lightness - 0.28)), 0.75)
    steps = joined(map(polygon, border.flattened(0.02)))  # renderers measure curves differently, and dashes would drift
    return group(
        Shape(border, ground),
        group(seam, Shape(border, stroke=Stroke(ground.mixed(look.ink, 0.25), 1.8)), clip=border),
        *(Shape(steps, stroke=stroke) for stroke in _edge(look, color)),
    )


def _edge(look: MallLook, color: Color) -> list[Stroke]:
    """Strokes to lay over one another. Short dashes with round ends are posts and pebbles."""

    def outlined(fill: Color, width: float, *dash: float) -> list[Stroke]:
        return [Stroke(look.ink, width + 0.3, dash=dash), Stroke(fill, width, dash=dash)]

    match look.theme.edge:
        case "kerb":
            return [*outlined(color, 0.56), Stroke(color.deep, 0.56, "butt", dash=(0.1, 2.2))]
        case "stripes":
            return [*outlined(color, 0.56), Stroke(WHITE, 0.56, "butt", dash=(0.9, 1.3))]
        case "rope":
            return outlined(color, 0.42) + outlined(look.paper, 0.75, 0.01, 3.3)
        case "stones":
            pebbles = outlined(color.light, 0.5, 0.01, 1.54, 0.01, 2.13, 0.01, 1.0)
            return pebbles + outlined(color, 0.75, 0.6, 1.9, 0.2, 2.0)
