"""A game's own rulebook, from Markdown, in the style of the built-in ones."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode as Node

from punchboard.art.picture_names import PictureRef
from punchboard.art.text.style import PLAIN
from punchboard.base.problems import InputError, Location, Problems
from punchboard.kit.look import AnyLook
from punchboard.load.nodes import Text
from punchboard.rulebook.blocks import Laid, sided
from punchboard.rulebook.figures import Figure, row_of
from punchboard.rulebook.flow import Band, PageColumn, Strip, banded, lines_of, spaced, strip_of, together
from punchboard.rulebook.furniture import title_banner
from punchboard.rulebook.own.pictures import BookPictures
from punchboard.rulebook.own.prose import PADDING, Prose, Type, only_pictures
from punchboard.rulebook.own.source import Source
from punchboard.rulebook.own.tables import table_strips
from punchboard.rulebook.own.words import Words
from punchboard.rulebook.pages import FlowingBook
from punchboard.rulebook.setter import BODY_PT, SMALL_PT, Setter
from punchboard.scene.geometry import MM_PER_POINT, Box
from punchboard.scene.items import Item, Shape, Stroke, group
from punchboard.scene.path import polyline, rect

_HEADINGS = {"h1": (22, 8.0), "h2": (17, 6.5), "h3": (13, 4.5)}  # points, and the mm above
_MINOR_HEADING = 11, 4.0
_PARAGRAPH_GAP, _ITEM_GAP = 3.0, 2.1
_LONGEST_TAGLINE = 110  # characters
_NARROWEST = 30.0  # mm
_BAR = 1.4  # mm, beside a quotation
_NEW_PAGE = "\\newpage"


def own_book(text: str, file: Path, look: AnyLook, find_icon: Callable[[str], PictureRef]) -> FlowingBook:
    source, kinds = Source(text, file), list(map(unicodedata.bidirectional, text))
    setter = Setter(look, {}, is_mirrored=kinds.count("R") + kinds.count("AL") > kinds.count("L"))
    words = Words(source, find_icon, setter.accent)

    def strips(room: Box) -> Iterator[Strip]:
        prose = Prose(source, setter, words, BookPictures(words, look, room.height * 0.75))
        return _Composer(prose).book(PageColumn(0, room.width, room.width))

    return FlowingBook(setter, strips)


class _Composer:
    def __init__(self, prose: Prose) -> None:
        self._prose, self._source, self._setter = prose, prose.source, prose.setter
        self._problems, self._turns_page = Problems(), False

    def book(self, column: PageColumn) -> Iterator[Strip]:
        """Raises the errors of every block, once it has come to the end."""
        blocks, is_empty = list(self._source.blocks), True
        opening = next((block for block in blocks if block.type != "html_block"), None)
        for strip in self._blocks(blocks, column, _PARAGRAPH_GAP, opening if opening and opening.tag == "h1" else None):
            yield strip._replace(opens_page=True) if self._turns_page else strip
            is_empty = self._turns_page = False
        self._problems.raise_errors()
        if is_empty:
            raise InputError("the rulebook has nothing to print", Location(self._source.file))

    def _blocks(
        self, blocks: Sequence[Node], column: PageColumn, gap: float, title: Node | None = None
    ) -> Iterator[Strip]:
        waiting = list(reversed(blocks))
        while waiting:
            block = waiting.pop()
            self._problems.stop_if_flooded()
            with self._problems.collect(self._source.place(block)):
                strips = [self._banner(block, waiting, column)] if block is title else self._block(block, column)
                yield from spaced(strips, gap)

    def _block(self, block: Node, column: PageColumn) -> Iterator[Strip]:
        if column.width < _NARROWEST:
            raise InputError("this is nested too deep for the width of the page")
        if block.type == "heading":
            yield from self._heading(block, column)
        elif block.type == "paragraph" and block.children[0].content == _NEW_PAGE:
            self._turns_page = True
        elif block.type == "paragraph":
            yield from self._prose.strips(block.children[0].children, column, Type())
        elif block.type.endswith("_list"):
            yield from self._list(block, column)
        elif block.type == "table":
            yield from table_strips(block, column, self._prose)
        elif block.type == "blockquote":
            inner = self._blocks(block.children, column.inset(PADDING + _BAR, PADDING), _PARAGRAPH_GAP)
            yield from banded(inner, Band(column, self._quote_panel, PADDING))
        elif block.type == "hr":
            rule = Shape(polyline((0, 2), (column.width, 2)), stroke=Stroke(self._setter.faint, 0.3))
            yield strip_of(Laid(4, group(rule), self._source.place(block)), column)
        elif block.type == "html_block":
            if any(str(span.content).strip() for span in self._prose.words.spans([block], PLAIN)):
                yield from self._prose.strips([block], column, Type())
        else:
            yield from banded(
                self._code(block, column.inset(PADDING, PADDING)), Band(column, self._setter.frame, PADDING)
            )

    def _quote_panel(self, box: Box) -> Item:
        bar = sided(Shape(rect(box._replace(width=_BAR)), self._setter.faint), 0, _BAR, box.width)
        return group(self._setter.frame(box), group(bar, clip=rect(box, 2.5)))

    def _banner(self, heading: Node, waiting: list[Node], column: PageColumn) -> Strip:
        """It takes a short paragraph after it for a tagline, and then pictures with no caption."""
        prose, where, below, hero = self._prose, self._source.place(heading), None, None
        title = prose.paragraph(heading.children[0].children, Type(40, self._setter.accent, "display", "center"))
        for _ in range(2):
            inline = waiting[-1].children[0] if waiting and waiting[-1].type == "paragraph" else None
            if not inline or inline.content == _NEW_PAGE:
                break
            images = only_pictures(inline.children)
            if images and not hero and not any(image.children for image in images):
                waiting.pop()
                hero = _fanned([each.figure() for image in images for each in prose.pictures.of(image, column.width)])
            elif not (below or hero) and len(inline.content) <= _LONGEST_TAGLINE and "![" not in inline.content:
                waiting.pop()
                tagline = prose.paragraph(inline.children, Type(11.5, align="center"))
                below = self._setter.block(tagline, self._source.place(inline))
        laid = title_banner(self._setter, title, where, below, hero)(column.width)
        return Strip(Laid(laid.height + 2.5, laid.art, where))

    def _heading(self, block: Node, column: PageColumn) -> Iterator[Strip]:
        (size_pt, gap), where = _HEADINGS.get(block.tag, _MINOR_HEADING), self._source.place(block)
        title = self._prose.paragraph(block.children[0].children, Type(size_pt, self._setter.accent, "display"))
        laid = (self._setter.ruled if block.tag in ("h1", "h2") else self._setter.block)(title, where)(column.width)
        return spaced([strip_of(laid, column, leads=True)], gap)

    def _list(self, block: Node, column: PageColumn) -> Iterator[Strip]:
        first, em = int(block.attrs.get("start", 1)), BODY_PT * MM_PER_POINT
        is_inner = block.parent is not None and block.parent.type == "list_item"
        has_discs = block.type == "ordered_list" and first + len(block.children) <= 100 and not is_inner
        longest = len(str(first + len(block.children) - 1))
        marked = 4.9 if has_discs else 2.2 + 2 * longest if block.type == "ordered_list" else em
        indent = marked + (1.8 if has_discs else 0.8)
        for number, item in enumerate(block.children, first):
            strips = self._blocks(item.children, column.inset(indent), _ITEM_GAP)
            opening = next(strips, Strip(Laid(em, group(), self._source.place(item)), _ITEM_GAP))
            if has_discs:
                mark = self._setter.disc(number).into(Box.centered((marked / 2, em / 2), marked))
            elif block.type == "ordered_list":
                label = self._setter.paragraph(f"**{number}.**", color=self._setter.accent)
                mark = label.fitted(Box(0, 0, marked, em), wrap=False)
            else:
                mark = self._setter.bullet(hollow=is_inner).into(Box.centered((marked / 2, em / 2), marked))
            art = group(column._replace(width=marked).holding(mark), opening.laid.art)
            yield opening._replace(laid=opening.laid._replace(art=art))
            yield from strips

    def _code(self, block: Node, column: PageColumn) -> Iterator[Strip]:
        where, lines = self._source.place(block), block.content.expandtabs(4).rstrip().split("\n")
        for line in lines:
            indent = min(len(line) - len(line.lstrip()), 16) * 1.5
            paragraph = self._setter.paragraph(Text.at(line.strip(), where), SMALL_PT, markup=False)
            yield from together(lines_of(paragraph, column.inset(indent), where))


def _fanned(figures: Sequence[Figure]) -> Figure:
    """Overlapping a little, like a hand of cards."""
    narrowest = min(figure.box.width for figure in figures)
    tilt, tilted = min(7, 20 / len(figures)), []
    for n, figure in enumerate(figures):
        degrees = (n - (len(figures) - 1) / 2) * tilt
        tilted.append(Figure(figure.box, figure.at(figure.box.center, figure.box.width, degrees)))
    row = row_of(tilted, -0.12 * narrowest)
    return row._replace(box=row.box.grown(0.06 * row.box.height))
