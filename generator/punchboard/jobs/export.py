"""One file for each design."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from punchboard.base.problems import InputError
from punchboard.base.progress import Track, untracked
from punchboard.base.workers import parallel_map
from punchboard.deck.draw import Deck, draw_deck
from punchboard.deck.editions import styles_of
from punchboard.kit.game import Game
from punchboard.kit.look import PRINT_DPI, Style
from punchboard.scene.piece import Page, Piece, Side
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import distinct_stems, safe_stem
from punchboard.write.png import Raster

FileFormat = Literal["png", "svg", "pdf"]

_PNGS_A_WORKER = 12  # fewer are done before a process has started


@dataclass(frozen=True)
class _Picture:
    file: Path
    page: Page
    title: str
    credit: str


def export(
    game: Game,
    folder: Path,
    style: Style | None = None,
    only: Sequence[str] = (),
    *,
    file_format: FileFormat = "png",
    sides: Sequence[Side] = ("front",),
    bleed: float = 0,
    dpi: float = PRINT_DPI,
    workers: int = 1,
    track: Track = untracked,
) -> list[Path]:
    """Write `<id>.png` and `<id>-back.png`, or SVG or PDF. With several themes, each gets a folder of its own."""
    styles = styles_of(game, style or Style())
    pictures: list[_Picture] = []
    for each in styles:
        deck = draw_deck(game, each, only, bleed=bleed, backs="back" in sides, dpi=max(dpi, PRINT_DPI), track=track)
        into = folder / safe_stem(str(deck.style.theme)) if len(styles) > 1 else folder
        pictures += _pictures(deck, into, file_format, sides, bleed)
    with Delivery(game.reader.files) as delivery, closing(_encoded(pictures, file_format, dpi, workers)) as files:
        for picture, data in zip(pictures, track(files, len(pictures), "Exporting"), strict=True):
            delivery.add(picture.file, data)
    return delivery.files


def page_of(piece: Piece, side: Side, bleed: float = 0) -> Page:
    box = piece.outline.box
    return Page(box.grown(bleed), piece.face(side, bleed), trim_box=box)


def _pictures(deck: Deck, folder: Path, suffix: str, sides: Sequence[Side], bleed: float) -> Iterator[_Picture]:
    faces = [(piece, side) for side in sides for piece in deck.pieces if side == "front" or piece.back]
    if not faces:
        raise InputError("none of these pieces has a back")
    names = [piece.id if side == "front" else f"{piece.id}-back" for piece, side in faces]
    for (piece, side), stem in zip(faces, distinct_stems(names), strict=True):
        page = page_of(piece, side, bleed)
        yield _Picture(folder / f"{stem}.{suffix}", page, f"{piece.id} · {deck.caption}", deck.credit([page.scene]))


def _encoded(
    pictures: Sequence[_Picture], file_format: FileFormat, dpi: float, workers: int
) -> Generator[bytes, None, None]:
    if file_format == "png":
        rasters = (Raster.of(picture.page, dpi, picture.title, picture.credit) for picture in pictures)
        return parallel_map(Raster.png, rasters, min(workers, len(pictures) // _PNGS_A_WORKER))
    if file_format == "svg":
        from punchboard.write.svg import svg_bytes

        return (svg_bytes(picture.page, picture.title, picture.credit) for picture in pictures)
    from punchboard.write.pdf import pdf_bytes

    return (pdf_bytes([picture.page], picture.title, picture.credit) for picture in pictures)
