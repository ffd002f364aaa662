"""One file for each design."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from punchboard.base.progress import Track, untracked
from punchboard.deck.draw import draw_deck
from punchboard.deck.editions import styles_of
from punchboard.jobs.export.pictures import Picture, encoded, page_of, pictures_of
from punchboard.jobs.export.presets import PRESET_DPI, PRESET_OVERDRAW, SHOPS, warn_of_copies
from punchboard.kit.game import Game
from punchboard.kit.look import PRINT_DPI, Style
from punchboard.load.names import pick_name
from punchboard.scene.piece import Side
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import distinct_stems, safe_stem
from punchboard.write.formats import FileFormat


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
            warn_of_copies(deck.pieces, game.reader.problems)
        found = list(pictures_of(deck, sides, shop.page_of if shop else partial(page_of, bleed=bleed)))
        into = folder / safe_stem(str(deck.style.theme)) if len(styles) > 1 else folder
        targets += (into / f"{stem}.{file_format}" for stem in distinct_stems([picture.name for picture in found]))
        pictures += found
    files = encoded(pictures, file_format, dpi, workers, opaque=bool(shop))
    with Delivery(game.reader.files, inside=folder) as delivery, closing(files):
        for target, data in zip(targets, track(files, len(pictures), "Exporting"), strict=True):
            delivery.add(target, data)
    return delivery.files
