"""What text is made of before it is set: spans, each with a character style, and the style of the whole."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from punchboard.art.fonts import Typeface
from punchboard.art.picture_names import PictureRef
from punchboard.base.problems import Location
from punchboard.scene.color import Color

Align = Literal["left", "center", "right", "justify"]
VerticalAlign = Literal["top", "middle", "bottom"]

SMALLEST_PT = 7.0
SHARE_BEFORE = {"left": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
_SHIFTED_SIZE = 0.7


@dataclass(frozen=True)
class TextStyle:
    """The style of a whole paragraph. With no `align`, lines start on the side that they are read from."""

    typeface: Typeface
    size_pt: float
    color: Color
    align: Align | None = None
    line_height: float = 1.2
    smallest_pt: float = SMALLEST_PT
    balance: bool = False  # even out the lines, so that no word is left alone on the last
    paragraph_gap: float = 0  # in ems
    language: str | None = None
    hyphenate: bool = False
    right_to_left: bool = False  # the page or card round it is read that way
    lists: bool = False  # a line that starts with a dash, a bullet or a number hangs from it


class CharacterStyle(NamedTuple):
    """How some words differ from their paragraph. Lengths are in the paragraph's ems, and so shrink with it."""

    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike: bool = False
    color: Color | None = None
    typeface: Typeface | None = None
    size: float = 1
    rise: float = 0  # of a superscript or subscript, as a share of `size`
    letter_spacing: float = 0

    @property
    def glyph_size(self) -> float:
        return self.size * _SHIFTED_SIZE if self.rise else self.size


PLAIN = CharacterStyle()


class Span(NamedTuple):
    """Some words in one style, or an icon, or a table. `where` is the cell or value that it was typed in."""

    content: str | PictureRef | TextTable
    style: CharacterStyle = PLAIN
    where: Location | None = None


class TableCell(NamedTuple):
    spans: Sequence[Span]
    is_heading: bool = False
    align: Align | None = None


@dataclass(frozen=True)
class TextTable:
    """A table inside a text. All its rows have the same number of cells."""

    rows: Sequence[Sequence[TableCell]]

    def with_cells(self, change: Callable[[TableCell], Iterable[Span]]) -> TextTable:
        return TextTable([[cell._replace(spans=list(change(cell))) for cell in row] for row in self.rows])
