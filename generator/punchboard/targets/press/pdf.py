"""Opaque pages as PDF/X-1a:2003, converted to CMYK as they are written."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFDocument, PDFObject, PDFString

from punchboard.base.workers import Track, untracked
from punchboard.scene.color import Color
from punchboard.scene.items import Gradient, Group, Item
from punchboard.scene.piece import Page
from punchboard.write.cmyk import Press
from punchboard.write.numbers import decimals
from punchboard.write.pdf import document_chunks
from punchboard.write.pdf_content import Content, SharedObjects
from punchboard.write.pdf_images import PdfImages
from punchboard.write.pdf_objects import shading, stream

_STANDARD = "PDF/X-1a:2003"
_GRADIENT_STEPS = 32  # blending two colours' inks does not give the colours between them, so steps are added


@dataclass(frozen=True, eq=False, slots=True)
class BlackInk(Group):
    """Items that print in solid black ink alone, whatever their colour. Overprinting leaves the inks beneath."""

    overprints: bool = True


def press_pdf(
    pages: Iterable[Page], press: Press, title: str, credit: str, date: datetime, digest: str, track: Track = untracked
) -> Iterator[bytes]:
    """Pages must have a trim box, and nothing translucent. `date` is in UTC. The file's ID is made from `digest`."""
    document = PDFDocument(invariant=1, pdfVersion=(1, 4))
    document.updateSignature(f"{digest} {title} {date} {press.ink_limit}".encode() + press.profile)
    stamp = f"D:{date:%Y%m%d%H%M%S}+00'00'"
    texts = {"Title": title, "Subject": credit, "Creator": "Punchboard", "Producer": "Punchboard"}
    texts |= {"CreationDate": stamp, "ModDate": stamp, "GTS_PDFXVersion": _STANDARD, "GTS_PDFXConformance": _STANDARD}
    document.info = PDFDictionary(_strings(texts) | {"Trapped": "/False"})
    catalog = document.Catalog  # it writes only the keys that it lists
    catalog.__Defaults__ = catalog.__Defaults__ | {"OutputIntents": PDFArray([_output_intent(press, document)])}
    shared = SharedObjects(document, PdfImages("print", track, press), for_pixels=False)
    return document_chunks(pages, shared, lambda: _PressContent(shared, press))


def _output_intent(press: Press, document: PDFDocument) -> PDFDictionary:
    texts = {"OutputConditionIdentifier": "Custom", "OutputCondition": press.name, "Info": press.name}
    if press.is_swop:
        texts |= {"OutputConditionIdentifier": "CGATS TR 001", "RegistryName": "http://www.color.org"}
    profile = document.Reference(stream(press.profile, {"N": 4}))
    return PDFDictionary({"Type": "/OutputIntent", "S": "/GTS_PDFX", "DestOutputProfile": profile} | _strings(texts))


def _strings(texts: dict[str, str]) -> dict[str, object]:
    return {key: PDFString(text) for key, text in texts.items() if text}


class _PressContent(Content):
    def __init__(self, shared: SharedObjects, press: Press) -> None:
        super().__init__(shared)
        self._press, self._is_black = press, False

    def draw(self, item: Item) -> None:
        if not isinstance(item, BlackInk):
            super().draw(item)
            return
        self._lines.append("q")
        if item.overprints:
            state = self._use("ExtGState", "overprint", lambda: PDFDictionary({"OP": "true", "op": "true", "OPM": 1}))
            self._lines.append(f"/{state} gs")
        self._is_black = True
        self._group(item)
        self._is_black = False
        self._lines.append("Q")

    def _blank(self) -> Content:
        return _PressContent(self._shared, self._press)

    def _fill_color(self, color: Color) -> str:
        return "0 0 0 1 k" if self._is_black else f"{decimals(self._press.inks(color), 4)} k"

    def _shading(self, gradient: Gradient) -> PDFObject:
        steps = max(1, _GRADIENT_STEPS // (len(gradient.colors) - 1))
        colors = [a.mixed(b, step / steps) for a, b in pairwise(gradient.colors) for step in range(steps)]
        return shading(gradient, "/DeviceCMYK", [self._press.inks(color) for color in (*colors, gradient.colors[-1])])
