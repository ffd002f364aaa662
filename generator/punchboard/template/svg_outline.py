"""The outline of all that an SVG file draws."""

import pathlib
from xml.etree.ElementTree import Element

import pyclipper

from punchboard.art.picture_names import split_element
from punchboard.art.svg.css import style_of
from punchboard.art.svg.reading import svg_tree
from punchboard.art.svg.source import is_svg
from punchboard.art.svg.vector import to_drawing
from punchboard.base.limits import MAX_OUTLINE_CORNERS, MAX_OUTLINE_POINTS, MAX_TEXT_FILE_BYTES
from punchboard.base.problems import InputError
from punchboard.base.wording import counted
from punchboard.load.nodes import Text
from punchboard.load.run import Run, named_path
from punchboard.scene.geometry import Box, Point, scaling, translation
from punchboard.scene.items import Shape
from punchboard.scene.microns import MICRONS_PER_MM, Rings, combined, in_microns, offset_rings
from punchboard.scene.path import Path
from punchboard.scene.walk import leaves

_TOLERANCE = 0.02  # mm: how far the cut may stray from a curve, and the widest crack between shapes that is closed
_SPECK = 0.25 * MICRONS_PER_MM**2  # a hole or an island of less area is dropped unsaid
_DECORATION = "filter", "mix-blend-mode", "vector-effect", "shape-rendering", "stroke-dasharray", "paint-order"


def svg_corners(
    name: Text, folder: pathlib.Path | None, width: float | None, height: float | None, run: Run
) -> list[Point]:
    """Its shapes united, at that width or height or both. A stroke counts by its middle, as a cutter would take it."""
    shapes = _shapes(name, folder, run)
    if sum(len(path.points) for path, _ in shapes) > MAX_OUTLINE_POINTS:
        raise InputError(f'"{name}" is over the limit of {MAX_OUTLINE_POINTS:,} points', name.where, "simplify it")
    points = [point for path, _ in shapes for run in path.flattened() for point in run]
    box = Box.around(points or [(0, 0)])
    if not box.width or not box.height:
        raise InputError(f'"{name}" has no shape to cut along', name.where, "draw the outline as a closed path")
    across, down = width and width / box.width, height and height / box.height
    to_size = translation(-box.x, -box.y).then(scaling(across or down or 1, down or across))
    filled = [ring for path, even_odd in shapes for ring in _filled(path.transformed(to_size), even_odd)]
    crack = _TOLERANCE * MICRONS_PER_MM / 2
    rings = [ring for ring in offset_rings(offset_rings(filled, crack), -crack) if abs(pyclipper.Area(ring)) > _SPECK]
    solid = combined([ring for ring in rings if pyclipper.Orientation(ring)], [], pyclipper.CT_UNION)
    if len(solid) != 1:
        message = f'"{name}" has {len(solid):,} separate shapes, but a piece is one'
        raise InputError(message, name.where, "join them, or name one by its id, as in shapes.svg#meeple")
    if holes := sum(not pyclipper.Orientation(ring) for ring in rings):
        message = f'only the outer edge of "{name}" is cut, and not its {counted(holes, "hole")}'
        run.problems.warn(message, name.where, "fill them in there, and draw any that you will cut by hand as a layer")
    corners = pyclipper.CleanPolygon(solid[0], 3)
    if len(corners) > MAX_OUTLINE_CORNERS:
        message = f'cutting "{name}" takes {len(corners):,} steps, over the limit of {MAX_OUTLINE_CORNERS:,}'
        raise InputError(message, name.where, "simplify it")
    return [(x / MICRONS_PER_MM, y / MICRONS_PER_MM) for x, y in corners]


def _shapes(name: Text, folder: pathlib.Path | None, run: Run) -> list[tuple[Path, bool]]:
    """Each path, and whether it fills by the even-odd rule."""
    file, element = split_element(named_path(name, folder))
    data = run.read_bytes(file, name.where, MAX_TEXT_FILE_BYTES)
    if not is_svg(data, file):
        raise InputError(f'"{name}" is not an SVG file', name.where, "trace its outline in a drawing program")
    root, _ = svg_tree(data, file, element)
    for each in root.iter():
        _make_plain(each)
    if (drawing := to_drawing(root, is_bundled=False)) is None:
        hint = "keep only paths and plain shapes, with no text, picture, clip or mask"
        raise InputError(f'no outline can be read from "{name}"', name.where, hint)
    drawn = leaves(drawing.layer(None))
    return [(leaf.path.transformed(matrix), leaf.even_odd) for leaf, matrix in drawn if isinstance(leaf, Shape)]


def _make_plain(element: Element) -> None:
    """Paint and effects change no outline, and the vector reader refuses many of them."""
    own = {**element.attrib, **style_of(element), "stroke-linejoin": "round", "stroke-linecap": "round"}
    own |= {paint: "#000" for paint in ("fill", "stroke") if own.get(paint, "").startswith("url(")}
    element.attrib = {key: value for key, value in own.items() if key not in (*_DECORATION, "style")}


def _filled(path: Path, even_odd: bool) -> Rings:
    rings = [in_microns(run) for run in path.flattened(_TOLERANCE)]
    filled: Rings = pyclipper.SimplifyPolygons(rings, pyclipper.PFT_EVENODD if even_odd else pyclipper.PFT_NONZERO)
    return filled
