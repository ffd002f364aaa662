"""A paragraph's or a cell's words and pictures, as strips."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode as Node

from punchboard.art.text import Align, CharacterStyle, Paragraph
from punchboard.kit.look import FontRole
from punchboard.rulebook.blocks import Laid
from punchboard.rulebook.flow import Band, PageColumn, Strip, banded, lines_of, side_by_side, spaced, strip_of, together
from punchboard.rulebook.own.pictures import GAP, BookPictures, Picture, rows_of
from punchboard.rulebook.own.source import Source
from punchboard.rulebook.own.words import Words, is_piece
from punchboard.rulebook.setter import BODY_PT, SMALL_PT, Setter
from punchboard.scene.color import Color

PADDING = 3.0  # inside a panel
_BESIDE_TEXT = 0.4  # the most of the width that pieces take from the words beside them


class Type(NamedTuple):
    size_pt: float = BODY_PT
    color: Color | None = None
    font: FontRole = "body"
    align: Align = "left"
    bold: bool = False


_CAPTION = Type(SMALL_PT, align="center")


def is_blank(node: Node) -> bool:
    return node.type.endswith("break") or (node.type == "text" and not node.content.strip())


def only_pictures(nodes: Sequence[Node]) -> list[Node]:
    """Its images, if it has nothing else."""
    shown = [node for node in nodes if not is_blank(node)]
    return shown if all(node.type == "image" for node in shown) else []


class Prose:
    def __init__(self, source: Source, setter: Setter, words: Words, pictures: BookPictures) -> None:
        self.source, self.setter, self.words, self.pictures = source, setter, words, pictures

    def paragraph(self, nodes: Sequence[Node], type_: Type) -> Paragraph:
        spans, look = list(self.words.spans(nodes, CharacterStyle(bold=type_.bold))), self.setter.look
        return Paragraph(spans, self.setter.style(*type_[:4]), look.pictures, look.own_emoji)

    def strips(self, nodes: Sequence[Node], column: PageColumn, type_: Type, *, framed: bool = True) -> Iterator[Strip]:
        """A line of the file that has only pictures is a row of them, and stands apart from the words round it."""
        lines: list[list[Node]] = [[]]
        for node in nodes:
            lines[-1].append(node)
            if node.type.endswith("break"):
                lines.append([])
        for n, (is_row, run) in enumerate(groupby(filter(None, lines), lambda line: bool(only_pictures(line)))):
            part = [node for line in run for node in line]
            strips = self._gallery(only_pictures(part), column, framed) if is_row else self._text(part, column, type_)
            yield from spaced(strips, PADDING if n else 0)

    def _text(self, nodes: list[Node], column: PageColumn, type_: Type) -> list[Strip]:
        """Pieces stand beside the words: before them if they open the paragraph, and else after."""
        pieces, words = [node for node in nodes if is_piece(node)], [node for node in nodes if not is_piece(node)]
        while words and is_blank(words[-1]):
            words.pop()
        if not pieces:
            return lines_of(self.paragraph(words, type_), column, self.source.place(nodes[0])) if words else []
        most = column.width * _BESIDE_TEXT
        shown = [picture for node in pieces for picture in self.pictures.of(node, most)]
        rows = list(rows_of(shown, most))
        width = max(map(_width_of, rows))
        taken, rest = (width + GAP, 0.0), (0.0, column.width - width)
        if nodes[0] is not pieces[0]:
            taken, rest = taken[::-1], rest[::-1]
        pictures = [strip for row in rows for strip in spaced(self._row(row, column.inset(*rest)), GAP)]
        return side_by_side([pictures, self._text(words, column.inset(*taken), type_)])

    def _gallery(self, images: Sequence[Node], column: PageColumn, framed: bool) -> Iterator[Strip]:
        padding = PADDING * framed
        inner = column.inset(padding, padding)
        found = [self.pictures.of(image, inner.width) for image in images]
        rows = rows_of([picture for each in found for picture in each], inner.width)
        strips = [strip for row in rows for strip in spaced(self._row(row, inner), GAP)]
        for image, pictures in zip(images, found, strict=True):
            if pictures[1:] and image.children:
                strips[-1] = strips[-1]._replace(leads=True)
                strips += spaced(self._text(image.children, inner, _CAPTION), 2.2)
        strips[0] = strips[0]._replace(gap=0)
        return banded(strips, Band(column, self.setter.frame, padding)) if framed else iter(strips)

    def _row(self, row: Sequence[tuple[Picture, float]], column: PageColumn) -> list[Strip]:
        """Centred, and standing on one line, with the captions below it."""
        spare = column.width - _width_of(row)
        wider = min(spare / len(row), 60 if len(row) > 1 else spare) if any(each.caption for each, _ in row) else 0
        left, height, columns = (spare - wider * len(row)) / 2, max(each.height for each, _ in row), []
        for picture, width in row:
            slot = column._replace(left=column.left + left, width=width + wider)
            art = Laid(0, picture.figure().art).at((slot.width - picture.width) / 2, height - picture.height)
            caption = self._text(list(picture.caption), slot, _CAPTION) if picture.caption else []
            columns.append([strip_of(Laid(height, art, picture.where), slot), *spaced(caption, 2.2)])
            left += slot.width + GAP
        return together(side_by_side(columns))


def _width_of(row: Sequence[tuple[Picture, float]]) -> float:
    return sum(width + GAP for _, width in row) - GAP
