"""Where scoops sit, and what touches what.

Scoops stack like bricks, so their halves form a square grid. A set of halves is the bits of one integer, and two
halves touch when they share an edge of that grid. A spot is a number, from `spot_at`.
"""

from functools import lru_cache

from punchboard.games.ice_dream_cone.components import CONE_SIZES

WIDEST = CONE_SIZES[-1]
SPOT_COUNT = WIDEST * WIDEST
_STRIDE = 2 * WIDEST + 1  # one unused bit a layer, so that shifts never wrap


def spot_at(layer: int, place: int) -> int:
    """Both count from 0: layers from the bottom, places from the left."""
    return layer * WIDEST + place


def layer_of(spot: int) -> int:
    return spot // WIDEST


def grown(halves: int) -> int:
    """These halves and all that touch them."""
    return halves | halves << 1 | halves >> 1 | halves << _STRIDE | halves >> _STRIDE


@lru_cache(maxsize=1 << 14)
def groups(halves: int) -> tuple[int, ...]:
    if not halves:
        return ()
    group, larger = 0, halves & -halves
    while larger != group:
        group, larger = larger, grown(larger) & halves
    return group, *groups(halves ^ group)


# By cone size: the spots of each layer, and all the spots.
LAYERS = {n: tuple(tuple(spot_at(up, place) for place in range(n - up)) for up in range(n)) for n in CONE_SIZES}
SPOTS = {n: tuple(spot for layer in layers for spot in layer) for n, layers in LAYERS.items()}
# By spot: the halves that a scoop there fills.
LEFT = {spot: 1 << layer_of(spot) * (_STRIDE + 1) + spot % WIDEST * 2 for spot in SPOTS[WIDEST]}
RIGHT = {spot: half << 1 for spot, half in LEFT.items()}
BOTH = {spot: half * 3 for spot, half in LEFT.items()}
ALL_HALVES = {size: sum(BOTH[spot] for spot in spots) for size, spots in SPOTS.items()}
LEFT_HALVES = sum(LEFT.values())
LAYER_HALVES = tuple(sum(BOTH[spot] for spot in layer) for layer in LAYERS[WIDEST])
# By spot: a bit for each spot that touches it.
NEIGHBOURS = {
    spot: sum(1 << other for other in BOTH if other != spot and grown(BOTH[spot]) & BOTH[other]) for spot in BOTH
}
# The halves of every three spots in a straight line.
LINES = tuple(
    (BOTH[spot], BOTH[spot + step], BOTH[spot + 2 * step])
    for spot in BOTH
    for step in (1, WIDEST, WIDEST - 1)
    if NEIGHBOURS[spot] >> spot + step & 1 and NEIGHBOURS[spot + step] >> spot + 2 * step & 1
)


def supports(spot: int) -> int:
    """The halves of the two scoops that one on this spot rests on."""
    return BOTH[spot - WIDEST] | BOTH[spot - WIDEST + 1] if spot >= WIDEST else 0


def scoop_count(halves: int) -> int:
    """How many scoops have a half among these."""
    return ((halves | halves >> 1) & LEFT_HALVES).bit_count()
