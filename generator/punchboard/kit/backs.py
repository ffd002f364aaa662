"""The theme's pattern and emblem, which backs are made of."""

from punchboard.kit.look import AnyLook
from punchboard.kit.parts import Part, Place
from punchboard.scene.color import Color
from punchboard.scene.geometry import Box, Point
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import circle, polygon, rect

_TEXTURE_PITCH = 28.0
_EMBLEM_SHARE = 0.6  # of the widest circle in the piece
_HALVINGS = 10


def back_field(outline: Outline, look: AnyLook, color: Color) -> Group:
    """An even pattern with no border, so that a printer's offset does not show."""
    return _pattern(outline.box.grown(look.overdraw), look, color)


def _pattern(box: Box, look: AnyLook, color: Color) -> Group:
    texture, palette = look.theme.back.texture, {"base": color, "mark": color.mixed(color.light, 0.7)}
    pitch = _TEXTURE_PITCH / look.enlargement  # the same on pieces of every size
    return group(Shape(rect(box), look.field(color)), texture and look.pictures.texture(texture, box, pitch, palette))


def medallion(center: Point, radius: float, look: AnyLook, color: Color) -> Group:
    """A disc with the theme's emblem on it."""
    rim = Stroke(look.ink, 0.2) if look.low_ink else Stroke(color.light, radius * 0.16)
    emblem = look.pictures.icon(look.theme.back.icon, Box.centered(center, radius * 1.36))
    return group(Shape(circle(center, radius), look.paper, rim), emblem)


def widest_circle(outline: Outline) -> tuple[Point, float]:
    """Return the centre and radius of the largest circle in a piece. In an L, that is off the middle of its box."""
    depth, step = 0.0, min(outline.box.width, outline.box.height) / 2
    for _ in range(_HALVINGS):
        step /= 2
        depth += step if outline.offset(-depth - step).points else 0
    core = outline.offset(-depth).flattened()[0]
    middle = Box.around(core).center
    return middle if Outline(polygon(core)).contains(middle) else core[0], depth


def _pattern_part(_: object, place: Place, look: AnyLook) -> Group:
    return _pattern(place.field, look, place.color or look.theme.back.color)


def _emblem_part(_: object, place: Place, look: AnyLook) -> Group:
    """Draw the emblem in its box. With no box of its own, it goes where the piece is widest."""
    center, radius = place.box.center, min(place.box.width, place.box.height) / 2
    if place.is_whole_piece:
        center, radius = widest_circle(place.outline)
        radius *= _EMBLEM_SHARE
    if place.plain:
        return look.pictures.icon(look.theme.back.icon, Box.centered(center, 2 * radius))
    return medallion(center, radius, look, place.color or look.theme.back.color)


BACK_PARTS = {"pattern": Part(_pattern_part, ()), "emblem": Part(_emblem_part, ())}
