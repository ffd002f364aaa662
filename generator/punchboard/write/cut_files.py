"""Cut and fold lines as SVG and DXF, at the size of the page and in register with it."""

from collections.abc import Sequence

from punchboard.scene.geometry import Box
from punchboard.scene.path import Path
from punchboard.write.dxf import BLUE, RED, CutLayer, Polyline, dxf_file
from punchboard.write.numbers import path_text

_SVG_COLORS = {RED: "#ff0000", BLUE: "#0000ff"}


def cut_svg(cuts: Sequence[Path], page: Box, folds: Sequence[Path] = ()) -> bytes:
    """Write plain paths, since cutting programs misread transforms and styles. Folds and cuts get a group each."""
    from punchboard.write.svg import PATH_STEPS, blank_drawing, drawing_bytes

    drawing = blank_drawing(page)
    for name, color, lines in _layers(cuts, folds):
        layer = drawing.add(drawing.g(id=name)) if folds else drawing
        for line in lines:
            steps = path_text(line, PATH_STEPS)
            layer.add(drawing.path(steps, fill="none", stroke=_SVG_COLORS[color], stroke_width="0.1"))
    return drawing_bytes(drawing)


def cut_dxf(cuts: Sequence[Path], page: Box, folds: Sequence[Path] = ()) -> bytes:
    """Write each path as one polyline, in mm from the page's bottom left, with y pointing up."""
    layers = [
        CutLayer(name, color, [_polyline(line, page) for line in lines]) for name, color, lines in _layers(cuts, folds)
    ]
    return dxf_file(layers, (page.width, page.height))


def _layers(cuts: Sequence[Path], folds: Sequence[Path]) -> list[tuple[str, int, Sequence[Path]]]:
    """Folds come first, since a piece that is already cut out would move as it is scored."""
    cut = "CUT", RED, cuts
    return [("FOLD", BLUE, folds), cut] if folds else [cut]


def _polyline(line: Path, page: Box) -> Polyline:
    points = [(round(x - page.x, 3), round(page.bottom - y, 3)) for x, y in line.flattened()[0]]
    is_closed = line.verbs.endswith("Z")
    return Polyline(points[:-1] if is_closed and points[0] == points[-1] else points, is_closed)
