"""One file for each design, in a folder that is kept in step with the game."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import get_args

from punchboard.base.written import read_record
from punchboard.deck.draw import Deck, draw_deck
from punchboard.deck.editions import styles_of
from punchboard.deck.game import Game
from punchboard.kit.look import PRINT_DPI, Style
from punchboard.load.run import Run
from punchboard.scene.piece import Side
from punchboard.targets.counts import COUNTS_FILE, OrderLine, counts_csv, read_counts
from punchboard.targets.pictures import FacePicture, encoded, face_name, page_of, pictures_of
from punchboard.targets.shops import PRESET_OVERDRAW, SHOPS, Shop, warn_of_text
from punchboard.template.card_sizes import SHOP_DPI
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import distinct_stems, safe_stem
from punchboard.write.formats import FileFormat


def export(
    game: Game,
    run: Run,
    folder: Path,
    style: Style,
    only: Sequence[str],
    *,
    file_format: FileFormat,
    sides: Sequence[Side],
    bleed: float,
    dpi: float,
    preset: str | None,
    guides: bool = False,
) -> list[Path]:
    """Write `<id>.png` and `<id>-back.png`, or SVG or PDF. With several themes, each gets a folder of its own.

    A print shop's `preset` decides the format, the bleed and the dpi, and adds `counts.csv`. With no `sides`, it writes
    the fronts, unless some text would then be lost.
    """
    shop = SHOPS[preset] if preset else None
    if shop:
        file_format, bleed, dpi = "png", PRESET_OVERDRAW, SHOP_DPI
    styles, needs_all_text, sides = styles_of(game, style), shop or not sides, sides or ["front"]
    pictures: list[FacePicture] = []
    targets: list[Path] = []
    folders: list[_Folder] = []
    for each in styles:
        deck = draw_deck(game, run, each, only, bleed=bleed, backs="back" in sides, dpi=max(dpi, PRINT_DPI))
        if needs_all_text and "back" not in sides:
            deck.refuse_lost_backs("add --side both")
        if shop:
            deck.refuse_unfinished()
            shop.warn_of_sizes(deck.pieces, run.problems)
            warn_of_text(deck.pieces, shop.bleed, run.problems)
        found = list(
            pictures_of(deck, sides, shop.page_of if shop else partial(page_of, bleed=bleed, with_guides=guides))
        )
        into = _Folder(folder / safe_stem(str(deck.style.theme)) if len(styles) > 1 else folder, deck, sides)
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


class _Folder:
    """The folder that a deck is exported to. Earlier pictures of the game's other pieces and sides stay in it."""

    def __init__(self, path: Path, deck: Deck, sides: Sequence[Side]) -> None:
        self.path, self._deck = path, deck
        # Names are chosen for the whole game, so that a face has the same name whatever is exported with it.
        faces = [(str(component.id), side) for side in get_args(Side) for component in deck.game.components]
        stems = distinct_stems([face_name(*face) for face in faces])
        lacking = {(piece.id, side) for piece in deck.pieces for side in sides if side not in piece.sides}
        self.stems = {face: stem for face, stem in zip(faces, stems, strict=True) if face not in lacking}

    def retire_stale(self, delivery: Delivery) -> None:
        """Retire the pictures of faces that have been removed from the game."""
        current = set(self.stems.values())
        for file in delivery.earlier_files(self.path):
            if file.stem not in current and file.name != COUNTS_FILE:
                delivery.retire(file)

    def deliver_counts(self, shop: Shop, delivery: Delivery) -> None:
        """List every card in the folder, from this export or an earlier one. Call this after adding the pictures."""
        earlier = read_counts(self.path / COUNTS_FILE)
        listed = {name for line in earlier.values() for name in (line.front, line.back) if name}
        names = {face: f"{stem}.png" for face, stem in self.stems.items()}
        for name in sorted(listed - set(names.values())):
            delivery.retire(self.path / name)
        of_other_games = read_record(self.path).keys() - {file.name for file in delivery.earlier_files(self.path)}
        present = {name for name in (listed & set(names.values())) - of_other_games if (self.path / name).is_file()}
        present |= {file.name for file in delivery.files if file.parent == self.path}
        drawn = {
            piece.id: OrderLine(piece.id, str(piece.count), product=shop.product_of(piece.outline))
            for piece in self._deck.pieces
        }
        pictures = {face: name for face, name in names.items() if name in present}
        lines = []
        for component in self._deck.game.components:
            front, back = (pictures.get((component.id, side), "") for side in get_args(Side))
            if line := drawn.get(component.id) or (earlier.get(component.id) if front or back else None):
                lines.append(line._replace(front=front, back=back))
        delivery.add(self.path / COUNTS_FILE, counts_csv(lines))
