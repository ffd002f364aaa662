"""One face at one weight and slant: its characters and their outlines."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from punchboard.scene import path as paths
from punchboard.scene.geometry import Point

# Variation selectors, Hangul fillers and the like: like format characters, they need no glyph.
_IGNORABLE = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_BLANKS = "\u2800\u3164\uffa0"
_WEIGHT_NAMES = {400: "Regular", 700: "Bold", 800: "ExtraBold"}
# In the OS/2 table's fsType. Where a font both forbids and permits, the permission holds.
_RESTRICTED, _PERMITTED, _NO_SUBSETS, _BITMAPS_ONLY = 0x2, 0xC, 0x100, 0x200


class Font:
    """Supplies a scene's glyphs. `embolden` and `slant` imitate a bold or italic face that the family lacks."""

    def __init__(self, face: hb.Face, file: Path, weight: int, *, embolden: bool = False, slant: bool = False) -> None:
        self.file, name = file, file.stem
        self.harfbuzz = hb.Font(face)
        self._em: int = face.upem
        self._outlines: dict[int, paths.Path] = {}
        self.name = f"{name}-{weight}{'i' if slant else ''}"
        self.postscript_name: str = face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or name
        self.embeddable = _may_embed(face)
        settings = _italic_settings(face) if slant else {}
        slant = slant and not settings
        if axis := weight_axis(face):
            settings["wght"] = weight = round(min(max(weight, axis.min_value), axis.max_value))
        if settings:
            self.harfbuzz.set_variations(settings)
            # A variable font's PostScript name ends in its default style, so name the style in use instead.
            style = _WEIGHT_NAMES.get(weight, str(weight)) if axis else ""
            style = style.removesuffix("Regular") + "Italic" if is_italic(self.harfbuzz) else style
            self.postscript_name = f"{self.postscript_name.partition('-')[0]}-{style}"
        self.weight: float = weight if axis else self.harfbuzz.get_style_value(hb.StyleTag.WEIGHT)
        self.is_thickened, self.is_slanted = embolden and not axis, slant
        if self.is_thickened:
            self.harfbuzz.synthetic_bold = (0.025, 0.025, False)
            self.postscript_name += "-Thickened"
        if slant:
            self.harfbuzz.synthetic_slant = 0.2
            self.postscript_name += "-Slanted"
        capital = self.harfbuzz.get_nominal_glyph(ord("H"))
        self.cap_height: float = -min((y for _, y in (self.outline(capital).points if capital else ())), default=-0.7)

    def advance(self, glyph_id: int) -> float:
        return float(self.harfbuzz.get_glyph_h_advance(glyph_id)) / self._em

    def outline(self, glyph_id: int) -> paths.Path:
        if glyph_id not in self._outlines:
            pen = paths.Pen()
            self.harfbuzz.draw_glyph(glyph_id, _pen_steps(self._em), pen)
            self._outlines[glyph_id] = pen.path()
        return self._outlines[glyph_id]

    def has(self, text: str) -> bool:
        """Whether the font has a glyph for every character, and no empty glyph where there should be ink."""
        empty = set()
        for character in needing_glyphs(text):
            if not (glyph := self.harfbuzz.get_nominal_glyph(ord(character))):
                return False
            if not (self.outline(glyph).points or character.isspace() or character in _BLANKS):
                empty.add(glyph)
        # An icon font has empty letters that join into a picture.
        return not empty or empty.isdisjoint(self._shaped(text))

    def _shaped(self, text: str) -> list[int]:
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.guess_segment_properties()
        hb.shape(self.harfbuzz, buffer)
        return [info.codepoint for info in buffer.glyph_infos]


def needing_glyphs(text: str) -> list[str]:
    return [character for character in _IGNORABLE.sub("", text) if unicodedata.category(character) != "Cf"]


def weight_axis(face: hb.Face) -> Any:
    """Returns a variable font's weight axis. Some of Apple's oldest count from 0 to 3, and are treated as fixed."""
    return next((axis for axis in face.axis_infos if axis.tag == "wght" and axis.max_value >= 100), None)


def is_italic(font: hb.Font) -> bool:
    return bool(font.get_style_value(hb.StyleTag.ITALIC) or font.get_style_value(hb.StyleTag.SLANT_ANGLE))


def _italic_settings(face: hb.Face) -> dict[str, float]:
    """Returns the axis values that make a variable font lean, if it can. A slant to the right is negative."""
    axes = {axis.tag: axis for axis in face.axis_infos}
    if "ital" in axes:
        return {"ital": 1}
    return {"slnt": max(axes["slnt"].min_value, -12)} if "slnt" in axes and axes["slnt"].min_value < 0 else {}


def _may_embed(face: hb.Face) -> bool:
    rights = int.from_bytes(face.reference_table("OS/2").data[8:10])
    return not rights & (_NO_SUBSETS | _BITMAPS_ONLY) and bool(rights & _PERMITTED or not rights & _RESTRICTED)


@cache
def _pen_steps(em: int) -> hb.DrawFuncs:
    """Returns the calls by which HarfBuzz draws with a Pen. They turn font units with y up into ems with y down."""

    def at(x: float, y: float) -> Point:
        return x / em, -y / em

    steps = hb.DrawFuncs()
    steps.set_move_to_func(lambda x, y, pen: pen.move(at(x, y)))
    steps.set_line_to_func(lambda x, y, pen: pen.line(at(x, y)))
    steps.set_quadratic_to_func(lambda x1, y1, x, y, pen: pen.bend(at(x1, y1), at(x, y)))
    steps.set_cubic_to_func(lambda x1, y1, x2, y2, x, y, pen: pen.curve(at(x1, y1), at(x2, y2), at(x, y)))
    steps.set_close_path_func(lambda pen: pen.close())
    return steps
