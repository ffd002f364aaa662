"""Cut lines as SVG and DXF, at the size of the page and in register with it."""

from collections.abc import Sequence

from punchboard.scene.geometry import Box
from punchboard.scene.path import Path
from punchboard.write.dxf import RED, Polyline, dxf_file
from punchboard.write.numbers import decimal, decimals, path_text

_LAYER = "CUT"


def cut_svg(lines: Sequence[Path], page: Box) -> bytes:
    """Plain red paths, without the transforms and styles that cutting programs trip over."""
    import svgwrite

    from punchboard.write.svg import PATH_STEPS

    size = f"{decimal(page.width)}mm", f"{decimal(page.height)}mm"
    drawing = svgwrite.Drawing(size=size, viewBox=decimals(page), debug=False)
    for line in lines:
        drawing.add(drawing.path(path_text(line, PATH_STEPS), fill="none", stroke="#ff0000", stroke_width="0.1"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'.encode()


def cut_dxf(lines: Sequence[Path], page: Box) -> bytes:
    """Polylines in mm from the page's bottom left, y up. Each path is one run."""
    return dxf_file((_polyline(line, page) for line in lines), (page.width, page.height), _LAYER, RED)


def _polyline(line: Path, page: Box) -> Polyline:
    points = [(round(x - page.x, 3), round(page.bottom - y, 3)) for x, y in line.flattened()[0]]
    is_closed = line.verbs.endswith("Z")
    return Polyline(points[:-1] if is_closed and points[0] == points[-1] else points, is_closed)
