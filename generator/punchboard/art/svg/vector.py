"""Turns flat SVG into scene shapes. A file with anything that is not known to come out right is left to resvg."""

import math
from collections.abc import Iterator, Mapping
from typing import Literal, TypeVar
from xml.etree.ElementTree import Element

from punchboard.art.svg.drawing import CURRENT_COLOR, LAYERS, TINT, Drawing, Tint
from punchboard.art.svg.outlines import SHAPES, diagonal, outline_of
from punchboard.art.svg.pdf_quirks import SHORTEST_DASH, dash_pattern, has_area, refuse_doubtful_corners, strokable
from punchboard.art.svg.properties import INHERITED, properties_of
from punchboard.art.svg.source import elements_by_id, link_of, tag_of
from punchboard.art.svg.values import UnsupportedError, length, numbers, share, transform, viewport_of
from punchboard.scene.color import Color
from punchboard.scene.geometry import IDENTITY, Box, Matrix, scaling, translation
from punchboard.scene.items import Group, Item, Shape, Stroke
from punchboard.scene.path import Path, joined
from punchboard.scene.walk import ink_box

T = TypeVar("T", bound=str)
Style = Mapping[str, str]

_UNDRAWN = {
    *("title", "desc", "metadata", "defs", "symbol", "view", "style"),
    *("linearGradient", "radialGradient", "pattern", "clipPath", "mask", "filter", "marker"),
}
_UNDRAWN_IF_BLANK = {"text", "flowRoot", "textArea"}
# Writers keep three decimals, and PDF forms end at 10,000, so coordinates are brought to a middling size.
_CANVAS_SIDES, _SCALES, _FARTHEST = (10, 1100), (0.05, 8), 9000
_CAPS: tuple[Literal["butt", "round", "square"], ...] = "butt", "round", "square"
_JOINS: tuple[Literal["miter", "round", "bevel"], ...] = "miter", "round", "bevel"


def to_drawing(root: Element, *, is_bundled: bool) -> Drawing | None:
    """Returns None if the picture cannot stay vector. Its CSS must have been simplified."""
    try:
        return _Converter(root, is_bundled).drawing()
    except (ValueError, ArithmeticError, RecursionError):
        return None


