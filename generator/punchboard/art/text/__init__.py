"""Text in any script, shrunk to fit and never dropped.

`words` cuts spans where `breaks` allows, and shapes each piece. `lines` fills a width with those words. `drawing` turns
each line into scene items, in the order that `direction` gives. A `table` takes the place of one line, and its cells
are set in the same way. A `Paragraph` holds the shaped words, so that it can try many sizes without shaping again.
"""

from punchboard.art.text.drawing import SetText
from punchboard.art.text.paragraph import Paragraph, shrinking
from punchboard.art.text.style import SHARE_BEFORE, SMALLEST_PT, Align, CharacterStyle, Span, TextStyle

__all__ = [
    "SHARE_BEFORE",
    "SMALLEST_PT",
    "Align",
    "CharacterStyle",
    "Paragraph",
    "SetText",
    "Span",
    "TextStyle",
    "shrinking",
]
