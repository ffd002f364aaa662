"""The `stack` layer: its layers follow one another downwards, and its texts shrink together."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from punchboard.art.text import SHARE_BEFORE, shrinking
from punchboard.base.problems import InputError
from punchboard.scene.geometry import Box, translation
from punchboard.scene.items import Group, Item
from punchboard.template.canvas import Canvas
from punchboard.template.draw_text import CardText
from punchboard.template.layers import Layer, RepeatLayer, StackLayer
from punchboard.template.layers.common import Boxed
from punchboard.template.layers.shapes import LineLayer, PolygonLayer
from punchboard.template.placeholders import Scope
from punchboard.template.repeat import placed_cells
from punchboard.template.values import read

_DEFAULT_GAP = 1.5
_LEAST_FILLER = 5.0  # mm


class Member(NamedTuple):
    """A layer that shows on this card. A `text` has no size of its own, and takes the height of its lines."""

    layer: Layer
    text: CardText | None


class _Row(NamedTuple):
    """A member's width, and its `drop` below the gap. With no height, it fills what is left over."""

    member: Member
    width: float
    drop: float
    height: float | None
    top: float = 0  # where a layer with a height would lie if it were not stacked, less its `drop`


DrawMember = Callable[[Member, Canvas, float | None], Item | None]


def draw_stack(
    stack: StackLayer, members: Sequence[Member], box: Box, scope: Scope, canvas: Canvas, draw: DrawMember
) -> Item | None:
    """`draw` takes a member, its canvas, and for a text its size in points."""
    if not members:
        return None
    inner = Box(0, 0, box.width, box.height)
    measure = canvas.seen_from(translation(-box.x, -box.y), inner)
    rows, gap = [_row(member, scope, measure) for member in members], read(stack.gap, scope, _DEFAULT_GAP)
    sizes, heights, spare = _fit(rows, box, gap, stack)
    fillers = sum(not row.member.text and row.height is None for row in rows)
    y = box.y + (0 if fillers else spare * SHARE_BEFORE[read(stack.valign, scope, "top")])
    items = []
    for row, size_pt, height in zip(rows, sizes, heights, strict=True):
        if not row.member.text and row.height is None:
            height += spare / fillers
        room = inner if row.height is not None else inner._replace(height=row.drop + height)
        if item := draw(row.member, canvas.seen_from(translation(-box.x, row.top - y), room), size_pt):
            items.append(Group((item,), translation(box.x, y - row.top)))
        y += row.drop + height + gap
    return Group(tuple(items))


def _row(member: Member, scope: Scope, canvas: Canvas) -> _Row:
    part = member.layer.drawn
    if isinstance(part, LineLayer | PolygonLayer):
        bottom = max((canvas.point(pair)[1] for pair in read(part.points, scope, ())), default=0)
        return _Row(member, 0, 0, max(0, bottom))
    if isinstance(part, RepeatLayer):
        return _Row(member, 0, 0, max((box.bottom for _, box in placed_cells(part, scope, canvas)), default=0))
    box = canvas.box_of(part, scope, canvas.box) if isinstance(part, Boxed) else None
    if not isinstance(part, Boxed) or box is None:
        return _Row(member, 0, 0, 0)
    drop = box.y if part.corner else 0
    if part.size:
        return _Row(member, box.width, drop, box.height, box.y - drop)
    return _Row(member, box.width, drop, None)


def _fit(
    rows: Sequence[_Row], box: Box, gap: float, stack: StackLayer
) -> tuple[list[float | None], list[float], float]:
    """Each row's size of text and its height, and the height that is left over."""
    texts = [row.member.text for row in rows if row.member.text]
    for share in _shares(texts):
        sizes: list[float | None] = []
        heights, is_too_wide = [], False
        for row in rows:
            size_pt, height = None, _LEAST_FILLER if row.height is None else row.height
            if text := row.member.text:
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
        tallest = max(zip(rows, heights, strict=True), key=lambda pair: (bool(pair[0].member.text), pair[1]))[0]
        needs = f"it needs a height of {box.height - spare:.1f} mm, and has {box.height:.4g}"
        message = (
            f"the text does not fit in its stack: at its smallest {needs}" if texts else f"the stack is full: {needs}"
        )
        where = tallest.member.text.where if tallest.member.text else stack.where
        raise InputError(message, where, "shorten it, or give the stack more room", "text-does-not-fit")
    return sizes, heights, spare  # a word that is still too wide is reported as its text is drawn


def _shares(texts: Sequence[CardText]) -> Iterator[float]:
    """Of their full sizes, from 1 down to where every text is at its smallest."""
    styles = [text.paragraph.style for text in texts]
    largest = max((style.size_pt for style in styles), default=1)
    least = min((style.smallest_pt / style.size_pt for style in styles), default=1)
    return (size_pt / largest for size_pt in shrinking(largest, largest * least))
