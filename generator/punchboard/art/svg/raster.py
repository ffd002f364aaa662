"""Has resvg draw an SVG that cannot stay vector, after mending what resvg would draw wrongly or leave out."""

from __future__ import annotations

import hashlib
import io
import threading
from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from punchboard.art.svg.css import restyle
from punchboard.art.svg.drawing import CURRENT_COLOR, TINT, Tint
from punchboard.art.svg.strips import Strips
from punchboard.art.svg.styling import Palette, tint_color, tinted_text
from punchboard.art.svg.text import TextFault, set_text
from punchboard.art.svg.values import viewport_of
from punchboard.base.limits import MAX_FILTER_PIXELS, MAX_UNDIVIDED_PIXELS
from punchboard.base.problems import InputError, Location
from punchboard.load.run import Run
from punchboard.scene.color import Color
from punchboard.scene.geometry import Box
from punchboard.scene.pixels import LARGE_PIXELS, Edges, Pixels, Size

_PROBE_PIXELS, _SMALL_PROBE_PIXELS = 1024, 512  # the sides of the test renderings that find sizes and faults
_MOST_WARNINGS_PROBED = 10


class RasterSvg:
    """SVG with gradients, clips, text or the like, drawn by resvg at the size it is printed."""

    is_scalable = True

    def __init__(self, svg: PreparedSvg, size: Size | None = None) -> None:
        self._svg = svg
        self._tints = list(dict.fromkeys(Tint(found[1], found[2]) for found in TINT.finditer(svg.text)))
        self._tinted: dict[tuple[Color, ...], RasterSvg] = {}
        self._strips: dict[Size, Strips | None] = {}
        self._drawn: dict[tuple[Size, int], bytes] = {}  # each strip as a PNG, since the parts in a row share it
        self._lock = threading.Lock()
        self.size: Size = size or svg.rendered(_SMALL_PROBE_PIXELS, _SMALL_PROBE_PIXELS).size

    def tinted(self, palette: Palette) -> RasterSvg:
        """Returns a copy with its tints filled in from the palette. Until then they are black."""
        if not self._tints:
            return self
        svg = self._svg
        key = tuple(tint_color(tint, palette, svg.file) for tint in self._tints)
        if key not in self._tinted:
            self._tinted[key] = RasterSvg(replace(svg, text=tinted_text(svg.text, palette, svg.file)), self.size)
        return self._tinted[key]

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self._svg.text.encode()).hexdigest()

    def pixels(self, size: Size, part: Edges) -> Pixels:
        """Draws the picture at `size`, and returns one part of it."""
        _refuse_slow_filters(self._svg.filter_cover * size[0] * size[1], self._svg.file)
        if size[0] * size[1] > LARGE_PIXELS and (strips := self._strips_at(size)):
            return Pixels(self._from_strips(strips, size, part))
        image = self._svg.rendered(size[0], size[1] + 1)
        return Pixels((image if image.size == size else image.resize(size, Image.Resampling.LANCZOS)).crop(part))

    def _strips_at(self, size: Size) -> Strips | None:
        with self._lock:
            if size not in self._strips:
                root = ElementTree.fromstring(self._svg.text)
                viewport = viewport_of(root)
                self._strips[size] = viewport and Strips(root, viewport, size)
        strips = self._strips[size]
        if size[0] * (strips.height if strips else size[1]) > MAX_UNDIVIDED_PIXELS:
            message = f"this SVG cannot be drawn in parts, and is over {MAX_UNDIVIDED_PIXELS // 10**6} megapixels whole"
            raise InputError(message, Location(self._svg.file), "use a lower --dpi, or fewer filters on large groups")
        return strips

    def _from_strips(self, strips: Strips, size: Size, part: Edges) -> Image.Image:
        left, top, right, bottom = part
        image = Image.new("RGBA", (right - left, bottom - top))
        for start in range(top - top % strips.height, bottom, strips.height):
            with self._lock:
                if (size, start) not in self._drawn:
                    self._drawn[size, start] = self._svg.with_tree(strips.tree(start)).png()
            image.paste(PngImageFile(io.BytesIO(self._drawn[size, start])), (-left, start - top))
        return image.convert("RGB") if image.getchannel("A").getextrema()[0] == 255 else image


