"""A PDF's page, or a part of it, as a picture. PDFium draws it at the size that it is printed."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from ctypes import c_int, cast, create_string_buffer
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from punchboard.art.photos import is_flat
from punchboard.base.limits import MAX_LENGTH_MM, MAX_PDF_PAGES, MAX_UNDIVIDED_PIXELS
from punchboard.base.problems import InputError, Location, shown_path
from punchboard.base.wording import counted
from punchboard.base.workers import PDFIUM
from punchboard.load.run import Stamp, stamp_of
from punchboard.scene.geometry import MM_PER_POINT, Box, Point
from punchboard.scene.pixels import Edges, Pixels, Size

_WIDEST_BLEED = 6.4  # mm; a wider margin round the trim box holds printer's marks
_FINE = 1_000_000  # steps across a page, since PDFium maps a point only to whole pixels


@dataclass(frozen=True)
class PdfPage:
    """The `part` of a page that is shown, in mm from the top left of the page as a viewer turns it.

    By default that is its trim box, and `bleed` is how far its art runs on past that.
    """

    file: Path
    stamp: Stamp
    number: int
    paper: Point
    part: Box
    bleed: float = 0
    is_opaque: bool = False
    named_at: Location | None = field(default=None, compare=False)

    is_scalable = True

    @classmethod
    def open(cls, file: Path, element: str, named_at: Location | None) -> PdfPage:
        """`element` is what follows the `#`: `3`, or `3@63x88+10+15` for that size at that place on the page."""
        typed, _, place = element.partition("@")
        name, stamp = shown_path(file), stamp_of(file)
        with _opened(file, named_at) as document:
            if not 1 <= (number := int(typed or len(document) == 1)) <= len(document):
                hint = f'name one, as in "{file.name}#1"; or to print each as a card: punchboard build {name}'
                raise InputError(f'"{name}" has {counted(len(document), "page")}', named_at, hint)
            with closing(document[number - 1]) as page:
                paper, part, bleed = _boxes(page)
        if place:
            width, height, x, y = map(float, place.replace("x", "+").split("+"))
            part, bleed = Box(x, y, width, height), 0
        if min(part[2:]) < 1 or max(paper) > MAX_LENGTH_MM or not Box(0, 0, *paper).overlap(part):
            raise InputError(f'"{name}#{element}" must be on its page, and 1 to {MAX_LENGTH_MM:,} mm across', named_at)
        return cls(Path(os.path.abspath(file)), stamp, number, paper, part, bleed, bool(place), named_at)

    @property
    def size(self) -> Size:
        """Its proportions, in hundredths of a mm."""
        return round(100 * self.part.width), round(100 * self.part.height)

    @property
    def is_trimmed(self) -> bool:
        return self.part.width < self.paper[0] - 0.2

    @property
    def digest(self) -> str:
        return f"{_digest(self.file, self.stamp)} {self.number} {[round(each, 2) for each in self.part]}"

    def with_bleed(self, placed: Box) -> tuple[PdfPage, Box]:
        """Returns the page with its bleed, and the box of that when the page itself lies at `placed`."""
        bled = replace(self, part=self.part.grown(self.bleed), bleed=0)
        return bled, placed.grown(self.bleed * placed.width / self.part.width)

    def pixels(self, size: Size, part: Edges) -> Pixels:
        """Draws the picture at `size`, and returns one part of it. Bare paper is clear, unless it `is_opaque`."""
        x, y = size[0] / self.part.width, size[1] / self.part.height
        left, top = round(self.part.x * x) + part[0], round(self.part.y * y) + part[1]
        wanted = part[2] - part[0], part[3] - part[1]
        if wanted[0] * wanted[1] > MAX_UNDIVIDED_PIXELS:
            message = f'"{shown_path(self.file)}" is over the limit of {MAX_UNDIVIDED_PIXELS // 10**6} megapixels'
            raise InputError(f"{message} at this size", self.named_at, "use a lower --dpi")
        with (
            _opened(self.file, self.named_at, forms=True) as document,
            closing(document[self.number - 1]) as page,
            closing(pypdfium2.PdfBitmap.new_native(*wanted, raw.FPDFBitmap_BGRA)) as bitmap,
        ):
            bitmap.fill_rect((255, 255, 255, 255 * self.is_opaque), 0, 0, *wanted)
            whole = round(self.paper[0] * x), round(self.paper[1] * y)
            _show_form_fields(page)
            raw.FPDF_RenderPageBitmap(bitmap, page, -left, -top, *whole, 0, raw.FPDF_ANNOT | raw.FPDF_PRINTING)
            image = Image.frombytes("RGBA", wanted, bitmap.buffer, "raw", "BGRA")
        if image.getchannel("A").getextrema()[0] != 255:
            return Pixels(image)
        image = image.convert("RGB")
        return Pixels(image, not is_flat(image))

    def on_paper(self, size: Size) -> Image.Image:
        return replace(self, is_opaque=True).pixels(size, (0, 0, *size)).image

    def text(self) -> str:
        with (
            _opened(self.file, self.named_at) as document,
            closing(document[self.number - 1]) as page,
            closing(page.get_textpage()) as text,
        ):
            return str(text.get_text_bounded()).strip()


def pages_in(file: Path) -> list[PdfPage]:
    with _opened(file, None) as document:
        count = len(document)
    return [PdfPage.open(file, str(number), None) for number in range(1, count + 1)]


@contextmanager
def _opened(file: Path, named_at: Location | None, *, forms: bool = False) -> Iterator[Any]:
    """Holds PDFium's lock while the file is open. It is opened for each use, since an open PDF keeps its pictures."""
    name = f'"{shown_path(file)}"'
    try:
        with PDFIUM, file.open("rb") as stream, closing(pypdfium2.PdfDocument(stream)) as document:
            if forms and document.get_formtype() == raw.FORMTYPE_ACRO_FORM:
                document.init_forms()  # this sets the text of fields that were filled by a script
            if len(document) > MAX_PDF_PAGES:
                raise InputError(f"{name} is over the limit of {MAX_PDF_PAGES:,} pages", named_at)
            yield document
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}", named_at) from None
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            hint = "open it with its password, and save a copy that has none"
            raise InputError(f"{name} is locked with a password", named_at, hint) from None
        raise InputError(f"{name} is damaged, or is not a PDF", named_at, "download or export it again") from None


