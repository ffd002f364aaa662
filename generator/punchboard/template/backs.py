"""The theme's back, on a card of any shape."""

from punchboard.kit.backs import back_field, medallion, widest_circle
from punchboard.kit.look import AnyLook
from punchboard.scene.items import Group, group
from punchboard.scene.outline import Outline


def theme_back(outline: Outline, look: AnyLook) -> Group:
    def draw() -> Group:
        (center, radius), color = widest_circle(outline), look.theme.back.color
        step = min(outline.box.width, outline.box.height) / 40
        return group(
            back_field(outline, look, color), medallion(center, max(1, radius // step) * step * 0.55, look, color)
        )

    return look.shared((theme_back, outline), draw)
