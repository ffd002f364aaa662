"""Pages of scenes as one PDF, through reportlab's document model."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from typing import Literal

from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFDocument, PDFPage

from punchboard.base.workers import Track, untracked
from punchboard.scene.geometry import MM_PER_POINT, Box
from punchboard.scene.piece import Page
from punchboard.write.numbers import decimals
from punchboard.write.pdf_content import Content, SharedObjects
from punchboard.write.pdf_images import PdfImages, Storage
from punchboard.write.pdf_objects import stream

Flip = Literal["long-edge", "short-edge"]

_DUPLEX = {"long-edge": "/DuplexFlipLongEdge", "short-edge": "/DuplexFlipShortEdge"}


def pdf_bytes(pages: Iterable[Page], title: str = "", credit: str = "", duplex: Flip | None = None) -> bytes:
    return b"".join(pdf_chunks(pages, title, credit, duplex))


def pdf_chunks(
    pages: Iterable[Page],
    title: str = "",
    credit: str = "",
    duplex: Flip | None = None,
    *,
    for_pixels: bool = False,
    images: Storage = "print",
    track: Track = untracked,
) -> Iterator[bytes]:
    """Yield a vector PDF at true size, a little at a time. The same pages always give the same bytes.

    `for_pixels` is for a PDF that is only made to be rendered as a PNG.
    """
    document = PDFDocument(invariant=1, pdfVersion=(1, 7))
    document.setTitle(title)
    document.setAuthor("")
    document.setSubject(credit)
    document.setCreator("Punchboard")
    document.info.digest(document.signature)
    preferences = {"PrintScaling": "/None"} | ({"Duplex": _DUPLEX[duplex]} if duplex else {})
    document.Catalog.ViewerPreferences = PDFDictionary(preferences)
    shared = SharedObjects(document, PdfImages(images, track), for_pixels)
    return document_chunks(pages, shared, lambda: Content(shared))


def document_chunks(
    pages: Iterable[Page], shared: SharedObjects, new_content: Callable[[], Content]
) -> Iterator[bytes]:
    """Add the pages to `shared.document`, one at a time to save memory, and yield the file."""
    document = shared.document
    for page in pages:
        content = new_content()
        content.draw(page.scene)
        scale, box = 1 / MM_PER_POINT, page.box
        to_points = decimals((scale, 0, 0, -scale, -box.x * scale, box.bottom * scale), 7)
        pdf_page = PDFPage()
        pdf_page.MediaBox = _in_points(box, box)
        if page.trim_box:
            pdf_page.TrimBox, pdf_page.BleedBox = _in_points(page.trim_box, box), _in_points(box, box)
        # `cm` turns millimetres with y down into points with y up, and `M` sets the mitre limit.
        pdf_page.Contents = stream(f"{to_points} cm 4 M\n{content.text()}")
        pdf_page.Resources = content.resources()
        document.addPage(pdf_page)
    shared.fonts.finish()
    with closing(shared.images):
        yield from _chunks(document)


def _chunks(document: PDFDocument) -> Iterator[bytes]:
    """Yield the file an object at a time. reportlab's own loop would hold every picture in memory, twice."""
    document.Catalog.Outlines = None
    root, info = document.Reference(document.Catalog), document.Reference(document.info)
    yield (header := pdfdoc.PDFFile(document._pdfVersion).format(document))
    offset, written = len(header), list[str]()
    while name := document.numberToId.get(len(written) + 1):  # writing one object may add others
        yield (data := pdfdoc.PDFIndirectObject(name, document.idToObject[name]).format(document))
        document.idToOffset[name] = offset
        offset += len(data)
        written.append(name)
    table = pdfdoc.PDFCrossReferenceTable()
    table.addsection(0, written)
    trailer = pdfdoc.PDFTrailer(offset, len(written) + 1, Root=root, Info=info, ID=document.ID())
    yield table.format(document) + trailer.format(document)


def _in_points(box: Box, page: Box) -> PDFArray:
    edges = box.x - page.x, page.bottom - box.bottom, box.right - page.x, page.bottom - box.y
    return PDFArray([decimals((edge / MM_PER_POINT for edge in edges), 4)])
