"""Flowing a rulebook's blocks onto paper."""

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.base.problems import InputError
from punchboard.impose.paper import PAPERS, Paper
from punchboard.rulebook.blocks import Block, Laid, mirrored
from punchboard.rulebook.setter import Setter
from punchboard.scene.geometry import Box, scaling
from punchboard.scene.items import Group, group
from punchboard.scene.piece import Page

Chapter = Sequence[Block]

_DESIGN = PAPERS["a4-letter"]
_SMALLEST = 145, 200
_LEAST_ZOOM = 0.8  # which takes the smallest type to 7.2 pt
_SQUEEZES = (1, 0.97, 0.94, 0.91, 0.88, 0.85)
_SIDE, _TOP, _FOOT = 12, 11, 16
_WIDEST = 240
_GAP, _WIDEST_GAP = 4.5, 10


class Book(NamedTuple):
    """A chapter is meant for one page. Its blocks are never split."""

    setter: Setter
    chapters: Sequence[Chapter]


class _Frame(NamedTuple):
    """The room for blocks, in their own units, and the factor from those to the paper's."""

    room: Box
    zoom: float


def is_too_small(paper: Paper) -> bool:
    return paper.width < _SMALLEST[0] or paper.height < _SMALLEST[1]


def pages_of(book: Book, paper: Paper) -> list[Page]:
    """A page a chapter, set a little smaller if need be; failing that, as many pages as the text takes."""
    if is_too_small(paper):
        raise InputError(
            f"{paper.title} paper is too small for a rulebook",
            hint=f"use paper at least {_SMALLEST[0]} mm wide and {_SMALLEST[1]} mm high, such as a5",
        )
    frames = _frames(paper)
    for frame in frames:
        if sheets := _page_a_chapter(book, frame.room):
            break
    else:
        frame = frames[len(frames) // 2]
        sheets = _flowed([block(frame.room.width) for chapter in book.chapters for block in chapter], frame.room, paper)
    bodies = [_spread(sheet, frame.room) for sheet in sheets]
    bodies = [mirrored(body) for body in bodies] if book.setter.is_mirrored else bodies
    credit = book.setter.look.credit(bodies)
    return [
        Page(
            Box(0, 0, paper.width, paper.height),
            group(body, _footer(book.setter, number, len(bodies), credit, frame), transform=scaling(frame.zoom)),
        )
        for number, body in enumerate(bodies, 1)
    ]


def _frames(paper: Paper) -> list[_Frame]:
    """From the most generous to the tightest."""
    natural = min(paper.width / _DESIGN[0], paper.height / _DESIGN[1])
    margin = max(_LEAST_ZOOM, natural)
    frames = []
    for zoom in dict.fromkeys(max(_LEAST_ZOOM, natural * squeeze) for squeeze in _SQUEEZES):
        width = min(_WIDEST, (paper.width - 2 * _SIDE * margin) / zoom)
        height = (paper.height - (_TOP + _FOOT) * margin) / zoom
        frames.append(_Frame(Box((paper.width / zoom - width) / 2, _TOP * margin / zoom, width, height), zoom))
    return frames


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


def _footer(setter: Setter, number: int, count: int, credit: str, frame: _Frame) -> Group:
    room, size_pt = frame.room, max(7.5, 7 / frame.zoom)
    color = setter.ink.mixed(setter.faint, 0.3)
    folio = setter.word("rules-footer", page=number, pages=count)
    first = Box(room.x, room.bottom + 2.5, room.width / 2 - 2, 6.5)
    second = first._replace(x=room.right - first.width)
    if setter.is_mirrored:
        first, second = second, first
    where = setter.word("art-credit", sources="").where
    return group(
        setter.paragraph(folio, size_pt, color, markup=False).fitted(first, "middle", folio.where),
        setter.paragraph(credit, size_pt, color, align="right").fitted(second, "middle", where) if credit else None,
    )