def _show_form_fields(page: Any) -> None:
    """PDFium prints every annotation but a form's fields, so these become stamps. The file is not changed."""
    stamp = cast(create_string_buffer("Stamp\0".encode("utf-16-le")), raw.FPDF_WIDESTRING)
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        if raw.FPDFAnnot_GetSubtype(annotation) == raw.FPDF_ANNOT_WIDGET:
            raw.FPDFAnnot_SetStringValue(annotation, b"Subtype", stamp)
        raw.FPDFPage_CloseAnnot(annotation)


def _boxes(page: Any) -> tuple[Point, Box, float]:
    """Returns a page's size, its trim box and the width of its bleed."""
    whole = Box(0, 0, *(side * MM_PER_POINT for side in page.get_size()))

    def shown(box: tuple[float, ...] | None) -> Box:
        corners, x, y = [], c_int(), c_int()
        for corner in (box[:2], box[2:]) if box else ():
            raw.FPDF_PageToDevice(page, 0, 0, _FINE, _FINE, 0, *corner, x, y)
            corners.append((x.value * whole.width / _FINE, y.value * whole.height / _FINE))
        return (Box.around(corners).overlap(whole) if corners else None) or whole

    trim, bled = shown(page.get_trimbox(fallback_ok=False)), shown(page.get_bleedbox(fallback_ok=False))
    bleed = min(trim.x - bled.x, trim.y - bled.y, bled.right - trim.right, bled.bottom - trim.bottom)
    return whole[2:], trim, bleed if 0.1 < bleed <= _WIDEST_BLEED else 0


@lru_cache(maxsize=4096)
def _digest(file: Path, _: Stamp) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
