from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from punchboard.cli import console
from punchboard.cli.options import output_option, style_options
from punchboard.cli.sheet_options import sheet_option
from punchboard.impose.paper import Paper

if TYPE_CHECKING:
    from punchboard.kit.look import Style


@click.command("rules")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@output_option("One PDF, or a folder for files named after game, theme, variant and paper.")
@sheet_option("paper", default="a4")
@style_options
def command(games: tuple[str, ...], output: Path, paper: Paper, style: Style) -> None:
    """Write the rulebook as PDF, with player aids to cut out.

    With no GAME: the game.yaml in this folder, else the built-in games.
    """
    from punchboard.deck.editions import editions
    from punchboard.jobs.rules import write_rules

    run = console.new_run()
    chosen = editions(games, style, run)
    with_rules = [(game, each) for game, each in chosen if games or game.type.rulebook]
    files = write_rules(with_rules or chosen, run, output, paper)
    console.report(run.problems)
    console.say_written(files)
