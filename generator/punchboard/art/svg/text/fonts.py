"""Chooses the fonts of an SVG's text as for any other text, and tells resvg exactly which to use."""

import re
import struct
from collections.abc import Iterator, Sequence
from copy import deepcopy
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
from punchboard.art.shaping import font_runs, glyphs_of
from punchboard.art.svg.css import declared, restyle
from punchboard.art.svg.source import svg_element
from punchboard.art.svg.text.lettering import XML_SPACE, SvgLettering, SvgSpan
from punchboard.art.svg.values import in_pixels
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
_SLANTED = "data-punchboard-slanted"  # marks the elements whose own letters are to lean
_LEAN = 0.2
_MOST_LINES = 100
_GROUP_ATTRIBUTES = ("id", "transform", "clip-path", "mask", "filter", "opacity")


class _Choice(NamedTuple):
    typeface: Typeface
    missing: str  # the name of the font that was asked for and is not installed, if any


class SvgFonts:
    def __init__(self, run: Run) -> None:
        self.files: dict[Path, None] = {}
        self._run = run
        self._choices: dict[tuple[object, ...], _Choice] = {}

    def width(self, text: str, lettering: SvgLettering) -> float:
        ems = sum(
            glyph.advance
            - (_THICKENING if font.is_thickened and glyph.advance else 0)  # resvg thickens without widening
            for font, part in self._font_runs(text, lettering, [])
            for glyph in glyphs_of(font, part, right_to_left=has_right_to_left(part))
        )
        return ems * lettering.size + len(text) * lettering.letter_spacing + text.count(" ") * lettering.word_spacing

    def total_width(self, spans: Sequence[SvgSpan]) -> float:
        return sum(self.width(span.text, span.lettering) for span in spans)

    def ascent(self, lettering: SvgLettering) -> float:
        """Returns the share of the em that lies above the baseline."""
        metrics = self._first_font(lettering).harfbuzz.face.reference_table("OS/2").data[68:72]
        above, below = map(abs, struct.unpack(">hh", metrics)) if len(metrics) == 4 else (0, 0)
        return above / (above + below) if above else 0.8

    def apply(self, spans: Sequence[SvgSpan], where: Location) -> list[Problem]:
        """Writes each span back into its element, naming the font of each of its letters."""
        problems, lacking = list[Problem](), list[str]()
        for span in spans:
            lettering, parent = span.lettering, span.parent
            first = self._first_font(lettering)
            parts = list(self._font_runs(span.text, lettering, lacking))
            lead = parts.pop(0)[1] if parts and parts[0][0] is first else ""
            if span.after is None:
                parent.attrib.pop(XML_SPACE, None)
                self._set_font(parent, first, lettering)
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
        self._set_font(tspan, font, span.lettering)
        return tspan

    def _set_font(self, element: Element, font: Font, lettering: SvgLettering) -> None:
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
            properties[_SLANTED] = "1"
        restyle(element, properties)

    def _first_font(self, lettering: SvgLettering) -> Font:
        return self._choice(lettering).typeface.font(0, lettering.weight >= SEMIBOLD, lettering.is_italic)

    def _font_runs(self, text: str, lettering: SvgLettering, lacking: list[str]) -> Iterator[tuple[Font, str]]:
        """Cuts text by font. A letter that no font has is added to `lacking`, and its word becomes question marks."""
        typeface = self._choice(lettering).typeface.for_text(text)
        style, parts = (lettering.weight >= SEMIBOLD, lettering.is_italic), list[tuple[Font, str]]()
        for word in re.findall(r" +|[^ ]+", text):
            try:
                parts += list(font_runs(typeface, word, *style))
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
    """Returns the available families for a `font-family` list, and the name to warn of as missing, or "".

    There is a warning if the best family is only a stand-in, or a generic one such as `serif` that is not listed first.
    """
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


def slant_upright_fonts(text: Element) -> None:
    """Leans the italics of a font that has none. resvg would leave them upright, and can lean only a whole text.

    So the text becomes a group: its upright letters, and for each line a leaning copy that shows only the italics.
    """
    baseline, baselines = 0.0, list[float | None]()
    for element in text.iter():
        size = in_pixels(element.get("font-size"))
        y, dy = (element.get(name, "").replace(",", " ").partition(" ")[0] for name in ("y", "dy"))
        baseline = in_pixels(y, size, baseline) + in_pixels(dy, size, 0)
        has_letters = element.text or any(child.tail for child in element)
        baselines.append(baseline if has_letters and element.get(_SLANTED) else None)
    lines = sorted({each for each in baselines if each is not None})
    if not 0 < len(lines) <= _MOST_LINES or text.find(".//{*}textPath") is not None:
        return
    whole = {name: value for name, value in declared(text).items() if name in _GROUP_ATTRIBUTES}
    copies = []
    for line in (None, *lines):
        copies.append(copy := deepcopy(text))
        restyle(copy, dict.fromkeys(whole, ""))
        copy.attrib = {name: value for name, value in copy.items() if name not in whole}
        if line is not None:
            copy.set("transform", f"matrix(1 0 {-_LEAN} 1 {_LEAN * line} 0)")
        for element, own in zip(copy.iter(), baselines, strict=True):
            restyle(element, {"visibility": "visible" if own == line else "hidden"})
    text.clear()
    text.tag, text.attrib, text[:] = svg_element("g").tag, whole, copies
