"""Sets the words and pictures of a paragraph or a table cell."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from markdown_it.tree import SyntaxTreeNode as Node

from punchboard.art.text import Paragraph, Span, TextStyle
from punchboard.rulebook.blocks import Block, Laid, beside, inset, stack, text, together
from punchboard.rulebook.own.pictures import GAP, BookPictures, Picture, Row, rows_of
from punchboard.rulebook.own.source import Source
from punchboard.rulebook.own.words import Words, is_piece
from punchboard.rulebook.setter import SMALL_PT, Setter
from punchboard.scene.geometry import translation
from punchboard.scene.items import group

_PICTURES_GAP, _CAPTION_GAP = 3.0, 2.2
_BESIDE_TEXT = 0.4  # the most of the width that pieces take from the words beside them
_CAPTION_ROOM = 60.0  # the most that a slot grows for its caption, in mm


def is_blank(node: Node) -> bool:
    return node.type.endswith("break") or (node.type == "text" and not node.content.strip())


def only_pictures(nodes: Sequence[Node]) -> list[Node]:
    """Returns the images among the nodes, or none if there is anything else."""
    shown = [node for node in nodes if not is_blank(node)]
    return shown if all(node.type == "image" for node in shown) else []


class Prose:
    def __init__(self, source: Source, setter: Setter, words: Words, pictures: BookPictures) -> None:
        self.source, self.setter, self.words, self.pictures = source, setter, words, pictures
        self._caption = setter.style(SMALL_PT, align="center")

    def paragraph(self, spans: Sequence[Span], style: TextStyle) -> Paragraph:
        return Paragraph(spans, style, self.setter.look.pictures, self.setter.look.own_emoji)

    def block(self, nodes: Sequence[Node], style: TextStyle, *, in_table: bool = False) -> Block:
        """A line of the file that has only pictures is a row of them, which stands apart from the words round it."""
        lines: list[list[Node]] = [[]]
        for node in nodes:
            lines[-1].append(node)
            lines += [[]] if node.type.endswith("break") else []
        blocks = []
        for is_gallery, run in groupby(filter(None, lines), lambda line: bool(only_pictures(line))):
            part = [node for line in run for node in line]
            if is_gallery:
                gallery = partial(self._gallery, only_pictures(part))
                blocks.append(gallery if in_table else self.setter.panels(gallery))
            else:
                blocks.append(partial(self._text, part, style))
        return stack(*blocks, gap=_PICTURES_GAP)

    def _text(self, nodes: Sequence[Node], style: TextStyle, width: float) -> Laid:
        """Pieces stand beside the words: before them if they open the paragraph, and otherwise after."""
        pieces, others = [node for node in nodes if is_piece(node)], [node for node in nodes if not is_piece(node)]
        while others and is_blank(others[-1]):
            others.pop()
        spans = self.words.spans(others)
        words = text(self.paragraph(spans, style), self.source.place(nodes[0])) if spans else stack()
        if not pieces:
            return words(width)
        most = width * _BESIDE_TEXT
        rows = rows_of([picture for node in pieces for picture in self.pictures.of(node, most)], most)
        taken, order = max(map(_width_of, rows)), 1 if nodes[0] is pieces[0] else -1
        columns = stack(*(partial(self._row, row) for row in rows), gap=GAP), words
        return beside(*columns[::order], shares=(taken, width - taken - GAP)[::order], gap=GAP)(width)

    def _gallery(self, images: Sequence[Node], width: float) -> Laid:
        """An image that stands for several pieces has its caption under the last row."""
        found = [self.pictures.of(image, width) for image in images]
        *rows, last = (partial(self._row, row) for row in rows_of([one for each in found for one in each], width))
        shared = (image.children for image, pictures in zip(images, found, strict=True) if pictures[1:])
        captions = (partial(self._text, caption, self._caption) for caption in shared if caption)
        return stack(*rows, together(stack(last, *captions, gap=_CAPTION_GAP)), gap=GAP)(width)

    def _row(self, row: Row, width: float) -> Laid:
        """Centres a row of pictures, with their bottoms level and their captions below."""
        height, spare, wider = max(each.height for each, _ in row), width - _width_of(row), 0.0
        if any(each.caption for each, _ in row):
            wider = min(spare / len(row), _CAPTION_ROOM) if row[1:] else spare

        def column(picture: Picture) -> Block:
            def standing(slot: float) -> Laid:
                place = translation((slot - picture.width) / 2, height - picture.height)
                return Laid(height, group(picture.figure().art, transform=place), picture.where)

            caption = partial(self._text, picture.caption, self._caption) if picture.caption else None
            return stack(standing, caption, gap=_CAPTION_GAP)

        margin = (spare - wider * len(row)) / 2
        columns = beside(*(column(each) for each, _ in row), shares=[slot + wider for _, slot in row], gap=GAP)
        return together(inset(columns, margin, margin))(width)


def _width_of(row: Row) -> float:
    return sum(width + GAP for _, width in row) - GAP
