"""Renders a review as one PNG, with a panel for each theme and vision."""

import math
from collections.abc import Sequence

from PIL import Image

from punchboard.base.problems import Problems
from punchboard.load.run import Run
from punchboard.preflight.vision import NORMAL, image_seen
from punchboard.review.contact_sheet import BACKGROUND, ContactSheet
from punchboard.review.designs import Edition, Options
from punchboard.scene.geometry import MM_PER_INCH, Box
from punchboard.write.png import Raster, pixel_size
from punchboard.write.png_encoding import png_bytes

REVIEW_DPI = 150

_COMFORTABLE_PIXELS = 60_000_000  # well under the limit, and what image viewers open without complaint
_LEAST_LEGIBLE_DPI = 60
_ASPECT, _LEAST_PANEL_ASPECT = 1.5, 0.55
_GUTTER = 3.0


def picture(editions: Sequence[Edition], run: Run, options: Options) -> bytes:
    visions = options.visions
    sheets = [ContactSheet(edition, options.bleed if options.guides else None, options.backs) for edition in editions]
    count = len(sheets) * len(visions)
    columns = len(sheets) if len(sheets) > 1 else math.ceil(math.sqrt(count))
    width = max(sheet.width_for(max(_LEAST_PANEL_ASPECT, _ASPECT * count / columns**2)) for sheet in sheets)
    panels = [(sheet.page(width, _note(vision, visions)), vision) for vision in visions for sheet in sheets]
    height = max(page.box.height for page, _ in panels)
    whole = Box(0, 0, columns * (width + _GUTTER) - _GUTTER, math.ceil(count / columns) * (height + _GUTTER) - _GUTTER)
    dpi = options.dpi or _dpi_for(whole, run.problems)
    image = Image.new("RGB", pixel_size(whole, dpi), "white" if count > 1 else BACKGROUND.hex)
    for index, (page, vision) in enumerate(run.track(panels, count, "Rendering")):
        corner = index % columns * (width + _GUTTER), index // columns * (height + _GUTTER)
        x, y = (round(length / MM_PER_INCH * dpi) for length in corner)
        image.paste(image_seen(Raster.of(page, dpi).image().convert("RGB"), vision, options.press), (x, y))
    deck = editions[0].deck
    title = deck.caption if len(editions) == 1 else deck.game.title
    return png_bytes(image, dpi, title, deck.look.credit(page.scene for page, _ in panels))


def _note(vision: str, visions: Sequence[str]) -> str:
    return vision if vision != NORMAL else "normal vision" if len(visions) > 1 else ""


def _dpi_for(whole: Box, problems: Problems) -> float:
    dpi = min(REVIEW_DPI, MM_PER_INCH * math.sqrt(_COMFORTABLE_PIXELS / whole.area))
    if dpi < _LEAST_LEGIBLE_DPI:
        message = f"so many designs fit one picture only at {dpi:.0f} dpi, where small text cannot be read"
        problems.warn(message, hint="look at a part with --only")
    return dpi
