"""Each side of each design as a page with a name, and as the bytes of a file."""

from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass

from punchboard.base.problems import InputError
from punchboard.base.workers import parallel_map, worked_ahead
from punchboard.deck.draw import Deck
from punchboard.preflight.guides import guides
from punchboard.scene.items import group
from punchboard.scene.piece import Page, Piece, Side
from punchboard.scene.walk import bitmaps_in
from punchboard.write.formats import FileFormat, page_bytes
from punchboard.write.png import Raster, opaque_png

_PNGS_PER_WORKER = 12  # starting a process takes longer than rendering fewer than this


@dataclass(frozen=True)
class FacePicture:
    """One side of one design. `face` is the design's id and the side."""

    face: tuple[str, Side]
    page: Page
    title: str
    credit: str

    @property
    def name(self) -> str:
        return face_name(*self.face)


def face_name(piece_id: str, side: Side) -> str:
    return f"{piece_id}-back" if side == "back" else piece_id


def page_of(piece: Piece, side: Side, bleed: float = 0, *, with_guides: bool = False) -> Page:
    box, face = piece.outline.box, piece.face(side, bleed)
    return Page(box.grown(bleed), group(face, guides(piece, side, bleed)) if with_guides else face, trim_box=box)


def pictures_of(deck: Deck, sides: Sequence[Side], lay_out: Callable[[Piece, Side], Page]) -> Iterator[FacePicture]:
    faces = [(piece, side) for side in sides for piece in deck.pieces if side in piece.sides]
    if not faces:
        raise InputError("none of these pieces has a back")
    for piece, side in faces:
        page = lay_out(piece, side)
        yield FacePicture((piece.id, side), page, f"{piece.id} · {deck.caption}", deck.look.credit([page.scene]))


def encoded(
    pictures: Sequence[FacePicture], file_format: FileFormat, dpi: float, workers: int = 1, *, opaque: bool = False
) -> Generator[bytes, None, None]:
    """Yield each picture's file. Pages with bitmaps are prepared on threads, and PNGs are rendered in processes."""

    def raster(picture: FacePicture) -> Raster:
        return Raster.of(picture.page, dpi, picture.title, picture.credit)

    def file(picture: FacePicture) -> bytes:
        return page_bytes(picture.page, file_format, dpi, picture.title, picture.credit)

    has_bitmaps = any(bitmaps_in(picture.page.scene) for picture in pictures)
    if file_format != "png":
        return (result() for result in worked_ahead(file, pictures, threads=has_bitmaps))
    rasters = (result() for result in worked_ahead(raster, pictures, threads=has_bitmaps))
    encode: Callable[[Raster], bytes] = opaque_png if opaque else Raster.png
    return parallel_map(encode, rasters, min(workers, len(pictures) // _PNGS_PER_WORKER))
