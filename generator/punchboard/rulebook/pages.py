"""A rulebook on paper: the size of its type, its margins and its footer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, takewhile
from typing import NamedTuple

from punchboard.base.problems import InputError
from punchboard.impose.paper import PAPERS, Paper
from punchboard.load.nodes import Text, location_of
from punchboard.rulebook.blocks import Block, Laid, together
from punchboard.rulebook.paginator import paginated
from punchboard.rulebook.setter import Setter
from punchboard.scene.geometry import Box, scaling
from punchboard.scene.items import Group, group
from punchboard.scene.piece import Page

Chapter = Sequence[Block]

_DESIGN = PAPERS["a4-letter"]
SMALLEST_PAGE = 145, 200
_LEAST_ZOOM = 0.8  # which takes the smallest type to 7.2 pt
_SQUEEZES = (1, 0.97, 0.94, 0.91, 0.88, 0.85)
_FLOWING_ZOOM = 0.92, 1.08  # with no chapter to keep on a page, the type can be larger
_SIDE, _TOP, _FOOT = 12, 11, 16
_WIDEST = 240
_GAP, _STRETCH = 4.5, 5.5  # between the blocks of a chapter


class Book(NamedTuple):
    """Each chapter is meant for one page. A block is split only if no page can hold it."""

    setter: Setter
    chapters: Sequence[Chapter]


class FlowingBook(NamedTuple):
    """Its text runs on from page to page. `lay` is given the room on one page."""

    setter: Setter
    lay: Callable[[Box], Laid]


AnyBook = Book | FlowingBook


class _Frame(NamedTuple):
    """The room for blocks, in their own units, and the factor from those to the paper's."""

    room: Box
    zoom: float


def is_too_small(paper: Paper) -> bool:
    return paper.width < SMALLEST_PAGE[0] or paper.height < SMALLEST_PAGE[1]


def pages_of(book: AnyBook, paper: Paper) -> list[Page]:
    if is_too_small(paper):
        raise InputError(
            f"{paper.title} paper is too small for a rulebook",
            hint=f"use paper at least {SMALLEST_PAGE[0]} mm wide and {SMALLEST_PAGE[1]} mm high, such as a5",
        )
    setter, title = book.setter, book.setter.look.title
    if isinstance(book, FlowingBook):
        frame = _frame(paper, max(_FLOWING_ZOOM[0], _natural_zoom(paper) * _FLOWING_ZOOM[1]))
        bodies = paginated([book.lay(frame.room)], frame.room, mirrored=setter.is_mirrored)
        # The folio has no words, since the book's language need not be the theme's.
        folios = [Text.at(f"{title} · {n + 1}/{len(bodies)}", location_of(title)) for n in range(len(bodies))]
    else:
        frame, bodies = _chapters(book, paper)
        folios = [setter.word("rules-footer", page=n + 1, pages=len(bodies)) for n in range(len(bodies))]
    credit = setter.look.credit(bodies)
    return [
        Page(
            Box(0, 0, paper.width, paper.height),
            group(body, _footer(setter, words, credit, frame), transform=scaling(frame.zoom)),
        )
        for body, words in zip(bodies, folios, strict=True)
    ]


def _chapters(book: Book, paper: Paper) -> tuple[_Frame, list[Group]]:
    """A page for each chapter, set a little smaller if need be. Failing that, as many pages as the text takes."""
    zooms = dict.fromkeys(max(_LEAST_ZOOM, _natural_zoom(paper) * squeeze) for squeeze in _SQUEEZES)
    frames = [_frame(paper, zoom) for zoom in zooms]

    def laid(blocks: Iterable[Block], frame: _Frame) -> list[Laid]:
        return [together(block)(frame.room.width) for block in blocks]

    def fitting(frame: _Frame) -> Iterator[list[Laid]]:
        chapters = (laid(chapter, frame) for chapter in book.chapters)
        return takewhile(lambda parts: sum(part.height + _GAP for part in parts) - _GAP <= frame.room.height, chapters)

    for frame in frames:
        if len(runs := list(fitting(frame))) == len(book.chapters):
            break
    else:
        frame = frames[len(frames) // 2]
        runs = [laid(chain(*book.chapters), frame)]
    mirrored = book.setter.is_mirrored
    return frame, [page for run in runs for page in paginated(run, frame.room, _GAP, _STRETCH, mirrored=mirrored)]


def _natural_zoom(paper: Paper) -> float:
    return min(paper.width / _DESIGN[0], paper.height / _DESIGN[1])


def _frame(paper: Paper, zoom: float) -> _Frame:
    margin = max(_LEAST_ZOOM, _natural_zoom(paper))
    width = min(_WIDEST, (paper.width - 2 * _SIDE * margin) / zoom)
    height = (paper.height - (_TOP + _FOOT) * margin) / zoom
    return _Frame(Box((paper.width / zoom - width) / 2, _TOP * margin / zoom, width, height), zoom)


def _footer(setter: Setter, folio: Text, credit: str, frame: _Frame) -> Group:
    room, size_pt = frame.room, max(7.5, 7 / frame.zoom)
    color = setter.ink.mixed(setter.faint, 0.3)
    first = Box(room.x, room.bottom + 2.5, room.width / 2 - 2, 6.5)
    second = first._replace(x=room.right - first.width)
    if setter.is_mirrored:
        first, second = second, first
    where = setter.word("art-credit", sources="").where
    return group(
        setter.paragraph(folio, size_pt, color, markup=False).fitted(first, "middle", folio.where),
        setter.paragraph(credit, size_pt, color, align="right").fitted(second, "middle", where) if credit else None,
    )
