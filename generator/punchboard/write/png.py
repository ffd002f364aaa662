"""A scene as pixels, by rendering our own PDF of it, so that the two cannot disagree."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from punchboard.base.limits import MAX_PIXELS
from punchboard.base.problems import InputError
from punchboard.base.workers import PDFIUM
from punchboard.scene.detail import cropped
from punchboard.scene.geometry import MM_PER_INCH, Box
from punchboard.scene.items import Group, Item, Shape
from punchboard.scene.walk import bitmaps_in
from punchboard.write.png_encoding import png_bytes

if TYPE_CHECKING:
    from PIL import Image

    from punchboard.scene.piece import Page

_MOST_RAW_PIXELS = 16_000_000
_HAIRLINE = 0.08  # mm, a pixel at 300 dpi; a wider line stays solid, so that it shows in a thumbnail


def pixel_size(box: Box, dpi: float) -> tuple[int, int]:
    width, height = (max(1, round(length / MM_PER_INCH * dpi)) for length in (box.width, box.height))
    if width * height > MAX_PIXELS:
        most = int(dpi * (MAX_PIXELS / (width * height)) ** 0.5)
        message = f"{width:,} x {height:,} pixels is over the limit of {MAX_PIXELS // 10**6} megapixels"
        raise InputError(message, hint=f"use at most {most} dpi")
    return width, height


@dataclass(frozen=True)
class Raster:
    """A page ready to be rendered. It is plain data, so a worker process can finish it."""

    pdf: bytes
    size: tuple[int, int]
    dpi: float
    title: str = ""
    credit: str = ""

    @classmethod
    def of(cls, page: Page, dpi: float, title: str = "", credit: str = "") -> Raster:
        from punchboard.write.pdf import pdf_chunks  # workers only render, and start sooner without reportlab

        size = pixel_size(page.box, dpi)
        scene = cropped(page.scene, page.box, dpi / MM_PER_INCH)
        page = replace(page, scene=_with_faint_hairlines(scene, MM_PER_INCH / dpi))
        stored = sum(bitmap.width * bitmap.height for bitmap in bitmaps_in(page.scene))
        # Uncompressed, a contact sheet's pictures would fill the memory. They are shown too small for JPEG to matter.
        is_crowded = stored > max(_MOST_RAW_PIXELS, 3 * size[0] * size[1])
        pdf = b"".join(pdf_chunks([page], for_pixels=True, images="print" if is_crowded else "raw"))
        return cls(pdf, size, dpi, title, credit)

    def image(self) -> Image.Image:
        """Render the page as RGBA, transparent where nothing is drawn."""
        import pypdfium2
        from PIL import Image

        with PDFIUM:
            document = pypdfium2.PdfDocument(self.pdf)
            # PdfPage.render rounds its size up, so draw into a bitmap of the exact size.
            bitmap = pypdfium2.PdfBitmap.new_native(*self.size, pypdfium2.raw.FPDFBitmap_BGRA)
            page = document[0]
            pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *self.size, 0, 0)
            image = Image.frombytes("RGBA", self.size, bitmap.buffer, "raw", "BGRA")
            bitmap.close()
            document.close()
        return image

    def png(self) -> bytes:
        return png_bytes(self.image(), self.dpi, self.title, self.credit)


def opaque_png(raster: Raster) -> bytes:
    from PIL import Image

    art = raster.image()
    image = Image.new("RGB", art.size, "white")
    image.paste(art, mask=art)
    return png_bytes(image, raster.dpi, raster.title, raster.credit)


def _with_faint_hairlines(scene: Group, pixel: float) -> Group:
    """Fade each line that is finer than a `pixel` (in mm), because PDFium draws it a whole pixel wide.

    A group without such a line stays the same object, so that shared art is still stored once.
    """
    finest = min(pixel, _HAIRLINE)
    done: dict[tuple[int, float], Group] = {}

    def visit(item: Item, scale: float) -> Item:
        if isinstance(item, Group):
            return visit_group(item, scale)
        if isinstance(item, Shape) and (stroke := item.stroke) and stroke.width * scale < finest:
            return item._replace(stroke=stroke._replace(color=stroke.color.faded(stroke.width * scale / pixel)))
        return item

    def visit_group(group: Group, scale: float) -> Group:
        if (key := (id(group), scale)) not in done:
            inner = scale * group.transform.scale
            items = tuple([visit(item, inner) for item in group.items])
            is_same = all(new is old for new, old in zip(items, group.items, strict=True))
            done[key] = group if is_same else replace(group, items=items)
        return done[key]

    return visit_group(scene, 1)
