"""Turns a game's own Markdown rulebook into the blocks that the built-in ones are made of."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode as Node

from punchboard.art.picture_names import PictureRef
from punchboard.art.text import Paragraph, TextStyle
from punchboard.art.text.style import TextTable
from punchboard.base.problems import InputError, Location, Problems
from punchboard.kit.look import AnyLook
from punchboard.load.nodes import Text
from punchboard.rulebook.blocks import Block, Laid, backed, hanging, inset, spaced, stack, text, together
from punchboard.rulebook.figures import Figure, fanned
from punchboard.rulebook.furniture import title_banner
from punchboard.rulebook.own.pictures import BookPictures
from punchboard.rulebook.own.prose import Prose, only_pictures
from punchboard.rulebook.own.source import Source
from punchboard.rulebook.own.tables import markdown_table, text_table
from punchboard.rulebook.own.words import Words
from punchboard.rulebook.pages import FlowingBook
from punchboard.rulebook.setter import BODY_PT, PADDING, SMALL_PT, Setter
from punchboard.scene.geometry import MM_PER_POINT, Box
from punchboard.scene.items import Item, Shape, Stroke, group
from punchboard.scene.path import polyline, rect

_HEADINGS = {"h1": (22, 8.0), "h2": (17, 6.5), "h3": (13, 4.5)}  # points, and the mm above
_MINOR_HEADING = 11, 4.0
_PARAGRAPH_GAP, _ITEM_GAP, _BANNER_GAP = 3.0, 2.1, 2.5
_LONGEST_TAGLINE = 110  # characters
_NARROWEST = 30.0  # mm
_BAR = 1.4  # mm, beside a quotation
_EM = BODY_PT * MM_PER_POINT
_NEW_PAGE = "\\newpage"


def own_book(markdown: str, file: Path, look: AnyLook, find_icon: Callable[[str], PictureRef]) -> FlowingBook:
    source, kinds = Source(markdown, file), list(map(unicodedata.bidirectional, markdown))
    setter = Setter(look, {}, is_mirrored=kinds.count("R") + kinds.count("AL") > kinds.count("L"))
    words = Words(source, find_icon, setter.accent)

    def lay(room: Box) -> Laid:
        return _Composer(Prose(source, setter, words, BookPictures(words, look, room.height * 0.75))).book(room.width)

    return FlowingBook(setter, lay)


class _Composer:
    def __init__(self, prose: Prose) -> None:
        self._prose, self._source, self._setter, self._problems = prose, prose.source, prose.setter, Problems()

    def book(self, width: float) -> Laid:
        """Lays out the whole book, and raises the errors of all its blocks together."""
        nodes = list(self._source.blocks)
        start = next((index for index, node in enumerate(nodes) if node.type != "html_block"), 0)
        banner = self._banner_nodes(nodes[start : start + 3])
        blocks = [self._checked(node) for node in nodes]
        if banner:
            blocks[start : start + len(banner)] = [self._checked(banner[0], partial(self._banner, banner, width))]
        laid = stack(*blocks, gap=_PARAGRAPH_GAP)(width)
        self._problems.raise_errors()
        if all(part.is_page_break for _, part in laid.parts):
            raise InputError("the rulebook has nothing to print", Location(self._source.file))
        return laid

    def _blocks(self, nodes: Sequence[Node], gap: float) -> Block:
        return stack(*map(self._checked, nodes), gap=gap)

    def _checked(self, node: Node, make: Callable[[], Block] | None = None) -> Block:
        """Returns the node's block. One with an error is noted and left out, so that later errors are found too."""

        def lay(width: float) -> Laid:
            self._problems.stop_if_flooded()
            with self._problems.collect(self._source.place(node)):
                if width < _NARROWEST:
                    raise InputError("this is nested too deep for the width of the page")
                return (make() if make else self._block(node))(width)
            return Laid(0)

        return lay

    def _block(self, node: Node) -> Block:
        match node.type:
            case "heading":
                return self._heading(node)
            case "paragraph" if node.children[0].content == _NEW_PAGE:
                return lambda width: Laid(0, is_page_break=True)
            case "paragraph" | "html_block":
                return self._paragraph(node.children[0].children if node.children else [node])
            case "bullet_list" | "ordered_list":
                return self._list(node)
            case "table":
                return markdown_table(node, self._prose)
            case "blockquote":
                return backed(inset(self._blocks(node.children, _PARAGRAPH_GAP), _BAR), self._quote_panel, PADDING)
            case "hr":
                pen = Stroke(self._setter.faint, 0.3)
                return lambda width: Laid(4, Shape(polyline((0, 2), (width, 2)), stroke=pen))
        return self._code(node)

    def _words(self, inline: Node, style: TextStyle) -> Paragraph:
        return self._prose.paragraph(self._prose.words.spans(inline.children), style)

    def _paragraph(self, nodes: Sequence[Node]) -> Block:
        """A table that the markup finds within the paragraph is set like the book's other tables."""
        prose, style, where, blocks = self._prose, self._setter.style(), self._source.place(nodes[0]), []
        if any(node.type == "image" for node in nodes):
            return prose.block(nodes, style)
        for table, run in groupby(
            prose.words.spans(nodes), lambda span: isinstance(span.content, TextTable) and span.content
        ):
            spans = list(run)
            if table:
                blocks.append(text_table(table, prose, where))
            elif any(str(span.content).strip(" \n") for span in spans):
                blocks.append(text(prose.paragraph(spans, style), where))
        return stack(*blocks, gap=_PARAGRAPH_GAP)

    def _quote_panel(self, box: Box) -> Item:
        bar = box._replace(x=box.right - _BAR if self._setter.is_mirrored else box.x, width=_BAR)
        return group(self._setter.frame(box), group(Shape(rect(bar), self._setter.faint), clip=rect(box, 2.5)))

    def _banner_nodes(self, opening: Sequence[Node]) -> list[Node]:
        """Picks the banner's nodes: a first-level heading, then any short paragraph, then any uncaptioned pictures."""
        taken = [node for node in opening[:1] if node.tag == "h1"]
        for belongs in (_is_tagline, _hero_images) if taken else ():
            taken += [node for node in opening[len(taken) :][:1] if node.type == "paragraph" and belongs(node)]
        return taken

    def _banner(self, nodes: Sequence[Node], width: float) -> Block:
        setter, (heading, *others), tagline, hero = self._setter, nodes, None, None
        for node in others:
            if images := _hero_images(node):
                hero = fanned([each.figure() for image in images for each in self._prose.pictures.of(image, width)])
            else:
                tagline = text(
                    self._words(node.children[0], setter.style(11.5, align="center")), self._source.place(node)
                )
        title = self._words(heading.children[0], setter.style(40, setter.accent, "display", "center"))
        laid = title_banner(setter, title, self._source.place(heading), tagline, hero)(width)
        return lambda width: laid._replace(height=laid.height + _BANNER_GAP)

    def _heading(self, node: Node) -> Block:
        (size_pt, gap), setter = _HEADINGS.get(node.tag, _MINOR_HEADING), self._setter
        title = self._words(node.children[0], setter.style(size_pt, setter.accent, "display"))
        block = (setter.ruled if node.tag in ("h1", "h2") else text)(title, self._source.place(node))
        return spaced(together(block, with_next=True), gap)

    def _list(self, node: Node) -> Block:
        """A numbered list gets discs, unless it is inside another list or goes past 99."""
        setter, first = self._setter, int(node.attrs.get("start", 1))
        is_inner, last = node.parent is not None and node.parent.type == "list_item", first + len(node.children) - 1

        def item(number: int, body: Block) -> Block:
            if node.type == "bullet_list":
                return hanging(setter.bullet(hollow=is_inner), _EM, body, 0.8)
            if last < 100 and not is_inner:
                return hanging(setter.disc(number), 4.9, body, 1.8, lift=(4.9 - _EM) / 2)
            box = Box(0, 0, 2.2 + 2 * len(str(last)), _EM)
            label = setter.paragraph(f"**{number}.**", color=setter.accent).fitted(box, wrap=False)
            return hanging(Figure(box, label), box.width, body, 0.8, lift=(box.width - _EM) / 2)

        bodies = (self._blocks(each.children, _ITEM_GAP) for each in node.children)
        return stack(*(item(number, body) for number, body in enumerate(bodies, first)), gap=_ITEM_GAP)

    def _code(self, node: Node) -> Block:
        where, lines = self._source.place(node), []
        for line in node.content.expandtabs(4).rstrip().split("\n"):
            paragraph = self._setter.paragraph(Text.at(line.strip(), where), SMALL_PT, markup=False)
            lines.append(inset(text(paragraph, where), min(len(line) - len(line.lstrip()), 16) * 1.5))
        return self._setter.panels(stack(*lines, gap=0.25 * SMALL_PT * MM_PER_POINT))


def _is_tagline(paragraph: Node) -> bool:
    words = paragraph.children[0].content
    return len(words) <= _LONGEST_TAGLINE and words != _NEW_PAGE and "![" not in words


def _hero_images(paragraph: Node) -> list[Node]:
    images = only_pictures(paragraph.children[0].children)
    return [] if any(image.children for image in images) else images
