"""Characters into glyphs."""

import unicodedata
from itertools import groupby

import uharfbuzz as hb

from punchboard.art.fonts import Font, Typeface, described_character
from punchboard.base.problems import InputError
from punchboard.scene.items import Glyph

Shaped = tuple[tuple[Font, tuple[Glyph, ...]], ...]


def glyphs_of(font: Font, text: str) -> tuple[Glyph, ...]:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.guess_segment_properties()
    hb.shape(font.harfbuzz, buffer)
    infos, em = buffer.glyph_infos, font.harfbuzz.face.upem
    ends = [*(info.cluster for info in infos[1:]), len(text)]
    return tuple(
        Glyph(info.codepoint, at.x_advance / em, text[info.cluster : end], at.x_offset / em, -at.y_offset / em)
        for info, at, end in zip(infos, buffer.glyph_positions, ends, strict=True)
    )


def shape(typeface: Typeface, word: str, bold: bool = False, italic: bool = False) -> Shaped:
    """A word in the first font that has all of it; failing that, letter by letter."""
    key = word, bold, italic
    if key not in typeface.shaped:
        if backwards := next((c for c in word if unicodedata.bidirectional(c) in ("R", "AL")), None):
            raise InputError(f"{described_character(backwards)} is written right to left, which Punchboard cannot set")
        if font := typeface.font_for(word, bold, italic):
            typeface.shaped[key] = ((font, glyphs_of(font, word)),)
        else:
            stretches = groupby(word, lambda character: typeface.required_font(character, bold, italic))
            typeface.shaped[key] = tuple((font, glyphs_of(font, "".join(part))) for font, part in stretches)
    shaped: Shaped = typeface.shaped[key]
    return shaped
