"""Chooses a font for each character: the first one that has it.

The order is the named families, the bundled fallback, the bundled symbols, and the fonts installed on this machine.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import uharfbuzz as hb

from punchboard.art.fonts.catalog import FamilyName, catalog, family_called, find_family, free_fonts
from punchboard.art.fonts.faces import BOLD, REGULAR, SEMIBOLD, Family, FontFace
from punchboard.art.fonts.font import Font, needing_glyphs
from punchboard.art.fonts.installed import with_siblings
from punchboard.art.fonts.substitutes import han_variant, substitutes
from punchboard.base.problems import InputError, Problem
from punchboard.load.root import is_inside
from punchboard.load.run import Run

__all__ = ["Family", "FamilyName", "Font", "Typeface", "described_character", "family_called", "find_family"]

_EXTRA_BOLD = 800


class _OpenFonts:
    """The fonts that a run has opened. Its typefaces share them, so a file is read once and a PDF holds it once."""

    def __init__(self) -> None:
        self.faces: dict[FontFace, hb.Face] = {}
        self.fonts: dict[tuple[FontFace, int, bool, bool], Font] = {}
        self.whole_families: dict[Family, Family] = {}


_OPEN: WeakKeyDictionary[Run, _OpenFonts] = WeakKeyDictionary()


class Typeface:
    """A list of font families in order of preference.

    A `heavy` typeface, as for headings, is bold by default. A `weight` overrules both that and bold text.
    """

    def __init__(
        self,
        families: Sequence[Family],
        run: Run,
        *,
        heavy: bool = False,
        language: str | None = None,
        weight: int | None = None,
    ) -> None:
        self.language = language
        self.usual_han: str | None = None  # the Han variant that most of the deck is in
        self._named = families
        self._families = [*families, *map(find_family, catalog().fallback)]
        self._heavy, self._run, self._fixed_weight = heavy, run, weight
        self._opened = _OPEN.setdefault(run, _OpenFonts())
        self._fonts: dict[tuple[int, bool, bool], Font] = {}
        self._chosen: dict[tuple[str, bool, bool], Font | None] = {}
        self._variants: dict[str, Typeface] = {}
        self.shaped: dict[Hashable, Any] = {}  # the words that `text.words` has shaped, since a deck repeats them

    def for_text(self, text: str) -> Typeface:
        """Returns the typeface for a whole paragraph, so that all its Han characters take the forms of one language."""
        variant = None if text.isascii() else han_variant(text, self.language, self.usual_han)
        if variant is None or variant == self.language:
            return self
        if variant not in self._variants:
            self._variants[variant] = Typeface(
                self._named, self._run, heavy=self._heavy, language=variant, weight=self._fixed_weight
            )
        return self._variants[variant]

    def with_families(self, families: Sequence[Family]) -> Typeface:
        """Returns a typeface of other families, for the same deck and language."""
        other = Typeface(families, self._run, language=self.language)
        other.usual_han = self.usual_han
        return other

    def font(self, rank: int = 0, bold: bool = False, italic: bool = False) -> Font:
        """Returns the font of the family at `rank` in the order of preference."""
        key = rank, bold, italic
        if key not in self._fonts:
            self._fonts[key] = self._font_of(self._families[rank], bold, italic)
        return self._fonts[key]

    def open_all(self) -> None:
        """Raises for a missing or damaged font file, even one that no text falls back to."""
        for rank in range(len(self._families)):
            self.font(rank)

    def font_for(self, text: str, bold: bool = False, italic: bool = False) -> Font | None:
        """Returns the first font that has all of the text. If there is none, ask for its characters one by one."""
        key = text, bold, italic
        if key not in self._chosen:
            self._chosen[key] = self._own_font(text, bold, italic) or self._substitute(text, bold, italic)
        return self._chosen[key]

    def has_everywhere(self, character: str) -> bool:
        """Whether a named or bundled font has the character, so that it prints alike on every machine."""
        symbols = self._font_of(catalog().symbols.family("symbols"), bold=False, italic=False)
        return bool(self._own_font(character, bold=False, italic=False)) or symbols.has(character)

    def required_font(self, character: str, bold: bool, italic: bool) -> Font:
        if font := self.font_for(character, bold, italic):
            return font
        hint = "install a font that has it, or name one in the theme, such as: fonts: {fallback: MyFont.ttf}"
        message = f"no font has {described_character(character)}"
        raise InputError.of([Problem("error", message, None, hint, "missing-character", character)])

    def _own_font(self, text: str, bold: bool, italic: bool) -> Font | None:
        fonts = (self.font(rank, bold, italic) for rank in range(len(self._families)))
        return next((font for font in fonts if font.has(text)), None)

    def _substitute(self, text: str, bold: bool, italic: bool) -> Font | None:
        """Returns the bundled symbol font or an installed font, for text that the typeface's own families lack."""
        characters = needing_glyphs(text)
        # A letter that a named font has must keep that font, so such text is left to be set letter by letter.
        bases = [character for character in characters if not unicodedata.category(character).startswith("M")]
        if len(bases) > 1 and any(self._own_font(base, bold, italic) for base in bases):
            return None
        symbols = self._font_of(catalog().symbols.family("symbols"), bold, italic)
        # The symbol font has letters too, but an installed font that was made for their script is better.
        is_symbolic = [unicodedata.category(character).startswith(("S", "No")) for character in characters]
        if any(is_symbolic) and symbols.has(text):
            return symbols if all(is_symbolic) or len(bases) == 1 else None
        weight = self._weight(bold)
        for family in substitutes(text, self.language):
            face = family.nearest(weight, italic)
            if (font := self._open(family, face, weight, weight >= BOLD, italic)).has(text):
                message = f'characters that the game\'s fonts lack are set in "{family.name}", an installed font'
                self._run.problems.note(message, hint="to choose, name one in the theme: fonts: {fallback: NAME}")
                return font
        return symbols if symbols.has(text) else None

    def _weight(self, bold: bool) -> int:
        if self._fixed_weight:
            return self._fixed_weight
        return (_EXTRA_BOLD if bold else BOLD) if self._heavy else (BOLD if bold else REGULAR)

    def _font_of(self, family: Family, bold: bool, italic: bool) -> Font:
        """Opens the family's nearest face. In a heavy typeface it is never thickened, as it is taken to be heavy."""
        if family.is_file and (bold or italic):
            whole = self._opened.whole_families
            if family not in whole:
                whole[family] = with_siblings(family, self._reader(family.regular.parent))
            family = whole[family]
        face = family.nearest(self._fixed_weight or (BOLD if bold else REGULAR), italic)
        return self._open(family, face, self._weight(bold), bold and not self._heavy, italic)

    def _reader(self, place: Path) -> Run:
        """Returns the run to read a font with. Bundled and installed fonts may lie outside the game's folder."""
        return self._run.opened_to(place) if is_inside(place, free_fonts()) else self._run

    def _open(self, family: Family, face: FontFace, weight: int, bold: bool, italic: bool) -> Font:
        opened = self._opened
        embolden, slant = bold and face.weights[1] < SEMIBOLD, italic and not face.italic
        key = face, weight, embolden, slant
        if key not in opened.fonts:
            if face not in opened.faces:
                opened.faces[face] = face.open(self._reader(face.file), family.named_at)
            opened.fonts[key] = Font(opened.faces[face], face.file, weight, embolden=embolden, slant=slant)
        return opened.fonts[key]


def described_character(character: str) -> str:
    shown = f'"{character}" ' if character.isprintable() else ""
    return f"{shown}(U+{ord(character):04X} {unicodedata.name(character, 'unnamed')})"