@dataclass(frozen=True)
class PreparedSvg:
    """An SVG's source and its fonts' files, which are the only files that resvg may read.

    `filter_cover` is the area that its filters work on, as a multiple of its own.
    """

    text: str
    file: Path
    fonts: tuple[Path, ...]
    filter_cover: float = 0

    def rendered(self, width: int, height: int) -> Image.Image:
        # `Image.open` would refuse a large image as a decompression bomb.
        return PngImageFile(io.BytesIO(self.png(width, height))).convert("RGBA")

    def png(self, width: int | None = None, height: int | None = None) -> bytes:
        """Draws it as large as fits in this many pixels, or at its own size. A tint that is not filled in is black."""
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

    def with_tree(self, root: Element) -> PreparedSvg:
        """Returns another SVG with the same fonts."""
        return replace(self, text=ElementTree.tostring(root, encoding="unicode"))


def prepared(root: Element, file: Path, run: Run, *, crop: bool) -> PreparedSvg:
    """Rewrites the tree for resvg. `currentColor` becomes a tint, and with `crop` the canvas shrinks to the ink."""
    if viewport := viewport_of(root):
        _set_size(root, viewport.width, viewport.height, viewport.view_box)
    fonts, faults = set_text(root, file, run)
    svg = PreparedSvg("", file, tuple(fonts), _filter_cover(root, file))
    if crop:
        _crop(root, svg)
    if faults:
        _report(faults, root, svg, run)
    svg = svg.with_tree(root)
    if root.get("color", CURRENT_COLOR) != CURRENT_COLOR or CURRENT_COLOR not in svg.text:
        return svg
    root.set("color", f"var(--{CURRENT_COLOR}, black)")
    return svg.with_tree(root)


def _filter_cover(root: Element, file: Path) -> float:
    """Measures the filters before any test rendering, so that a file that is far too slow is refused at once."""
    viewport = viewport_of(root)
    if viewport is None or root.find(".//{*}filter") is None:
        return 0
    size = max(1, round(viewport.width)), max(1, round(viewport.height))
    pixels = Strips(root, viewport, size).filter_pixels
    _refuse_slow_filters(pixels, file)
    return pixels / (size[0] * size[1])


def _refuse_slow_filters(pixels: float, file: Path) -> None:
    if pixels > MAX_FILTER_PIXELS:
        amounts = f"{pixels / 10**6:,.0f} megapixels, over the limit of {MAX_FILTER_PIXELS // 10**6}"
        hint = "that would take minutes; save it as PNG, or use fewer or smaller blurs"
        raise InputError(f"the filters of this SVG work on {amounts}", Location(file), hint)


def _set_size(root: Element, width: float, height: float, view_box: Box) -> None:
    scale = _PROBE_PIXELS / max(width, height)  # resvg rounds the size to whole pixels
    root.set("width", repr(width * scale))
    root.set("height", repr(height * scale))
    root.set("viewBox", " ".join(map(repr, view_box)))


def _crop(root: Element, svg: PreparedSvg) -> None:
    """Shrinks the canvas to the ink. A first pass looks well past it, where spare icons are often kept."""
    viewport = viewport_of(root)
    box = viewport.view_box if viewport else Box(0, 0, 1000, 1000)
    box = box.grown(max(box.width, box.height))
    for margin in (2, 0):
        _set_size(root, box.width, box.height, box)
        image = svg.with_tree(root).rendered(_PROBE_PIXELS, _PROBE_PIXELS)
        left, top, right, bottom = image.getbbox() or (0, 0, *image.size)
        across, down = box.width / image.width, box.height / image.height
        box = Box(box.x + left * across, box.y + top * down, (right - left) * across, (bottom - top) * down)
        box = box.grown(margin * across)
    _set_size(root, box.width, box.height, box)


def _report(faults: Sequence[TextFault], root: Element, svg: PreparedSvg, run: Run) -> None:
    """Reports only faults whose text shows, since designers keep notes and spare text off the canvas or under art.

    Text shows if hiding it changes a small rendering.
    """

    def without(hidden: Collection[TextFault]) -> bytes:
        before = {fault.element: dict(fault.element.attrib) for fault in hidden}
        for element in before:
            restyle(element, {"display": "none"})
        picture = svg.with_tree(root).rendered(_SMALL_PROBE_PIXELS, _SMALL_PROBE_PIXELS).tobytes()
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
