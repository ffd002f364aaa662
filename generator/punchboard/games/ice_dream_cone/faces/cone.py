"""Cones: a waffle triangle to stack round scoops on, or a card that shows one."""

import math

from punchboard.games.ice_dream_cone.components import Cone
from punchboard.games.ice_dream_cone.faces.grounds import burst, patterned
from punchboard.games.ice_dream_cone.faces.sizes import SCOOP, SCOOP_SAFE, card_field, card_sized
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.kind import Face
from punchboard.kit.parts import Place, vital
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box, Point, scaling, translation
from punchboard.scene.items import Gradient, Group, Shape, Stroke, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import Path, Pen, circle, ellipse, joined, polygon, polyline, rect


def triangle(width: float, height: float) -> Path:
    return polygon([(0, 0), (width, 0), (width / 2, height)])


def cone_front(cone: Cone, look: ParlorLook) -> Face:
    if look.variant == "square":
        return _card(cone.size, look)
    scale = look.sizes.scoop / SCOOP.width
    width, height = cone.size * look.sizes.scoop, look.sizes.cone_heights[cone.size - 1]
    art = _waffle_cone(cone.size, height / scale, look.overdraw / scale, look)
    return Face(Outline(triangle(width, height)), group(art, transform=scaling(scale)), SCOOP_SAFE)


def waffle(box: Box, pitch: float, look: ParlorLook) -> Group:
    """Baked pockets between raised ridges, symmetric about the middle of the box."""
    middle, half = box.center[0], pitch / 2
    columns = math.ceil(box.width / pitch) + 1
    rows = range(math.floor(box.y / half), math.ceil(box.bottom / half) + 1)
    centers = [(middle + x * half, y * half) for y in rows for x in range(-columns, columns + 1) if (x + y) % 2]

    def diamonds(reach: float, drop: float = 0, radius: float = 0) -> Path:
        corners = ((0, -reach), (reach, 0), (0, reach), (-reach, 0))
        return joined(polygon([(x + dx, y + dy + drop) for dx, dy in corners], radius) for x, y in centers)

    if look.low_ink:
        return group(Shape(rect(box), WHITE), Shape(diamonds(half), stroke=Stroke(Color(0.55, 0.55, 0.55), 0.12)))
    color = look.theme.colors["waffle"]
    toasted = color.dark

    def across(tone: Color) -> Gradient:
        return Gradient(
            (tone.mixed(tone.dark, 0.5), tone.light.mixed(tone, 0.5), tone, tone.dark), (box.x, 0), (box.right, 0)
        )

    return group(
        Shape(rect(box), across(color.light.mixed(color, 0.35))),
        Shape(diamonds(half * 0.76), across(toasted)),
        Shape(diamonds(half * 0.62, half * 0.14), across(color.mixed(toasted, 0.3))),
    )


def _waffle_cone(size: int, height: float, overdraw: float, look: ParlorLook) -> Group:
    width = size * SCOOP.width
    field = Box(0, 0, width, height).grown(overdraw)
    # The number sits in the largest circle that the triangle holds below its rim.
    rim = 6.5
    lower_width, lower_height = width * (1 - rim / height), height - rim
    room = lower_width * lower_height / (lower_width + 2 * math.hypot(lower_width / 2, lower_height))
    radius = min(9, room * 0.56)
    center = width / 2, min(height * 0.58, height - (radius + 2) * math.hypot(width / 2, height) / (width / 2))
    return group(
        waffle(field, 5.5 + size * 0.7, look),
        _wrapper(field, height * 0.64, look),
        _rim(field, rim, look),
        *(_seat(((seat + 0.5) * SCOOP.width, 0), overdraw, look) for seat in range(size)),
        size_badge(size, center, radius, look),
    )


def _rim(field: Box, depth: float, look: ParlorLook) -> Group:
    color = look.theme.colors["waffle"]
    band = Box(field.x, field.y, field.width, depth - field.y)
    edge = polyline((field.x, depth), (field.right, depth))
    if look.low_ink:
        return group(Shape(rect(band), WHITE), Shape(edge, stroke=Stroke(BLACK, 0.25)))
    return group(
        Shape(rect(Box(field.x, depth, field.width, 1.3)), color.deep.faded(0.25)),
        Shape(rect(band), Gradient((color, color.light, color.dark), (0, 0), (0, depth))),
        Shape(edge, stroke=Stroke(color.deep, 0.35)),
    )


def _seat(at: Point, overdraw: float, look: ParlorLook) -> Group:
    """A hollow in the rim for one bottom scoop, with a dashed line where it rests."""
    hollow = Pen().move((-10, -overdraw)).line((-10, 0)).curve((-6, 6.6), (6, 6.6), (10, 0)).line((10, -overdraw))
    rest = Pen().move((-6.6, 0.9)).curve((-3.5, 4.2), (3.5, 4.2), (6.6, 0.9))
    line = BLACK if look.low_ink else look.theme.colors["waffle"].deep
    return group(
        Shape(hollow.path(), look.paper, Stroke(line, 0.3)),
        Shape(rest.path(), stroke=Stroke(line, 0.35, dash=(0.9, 1.1))),
        transform=translation(*at),
    )


