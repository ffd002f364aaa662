"""Cuts blocks into pages.

The blocks are first placed down one long galley. A page then ends only at a height where no line or picture lies.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard.base.limits import MAX_RULEBOOK_PAGES
from punchboard.base.problems import InputError
from punchboard.rulebook.blocks import Laid
from punchboard.scene.geometry import Box, translation
from punchboard.scene.items import Group, group

_TOLERANCE = 1e-6


class _Placed(NamedTuple):
    """A block's place on the galley, with the padding, header and backdrops of the blocks that contain it."""

    box: Box
    laid: Laid
    section: int  # the index of the outermost block that contains it
    padding: float = 0
    header: "_Placed | None" = None
    backdrops: tuple["_Placed", ...] = ()


Row = list[_Placed]  # blocks that lie side by side, so that a page cannot end among them


def paginated(
    blocks: Sequence[Laid], room: Box, gap: float = 0, stretch: float = 0, *, mirrored: bool = False
) -> list[Group]:
    """Returns the body of each page. The `gap` between two blocks grows by up to `stretch`, to fill their page.

    On `mirrored` pages, columns run from right to left. Pictures and words themselves are not reversed.
    """
    top, placed = 0.0, list[_Placed]()
    for section, laid in enumerate(blocks):
        placed += _unbreakable(_Placed(Box(room.x, top, room.width, laid.height), laid, section), room, mirrored)
        top += laid.height + gap
    return [_body(page, room, stretch, mirrored) for page in _pages(_rows(placed), room.height) if page]


def _parts(laid: Laid, box: Box, mirrored: bool) -> Iterator[tuple[Box, Laid]]:
    for part, inner in laid.parts:
        yield part._replace(x=box.right - part.right if mirrored else box.x + part.x, y=box.y + part.y), inner


def _unbreakable(placed: _Placed, room: Box, mirrored: bool) -> Iterator[_Placed]:
    """Yields the block itself if it must stay on one page, and otherwise its largest parts that must."""
    laid = placed.laid
    is_kept = laid.keep_together and laid.height + 2 * placed.padding <= room.height + _TOLERANCE
    if is_kept or laid.art or not laid.parts:
        yield placed
        return
    if laid.backdrop:
        placed = placed._replace(padding=placed.padding + laid.padding, backdrops=(*placed.backdrops, placed))
    for index, (box, inner) in enumerate(_parts(laid, placed.box, mirrored)):
        part = placed._replace(box=box, laid=inner)
        yield from _unbreakable(part, room, mirrored)
        if laid.has_header and index == 0 and box.height < room.height / 3:
            placed = placed._replace(header=part)


def _rows(placed: Sequence[_Placed]) -> list[Row]:
    rows: list[Row] = []
    bottom = 0.0
    for each in sorted(placed, key=lambda each: round(each.box.y, 6)):
        if not rows or each.box.y >= bottom - _TOLERANCE:
            rows.append([])
        rows[-1].append(each)
        bottom = max(bottom, each.box.bottom)
    return rows


def _span(first: Row, last: Row) -> tuple[float, float]:
    """Returns the top and height of a page that has these rows at its ends, with padding and a repeated header."""
    top = min(each.box.y - each.padding - (each.header.box.height if each.header else 0) for each in first)
    return top, max(each.box.bottom + each.padding for each in last) - top


def _pages(rows: Sequence[Row], height: float) -> list[list[Row]]:
    def fits(first: Row, last: Row) -> bool:
        return _span(first, last)[1] <= height + _TOLERANCE

    pages: list[list[Row]] = [[]]
    for row in rows:
        page, where = pages[-1], next((each.laid.where for each in row if each.laid.where), None)
        if row[0].laid.is_page_break:
            pages += [[]] if page else []
        elif not fits(row, row):
            raise InputError("this is too long for one page", where, "shorten it, or use larger paper")
        elif not page or fits(page[0], row):
            page.append(row)
        else:
            end = len(page)
            while end and any(each.laid.keep_with_next for each in page[end - 1]):
                end -= 1
            end = end if end and fits([*page, row][end], row) else len(page)
            pages[-1:] = page[:end], [*page[end:], row]
        if len(pages) > MAX_RULEBOOK_PAGES and pages[-1]:
            raise InputError(f"the rulebook is over the limit of {MAX_RULEBOOK_PAGES} pages", where)
    return pages


def _body(page: Sequence[Row], room: Box, stretch: float, mirrored: bool) -> Group:
    top, height = _span(page[0], page[-1])
    placed = [each for row in page for each in row]
    first, last = placed[0], placed[-1]
    extra = min(stretch, (room.height - height) / max(1, last.section - first.section))
    if header := first.header:
        placed.insert(0, header._replace(box=header.box._replace(y=top + header.padding)))

    def on_page(box: Box, section: int) -> Box:
        return box._replace(y=box.y - top + room.y + extra * (section - first.section))

    behind = []
    for box, laid, section, *_ in {id(each): each for inner in placed for each in inner.backdrops}.values():
        if laid.backdrop and (shown := box.overlap(box._replace(y=top, height=height))):
            behind.append(laid.backdrop(on_page(shown, section)))
    return group(*behind, *(drawn(laid, on_page(box, section), mirrored) for box, laid, section, *_ in placed))


def drawn(laid: Laid, box: Box, mirrored: bool) -> Group:
    """Draws a block and all its parts in one box."""
    return group(
        laid.backdrop(box) if laid.backdrop else None,
        group(laid.art, transform=translation(box.x, box.y)) if laid.art else None,
        *(drawn(inner, part, mirrored) for part, inner in _parts(laid, box, mirrored)),
    )
