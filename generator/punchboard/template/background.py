"""What lies under a side's layers."""

from __future__ import annotations

from punchboard.art.picture_names import PICTURE_SUFFIXES
from punchboard.scene.color import WHITE, Color
from punchboard.scene.items import Item, Shape, group
from punchboard.scene.path import rect
from punchboard.template.canvas import Canvas
from punchboard.template.draw_pictures import draw_backdrop
from punchboard.template.draw_shapes import on_white, paint_of
from punchboard.template.placeholders import Scope
from punchboard.template.theme_values import find_icon
from punchboard.template.values import Paint, read


def draw_background(background: Paint | None, scope: Scope, canvas: Canvas) -> Item:
    """White if nothing else is named, so that an export is opaque out to the trim line."""
    look, names = canvas.look, read(background, scope, ())
    everywhere = rect(canvas.box.grown(look.overdraw))
    if background and len(names) == 1 and names[0].lower().endswith(PICTURE_SUFFIXES):
        picture = find_icon(names[0], look, background.folder)
        return group(Shape(everywhere, WHITE), None if look.low_ink else draw_backdrop(picture, canvas))
    paint = paint_of(names, canvas.box, look)
    if look.low_ink or paint is None:
        return Shape(everywhere, WHITE)
    return Shape(everywhere, on_white(paint) if isinstance(paint, Color) else paint)
