"""Puts a rulebook on paper: the size of its type, its margins, its footer, and its order as a booklet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, takewhile
from typing import NamedTuple

from punchboard.base.problems import InputError
from punchboard.impose.paper import PAPERS, Paper
from punchboard.load.nodes import Text, location_of
from punchboard.rulebook.blocks import Block, Laid, together
from punchboard.rulebook.paginator import paginated
from punchboard.rulebook.setter import Setter
from punchboard.scene.geometry import Box, fitting, scaling
from punchboard.scene.items import Group, group
from punchboard.scene.piece import Page

Chapter = Sequence[Block]

_DESIGN_SIZE = PAPERS["a4-letter"]
_SMALLEST_PAGE = 145, 200
_MOST_REDUCED = 1.05  # half of Letter is a little narrower than the smallest page
_LEAST_ZOOM = 0.8  # this takes the smallest type to 7.2 pt
_SQUEEZES = (1, 0.97, 0.94, 0.91, 0.88, 0.85)
_FLOWING_ZOOM = 0.92, 1.08  # with no chapter to keep on a page, the type can be larger
_SIDE, _TOP, _FOOT = 12, 11, 16
_MAT_SIDE = 7
_WIDEST = 240
_GAP, _STRETCH = 4.5, 5.5  # the gap between a chapter's blocks, and how much it may grow to fill the page


class Book(NamedTuple):
    """A book in which each chapter is meant for one page. A block is split only if no page can hold it.

    A `mat` is a further page that pieces lie on, so it is never scaled. It is given its room in millimetres.
    The `extra` pages, whose text runs on, come after the rules and before the `aids`, which are chapters to cut out.
    """

    setter: Setter
    chapters: Sequence[Chapter]
    aids: Sequence[Chapter] = ()
    mat: Callable[[Box], Group] | None = None
    extra: "FlowingBook | None" = None


class FlowingBook(NamedTuple):
    """A book whose text runs on from page to page. `lay` is given the room on one page."""

    setter: Setter
    lay: Callable[[Box], Laid]

    def bodies(self, room: Box) -> list[Group]:
        return paginated([self.lay(room)], room, mirrored=self.setter.is_mirrored)


AnyBook = Book | FlowingBook


class _Frame(NamedTuple):
    """The room for blocks, in their own units, and the factor from those to the paper's."""

    room: Box
    zoom: float


def is_too_small(paper: Paper) -> bool:
    return paper.width < _SMALLEST_PAGE[0] or paper.height < _SMALLEST_PAGE[1]


def pages_of(book: AnyBook, paper: Paper, reduced: float = 1) -> list[Page]:
    """The book's pages. They will be printed `reduced` times smaller, which a mat makes up for."""
    if is_too_small(paper):
        raise InputError(
            f"{paper.title} paper is too small for a rulebook",
            hint=f"use paper at least {_SMALLEST_PAGE[0]} mm wide and {_SMALLEST_PAGE[1]} mm high, such as a5",
        )
    setter, title = book.setter, book.setter.look.title
    if isinstance(book, FlowingBook):
        frame = _frame(paper, max(_FLOWING_ZOOM[0], _natural_zoom(paper) * _FLOWING_ZOOM[1]))
        bodies = book.bodies(frame.room)
        # The folio has no words, since the book's language need not be the theme's.
        folios = [Text.at(f"{title} · {n + 1}/{len(bodies)}", location_of(title)) for n in range(len(bodies))]
    else:
        frame, bodies = _chapters(book, paper)
        if book.mat:
            to_page = scaling(reduced / frame.zoom)
            _, top, _, height = frame.room.transformed(to_page.inverse())
            room = Box(_MAT_SIDE, top, paper.width / reduced - 2 * _MAT_SIDE, height)
            bodies.append(group(book.mat(room), transform=to_page))
        folios = [setter.word("rules-footer", page=n + 1, pages=len(bodies)) for n in range(len(bodies))]
    credit = setter.look.credit(bodies)
    return [
        Page(
            Box(0, 0, paper.width, paper.height),
            group(body, _footer(setter, words, credit, frame), transform=scaling(frame.zoom)),
        )
        for body, words in zip(bodies, folios, strict=True)
    ]


