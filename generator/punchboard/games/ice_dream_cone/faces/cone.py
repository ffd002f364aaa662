"""Cones: a waffle triangle to stack round scoops on, or a card that shows one."""

import math

from punchboard.games.ice_dream_cone.components import Cone
from punchboard.games.ice_dream_cone.faces.grounds import burst
from punchboard.games.ice_dream_cone.faces.sizes import CARD, SCOOP, SCOOP_SAFE, card_blank, scoop_scale
from punchboard.games.ice_dream_cone.theme import ParlorLook
from punchboard.kit.kind import Face
from punchboard.kit.parts import Place, essential
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box, Point, fitting, translation
from punchboard.scene.items import Gradient, Group, Shape, Stroke, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import Path, Pen, circle, ellipse, joined, polygon, polyline, rect

_RIM = 6.5  # mm


def _triangle(width: float, height: float) -> Path:
    return polygon([(0, 0), (width, 0), (width / 2, height)])


def cone_blank(cone: Cone, look: ParlorLook) -> Face:
    if look.variant == "square":
        return card_blank(cone, look)
    width, height = cone.size * look.sizes.scoop, look.sizes.cone_heights[cone.size - 1]
    return Face(Outline(_triangle(width, height)), group(), SCOOP_SAFE)


def cone_part(cone: Cone, place: Place, look: ParlorLook) -> Group:
    """Draws a round game's triangle, or a square game's picture of it under the spots that scoops go on."""
    if painting := look.theme.icons.get(f"cone-{cone.size}"):
        art = look.pictures.image(painting, place.box, cover=True)
        if place.is_whole_piece:
            placed = look.pictures.extent(painting, place.box, cover=True)
            art = look.pictures.part(painting, placed, place.field, place.outline)
        return group(art, clip=rect(place.field))
    if look.variant == "square":
        return group(_cone_with_spots(cone.size, look), transform=fitting(CARD, place.box))
    width, height = cone.size * SCOOP.width, look.sizes.cone_heights[cone.size - 1] / scoop_scale(look)
    box = Box(0, 0, width, height)
    field = box.grown(look.overdraw)
    if picture := look.theme.icons.get("cone"):
        # The largest square between the seats and the size's disc that stays inside the sloping sides.
        (_, level), radius = _disc_in_triangle(width, height, look)
        side = min(level - radius - _RIM, width * (height - _RIM) / (width + height))
        icon = look.pictures.icon(picture, Box((width - side) / 2, _RIM - 0.5, side, side))
        body = burst(field, look.theme.colors["sky"], look), icon
    else:
        body = (
            group(_waffle(field, 5.5 + cone.size * 0.7, look), _wrapper(field, height * 0.64, look)),
            _rim(field, _RIM, look),
        )
    return group(
        *body,
        *(_seat(((seat + 0.5) * SCOOP.width, 0), look.overdraw, look) for seat in range(cone.size)),
        transform=fitting(box, place.box),
        clip=None if place.is_whole_piece else _triangle(width, height),
    )


