"""A tourist's speech bubble: wanted scoops above a dotted line, and conditions below it."""

from collections.abc import Callable, Sequence
from functools import partial

from punchboard.games.ice_dream_cone.components import Tourist
from punchboard.games.ice_dream_cone.faces.scoop import small_scoop
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.scene.color import BLACK, WHITE
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group, Item, Shape, Stroke, group
from punchboard.scene.path import Pen, joined, polyline, rect

Sketch = Callable[[Box], Group]
Sketches = Sequence[Sketch]

_ROOM = Box(34.6, 2.4, 22.9, 36)
_PADDING = 1.2
_DIVIDER = 1.6
_MOST_PICTURED = 4  # more wanted scoops are shown once for each flavour, with a count


def order_bubble(tourist: Tourist, look: ParlorLook) -> Group:
    wanted, conditions = _wanted_rows(tourist, look), _condition_rows(tourist, look)
    rows, inner = [*wanted, *conditions], _ROOM.grown(-_PADDING)
    divider = _DIVIDER if conditions else 0
    largest = min(inner.width / 2 if len(wanted[0]) > 1 else 14, (inner.height - divider) / len(rows))
    pitches = [min(largest, inner.width / max(len(row), 2 if index else 1)) for index, row in enumerate(rows)]
    height = sum(pitches) + divider + 2 * _PADDING
    bubble = Box(_ROOM.x, _ROOM.y + (_ROOM.height - height) * 0.6, _ROOM.width, height)
    items: list[Item] = [_bubble(bubble, look)]
    top = bubble.y + _PADDING
    for index, (row, pitch) in enumerate(zip(rows, pitches, strict=True)):
        if index == len(wanted):
            rule = polyline((inner.x + 1, top + divider / 2), (inner.right - 1, top + divider / 2))
            items.append(Shape(rule, stroke=Stroke(look.ink.mixed(WHITE, 0.4), 0.3, dash=(0.01, 0.9))))
            top += divider
        left = inner.center[0] - len(row) * pitch / 2
        items += (
            picture(Box(left + place * pitch, top, pitch, pitch).grown(-0.2)) for place, picture in enumerate(row)
        )
        top += pitch
    return group(*items)


def _in_pairs(pictures: Sequence[Sketch]) -> list[Sketches]:
    return [pictures[start : start + 2] for start in range(0, len(pictures), 2)]


def _wanted_rows(tourist: Tourist, look: ParlorLook) -> list[Sketches]:
    wants = sorted(tourist.wants.items(), key=lambda want: -want[1])
    if sum(tourist.wants.values()) > _MOST_PICTURED:
        return _in_pairs([partial(_counted, flavour, count, look=look) for flavour, count in wants])
    return _in_pairs([partial(small_scoop, flavour, look=look) for flavour, count in wants for _ in range(count)])


def _condition_rows(tourist: Tourist, look: ParlorLook) -> list[Sketches]:
    pictures: list[Sketch] = [partial(_refused, flavour, look=look) for flavour in tourist.refuses]
    preference = tourist.preference
    if preference and preference.flavours:
        first, second = (partial(small_scoop, flavour, look=look) for flavour in preference.flavours)
        return [row for row in (pictures, [partial(_apart, first, second, look=look)]) if row]
    if preference:
        sign = partial(look.pictures.icon, look.theme.icons[preference.rule], solid=True)
        pictures.append(sign if pictures else lambda box: sign(Box.centered(box.center, 2 * box.width, box.height)))
    return [pictures] if 0 < len(pictures) <= 3 else _in_pairs(pictures)


def _bubble(box: Box, look: ParlorLook) -> Group:
    x, y = box.x, min(box.bottom - 6.5, 26)
    tail = (
        Pen()
        .move((x + 0.5, y - 2))
        .bend((x - 0.5, y + 1.5), (x - 3.2, y + 2.6))
        .bend((x - 1, y + 3.4), (x + 0.5, y + 2.6))
    )
    shapes = rect(box, 3.4), tail.close().path()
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
    """Crossed out low and to the left, so that the garnish still tells the flavour."""
    cross = Box.centered((box.x + box.width * 0.32, box.y + box.height * 0.68), box.width * 0.44).corners
    strokes = joined((polyline(cross[0], cross[2]), polyline(cross[1], cross[3])))
    red = BLACK if look.low_ink else look.theme.colors["refusal"]
    pens = ((look.field(look.ink), 0.22), (WHITE, 0.185), (red, 0.11))
    return group(
        small_scoop(flavour, box, look),
        *(Shape(strokes, stroke=Stroke(color, box.width * share)) for color, share in pens),
    )


def _apart(first: Sketch, second: Sketch, box: Box, look: ParlorLook) -> Group:
    """Spreads over the bubble's whole width, with the sign between the two scoops."""
    (x, y), side = box.center, min(box.width, 7.9)
    reach = _ROOM.width / 2 - _PADDING - side / 2
    sign = look.pictures.icon(
        look.theme.icons["apart"], Box.centered((x, y), 2 * reach - side - 0.4, box.height), solid=True
    )
    return group(first(Box.centered((x - reach, y), side)), sign, second(Box.centered((x + reach, y), side)))
