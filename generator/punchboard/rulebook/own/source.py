"""Parses a Markdown file into a tree, and finds where in the file each node is."""

import re
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.tree import SyntaxTreeNode as Node

from punchboard.base.limits import MAX_MARKDOWN_DEPTH, MAX_RULEBOOK_LENGTH, MAX_RULEBOOK_LINES
from punchboard.base.problems import InputError, Location

_FRONT_MATTER = re.compile(
    r"(?:---|\+\+\+) *\n(?:(?:#.*\n)*[\w\"'][^\n:=]*[:=](?:.*\n)+?)??(?:---|\.\.\.|\+\+\+) *(?:\n|\Z)"
)
_TITLE = re.compile(r"""^title *[:=] *(["']?)([^|>\s].*?)\1 *$""", re.MULTILINE)
_MARKER = re.compile(r"^[> \t\xa0]*(?:\d{1,9}[.)]|[-*+]|#{1,6})[ \xa0]+", re.MULTILINE)


class Source:
    def __init__(self, text: str, file: Path) -> None:
        if len(text) > MAX_RULEBOOK_LENGTH:
            raise InputError(f"the rulebook is over the limit of {MAX_RULEBOOK_LENGTH:,} characters", Location(file))
        self.file, self._lines = file, re.split(r"\r\n?|\n", text)
        if len(self._lines) > MAX_RULEBOOK_LINES:
            raise InputError(f"the rulebook is over the limit of {MAX_RULEBOOK_LINES:,} lines", Location(file))
        tokens = _Parser().parse(_as_commonmark("\n".join(self._lines)))
        for token in tokens:
            # The parser silently drops text past its own limit of depth, so that limit is set above ours.
            if token.map and max(each.level for each in (token, *(token.children or ()))) > 2 * MAX_MARKDOWN_DEPTH:
                message = f"this is nested deeper than the limit of {MAX_MARKDOWN_DEPTH} levels"
                raise InputError(message, self.line(token.map[0]))
        self.blocks = Node(tokens).children

    def line(self, index: int, part: str = "") -> Location:
        text = self._lines[index]
        part = part if part and part in text else text.strip()
        return Location(self.file, index + 1, text.find(part) + 1, len(part), text)

    def place(self, node: Node, part: str = "") -> Location:
        """Returns where `part` stands in the node's block, or else the block's first line."""
        while not node.map and node.parent:
            node = node.parent
        lines = range(*(node.map or (0, 1)))
        return self.line(next((index for index in lines if part in self._lines[index]), lines[0]), part)

    def refuse_extra_cells(self, row: Node) -> None:
        """The parser would silently drop the cells that have no heading."""
        where = self.place(row)
        cells = escapedSplit(where.line_text.lstrip("> \t").removeprefix("|"))
        if any(map(str.strip, cells[len(row.children) :])):
            hint = 'add a heading for each, or write "\\|" for a bar in a cell'
            raise InputError(f"this row has more cells than the table's {len(row.children)} columns", where, hint)


class _Parser(MarkdownIt):
    """CommonMark with tables. Stars are left to `Markup`. An address is never followed, so it stays as typed."""

    def __init__(self) -> None:
        super().__init__("commonmark", {"maxNesting": 2 * MAX_MARKDOWN_DEPTH + 5})
        self.enable("table").disable("text_join")  # so that `\:` stays apart, and opens no icon
        self.inline.ruler.at("emphasis", _underscores)

    def normalizeLink(self, url: str) -> str:  # noqa: N802
        return url

    def validateLink(self, url: str) -> bool:  # noqa: N802
        return True


def _underscores(state: StateInline, silent: bool) -> bool:
    return state.src[state.pos] == "_" and emphasis.tokenize(state, silent)


def _as_commonmark(text: str) -> str:
    """Removes front matter, and the no-break spaces that word processors put round a list or heading marker.

    The lines keep their numbers. A title in the front matter stands in for a missing first heading.
    """
    if front := _FRONT_MATTER.match(text):
        title, body = _TITLE.search(front[0]), text[front.end() :]
        heading = f"# {title[2]}" if title and not body.lstrip().startswith("# ") else ""
        text = heading + "\n" * front[0].count("\n") + body
    return _MARKER.sub(lambda found: found[0].replace("\xa0", " "), text)
