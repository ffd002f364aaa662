"""Writes a game's designs, or those that differ from another copy's, as one picture or one web page."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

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
from punchboard.review.designs import Edition, Options, designs_of
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import names_file, part_name, safe_stem

_PAGE_SUFFIXES = ".html", ".htm"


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
) -> tuple[Path | None, list[Edition]]:
    """Returns the file that was written, or None if there was nothing to show, and the editions in it.

    `output` is a PNG or HTML file, or a folder for a PNG. `against` names an earlier copy of the game. The guides show
    `bleed`, or else the layout's. Without a `dpi`, a big deck gets fewer pixels a piece. `profile` is for CMYK.
    """
    from punchboard.review.picture import picture
    from punchboard.review.web_page import web_page
    from punchboard.write.cmyk import open_press

    if names_file(output, ".pdf", ".svg", ".jpg", ".jpeg", ".yaml", ".yml") and not output.is_dir():
        message = f'a review is a PNG or a web page, so it cannot be "{shown_path(output)}"'
        raise InputError(message, hint="end it in .png or .html")
    press = open_press(profile, run) if CMYK in visions else None
    style, is_page = style or Style(), names_file(output, *_PAGE_SUFFIXES)
    if bleed is None:  # a web page always needs the bleed, since its reader can switch the guides on
        bleed = min(layout_for([game], None, run).bleed, MAX_BLEED_MM * style.scale) if guides or is_page else 0
    draw = partial(draw_deck, bleed=bleed, backs=backs or is_page or against is not None, dpi=max(dpi or 0, PRINT_DPI))
    styles = styles_of(game, style)
    if against is None:
        decks = [draw(game, _apart(run), each, only) for each in styles]
        editions = [Edition(deck, designs_of(deck, all_fields=all_fields)) for deck in decks]
    else:
        editions = _compared(against, game, run, style, only, draw, all_fields)
    shown = {each: edition for each, edition in zip(styles, editions, strict=True) if edition.designs}
    options, data = Options(bleed, guides, backs, all_fields, visions, dpi, press), b""
    if shown:
        data = (
            web_page(game, shown, run, options, is_part=bool(only))
            if is_page
            else picture([*shown.values()], run, options)
        )
    for edition in editions:
        run.problems.notes.update(edition.deck.look.run.problems.notes)
        for problem in edition.deck.look.run.problems:
            run.problems.add(problem)
    if not shown:
        return None, editions
    target = output if is_page or names_file(output, ".png") else output / _file_name(editions, visions, only)
    with Delivery(run, output) as delivery:
        delivery.add(target, data)
    return target, editions


def _apart(run: Run) -> Run:
    """Returns a run for one theme, so that its warnings are not put down to another theme's pieces."""
    own = Run(track=run.track)
    own.files = run.files
    for problem in run.problems:
        own.problems.add(problem)
    return own.opened_to(*run.root)


def _compared(
    against: str, game: Game, run: Run, style: Style, only: Sequence[str], draw: Callable[..., Deck], all_fields: bool
) -> list[Edition]:
    from punchboard.review.changes import compare

    past = Run(track=run.track).opened_to(*run.root)  # a run of its own, so that its warnings are not reported
    earlier = read_game(against, past)
    if (earlier.title, game.title) == (earlier.name, game.name):  # two untitled copies differ by their folders' names
        earlier = replace(earlier, title=game.title)
    both = replace(game, components=(*earlier.components, *game.components))
    past_styles = {Path(each.theme or "").stem: each for each in styles_of(earlier, style)}
    editions = []
    for each in styles_of(game, style):
        deck, past_style = draw(game, _apart(run), each), past_styles.get(Path(each.theme or "").stem)
        before = draw(earlier, past, past_style) if past_style else replace(deck, pieces=())  # a new theme
        ids = {component.id for component in select(both, only, run.problems, deck.look)}
        run.problems.raise_errors()
        editions.append(compare(before, deck, ids, all_fields=all_fields))
    run.files.update(past.files)
    return editions


def _file_name(editions: Sequence[Edition], visions: Sequence[str], only: Sequence[str]) -> str:
    deck = editions[0].deck
    low_ink = "low-ink" if deck.style.low_ink else None
    name = [deck.name] if len(editions) == 1 else [deck.game.name, "themes", deck.style.variant, low_ink]
    seen = "visions" if len(visions) > 1 else None if visions[0] == NORMAL else visions[0]
    ending = "changes" if editions[0].is_comparison else "review"
    return f"{part_name(safe_stem('-'.join(filter(None, (*name, seen, ending)))), only)}.png"
