"""Turns wrapped lines into scene items."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from operator import attrgetter

from punchboard.art.emoji_set import FOLDER as EMOJI_FOLDER
from punchboard.art.picture_names import PictureRef
from punchboard.art.pictures import Pictures
from punchboard.art.text.characters import is_unspaced
from punchboard.art.text.direction import visual_order
from punchboard.art.text.lines import Line
from punchboard.art.text.style import SHARE_BEFORE, CharacterStyle, TextStyle
from punchboard.art.text.words import Fragment
from punchboard.art.tinting import colors_of
from punchboard.scene.color import Color
from punchboard.scene.geometry import Box
from punchboard.scene.items import Bitmap, Glyph, GlyphRun, Group, Icon, Image, Item, Shape, Stroke
from punchboard.scene.path import polyline
from punchboard.scene.walk import leaves

_ICON_EM = 1.1
_RULE_EM, _UNDERLINE_EM, _STRIKE_EM = 0.06, 0.13, -0.27
_GREY_CHROMA = 0.05
_RUN_KEY = attrgetter("source", "style", "level")


@dataclass(frozen=True, eq=False, slots=True)
class SetText(Group):
    """One text as it is drawn, with the facts that `preflight` checks.

    `reach` is a box that holds its ink, if known. `least_em` is the size in mm of its smallest words, superscripts
    aside.
    """

    typed: str = ""
    reach: Box | None = None
    least_em: float = 0


@dataclass(frozen=True)
class LinePainter:
    """Draws a paragraph's lines at one size. `em` is that size in mm."""

    style: TextStyle
    pictures: Pictures
    em: float

    def line(self, line: Line, box: Box, middle: float, size: float) -> tuple[Iterator[Item], float, float]:
        """Returns a line's items, with its capitals centred on the height `middle`, and its left and right ends."""
        fragments, spare = line.fragments(), box.width - line.width * self.em
        if self.style.align == "justify" and not line.is_last and (spread := _justified(line, spare / self.em)):
            fragments, spare = spread, 0
        if line.typed_line.runs_both_ways:
            fragments = [fragments[index] for index in visual_order([fragment.level for fragment in fragments])]
        trailing = fragments[-1].style.letter_spacing * self.em if fragments and spare else 0
        left = box.x + (spare + trailing) * self._share_before(line)
        return self._items(fragments, left, middle, size), left, left + box.width - spare

    @cached_property
    def _cap_height(self) -> float:
        return self.style.typeface.font().cap_height

    def _share_before(self, line: Line) -> float:
        align = self.style.align
        if align is None or align == "justify":
            return self.style.right_to_left or line.typed_line.right_to_left
        return SHARE_BEFORE[align]

    def _items(self, fragments: Sequence[Fragment], x: float, middle: float, size: float) -> Iterator[Item]:
        em, cap_height = self.em, self._cap_height
        for (source, style, _), same in groupby(fragments, _RUN_KEY):
            start, color, own_size = x, style.color or self.style.color, style.glyph_size
            lift = style.rise * style.size * em
            baseline = middle + cap_height * size * em / 2 - lift
            if isinstance(source, PictureRef):
                y, side = middle + cap_height * (size - own_size) * em / 2 - lift, _ICON_EM * own_size * em
                for fragment in same:
                    yield self._icon(source, Box.centered((x + fragment.width * em / 2, y), side), color)
                    x += fragment.width * em
                continue
            glyphs: list[Glyph] = []
            for fragment in same:
                glyphs += fragment.glyphs
                x += fragment.width * em
            if glyphs:
                yield GlyphRun(source, own_size * em, (start, baseline), tuple(glyphs), color)
                if style.underline or style.strike:
                    yield from _rules(style, start, x, baseline, own_size * em, color)

    def _icon(self, picture: PictureRef, box: Box, color: Color) -> Group:
        """A black, grey or white icon takes the text's colour. Others keep theirs, which may tell them apart."""
        art = self.pictures.icon(picture, box)
        if picture.file.parent != EMOJI_FOLDER and self.pictures.is_one_color(picture) and _is_grey(art):
            art = self.pictures.icon(picture, box, tint=color)
        return Icon((art,), box=box)


def _is_grey(art: Group) -> bool:
    """Whether the one colour of this art is black, grey or white."""
    leaf, _ = next(leaves(art))
    colors = [_color_of(leaf.bitmap)] if isinstance(leaf, Image) else colors_of(art)
    return all(math.hypot(*color.oklab[1:]) < _GREY_CHROMA for color in colors)


@lru_cache(maxsize=64)
def _color_of(bitmap: Bitmap) -> Color:
    from PIL import Image as Pixels

    mean = bitmap.pixels().image.convert("RGBA").resize((1, 1), Pixels.Resampling.BOX)
    return Color(*(level / 255 for level in mean.tobytes()[:3]))


def _rules(
    style: CharacterStyle, left: float, right: float, baseline: float, em: float, color: Color
) -> Iterator[Shape]:
    for is_drawn, drop in ((style.underline, _UNDERLINE_EM), (style.strike, _STRIKE_EM)):
        if is_drawn:
            y = baseline + drop * em
            yield Shape(polyline((left, y), (right, y)), stroke=Stroke(color, _RULE_EM * em, "butt"))


def _justified(line: Line, spare: float) -> list[Fragment] | None:
    """Shares the `spare` room among a line's spaces and between unspaced words. Returns None if it has neither."""
    fragments = list(line.marker)
    gaps: list[int] = []
    for number, word in enumerate(line.words, 1):
        gaps += (len(fragments) + index for index, fragment in enumerate(word.fragments) if fragment.text == " ")
        fragments += word.fragments
        if number == len(line.words):
            break
        fragments += [word.space] if word.space else []
        if word.space or is_unspaced(word.text[-1:]):
            gaps.append(len(fragments) - 1)
    gaps = [index for index in gaps if fragments[index].glyphs]
    for index in gaps:
        fragment, extra = fragments[index], spare / len(gaps)
        last = fragment.glyphs[-1]
        glyphs = (*fragment.glyphs[:-1], last._replace(advance=last.advance + extra / fragment.style.glyph_size))
        fragments[index] = fragment._replace(width=fragment.width + extra, glyphs=glyphs)
    return fragments if gaps else None
