"""What a page says beside its pieces, and the ruler that shows whether it was printed at full size."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard.art.text import TextStyle
from punchboard.impose.layout import MARK_ROOM, Layout
from punchboard.impose.strips import MarginStrip, free_strips
from punchboard.kit.look import AnyLook
from punchboard.scene.color import Color
from punchboard.scene.geometry import Box, scaling, translation
from punchboard.scene.items import Group, Item, Shape, Stroke, group
from punchboard.scene.path import joined, rect

RULER_MM = 50
_SIZE_PT = 6.5
MARGIN_INK = Color(0.25, 0.25, 0.25)
_FAINT = Color(0.68, 0.68, 0.68)  # behind crop marks, which must still stand out
_PHRASE_GAP, _WORD_GAP = 4.0, 0.6


class _Phrase(NamedTuple):
    """Words or the ruler, drawn from (0, 0) and MARK_ROOM high. A phrase with `text` can be split into its words."""

    width: float
    art: Item
    text: str = ""


def caption(look: AnyLook, texts: Sequence[str], strips: Sequence[MarginStrip], layout: Layout) -> list[Item]:
    """Place the texts and the ruler on one strip of the margin if they fit there, or else over several strips."""
    phrases = [_text(look, text, MARGIN_INK) for text in texts if text] + [_labelled_ruler(look, MARGIN_INK)]
    needed = sum(phrase.width + _PHRASE_GAP for phrase in phrases) - _PHRASE_GAP
    if roomy := next((strip for strip in strips if strip.length >= needed), None):
        return list(_spread(phrases, roomy))
    *words, ruler = phrases
    if scattered := _scattered(look, [ruler, *words], strips):
        return scattered
    return [] if layout.slots else _among_marks(look, words, strips, layout)  # slots may reach the paper's edge


def _text(look: AnyLook, text: str, color: Color) -> _Phrase:
    def set_text() -> _Phrase:
        style = TextStyle(look.typefaces["body"], _SIZE_PT, color, smallest_pt=_SIZE_PT)
        paragraph = look.paragraph(" ".join(text.split()), style)
        width = paragraph.size()[0]
        art = paragraph.fitted(Box(0, 0, width, MARK_ROOM), "middle", wrap=False)
        return _Phrase(width, art, text)

    return look.once(("caption", text, color), set_text)


def _labelled_ruler(look: AnyLook, color: Color) -> _Phrase:
    """Draw the ruler as a bar of centimetre blocks, since ticks could be mistaken for crop marks."""

    def draw() -> _Phrase:
        label = _text(look, look.word("sheet-ruler", length=RULER_MM), color)
        bar = Box(label.width + 1.2, 1, RULER_MM, 1)
        blocks = joined(rect(bar._replace(x=bar.x + start, width=10)) for start in range(0, RULER_MM, 20))
        frame = Shape(rect(bar.grown(-0.05)), stroke=Stroke(color, 0.1, join="miter"))
        return _Phrase(bar.right, group(label.art, frame, Shape(blocks, color), shared=True))

    return look.once(("ruler", color), draw)


def _spread(phrases: Sequence[_Phrase], strip: MarginStrip) -> Iterator[Item]:
    spare, x = strip.length - sum(phrase.width for phrase in phrases), 0.0
    for phrase in phrases:
        yield Group((phrase.art,), translation(x, 0).then(strip.matrix))
        x += phrase.width + spare / max(1, len(phrases) - 1)


def _scattered(look: AnyLook, phrases: Sequence[_Phrase], strips: Sequence[MarginStrip]) -> list[Item] | None:
    """Put each phrase in the first strip with room, or else split it into words. Return None if some do not fit."""
    used = [0.0] * len(strips)
    items: list[Item] = []

    def put(phrase: _Phrase, first: int, gap: float) -> int | None:
        for index in range(first, len(strips)):
            x = used[index] and used[index] + gap
            if x + phrase.width <= strips[index].length:
                items.append(Group((phrase.art,), translation(x, 0).then(strips[index].matrix)))
                used[index] = x + phrase.width
                return index
        return None

    for phrase in phrases:
        if put(phrase, 0, _PHRASE_GAP) is None:
            if not phrase.text:
                return None
            at = 0
            for index, word in enumerate(phrase.text.split()):
                if (found := put(_text(look, word, MARGIN_INK), at, _WORD_GAP if index else _PHRASE_GAP)) is None:
                    return None
                at = found
    return items


def _among_marks(look: AnyLook, words: Sequence[_Phrase], strips: Sequence[MarginStrip], layout: Layout) -> list[Item]:
    """Where marks crowd every edge, the ruler goes behind them in grey. So do the words, if no gap holds them."""
    edges = free_strips(layout.page.grown(-layout.margin), [])
    longest, other, *_ = sorted(edges, key=lambda edge: -edge.length)
    ruler = _labelled_ruler(look, _FAINT)
    items: list[Item] = [Group((ruler.art,), other.matrix)] if ruler.width <= other.length else []
    rest = [strip for strip in strips if not _lies_along(strip, other)]
    if between := _scattered(look, words, rest):
        return items + between
    line = _text(look, " · ".join(phrase.text for phrase in words), _FAINT)
    return [*items, Group((line.art,), scaling(min(1, longest.length / line.width)).then(longest.matrix))]


def _lies_along(strip: MarginStrip, edge: MarginStrip) -> bool:
    a, b, c, d, x, y = edge.matrix
    return strip.matrix[:2] == (a, b) and abs((strip.matrix.e - x) * c + (strip.matrix.f - y) * d) < 0.01
