"""True-shape nesting: a first fit, largest first, then a search that tries to save the last sheet."""

from collections import Counter
from collections.abc import Mapping, Sequence

from punchboard.impose.packing.lattice import Lattice
from punchboard.impose.packing.plan import Plan
from punchboard.impose.packing.squeeze import squeeze
from punchboard.impose.packing.tray import Tray

EFFORT = 2_500_000  # steps of search: about a second
_SAMPLE_PAGES = 4  # a long run is searched by repeating a sample of about this many
_BELIEVABLE_FILL = 0.91  # no search aims for fuller pages, unless the first fit came near


class Nest:
    """Some lots nested on pages. With a `strip_height`, the first page is the strip, and may stay empty."""

    def __init__(self, lattice: Lattice, stock: Mapping[int, int], strip_height: float = 0) -> None:
        self._lattice, self._stock, self._strip_height = lattice, +Counter(stock), strip_height
        self._trays = _first_fit(lattice, self._stock, strip_height)

    @property
    def page_count(self) -> int:
        return len(self._trays)

    def plans(self) -> list[Plan]:
        spots = {tray: list(map(self._lattice.spot, tray.pinned)) for tray in dict.fromkeys(self._trays)}
        return [spots[tray] for tray in self._trays]

    def tighten(self) -> None:
        """Search for fewer pages. Failing that, the first fit stays, which is the tidier."""
        trays = _tightened(self._lattice, self._trays, self._stock, self._strip_height, EFFORT)
        if len(trays) < len(self._trays):
            self._trays = trays


def _first_fit(lattice: Lattice, stock: Counter[int], strip_height: float) -> list[Tray]:
    """A page is repeated for as long as there are pieces for it, so a long run costs little."""
    stock, trays = stock.copy(), list[Tray]()
    waiting = sorted(stock, key=lambda lot: -lattice.lots[lot].outline.area)
    while waiting:
        is_strip = bool(strip_height) and not trays
        tray = Tray(lattice, strip_height if is_strip else lattice.room.height)
        _fill(tray, waiting, stock)
        used = _contents([tray])
        repeats = 0 if is_strip else min(stock[lot] // count for lot, count in used.items())
        trays += [tray] * (1 + repeats)
        tray.forget()
        for lot, count in used.items() if repeats else ():
            stock[lot] -= count * repeats
            if not stock[lot]:
                waiting.remove(lot)
    return trays


def _fill(tray: Tray, waiting: list[int], stock: Counter[int]) -> None:
    """Move what fits from `stock` to the tray. A lot that runs out leaves `waiting`."""
    at, stride = 0, 1
    while at < len(waiting):
        lot = waiting[at]
        while stock[lot] and tray.add_first_fit(lot):
            stock[lot] -= 1
        if not stock[lot]:
            del waiting[at]
        elif tray.lattice.has_few_lots or at == len(waiting) - 1:
            at += 1
        else:  # trying every shape on every page would take time by the square
            at, stride = min(at + stride, len(waiting) - 1), stride + 1 + stride // 2


def _tightened(
    lattice: Lattice, trays: list[Tray], stock: Counter[int], strip_height: float, effort: float
) -> list[Tray]:
    """A short run is squeezed whole. A long one repeats a squeezed sample, and tightens what that leaves."""
    repeats = len(trays) // _SAMPLE_PAGES
    sample = _sample(lattice, stock, repeats, effort / 2) if repeats > 1 else []
    if not sample:
        return _without_last_pages(lattice, trays, effort)
    rest = stock - Counter({lot: count * repeats for lot, count in _contents(sample).items()})
    others = _tightened(lattice, _first_fit(lattice, rest, strip_height), rest, strip_height, effort / 2)
    if not strip_height:
        return min(trays, [*sample * repeats, *others], key=len)
    strip, *pages = others or [Tray(lattice, strip_height)]
    return min(trays, [strip, *sample * repeats, *pages], key=len)


def _without_last_pages(lattice: Lattice, trays: list[Tray], effort: float) -> list[Tray]:
    """Squeeze the last page into the others, for as long as that succeeds."""
    until = lattice.work + effort
    while len(trays) > 1 and _may_fit(lattice, trays):
        squeezed = squeeze(lattice, trays[:-1], _contents(trays[-1:]), until)
        if squeezed.left:
            break
        trays = squeezed.trays
    return trays


def _sample(lattice: Lattice, stock: Counter[int], repeats: int, effort: float) -> list[Tray]:
    """A few pages, packed with care from a share of the stock, that can be printed `repeats` times over."""
    trays = _first_fit(lattice, +Counter({lot: count // repeats for lot, count in stock.items()}), 0)
    if len(trays) < _SAMPLE_PAGES - 1:
        return []
    return squeeze(lattice, trays[:-1], _contents(trays[-1:]), lattice.work + effort).trays


def _may_fit(lattice: Lattice, trays: Sequence[Tray]) -> bool:
    """Whether one page fewer is near enough to be worth a search."""
    needed = sum(tray.load for tray in trays) / sum(lattice.capacity(tray.height) for tray in trays[:-1])
    reached = max(tray.load / lattice.capacity(tray.height) for tray in trays)
    return needed <= min(1 + 1e-6, max(_BELIEVABLE_FILL, reached + 0.05))


def _contents(trays: Sequence[Tray]) -> Counter[int]:
    return Counter(footprint.lot for tray in trays for footprint, _ in tray.pinned)
