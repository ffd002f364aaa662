"""Font files: finding them, and falling back from one to the next."""

from __future__ import annotations

import struct
import unicodedata
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import uharfbuzz as hb

from punchboard.base.problems import InputError, Location, shown_path
from punchboard.base.resources import FONTS
from punchboard.load.model import Model, validate
from punchboard.load.names import pick_name
from punchboard.load.run import Run, named_path
from punchboard.load.values import FormatVersion, ListOf, Name, Parsed, parse_name
from punchboard.scene import path as paths

FONT_SUFFIXES = (".ttf", ".otf", ".ttc")
_NORMAL_WEIGHTS = 400, 700
_HEAVY_WEIGHTS = 700, 800


class _FamilyEntry(Model):
    file: Name
    package: Name | None = None
    bold: Name | None = None
    italic: Name | None = None


class _FontCatalog(Model):
    format: FormatVersion = 1
    families: dict[str, _FamilyEntry]
    fallback: ListOf[Name] = ()


@dataclass(frozen=True)
class Family:
    regular: Path
    bold: Path | None = None
    italic: Path | None = None
    named_at: Location | None = None


@cache
def _catalog() -> _FontCatalog:
    run = Run()
    catalog = validate(_FontCatalog, run.read_document(FONTS / "fonts.yaml"), run)
    run.problems.raise_errors()
    return catalog


def find_family(value: object) -> Family:
    """A family from `fonts.yaml` by name, or a TTF or OTF file."""
    name = parse_name(value)
    if name.lower().endswith(FONT_SUFFIXES):
        return Family(named_path(name), named_at=name.where)
    if name.lower().endswith((".woff", ".woff2")):
        raise InputError("web fonts cannot be read", name.where, "use the font's TTF or OTF file")
    families = _catalog().families
    entry = families[pick_name(name, families, "font", name.where)]
    folder = FONTS
    if entry.package:
        spec = find_spec(entry.package)
        if spec is None or spec.origin is None:
            raise InputError(f'the font "{name}" needs the package {entry.package}', name.where)
        folder = Path(spec.origin).parent
    bold, italic = (folder / file if file else None for file in (entry.bold, entry.italic))
    return Family(folder / entry.file, bold, italic, name.where)


FamilyName = Annotated[Family, Parsed(find_family, {"type": "string"})]


def bundled_font_files() -> list[Path]:
    return [find_family(name).regular for name in _catalog().fallback]


class Font:
    """One file at one weight and slant. It gives a scene its glyphs."""

    def __init__(self, face: hb.Face, name: str, weight: int, *, embolden: bool, slant: bool) -> None:
        self.harfbuzz = hb.Font(face)
        self._em: int = face.upem
        self._outlines: dict[int, paths.Path] = {}
        self.characters: frozenset[int] = frozenset(face.unicodes)
        self.name = f"{name}-{weight}{'i' * slant}"
        if any(axis.tag == "wght" for axis in face.axis_infos):
            self.harfbuzz.set_variations({"wght": weight})
        elif embolden:
            self.harfbuzz.synthetic_bold = (0.025, 0.025, False)
        if slant:
            self.harfbuzz.synthetic_slant = 0.2
        capital = (
            self.outline(self.harfbuzz.get_nominal_glyph(ord("H")) or 0).points if ord("H") in self.characters else ()
        )
        self.cap_height: float = -min((y for _, y in capital), default=-0.7)

    def advance(self, glyph_id: int) -> float:
        return float(self.harfbuzz.get_glyph_h_advance(glyph_id)) / self._em

    def outline(self, glyph_id: int) -> paths.Path:
        if glyph_id not in self._outlines:
            pen = _GlyphPen(self._em)
            self.harfbuzz.draw_glyph_with_pen(glyph_id, pen)
            self._outlines[glyph_id] = pen.pen.path()
        return self._outlines[glyph_id]


