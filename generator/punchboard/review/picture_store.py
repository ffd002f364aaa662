"""Renders the faces and outlines that a review's web page shows."""

import base64
import io
from collections.abc import Sequence
from typing import Any, NamedTuple

from PIL import Image

from punchboard.base.workers import worked_ahead
from punchboard.load.run import Run
from punchboard.preflight.guides import GUIDE_ROOM, guides
from punchboard.preflight.vision import image_seen
from punchboard.review.designs import Options
from punchboard.review.folded import Folded
from punchboard.scene.color import WHITE
from punchboard.scene.fingerprint import Fingerprints
from punchboard.scene.geometry import MM_PER_INCH
from punchboard.scene.items import Item, Shape, group
from punchboard.scene.piece import Page, Piece, Side
from punchboard.write.png import Raster
from punchboard.write.svg import svg_bytes

_COMFORTABLE_BYTES = 10_000_000
_DPIS = 300, 240, 200, 150, 120, 100, 75
_SAMPLES = 8
_LONGEST_SIDE, _WEBP_LIMIT = 2000, 16_383  # pixels


class Face(NamedTuple):
    piece: Piece
    side: Side
    vision: str


class PictureStore:
    """Numbers the faces and outlines that the page shows, so that those which look alike are stored once."""

    def __init__(self, options: Options) -> None:
        self._options, self._room, self._prints = options, options.bleed + GUIDE_ROOM, Fingerprints()
        self._faces: dict[object, tuple[int, Face]] = {}
        self._outlines: dict[object, tuple[int, Face]] = {}

    def add(self, face: Face) -> dict[str, Any]:
        piece, side, vision = face
        picture, _ = self._faces.setdefault((self._prints.of(piece, side), vision), (len(self._faces), face))
        outline, _ = self._outlines.setdefault((piece.outline_of(side), piece.safe), (len(self._outlines), face))
        return {"picture": picture, "outline": outline, "size": piece.outline.box[2:]}

    def outlines(self) -> list[dict[str, str]]:
        return [self._overlays(face.piece, face.side) for _, face in self._outlines.values()]

    def pictures(self, run: Run) -> list[tuple[str, float]]:
        """Returns each face's picture and its dpi."""
        faces, dpi = [face for _, face in self._faces.values()], self._options.dpi
        dpi, longest = (dpi, _WEBP_LIMIT) if dpi else (self._comfortable_dpi(faces), _LONGEST_SIDE)
        pictures = worked_ahead(lambda face: self._picture(face, dpi, longest), faces)
        return [picture() for picture in run.track(pictures, len(faces), "Rendering")]

    def _comfortable_dpi(self, faces: Sequence[Face]) -> float:
        """Returns the highest resolution at which all faces should fit the budget, judging by a few of them."""
        samples = faces[:: len(faces) // _SAMPLES] if len(faces) > _SAMPLES else ()
        for dpi in _DPIS:
            sampled = sum(len(self._picture(face, dpi, _LONGEST_SIDE)[0]) for face in samples)
            if sampled * len(faces) <= _COMFORTABLE_BYTES * len(samples):
                break
        return dpi

    def _picture(self, face: Face, dpi: float, longest: int) -> tuple[str, float]:
        """Renders a face with its bleed. The page masks it, so that one picture serves with guides and without."""
        page = Page(face.piece.outline.box.grown(self._room), face.piece.face(face.side, self._room))
        dpi = min(dpi, int(longest / max(page.box[2:]) * MM_PER_INCH))
        art = Raster.of(page, dpi).image()
        image, encoded = Image.new("RGB", art.size, "white"), io.BytesIO()
        image.paste(art, mask=art)
        image_seen(image, face.vision, self._options.press).save(encoded, "WEBP", quality=80, method=2)
        return data_url("image/webp", encoded.getvalue()), dpi

    def _overlays(self, piece: Piece, side: Side) -> dict[str, str]:
        outline, bleed, box = piece.outline_of(side), self._options.bleed, piece.outline.box.grown(self._room)
        arts: dict[str, Item] = {
            "trim": Shape(outline.offset(0), WHITE),
            "bleed": Shape(outline.offset(bleed + GUIDE_ROOM / 2), WHITE),
            "guides": guides(piece, side, bleed),
        }
        if isinstance(piece, Folded):
            arts |= {"bleed": arts["trim"], "guides": group()}
        return {name: data_url("image/svg+xml", svg_bytes(Page(box, group(art)))) for name, art in arts.items()}


def data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
