"""A large SVG as strips of its full width, which resvg draws one at a time in little memory.

resvg draws a group that has a clip, a mask, a filter or an opacity on a layer of its own, up to five times as tall as
the strip. That is slow, and inside two such layers it drops a third. So each tall group is given a filter that changes
nothing, whose region is the strip, and which then sets the size of its layer.
"""

from collections.abc import Iterator
from copy import deepcopy
from xml.etree.ElementTree import Element

from punchboard.art.svg.css import declared, restyle
from punchboard.art.svg.outlines import SHAPES, outline_of
from punchboard.art.svg.source import link_of, svg_element, tag_of
from punchboard.art.svg.text.lettering import measure
from punchboard.art.svg.values import Viewport, transform
from punchboard.scene.geometry import Box, Matrix, scaling, translation
from punchboard.scene.pixels import Size

_STRIP_PIXELS, _LEAST_HEIGHT = 8_000_000, 512  # a blur reaches two strips beyond its own
_DRAWN = (*SHAPES, "image", "text", "use", "g", "a", "switch", "svg")
_LAYERED = ("clip-path", "mask", "filter", "opacity", "mix-blend-mode", "isolation")
_NO_LAYER = ("none", "1", "normal", "auto")


class Strips:
    """`height` is that of each strip, in pixels. It is the whole picture's if that cannot be drawn in strips."""

    def __init__(self, root: Element, viewport: Viewport, size: Size) -> None:
        self._root, self._viewport, self._size = root, viewport, size
        self.height = max(_LEAST_HEIGHT, _STRIP_PIXELS // size[0])
        self._by_id = {each.get("id"): each for each in root.iter()}
        self._tall: list[tuple[Element, Matrix]] = []
        self._open: set[Element] = set()
        self._to_pixels = scaling(size[0] / viewport.width, size[1] / viewport.height)
        try:
            matrix = viewport.placing(root.get("preserveAspectRatio", "xMidYMid")).then(self._to_pixels)
            depth = _has_layer(root) + max((self._survey(child, matrix, True)[1] for child in root), default=0)
        except (ValueError, ArithmeticError):
            depth = 3
        # Within a tall layer, another ends at the foot of the strip, where a blur would show it.
        self._spare = self.height // 2 if depth == 2 else 0
        if depth > 2:
            self.height, self._tall = size[1], []

    def tree(self, top: int) -> Element:
        """The strip that starts at that row, as an SVG of its size in pixels. It may run on under the next."""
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
        """Its rough box in pixels, and how deep its layers go. Only the tall ones with no such filter add up."""
        tag, own = tag_of(element), declared(element)
        if own.get("display") == "none" or element in self._open or not (tag in _DRAWN or self._open):
            return None, 0
        matrix = transform(own.get("transform", "")).then(matrix)
        has_filter, is_viewport = own.get("filter", "none") != "none", tag in ("svg", "symbol")
        inner, children = matrix, [child for child in element if tag_of(child) in _DRAWN and tag != "text"]
        boxes = list(self._own_boxes(element, matrix))
        if tag == "use" and (used := self._by_id.get(link_of(element))) is not None:
            inner, children = translation(*(measure(own.get(name), 0, 0) for name in "xy")).then(matrix), [used]
        self._open.add(element)
        # What a filter takes in may lie beyond the strip, and what is used may be used elsewhere too.
        is_free = may_change and not (has_filter or is_viewport or tag == "use")
        surveyed = [self._survey(child, inner, is_free) for child in children]
        self._open.remove(element)
        boxes += (box for box, _ in surveyed if box)
        box, depth = Box.holding(boxes) if boxes else None, max((depth for _, depth in surveyed), default=0)
        depth = max(depth, "mask" in own)
        if box and box.height > 1.5 * self.height and (is_viewport or _has_layer(element)):
            if may_change and not (has_filter or is_viewport or matrix.b or matrix.c or "transform-origin" in own):
                self._tall.append((element, matrix))
            else:
                depth += 1
        return box, max(depth, _has_layer(element))

    def _own_boxes(self, element: Element, matrix: Matrix) -> Iterator[Box]:
        tag, (width, height) = tag_of(element), self._viewport.view_box[2:]
        if tag in SHAPES:
            paths = outline_of(tag, element, width, height)
        else:
            paths = outline_of("rect", element, width, height) if tag in ("image", "svg", "use") else []
        yield from (Box.around(path.points).transformed(matrix) for path in paths)
        if tag == "text":
            for each in element.iterfind(".//*[@y]"):
                yield Box(0, measure(each.get("y"), 0, 0), 0, 0).transformed(matrix)
            yield Box(0, measure(element.get("y"), 0, 0), 0, 0).transformed(matrix)


def _has_layer(element: Element) -> bool:
    own = declared(element)
    return any(own.get(name, "none") not in _NO_LAYER for name in _LAYERED)