class _GlyphPen:
    """The pen protocol that HarfBuzz draws with, turning font units with y up into ems with y down."""

    def __init__(self, em: int) -> None:
        self.pen, self._em = paths.Pen(), em

    def _ems(self, points: Sequence[Any]) -> list[tuple[float, float]]:
        return [(x / self._em, -y / self._em) for x, y in points]

    def moveTo(self, *points: Any) -> None:  # noqa: N802
        self.pen.move(*self._ems(points))

    def lineTo(self, *points: Any) -> None:  # noqa: N802
        self.pen.line(*self._ems(points))

    def curveTo(self, *points: Any) -> None:  # noqa: N802
        self.pen.curve(*self._ems(points))

    def qCurveTo(self, *points: Any) -> None:  # noqa: N802
        towards, to = self._ems(points)
        self.pen.bend(towards, to)

    def closePath(self) -> None:  # noqa: N802
        self.pen.close()


class Typeface:
    """Families in order of preference, ending with the bundled fallback. `heavy` ones are bold by default."""

    def __init__(self, families: Sequence[Family], run: Run, *, heavy: bool = False) -> None:
        self._families = [*families, *map(find_family, _catalog().fallback)]
        self._weights = _HEAVY_WEIGHTS if heavy else _NORMAL_WEIGHTS
        self._run = run
        self._fonts: dict[tuple[int, bool, bool], Font] = {}
        self.shaped: dict[Hashable, Any] = {}  # kept for `shaping`, since a deck repeats its words

    def font(self, rank: int = 0, bold: bool = False, italic: bool = False) -> Font:
        key = rank, bold, italic
        if key not in self._fonts:
            family = self._families[rank]
            file = (italic and family.italic) or (bold and family.bold) or family.regular
            face = _read_face(file, family.named_at, self._run)
            embolden = bold and file != family.bold and self._weights is _NORMAL_WEIGHTS
            slant = italic and file != family.italic
            self._fonts[key] = Font(face, file.stem, self._weights[bold], embolden=embolden, slant=slant)
        return self._fonts[key]

    def open_all(self) -> None:
        """Raise now for a missing or damaged file, even one that no text falls back to."""
        for rank in range(len(self._families)):
            self.font(rank)

    def font_for(self, text: str, bold: bool = False, italic: bool = False) -> Font | None:
        needed = {ord(character) for character in text if not _is_invisible(character)}
        fonts = (self.font(rank, bold, italic) for rank in range(len(self._families)))
        return next((font for font in fonts if needed <= font.characters), None)

    def required_font(self, character: str, bold: bool, italic: bool) -> Font:
        if font := self.font_for(character, bold, italic):
            return font
        hint = "name a font that has it in the theme, such as: fonts: {fallback: MyFont.ttf}"
        raise InputError(f"no font has {described_character(character)}", hint=hint)


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


def described_character(character: str) -> str:
    shown = f'"{character}" ' if character.isprintable() else ""
    return f"{shown}(U+{ord(character):04X} {unicodedata.name(character, 'unnamed')})"


def _read_face(file: Path, named_at: Location | None, run: Run) -> hb.Face:
    data = run.read_bytes(file, named_at)
    face = hb.Face(data)
    if not face.glyph_count or _is_cut_short(data) or not {"glyf", "CFF ", "CFF2"} & set(face.table_tags):
        raise InputError(f'"{shown_path(file)}" is damaged, or is not a TTF or OTF font with outlines', named_at)
    return face


def _is_cut_short(data: bytes) -> bool:
    """HarfBuzz draws nothing for the missing part of a truncated font, so check its table directory."""
    try:
        start = struct.unpack_from(">I", data, 12)[0] if data.startswith(b"ttcf") else 0
        (tables,) = struct.unpack_from(">H", data, start + 4)
        return any(sum(struct.unpack_from(">II", data, start + 20 + 16 * n)) > len(data) for n in range(tables))
    except struct.error:
        return True
