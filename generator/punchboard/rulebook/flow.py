"""Text that runs on from page to page, as strips: a line, a picture, or whatever else cannot be parted."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from punchboard.art.text import Paragraph
from punchboard.base.limits import MAX_RULEBOOK_PAGES
from punchboard.base.problems import InputError, Location
from punchboard.rulebook.blocks import Backing, Laid, sided
from punchboard.scene.geometry import MM_PER_POINT, Box
from punchboard.scene.items import Group, group

_LEAST_OPENING = 6  # strips


class PageColumn(NamedTuple):
    """A stretch across a page that is as wide as `room`."""

    left: float
    width: float
    room: float

    def inset(self, start: float, end: float = 0) -> "PageColumn":
        return PageColumn(self.left + start, self.width - start - end, self.room)

    def holding(self, art: Group) -> Group:
        """Art from (0, 0), moved here."""
        return sided(Laid(0, art).at(self.left, 0), self.left, self.width, self.room)


@dataclass(frozen=True, eq=False)
class Band:
    """What is drawn behind some strips, once on each page that they reach. It runs `padding` above and below them."""

    column: PageColumn
    paint: Backing
    padding: float = 0


class Strip(NamedTuple):
    """`gap` lies above it, unless it opens a page. One that `leads` stays on a page with the next, if that can be.

    `header` is set again above it if it does open a page.
    """

    laid: Laid
    gap: float = 0
    leads: bool = False
    bands: tuple[Band, ...] = ()
    header: tuple["Strip", ...] = ()
    opens_page: bool = False


def strip_of(laid: Laid, column: PageColumn, *, leads: bool = False) -> Strip:
    return Strip(laid._replace(art=column.holding(laid.art)), leads=leads)


def lines_of(paragraph: Paragraph, column: PageColumn, where: Location | None) -> list[Strip]:
    """Neither its first line nor its last is left alone on a page."""
    lines = paragraph.lines(column.width, where)
    leading = (paragraph.style.line_height - 1) * paragraph.style.size_pt * MM_PER_POINT
    leaders = (0, len(lines) - 2) if lines[1:] else ()
    return [
        Strip(Laid(box.height, column.holding(Laid(0, art).at(0, -box.y)), where), leading, n in leaders)
        for n, (box, art) in enumerate(lines)
    ]


def spaced(strips: Iterable[Strip], gap: float) -> Iterator[Strip]:
    """With at least this gap above the first."""
    return (strip if n else strip._replace(gap=max(gap, strip.gap)) for n, strip in enumerate(strips))


def together(strips: Sequence[Strip], *, leads: bool = False) -> list[Strip]:
    return [strip._replace(leads=leads or n < len(strips)) for n, strip in enumerate(strips, 1)]


def banded(strips: Iterable[Strip], band: Band) -> Iterator[Strip]:
    return (strip._replace(bands=(band, *strip.bands)) for strip in strips)


def height_of(strips: Sequence[Strip]) -> float:
    ends = [top + strip.laid.height for top, strip in _with_tops(strips, 0)]
    return ends[-1] + sum(band.padding for band in strips[-1].bands) if strips else 0


def _with_tops(strips: Sequence[Strip], top: float) -> Iterator[tuple[float, Strip]]:
    above: tuple[Band, ...] = ()
    for n, strip in enumerate(strips):
        edges = (band for band in (*above, *strip.bands) if (band in above) != (band in strip.bands))
        top += strip.gap * bool(n) + sum(band.padding for band in edges)
        yield top, strip
        top, above = top + strip.laid.height, strip.bands


def side_by_side(columns: Sequence[Sequence[Strip]], align: float = 0) -> list[Strip]:
    """Parted only where no column has anything. `align` is 0 for level tops and 0.5 for level middles."""
    height = max(map(height_of, columns))
    placed = [pair for strips in columns for pair in _with_tops(strips, (height - height_of(strips)) * align)]
    rows: list[Strip] = []
    start = end = 0.0
    for top, (laid, *_) in sorted(placed, key=lambda pair: pair[0]):
        if not rows or top >= end - 1e-6:
            rows.append(Strip(Laid(0, group(), laid.where), top - end))
            start = top
        end, so_far = max(end, top + laid.height), rows[-1].laid
        rows[-1] = rows[-1]._replace(
            laid=Laid(end - start, group(*so_far.art.items, laid.at(0, top - start)), laid.where)
        )
    return together(rows)


def _chains(strips: Iterable[Strip]) -> Iterator[list[Strip]]:
    chain: list[Strip] = []
    for strip in strips:
        chain.append(strip)
        if not strip.leads:
            yield chain
            chain = []
    yield from [chain] if chain else []


def paged(strips: Iterable[Strip], room: Box) -> list[Group]:
    """The body of each page."""
    pages: list[list[Strip]] = [[]]

    def fits(*more: Strip) -> bool:
        return height_of([*pages[-1], *more]) <= room.height + 1e-6

    def turn_page(first: Strip) -> None:
        if len(pages) >= MAX_RULEBOOK_PAGES:
            raise InputError(f"the rulebook is over the limit of {MAX_RULEBOOK_PAGES} pages", first.laid.where)
        if pages[-1]:
            pages.append([*first.header] if height_of([*first.header, first]) <= room.height else [])

    for chain in _chains(strips):
        # A chain that no page holds is parted where it must be, but not between its headings and what follows them.
        is_long = height_of([*chain[0].header, *chain]) > room.height
        if not fits(*(chain[:_LEAST_OPENING] if is_long else chain)):
            turn_page(chain[0])
        for strip in chain:
            if height_of([strip]) > room.height:
                raise InputError("this is too tall for one page", strip.laid.where, "shorten it, or use larger paper")
            if strip.opens_page or not fits(strip):
                turn_page(strip)
            pages[-1].append(strip)
    return [_body(page, room) for page in pages]


def _body(strips: Sequence[Strip], room: Box) -> Group:
    placed, behind = list(_with_tops(strips, room.y)), []
    for depth in range(max((len(strip.bands) for strip in strips), default=0)):
        for bands, run in groupby(placed, lambda pair: pair[1].bands[depth : depth + 1]):  # noqa: B023
            edges = [edge for top, strip in run for edge in (top, top + strip.laid.height)]
            for band in bands:
                box = Box(0, edges[0] - band.padding, band.column.width, edges[-1] - edges[0] + 2 * band.padding)
                behind.append(Laid(0, band.column.holding(group(band.paint(box)))).at(room.x, 0))
    return group(*behind, *(strip.laid.at(room.x, top) for top, strip in placed))
