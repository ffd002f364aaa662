"""Scene items as PDF drawing operators."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from itertools import groupby
from operator import itemgetter

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFDocument, PDFObject, PDFObjectReference

from punchboard.scene.color import Color
from punchboard.scene.detail import in_detail
from punchboard.scene.geometry import IDENTITY, Box
from punchboard.scene.items import GlyphRun, Gradient, Group, Image, Item, Shape, Stroke
from punchboard.scene.path import Path
from punchboard.scene.walk import ink_box, leaves
from punchboard.write import pdf_objects
from punchboard.write.numbers import decimal, decimals, path_text
from punchboard.write.pdf_fonts import EmbeddedFonts, Shown
from punchboard.write.pdf_images import PdfImages

_EVERYWHERE = Box(-10_000, -10_000, 20_000, 20_000)
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}


class SharedObjects:
    """The fonts, images and forms that a document stores once, however many pages use them."""

    def __init__(self, document: PDFDocument, images: PdfImages, for_pixels: bool) -> None:
        self.document, self.images, self.for_pixels = document, images, for_pixels
        self.fonts = EmbeddedFonts(document)
        self._stored: dict[Hashable, tuple[str, PDFObjectReference]] = {}

    def store(self, key: Hashable, make: Callable[[], PDFObject]) -> tuple[str, PDFObjectReference]:
        if key not in self._stored:
            reference = self.document.Reference(make())
            self._stored[key] = f"R{len(self._stored)}", reference
        return self._stored[key]


class Content:
    """One content stream, with the resources that it uses. Its colours are RGB, unless a subclass says otherwise."""

    def __init__(self, shared: SharedObjects) -> None:
        self._shared = shared
        self._lines: list[str] = []
        self._resources: dict[str, dict[str, PDFObjectReference]] = {}

    def text(self) -> str:
        return "\n".join(self._lines)

    def resources(self) -> PDFDictionary:
        return PDFDictionary({category: PDFDictionary(names) for category, names in self._resources.items()})

    def draw(self, item: Item) -> None:
        if isinstance(item, Shape):
            self._shape(item)
        elif isinstance(item, GlyphRun):
            self._glyphs(item)
        elif isinstance(item, Image):
            for bitmap, box in in_detail(item):
                name = self._use("XObject", bitmap, partial(self._shared.images.add, bitmap))
                self._lines.append(f"q {decimals((box.width, 0, 0, -box.height, box.x, box.bottom))} cm /{name} Do Q")
        elif item.opacity < 1:
            name = self._use("XObject", item, lambda: self._form(item))
            self._lines.append(f"q {self._alpha(item.opacity, item.opacity)}/{name} Do Q")
        elif item.shared and item.items:
            self._lines.append(f"/{self._use('XObject', item, lambda: self._form(item))} Do")
        else:
            self._group(item)

    def _blank(self) -> Content:
        return Content(self._shared)

    def _fill_color(self, color: Color) -> str:
        return _rgb(color)

    def _shading(self, gradient: Gradient) -> PDFObject:
        return pdf_objects.shading(gradient, "/DeviceRGB", [color[:3] for color in gradient.colors])

    def _pen(self, stroke: Stroke) -> str:
        # A stroke's colour operator is the fill's, in capitals.
        return f"{self._fill_color(stroke.color).upper()} {_line_style(stroke)}"

    def _use(self, category: str, key: Hashable, make: Callable[[], PDFObject]) -> str:
        name, reference = self._shared.store((category, key), make)
        self._resources.setdefault(category, {})[name] = reference
        return name

    def _group(self, group: Group) -> None:
        if not group.items or (group.clip is not None and not group.clip.points):
            return
        matrix = group.transform
        setup = f"{decimals(matrix[:4], 6)} {decimals(matrix[4:], 4)} cm " if matrix != IDENTITY else ""
        setup += f"{_path(group.clip)}W n" if group.clip else ""
        if setup:
            self._lines.append(f"q {setup}")
        for item in group.items:
            self.draw(item)
        if setup:
            self._lines.append("Q")

    def _form(self, group: Group) -> PDFObject:
        content = self._blank()
        content._group(group)
        entries: dict[str, object] = {"Type": "/XObject", "Subtype": "/Form", "Resources": content.resources()}
        box = _EVERYWHERE
        if group.opacity < 1:
            # Viewers allocate a buffer the size of a transparency group's box.
            box = (ink_box(group) or Box(0, 0, 0, 0)).grown(2 + _stroke_reach(group))
            entries["Group"] = "<</S/Transparency>>"
        entries["BBox"] = f"[{decimals((box.x, box.y, box.right, box.bottom))}]"
        return pdf_objects.stream(content.text(), entries)

    def _alpha(self, fill: float, stroke: float) -> str:
        state = decimal(fill), decimal(stroke)
        return f"/{self._use('ExtGState', state, lambda: PDFDictionary({'ca': state[0], 'CA': state[1]}))} gs "

    def _paint(self, operators: str, fill_alpha: float, stroke_alpha: float = 1) -> None:
        is_opaque = fill_alpha == stroke_alpha == 1
        self._lines.append(operators if is_opaque else f"q {self._alpha(fill_alpha, stroke_alpha)}{operators} Q")

    def _shape(self, shape: Shape) -> None:
        path, fill, stroke, even_odd = shape
        if not path.points:
            return
        outline, rule = _path(path), "*" if even_odd else ""
        if isinstance(fill, Gradient):
            gradient, fill = fill, None
            name = self._use("Shading", gradient, lambda: self._shading(gradient))
            self._lines.append(f"q {outline}W{rule} n /{name} sh Q")
        if fill and stroke and fill.alpha == stroke.color.alpha == 1:
            self._lines.append(f"{self._fill_color(fill)} {self._pen(stroke)} {outline}B{rule}")
            return
        if fill:
            self._paint(f"{self._fill_color(fill)} {outline}f{rule}", fill.alpha)
        if stroke:
            self._paint(f"{self._pen(stroke)} {outline}S", 1, stroke.color.alpha)

    def _glyphs(self, run: GlyphRun) -> None:
        if shown := self._shared.fonts.visible(run):
            text = f"{self._fill_color(run.color)} {self._text_object(run, shown)}"
            if self._shared.for_pixels:
                # PDFium snaps small letters to pixels and blurs them, unless they have a stroke, even a clear one.
                self._paint(f"2 Tr {text}", run.color.alpha, stroke_alpha=0)
            else:
                self._paint(text, run.color.alpha)
            return
        self._glyph_outlines(run)
        if shown := self._shared.fonts.invisible(run):
            self._lines.append(f"q 3 Tr {self._text_object(run, shown)} Q")

    def _glyph_outlines(self, run: GlyphRun) -> None:
        """Draw text as shapes. Each glyph is a form in thousandths of an em, so that the file stores it once."""
        parts = []
        for glyph, (x, y) in run.placed():
            if (outline := run.font.outline(glyph.id)).points:
                name = self._use("XObject", outline, partial(_glyph_form, outline))
                parts.append(f"q 1 0 0 1 {decimals((x * 1000, y * 1000), 1)} cm /{name} Do Q")
        size = decimal(run.size / 1000, 8)
        place = f"{size} 0 0 {size} {decimals(run.origin)} cm"
        self._paint(f"q {self._fill_color(run.color)} {place} {' '.join(parts)} Q", run.color.alpha)

    def _text_object(self, run: GlyphRun, shown: list[Shown]) -> str:
        parts = []
        for subset, stretch in groupby(shown, itemgetter(0)):
            self._resources.setdefault("Font", {})[subset.resource] = subset.reference
            parts.append(f"/{subset.resource} 1 Tf[{''.join(map(itemgetter(1), stretch)).replace('><', '')}]TJ")
        size = decimal(run.size, 4)
        return f"BT {size} 0 0 -{size} {decimals(run.origin)} Tm {' '.join(parts)} ET"


def _stroke_reach(group: Group) -> float:
    """Return how far sharp corners, square caps and stretched strokes may stick out of the group's `ink_box`."""
    strokes = ((leaf.stroke, matrix) for leaf, matrix in leaves(group) if isinstance(leaf, Shape) and leaf.stroke)
    reaches = (
        stroke.width * math.hypot(*matrix[:4]) * (min(stroke.miter_limit, 100) if stroke.join == "miter" else 1) / 2
        for stroke, matrix in strokes
    )
    return max(reaches, default=0)


def _glyph_form(outline: Path) -> PDFObject:
    box = Box.around(outline.points).grown(1)
    edges = decimals((edge * 1000 for edge in (box.x, box.y, box.right, box.bottom)), 1)
    entries = {"Type": "/XObject", "Subtype": "/Form", "Resources": "<<>>", "BBox": f"[{edges}]"}
    return pdf_objects.stream(path_text(outline, pdf_objects.PATH_STEPS, 1000, 1) + "f", entries)


@lru_cache(maxsize=512)
def _path(path: Path) -> str:
    return path_text(path, pdf_objects.PATH_STEPS)


@lru_cache(maxsize=512)
def _rgb(color: Color) -> str:
    # Channels are rounded to 8 bits, as in SVG, so that both formats show the same colour.
    return decimals((round(channel * 255) / 255 for channel in color[:3]), 4) + " rg"


@lru_cache(maxsize=512)
def _line_style(stroke: Stroke) -> str:
    style = f"{_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j [{decimals(stroke.dash)}] 0 d"
    style += f" {decimal(stroke.miter_limit)} M" if stroke.join == "miter" else ""
    return f"{decimal(stroke.width, 4)} w {style}"
