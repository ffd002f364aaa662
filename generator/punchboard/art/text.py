"""Lines and paragraphs of shaped text, shrunk to fit and never dropped."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple
from weakref import WeakKeyDictionary

from punchboard.art.fonts import Typeface
from punchboard.art.markup import Span
from punchboard.art.picture_names import PictureRef
from punchboard.art.pictures import Pictures
from punchboard.art.shaping import Shaped, shape
from punchboard.base.problems import InputError, Location
from punchboard.scene.color import Color
from punchboard.scene.geometry import MM_PER_POINT, Box, Point
from punchboard.scene.items import Glyph, GlyphRun, Group, Item

Align = Literal["left", "center", "right"]
VerticalAlign = Literal["top", "middle", "bottom"]

SMALLEST_PT = 7.0
_SHRINK_STEP_PT = 0.25
_ICON_EM, _ICON_ADVANCE_EM = 1.1, 1.2
SHARE_BEFORE = {"left": 0, "top": 0, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
# A line may break at a space, after a hyphen in a word, and on either side of an ideograph or kana.
_IDEOGRAPH = "\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(
    rf"\n|[ \t]+|[{_IDEOGRAPH}][\u3001\u3002\uff01\uff0c\uff1f]*"
    rf"|[^ \t\n{_IDEOGRAPH}]+?(?:(?<=\w)[-–—](?=[^\W\d])|(?=[ \t\n{_IDEOGRAPH}])|\Z)"
)


@dataclass(frozen=True)
class TextStyle:
    typeface: Typeface
    size_pt: float
    color: Color
    align: Align = "left"
    line_height: float = 1.2
    smallest_pt: float = SMALLEST_PT
    balance: bool = False  # even out the lines, so that no word is left alone on the last


class _Atom(NamedTuple):
    """A word, a space or an icon. Widths are in ems."""

    content: Shaped | PictureRef
    width: float


class _Word(NamedTuple):
    """Atoms that no line break may part."""

    space_before: _Atom | None
    atoms: list[_Atom]
    width: float


class _Line(NamedTuple):
    atoms: list[_Atom]
    width: float


# A deck repeats its words, so each is measured once for each typeface, weight and slant.
_KNOWN_ATOMS: WeakKeyDictionary[Typeface, dict[tuple[bool, bool], dict[str, _Atom]]] = WeakKeyDictionary()


class Paragraph:
    """Spans shaped once, to be broken into lines at any size."""

    def __init__(self, spans: Iterable[Span], style: TextStyle, pictures: Pictures) -> None:
        self._style, self._pictures = style, pictures
        self._hard_lines: list[list[_Word]] = [[]]
        space, may_break = None, True
        for token, atom in self._atoms(spans):
            words = self._hard_lines[-1]
            if token == "\n":
                self._hard_lines.append([])
                space, may_break = None, True
            elif token.isspace() and token[0] in " \t":
                space, may_break = atom, True
            else:
                if may_break or not words:
                    words.append(_Word(space, [atom], atom.width))
                else:
                    word = words[-1]
                    words[-1] = _Word(word.space_before, [*word.atoms, atom], word.width + atom.width)
                space, may_break = None, token[-1] in "-–—" or token[0] >= "\u3040"
        while len(self._hard_lines) > 1 and not self._hard_lines[-1]:
            self._hard_lines.pop()

    def _atoms(self, spans: Iterable[Span]) -> Iterator[tuple[str, _Atom]]:
        for content, bold, italic in spans:
            if isinstance(content, PictureRef):
                yield "*", _Atom(content, _ICON_ADVANCE_EM)
                continue
            typeface = self._style.typeface
            known = _KNOWN_ATOMS.setdefault(typeface, {}).setdefault((bold, italic), {})
            for token in _TOKEN.findall(content):
                if token not in known:
                    shaped = shape(typeface, " " if token[0] in " \t\n" else token, bold, italic)
                    known[token] = _Atom(shaped, sum(glyph.advance for _, glyphs in shaped for glyph in glyphs))
                yield token, known[token]

    def _lines(self, width_em: float) -> list[_Line]:
        return [line for words in self._hard_lines for line in _wrapped(words, width_em)]

    def _balanced(self, width_em: float) -> list[_Line]:
        """Each hard line at the narrowest width that takes no more lines."""
        lines = []
        for words in self._hard_lines:
            count, narrow, wide = len(_wrapped(words, width_em)), 0.0, width_em
            while count > 1 and wide - narrow > 0.1:
                middle = (narrow + wide) / 2
                narrow, wide = (middle, wide) if len(_wrapped(words, middle)) > count else (narrow, middle)
            lines += _wrapped(words, wide)
        return lines

    def size(self, width: float = math.inf, size_pt: float | None = None) -> tuple[float, float]:
        """The width and height in mm when wrapped at `width`."""
        em = (size_pt or self._style.size_pt) * MM_PER_POINT
        lines = self._lines(width / em)
        return max(line.width for line in lines) * em, self._height(len(lines)) * em

    def _height(self, line_count: int) -> float:
        return 1 + (line_count - 1) * self._style.line_height

    def fitted(
        self, box: Box, vertical: VerticalAlign = "top", where: Location | None = None, *, wrap: bool = True
    ) -> Group:
        """Set in the box at the largest size that fits, down to the style's smallest; else an error."""
        style = self._style
        smallest = min(style.smallest_pt, style.size_pt)
        size_pt = style.size_pt
        while True:
            em = size_pt * MM_PER_POINT
            lines = self._lines(box.width / em if wrap else math.inf)
            width, height = max(line.width for line in lines) * em, self._height(len(lines)) * em
            if width <= box.width + 1e-6 and height <= box.height + 1e-6:
                if style.balance and wrap:
                    lines = self._balanced(width / em)
                return self._set(lines, em, box, box.y + (box.height - height) * SHARE_BEFORE[vertical])
            if size_pt <= smallest:
                needs = f"{width:.1f} x {height:.1f} mm, in a box of {box.width:.4g} x {box.height:.4g} mm"
                raise InputError(
                    f"the text does not fit: at {smallest:g} pt it needs {needs}",
                    where,
                    "shorten it, or give it more room",
                )
            size_pt = max(smallest, size_pt - max(_SHRINK_STEP_PT, size_pt // 10 * _SHRINK_STEP_PT))

    def _set(self, lines: Sequence[_Line], em: float, box: Box, top: float) -> Group:
        style = self._style
        cap_height = style.typeface.font().cap_height
        items: list[Item] = []
        for index, line in enumerate(lines):
            middle = top + (0.5 + index * style.line_height) * em  # capitals are centred on it
            left = box.x + (box.width - line.width * em) * SHARE_BEFORE[style.align]
            items += self._set_line(line, em, (left, middle + cap_height * em / 2), middle)
        return Group(tuple(items))

    def _set_line(self, line: _Line, em: float, origin: Point, middle: float) -> Iterator[Item]:
        x, baseline = origin
        run: GlyphRun | None = None
        pending: list[Glyph] = []
        for content, width in line.atoms:
            if isinstance(content, PictureRef):
                if run:
                    yield run._replace(glyphs=tuple(pending))
                    run = None
                yield self._pictures.icon(content, Box.centered((x + width * em / 2, middle), _ICON_EM * em))
            else:
                start = x
                for font, glyphs in content:
                    if run is None or run.font is not font:
                        if run:
                            yield run._replace(glyphs=tuple(pending))
                        run, pending = GlyphRun(font, em, (start, baseline), (), self._style.color), []
                    pending += glyphs
                    if len(content) > 1:
                        start += sum(glyph.advance for glyph in glyphs) * em
            x += width * em
        if run:
            yield run._replace(glyphs=tuple(pending))


def _wrapped(words: Sequence[_Word], width_em: float) -> list[_Line]:
    lines = []
    line: list[_Atom] = []
    used = 0.0
    for space, atoms, width in words:
        gap = space.width if space else 0
        if line and used + gap + width > width_em + 1e-9:
            lines.append(_Line(line, used))
            line, used = [], 0.0
        elif line and space:
            line.append(space)
            used += gap
        line += atoms
        used += width
    return [*lines, _Line(line, used)]
