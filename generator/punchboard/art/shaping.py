"""Turns characters into glyphs, and chooses the font for each part of a word."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby, pairwise

import uharfbuzz as hb

from punchboard.art.fonts import Font, Typeface
from punchboard.scene.items import Glyph

_NO_LIGATURES = {"liga": False, "clig": False}
_JOINED_SCRIPTS = {"Arab", "Syrc", "Nkoo", "Mong", "Deva", "Beng", "Guru"}  # spacing would pull their letters apart


def glyphs_of(
    font: Font,
    text: str,
    *,
    right_to_left: bool = False,
    language: str | None = None,
    spacing: float = 0,
    context: tuple[str, str] = ("", ""),
) -> tuple[Glyph, ...]:
    """Returns the text's glyphs from left to right.

    The first glyph of each cluster carries the cluster's characters, and the last is followed by `spacing` ems.
    `context` is the text before and after, which the letters of a script such as Arabic join up with.
    """
    before, after = context
    whole = before + text + after
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character) for character in whole], len(before), len(text))
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = language or "und"  # or HarfBuzz takes the computer's
    buffer.guess_segment_properties()
    spacing = 0 if buffer.script in _JOINED_SCRIPTS else spacing
    hb.shape(font.harfbuzz, buffer, _NO_LIGATURES if spacing else None)
    infos, em = buffer.glyph_infos, font.harfbuzz.face.upem
    clusters = [info.cluster for info in infos]
    typed = {start: whole[start:end] for start, end in pairwise([*sorted(set(clusters)), len(before + text)])}
    return tuple(
        Glyph(
            info.codepoint,
            at.x_advance / em + (spacing if following != info.cluster else 0),
            typed.pop(info.cluster, ""),
            at.x_offset / em,
            -at.y_offset / em,
        )
        for info, at, following in zip(infos, buffer.glyph_positions or (), [*clusters[1:], -1], strict=False)
    )


def font_runs(typeface: Typeface, word: str, bold: bool, italic: bool) -> Iterator[tuple[Font, str]]:
    """Cuts a word by script, and gives each part the first font that has all of it, or else a font for each letter."""
    for part in (word,) if word.isascii() else _by_script(word):
        if font := typeface.font_for(part, bold, italic):
            yield font, part
            continue
        letters: list[tuple[Font, str]] = []
        for letter in _with_marks(part):
            if font := typeface.font_for(letter, bold, italic):
                letters.append((font, letter))
            else:
                letters += ((typeface.required_font(character, bold, italic), character) for character in letter)
        for font, same in groupby(letters, lambda pair: pair[0]):
            yield font, "".join(letter for _, letter in same)


def _with_marks(text: str) -> list[str]:
    """Cuts text into characters, each with the accents and joiners that follow it."""
    letters: list[str] = []
    for character in text:
        if letters and unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf"):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def _by_script(word: str) -> list[str]:
    """Cuts a word where its script changes. Digits and punctuation go with the letters beside them.

    A symbol is a part of its own, so that the letters beside it keep their font.
    """
    parts, current = [""], ""
    for letter in _with_marks(word):
        category = unicodedata.category(letter[0])
        script = unicodedata.name(letter[0], "").partition(" ")[0] if category in ("Lu", "Ll", "Lo") else ""
        if category == "So":
            parts += letter, ""
            current = ""
        elif script and current and script != current:
            parts.append(letter)
        else:
            parts[-1] += letter
        current = script or current
    return [part for part in parts if part]
