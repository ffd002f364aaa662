"""Small fonts made for a test, and the installed ones that some tests need."""

from itertools import product

import pytest
from fontTools.designspaceLib import DesignSpaceDocument
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.varLib import build

from punchboard.art.fonts.installed import installed_fonts


def needs_families(*names):
    missing = [name for name in names if name not in installed_fonts().families]
    return pytest.mark.skipif(bool(missing), reason=f"needs the installed fonts {', '.join(missing)}")


def bar_font(family, letters="a", style="Regular", weight=400, stem=100, *, cff=False, empty="", rights=0):
    """Every letter is an upright bar, `stem` thousandths of an em wide. In a CFF font its top is a curve."""
    names = {ord(letter): f"u{ord(letter):04X}" for letter in letters + empty + " "}
    builder, glyphs = FontBuilder(1000, isTTF=not cff), {}
    for code, name in {0: ".notdef", **names}.items():
        pen = T2CharStringPen(1000, None) if cff else TTGlyphPen(None)
        if chr(code) in letters:
            pen.moveTo((100, 0))
            pen.lineTo((100, 600))
            if cff:
                pen.curveTo((100, 1100), (100 + stem, 300), (100 + stem, 600))
            else:
                pen.lineTo((100 + stem, 600))
            pen.lineTo((100 + stem, 0))
            pen.closePath()
        glyphs[name] = pen.getCharString() if cff else pen.glyph()
    postscript_name = f"{family}-{style}".replace(" ", "")
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    if cff:
        builder.setupCFF(postscript_name, {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": style, "psName": postscript_name})
    builder.setupOS2(usWeightClass=weight, fsType=rights, fsSelection=int("Italic" in style))
    builder.setupPost()
    builder.font["head"].macStyle = 2 * ("Italic" in style)
    return builder.font


def variable_bar_font(family, letters="a", *, cff=False):
    """Its stem is as many thousandths of an em as its weight, and it is thin by default. Its italic is twice that."""
    space = DesignSpaceDocument()
    space.addAxisDescriptor(name="Weight", tag="wght", minimum=100, default=100, maximum=900)
    space.addAxisDescriptor(name="Italic", tag="ital", minimum=0, default=0, maximum=1)
    for weight, italic in product((100, 900), (0, 1)):
        master = bar_font(family, letters, "Thin", weight, weight * (1 + italic), cff=cff)
        space.addSourceDescriptor(font=master, location={"Weight": weight, "Italic": italic})
    return build(space)[0]
