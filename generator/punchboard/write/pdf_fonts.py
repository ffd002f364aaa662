"""Type 3 fonts made from glyph outlines: the same shapes as in SVG, and still searchable.

reportlab has no API for them, so they are built from its PDF objects.
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFDocument, PDFObjectReference

from punchboard.scene.geometry import Box, Point, scaling
from punchboard.scene.items import Glyph, Glyphs
from punchboard.scene.path import Path
from punchboard.write.numbers import decimal, decimals, path_text
from punchboard.write.pdf_objects import PATH_STEPS, stream

_UNITS = 1000  # to the em
_CODES = 256
_MAPPINGS_A_BLOCK = 100  # the most that a CMap allows


@dataclass
class Subset:
    """Up to 256 glyphs of one font: one font object in the PDF."""

    name: str
    font: Glyphs
    dictionary: PDFDictionary
    reference: PDFObjectReference
    codes: dict[tuple[int, str], int] = field(default_factory=dict)


class Type3Fonts:
    def __init__(self, document: PDFDocument) -> None:
        self._document = document
        self._subsets: list[Subset] = []
        self._shown: dict[Glyphs, dict[Glyph, tuple[Subset, str]]] = {}

    def encode(self, font: Glyphs, glyphs: tuple[Glyph, ...]) -> list[tuple[Subset, str]]:
        """Each glyph's subset, and its part of a TJ array for text of size 1."""
        shown = self._shown.setdefault(font, {})
        return [shown.get(glyph) or shown.setdefault(glyph, self._encode(font, glyph)) for glyph in glyphs]

    def _encode(self, font: Glyphs, glyph: Glyph) -> tuple[Subset, str]:
        key = glyph.id, glyph.text
        own = (subset for subset in self._subsets if subset.font is font)
        subset = next((subset for subset in own if key in subset.codes or len(subset.codes) < _CODES), None)
        if subset is None:
            dictionary = PDFDictionary({})
            subset = Subset(f"T{len(self._subsets)}", font, dictionary, self._document.Reference(dictionary))
            self._subsets.append(subset)
        code = subset.codes.setdefault(key, len(subset.codes))
        before, after = -glyph.x_offset, font.advance(glyph.id) + glyph.x_offset - glyph.advance
        shift_before, shift_after = (
            decimal(ems * _UNITS, 1) + " " if abs(ems) > 5e-5 else "" for ems in (before, after)
        )
        text = f"{shift_before}<{code:02x}>{shift_after}"
        return subset, f"]TJ {decimal(-glyph.y_offset)} Ts[{text}]TJ 0 Ts[" if glyph.y_offset else text

    def finish(self) -> None:
        for subset in self._subsets:
            subset.dictionary.dict.update(self._describe(subset))

    def _describe(self, subset: Subset) -> dict[str, object]:
        font, procedures, widths = subset.font, {}, []
        corners: list[Point] = []
        for (glyph_id, _), code in subset.codes.items():
            widths.append(font.advance(glyph_id) * _UNITS)
            procedure, box = _procedure(font.outline(glyph_id), widths[-1])
            corners += box.corners
            procedures[f"g{code}"] = self._document.Reference(stream(procedure))
        box = Box.around(corners)
        return {
            "Type": "/Font",
            "Subtype": "/Type3",
            "Name": "/" + re.sub(r"[^A-Za-z0-9-]", "", f"{font.name}-{subset.name}"),
            "FontBBox": f"[{decimals((box.x, box.y, box.right, box.bottom), 1)}]",
            "FontMatrix": "[0.001 0 0 0.001 0 0]",
            "CharProcs": PDFDictionary(procedures),
            "Encoding": f"<</Type/Encoding/Differences[0{''.join(f'/{name}' for name in procedures)}]>>",
            "FirstChar": 0,
            "LastChar": len(widths) - 1,
            "Widths": f"[{decimals(widths, 1)}]",
            "Resources": "<<>>",
            "ToUnicode": self._document.Reference(stream(_unicode_map(subset))),
        }


@lru_cache(maxsize=4096)  # an export makes a PDF for each card, all with the same letters
def _procedure(outline: Path, width: float) -> tuple[str, Box]:
    path = outline.transformed(scaling(_UNITS, -_UNITS))
    box = Box.around(path.points).grown(1) if path.points else Box(0, 0, 0, 0)
    metrics = decimals((width, 0, box.x, box.y, box.right, box.bottom), 1)
    drawing = path_text(path, PATH_STEPS, places=1) + "f" if path.points else ""
    return f"{metrics} d1\n{drawing}", box


def _unicode_map(subset: Subset) -> str:
    pairs = [
        f"<{code:02x}> <{(text or chr(0x200B)).encode('utf-16-be').hex()}>" for (_, text), code in subset.codes.items()
    ]
    blocks = (pairs[start : start + _MAPPINGS_A_BLOCK] for start in range(0, len(pairs), _MAPPINGS_A_BLOCK))
    return "\n".join(
        [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <00> <ff> endcodespacerange",
            *(f"{len(block)} beginbfchar {' '.join(block)} endbfchar" for block in blocks),
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        ]
    )
