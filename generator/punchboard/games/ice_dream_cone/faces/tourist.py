"""A tourist at the counter, with their order in a speech bubble."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from punchboard.games.ice_dream_cone.components import CONE_SIZES, Preference, Tourist
from punchboard.games.ice_dream_cone.faces.cone import small_cone
from punchboard.games.ice_dream_cone.faces.portrait import SCENE, draw_portrait
from punchboard.games.ice_dream_cone.faces.scoop import small_scoop
from punchboard.games.ice_dream_cone.faces.sizes import card_field, card_sized
from punchboard.games.ice_dream_cone.portrait import CastMember
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.kind import Face
from punchboard.load.names import find_name
from punchboard.scene.color import BLACK, WHITE
from punchboard.scene.geometry import Box, polar
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.path import Pen, circle, joined, polyline, rect

_BUBBLE = Box(34.6, 2.6, 22.8, 35)
_PADDING = 1.1
_NAME = Box(0, SCENE.bottom - 1.5, 60, 6.2)
_SHELF = 52.6  # the middle of the bottom row

Picture = Callable[[Box], Group]


def tourist_front(tourist: Tourist, look: ParlorLook) -> Face:
    role = find_name(tourist.id, look.theme.cast)
    cast = look.theme.cast[role] if role else CastMember()
    field = card_field(look)
    return card_sized(
        look,
        draw_portrait(
            cast.portrait or tourist.portrait,
            tourist.id,
            Box(field.x, field.y, field.width, SCENE.bottom - field.y),
            look,
        ),
        _order(tourist, look),
        look.shared("counter", lambda: _counter(field, look)),
        look.text(
            cast.name or tourist.name,
            Box.centered(_NAME.center, 55, 5.2),
            13,
            look.field(look.theme.colors["banner"]).text_color(look.paper),
        ),
        *(_cone(size, size in tourist.cones, look) for size in CONE_SIZES),
        look.pictures.icon(look.theme.icons[tourist.reward], Box.centered((40.2, _SHELF), 10.6, 9.4))
        if tourist.reward
        else None,
        _points(tourist.worth, look),
    )


def _counter(field: Box, look: ParlorLook) -> Group:
    colors = look.theme.colors
    banner = Box(field.x - 1, _NAME.y, field.width + 2, _NAME.height)
    return group(
        Shape(rect(Box(field.x, _NAME.y, field.width, field.bottom - _NAME.y)), look.field(colors["counter"])),
        Shape(rect(banner), look.field(colors["banner"]), Stroke(look.ink, 0.35)),
    )


def _cone(size: int, accepted: bool, look: ParlorLook) -> Group:
    widths = [4.6 + 0.9 * each for each in CONE_SIZES]
    left = 3 + sum(widths[: size - 1]) + 1.15 * (size - 1)
    return look.shared(
        ("cone", size, accepted),
        lambda: small_cone(size, Box(left, _SHELF - 4.4, widths[size - 1], 9.6), accepted, look),
    )


def _points(points: int, look: ParlorLook) -> Group:
    center, color = (52, _SHELF - 0.3), look.theme.colors["points"]
    return group(
        look.pictures.icon(look.theme.icons["points"], Box.centered(center, 10.8), {"base": color}),
        look.number(points, center, 21 if points < 10 else 16, look.field(color).text_color(look.ink)),
    )


def _order(tourist: Tourist, look: ParlorLook) -> Group:
    """Wanted scoops above a dotted line, and conditions below it."""
    wants = [partial(small_scoop, flavour, look=look) for flavour in _most_first(tourist.wants)]
    refusals: list[Picture] = [partial(_refused, flavour, look=look) for flavour in tourist.refuses]
    sections: list[tuple[Sequence[Picture], int, float]] = [(wants, 2 if len(wants) <= 4 else 3, 1.0)]
    if tourist.preference and tourist.preference.flavours:
        sections += [
            (refusals, max(2, len(refusals)), 1.0),
            ([partial(_apart, tourist.preference, look=look)], 1, 0.42),
        ]
    else:
        conditions = refusals + (
            [partial(look.pictures.icon, look.theme.icons[tourist.preference.rule])] if tourist.preference else []
        )
        sections.append((conditions, max(2, len(conditions)), 1.0))
    sections = [section for section in sections if section[0]]
    inner = _BUBBLE.grown(-_PADDING)
    heights = [
        math.ceil(len(pictures) / columns) * inner.width / columns * aspect for pictures, columns, aspect in sections
    ]
    gaps = 1.4 * (len(sections) - 1)
    shrink = min(1.0, (inner.height - gaps) / sum(heights))
    height = sum(heights) * shrink + gaps + 2 * _PADDING
    bubble = Box(
        _BUBBLE.x,
        _BUBBLE.y + min(1.0, 2 * (_BUBBLE.height - height) / _BUBBLE.height) * (_BUBBLE.height - height) * 0.6,
        _BUBBLE.width,
        height,
    )
    items: list[Group | Shape] = [_bubble(bubble, look)]
    top = bubble.y + _PADDING
    for index, ((pictures, columns, aspect), tall) in enumerate(zip(sections, heights, strict=True)):
        if index:
            rule = polyline((inner.x + 1, top - 0.7), (inner.right - 1, top - 0.7))
            items.append(Shape(rule, stroke=Stroke(look.ink.mixed(WHITE, 0.5), 0.25, dash=(0.01, 0.8))))
        items += _grid(pictures, columns, (inner.center[0], top), inner.width / columns * shrink, aspect)
        top += tall * shrink + 1.4
    return group(*items)


def _most_first(wants: dict[str, int]) -> list[str]:
    return [flavour for flavour in sorted(wants, key=lambda flavour: -wants[flavour]) for _ in range(wants[flavour])]


def _grid(
    pictures: Sequence[Picture], columns: int, top_middle: tuple[float, float], pitch: float, aspect: float
) -> list[Group]:
    placed = []
    for index, picture in enumerate(pictures):
        row, column = divmod(index, columns)
        in_row = min(columns, len(pictures) - row * columns)
        left = top_middle[0] + (column - in_row / 2) * pitch
        placed.append(picture(Box(left, top_middle[1] + row * pitch * aspect, pitch, pitch * aspect).grown(-0.2)))
    return placed


def _bubble(box: Box, look: ParlorLook) -> Group:
    y = min(box.bottom - 6, 26)
    tail = (
        Pen()
        .move((box.x + 0.5, y - 2))
        .bend((box.x - 0.5, y + 1.5), (box.x - 3.4, y + 2.6))
        .bend((box.x - 1, y + 3.4), (box.x + 0.5, y + 2.6))
        .close()
    )
    shapes = rect(box, 3.2), tail.path()
    return group(
        *(Shape(shape, stroke=Stroke(look.ink, 0.7)) for shape in shapes), *(Shape(shape, WHITE) for shape in shapes)
    )


def _refused(flavour: str, box: Box, look: ParlorLook) -> Group:
    center, radius = box.center, box.width / 2 - 0.35
    red = BLACK if look.low_ink else look.theme.colors["refusal"]
    slash = polyline(polar(center, radius, -45), polar(center, radius, 135))
    return group(
        small_scoop(flavour, box.grown(-box.width * 0.1), look),
        Shape(joined((circle(center, radius), slash)), stroke=Stroke(red, box.width * 0.075)),
    )


def _apart(preference: Preference, box: Box, look: ParlorLook) -> Group:
    side = box.height
    first, second = preference.flavours
    return group(
        small_scoop(first, Box(box.x, box.y, side * 0.92, side), look),
        small_scoop(second, Box(box.right - side * 0.92, box.y, side * 0.92, side), look),
        look.pictures.icon(look.theme.icons["apart"], Box.centered(box.center, box.width - 1.84 * side, side)),
    )
