"""True-shape nesting: a first fit, largest first, then a search that tries to save the last sheet."""

from collections import Counter
from collections.abc import Mapping, Sequence

from punchboard.impose.packing.lattice import Lattice
from punchboard.impose.packing.page import Page
from punchboard.impose.packing.plan import Plan
from punchboard.impose.packing.squeeze import squeeze

EFFORT = 2_500_000  # steps of search: about a second
_SAMPLE_PAGES = 4  # a long run is searched by repeating a sample of about this many
_BELIEVABLE_FILL = 0.91  # a search aims for fuller pages only if the first fit came near that


class Nest:
    """Some lots nested on pages. With a `strip_height`, the first page is the strip, and may stay empty."""

    def __init__(self, lattice: Lattice, copies: Mapping[int, int], strip_height: float = 0) -> None:
        self._lattice, self._copies, self._strip_height = lattice, +Counter(copies), strip_height
        self._pages = _first_fit(lattice, self._copies, strip_height)

    @property
    def page_count(self) -> int:
        return len(self._pages)

    def plans(self) -> list[Plan]:
        spots = {page: list(map(self._lattice.spot, page.placed)) for page in dict.fromkeys(self._pages)}
        return [spots[page] for page in self._pages]

    def tighten(self) -> None:
        """Searches for a way to use fewer pages. If there is none the first fit stays, since it is tidier."""
        pages = _tightened(self._lattice, self._pages, self._copies, self._strip_height, EFFORT)
        if len(pages) < len(self._pages):
            self._pages = pages


def _first_fit(lattice: Lattice, copies: Counter[int], strip_height: float) -> list[Page]:
    """A page is repeated for as long as there are pieces for it, so a long run costs little."""
    copies, pages = copies.copy(), list[Page]()
    waiting = sorted(copies, key=lambda lot: -lattice.lots[lot].outline.area)
    while waiting:
        is_strip = bool(strip_height) and not pages
        page = Page(lattice, strip_height if is_strip else lattice.room.height)
        _fill(page, waiting, copies)
        used = _contents([page])
        repeats = 0 if is_strip else min(copies[lot] // count for lot, count in used.items())
        pages += [page] * (1 + repeats)
        page.forget()
        for lot, count in used.items() if repeats else ():
            copies[lot] -= count * repeats
            if not copies[lot]:
                waiting.remove(lot)
    return pages


def _fill(page: Page, waiting: list[int], copies: Counter[int]) -> None:
    """Move what fits from `copies` to the page. A lot that runs out leaves `waiting`."""
    at, stride = 0, 1
    while at < len(waiting):
        lot = waiting[at]
        while copies[lot] and page.add_first_fit(lot):
            copies[lot] -= 1
        if not copies[lot]:
            del waiting[at]
        elif page.lattice.has_few_lots or at == len(waiting) - 1:
            at += 1
        else:  # trying every shape on every page would take quadratic time
            at, stride = min(at + stride, len(waiting) - 1), stride + 1 + stride // 2


def _tightened(
    lattice: Lattice, pages: list[Page], copies: Counter[int], strip_height: float, effort: float
) -> list[Page]:
    """A short run is squeezed whole. A long one repeats a squeezed sample, and tightens what that leaves."""
    repeats = len(pages) // _SAMPLE_PAGES
    sample = _sample(lattice, copies, repeats, effort / 2) if repeats > 1 else []
    if not sample:
        return _without_last_pages(lattice, pages, effort)
    rest = copies - Counter({lot: count * repeats for lot, count in _contents(sample).items()})
    others = _tightened(lattice, _first_fit(lattice, rest, strip_height), rest, strip_height, effort / 2)
    if not strip_height:
        return min(pages, [*sample * repeats, *others], key=len)
    strip, *full = others or [Page(lattice, strip_height)]
    return min(pages, [strip, *sample * repeats, *full], key=len)


def _without_last_pages(lattice: Lattice, pages: list[Page], effort: float) -> list[Page]:
    """Squeeze the last page into the others, for as long as that succeeds."""
    until = lattice.work + effort
    while len(pages) > 1 and _may_fit(lattice, pages):
        squeezed = squeeze(lattice, pages[:-1], _contents(pages[-1:]), until)
        if squeezed.left:
            break
        pages = squeezed.pages
    return pages


def _sample(lattice: Lattice, copies: Counter[int], repeats: int, effort: float) -> list[Page]:
    """Returns a few tightly packed pages that the copies are enough to fill `repeats` times over."""
    pages = _first_fit(lattice, +Counter({lot: count // repeats for lot, count in copies.items()}), 0)
    if len(pages) < _SAMPLE_PAGES - 1:
        return []
    return squeeze(lattice, pages[:-1], _contents(pages[-1:]), lattice.work + effort).pages


def _may_fit(lattice: Lattice, pages: Sequence[Page]) -> bool:
    """Whether one page fewer is near enough to be worth a search."""
    needed = sum(page.load for page in pages) / sum(lattice.capacity(page.height) for page in pages[:-1])
    reached = max(page.load / lattice.capacity(page.height) for page in pages)
    return needed <= min(1 + 1e-6, max(_BELIEVABLE_FILL, reached + 0.05))


def _contents(pages: Sequence[Page]) -> Counter[int]:
    return Counter(footprint.lot for page in pages for footprint, _ in page.placed)
