"""Vector art as black lines on white, for low ink."""

from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box
from punchboard.scene.items import Group, Shape, Stroke
from punchboard.scene.walk import Leaf, leaf_scales, leaves, mapped

_DARK, _DARK_LINE = 0.04, 0.07  # luminances
_DETAIL = 0.02  # the share of a picture up to which a dark shape, such as an eye, stays solid
_GRAY = Color(0.45, 0.45, 0.45)  # for lines that were coloured
_THINNING = 0.66
_HEAVIEST_LINE = 0.04  # as a share of the picture's width
_ADDED_LINE = 0.018


def has_outlines(art: Group) -> bool:
    return any(isinstance(leaf, Shape) and leaf.stroke for leaf, _ in leaves(art))


def as_line_art(art: Group, frame: Box, *, add_outlines: bool) -> Group:
    """Fills turn white and still hide what they hid; translucent shading and highlights go."""
    scales = leaf_scales(art)

    def redraw(leaf: Leaf) -> Leaf | None:
        if not isinstance(leaf, Shape):
            return leaf
        width = frame.width / scales[id(leaf)]
        fill, stroke = _fill(leaf, width * frame.height / scales[id(leaf)]), leaf.stroke
        if stroke and (fill or (stroke.color.alpha == 1 and stroke.color != WHITE)):
            color = BLACK if fill or stroke.color.luminance < _DARK_LINE else _GRAY
            thinner = min(stroke.width * _THINNING, _HEAVIEST_LINE * width)
            return leaf._replace(fill=fill, stroke=stroke._replace(color=color, width=thinner))
        return (
            leaf._replace(fill=fill, stroke=Stroke(BLACK, _ADDED_LINE * width) if add_outlines else None)
            if fill
            else None
        )

    return mapped(art, redraw)


def _fill(shape: Shape, picture_area: float) -> Color | None:
    if not isinstance(shape.fill, Color):
        return shape.fill and WHITE
    if shape.fill.alpha < 1:
        return None
    box = Box.around(shape.path.points)
    return BLACK if shape.fill.luminance < _DARK and box.area < _DETAIL * picture_area else WHITE
