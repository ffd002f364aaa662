"""Vector art as black lines on white, for low ink."""

from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group, Shape, Stroke
from punchboard.scene.walk import Leaf, leaves, mapped

_DARK = 0.04  # luminance
_DETAIL = 0.02  # the share of a picture up to which a dark shape, such as an eye, stays solid


def as_line_art(art: Group, frame: Box) -> Group:
    """Outlined shapes turn white, and shading without an outline goes. Art with no outlines at all gets some."""
    is_outlined = any(isinstance(leaf, Shape) and leaf.stroke for leaf, _ in leaves(art))
    scales = {id(leaf): matrix.scale or 1 for leaf, matrix in leaves(art)}

    def redraw(leaf: Leaf) -> Leaf | None:
        if not isinstance(leaf, Shape):
            return leaf
        scale, box = scales[id(leaf)], Box.around(leaf.path.points)
        is_dark = isinstance(leaf.fill, Color) and leaf.fill.luminance < _DARK and leaf.fill.alpha == 1
        is_detail = is_dark and box.width * box.height * scale**2 < _DETAIL * frame.width * frame.height
        fill = leaf.fill and (BLACK if is_detail else WHITE)
        if leaf.stroke:
            if leaf.fill is None and (leaf.stroke.color.alpha < 1 or leaf.stroke.color == WHITE):
                return None
            width = min(leaf.stroke.width, 0.03 * frame.width / scale)
            return leaf._replace(fill=fill, stroke=leaf.stroke._replace(color=BLACK, width=width))
        if not is_outlined:
            return leaf._replace(fill=fill, stroke=Stroke(BLACK, 0.018 * frame.width / scale))
        return leaf._replace(fill=fill) if is_detail or leaf.fill == WHITE else None

    return mapped(art, redraw)
