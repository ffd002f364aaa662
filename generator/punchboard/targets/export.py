"""One file for each design."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from punchboard.deck.draw import draw_deck
from punchboard.deck.editions import styles_of
from punchboard.deck.game import Game
from punchboard.kit.look import PRINT_DPI, Style
from punchboard.load.names import pick_name
from punchboard.load.run import Run
from punchboard.scene.piece import Side
from punchboard.targets.pictures import Exported, encoded, page_of, pictures_of
from punchboard.targets.shop_folder import ExportFolder
from punchboard.targets.shops import PRESET_OVERDRAW, SHOPS, warn_of_text
from punchboard.template.card_sizes import SHOP_DPI
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import safe_stem
from punchboard.write.formats import FileFormat


def export(
    game: Game,
    run: Run,
    folder: Path,
    style: Style | None = None,
    only: Sequence[str] = (),
    *,
    file_format: FileFormat = "png",
    sides: Sequence[Side] = ("front",),
    bleed: float = 0,
    dpi: float = PRINT_DPI,
    preset: str | None = None,
) -> list[Path]:
    """Write `<id>.png` and `<id>-back.png`, or SVG or PDF. With several themes, each gets a folder of its own.

    A print shop's `preset` decides the format, the bleed and the dpi, and adds `counts.csv`.
    """
    shop = SHOPS[pick_name(preset, SHOPS, "preset")] if preset else None
    if shop:
        file_format, bleed, dpi = "png", PRESET_OVERDRAW, SHOP_DPI
    styles = styles_of(game, style or Style())
    pictures: list[Exported] = []
    targets: list[Path] = []
    folders: list[ExportFolder] = []
    for each in styles:
        deck = draw_deck(game, run, each, only, bleed=bleed, backs="back" in sides, dpi=max(dpi, PRINT_DPI))
        if shop:
            shop.warn_of_sizes(deck.pieces, run.problems)
            warn_of_text(deck.pieces, shop.bleed, run.problems)
        found = list(pictures_of(deck, sides, shop.page_of if shop else partial(page_of, bleed=bleed)))
        into = ExportFolder(folder / safe_stem(str(deck.style.theme)) if len(styles) > 1 else folder, deck, sides)
        targets += (into.path / f"{into.stems[picture.face]}.{file_format}" for picture in found)
        folders.append(into)
        pictures += found
    files = encoded(pictures, file_format, dpi, run.workers, opaque=bool(shop))
    with Delivery(run, folder, game=game.file) as delivery, closing(files):
        for target, data in zip(targets, run.track(files, len(pictures), "Exporting"), strict=True):
            delivery.add(target, data)
        for into in folders:
            into.retire_stale(delivery)
            if shop:
                into.deliver_counts(shop, delivery)
    return delivery.files
