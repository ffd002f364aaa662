"""The themed back that every built-in kind starts from."""

from punchboard.kit.look import AnyLook
from punchboard.scene.color import Color
from punchboard.scene.geometry import Box, Point
from punchboard.scene.items import Group, Shape, Stroke, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import circle, rect

_TEXTURE_PITCH = 28.0


def back_field(outline: Outline, look: AnyLook, color: Color) -> Group:
    """An even pattern with no border, so that a printer's offset does not show."""
    box, texture = outline.box.grown(look.overdraw), look.theme.back.texture
    palette = {"base": color, "mark": color.mixed(color.light, 0.7)}
    return group(
        Shape(rect(box), look.field(color)), texture and look.pictures.texture(texture, box, _TEXTURE_PITCH, palette)
    )


def medallion(center: Point, radius: float, look: AnyLook, color: Color, picture: Group | None = None) -> Group:
    """A disc with the theme's emblem, or another picture, on it."""
    rim = Stroke(look.ink, 0.2) if look.low_ink else Stroke(color.light, radius * 0.16)
    emblem = picture or look.pictures.icon(look.theme.back.icon, Box.centered(center, radius * 1.36))
    return group(Shape(circle(center, radius), look.paper, rim), emblem)
