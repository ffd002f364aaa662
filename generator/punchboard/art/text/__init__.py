"""Text in any script, shrunk to fit and never dropped.

Spans are cut into shaped `words` at the places that `breaks` allows, in the order in which they were typed. `lines`
fills a width with those words, and `drawing` puts each line in the order that `direction` gives it. A `Paragraph` holds
the words, so that it can try one size after another without shaping them again.
"""

from punchboard.art.text.drawing import SetText
from punchboard.art.text.paragraph import Paragraph, shrinking
from punchboard.art.text.style import SHARE_BEFORE, SMALLEST_PT, Align, CharacterStyle, Span, TextStyle, VerticalAlign

__all__ = [
    "SHARE_BEFORE",
    "SMALLEST_PT",
    "Align",
    "CharacterStyle",
    "Paragraph",
    "SetText",
    "Span",
    "TextStyle",
    "VerticalAlign",
    "shrinking",
]
