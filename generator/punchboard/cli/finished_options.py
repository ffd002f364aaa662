"""The options for finished cards, which every command that prints a GAME takes."""

from functools import wraps
from typing import Any

import click

from punchboard.cli.options import choice
from punchboard.deck.finished import BACK_PAGES, FinishedCards

SHAPE_HELP = "A card size such as poker, or 63x88mm, circle:30 and the like."
GRID_OPTIONS = (
    click.Option(["--grid"], metavar="3x3", help="Cut each page of a PDF into this many columns and rows of cards."),
    click.Option(["--back-pages"], type=choice(*BACK_PAGES), help="Which pages of a PDF are backs."),
)


def add_finished_options(command: click.Command) -> None:
    """Adds the options, and hands them to the command as a part of each GAME."""
    callback = command.callback
    if not callback or GRID_OPTIONS[0] in command.params:
        return
    command.params += [
        click.Option(["--shape"], metavar="SHAPE", help=f"For finished cards: {SHAPE_HELP}"),
        *GRID_OPTIONS,
    ]

    @wraps(callback)
    def with_cards(shape: str | None, grid: str | None, back_pages: str | None, **others: Any) -> Any:
        if shape or grid or back_pages:
            if not (others.get("game") or others.get("games")):
                raise click.UsageError("--shape, --grid and --back-pages need a folder of pictures or a PDF.")
            for key in ("game", "against"):
                others |= {key: FinishedCards.of(others[key], shape, grid, back_pages)} if others.get(key) else {}
            if "games" in others:
                others["games"] = [FinishedCards.of(each, shape, grid, back_pages) for each in others["games"]]
        return callback(**others)

    command.callback = with_cards
