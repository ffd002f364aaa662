"""The fonts of an SVG's text. They are chosen as for any other text, and resvg is told exactly which to use."""

import re
import struct
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import uharfbuzz as hb

from punchboard.art.fonts import Family, Font, Typeface, described_character, family_called
from punchboard.art.fonts.faces import SEMIBOLD
from punchboard.art.fonts.font import is_italic
from punchboard.art.fonts.installed import family_name
from punchboard.art.shaping import font_stretches, glyphs_of
from punchboard.art.svg.css import declared, restyle
from punchboard.art.svg.source import svg_element
from punchboard.art.svg.text.lettering import XML_SPACE, SvgLettering
from punchboard.art.svg.text.slant import SLANTED
from punchboard.art.svg.text.spans import SvgSpan
from punchboard.art.text.direction import has_right_to_left
from punchboard.base.problems import InputError, Location, Problem
from punchboard.load.run import Run

_SANS = "Source Sans 3"
_ARIAL = ("Arial", "Helvetica", "Liberation Sans", "Arimo")
_TIMES = ("Times New Roman", "Times", "Liberation Serif", "Tinos")
_COURIER = ("Courier New", "Courier", "Liberation Mono", "Cousine")
_KINDS = {
    **dict.fromkeys(("sans-serif", "sans", "system-ui", "ui-sans-serif", "-apple-system"), (_SANS,)),
    **dict.fromkeys(("serif", "ui-serif"), (*_TIMES, "Noto Serif", "DejaVu Serif")),
    **dict.fromkeys(("monospace", "mono", "ui-monospace"), (*_COURIER, "DejaVu Sans Mono", "Noto Sans Mono")),
    "cursive": ("Oleo Script",),
    "fantasy": ("Luckiest Guy",),
}
# The letters of these fonts have the same widths, so lines break where they did.
_STAND_INS = {name.lower(): alike for alike in (_ARIAL, _TIMES, _COURIER) for name in alike}
_WIDTHS = {
    **{"ultra-condensed": 50, "extra-condensed": 62.5, "condensed": 75, "semi-condensed": 87.5, "normal": 100},
    **{"semi-expanded": 112.5, "expanded": 125, "extra-expanded": 150, "ultra-expanded": 200},
}
_NAME = re.compile(r""""([^"]*)"|'([^']*)'|([^,\s][^,]*)""")
_THICKENING = 0.025  # ems


class _Choice(NamedTuple):
    typeface: Typeface
    missing: str  # the font that was asked for, if none of those named is here


