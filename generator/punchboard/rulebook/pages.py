"""Flowing a rulebook's blocks onto paper."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from punchboard.base.problems import InputError
from punchboard.impose.paper import PAPERS, Paper
from punchboard.load.nodes import Text, location_of
from punchboard.rulebook.blocks import Block, Laid, mirrored
from punchboard.rulebook.flow import Strip, paged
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
_GAP, _WIDEST_GAP = 4.5, 10


class Book(NamedTuple):
    """A chapter is meant for one page. Its blocks are never split."""

    setter: Setter
    chapters: Sequence[Chapter]


class FlowingBook(NamedTuple):
    """Its text runs on from page to page. `strips` is given the room on one."""

    setter: Setter
    strips: Callable[[Box], Iterable[Strip]]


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
        bodies = paged(book.strips(frame.room), frame.room)
        # With no words, since its language need not be the theme's.
        folios = [Text.at(f"{title} · {n + 1}/{len(bodies)}", location_of(title)) for n in range(len(bodies))]
    else:
        frame, bodies = _chapters(book, paper)
        folios = [setter.word("rules-footer", page=n + 1, pages=len(bodies)) for n in range(len(bodies))]
    bodies = [mirrored(body) for body in bodies] if setter.is_mirrored else bodies
    credit = setter.look.credit(bodies)
    return [
        Page(
            Box(0, 0, paper.width, paper.height),
            group(body, _footer(setter, words, credit, frame), transform=scaling(frame.zoom)),
        )
        for body, words in zip(bodies, folios, strict=True)
    ]


def _chapters(book: Book, paper: Paper) -> tuple[_Frame, list[Group]]:
    """A page a chapter, set a little smaller if need be; failing that, as many pages as the text takes."""
    zooms = dict.fromkeys(max(_LEAST_ZOOM, _natural_zoom(paper) * squeeze) for squeeze in _SQUEEZES)
    frames = [_frame(paper, zoom) for zoom in zooms]
    for frame in frames:
        if sheets := _page_a_chapter(book, frame.room):
            break
    else:
        frame = frames[len(frames) // 2]
        sheets = _flowed([block(frame.room.width) for chapter in book.chapters for block in chapter], frame.room, paper)
    return frame, [_spread(sheet, frame.room) for sheet in sheets]


def _natural_zoom(paper: Paper) -> float:
    return min(paper.width / _DESIGN[0], paper.height / _DESIGN[1])


def _frame(paper: Paper, zoom: float) -> _Frame:
    margin = max(_LEAST_ZOOM, _natural_zoom(paper))
    width = min(_WIDEST, (paper.width - 2 * _SIDE * margin) / zoom)
    height = (paper.height - (_TOP + _FOOT) * margin) / zoom
    return _Frame(Box((paper.width / zoom - width) / 2, _TOP * margin / zoom, width, height), zoom)


def _height(parts: Sequence[Laid]) -> float:
    return sum(part.height for part in parts) + _GAP * (len(parts) - 1)


def _page_a_chapter(book: Book, room: Box) -> list[list[Laid]] | None:
    sheets = []
    for chapter in book.chapters:
        sheets.append([block(room.width) for block in chapter])
        if _height(sheets[-1]) > room.height:
            return None
    return sheets


def _flowed(parts: Sequence[Laid], room: Box, paper: Paper) -> list[list[Laid]]:
    sheets: list[list[Laid]] = [[]]
    for part in parts:
        if part.height > room.height:
            message = f"this part of the rulebook is too long for one page of {paper.title} paper"
            raise InputError(message, part.where, "shorten it, or use larger paper")
        if _height([*sheets[-1], part]) > room.height:
            sheets.append([])
        sheets[-1].append(part)
    return sheets


def _spread(parts: Sequence[Laid], room: Box) -> Group:
    gap = min(_WIDEST_GAP, _GAP + (room.height - _height(parts)) / max(1, len(parts) - 1))
    top, items = room.y, []
    for part in parts:
        items.append(part.at(room.x, top))
        top += part.height + gap
    return group(*items)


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
