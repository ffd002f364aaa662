"""The fill and stroke of a shape, run on into the bleed. In low ink a shape is a thin black outline."""

import math
from collections.abc import Sequence
from typing import Annotated

from punchboard.art.fade import Fade
from punchboard.kit.look import AnyLook
from punchboard.load.nodes import Text
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box
from punchboard.scene.items import Gradient, Group, Image, Item, Shape, Stroke, group
from punchboard.scene.path import Path
from punchboard.template.bleed import prolonged
from punchboard.template.canvas import Canvas
from punchboard.template.placeholders import Scope
from punchboard.template.theme_values import find_color
from punchboard.template.values import ColorName, Distance, Paint, Templated, Value, length_from, read

_STROKE_WIDTH = 0.35  # one point
LOW_INK_LINE = 0.2
_THIN = 0.5


class Stroked(Templated):
    stroke: ColorName | None = None
    stroke_width: Distance | None = None
    dash: Annotated[Value[float], length_from(0.1)] | None = None


class Filled(Stroked):
    fill: Paint | None = None


def on_white(color: Color) -> Color:
    """Return the opaque colour that this one makes on white paper."""
    return WHITE.mixed(color._replace(alpha=1), color.alpha)


def paint_of(names: Sequence[Text], box: Box, look: AnyLook) -> Color | Gradient | None:
    """Return one colour, or for several, a blend from the top of the box to its bottom."""
    colors = [find_color(name, look) for name in names]
    if len(colors) > 1:
        return Gradient(tuple(map(on_white, colors)), (box.x, box.y), (box.x, box.bottom))
    return colors[0] if colors and colors[0].alpha else None


def draw_shape(path: Path, layer: Stroked, scope: Scope, canvas: Canvas) -> Item | None:
    if not path.points:
        return None
    names = read(layer.fill, scope, ()) if isinstance(layer, Filled) else ()
    fill = paint_of(names, Box.around(path.points), canvas.look)
    stroke = _stroke_of(layer, scope, canvas.look, is_closed=path.verbs.endswith("Z"))
    if not fill and not stroke:
        return None
    if stroke and not path.verbs.endswith("Z"):
        return _line(path, stroke, canvas)
    if canvas.look.low_ink:
        return _outlined(path, fill, stroke, canvas)
    area = canvas.bled(path) if fill else None
    # A broad stroke along the cut is a frame, and bleeds. A thin one is only an outline, and follows its fill out.
    edge = canvas.bled_stroke(path, stroke.width) if stroke and stroke.width > _THIN and not stroke.dash else None
    if isinstance(fill, Gradient) and (fade := _fade(names, fill, area or path, canvas.look)):
        return group(fade, stroke and (Shape(edge, stroke.color) if edge else Shape(area or path, None, stroke)))
    if stroke and edge:
        return group(Shape(area or path, fill) if fill else None, Shape(edge, stroke.color))
    return Shape(area or path, fill, stroke)


def _fade(names: Sequence[Text], blend: Gradient, area: Path, look: AnyLook) -> Group | None:
    """Draw a blend that has see-through colours as an image. Returns None for an opaque blend."""
    colors, box = tuple(find_color(name, look) for name in names), Box.around(area.points)
    if all(color.alpha == 1 for color in colors) or blend.start == blend.end:
        return None
    start, end = ((y - box.y) / box.height for _, y in (blend.start, blend.end))
    return Group((Image(Fade(colors, start, end), box),), clip=area)


def _line(path: Path, stroke: Stroke, canvas: Canvas) -> Shape:
    if canvas.look.low_ink:
        stroke = _in_low_ink(stroke)
    if stroke.width > _THIN and not stroke.dash and (edge := canvas.bled_stroke(path, stroke.width)):
        return Shape(edge, stroke.color)
    period = 2 * stroke.dash[0] if stroke.dash else 1  # whole dashes, so that those on the piece stay in place
    return Shape(prolonged(path, canvas.outline, math.ceil(canvas.look.overdraw / period) * period), None, stroke)


def _stroke_of(layer: Stroked, scope: Scope, look: AnyLook, is_closed: bool) -> Stroke | None:
    """Return the layer's stroke. A layer that names no colour at all gets a line of ink."""
    is_implied = layer.stroke_width or layer.dash or not getattr(layer, "fill", None)
    if layer.stroke:
        name = layer.stroke.get(scope)
        color = find_color(name, look) if name else None
    else:
        color = look.ink if is_implied else None
    width, dash = read(layer.stroke_width, scope, _STROKE_WIDTH), read(layer.dash, scope, 0)
    if not color or not color.alpha or not width:
        return None
    solid = Stroke(color, width, "round", "miter" if is_closed else "round")
    return solid._replace(cap="butt", dash=(dash,)) if dash else solid


def _in_low_ink(stroke: Stroke) -> Stroke:
    return stroke._replace(color=BLACK, width=min(stroke.width, _STROKE_WIDTH))


def _outlined(path: Path, fill: Color | Gradient | None, stroke: Stroke | None, canvas: Canvas) -> Shape:
    white = WHITE.faded(fill.alpha if isinstance(fill, Color) else 1) if fill else None
    # With its bleed, a shape's outline runs off the piece, and not along the cut.
    return Shape(canvas.bled(path) or path, white, _in_low_ink(stroke) if stroke else Stroke(BLACK, LOW_INK_LINE))
