"""Packs outlines onto as few sheets as can be found.

`pack` takes lots (an outline and its number of copies) and a room (the usable part of a sheet). It gives a plan for
each sheet: where each copy goes, and how it is turned. It knows nothing of the art. A sheet is filled in three ways:

      bands              a pattern          a nest             bands, and a nest in the strip
    +-------------+    +-------------+    +-------------+    +-------------+
    | [ ] [ ] [ ] |    | O O O O O O |    | AAAA BB  CC |    | [ ] [ ] [ ] |
    | [ ] [ ] [ ] |    |  O O O O O  |    | A DD BBB CC |    | [ ] [ ] [ ] |
    | [_] [_] [_] |    | O O O O O O |    | A DDD  B  C |    | [_] [_] [_] |
    | [___] [___] |    |  O O O O O  |    | EE  D FFFF  |    | AAAA BB  CC | <- the strip
    | [___] [___] |    | O O O O O O |    | EEEE  F  F  |    | A    BBB CC |
    +-------------+    +-------------+    +-------------+    +-------------+

1. `bands` puts bounding boxes in full-width rows, which a guillotine can cut. Cards go this way.
2. `patterns` fills whole pages with one shape that has many copies, such as round tokens.
3. `nest` fits the remaining shapes into each other, largest first. Each `page` asks the `lattice` where there
   is room. Then `squeeze` tries to work the last page's pieces into the others.

The nest may start in the strip that the emptiest page of bands leaves, if that saves a sheet. Several mixes of the
three are tried, and the one with the fewest sheets wins. The search is seeded and counts steps, not seconds, so the
same input gives the same sheets on any machine. `plan` has the types that all share, and `polygons` the geometry.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from punchboard.impose.packing.bands import pack_bands
from punchboard.impose.packing.lattice import Lattice
from punchboard.impose.packing.nest import Nest
from punchboard.impose.packing.patterns import Patterned, whole_pages
from punchboard.impose.packing.plan import Lot, Plan, Room, extent, is_rectangle


class _Attempt(NamedTuple):
    """Pages in patterns, and a nest of the copies that they leave."""

    patterned: list[Plan]
    nest: Nest

    @property
    def page_count(self) -> int:
        return len(self.patterned) + self.nest.page_count


class _Shapes(NamedTuple):
    """The places of the nested lots: in the `strip` under some bands, and on `pages` of their own."""

    strip: Plan
    pages: list[Plan]


@lru_cache(maxsize=16)
def pack(lots: tuple[Lot, ...], nested: frozenset[int], room: Room) -> list[Plan]:
    """Returns a plan for each sheet. The lots in `nested` may go by their true shapes, and the others go in bands.

    Of arrangements with equally few sheets, the one with the most rectangles in bands is taken.
    """
    all_in_bands = pack_bands(dict(enumerate(lots)), room)
    if not nested:
        return all_in_bands
    options = []
    shaped = frozenset(index for index in nested if not is_rectangle(lots[index].outline))
    if shaped and shaped != nested:
        options.append(_bands_and_shapes(lots, shaped, room, search=False))
    options.append(_bands_and_shapes(lots, nested, room, search=True))
    return min(*options, all_in_bands, key=len)


def _bands_and_shapes(lots: Sequence[Lot], nested: frozenset[int], room: Room, *, search: bool) -> list[Plan]:
    """Returns pages of bands, then any page that has both, then pages of the lots in `nested`."""
    banded = pack_bands({index: lot for index, lot in enumerate(lots) if index not in nested}, room)
    band_depths = [extent(plan, lots)[1] + room.gap for plan in banded]
    strip_top = min(band_depths, default=room.height)

    indices = sorted(nested)
    lattice = Lattice([lots[index] for index in indices], room)
    shapes = _pack_shapes(lattice, max(0, room.height - strip_top), search=search)

    if shapes.strip:
        emptiest = banded.pop(band_depths.index(strip_top))
        strip = [spot._replace(y=spot.y + strip_top) for spot in _renumbered(shapes.strip, indices)]
        banded.append([*emptiest, *strip])
    return [*banded, *(_renumbered(page, indices) for page in shapes.pages)]


def _pack_shapes(lattice: Lattice, strip_height: float, *, search: bool) -> _Shapes:
    """Packs with and without patterns, and takes the better. The strip and the search must save a sheet to count."""
    patterned = whole_pages(lattice)
    unpatterned = Patterned(pages=[], left={index: lot.copies for index, lot in enumerate(lattice.lots)})
    starts = [patterned, unpatterned] if patterned.pages else [unpatterned]

    plain = best = _best_attempt(lattice, starts, strip_height=0)
    plain_pages = [*plain.patterned, *plain.nest.plans()]
    if strip_height:
        best = _best_attempt(lattice, starts, strip_height)
    if search:
        best.nest.tighten()

    nest_pages = best.nest.plans()
    strip = nest_pages.pop(0) if strip_height and nest_pages else []
    pages = [*best.patterned, *nest_pages]
    return _Shapes(strip, pages) if len(pages) < len(plain_pages) else _Shapes([], plain_pages)


def _best_attempt(lattice: Lattice, starts: Sequence[Patterned], strip_height: float) -> _Attempt:
    attempts = [_Attempt(start.pages, Nest(lattice, start.left, strip_height)) for start in starts]
    return min(attempts, key=lambda attempt: attempt.page_count)


def _renumbered(plan: Plan, indices: Sequence[int]) -> Plan:
    """A lattice numbers its own lots from 0. `indices` has the caller's number for each."""
    return [spot._replace(lot=indices[spot.lot]) for spot in plan]
