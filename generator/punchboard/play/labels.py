"""The report's colours, and its lines of text."""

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


class Labels:
    """Lines of text in the bundled fonts, whatever the theme."""

    def __init__(self) -> None:
        run = Run()
        self._body = Typeface((), run)
        self._display = Typeface((find_family("Baloo 2"),), run, heavy=True)
        self._pictures = Pictures(run, {}, dpi=PRINT_DPI, scale=1, line_art=False)

    def paragraph(
        self, text: str, size_pt: float = 9, color: Color = INK, align: Align = "left", *, display: bool = False
    ) -> Paragraph:
        """A letter that no font has prints as a question mark, so that a name cannot cost the whole report."""
        typeface = self._display if display else self._body
        shown = "".join(letter if typeface.font_for(letter) else "?" for letter in text)
        return Paragraph([Span(shown)], TextStyle(typeface, size_pt, color, align, _LINE_HEIGHT), self._pictures)

    def block(
        self,
        text: str,
        height: float,
        size_pt: float = 9,
        color: Color = INK,
        align: Align = "left",
        *,
        display: bool = False,
    ) -> Block:
        """One line, in the middle of a block of this height."""

        def lay(width: float) -> Laid:
            at = width * SHARE_BEFORE[align], height / 2
            return Laid(height, self.line(text, at, size_pt, color, align, display=display, width=width))

        return lay

    def line(
        self,
        text: str,
        at: Point,
        size_pt: float = 9,
        color: Color = INK,
        align: Align = "left",
        *,
        display: bool = False,
        width: float = 400,
    ) -> Group:
        """Centred on the height of `at`. What is too long ends in an ellipsis."""
        text = " ".join(text.split())[:200]
        while (paragraph := self.paragraph(text, size_pt, color, align, display=display)).size()[0] > width:
            text = text[:-2] + "…"
        left = at[0] - width * SHARE_BEFORE[align]
        height = size_pt * MM_PER_POINT
        return paragraph.fitted(Box(left, at[1] - height / 2, width, height), "middle", wrap=False)
