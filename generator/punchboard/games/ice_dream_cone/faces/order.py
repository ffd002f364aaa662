"""A tourist's speech bubble: wanted scoops above a dotted line, and conditions below it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from punchboard.games.ice_dream_cone.components import Tourist
from punchboard.games.ice_dream_cone.faces.scoop import small_scoop
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.parts import Place, essential
from punchboard.scene.color import BLACK, WHITE
from punchboard.scene.geometry import Box, fitting, scaling
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.path import Path, Pen, joined, polyline, rect

_ROOM = Box(0, 0, 22.9, 30)  # Rows are laid out in at least this much room, and then scaled to their place.
_LINE_HEIGHT = 13.0  # An order in one line is laid out at this height.
_PADDING = 1.2
_DIVIDER = 1.6
_LEAST_PICTURE = 4.2  # mm
_MOST_PICTURED = 4  # more wanted scoops are shown once for each flavour, with a count


class _Symbol(NamedTuple):
    """One picture of an order. It may be up to `span` times as wide as it is tall."""

    draw: Callable[[Box], Group]
    span: float = 1


_Row = Sequence[_Symbol]


class _Layout(NamedTuple):
    bubble: Box
    cells: list[Box]
    divider: Path


def order_part(tourist: Tourist, place: Place, look: ParlorLook) -> Group:
    """Draws the order in rows, or in one line if the box is very wide. The bubble's tail points into the card."""
    box, wanted, conditions = place.box, _wanted_rows(tourist, look), _condition_rows(tourist, look)
    is_line = box.width > 2 * box.height
    scale = box.height / _LINE_HEIGHT if is_line else min(box.width / _ROOM.width, box.height / _ROOM.height)
    room = Box(0, 0, box.width / scale, box.height / scale)
    bubble, cells, divider = (_in_line if is_line else _in_rows)(wanted, conditions, room)
    named = [("wants", symbol) for symbol in chain(*wanted)] + [("conditions", symbol) for symbol in chain(*conditions)]
    side = -1 if box.center[0] < place.outline.box.center[0] else 1
    tail = None if is_line else _tail(bubble, room).transformed(scaling(side, 1, about=room.center))
    dot_color = place.color if place.color and not look.low_ink else look.ink.mixed(WHITE, 0.4)
    return group(
        None if place.plain else _bubble(bubble, tail, look),
        Shape(divider, stroke=Stroke(dot_color, 0.3, dash=(0.01, 0.9))) if conditions else None,
        *(
            essential(name, symbol.draw(cell.grown(-0.2)), cell, _LEAST_PICTURE)
            for (name, symbol), cell in zip(named, cells, strict=True)
        ),
        transform=fitting(room, box),
    )


def _in_rows(wanted: Sequence[_Row], conditions: Sequence[_Row], room: Box) -> _Layout:
    rows, inner, gap = [*wanted, *conditions], room.grown(-_PADDING), _DIVIDER if conditions else 0
    largest = min(inner.width / 2 if len(wanted[0]) > 1 else 14, (inner.height - gap) / len(rows))
    pitches = [min(largest, inner.width / max(len(row), 2 if index else 1)) for index, row in enumerate(rows)]
    height = sum(pitches) + gap + 2 * _PADDING
    bubble = Box(0, (room.height - height) * 0.6, room.width, height)
    cells: list[Box] = []
    for index, (row, pitch) in enumerate(zip(rows, pitches, strict=True)):
        top = bubble.y + _PADDING + sum(pitches[:index]) + gap * (index >= len(wanted))
        width = min(row[0].span * pitch, inner.width + 0.4)
        left = inner.center[0] - len(row) * width / 2
        cells += (Box(left + place * width, top, width, pitch) for place in range(len(row)))
    level = bubble.y + _PADDING + sum(pitches[: len(wanted)]) + gap / 2
    return _Layout(bubble, cells, polyline((inner.x + 1, level), (inner.right - 1, level)))


