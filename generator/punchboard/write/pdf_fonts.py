"""Embedded subsets of fonts, made from the same outlines as SVG, whatever kind of font they came from.

A letter with its accents, or a syllable, is one glyph of the subset. So each glyph stands for whole typed characters,
and text copies out as it was typed.
"""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from typing import NamedTuple

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFDocument

from punchboard.scene.color import BLACK
from punchboard.scene.geometry import Box
from punchboard.scene.items import Glyph, GlyphRun, Glyphs
from punchboard.scene.path import Path, rect
from punchboard.write.numbers import decimal, decimals
from punchboard.write.pdf_objects import stream
from punchboard.write.truetype import MOST_GLYPHS, UNITS, TrueTypeGlyph, font_box, truetype_font, truetype_glyph

_PDF_UNITS = 1000  # to the em
_WIDEST = 8 * _PDF_UNITS
_MAPPINGS_A_BLOCK = 100  # the most that a CMap allows

Cluster = tuple[Glyph, ...]


class _Character(NamedTuple):
    """One glyph of a subset. Its width is a whole number, since PDFium drops any fraction."""

    glyph: TrueTypeGlyph
    width: int
    text: str


class Subset:
    """One font object of the PDF. `resource` is its name in a content stream."""

    def __init__(self, resource: str, font_name: str, document: PDFDocument) -> None:
        self.resource, self._font_name, self._document = resource, font_name, document
        self._dictionary = PDFDictionary({})
        self.reference = document.Reference(self._dictionary)
        self.codes = {_Character(TrueTypeGlyph(), 0, ""): 0}

    def finish(self) -> None:
        refer, glyphs = self._document.Reference, [character.glyph for character in self.codes]
        widths = [character.width for character in self.codes]
        data = truetype_font(glyphs, [width * UNITS // _PDF_UNITS for width in widths])
        tag = "".join(chr(ord("A") + byte % 26) for byte in blake2b(data, digest_size=6).digest())
        name = f"/{tag}+{re.sub(r'[^A-Za-z0-9-]', '', self._font_name)[:100] or 'Unnamed'}"
        descriptor = {
            **{"Type": "/FontDescriptor", "FontName": name, "Flags": 4, "ItalicAngle": 0, "StemV": 80},
            **{"Ascent": 800, "Descent": -200, "CapHeight": 700},  # only a selection's height depends on these
            "FontBBox": f"[{decimals((edge * _PDF_UNITS / UNITS for edge in font_box(glyphs)), 1)}]",
            "FontFile2": refer(stream(data, {"Length1": len(data)})),
        }
        descendant = {
            **{"Type": "/Font", "Subtype": "/CIDFontType2", "BaseFont": name, "CIDToGIDMap": "/Identity"},
            "CIDSystemInfo": "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
            "FontDescriptor": refer(PDFDictionary(descriptor)),
            "W": f"[0[{' '.join(map(str, widths))}]]",
        }
        self._dictionary.dict.update(
            {"Type": "/Font", "Subtype": "/Type0", "BaseFont": name, "Encoding": "/Identity-H"},
            DescendantFonts=PDFArray([refer(PDFDictionary(descendant))]),
            ToUnicode=refer(stream(self._unicode_map())),
        )

    def _unicode_map(self) -> str:
        pairs = [f"<{code:04x}> <{each.text.encode('utf-16-be').hex()}>" for each, code in self.codes.items() if code]
        blocks = (pairs[start : start + _MAPPINGS_A_BLOCK] for start in range(0, len(pairs), _MAPPINGS_A_BLOCK))
        return "\n".join(
            [
                "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
                "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
                "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
                "1 begincodespacerange <0000> <ffff> endcodespacerange",
                *(f"{len(block)} beginbfchar {' '.join(block)} endbfchar" for block in blocks),
                "endcmap CMapName currentdict /CMap defineresource pop end end",
            ]
        )


Shown = tuple[Subset, str]  # a cluster's subset, and its part of a TJ array for text of size 1


class EmbeddedFonts:
    def __init__(self, document: PDFDocument) -> None:
        self._document = document
        self._subsets: list[Subset] = []
        self._filling: dict[Glyphs | None, Subset] = {}
        self._shown: dict[Glyphs, dict[Glyph | Cluster, Shown]] = {}

    def visible(self, run: GlyphRun) -> list[Shown]:
        """Encode a run as text. Return nothing if its font forbids embedding, or if a glyph is too large."""
        if not run.font.embeddable:
            return []
        known = self._shown.setdefault(run.font, {})
        with suppress(KeyError):  # most runs are of single glyphs that have been met before
            return [known[glyph] for glyph in run.glyphs]
        shown = []
        for cluster in _clusters(run.glyphs):
            key = cluster if len(cluster) > 1 else cluster[0]
            if key not in known:
                if (glyph := truetype_glyph(_outline(run.font, cluster))) is None:
                    return []
                # Kerning is left out of the width, so that a letter is one glyph wherever it stands.
                width = sum(run.font.advance(part.id) for part in cluster if part.advance)
                known[key] = self._encode(run.font, cluster, glyph, width)
            shown.append(known[key])
        return shown

    def invisible(self, run: GlyphRun) -> list[Shown]:
        """Encode hidden text that makes outlined letters searchable. It uses blocks, as PDFium skips empty glyphs."""
        block = truetype_glyph(rect(Box(0, -0.7, 0.5, 0.7))) or TrueTypeGlyph()
        clusters = _clusters(run.glyphs)
        return [self._encode(None, cluster, block, sum(part.advance for part in cluster)) for cluster in clusters]

    def _encode(self, font: Glyphs | None, cluster: Cluster, glyph: TrueTypeGlyph, width: float) -> Shown:
        subset = self._filling.get(font)
        if subset is None or len(subset.codes) == MOST_GLYPHS:
            name = font.postscript_name if font else "Invisible"
            subset = self._filling[font] = Subset(f"T{len(self._subsets)}", name, self._document)
            self._subsets.append(subset)
        character = _Character(glyph, min(max(round(width * _PDF_UNITS), 0), _WIDEST), _copied_text(cluster))
        code = subset.codes.setdefault(character, len(subset.codes))
        shift = decimal(character.width - sum(part.advance for part in cluster) * _PDF_UNITS, 1)
        return subset, f"<{code:04x}>{'' if shift == '0' else shift}"

    def finish(self) -> None:
        for subset in self._subsets:
            subset.finish()


def _clusters(glyphs: Sequence[Glyph]) -> list[Cluster]:
    """Group each glyph that has no text of its own, such as an accent, with a neighbour that has some."""
    clusters: list[Cluster] = []
    leading: Cluster = ()
    for glyph in glyphs:
        if glyph.text:
            clusters.append((*leading, glyph) if leading else (glyph,))
            leading = ()
        elif clusters:
            clusters[-1] += (glyph,)
        else:
            leading += (glyph,)
    return clusters


def _outline(font: Glyphs, cluster: Cluster) -> Path:
    first = cluster[0]
    if len(cluster) == 1 and not first.x_offset and not first.y_offset:
        return font.outline(first.id)
    return GlyphRun(font, 1, (0, 0), cluster, BLACK).path()


def _copied_text(cluster: Cluster) -> str:
    """Return the text that a cluster copies as. Right-to-left text is reversed, since PDF readers reverse it again."""
    text = "".join(part.text for part in cluster)
    return text[::-1] if unicodedata.bidirectional(text[0]) in ("R", "AL") else text
