"""A document's bitmaps, decoded and encoded on every core while the file is written."""

from __future__ import annotations

import io
from collections.abc import Generator
from contextlib import closing
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFDocument, PDFObject, PDFStream

from punchboard.base.problems import Problems
from punchboard.base.workers import Track, worked_ahead
from punchboard.scene.items import Bitmap, Quality

if TYPE_CHECKING:
    from PIL import Image

    from punchboard.scene.pixels import Pixels
    from punchboard.write.cmyk import Press

Storage = Quality | Literal["raw"]  # raw is for a PDF that is rendered at once, and never saved


class _Encoded(NamedTuple):
    entries: dict[str, Any]
    data: bytes
    mask: _Encoded | None = None


class PdfImages:
    """Encodes each image just before it is written, so that few decoded pictures are in memory at once."""

    def __init__(self, storage: Storage, track: Track, press: Press | None = None) -> None:
        self._storage, self._track, self._press = storage, track, press
        self._bitmaps: list[Bitmap] = []
        self._streams: Generator[PDFStream, None, None] | None = None

    def add(self, bitmap: Bitmap) -> PDFObject:
        """Return a placeholder. Refer to it at once: reportlab writes objects in the order of their references."""
        self._bitmaps.append(bitmap)
        return _LateImage(self)

    def next_stream(self, document: PDFDocument) -> PDFStream:
        self._streams = self._streams or self._each_stream(document)
        return next(self._streams)

    def close(self) -> None:
        """End the threads and the progress bar."""
        if self._streams:
            self._streams.close()

    def _each_stream(self, document: PDFDocument) -> Generator[PDFStream, None, None]:
        problems = Problems()
        with closing(worked_ahead(self._encoded, self._bitmaps)) as results:
            for result in self._track(results, len(self._bitmaps), "Writing pictures"):
                with problems.collect():
                    image = result()
                if not problems.error_count:  # after a damaged picture, the loop goes on only to report any others
                    mask = {"SMask": document.Reference(_stream(image.mask))} if image.mask else {}
                    yield _stream(image._replace(entries=image.entries | mask))
        problems.raise_errors()

    def _encoded(self, bitmap: Bitmap) -> _Encoded:
        from punchboard.write.jpeg import as_jpeg

        pixels = bitmap.pixels()
        if self._press:
            return self._in_ink(pixels, self._press)
        image = pixels.image
        if self._storage != "raw" and (jpeg := as_jpeg(pixels, self._storage)):
            return _Encoded(_entries(image) | {"Filter": "/DCTDecode"}, jpeg)
        if image.mode != "RGBA":
            return self._lossless(image)
        return self._lossless(image.convert("RGB"))._replace(mask=self._lossless(image.getchannel("A")))

    def _in_ink(self, pixels: Pixels, press: Press) -> _Encoded:
        """Encode a picture in CMYK. A JPEG is used only if it is still within the ink limit when decoded."""
        from PIL import Image

        from punchboard.write.cmyk import INK_HEADROOM, heaviest_ink, limit_ink
        from punchboard.write.jpeg import as_jpeg

        inks = press.separated(pixels.image)
        if pixels.is_painted:
            jpeg = as_jpeg(pixels._replace(image=limit_ink(press.ink_limit - INK_HEADROOM, inks)), "print")
            if jpeg and heaviest_ink(Image.open(io.BytesIO(jpeg))) <= press.ink_limit:
                inverted = "[1 0 1 0 1 0 1 0]"  # a CMYK JPEG stores its inks inverted
                return _Encoded(_entries(inks) | {"Filter": "/DCTDecode", "Decode": inverted}, jpeg)
        return self._lossless(inks)

    def _lossless(self, image: Image.Image) -> _Encoded:
        from punchboard.write.png_encoding import deflated_rows

        if self._storage == "raw":
            return _Encoded(_entries(image), image.tobytes())
        rows = f"<</Predictor 15/Colors {len(image.mode)}/Columns {image.width}>>"
        return _Encoded(_entries(image) | {"Filter": "/FlateDecode", "DecodeParms": rows}, deflated_rows(image))


class _LateImage(PDFObject):  # type: ignore[misc]
    """A placeholder that becomes the next image's stream when reportlab writes it."""

    __RefOnly__ = 1

    def __init__(self, images: PdfImages) -> None:
        self._images = images

    def format(self, document: PDFDocument) -> bytes:
        return bytes(self._images.next_stream(document).format(document))


def _entries(image: Image.Image) -> dict[str, Any]:
    return {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": image.width,
        "Height": image.height,
        "BitsPerComponent": 8,
        "ColorSpace": "/DeviceGray" if image.mode == "L" else f"/Device{image.mode}",
    }


def _stream(encoded: _Encoded) -> PDFStream:
    return PDFStream(PDFDictionary(encoded.entries), encoded.data)
