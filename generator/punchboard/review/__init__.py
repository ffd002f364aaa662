"""A deck's designs, or those that differ from another copy's, as one picture or one web page."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from punchboard.base.limits import MAX_BLEED_MM
from punchboard.base.problems import InputError, shown_path
from punchboard.deck.draw import Deck, draw_deck
from punchboard.deck.editions import styles_of
from punchboard.deck.game import Game
from punchboard.deck.game_file import read_game
from punchboard.deck.game_layout import layout_for
from punchboard.deck.selection import select
from punchboard.kit.look import PRINT_DPI, Style
from punchboard.load.run import Run
from punchboard.preflight.vision import CMYK, NORMAL
from punchboard.review.designs import Edition, designs_of
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import names_file, safe_stem

_PAGE_SUFFIXES = ".html", ".htm"


class Reviewed(NamedTuple):
    """`file` is None if a comparison found nothing to show."""

    file: Path | None
    editions: Sequence[Edition]


def review(
    game: Game,
    run: Run,
    output: Path,
    style: Style | None = None,
    only: Sequence[str] = (),
    *,
    against: str | None = None,
    all_fields: bool = False,
    backs: bool = False,
    guides: bool = False,
    bleed: float | None = None,
    visions: Sequence[str] = (NORMAL,),
    dpi: float | None = None,
    profile: Path | None = None,
) -> Reviewed:
    """Write a PNG or an HTML file. `output` is that file, or a folder for a PNG. `against` is an earlier copy.

    The guides show `bleed`, or else the layout's. Without a `dpi`, a big deck gets fewer pixels a piece.
    `profile` is for CMYK.
    """
    from punchboard.review.picture import picture
    from punchboard.review.web_page import web_page
    from punchboard.write.cmyk import open_press

    if names_file(output, ".pdf", ".svg", ".jpg", ".jpeg", ".yaml", ".yml") and not output.is_dir():
        message = f'a review is a PNG or a web page, so it cannot be "{shown_path(output)}"'
        raise InputError(message, hint="end it in .png or .html")
    press = open_press(profile, run) if CMYK in visions else None
    style, is_page = style or Style(), names_file(output, *_PAGE_SUFFIXES)
    if bleed is None:  # a page has a switch for the guides
        bleed = min(layout_for([game], None, run).bleed, MAX_BLEED_MM * style.scale) if guides or is_page else 0
    drawing = _Drawing(bleed, backs or is_page or against is not None, max(dpi or 0, PRINT_DPI))
    if against is None:
        decks = [drawing.of(game, run, each, only) for each in styles_of(game, style)]
        editions = [Edition(deck, designs_of(deck, all_fields=all_fields)) for deck in decks]
    else:
        editions = _compared(against, game, run, style, only, drawing, all_fields)
    if not (shown := [edition for edition in editions if edition.designs]):
        return Reviewed(None, editions)
    if is_page:
        data = web_page(shown, run, bleed, guides, visions, dpi, press, all_fields)
    else:
        data = picture(shown, run, bleed if guides else None, backs, visions, dpi, press)
    target = output if is_page or names_file(output, ".png") else output / _file_name(editions, visions)
    with Delivery(run, output) as delivery:
        delivery.add(target, data)
    return Reviewed(target, editions)


class _Drawing(NamedTuple):
    bleed: float
    backs: bool
    dpi: float

    def of(self, game: Game, run: Run, style: Style, only: Sequence[str] = ()) -> Deck:
        return draw_deck(game, run, style, only, bleed=self.bleed, backs=self.backs, dpi=self.dpi)


def _compared(
    against: str, game: Game, run: Run, style: Style, only: Sequence[str], draw: _Drawing, all_fields: bool
) -> list[Edition]:
    from punchboard.review.changes import compare

    past = Run(track=run.track).opened_to(*run.root)  # the earlier copy's warnings are history
    earlier = read_game(against, past)
    if (earlier.title, game.title) == (earlier.name, game.name):  # two untitled copies differ by their folders' names
        earlier = replace(earlier, title=game.title)
    both = replace(game, components=(*earlier.components, *game.components))
    ids = {component.id for component in select(both, only, run.problems)}
    past_styles = {Path(each.theme or "").stem: each for each in styles_of(earlier, style)}
    editions = []
    for each in styles_of(game, style):
        deck, past_style = draw.of(game, run, each), past_styles.get(Path(each.theme or "").stem)
        before = draw.of(earlier, past, past_style) if past_style else replace(deck, pieces=())  # a new theme
        editions.append(compare(before, deck, ids, all_fields=all_fields))
    run.files.update(past.files)
    return editions


def _file_name(editions: Sequence[Edition], visions: Sequence[str]) -> str:
    deck = editions[0].deck
    low_ink = "low-ink" if deck.style.low_ink else None
    name = [deck.name] if len(editions) == 1 else [deck.game.name, "themes", deck.style.variant, low_ink]
    seen = "visions" if len(visions) > 1 else None if visions[0] == NORMAL else visions[0]
    ending = "changes" if editions[0].is_comparison else "review"
    return f"{safe_stem('-'.join(filter(None, (*name, seen, ending))))}.png"
