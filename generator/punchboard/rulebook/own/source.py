"""A Markdown file as a tree whose nodes can be pointed at."""

import re
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.tree import SyntaxTreeNode as Node

from punchboard.art.text.characters import is_wide
from punchboard.base.limits import MAX_MARKDOWN_DEPTH, MAX_RULEBOOK_LENGTH, MAX_RULEBOOK_LINES
from punchboard.base.problems import InputError, Location


class Source:
    def __init__(self, text: str, file: Path) -> None:
        if len(text) > MAX_RULEBOOK_LENGTH:
            raise InputError(f"the rulebook is over the limit of {MAX_RULEBOOK_LENGTH:,} characters", Location(file))
        self.file, self._lines = file, re.split(r"\r\n?|\n", text)
        if len(self._lines) > MAX_RULEBOOK_LINES:
            raise InputError(f"the rulebook is over the limit of {MAX_RULEBOOK_LINES:,} lines", Location(file))
        tokens = _Parser().parse(text)
        for token in tokens:
            # Past its own limit the parser leaves text out, so ours is the lower.
            if token.map and max(each.level for each in (token, *(token.children or ()))) > 2 * MAX_MARKDOWN_DEPTH:
                message = f"this is nested deeper than the limit of {MAX_MARKDOWN_DEPTH} levels"
                raise InputError(message, self.line(token.map[0]))
        self.blocks = Node(tokens).children

    def line(self, index: int, part: str = "") -> Location:
        text = self._lines[index]
        part = part if part and part in text else text.strip()
        return Location(self.file, index + 1, text.find(part) + 1, len(part), text)

    def place(self, node: Node, part: str = "") -> Location:
        """Where `part` stands in the node's block; failing that, the block's first line."""
        while not node.map and node.parent:
            node = node.parent
        lines = range(*(node.map or (0, 1)))
        return self.line(next((index for index in lines if part in self._lines[index]), lines[0]), part)

    def refuse_extra_cells(self, row: Node) -> None:
        """Markdown would leave them out."""
        where = self.place(row)
        cells = escapedSplit(where.line_text.lstrip("> \t").removeprefix("|"))
        if any(map(str.strip, cells[len(row.children) :])):
            hint = 'add a heading for each, or write "\\|" for a bar in a cell'
            raise InputError(f"this row has more cells than the table's {len(row.children)} columns", where, hint)


class _Parser(MarkdownIt):
    """CommonMark with tables and struck text. An address is never followed, so it stays as it was typed."""

    def __init__(self) -> None:
        super().__init__("commonmark", {"maxNesting": 2 * MAX_MARKDOWN_DEPTH + 5})
        self.enable(["table", "strikethrough"]).disable("text_join")  # so that `\:` stays apart, and opens no icon
        self.inline.ruler.at("emphasis", _emphasis)

    def normalizeLink(self, url: str) -> str:  # noqa: N802
        return url

    def validateLink(self, url: str) -> bool:  # noqa: N802
        return True


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark wants a space between `**` and punctuation, and Chinese, Japanese and Korean put none there."""
    start, known = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before, after = state.src[start - 1 : start], state.src[state.pos : state.pos + 1]
    if state.src[start] == "*" and (is_wide(before) or is_wide(after)):
        for star in state.delimiters[known:]:
            star.open, star.close = bool(after.strip()), bool(before.strip())
    return True
