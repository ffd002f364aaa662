"""Finds the pictures and pieces that a rulebook shows, sizes them, and wraps them into rows."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode as Node

from punchboard.art.pictures import LEAST_DPI
from punchboard.base.limits import MAX_RULEBOOK_PICTURES
from punchboard.base.problems import InputError, Location
from punchboard.kit.component import Component
from punchboard.kit.kind import Face
from punchboard.kit.look import AnyLook
from punchboard.load.nodes import Text
from punchboard.load.numbers import parse_length
from punchboard.rulebook.figures import Figure, cut_out
from punchboard.rulebook.own.words import Words, is_piece, plain_text
from punchboard.scene.geometry import MM_PER_INCH, Box
from punchboard.scene.items import group
from punchboard.scene.piece import Side

GAP = 4.0
_WIDTH = re.compile(r"(\d+(?:\.\d+)?) ?(%|mm|cm|in)")
_PIECE_HEIGHT, _DRAWING_HEIGHT, _TALLEST = 54.0, 40.0, 80.0  # mm
_CAPTION_WIDTH, _CAPTION_LETTER = 32.0, 2.2  # mm
_LARGE_PIECE = 150.0  # mm; a board, which needs more of the page than a card does
_TIGHTEST = 0.62  # how far a row shrinks before it wraps


class Picture(NamedTuple):
    """A picture that is drawn only once its size is final, since a bitmap keeps just the pixels that it needs.

    If its width was typed, it `is_fixed`, and does not shrink to share a row.
    """

    width: float
    height: float
    draw: Callable[[Box], Figure]
    caption: Sequence[Node]
    where: Location | None
    is_fixed: bool = False

    def scaled(self, factor: float) -> "Picture":
        return self._replace(width=self.width * factor, height=self.height * factor)

    @property
    def caption_width(self) -> float:
        """The least width that the caption should get."""
        return min(_CAPTION_WIDTH, _CAPTION_LETTER * sum(len(plain_text(node)) for node in self.caption))

    def figure(self) -> Figure:
        return self.draw(Box(0, 0, self.width, self.height))


Row = list[tuple[Picture, float]]  # each picture with the width of its slot


class BookPictures:
    """Finds the pictures that a book names, and keeps each within the height `tallest`."""

    def __init__(self, words: Words, look: AnyLook, tallest: float) -> None:
        self._words, self._look, self._tallest, self._count = words, look, tallest, 0

    def of(self, image: Node, room: float) -> list[Picture]:
        """Returns the pictures that an image names, each no wider than `room`. A table or a pattern names several."""
        name = self._words.address(image)
        found = self._pieces(name) if is_piece(image) else [self._file(image)]
        typed = _WIDTH.fullmatch(str(image.attrs.get("title", "")).strip())
        if typed:
            width = float(typed[1]) * room / 100 if typed[2] == "%" else parse_length(Text.at(typed[0], name.where))
            found = [each.scaled(max(1, width) / each.width)._replace(is_fixed=True) for each in found]
        found = [each.scaled(min(1, room / each.width, self._tallest / each.height)) for each in found]
        return [found[0]._replace(caption=image.children)] if len(found) == 1 else found

    def _tally(self, count: int, where: Location | None) -> None:
        self._count += count
        if self._count > MAX_RULEBOOK_PICTURES:
            raise InputError(f"the rulebook is over the limit of {MAX_RULEBOOK_PICTURES:,} pictures", where)

    def _file(self, image: Node) -> Picture:
        file, pictures = self._words.picture(image), self._look.pictures
        self._tally(1, file.named_at)
        _, _, width, height = pictures.extent(file, Box(0, 0, 1e6, 1))
        pixels = pictures.pixel_size(file)
        picture = Picture(width, height, lambda box: Figure(box, pictures.image(file, box)), (), file.named_at)
        tallest = min(_TALLEST, pixels[1] * MM_PER_INCH / LEAST_DPI if pixels else _DRAWING_HEIGHT)
        return picture.scaled(tallest / height)

    def _pieces(self, name: Text) -> list[Picture]:
        side, _, pattern = name.partition(":")
        found = self._look.find_components(Text.at(pattern.strip() or name, name.where))
        self._tally(len(found), name.where)
        pieces = []
        for component in found:
            face = _face(component, self._look, "back" if side.lower() == "back" else "front")
            if not face:
                raise InputError(f'"{component.id}" has no back', name.where, 'give its template a "back"')
            pieces.append(self._piece(face, name.where))
        return pieces

    def _piece(self, face: Face, where: Location | None) -> Picture:
        _, _, width, height = face.outline.box

        def draw(box: Box) -> Figure:
            return Figure(box, group(cut_out(face, self._look, 1.6 * box.width / width).into(box)))

        tallest = _TALLEST if max(width, height) > _LARGE_PIECE else _PIECE_HEIGHT
        return Picture(width, height, draw, (), where).scaled(min(1, tallest / height))


def _face(component: Component, look: AnyLook, side: Side) -> Face | None:
    """A piece that folds is shown as it looks once it is folded."""
    piece = look.once((Face, component.id, side), lambda: look.draw_piece(component, side == "back"))
    if piece.net:
        panel = piece.panels.get(side)
        return Face(panel.outline, panel.front) if panel else None
    return Face(piece.outline_of(side), piece.sides[side]) if side in piece.sides else None


def rows_of(pictures: Sequence[Picture], width: float) -> list[Row]:
    """Wraps pictures into rows that are equally full. They shrink a little if that saves a row."""

    def slots(factor: float) -> Row:
        sized = (each if each.is_fixed else each.scaled(factor) for each in pictures)
        return [(each, min(width, max(each.width, each.caption_width))) for each in sized]

    def wrapped(factor: float, most: int) -> list[Row]:
        rows: list[Row] = [[]]
        for slot in slots(factor):
            if len(rows[-1]) == most or sum(each + GAP for _, each in rows[-1]) + slot[1] > width + 1e-6:
                rows.append([])
            rows[-1].append(slot)
        return rows

    factors = (1 - (1 - _TIGHTEST) * step / 12 for step in range(13))
    factor = min(factors, key=lambda each: len(wrapped(each, len(pictures))))
    count = len(wrapped(factor, len(pictures)))
    even = wrapped(factor, -(-len(pictures) // count))
    return even if len(even) == count else wrapped(factor, len(pictures))
