"""The theme's back, on a piece of any shape."""

from punchboard.kit.backs import back_field, medallion
from punchboard.kit.look import AnyLook
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group, group
from punchboard.scene.outline import Outline
from punchboard.scene.path import polygon


def theme_back(outline: Outline, look: AnyLook) -> Group:
    return look.shared((theme_back, outline), lambda: _drawn(outline, look))


def _drawn(outline: Outline, look: AnyLook) -> Group:
    """The emblem goes where the piece is widest, which for an L is not the middle of its box."""
    depth, step = 0.0, min(outline.box.width, outline.box.height) / 40
    while outline.offset(-depth - step).points:
        depth += step
    core = outline.offset(-depth).flattened()[0]
    middle = Box.around(core).center
    center = middle if Outline(polygon(core)).contains(middle) else core[0]
    color = look.theme.back.color
    return group(back_field(outline, look, color), medallion(center, max(depth, step) * 0.55, look, color))