def _waffle(box: Box, pitch: float, look: ParlorLook) -> Group:
    """Baked pockets between raised ridges, symmetric about the middle of the box."""
    middle, half = box.center[0], pitch / 2
    columns = math.ceil(box.width / pitch) + 1
    rows = range(math.floor(box.y / half), math.ceil(box.bottom / half) + 1)
    centers = [(middle + x * half, y * half) for y in rows for x in range(-columns, columns + 1) if (x + y) % 2]

    def diamonds(reach: float, drop: float = 0) -> Path:
        corners = ((0, -reach), (reach, 0), (0, reach), (-reach, 0))
        return joined(polygon([(x + dx, y + dy + drop) for dx, dy in corners]) for x, y in centers)

    if look.low_ink:
        return group(Shape(rect(box), WHITE), Shape(diamonds(half), stroke=Stroke(Color(0.55, 0.55, 0.55), 0.12)))
    color = look.theme.colors["waffle"]
    toasted = color.dark

    def across(tone: Color) -> Gradient:
        tones = tone.mixed(tone.dark, 0.5), tone.light.mixed(tone, 0.5), tone, tone.dark
        return Gradient(tones, (box.x, 0), (box.right, 0))

    return group(
        Shape(rect(box), across(color.light.mixed(color, 0.35))),
        Shape(diamonds(half * 0.76), across(toasted)),
        Shape(diamonds(half * 0.62, half * 0.14), across(color.mixed(toasted, 0.3))),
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
    edges = ((middle + n * step, middle + (n + 1) * step) for n in range(-count, count) if n % 2 == 0)
    stripes = joined(polygon([(a, top - 2.2), (b, top - 2.2), (b, top), tip, (a, top)]) for a, b in edges)
    return group(
        Shape(sleeve, color),
        group(Shape(stripes, color.pale), clip=sleeve),
        Shape(sleeve, stroke=Stroke(color.deep, 0.3)),
    )


def _disc_in_triangle(width: float, height: float, look: ParlorLook) -> tuple[Point, float]:
    """The centre and radius of the size's disc. It is smaller and lower under a theme's picture of the cone."""
    lower_width, lower_height = width * (1 - _RIM / height), height - _RIM
    inscribed_radius = lower_width * lower_height / (lower_width + 2 * math.hypot(lower_width / 2, lower_height))
    radius, margin, lowest = min(9, inscribed_radius * 0.56), 2.0, height * 0.58
    if "cone" in look.theme.icons:
        radius, margin, lowest = radius * 0.75, 1.2, height
    return (width / 2, min(lowest, height - (radius + margin) * math.hypot(width / 2, height) / (width / 2))), radius


def size_part(cone: Cone, place: Place, look: ParlorLook) -> Group:
    """Draws the cone's size on a disc. If its box is the whole triangle, the disc is placed to fit below the rim."""
    center, radius = place.box.center, min(place.box.width, place.box.height) / 2
    if place.is_whole_piece and look.variant != "square":
        center, radius = _disc_in_triangle(place.box.width, place.box.height, look)
    color = look.field(look.theme.colors["banner"])
    number = look.number(cone.size, center, radius * 4.3, color.text_color(look.paper))
    return group(
        Shape(circle(center, radius), look.paper, Stroke(look.ink, 0.3)),
        Shape(circle(center, radius * 0.84), color),
        essential("size", number, Box.centered(center, radius * 1.3), least=2.5),
    )


def _cone_with_spots(size: int, look: ParlorLook) -> Group:
    spot = (20, 14.5, 11, 9)[size - 1]
    width, height = size * spot, (31, 25, 21.5, 19)[size - 1]
    left, rim = 30 - width / 2, 57.2 - height
    spots = [
        Box(left + (place + layer / 2) * spot, rim - (layer + 1) * spot, spot, spot)
        for layer in range(size)
        for place in range(size - layer)
    ]
    body, outline = Box(0, 0, width, height), _triangle(width, height)
    cone = group(_waffle(body, 4.4, look), _wrapper(body, height * 0.64, look), _rim(body, 2.6, look), clip=outline)
    cone = group(cone, Shape(outline, stroke=Stroke(look.ink, 0.45)), transform=translation(left, rim))
    picture = look.theme.icons.get("cone")
    return group(
        *(look.pictures.icon(look.theme.icons["empty-spot"], box.grown(-0.3)) for box in spots),
        look.pictures.icon(picture, Box.centered((30, rim + height / 2), 46, height - 1)) if picture else cone,
    )


def small_cone(size: int, box: Box, accepted: bool, ground: Color, look: ParlorLook) -> Group:
    """One of the four cones on a tourist's card. It is numbered if the tourist accepts it, and faint if not."""
    middle, top = box.center[0], box.y
    body = polygon([(box.x, top + 1), (box.right, top + 1), (middle, box.bottom + 0.4)], 0.7)
    rim = rect(Box(box.x - 0.2, top, box.width + 0.4, 1.6), 0.8)
    picture, counter = look.theme.icons.get("cone"), look.field(ground)
    line = Stroke(look.ink, 0.32) if accepted else Stroke(counter.mixed(counter.text_color(look.ink), 0.25), 0.2)
    plate, disc = look.paper, Box.centered((middle, box.bottom - 1.95 if picture else top + 3.7), 3.9)
    if picture:
        side = min(box.width + 0.4, box.height - 2)
        frame = Box(middle - side / 2, box.bottom - 2 - side, side, side)
        art = look.pictures.icon(picture, frame)
        if not accepted:
            return Group((art,), opacity=0.22)
    elif not accepted:
        return group(Shape(body, counter, line), Shape(rim, counter, line))
    else:
        waffle, baked = group(_waffle(box, 2.2, look), clip=body), look.field(look.theme.colors["waffle"].light)
        art = group(waffle, Shape(body, stroke=line), Shape(rim, baked, line))
    return group(
        art,
        Shape(ellipse(disc), plate, line),
        essential("cones", look.number(size, disc.center, 10.5, plate.text_color(look.ink)), disc, least=2.4),
    )
