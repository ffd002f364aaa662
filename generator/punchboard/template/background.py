"""What lies under a side's layers."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from punchboard.art.picture_names import has_picture_suffix
from punchboard.art.picture_search import find_picture_file
from punchboard.base.problems import InputError
from punchboard.kit.look import AnyLook
from punchboard.load.nodes import Text
from punchboard.scene.color import WHITE, Color
from punchboard.scene.items import Item, Shape, group
from punchboard.scene.path import rect
from punchboard.template.canvas import Canvas
from punchboard.template.draw_pictures import draw_backdrop
from punchboard.template.draw_shapes import on_white, paint_of
from punchboard.template.layers.pictures import Background
from punchboard.template.placeholders import Scope
from punchboard.template.theme_values import find_color, find_icon
from punchboard.template.values import Value, read


def draw_background(background: Background | None, scope: Scope, canvas: Canvas) -> Item:
    """White if nothing else is named, so that an export is opaque out to the trim line."""
    look, background = canvas.look, background or Background.model_construct()
    names = list(read(background.fill, scope, ()))
    name = read(background.image, scope, None)
    source: Value[Any] | None = background.image
    if not name and background.fill and len(names) == 1 and _is_picture(names[0], background.fill.folder, look):
        names, name, source = [], names[0], background.fill
    paint = paint_of(names, canvas.box, look)
    if look.low_ink or paint is None:
        paint = WHITE
    ground = Shape(rect(canvas.box.grown(look.overdraw)), on_white(paint) if isinstance(paint, Color) else paint)
    if not (name and source):
        return ground
    picture = find_icon(name, look, source.folder)
    return group(ground, None if look.low_ink else draw_backdrop(picture, background, scope, canvas))


def _is_picture(name: Text, folder: Path | None, look: AnyLook) -> bool:
    """Without a suffix, only if it is no colour."""
    if has_picture_suffix(name):
        return True
    try:
        find_color(name, look)
    except InputError:
        return find_picture_file(name, folder, look.run) is not None
    return False
