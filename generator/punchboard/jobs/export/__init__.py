"""One file for each design."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from punchboard.base.problems import InputError
from punchboard.base.progress import Track, untracked
from punchboard.base.workers import parallel_map
from punchboard.deck.draw import Deck, draw_deck
from punchboard.deck.editions import styles_of
from punchboard.jobs.export.presets import PRESET_DPI, PRESET_OVERDRAW, SHOPS
from punchboard.kit.game import Game
from punchboard.kit.look import PRINT_DPI, Style
from punchboard.load.names import pick_name
from punchboard.scene.piece import Page, Piece, Side
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import distinct_stems, safe_stem
from punchboard.write.opaque_png import opaque_png
from punchboard.write.png import Raster

FileFormat = Literal["png", "svg", "pdf"]

_PNGS_A_WORKER = 12  # fewer are done before a process has started


@dataclass(frozen=True)
class Picture:
    """One side of one design. `name` is its id, with `-back` for a back."""

    name: str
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
    preset: str | None = None,
    workers: int = 1,
    track: Track = untracked,
) -> list[Path]:
    """Write `<id>.png` and `<id>-back.png`, or SVG or PDF. With several themes, each gets a folder of its own.

    A print shop's `preset` decides the format, the bleed and the dpi.
    """
    shop = SHOPS[pick_name(preset, SHOPS, "preset")] if preset else None
    if shop:
        file_format, bleed, dpi = "png", PRESET_OVERDRAW, PRESET_DPI
    styles = styles_of(game, style or Style())
    pictures: list[Picture] = []
    targets: list[Path] = []
    for each in styles:
        deck = draw_deck(game, each, only, bleed=bleed, backs="back" in sides, dpi=max(dpi, PRINT_DPI), track=track)
        if shop:
            shop.warn_of_sizes(deck.pieces, game.reader.problems)
        found = list(pictures_of(deck, sides, shop.page_of if shop else partial(page_of, bleed=bleed)))
        into = folder / safe_stem(str(deck.style.theme)) if len(styles) > 1 else folder
        targets += (into / f"{stem}.{file_format}" for stem in distinct_stems([picture.name for picture in found]))
        pictures += found
    files = encoded(pictures, file_format, dpi, workers, opaque=bool(shop))
    with Delivery(game.reader.files) as delivery, closing(files):
        for target, data in zip(targets, track(files, len(pictures), "Exporting"), strict=True):
            delivery.add(target, data)
    return delivery.files


def page_of(piece: Piece, side: Side, bleed: float = 0) -> Page:
    box = piece.outline.box
    return Page(box.grown(bleed), piece.face(side, bleed), trim_box=box)


def pictures_of(deck: Deck, sides: Sequence[Side], lay_out: Callable[[Piece, Side], Page]) -> Iterator[Picture]:
    faces = [(piece, side) for side in sides for piece in deck.pieces if side in piece.sides]
    if not faces:
        raise InputError("none of these pieces has a back")
    for piece, side in faces:
        name, page = piece.id if side == "front" else f"{piece.id}-back", lay_out(piece, side)
        yield Picture(name, page, f"{piece.id} · {deck.caption}", deck.credit([page.scene]))


def encoded(
    pictures: Sequence[Picture], file_format: FileFormat, dpi: float, workers: int = 1, *, opaque: bool = False
) -> Generator[bytes, None, None]:
    if file_format == "png":
        rasters = (Raster.of(picture.page, dpi, picture.title, picture.credit) for picture in pictures)
        encode: Callable[[Raster], bytes] = opaque_png if opaque else Raster.png
        return parallel_map(encode, rasters, min(workers, len(pictures) // _PNGS_A_WORKER))
    if file_format == "svg":
        from punchboard.write.svg import svg_bytes

        return (svg_bytes(picture.page, picture.title, picture.credit) for picture in pictures)
    from punchboard.write.pdf import pdf_bytes

    return (pdf_bytes([picture.page], picture.title, picture.credit) for picture in pictures)
