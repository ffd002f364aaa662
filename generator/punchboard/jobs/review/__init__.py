"""One picture of every design, to judge a deck's art as a whole."""

import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from punchboard.base.problems import InputError, Problems, shown_path
from punchboard.deck.draw import Deck, draw_deck
from punchboard.deck.editions import styles_of
from punchboard.deck.game import Game
from punchboard.jobs.review.contact_sheet import TABLE, ContactSheet
from punchboard.kit.look import PRINT_DPI, Style
from punchboard.load.run import Run
from punchboard.preflight.vision import NORMAL, image_seen
from punchboard.scene.geometry import MM_PER_INCH, Box
from punchboard.scene.piece import Page
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import names_file, safe_stem
from punchboard.write.png import Raster, pixel_size
from punchboard.write.png_encoding import png_bytes

REVIEW_DPI = 150

_COMFORTABLE_PIXELS = 60_000_000  # well under the limit, and what image viewers open without complaint
_LEAST_LEGIBLE_DPI = 60
_ASPECT, _LEAST_PANEL_ASPECT = 1.5, 0.55
_GUTTER = 3.0


def review(
    game: Game,
    run: Run,
    output: Path,
    style: Style | None = None,
    only: Sequence[str] = (),
    *,
    backs: bool = False,
    guide_bleed: float | None = None,
    visions: Sequence[str] = (NORMAL,),
    dpi: float | None = None,
) -> Path:
    """Write a PNG with a panel for each theme and vision. `output` is that file, or a folder for it.

    `guide_bleed` turns the guides on. Without a `dpi`, a big deck gets fewer pixels a piece.
    """
    decks = [
        draw_deck(game, run, each, only, bleed=guide_bleed or 0, backs=backs, dpi=max(dpi or 0, PRINT_DPI))
        for each in styles_of(game, style or Style())
    ]
    target = _target(output, decks, visions)
    sheets = [ContactSheet(deck, guide_bleed) for deck in decks]
    count = len(sheets) * len(visions)
    columns = len(sheets) if len(sheets) > 1 else math.ceil(math.sqrt(count))
    width = max(sheet.width_for(max(_LEAST_PANEL_ASPECT, _ASPECT * count / columns**2)) for sheet in sheets)
    panels = [(sheet.page(width, _note(vision, visions)), vision) for vision in visions for sheet in sheets]
    height = max(page.box.height for page, _ in panels)
    whole = Box(0, 0, columns * (width + _GUTTER) - _GUTTER, math.ceil(count / columns) * (height + _GUTTER) - _GUTTER)
    dpi = dpi or _dpi_for(whole, run.problems)
    image = Image.new("RGB", pixel_size(whole, dpi), "white" if count > 1 else TABLE.hex)
    for index, (page, vision) in enumerate(run.track(panels, count, "Rendering")):
        corner = index % columns * (width + _GUTTER), index // columns * (height + _GUTTER)
        x, y = (round(length / MM_PER_INCH * dpi) for length in corner)
        image.paste(_panel(page, vision, dpi), (x, y))
    title = decks[0].caption if len(decks) == 1 else game.title
    with Delivery(run.files) as delivery:
        delivery.add(target, png_bytes(image, dpi, title, decks[0].look.credit(page.scene for page, _ in panels)))
    return target


def _note(vision: str, visions: Sequence[str]) -> str:
    return vision if vision != NORMAL else "normal vision" if len(visions) > 1 else ""


def _panel(page: Page, vision: str, dpi: float) -> Image.Image:
    return image_seen(Raster.of(page, dpi).image().convert("RGB"), vision)


def _dpi_for(whole: Box, problems: Problems) -> float:
    dpi = min(REVIEW_DPI, MM_PER_INCH * math.sqrt(_COMFORTABLE_PIXELS / (whole.width * whole.height)))
    if dpi < _LEAST_LEGIBLE_DPI:
        message = f"so many designs fit one picture only at {dpi:.0f} dpi, where small text cannot be read"
        problems.warn(message, hint="look at a part with --only")
    return dpi


def _target(output: Path, decks: Sequence[Deck], visions: Sequence[str]) -> Path:
    if names_file(output, ".png"):
        return output
    if names_file(output, ".pdf", ".svg", ".jpg", ".jpeg", ".yaml", ".yml") and not output.is_dir():
        raise InputError(f'a contact sheet is a PNG, so it cannot be "{shown_path(output)}"', hint="end it in .png")
    deck = decks[0]
    low_ink = "low-ink" if deck.style.low_ink else None
    name = [deck.name] if len(decks) == 1 else [deck.game.name, "themes", deck.style.variant, low_ink]
    seen = "visions" if len(visions) > 1 else _note(visions[0], visions)
    return output / f"{safe_stem('-'.join(filter(None, (*name, seen, 'review'))))}.png"
