"""An SVG that stays vector: its shapes, its layers, and the colours that a theme fills in."""

import re
from dataclasses import dataclass
from functools import cached_property

from punchboard.scene.color import Color
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group
from punchboard.scene.path import Path, rect
from punchboard.scene.walk import ink_box, leaves

TINT = re.compile(r"var\(\s*--([\w-]+)\s*(?:,\s*((?:[^()]|\([^()]*\))*+))?\)")
LAYERS = "back", "front", "window"
CURRENT_COLOR = "currentColor"  # SVG's keyword, and also the palette's role that fills it in


@dataclass(frozen=True)
class Tint:
    """A colour written `var(--role)` or `var(--role, default)`, which the theme fills in."""

    role: str
    default: str | None


@dataclass(frozen=True, eq=False)
class Drawing:
    """An SVG as scene shapes. `layers` are its top-level groups in order, each with its id.

    The shapes are painted with a stand-in colour for each tint, and `tints` says which tint each one stands for.
    """

    view_box: Box
    layers: tuple[tuple[str, Group], ...]
    tints: dict[Color, Tint]
    is_bundled: bool = False

    def layer(self, layer: str | None) -> Group:
        return Group(tuple(art for name, art in self.layers if self.is_in_layer(name, layer)))

    def is_in_layer(self, group_id: str, layer: str | None) -> bool:
        """A layer is the group "back", "front" or "window"; "" is all other groups, and None the whole picture."""
        if layer is None:
            return group_id != "window" or not self._is_made_for_themes
        return group_id == layer if layer else group_id not in LAYERS

    @property
    def _is_made_for_themes(self) -> bool:
        """In art made for themes, the group "window" only marks a place. In other art it is a picture of a window."""
        return self.is_bundled or any(tint.role != CURRENT_COLOR for tint in self.tints.values())

    @cached_property
    def icon_frame(self) -> tuple[Box | None, Path | None]:
        """The box around the ink on the canvas, and a clip if any ink lies off it. A bundled icon is never clipped."""
        whole = ink_box(self.layer(None))
        if whole is None or self.is_bundled or Box.holding((whole, self.view_box)) == self.view_box:
            return whole, None
        inks = (ink_box(leaf, matrix) for leaf, matrix in leaves(self.layer(None)))
        visible = [seen for ink in inks if ink and (seen := ink.overlap(self.view_box))]
        return Box.holding(visible) if visible else None, rect(self.view_box)
