"""Small pieces drawn in code, with real fonts."""

from functools import cache

from punchboard.art.fonts import Typeface
from punchboard.art.shaping import glyphs_of
from punchboard.load.run import Run
from punchboard.scene.color import Color
from punchboard.scene.geometry import MM_PER_POINT, Box
from punchboard.scene.items import GlyphRun, Shape, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import rect
from punchboard.scene.piece import Piece

CARD = Box(0, 0, 60, 40)


@cache
def _font(bold):
    return Typeface((), Run()).font(bold=bold)


def text(words="Hello", at=(10, 20), pt=10, color="#000000", bold=False):
    font = _font(bold)
    return GlyphRun(font, pt * MM_PER_POINT, at, glyphs_of(font, words), Color.from_hex(color))


def plate(color, box=CARD):
    return Shape(rect(box), Color.from_hex(color))


def card(*items, name="one", edge=None, back=None, safe=3):
    return Piece(name, "card", 1, Outline(edge or rect(CARD)), group(*items), back, safe)