class SvgFonts:
    def __init__(self, run: Run) -> None:
        self.files: dict[Path, None] = {}
        self._run = run
        self._choices: dict[tuple[object, ...], _Choice] = {}

    def width(self, text: str, lettering: SvgLettering) -> float:
        ems = sum(
            glyph.advance - (_THICKENING if font.is_thickened and glyph.advance else 0)  # resvg's are not wider
            for font, part in self._stretches(text, lettering, [])
            for glyph in glyphs_of(font, part, right_to_left=has_right_to_left(part))
        )
        return ems * lettering.size + len(text) * lettering.letter_spacing + text.count(" ") * lettering.word_spacing

    def ascent(self, lettering: SvgLettering) -> float:
        """The share of the em that lies above the baseline."""
        metrics = self._first_font(lettering).harfbuzz.face.reference_table("OS/2").data[68:72]
        above, below = map(abs, struct.unpack(">hh", metrics)) if len(metrics) == 4 else (0, 0)
        return above / (above + below) if above else 0.8

    def apply(self, spans: Sequence[SvgSpan], where: Location) -> list[Problem]:
        """Writes each span back into its element, naming the font of each of its letters."""
        problems, lacking = list[Problem](), list[str]()
        for span in spans:
            lettering, parent = span.lettering, span.parent
            first = self._first_font(lettering)
            if span.after is None:
                parent.attrib.pop(XML_SPACE, None)
                self._name(parent, first, lettering)
            parts = list(self._stretches(span.text, lettering, lacking))
            lead = parts.pop(0)[1] if parts and parts[0][0] is first else ""
            if span.after is None:
                parent.text = lead
            else:
                span.after.tail = lead
            if parts:
                at = 0 if span.after is None else list(parent).index(span.after) + 1
                parent[at:at] = [self._tspan(text, font, span) for font, text in parts]
            if span.text.strip() and (missing := self._choice(lettering).missing):
                used = family_name(first.harfbuzz.face)
                message = f'the font "{missing}" is not installed, so this SVG\'s text is set in "{used}"'
                problems.append(Problem("warning", message, where, "install it, or convert the text to paths"))
        for letter in lacking[:1]:
            message = f"no font has {described_character(letter)}, for the text in this SVG"
            problems.append(Problem("error", message, where, "install a font that has it, or convert it to paths"))
        return list(dict.fromkeys(problems))

    def _tspan(self, text: str, font: Font, span: SvgSpan) -> Element:
        own = declared(span.parent)
        tspan = svg_element("tspan", {name: own[name] for name in own if name.endswith("-baseline")})
        tspan.text = text
        self._name(tspan, font, span.lettering)
        return tspan

    def _name(self, element: Element, font: Font, lettering: SvgLettering) -> None:
        self.files[font.file] = None
        width = font.harfbuzz.get_style_value(hb.StyleTag.WIDTH)
        properties = {
            "font-family": '"{}"'.format(family_name(font.harfbuzz.face).replace('"', "")),
            "font-weight": str(min(900, max(100, round(font.weight / 100) * 100))),
            "font-style": "italic" if is_italic(font.harfbuzz) and not font.is_slanted else "normal",
            "font-stretch": min(_WIDTHS, key=lambda name: abs(_WIDTHS[name] - width)),
            "font-size": repr(lettering.size),
            "font-optical-sizing": "none",
        }
        if lettering.get("stroke") in ("", "none"):
            properties["stroke"] = (lettering.get("fill") or "black") if font.is_thickened else "none"
            if font.is_thickened:
                properties["stroke-width"] = repr(_THICKENING * lettering.size)
                properties["stroke-opacity"] = lettering.get("fill-opacity") or "1"
        if font.is_slanted:
            properties[SLANTED] = "1"
        restyle(element, properties)

    def _first_font(self, lettering: SvgLettering) -> Font:
        return self._choice(lettering).typeface.font(0, lettering.weight >= SEMIBOLD, lettering.is_italic)

    def _stretches(self, text: str, lettering: SvgLettering, lacking: list[str]) -> Iterator[tuple[Font, str]]:
        """A letter that no font has is added to `lacking`, and set as a question mark."""
        typeface = self._choice(lettering).typeface.for_text(text)
        style, parts = (lettering.weight >= SEMIBOLD, lettering.is_italic), list[tuple[Font, str]]()
        for word in re.findall(r" +|[^ ]+", text):
            try:
                parts += list(font_stretches(typeface, word, *style))
            except InputError:
                lacking += [letter for letter in word if not typeface.font_for(letter, *style)]
                parts.append((typeface.required_font("?", *style), "?" * len(word)))
        for font, same in groupby(parts, lambda part: part[0]):
            yield font, "".join(word for _, word in same)

    def _choice(self, lettering: SvgLettering) -> _Choice:
        names, stretch = lettering.get("font-family"), lettering.get("font-stretch")
        key = names, stretch, lettering.weight, lettering.language
        if key not in self._choices:
            families, missing = _families(names)
            families = [_at_width(family, _WIDTHS.get(stretch, 100)) for family in families]
            typeface = Typeface(families, self._run, language=lettering.language, weight=lettering.weight)
            self._choices[key] = _Choice(typeface, missing)
        return self._choices[key]


def _families(listed: str) -> tuple[list[Family], str]:
    """Those of a `font-family` that are here; and its first name, if only a stand-in or a kind of font is."""
    names = [name for found in _NAME.findall(listed) if (name := " ".join("".join(found).split()))]
    families, is_named = list[Family](), False
    for name in names:
        own = None if name.lower() in _KINDS else family_called(name)
        others = map(family_called, _KINDS.get(name.lower()) or _STAND_INS.get(name.lower(), ()))
        if family := own or next(filter(None, others), None):
            is_named |= not families and (own is not None or (name == names[0] and name.lower() in _KINDS))
            families.append(family)
    return families, "" if is_named or not names else names[0]


def _at_width(family: Family, width: float) -> Family:
    nearest = min((face.width for face in family.faces), key=lambda each: abs(each - width))
    return replace(family, faces=tuple(face for face in family.faces if face.width == nearest))
