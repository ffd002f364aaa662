"""The `stack` layer: its layers follow one another downwards, and its texts shrink together."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard.art.text import SHARE_BEFORE, shrinking
from punchboard.base.problems import InputError
from punchboard.scene.geometry import Box, translation
from punchboard.scene.items import Group, Item
from punchboard.template.canvas import Canvas
from punchboard.template.layer import Boxed, Layer
from punchboard.template.layers import Layers
from punchboard.template.layers.text import FilledText, TextLayer
from punchboard.template.placeholders import Scope
from punchboard.template.values import Distance, VerticalAlign, read

_DEFAULT_GAP = 1.5
_LEAST_FILLER = 5.0  # mm


class _Row(NamedTuple):
    """A layer that shows on this card, `drop` below the gap.

    A `text` takes the height of its lines. Any other layer with no `height` fills what is left over.
    """

    layer: Layer
    height: float | None = None
    drop: float = 0
    top: float = 0  # where a layer with a size would lie if it were not stacked, less its `drop`
    text: FilledText | None = None
    width: float = 0

    @property
    def is_filler(self) -> bool:
        return self.height is None and not self.text


class StackLayer(Boxed):
    layers: Layers
    gap: Distance | None = None
    valign: VerticalAlign | None = None

    def room(self, canvas: Canvas) -> Box:
        return canvas.text_box

    def draw(self, box: Box, scope: Scope, canvas: Canvas) -> Item | None:
        whole, gap = canvas.inside(box), read(self.gap, scope, _DEFAULT_GAP)
        rows = [row for layer in self.layers if (row := _row(layer, scope, whole))]
        if not rows:
            return None
        sizes, heights, spare = self._fit(rows, box, gap)
        fillers = sum(row.is_filler for row in rows)
        y = box.y + (0 if fillers else spare * SHARE_BEFORE[read(self.valign, scope, "top")])
        items = []
        for row, size_pt, height in zip(rows, sizes, heights, strict=True):
            height += spare / fillers if row.is_filler else 0
            room = whole.box if row.height is not None else whole.box._replace(height=row.drop + height)
            inner = canvas.seen_from(translation(-box.x, row.top - y), room)
            if row.text and (lines := row.layer.box_on(scope, inner)):
                placed = row.layer.placed(row.text.drawn(lines, size_pt), lines, scope, inner)
            else:
                placed = row.layer.place(scope, inner)
            items += [Group((placed,), translation(box.x, y - row.top))] if placed else []
            y += row.drop + height + gap
        return Group(tuple(items))

    def _fit(self, rows: Sequence[_Row], box: Box, gap: float) -> tuple[list[float | None], list[float], float]:
        """Shrink the texts until the rows fit. Returns the rows' text sizes, their heights, and the spare height."""
        texts = [row.text for row in rows if row.text]
        for share in _shares(texts):
            sizes: list[float | None] = []
            heights, is_too_wide = [], False
            for row in rows:
                size_pt, height = None, _LEAST_FILLER if row.height is None else row.height
                if text := row.text:
                    style = text.paragraph.style
                    size_pt = max(style.size_pt * share, min(style.smallest_pt, style.size_pt))
                    width, height = text.paragraph.size(row.width if text.wraps else float("inf"), size_pt)
                    is_too_wide |= width > row.width + 1e-6
                sizes.append(size_pt)
                heights.append(height)
            spare = box.height - sum(heights) - sum(row.drop for row in rows) - gap * (len(rows) - 1)
            if spare >= -1e-6 and not is_too_wide:
                break
        if spare < -1e-6:
            tallest = max(zip(rows, heights, strict=True), key=lambda pair: (bool(pair[0].text), pair[1]))[0]
            fault = "the text does not fit in its stack: at its smallest" if texts else "the stack is full:"
            message = f"{fault} it needs a height of {box.height - spare:.1f} mm, and has {box.height:.4g}"
            where = tallest.text.where if tallest.text else self.where
            raise InputError(message, where, "shorten it, or give the stack more room", "text-does-not-fit")
        return sizes, heights, spare  # a word that is still too wide is reported as its text is drawn


def _row(layer: Layer, scope: Scope, canvas: Canvas) -> _Row | None:
    if not layer.shows(scope, canvas) or not (box := layer.box_on(scope, canvas)):
        return None
    drop = box.y if isinstance(layer, Boxed) and layer.corner else 0
    if isinstance(layer, TextLayer) and not layer.size:
        text = layer.filled(scope, canvas)
        return _Row(layer, drop=drop, text=text, width=box.width) if text else None
    if layer.is_blank(scope, canvas):
        return None
    if isinstance(layer, Boxed) and layer.size:
        return _Row(layer, box.height, drop, box.y - drop)
    return _Row(layer, layer.depth(scope, canvas), drop)


def _shares(texts: Sequence[FilledText]) -> Iterator[float]:
    """Yield the shares of their full sizes to try the texts at, from 1 down to where all are at their smallest."""
    styles = [text.paragraph.style for text in texts]
    largest = max((style.size_pt for style in styles), default=1)
    least = min((style.smallest_pt / style.size_pt for style in styles), default=1)
    return (size_pt / largest for size_pt in shrinking(largest, largest * least))
