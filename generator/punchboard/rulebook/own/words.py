"""The words of a paragraph, a heading or a cell.

The Markdown parser finds their links, pictures, code and escapes. All else is read by `Markup`, as on a card.
"""

import re
from collections.abc import Callable, Iterator, Sequence

from markdown_it.tree import SyntaxTreeNode as Node

from punchboard.art.markup import TAGS, Markup, rewritten
from punchboard.art.markup.blocks import BLOCK_TAGS, TABLE_TAGS
from punchboard.art.picture_names import PictureRef
from punchboard.art.text import CharacterStyle, Span
from punchboard.art.text.characters import is_wide
from punchboard.art.text.style import PLAIN
from punchboard.base.problems import InputError
from punchboard.load.nodes import Text
from punchboard.load.run import named_path
from punchboard.rulebook.own.source import Source
from punchboard.scene.color import Color

_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_TAG = re.compile(r"</?([a-zA-Z!?][\w-]*)[^<>]*>?")
_KNOWN_TAGS = {"br", "code", *TAGS, *BLOCK_TAGS, *TABLE_TAGS}
_BROKEN_PICTURE = re.compile(r"!\[[^\]\n]{0,300}\]\(")
_MARKDOWN = re.compile(r"^ *(?:#+|[-*+>]|\d+\.) .*|\]\(", re.MULTILINE)
_HANGUL = re.compile("[\uac00-\ud7a3]")
_PICTURE = "\U0010fffd"  # holds a picture's place while the markup round it is read
_LETTERED_ITEM = re.compile(r"\(?(?:[a-z]|[ivx]{2,4})[.)]\s")


def is_piece(node: Node) -> bool:
    return node.type == "image" and str(node.attrs["src"]).lower().startswith(("card:", "back:"))


def plain_text(node: Node) -> str:
    return "".join(each.content for each in node.walk())


class Words:
    """Turns Markdown nodes into spans. Code is set in the colour `code`, since no bundled font has a fixed width."""

    def __init__(self, source: Source, find_icon: Callable[[str], PictureRef], code: Color) -> None:
        self._source, self._find_icon, self._code = source, find_icon, code

    def spans(self, nodes: Sequence[Node], style: CharacterStyle = PLAIN) -> list[Span]:
        if not nodes:
            return []
        source, pictures = self._source, list[PictureRef]()

        def find_icon(name: str) -> PictureRef:
            return self._find_icon(Text.at(name, source.place(nodes[0], f":{name}:")))

        def located(span: Span) -> Iterator[Span]:
            for index, words in enumerate(str(span.content).split(_PICTURE)):
                yield from [span._replace(content=pictures.pop(0))] if index and pictures else ()
                yield Span(words, span.style, source.place(nodes[0], words))

        text = Text.at("".join(self._markup(nodes, pictures)).strip("\n"), source.place(nodes[0]))
        markup = Markup(find_icon, {"code": {"color": self._code}}, is_markdown=True)
        return list(rewritten(markup.spans(text, style), located))

    def address(self, image: Node) -> Text:
        typed = str(image.attrs["src"])
        return Text.at(typed, self._source.place(image, typed))

    def picture(self, image: Node) -> PictureRef:
        name = self.address(image)
        if name.lower().startswith("data:"):
            raise InputError("a picture cannot be written into the rulebook", name.where, "save it beside this file")
        if is_piece(image):
            raise InputError("a piece cannot stand in a heading, a caption or a link", name.where)
        named_path(name)  # refuses a URL
        return self._find_icon(Text.at(name.replace("%20", " "), name.where))

    def _markup(self, nodes: Sequence[Node], pictures: list[PictureRef]) -> Iterator[str]:
        """Writes the nodes in the markup that cards use, and adds their pictures to `pictures`."""
        items = _lettered_items(nodes)
        for node in nodes:
            if node in items:
                yield "\n  "
            if node.type in ("strong", "em"):
                yield from (f"<{node.type}>", *self._markup(node.children, pictures), f"</{node.type}>")
            elif node.type == "link":
                yield from (*self._markup(node.children, pictures), _escaped(_shown_address(node)))
            elif node.type == "image":
                pictures.append(self.picture(node))
                yield _PICTURE
            elif node.type.endswith("break"):
                yield "" if node.next_sibling in items else _line_end(node)
            elif node.type.startswith("html"):
                yield self._html(node)
            elif node.type == "code_inline":
                yield f"<code>{_escaped(node.content)}</code>"
            elif node.type == "text_special":
                yield _escaped(node.content)
            elif found := _BROKEN_PICTURE.search(node.content):
                hint = "close its brackets, and put < > round a name that has spaces"
                raise InputError("this picture is not written rightly", self._source.place(node, found[0]), hint)
            else:
                yield node.content

    def _html(self, node: Node) -> str:
        """Returns the HTML without comments. An unknown tag is an error, since it is seldom meant to be printed."""
        html = _COMMENT.sub("", node.content)
        for tag in _TAG.finditer(html):
            if tag[1].lower() not in _KNOWN_TAGS or (tag[1].lower() in TAGS and " " in tag[0]):
                hint, shown = 'write it in Markdown, or put "\\" before the "<" to print it', tag[0].splitlines()[0]
                where = self._source.place(node, shown)
                raise InputError(f'a rulebook cannot set HTML such as "{shown[:40]}"', where, hint)
        if node.type == "html_block" and (found := _MARKDOWN.search(html)):
            where = self._source.place(node, found[0].strip())
            raise InputError("Markdown reads this as part of the HTML before it", where, "put a blank line between")
        return re.sub(r"[ \t\n]+", " ", html).strip(" ")


def _escaped(text: str) -> str:
    return re.sub("[*<:&|~]", lambda found: f"&#{ord(found[0])};", text)


def _shown_address(link: Node) -> str:
    """Paper cannot be clicked, so an address follows its words."""
    address = str(link.attrs["href"]).removeprefix("mailto:")
    is_shown = address and address != plain_text(link) and not address.startswith("#") and link.markup != "autolink"
    return f" ({address})" if is_shown else ""


def _lettered_items(nodes: Sequence[Node]) -> set[Node]:
    """Finds the nodes that start lines with `a.`, `b.` and so on, which Markdown would run together."""
    starts = (node for index, node in enumerate(nodes) if not index or nodes[index - 1].type.endswith("break"))
    items = [node for node in starts if node.type == "text" and _LETTERED_ITEM.match(node.content)]
    # A list starts at `a` or `i`, so that `p. 12` is not taken for one.
    return set(items) if items[1:] and re.match(r"\(?[ai][.)]", items[0].content) else set()


def _line_end(node: Node) -> str:
    """Returns what joins two lines: a space, nothing in Chinese or Japanese, or a break between a table's rows."""
    before, after = (plain_text(each) if each else "" for each in (node.previous_sibling, node.next_sibling))
    if node.type == "hardbreak" or before.endswith("|") or after.startswith("|"):
        return "<br>"
    return "" if all(is_wide(end) and not _HANGUL.match(end) for end in (before[-1:], after[:1])) else " "
