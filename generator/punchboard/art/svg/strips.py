"""Cuts a large SVG into strips of its full width, which resvg draws one at a time in little memory.

resvg draws a group that has a clip, a mask, a filter or an opacity on a layer of its own, up to five times as tall as
the strip. That is slow, and resvg drops a layer that lies inside two such tall layers. So each tall group is given a
filter that changes nothing but has the strip as its region, which limits the group's layer to the strip.
"""

from collections.abc import Iterator
from copy import deepcopy
from xml.etree.ElementTree import Element

from punchboard.art.svg.css import declared, restyle
from punchboard.art.svg.outlines import SHAPES, outline_of
from punchboard.art.svg.source import URL_ID, link_of, svg_element, tag_of
from punchboard.art.svg.values import Viewport, in_pixels, transform
from punchboard.scene.geometry import Box, Matrix, scaling, translation
from punchboard.scene.pixels import Size

_STRIP_PIXELS, _LEAST_HEIGHT = 8_000_000, 512  # a blur reaches two strips beyond its own
_LARGEST_REGION = 25  # times the picture's area; resvg cuts off a filter there
_MOST_TALL_LAYERS = 2  # one inside another
_DRAWN = (*SHAPES, "image", "text", "use", "g", "a", "switch", "svg")
_LAYERED = ("clip-path", "mask", "filter", "opacity", "mix-blend-mode", "isolation")
_NO_LAYER = ("none", "1", "normal", "auto")


class Strips:
    """`height` is each strip's height in pixels. If the picture cannot be drawn in strips, it is the whole height.

    `filter_pixels` estimates how many pixels the picture's own filters work on, in all their steps.
    """

    def __init__(self, root: Element, viewport: Viewport, size: Size) -> None:
        self._root, self._viewport, self._size = root, viewport, size
        self.height = max(_LEAST_HEIGHT, _STRIP_PIXELS // size[0])
        self._by_id = {each.get("id"): each for each in root.iter()}
        self._tall: list[tuple[Element, Matrix]] = []
        self._ancestors: set[Element] = set()
        self.filter_pixels = 0.0
        self._to_pixels = scaling(size[0] / viewport.width, size[1] / viewport.height)
        try:
            matrix = viewport.placing(root.get("preserveAspectRatio", "xMidYMid")).then(self._to_pixels)
            depth = _has_layer(root) + max((self._survey(child, matrix, True)[1] for child in root), default=0)
        except (ValueError, ArithmeticError):
            depth = _MOST_TALL_LAYERS + 1
        # A layer inside a tall one is cut off at the foot of the strip. A blur would show that, so draw further down.
        self._spare = self.height // 2 if depth == _MOST_TALL_LAYERS else 0
        if depth > _MOST_TALL_LAYERS:
            self.height, self._tall = size[1], []

    def tree(self, top: int) -> Element:
        """Returns the strip that starts at row `top`, as an SVG sized in pixels. It may overlap the next strip."""
        strip = Box(0, top, self._size[0], self.height + self._spare)
        outer = svg_element("svg", {"width": str(strip.width), "height": str(strip.height)})
        outer.set("viewBox", " ".join(map(str, strip)))
        if ground := declared(self._root).get("background-color"):
            outer.set("style", f"background-color:{ground}")
        for number, (element, matrix) in enumerate(self._tall):
            region = strip.grown(2).transformed(matrix.inverse())
            frame = svg_element("filter", dict(zip(("x", "y", "width", "height"), map(repr, region), strict=True)))
            frame.attrib |= {"id": f"punchboard-{number}", "filterUnits": "userSpaceOnUse"}
            frame.append(svg_element("feOffset", {"color-interpolation-filters": "sRGB"}))
            outer.append(frame)
            restyle(element, {"filter": f"url(#punchboard-{number})"})
        outer.append(scaled := svg_element("g", {"transform": f"scale({self._to_pixels.a} {self._to_pixels.d})"}))
        scaled.append(inner := deepcopy(self._root))
        restyle(inner, {"x": "0", "y": "0", "overflow": "visible"})
        return outer

    def _survey(self, element: Element, matrix: Matrix, may_change: bool) -> tuple[Box | None, int]:
        """Returns the element's rough box in pixels, and how many layers deep it is drawn.

        A tall group that can take the limiting filter is added to `_tall`. Only the other tall layers add to the depth.
        """
        tag, own = tag_of(element), declared(element)
        if own.get("display") == "none" or element in self._ancestors or not (tag in _DRAWN or self._ancestors):
            return None, 0
        matrix = transform(own.get("transform", "")).then(matrix)
        has_filter, is_viewport = own.get("filter", "none") != "none", tag in ("svg", "symbol")
        inner, children = matrix, [child for child in element if tag_of(child) in _DRAWN and tag != "text"]
        boxes = list(self._own_boxes(element, matrix))
        if tag == "use" and (used := self._by_id.get(link_of(element))) is not None:
            inner, children = translation(*(in_pixels(own.get(name)) for name in "xy")).then(matrix), [used]
        self._ancestors.add(element)
        # Leave alone what a filter reads, which may lie beyond the strip, and what a `use` shares with others.
        may_change_children = may_change and not (has_filter or is_viewport or tag == "use")
        surveyed = [self._survey(child, inner, may_change_children) for child in children]
        self._ancestors.remove(element)
        boxes += (box for box, _ in surveyed if box)
        box, depth = Box.holding(boxes) if boxes else None, max((depth for _, depth in surveyed), default=0)
        depth = max(depth, "mask" in own)
        if box and has_filter:
            self.filter_pixels += self._filter_pixels(own["filter"], box, matrix)
        if box and box.height > 1.5 * self.height and (is_viewport or _has_layer(element)):
            is_upright = not (matrix.b or matrix.c or "transform-origin" in own)
            if may_change and is_upright and not (has_filter or is_viewport):
                self._tall.append((element, matrix))
            else:
                depth += 1
        return box, max(depth, _has_layer(element))

    def _filter_pixels(self, value: str, box: Box, matrix: Matrix) -> float:
        steps = next((self._by_id[name] for name in URL_ID.findall(value) if name in self._by_id), Element("filter"))
        is_fixed = steps.get("filterUnits") == "userSpaceOnUse"
        width, height = (
            in_pixels(steps.get(side), default=1.2 * whole, whole=whole)
            for side, whole in zip(
                ("width", "height"), self._viewport.view_box[2:] if is_fixed else (1, 1), strict=True
            )
        )
        region = abs(width * height) * (matrix.scale**2 if is_fixed else box.area)
        return min(region, _LARGEST_REGION * self._size[0] * self._size[1]) * max(1, len(steps))

    def _own_boxes(self, element: Element, matrix: Matrix) -> Iterator[Box]:
        tag, (width, height) = tag_of(element), self._viewport.view_box[2:]
        if tag == "text":
            for each in (element, *element.iterfind(".//*[@y]")):
                yield Box(0, in_pixels(each.get("y")), 0, 0).transformed(matrix)
        elif tag in (*SHAPES, "image", "svg", "use"):
            for path in outline_of(tag if tag in SHAPES else "rect", element, width, height):
                yield Box.around(path.points).transformed(matrix)


def _has_layer(element: Element) -> bool:
    own = declared(element)
    return any(own.get(name, "none") not in _NO_LAYER for name in _LAYERED)
