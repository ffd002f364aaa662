"""Doing without the last sheet: lift a few neighbours off a page, refill the hole from what is left over, repeat."""

import random
from collections import Counter
from collections.abc import Sequence

from punchboard.impose.packing.lattice import Board, Lattice, Placed

_SEED = 1  # only `random()` is used, whose sequence Python keeps the same in every version
_MOST_LIFTED = 6
_SIZE_POWER = 1.2  # a large piece is worth more than small ones of the same area, being harder to place
_PRESSURE = 0.01  # and any piece gains in worth while it stays out
_ORDER_NOISE, _DEPTH_NOISE = 0.5, 0.15
_STEPS_A_TRY = 100


def squeeze(
    lattice: Lattice, boards: Sequence[Board], left: Counter[int], until: float
) -> tuple[list[Board], Counter[int]]:
    """The boards with as much of `left` worked in as the lattice's work up to `until` allows, and what remains."""
    rng, boards = random.Random(_SEED), list(boards)
    waits: Counter[int] = Counter()

    def worth(lot: int) -> float:
        return float(lattice.poses(lot)[0].area ** _SIZE_POWER * (1 + _PRESSURE * waits[lot]))

    def area(stock: Counter[int]) -> float:
        return sum(lattice.poses(lot)[0].area * count for lot, count in stock.items())

    best = list(boards), left
    while left and lattice.work < until:
        index = int(rng.random() * len(boards))
        kept, lifted = _lift(boards[index].placed, lattice, rng)
        board, stock = Board(lattice, boards[index].height, kept), left + Counter(pose.lot for pose, _ in lifted)
        upwards = rng.random() < 0.5  # packing both ways gathers the spare room into one place
        for lot in sorted(stock, key=lambda lot: -worth(lot) * (1 + _ORDER_NOISE * rng.random())):
            while stock[lot] and _add(board, lot, upwards, rng):
                stock[lot] -= 1
        added = board.placed[len(kept) :]
        if sum(worth(pose.lot) for pose, _ in added) >= sum(worth(pose.lot) for pose, _ in lifted) * (1 - 1e-9):
            board.forget()
            boards[index], left = board, +stock
            if area(left) < area(best[1]):
                best = list(boards), left
        waits.update(left.keys())
        lattice.work += _STEPS_A_TRY + len(kept) + len(stock)
    return best


def _lift(placed: Sequence[Placed], lattice: Lattice, rng: random.Random) -> tuple[list[Placed], list[Placed]]:
    """Those that stay, and the few nearest to a random point."""
    columns = lattice.columns
    x, y = rng.random() * columns, rng.random() * lattice.size / columns
    stretch = 0.2 + 1.5 * rng.random()

    def distance(one: Placed) -> float:
        pose, at = one
        return abs(at % columns + pose.width / 2 - x) * stretch + abs(at // columns + pose.height / 2 - y)

    nearest = sorted(placed, key=distance)
    count = 2 + int(rng.random() * (_MOST_LIFTED - 1))
    return nearest[count:], nearest[:count]


def _add(board: Board, lot: int, upwards: bool, rng: random.Random) -> bool:
    """Put a copy about as far up, or down, as it will go."""
    lattice = board.lattice
    options = []
    for pose in lattice.poses(lot):
        if free := board.free(pose):
            at = lattice.size + 1 - (free if upwards else free & -free).bit_length()
            depth = at / lattice.columns + pose.depth
            noise = rng.random() * _DEPTH_NOISE * (pose.width + pose.height)
            options.append(((depth if upwards else -depth) + noise, (pose, at)))
    if options:
        board.placed.append(min(options, key=lambda option: option[0])[1])
    return bool(options)
