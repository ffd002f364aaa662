"""Having resvg draw an SVG, and mending beforehand what it would draw wrongly or leave out."""

import io
from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from punchboard.art.svg.css import restyle
from punchboard.art.svg.drawing import CURRENT_COLOR, TINT
from punchboard.art.svg.text import TextFault, set_text
from punchboard.art.svg.values import viewport_of
from punchboard.base.problems import InputError, Location
from punchboard.load.run import Run
from punchboard.scene.geometry import Box

_PROBE_PIXELS = 1024
_MOST_WARNINGS_PROBED = 10


@dataclass(frozen=True)
class PreparedSvg:
    """All that resvg needs: it reads no file but these fonts."""

    text: str
    file: Path
    fonts: tuple[Path, ...]

    def rendered(self, width: int, height: int) -> Image.Image:
        # `Image.open` would take a large one for an attack.
        return PngImageFile(io.BytesIO(self.png(width, height))).convert("RGBA")

    def png(self, width: int | None = None, height: int | None = None) -> bytes:
        """As large as fits in this many pixels, or at its own size. A tint that is not filled in is black."""
        import resvg_py

        try:
            return resvg_py.svg_to_bytes(
                svg_string=TINT.sub("black", self.text),
                width=width,
                height=height,
                dpi=96,
                skip_system_fonts=True,
                font_files=[str(font) for font in self.fonts] or None,
            )
        except BaseException as error:  # a panic in Rust is no Exception, and its class cannot be imported
            if not isinstance(error, ValueError) and type(error).__name__ != "PanicException":
                raise
            raise InputError(f"this SVG cannot be drawn: {error}", Location(self.file)) from None

    def of(self, root: Element) -> "PreparedSvg":
        """Another tree, with the same fonts."""
        return replace(self, text=ElementTree.tostring(root, encoding="unicode"))


def prepared(root: Element, file: Path, run: Run, *, crop: bool) -> PreparedSvg:
    """The tree is changed. `currentColor` becomes a tint, and with `crop` the canvas becomes the box of the ink."""
    if viewport := viewport_of(root):
        _set_size(root, viewport.width, viewport.height, viewport.view_box)
    fonts, faults = set_text(root, file, run)
    svg = PreparedSvg("", file, tuple(fonts))
    if crop:
        _crop(root, svg)
    if faults:
        _report(faults, root, svg, run)
    svg = svg.of(root)
    if root.get("color", CURRENT_COLOR) != CURRENT_COLOR or CURRENT_COLOR not in svg.text:
        return svg
    root.set("color", f"var(--{CURRENT_COLOR}, black)")
    return svg.of(root)


def _set_size(root: Element, width: float, height: float, view_box: Box) -> None:
    scale = _PROBE_PIXELS / max(width, height)  # resvg rounds the size to whole pixels
    root.set("width", repr(width * scale))
    root.set("height", repr(height * scale))
    root.set("viewBox", " ".join(map(repr, view_box)))


def _crop(root: Element, svg: PreparedSvg) -> None:
    """Looks well past the canvas, where spare icons are often kept, and then closely at what it found."""
    viewport = viewport_of(root)
    box = viewport.view_box if viewport else Box(0, 0, 1000, 1000)
    box = box.grown(max(box.width, box.height))
    for margin in (2, 0):
        _set_size(root, box.width, box.height, box)
        image = svg.of(root).rendered(_PROBE_PIXELS, _PROBE_PIXELS)
        left, top, right, bottom = image.getbbox() or (0, 0, *image.size)
        across, down = box.width / image.width, box.height / image.height
        box = Box(box.x + left * across, box.y + top * down, (right - left) * across, (bottom - top) * down)
        box = box.grown(margin * across)
    _set_size(root, box.width, box.height, box)


def _report(faults: Sequence[TextFault], root: Element, svg: PreparedSvg, run: Run) -> None:
    """Only faults that show count, since designers keep notes and spare text off the canvas or under the art."""

    def without(hidden: Collection[TextFault]) -> bytes:
        before = {fault.element: dict(fault.element.attrib) for fault in hidden}
        for element in before:
            restyle(element, {"display": "none"})
        picture = svg.of(root).rendered(_PROBE_PIXELS // 2, _PROBE_PIXELS // 2).tobytes()
        for element, attributes in before.items():
            element.attrib = attributes
        return picture

    whole = without(())
    errors = [fault for fault in faults if fault.problem.severity == "error"]
    if errors and without(errors) != whole:
        first = bisect_left(range(1, len(errors)), True, key=lambda count: without(errors[:count]) != whole)
        raise InputError.of([errors[first].problem])
    warnings = dict.fromkeys(fault.problem for fault in faults if fault.problem.severity == "warning")
    for number, warning in enumerate(warnings):
        if number >= _MOST_WARNINGS_PROBED or without([each for each in faults if each.problem == warning]) != whole:
            run.problems.add(warning)
