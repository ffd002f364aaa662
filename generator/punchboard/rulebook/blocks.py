"""The blocks that rulebooks and reports are made of. A block is given a width, and is as tall as it needs to be."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from punchboard.art.text import Paragraph
from punchboard.base.problems import Location
from punchboard.rulebook.figures import Figure
from punchboard.scene.geometry import Box
from punchboard.scene.items import Item

Backdrop = Callable[[Box], Item]


class Laid(NamedTuple):
    """A block that has been laid out at one width. Its `art` and `parts` are measured from its top left corner.

    A page can end between its parts, unless it has art of its own or is kept together.
    """

    height: float
    art: Item | None = None
    where: Location | None = None
    parts: Sequence[tuple[Box, Laid]] = ()
    backdrop: Backdrop | None = None  # drawn behind it on each page that it reaches
    padding: float = 0  # between the backdrop's edge and the parts
    space_above: float = 0
    keep_together: bool = False
    keep_with_next: bool = False
    has_header: bool = False  # its first part is set again on each page
    is_page_break: bool = False

    def at(self, x: float, y: float, width: float) -> tuple[Box, Laid]:
        return Box(x, y, width, self.height), self


Block = Callable[[float], Laid]


def text(paragraph: Paragraph, where: Location | None = None) -> Block:
    """A paragraph. Neither its first line nor its last is left alone on a page."""

    def lay(width: float) -> Laid:
        lines = paragraph.lines(width, where)
        held = (0, len(lines) - 2) if lines[1:] else ()
        parts = [(box, Laid(box.height, art, where, keep_with_next=n in held)) for n, (box, art) in enumerate(lines)]
        return Laid(lines[-1][0].bottom, parts=parts)

    return lay


def picture(figure: Figure, height: float, *, exact: bool = False) -> Block:
    """A centred picture, as large as the width and `height` allow. `exact` keeps the height, to line up a row."""

    def lay(width: float) -> Laid:
        used = height if exact else min(height, width * figure.box.height / figure.box.width)
        return Laid(used, figure.into(Box(0, 0, width, used)))

    return lay


def stack(*blocks: Block | None, gap: float = 2.4) -> Block:
    """Puts blocks one under another. An empty block takes no gap."""

    def lay(width: float) -> Laid:
        parts: list[tuple[Box, Laid]] = []
        bottom = 0.0
        for laid in (block(width) for block in blocks if block):
            if laid.height or laid.is_page_break:
                parts.append(laid.at(0, bottom + max(gap, laid.space_above) if parts else 0, width))
                bottom = parts[-1][0].bottom
        return Laid(bottom, parts=parts, space_above=parts[0][1].space_above if parts else 0)

    return lay


def beside(
    *blocks: Block,
    shares: Sequence[float] = (),
    gap: float = 6,
    align: float = 0,
    backdrop: Backdrop | None = None,
    padding: float = 0,
) -> Block:
    """Puts blocks in columns, on backdrops of equal height. `align` is 0 for level tops and 0.5 for level middles."""
    weights = shares or [1] * len(blocks)

    def lay(width: float) -> Laid:
        widths = [(width - gap * (len(blocks) - 1)) * weight / sum(weights) for weight in weights]
        contents = [block(each - 2 * padding) for block, each in zip(blocks, widths, strict=True)]
        height, left, parts = max(laid.height for laid in contents) + 2 * padding, 0.0, []
        for laid, each in zip(contents, widths, strict=True):
            inner = laid.at(padding, padding + (height - 2 * padding - laid.height) * align, each - 2 * padding)
            parts.append(Laid(height, parts=[inner], backdrop=backdrop, padding=padding).at(left, 0, each))
            left += each + gap
        return Laid(height, parts=parts, keep_together=len(blocks) > 1)

    return lay


def backed(block: Block, backdrop: Backdrop, padding: float = 0) -> Block:
    return beside(block, backdrop=backdrop, padding=padding)


def grid(blocks: Sequence[Block], columns: int, gap: float = 6, row_gap: float = 3) -> Block:
    cells = [*blocks, *[stack()] * (-len(blocks) % columns)]
    rows = (beside(*cells[start : start + columns], gap=gap) for start in range(0, len(cells), columns))
    return stack(*rows, gap=row_gap)


def inset(block: Block, start: float, end: float = 0) -> Block:
    def lay(width: float) -> Laid:
        laid = block(width - start - end)
        return Laid(laid.height, parts=[laid.at(start, 0, width - start - end)])

    return lay


def hanging(figure: Figure, side: float, block: Block, gap: float = 2.5, align: float = 0, lift: float = 0) -> Block:
    """A picture `side` wide, with a block after it. `lift` lets the picture stand out above and below a line."""
    mark = Laid(side - 2 * lift, figure.into(Box(0, -lift, side, side)))

    def lay(width: float) -> Laid:
        laid = block(width - side - gap)
        height = max(laid.height, mark.height)
        after = laid.at(side + gap, (height - laid.height) * align, width - side - gap)
        return Laid(height, parts=[mark.at(0, (height - mark.height) * align, side), after])

    return lay


def together(block: Block, *, with_next: bool = False) -> Block:
    """Keeps a block on one page, if any page can hold it. `with_next` keeps the start of the next block there too."""
    return lambda width: block(width)._replace(keep_together=True, keep_with_next=with_next)


def spaced(block: Block, above: float) -> Block:
    """Gives a block at least this gap above it in a stack."""
    return lambda width: block(width)._replace(space_above=above)
