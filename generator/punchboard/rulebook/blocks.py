"""Parts of a page that take whatever width they are given, and are as tall as they need to be."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from punchboard.base.problems import Location
from punchboard.rulebook.figures import Figure
from punchboard.scene.geometry import IDENTITY, Box, Matrix, translation
from punchboard.scene.items import Group, Item, group


@dataclass(frozen=True, eq=False, slots=True)
class Sided(Group):
    """Art that takes `other_side` for its transform in a book that is read from right to left."""

    other_side: Matrix = IDENTITY


def sided(art: Item, left: float, width: float, room: float) -> Sided:
    """Art that lies at `left` in a block as wide as `room`."""
    return Sided((art,), other_side=translation(room - 2 * left - width, 0))


def mirrored(art: Group) -> Group:
    """With its parts in the opposite order, left for right. Pictures and words themselves are not reversed."""
    if art.shared:
        return art
    items = tuple(mirrored(item) if isinstance(item, Group) else item for item in art.items)
    return replace(art, items=items, transform=art.other_side if isinstance(art, Sided) else art.transform)


class Laid(NamedTuple):
    """A block at one width, from (0, 0). `where` is the text that most makes it this tall."""

    height: float
    art: Group
    where: Location | None = None

    def at(self, x: float, y: float) -> Group:
        return group(self.art, transform=translation(x, y))


Block = Callable[[float], Laid]
Backing = Callable[[Box], Item]


def _tallest(parts: Sequence[Laid]) -> Location | None:
    return max(parts, key=lambda part: (part.where is not None, part.height)).where if parts else None


def stack(*blocks: Block | None, gap: float = 2.4) -> Block:
    def lay(width: float) -> Laid:
        parts, top, items = [block(width) for block in blocks if block], 0.0, []
        for part in parts:
            items.append(part.at(0, top))
            top += part.height + gap
        return Laid(max(0, top - gap), group(*items), _tallest(parts))

    return lay


def beside(
    *blocks: Block,
    shares: Sequence[float] = (),
    gap: float = 6,
    align: float = 0,
    backdrop: Backing | None = None,
    padding: float = 0,
) -> Block:
    """Columns, with backdrops of equal height. `align` is 0 for level tops and 0.5 for level middles."""
    weights = shares or [1] * len(blocks)

    def lay(width: float) -> Laid:
        widths = [(width - gap * (len(blocks) - 1)) * weight / sum(weights) for weight in weights]
        parts = [block(each - 2 * padding) for block, each in zip(blocks, widths, strict=True)]
        height, left = max(part.height for part in parts), 0.0
        items: list[Item] = []
        for part, each in zip(parts, widths, strict=True):
            behind = backdrop(Box(left, 0, each, height + 2 * padding)) if backdrop else None
            column = group(behind, part.at(left + padding, padding + (height - part.height) * align))
            items.append(sided(column, left, each, width))
            left += each + gap
        return Laid(height + 2 * padding, group(*items), _tallest(parts))

    return lay


def grid(blocks: Sequence[Block], columns: int, gap: float = 6, row_gap: float = 3) -> Block:
    cells = [*blocks, *[stack()] * (-len(blocks) % columns)]
    rows = (beside(*cells[start : start + columns], gap=gap) for start in range(0, len(cells), columns))
    return stack(*rows, gap=row_gap)


def hanging(figure: Figure, side: float, block: Block, gap: float = 2.5, align: float = 0, lift: float = 0) -> Block:
    """A square picture with a block after it. `lift` lets the picture stand out above and below a line."""

    def lay(width: float) -> Laid:
        part = block(width - side - gap)
        height = max(part.height, side - 2 * lift)
        top = (height - side + 2 * lift) * align - lift
        art = group(
            sided(figure.into(Box(0, top, side, side)), 0, side, width),
            sided(part.at(side + gap, (height - part.height) * align), side + gap, width - side - gap, width),
        )
        return Laid(height, art, part.where)

    return lay


def picture(figure: Figure, height: float, *, exact: bool = False) -> Block:
    """Centred, and as large as the width and `height` allow. `exact` keeps the height, to line up with neighbours."""

    def lay(width: float) -> Laid:
        used = height if exact else min(height, width * figure.box.height / figure.box.width)
        return Laid(used, figure.into(Box(0, 0, width, used)))

    return lay


def backed(block: Block, backdrop: Backing, padding: float = 0) -> Block:
    return beside(block, backdrop=backdrop, padding=padding)
