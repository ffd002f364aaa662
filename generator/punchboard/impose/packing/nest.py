"""True-shape nesting: a first fit, largest first, then a search that tries to save the last sheet."""

from collections import Counter
from collections.abc import Mapping, Sequence

from punchboard.impose.packing.lattice import Board, Lattice
from punchboard.impose.packing.plan import Plan
from punchboard.impose.packing.squeeze import squeeze

EFFORT = 2_500_000  # steps of search: about a second
_SAMPLE_PAGES = 4
_BELIEVABLE_FILL = 0.91


class Nest:
    """Some lots nested on pages. With `head`, the first page is a strip of that height, and may stay empty."""

    def __init__(self, lattice: Lattice, stock: Mapping[int, int], head: float = 0) -> None:
        self._lattice, self._stock, self._head = lattice, +Counter(stock), head
        self._boards = _first_fit(lattice, self._stock, head)

    @property
    def page_count(self) -> int:
        return len(self._boards)

    def plans(self) -> list[Plan]:
        spots = {board: list(map(self._lattice.spot, board.placed)) for board in dict.fromkeys(self._boards)}
        return [spots[board] for board in self._boards]

    def tighten(self) -> None:
        """Search for fewer pages. Failing that, the first fit stays, which is the tidier."""
        boards = _tightened(self._lattice, self._boards, self._stock, self._head, EFFORT)
        if len(boards) < len(self._boards):
            self._boards = boards


def _first_fit(lattice: Lattice, stock: Counter[int], head: float) -> list[Board]:
    """A page is repeated for as long as there are pieces for it, so a long run costs little."""
    stock, boards = stock.copy(), list[Board]()
    waiting = sorted(stock, key=lambda lot: -lattice.lots[lot].outline.area)
    while waiting:
        is_head = bool(head) and not boards
        board = Board(lattice, head if is_head else lattice.room.height)
        _fill(board, waiting, stock)
        used = Counter(pose.lot for pose, _ in board.placed)
        repeats = 0 if is_head else min(stock[lot] // count for lot, count in used.items())
        boards += [board] * (1 + repeats)
        board.forget()
        for lot, count in used.items() if repeats else ():
            stock[lot] -= count * repeats
            if not stock[lot]:
                waiting.remove(lot)
    return boards


def _fill(board: Board, waiting: list[int], stock: Counter[int]) -> None:
    at, stride = 0, 1
    while at < len(waiting):
        lot = waiting[at]
        while stock[lot] and board.add_first_fit(lot):
            stock[lot] -= 1
        if not stock[lot]:
            del waiting[at]
        elif board.lattice.has_few_lots or at == len(waiting) - 1:
            at += 1
        else:  # trying every shape on every page would take time by the square
            at, stride = min(at + stride, len(waiting) - 1), stride + 1 + stride // 2


def _tightened(lattice: Lattice, boards: list[Board], stock: Counter[int], head: float, effort: float) -> list[Board]:
    copies = len(boards) // _SAMPLE_PAGES
    if copies > 1 and (sample := _sample(lattice, stock, copies, effort / 2)):
        rest = stock - Counter({lot: count * copies for lot, count in _contents(sample).items()})
        others = _tightened(lattice, _first_fit(lattice, rest, head), rest, head, effort / 2)
        if head and not others:
            others = [Board(lattice, head)]
        sampled = [*others[:1], *sample * copies, *others[1:]] if head else [*sample * copies, *others]
        return min(boards, sampled, key=len)
    until = lattice.work + effort
    while len(boards) > 1 and _may_fit(lattice, boards):
        fewer, left = squeeze(lattice, boards[:-1], _contents(boards[-1:]), until)
        if left:
            break
        boards = fewer
    return boards


def _sample(lattice: Lattice, stock: Counter[int], copies: int, effort: float) -> list[Board]:
    """A few pages, packed with care from a share of the stock, that can be printed `copies` times over."""
    boards = _first_fit(lattice, +Counter({lot: count // copies for lot, count in stock.items()}), 0)
    if len(boards) < _SAMPLE_PAGES - 1:
        return []
    return squeeze(lattice, boards[:-1], _contents(boards[-1:]), lattice.work + effort)[0]


def _may_fit(lattice: Lattice, boards: Sequence[Board]) -> bool:
    """Whether one page fewer is near enough to be worth a search."""
    needed = sum(board.load for board in boards) / sum(lattice.capacity(board.height) for board in boards[:-1])
    reached = max(board.load / lattice.capacity(board.height) for board in boards)
    return needed <= min(1 + 1e-6, max(_BELIEVABLE_FILL, reached + 0.05))


def _contents(boards: Sequence[Board]) -> Counter[int]:
    return Counter(pose.lot for board in boards for pose, _ in board.placed)