def _in_line(wanted: Sequence[_Row], conditions: Sequence[_Row], room: Box) -> _Layout:
    inner, gap, count = room.grown(-_PADDING), _DIVIDER if conditions else 0, sum(map(len, wanted))
    spans = [symbol.span for symbol in chain(*wanted, *conditions)]
    pitch = min(inner.height, (inner.width - gap) / sum(spans))
    bubble = Box.centered(room.center, pitch * sum(spans) + gap + 2 * _PADDING, pitch + 2 * _PADDING)
    left, top = bubble.x + _PADDING, bubble.y + _PADDING
    cells = [
        Box(left + pitch * sum(spans[:n]) + gap * (n >= count), top, pitch * span, pitch)
        for n, span in enumerate(spans)
    ]
    across = left + pitch * count + gap / 2
    return _Layout(bubble, cells, polyline((across, top), (across, top + pitch)))


def _in_pairs(pictures: _Row) -> list[_Row]:
    return [pictures[start : start + 2] for start in range(0, len(pictures), 2)]


def _wanted_rows(tourist: Tourist, look: ParlorLook) -> list[_Row]:
    wants = sorted(tourist.wants.items(), key=lambda want: -want[1])
    if sum(tourist.wants.values()) > _MOST_PICTURED:
        return _in_pairs([_Symbol(partial(_counted, flavour, count, look=look)) for flavour, count in wants])
    return _in_pairs([_Symbol(partial(small_scoop, name, look=look)) for name, count in wants for _ in range(count)])


def _condition_rows(tourist: Tourist, look: ParlorLook) -> list[_Row]:
    pictures = [_Symbol(partial(_refused, flavour, look=look)) for flavour in tourist.refuses]
    preference = tourist.preference
    if preference and preference.flavours:
        return [row for row in (pictures, [_Symbol(partial(_apart, preference.flavours, look=look), 3)]) if row]
    if preference:
        sign = partial(look.pictures.icon, look.theme.icons[preference.rule], solid=True)
        pictures.append(_Symbol(sign, 1 if pictures else 2))
    return [pictures] if 0 < len(pictures) <= 3 else _in_pairs(pictures)


def _tail(bubble: Box, room: Box) -> Path:
    y = min(bubble.bottom - 6.5, room.height * 0.655)
    pen = Pen().move((0.5, y - 2)).bend((-0.5, y + 1.5), (-3.2, y + 2.6)).bend((-1, y + 3.4), (0.5, y + 2.6))
    return pen.close().path()


def _bubble(box: Box, tail: Path | None, look: ParlorLook) -> Group:
    shapes = [shape for shape in (rect(box, 3.4), tail) if shape]
    outlines = (Shape(shape, stroke=Stroke(look.ink, 0.4 if look.low_ink else 0.8)) for shape in shapes)
    return group(*outlines, *(Shape(shape, WHITE) for shape in shapes))


def _counted(flavour: str, count: int, box: Box, look: ParlorLook) -> Group:
    tag = Box(box.right - 5.6, box.bottom - 3.4, 5.6, 3.4)
    return group(
        small_scoop(flavour, box, look),
        Shape(rect(tag, 1.7), look.ink),
        look.number(f"×{count}", tag.center, 8.5, look.ink.text_color(WHITE)),
    )


def _refused(flavour: str, box: Box, look: ParlorLook) -> Group:
    """A scoop with a cross on it. The cross is low and to the left, so that the flavour can still be told."""
    inset, side = (0.23, box.width * 0.75) if look.theme.motifs[flavour].picture else (0.32, box.width)
    cross = Box.centered((box.x + box.width * inset, box.y + box.height * (1 - inset)), side * 0.44).corners
    strokes = joined((polyline(cross[0], cross[2]), polyline(cross[1], cross[3])))
    red = BLACK if look.low_ink else look.theme.colors["refusal"]
    pens = ((look.field(look.ink), 0.22), (WHITE, 0.185), (red, 0.11))
    return group(
        small_scoop(flavour, box, look),
        *(Shape(strokes, stroke=Stroke(color, side * share)) for color, share in pens),
    )


def _apart(flavours: Sequence[str], box: Box, look: ParlorLook) -> Group:
    """Two scoops with the sign for "apart" between them."""
    (x, y), side = box.center, min(box.height, box.width * 0.385)
    reach = (box.width - side) / 2
    first, second = (
        small_scoop(name, Box.centered((x + way * reach, y), side), look)
        for name, way in zip(flavours, (-1, 1), strict=True)
    )
    between = Box.centered((x, y), 2 * reach - side - 0.4, box.height)
    return group(first, look.pictures.icon(look.theme.icons["apart"], between, solid=True), second)
