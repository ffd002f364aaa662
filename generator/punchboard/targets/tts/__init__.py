"""A game as a Tabletop Simulator saved object, with its images."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from punchboard.base.problems import InputError
from punchboard.base.written import digest_of, read_record
from punchboard.deck.draw import draw_deck
from punchboard.deck.editions import styles_of
from punchboard.deck.game import Game
from punchboard.kit.look import Style
from punchboard.load.run import Run
from punchboard.targets.tts.table import Tabletop
from punchboard.write.delivery import SET_ASIDE, Delivery
from punchboard.write.file_names import part_name, safe_stem

_IMAGE_NAME = re.compile(r"[0-9a-f]{20}\.png")


def export_tts(
    game: Game, run: Run, folder: Path, style: Style, only: Sequence[str], *, base_url: str | None
) -> list[Path]:
    """Write a saved object and a thumbnail for each theme, and their images. `base_url` is where those will be."""
    decks = [draw_deck(game, run, each, only, backs=True) for each in styles_of(game, style)]
    # The path is not percent-encoded, since the simulator is not known to decode that.
    base_url = (base_url or "file:///" + Path(os.path.abspath(folder)).as_posix().removeprefix("/")).rstrip("/")
    with Delivery(run, folder) as delivery:
        stored: set[str] = set()

        def store(image: bytes) -> str:
            """The simulator caches an image by its address for ever, so a changed image needs a new name."""
            name = f"{digest_of(image)[:20]}.png"
            if name not in stored:
                stored.add(name)
                delivery.add(folder / name, image)
            return f"{base_url}/{name}"

        for deck in decks:
            table = Tabletop(deck, store)
            stem = part_name(safe_stem(deck.name), only)
            delivery.add(folder / f"{stem}.json", table.saved_object())
            delivery.add(folder / f"{stem}.png", table.thumbnail())
        _retire_unused_images(folder, delivery)
    return delivery.files


def _retire_unused_images(folder: Path, delivery: Delivery) -> None:
    """Retire the images that no saved object shows. Those of other games, and those set aside, count too."""
    used: set[str] = set()
    record, replaced = read_record(folder), set(delivery.files)
    for saved in (*folder.glob("*.json"), *folder.glob(f"{SET_ASIDE}/*/*.json")):
        with suppress(InputError):
            data = Run().opened_to(folder).read_bytes(saved)
            if saved not in replaced or saved.name not in record or record[saved.name].digest != digest_of(data):
                used.update(_IMAGE_NAME.findall(data.decode(errors="replace")))
    for file in delivery.earlier_files(folder):
        if _IMAGE_NAME.fullmatch(file.name) and file.name not in used:
            delivery.retire(file)
