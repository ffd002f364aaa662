"""Draws crop marks, cutting guides, the fold line and a cutter's registration marks."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from punchboard.impose.cut_lines import cut_paths
from punchboard.impose.layout import MARK_ROOM, SILHOUETTE_INSET, Layout
from punchboard.impose.packing.plan import are_equal_rectangles, is_rectangle
from punchboard.impose.sheet import Line, Placement, block_of
from punchboard.scene.color import BLACK, WHITE, Color
from punchboard.scene.geometry import Box, edges
from punchboard.scene.items import Group, Item, Shape, Stroke
from punchboard.scene.outline import Outline
from punchboard.scene.path import Path, joined, polyline, rect

_HAIRLINE = 0.15
_MARK_GAP, _MARK_LENGTH, _SHORTEST_MARK = 0.3, 4.0, 2.6
_GUIDE_INK = Color(0.12, 0.12, 0.12)
_ROOM_FOR_GUIDES = 0.7  # between two pieces
_SILHOUETTE_SQUARE, _SILHOUETTE_LINE = 5.0, 0.5


def crop_marks(places: Sequence[Placement], layout: Layout, fold: Line | None = None) -> list[Line]:
    """Marks both ends of the four cuts that frame the pieces, and of each straight cut that runs right across."""
    boxes, block = [place.box for place in places], block_of(places).grown(layout.bleed)
    straight = [box for box, place in zip(boxes, places, strict=True) if is_rectangle(place.outline)]
    bounds = layout.page.grown(-layout.margin)
    if fold:
        bounds = Box.around([(bounds.x, bounds.y), fold[1]])
    lines: list[Line] = []
    for axis, other in ((0, 1), (1, 0)):
        spans = {_span(box, axis) for box in boxes}
        cuts = {min(low for low, _ in spans), max(high for _, high in spans)}
        # Nested shapes allow a cut from top to bottom only by chance, and its marks would break up the caption.
        sides = {edge for box in straight for edge in _span(box, axis) if axis or len(straight) == len(boxes)}
        cuts |= {edge for edge in sides if not any(low + 0.01 < edge < high - 0.01 for low, high in spans)}
        (near, far), (least, most) = _span(block, other), _span(bounds, other)
        near, far = near - _MARK_GAP, far + _MARK_GAP
        ends = (near - _mark_length(near - least), near), (far, far + _mark_length(most - far))
        for cut in sorted(cuts):
            for a, b in (end for end in ends if end[1] - end[0] > _MARK_GAP):  # slots may leave no room
                lines.append(((a, cut), (b, cut)) if axis else ((cut, a), (cut, b)))
    return lines


def _mark_length(room: float) -> float:
    """Returns the length of a mark in this much room. It is shortened if that leaves space for the caption."""
    return min(_MARK_LENGTH, room - MARK_ROOM if room - MARK_ROOM >= _SHORTEST_MARK else room)


def _span(box: Box, axis: int) -> tuple[float, float]:
    return round(box[axis], 4), round(box[axis] + box[axis + 2], 4)


def mark_shape(lines: Sequence[Line]) -> Shape:
    return Shape(joined(polyline(*line) for line in lines), stroke=Stroke(BLACK, _HAIRLINE, "butt"))


def fold_shape(fold: Line) -> Shape:
    return Shape(polyline(*fold), stroke=Stroke(_GUIDE_INK, _HAIRLINE, "butt", dash=(4, 1.2, 0.6, 1.2)))


def cutting_guides(places: Sequence[Placement], layout: Layout) -> Iterator[Item]:
    """Draws a dark line beside a white one, to show on any art. A grid with crop marks needs only its corners."""
    if layout.gap < _ROOM_FOR_GUIDES:
        path = joined(cut_paths(places, touching=not layout.gap))
        yield Shape(path, stroke=Stroke(WHITE, 0.2, "butt", "miter"))
        yield Shape(path, stroke=Stroke(_GUIDE_INK, 0.2, "butt", "miter", (1.2, 0.8)))
        return
    is_grid = are_equal_rectangles((place.outline, place.box[2:]) for place in places)
    for outline, matrix in places:
        if (guide := _guide(outline, is_grid and layout.marks == "crop")).items:
            yield Group((guide,), matrix)


@lru_cache(maxsize=256)
def _guide(outline: Outline, corners_only: bool) -> Group:
    strokes = []
    # The white line is the wider, because dark ink spreads into it.
    for distance, color, width in ((0.335, WHITE, 2 * _HAIRLINE), (0.11, _GUIDE_INK, _HAIRLINE)):
        path = _slanted(outline.offset(distance)) if corners_only else outline.offset(distance)
        if path.points:
            strokes.append(Shape(path, stroke=Stroke(color, width, "butt", "miter")))
    return Group(tuple(strokes), shared=True)


def _slanted(path: Path) -> Path:
    """Returns the edges of a polygon that are neither horizontal nor vertical."""
    return joined(polyline(a, b) for a, b in edges(path.points) if min(abs(a[0] - b[0]), abs(a[1] - b[1])) > 0.002)


def silhouette_marks(layout: Layout) -> list[Shape]:
    """Draws a square at the top left and angles at two other corners, or an angle at each of the four."""
    frame, arm = layout.page.grown(-SILHOUETTE_INSET), layout.mark_length
    pen = Stroke(BLACK, _SILHOUETTE_LINE, "butt", "miter")
    top_left, top_right, bottom_left, bottom_right = (
        Shape(polyline((x + arm * across, y), (x, y), (x, y + arm * down)), stroke=pen)
        for y, down in ((frame.y, 1), (frame.bottom, -1))
        for x, across in ((frame.x, 1), (frame.right, -1))
    )
    if layout.marks == "silhouette-4":
        return [top_left, top_right, bottom_left, bottom_right]
    return [Shape(rect(Box(frame.x, frame.y, _SILHOUETTE_SQUARE, _SILHOUETTE_SQUARE)), BLACK), top_right, bottom_left]


def lacking_marks(places: Sequence[Placement], lines: Sequence[Line]) -> list[Placement]:
    """Returns the pieces that crop marks do not fully outline: any but a rectangle with all four edges marked."""
    marked = {(axis, round(a[axis], 2)) for a, b in lines for axis in (0, 1) if a[axis] == b[axis]}

    def has_marks(place: Placement) -> bool:
        return all((axis, round(edge, 2)) in marked for axis in (0, 1) for edge in _span(place.box, axis))

    return [place for place in places if not (is_rectangle(place.outline) and has_marks(place))]