def booklet_of(book: AnyBook, paper: Paper) -> list[Page]:
    """Puts two pages on each side, so that the stack folds into a booklet. Sheets are flipped on the short edge."""
    height, width = sorted((paper.width, paper.height))
    larger = max(1, _SMALLEST_PAGE[0] / (width / 2), _SMALLEST_PAGE[1] / height)
    if larger > _MOST_REDUCED:
        raise InputError(f"{paper.title} paper is too small for a booklet", hint="use a4, letter or larger paper")
    half = Paper(f"folded {paper.name}", round(width / 2 * larger, 3), round(height * larger, 3))
    pages = pages_of(book, half, larger)
    count = len(pages) + -len(pages) % 4

    def side(index: int) -> Page:
        pair = [count - 1 - index, index]
        if index % 2 != book.setter.is_mirrored:
            pair.reverse()
        halves = (
            group(pages[n].scene, transform=fitting(pages[n].box, Box(place * width / 2, 0, width / 2, height)))
            for place, n in enumerate(pair)
            if n < len(pages)
        )
        return Page(Box(0, 0, width, height), group(*halves))

    return [side(index) for index in range(count // 2)]


def _chapters(book: Book, paper: Paper) -> tuple[_Frame, list[Group]]:
    """Sets each chapter on one page, in smaller type if need be. If that fails, the text runs on instead."""
    zooms = dict.fromkeys(max(_LEAST_ZOOM, _natural_zoom(paper) * squeeze) for squeeze in _SQUEEZES)
    frames, everything = [_frame(paper, zoom) for zoom in zooms], (*book.chapters, *book.aids)

    def laid(blocks: Iterable[Block], frame: _Frame) -> list[Laid]:
        return [together(block)(frame.room.width) for block in blocks]

    def that_fit(frame: _Frame) -> Iterator[list[Laid]]:
        chapters = (laid(chapter, frame) for chapter in everything)
        return takewhile(lambda parts: sum(part.height + _GAP for part in parts) - _GAP <= frame.room.height, chapters)

    for frame in frames:
        if len(runs := list(that_fit(frame))) == len(everything):
            rules = len(book.chapters)
            break
    else:
        frame, rules = frames[len(frames) // 2], 1
        runs = [laid(chain(*each), frame) for each in ((book.chapters, book.aids) if book.extra else (everything,))]
    pages = [paginated(run, frame.room, _GAP, _STRETCH, mirrored=book.setter.is_mirrored) for run in runs]
    pages.insert(rules, book.extra.bodies(frame.room) if book.extra else [])
    return frame, list(chain(*pages))


def _natural_zoom(paper: Paper) -> float:
    return min(paper.width / _DESIGN_SIZE[0], paper.height / _DESIGN_SIZE[1])


def _frame(paper: Paper, zoom: float) -> _Frame:
    margin = max(_LEAST_ZOOM, _natural_zoom(paper))
    width = min(_WIDEST, (paper.width - 2 * _SIDE * margin) / zoom)
    height = (paper.height - (_TOP + _FOOT) * margin) / zoom
    return _Frame(Box((paper.width / zoom - width) / 2, _TOP * margin / zoom, width, height), zoom)


def _footer(setter: Setter, folio: Text, credit: str, frame: _Frame) -> Group:
    room, size_pt = frame.room, max(7.5, 7 / frame.zoom)
    color = setter.ink.mixed(setter.faint, 0.3)
    share = 0.38 if credit else 1
    widths = room.width * share - 2, room.width * (1 - share) - 2
    lefts = (room.right - widths[0], room.x) if setter.is_mirrored else (room.x, room.right - widths[1])
    first, second = (Box(x, room.bottom + 2.5, width, 6.5) for x, width in zip(lefts, widths, strict=True))
    where = setter.word("art-credit", sources="").where
    return group(
        setter.paragraph(folio, size_pt, color, markup=False).fitted(first, "middle", folio.where),
        setter.paragraph(credit, size_pt, color, align="right").fitted(second, "middle", where) if credit else None,
    )