class _Converter:
    def __init__(self, root: Element, is_bundled: bool) -> None:
        self._root, self._viewport, self._is_bundled = root, viewport_of(root), is_bundled
        self._size = self._viewport.view_box[2:] if self._viewport else (None, None)
        # A bitmap has no layers, so art that has them stays vector even if a corner may differ.
        self._is_strict = not is_bundled and not any(child.get("id") in LAYERS for child in root)
        self._stand_ins: dict[Tint, Color] = {}
        self._by_id: dict[str, Element] = {}
        self._ancestors: set[Element] = set()

    def drawing(self) -> Drawing:
        root, own = self._root, properties_of(self._root)
        if own.get("display") == "none" or share(own.get("opacity", "1")) < 1 or root.get("transform"):
            raise UnsupportedError("an effect on the whole picture")
        canvas, matrix = self._canvas()
        style = INHERITED | own
        layers = tuple((child.get("id", ""), Group(tuple(self._items(child, style, matrix)))) for child in root)
        if canvas is None:
            ink = ink_box(Group(tuple(art for _, art in layers))) or Box(0, 0, 0, 0)
            canvas = Box.around([(0, 0), *ink.corners])
            if min(canvas.width, canvas.height) < 1:
                raise UnsupportedError("no canvas")
        return Drawing(canvas, layers, {color: tint for tint, color in self._stand_ins.items()}, self._is_bundled)

    def _canvas(self) -> tuple[Box | None, Matrix]:
        if self._viewport is None:
            return None, IDENTITY
        width, height, view_box = self._viewport
        side = max(view_box.width, view_box.height)
        factor = (side if _CANVAS_SIDES[0] <= side <= _CANVAS_SIDES[1] else 100) / max(width, height)
        placing = self._viewport.placing(self._root.get("preserveAspectRatio", "xMidYMid"))
        return Box(0, 0, width * factor, height * factor), placing.then(scaling(factor))

    def _items(self, element: Element, inherited: Style, matrix: Matrix) -> Iterator[Item]:
        tag = tag_of(element)
        if tag in _UNDRAWN or tag[0] == "{" or (tag in _UNDRAWN_IF_BLANK and not "".join(element.itertext()).strip()):
            return
        own = properties_of(element)
        if own.get("display") == "none":
            return
        opacity, style = share(own.pop("opacity", "1")), {**inherited, **own}
        if own.get("color") == CURRENT_COLOR:
            style["color"] = inherited["color"]
        if moved := element.get("transform"):
            matrix = transform(moved).then(matrix)
        if tag in SHAPES:
            yield from self._shape(outline_of(tag, element, *self._size), style, matrix, opacity)
            return
        if tag == "use":
            x, y = (length(element.get(name, "0"), whole) for name, whole in zip("xy", self._size, strict=True))
            children, matrix = [self._used(element)], translation(x, y).then(matrix)
        elif tag == "g":
            children = list(element)
        else:
            raise UnsupportedError(tag)
        self._ancestors.add(element)
        items = tuple(item for child in children for item in self._items(child, style, matrix))
        self._ancestors.discard(element)
        if opacity == 1:
            yield from items
        elif items and opacity:
            yield Group(items, opacity=opacity)

    def _used(self, use: Element) -> Element:
        self._by_id = self._by_id or elements_by_id(self._root)
        used = self._by_id.get(link_of(use))
        if used is None or tag_of(used) not in (*SHAPES, "g"):
            raise UnsupportedError("use")
        if used in self._ancestors:
            raise UnsupportedError("a circle of references")
        return used

    def _shape(self, subpaths: list[Path], style: Style, matrix: Matrix, opacity: float) -> Iterator[Item]:
        if _choice(style["visibility"], "visible", "hidden", "collapse") != "visible" or not matrix.scale:
            return
        even_odd = _choice(style["fill-rule"], "nonzero", "evenodd") == "evenodd"
        fill, stroke = self._paint("fill", style), self._stroke(style)
        # PDF viewers draw a hairline for a fill with no area, and a speck for a line with no length.
        filled = [path for path in subpaths if has_area(path)] if fill else []
        stroked = [part for path in subpaths if (part := strokable(path, stroke))] if stroke else []
        if stroke and self._is_strict:
            for path in stroked:
                refuse_doubtful_corners(path, stroke)
        is_under = _is_stroke_under_fill(style["paint-order"])
        if filled == stroked and not is_under:
            shapes = [Shape(joined(filled), fill, stroke, even_odd)]
        else:
            shapes = [Shape(joined(filled), fill, None, even_odd), Shape(joined(stroked), None, stroke)]
        shapes = [shape for shape in (shapes[::-1] if is_under else shapes) if shape.path.points]
        if not shapes or not opacity:
            return
        shapes, matrix = _rescaled(shapes, matrix)
        if not (filled and stroked):
            shapes, opacity = [_faded(shapes[0], opacity)], 1
        is_bare = len(shapes) == 1 and opacity == 1 and matrix == IDENTITY
        yield shapes[0] if is_bare else Group(tuple(shapes), matrix, opacity=opacity)

    def _paint(self, name: str, style: Style) -> Color | None:
        typed = style[name]
        if typed == CURRENT_COLOR:
            typed = style["color"] or f"var(--{CURRENT_COLOR}, black)"
        if typed == "none":
            return None
        if typed.startswith("#"):
            color = Color.from_hex(typed if len(typed) > 5 else "".join(digit * 2 for digit in typed[1:]))
        elif var := TINT.fullmatch(typed):
            stand_in = Color(0.001, 0.999, 1 / (len(self._stand_ins) + 1))  # no hex colour is one of these
            color = self._stand_ins.setdefault(Tint(var[1], var[2]), stand_in)
        else:
            raise UnsupportedError(typed)
        color = color.faded(share(style[f"{name}-opacity"]))
        return color if color.alpha else None

    def _stroke(self, style: Style) -> Stroke | None:
        if (color := self._paint("stroke", style)) is None:
            return None
        whole = diagonal(*self._size)
        width, (limit,) = length(style["stroke-width"], whole), numbers(style["stroke-miterlimit"])
        cap = _choice(style["stroke-linecap"], *_CAPS)
        join = _choice(style["stroke-linejoin"], *_JOINS)
        typed = style["stroke-dasharray"]
        dash = dash_pattern(typed, whole, cap == "round") if typed != "none" else ()
        if width < 0 or (limit < 1 and join == "miter") or (dash and length(style["stroke-dashoffset"], whole)):
            raise UnsupportedError("a stroke")
        return Stroke(color, width, cap, join, dash, limit) if width else None


def _choice(value: str, *known: T) -> T:
    for choice in known:
        if value == choice:
            return choice
    raise UnsupportedError(value)


def _is_stroke_under_fill(paint_order: str) -> bool:
    order = [] if paint_order == "normal" else paint_order.split()
    if len(set(order) & {"fill", "stroke", "markers"}) != len(order):
        raise UnsupportedError(paint_order)
    return [word for word in order if word != "markers"][:1] == ["stroke"]


def _faded(shape: Shape, opacity: float) -> Shape:
    """Applies an opacity to the colour of a shape that shows only a fill or only a stroke."""
    if opacity == 1:
        return shape
    fill, stroke = shape.fill, shape.stroke
    fill = fill.faded(opacity) if isinstance(fill, Color) else fill
    return shape._replace(fill=fill, stroke=stroke and stroke._replace(color=stroke.color.faded(opacity)))


def _rescaled(shapes: list[Shape], matrix: Matrix) -> tuple[list[Shape], Matrix]:
    """Returns the same shapes in coordinates of about the canvas's size, and the transform that puts them back."""
    stretch = max(math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d))
    box = Box.around([point for shape in shapes for point in shape.path.points])
    reach = max(shape.stroke.width * stretch if shape.stroke else 0 for shape in shapes)
    if not all(abs(value) + reach < _FARTHEST for corner in box.corners for value in matrix.apply(corner)):
        raise UnsupportedError("a shape far off the canvas")
    if _SCALES[0] <= stretch <= _SCALES[1] and abs(matrix.e) + abs(matrix.f) < _FARTHEST:
        return shapes, matrix

    def rescale(shape: Shape) -> Shape:
        if stroke := shape.stroke:
            dash = tuple(each and max(each * stretch, SHORTEST_DASH) for each in stroke.dash)
            stroke = stroke._replace(width=stroke.width * stretch, dash=dash)
        path = shape.path.transformed(translation(-box.x, -box.y).then(scaling(stretch)))
        return shape._replace(path=path, stroke=stroke)

    return list(map(rescale, shapes)), scaling(1 / stretch).then(translation(box.x, box.y)).then(matrix)
