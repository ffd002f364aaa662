"""Cut lines as SVG and DXF, at the size of the page and in register with it."""

import io
from collections.abc import Sequence

from punchboard.scene.geometry import Box
from punchboard.scene.path import Path
from punchboard.write.numbers import decimal, decimals, path_text

_RED_ACI = 1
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
    import ezdxf
    from ezdxf.filemanagement import new
    from ezdxf.units import MM

    options = ezdxf.options  # type: ignore[attr-defined]
    before, options.write_fixed_meta_data_for_testing = options.write_fixed_meta_data_for_testing, True  # no dates
    try:
        document = new("R2000", units=MM)
        document.layers.add(_LAYER, color=_RED_ACI)
        space = document.modelspace()
        space.reset_extents((0, 0, 0), (page.width, page.height, 0))
        space.reset_limits((0, 0), (page.width, page.height))
        for line in lines:
            run, closed = line.flattened()[0], line.verbs.endswith("Z")
            points = [(round(x - page.x, 3), round(page.bottom - y, 3)) for x, y in run]
            points = points[:-1] if closed and points[0] == points[-1] else points
            space.add_lwpolyline(points, "xy", close=closed, dxfattribs={"layer": _LAYER})
        text = io.StringIO()
        document.write(text)
    finally:
        options.write_fixed_meta_data_for_testing = before
    return text.getvalue().encode("cp1252")
