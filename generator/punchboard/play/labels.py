"""The colours and text styles of a playtest's reports."""

from functools import cache
from typing import NamedTuple

from punchboard.art.fonts import Typeface, find_family
from punchboard.art.pictures import Pictures
from punchboard.art.text import SHARE_BEFORE, Align, Paragraph, Span, TextStyle
from punchboard.kit.look import PRINT_DPI
from punchboard.load.run import Run
from punchboard.rulebook.blocks import Block, Laid
from punchboard.scene.color import Color
from punchboard.scene.geometry import MM_PER_POINT, Box, Point
from punchboard.scene.items import Group

INK, MUTED, RULE, PANEL = map(Color.from_hex, ("#2e2233", "#675f6d", "#dcd8e0", "#f4f2f7"))
MAIN, PALE, OVER, UNDER = map(Color.from_hex, ("#3f8fb0", "#a9cfe0", "#c8500f", "#5b3f9e"))
_LINE_HEIGHT = 4.2 / (9 * MM_PER_POINT)


@cache
def _typeface(display: bool) -> Typeface:
    return Typeface((find_family("Baloo 2"),) if display else (), Run(), heavy=display)


class Label(NamedTuple):
    """A style of text. It is set in the bundled fonts, whatever the theme."""

    size_pt: float = 9
    color: Color = INK
    align: Align = "left"
    display: bool = False

    def paragraph(self, text: str) -> Paragraph:
        """A letter that no font has prints as a question mark, so that one name cannot stop the whole report."""
        typeface = _typeface(self.display)
        shown = "".join(letter if typeface.font_for(letter) else "?" for letter in text)
        style = TextStyle(typeface, self.size_pt, self.color, self.align, _LINE_HEIGHT)
        return Paragraph([Span(shown)], style, Pictures(Run(), {}, dpi=PRINT_DPI, scale=1, line_art=False))

    def line(self, text: str, at: Point, width: float = 400) -> Group:
        """One line, with its middle at the height of `at`. Text that is too wide ends in an ellipsis."""
        text = " ".join(text.split())[:200]
        while (paragraph := self.paragraph(text)).size()[0] > width:
            text = text[:-2] + "…"
        left, height = at[0] - width * SHARE_BEFORE[self.align], self.size_pt * MM_PER_POINT
        return paragraph.fitted(Box(left, at[1] - height / 2, width, height), "middle", wrap=False)

    def block(self, text: str, height: float) -> Block:
        """One line, in the middle of a block of this height."""
        return lambda width: Laid(height, self.line(text, (width * SHARE_BEFORE[self.align], height / 2), width))
