"""What lies under a side's layers."""

from __future__ import annotations

from typing import Any

from punchboard.art.picture_names import PICTURE_SUFFIXES
from punchboard.scene.color import WHITE, Color
from punchboard.scene.items import Item, Shape, group
from punchboard.scene.path import rect
from punchboard.template.canvas import Canvas
from punchboard.template.draw_pictures import draw_backdrop
from punchboard.template.draw_shapes import on_white, paint_of
from punchboard.template.layers.pictures import Background
from punchboard.template.placeholders import Scope
from punchboard.template.theme_values import find_icon
from punchboard.template.values import Value, read


def draw_background(background: Background | None, scope: Scope, canvas: Canvas) -> Item:
    """White if nothing else is named, so that an export is opaque out to the trim line."""
    look, background = canvas.look, background or Background.model_construct()
    names = list(read(background.fill, scope, ()))
    name = read(background.image, scope, None)
    source: Value[Any] | None = background.image
    if not name and len(names) == 1 and names[0].lower().endswith(PICTURE_SUFFIXES):
        names, name, source = [], names[0], background.fill
    paint = paint_of(names, canvas.box, look)
    if look.low_ink or paint is None:
        paint = WHITE
    ground = Shape(rect(canvas.box.grown(look.overdraw)), on_white(paint) if isinstance(paint, Color) else paint)
    if not (name and source):
        return ground
    picture = find_icon(name, look, source.folder)
    return group(ground, None if look.low_ink else draw_backdrop(picture, background, scope, canvas))
