"""What stands inside a paragraph, a heading or a cell, as spans of text."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from markdown_it.tree import SyntaxTreeNode as Node

from punchboard.art.markup import Markup
from punchboard.art.picture_names import PictureRef
from punchboard.art.text import CharacterStyle, Span
from punchboard.art.text.characters import is_wide
from punchboard.base.problems import InputError
from punchboard.load.nodes import Text
from punchboard.load.run import named_path
from punchboard.rulebook.own.source import Source
from punchboard.scene.color import Color

_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_BROKEN_PICTURE = re.compile(r"!\[[^\]\n]{0,300}\]\(")
_HANGUL = re.compile("[\uac00-\ud7a3]")
_CHANGES: dict[str, dict[str, Any]] = {"strong": {"bold": True}, "em": {"italic": True}, "s": {"strike": True}}


def is_piece(node: Node) -> bool:
    return node.type == "image" and str(node.attrs["src"]).lower().startswith(("card:", "back:"))


class Words:
    """`code` is the colour of code, since no bundled font has a fixed width."""

    def __init__(self, source: Source, find_icon: Callable[[str], PictureRef], code: Color) -> None:
        self._source, self._find_icon, self._code = source, find_icon, code

    def spans(self, nodes: Sequence[Node], style: CharacterStyle) -> Iterator[Span]:
        for node in nodes:
            if node.type in _CHANGES:
                yield from self.spans(node.children, style._replace(**_CHANGES[node.type]))
            elif node.type == "link":
                yield from self._link(node, style)
            elif node.type == "image":
                yield Span(self.picture(node), style)
            elif node.type == "softbreak":
                yield Span(_joint(node), style)
            elif node.type == "hardbreak" or (node.type == "html_inline" and _LINE_BREAK.fullmatch(node.content)):
                yield Span("\n", style)
            elif node.type == "html_inline":
                self.refuse_html(node)
            elif node.type == "text":
                yield from self._text(node, style)
            else:
                own = style._replace(color=self._code) if node.type == "code_inline" else style
                yield Span(node.content, own, self._source.place(node, node.content))

    def address(self, image: Node) -> Text:
        typed = str(image.attrs["src"])
        return Text.at(typed, self._source.place(image, typed))

    def picture(self, image: Node) -> PictureRef:
        name = self.address(image)
        if name.lower().startswith("data:"):
            raise InputError("a picture cannot be written into the rulebook", name.where, "save it beside this file")
        if is_piece(image):
            raise InputError("a piece cannot stand in a heading, a caption, a link or marked words", name.where)
        named_path(name)  # refuses a URL
        return self._find_icon(Text.at(name.replace("%20", " "), name.where))

    def refuse_html(self, node: Node) -> None:
        """All but comments, which are not meant to be printed, and a line break, which between blocks does nothing."""
        if rest := _LINE_BREAK.sub("", _COMMENT.sub("", node.content)).strip():
            line = rest.splitlines()[0]
            where = self._source.place(node, line)
            if not line.startswith("<"):
                raise InputError("Markdown reads this as part of the HTML before it", where, "put a blank line between")
            hint = 'write it in Markdown, or put "\\" before the "<" to print it'
            raise InputError(f'a rulebook cannot set HTML, such as "{line[:40]}"', where, hint)

    def _text(self, node: Node, style: CharacterStyle) -> Iterator[Span]:
        text = node.content
        if found := _BROKEN_PICTURE.search(text):
            hint = "close its brackets, and put < > round a name that has spaces"
            raise InputError("this picture is not written rightly", self._source.place(node, found[0]), hint)
        markup = Markup(lambda name: self._find_icon(Text.at(name, self._source.place(node, f":{name}:"))))
        return markup.with_icons(Span(text, style, self._source.place(node, text)))

    def _link(self, node: Node, style: CharacterStyle) -> Iterator[Span]:
        """Paper cannot be clicked, so an address follows its words."""
        yield from self.spans(node.children, style)
        address = str(node.attrs["href"]).removeprefix("mailto:")
        if address and address != plain_text(node) and not address.startswith("#") and node.markup != "autolink":
            yield Span(f" ({address})", style, self._source.place(node, address))


def _joint(line_end: Node) -> str:
    """A space, but none between two lines of Chinese or Japanese."""
    before, after = line_end.previous_sibling, line_end.next_sibling
    ends = (plain_text(before)[-1:] if before else "", plain_text(after)[:1] if after else "")
    return "" if all(is_wide(end) and not _HANGUL.match(end) for end in ends) else " "


def plain_text(node: Node) -> str:
    return "".join(each.content for each in node.walk())
