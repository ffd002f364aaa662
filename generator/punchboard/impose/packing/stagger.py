"""A whole page of one convex shape in staggered rows, as circles pack best."""

from collections.abc import Iterator

from punchboard.impose.packing.plan import TOLERANCE, Lot, Room, Spot, turning
from punchboard.impose.packing.polygons import collisions, crossings, hull
from punchboard.scene.geometry import Ring


def staggered(index: int, lot: Lot, room: Room) -> list[Spot]:
    """The fullest page of rows, or of columns, each set half a step from the last."""
    grown = [point for ring in lot.outline.offset(room.gap / 2).flattened() for point in ring]
    best: list[Spot] = []
    for turns in (0, 1):
        if not room.holds(size := lot.size(turns)):
            continue
        points = list(map(turning(lot.outline, turns).apply, grown))
        for places in _patterns(hull(points), size, room):
            if len(places) > len(best):
                best = [Spot(index, turns, x, y) for x, y in places]
        for places in _patterns(hull([(y, x) for x, y in points]), size[::-1], Room(room.height, room.width, room.gap)):
            if len(places) > len(best):
                best = [Spot(index, turns, x, y) for y, x in places]
    return sorted(best, key=lambda spot: (spot.y, spot.x))


def _patterns(shape: Ring, size: tuple[float, float], room: Room) -> Iterator[list[tuple[float, float]]]:
    across, down = room.width - size[0] + TOLERANCE, room.height - size[1] + TOLERANCE
    width, height = size[0] + room.gap, size[1] + room.gap
    ring = [(y, x) for x, y in collisions(shape, shape)]
    most = int(2 * across / width)
    # Rows are counted in half steps. Spreading a row to the full width lets the next one sink deeper into it.
    for halves, half in ((most, width / 2), *((n, across / n) for n in (most, most - 1, most - 2) if n > 0)):
        depth = max(map(abs, crossings([ring], half).get(0, [0])))
        pitch = max(depth, height / 2)
        rows = range(int(down / pitch) + 1)
        yield [(step * half, row * pitch) for row in rows for step in range(row % 2, halves + 1, 2)]
