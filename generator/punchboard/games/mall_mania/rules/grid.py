"""Sets of table squares as the bits of one integer."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from punchboard.scene.polyomino import Square


class Grid:
    """The squares within `reach` of the start tile. Each row ends in an unused bit, so shifts never wrap."""

    def __init__(self, reach: int) -> None:
        self.reach, self.stride = reach, 2 * reach + 2
        row = (1 << self.stride - 1) - 1
        self.whole = sum(row << y * self.stride for y in range(2 * reach + 1))

    def holds(self, square: Square) -> bool:
        return max(map(abs, square)) <= self.reach

    def index(self, square: Square) -> int:
        return (square[1] + self.reach) * self.stride + square[0] + self.reach

    def mask(self, squares: Iterable[Square]) -> int:
        return sum(1 << self.index(square) for square in squares)

    def square(self, index: int) -> Square:
        y, x = divmod(index, self.stride)
        return x - self.reach, y - self.reach

    def squares(self, mask: int) -> list[Square]:
        return [self.square(index) for index in indexes(mask)]

    def beside(self, mask: int) -> int:
        """The squares that share an edge with one of these."""
        return (mask << 1 | mask >> 1 | mask << self.stride | mask >> self.stride) & self.whole

    def grown(self, mask: int) -> int:
        return mask | self.beside(mask)

    def largest_group(self, mask: int) -> int:
        return _largest_group(mask, self.stride)


@lru_cache(maxsize=4096)
def _largest_group(mask: int, stride: int) -> int:
    best = 0
    while mask.bit_count() > best.bit_count():
        group, grown = 0, mask & -mask
        while grown != group:
            group = grown
            grown = (group | group << 1 | group >> 1 | group << stride | group >> stride) & mask
        mask ^= group
        if group.bit_count() > best.bit_count():
            best = group
    return best


def indexes(mask: int) -> Iterator[int]:
    """The positions of the bits that are set."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def anchors_over(mask: int, offsets: tuple[int, ...]) -> int:
    """The anchors at which a shape with these offsets covers some of `mask`."""
    anchors = 0
    for offset in offsets:
        anchors |= mask >> offset
    return anchors