def _wrapper(field: Box, top: float, look: ParlorLook) -> Group:
    """A striped paper sleeve with a scalloped edge, from `top` down."""
    step = 3.4
    middle, count = field.center[0] + step / 2, math.ceil(field.width / 2 / step) + 1  # a stripe runs down the middle
    pen = Pen().move((middle - count * step, field.bottom)).line((middle - count * step, top))
    for index in range(-count, count):
        x = middle + index * step
        pen.curve((x + 0.3, top - 2.2), (x + step - 0.3, top - 2.2), (x + step, top))
    sleeve = pen.line((middle + count * step, field.bottom)).close().path()
    if look.low_ink:
        return group(Shape(sleeve, WHITE, Stroke(BLACK, 0.25)))
    color = look.theme.colors["wrapper"]
    tip = field.center[0], field.bottom + 14
    stripes = joined(
        polygon(
            [
                (middle + index * step, top - 2.2),
                (middle + (index + 1) * step, top - 2.2),
                (middle + (index + 1) * step, top),
                tip,
                (middle + index * step, top),
            ]
        )
        for index in range(-count, count)
        if index % 2 == 0
    )
    return group(
        Shape(sleeve, color),
        group(Shape(stripes, color.pale), clip=sleeve),
        Shape(sleeve, stroke=Stroke(color.deep, 0.3)),
    )


def size_badge(size: int, center: Point, radius: float, look: ParlorLook) -> Group:
    color = look.field(look.theme.colors["banner"])
    mark = color.text_color(look.paper)
    return group(
        Shape(circle(center, radius), look.paper, Stroke(look.ink, 0.3)),
        Shape(circle(center, radius * 0.84), color),
        vital("size", look.number(size, center, radius * 4.3, mark), Box.centered(center, radius * 1.3), 2.5),
    )


def size_part(cone: Cone, place: Place, look: ParlorLook) -> Group:
    return size_badge(cone.size, place.box.center, min(place.box.width, place.box.height) / 2, look)


def _card(size: int, look: ParlorLook) -> Face:
    field, colors = card_field(look), look.theme.colors
    spot = (20, 14.5, 11, 9)[size - 1]
    width, height = size * spot, (31, 25, 21.5, 19)[size - 1]
    left, rim = 30 - width / 2, 57.2 - height
    spots = [
        Box(left + (place + layer / 2) * spot, rim - (layer + 1) * spot, spot, spot)
        for layer in range(size)
        for place in range(size - layer)
    ]
    body, outline = Box(0, 0, width, height), triangle(width, height)
    cone = group(waffle(body, 4.4, look), _wrapper(body, height * 0.64, look), _rim(body, 2.6, look), clip=outline)
    ground = Box(field.x - 1, 50, field.width + 2, field.bottom - 49)
    return card_sized(
        look,
        burst(field, colors["sky"], look),
        patterned(ground, colors["counter"], look),
        None if look.low_ink else Shape(ellipse(Box.centered((30, 56.8), 16, 2.2)), colors["counter"].dark),
        *(look.pictures.icon(look.theme.icons["empty-spot"], box.grown(-0.3)) for box in spots),
        group(cone, Shape(outline, stroke=Stroke(look.ink, 0.45)), transform=translation(left, rim)),
        size_badge(size, (9.3, 9.3), 6.4, look),
    )


def small_cone(size: int, box: Box, accepted: bool, ground: Color, look: ParlorLook) -> Group:
    """A cone for a tourist's row of four: at full strength and numbered if accepted, else a ghost."""
    middle, top = box.center[0], box.y
    body = polygon([(box.x, top + 1), (box.right, top + 1), (middle, box.bottom + 0.4)], 0.7)
    rim = rect(Box(box.x - 0.2, top, box.width + 0.4, 1.6), 0.8)
    if not accepted:
        counter = look.field(ground)
        line = Stroke(counter.mixed(counter.text_color(look.ink), 0.25), 0.2)
        return group(Shape(body, counter, line), Shape(rim, counter, line))
    color, line = look.theme.colors["waffle"], Stroke(look.ink, 0.32)
    plate, disc = look.paper, Box.centered((middle, top + 3.7), 3.9)
    return group(
        group(waffle(box, 2.2, look), clip=body),
        Shape(body, stroke=line),
        Shape(rim, look.field(color.light), line),
        Shape(ellipse(disc), plate, line),
        vital("cones", look.number(size, disc.center, 10.5, plate.text_color(look.ink)), disc, 2.4),
    )
