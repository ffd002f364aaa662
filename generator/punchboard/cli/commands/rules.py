from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from punchboard.cli import console
from punchboard.cli.options import output_option, style_options
from punchboard.cli.sheet_options import layout_option, sheet_option
from punchboard.impose.paper import Paper

if TYPE_CHECKING:
    from punchboard.kit.look import Style


@click.command("rules")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@output_option("One PDF, or a folder for files named after game, theme, variant and paper.")
@layout_option
@sheet_option("paper")
@click.option("--booklet", is_flag=True, help="Two pages to a side, in order for folding. Flip on the short edge.")
@style_options
def command(
    games: tuple[str, ...], output: Path, layout: str | None, paper: Paper | None, booklet: bool, style: Style
) -> None:
    """Write the rulebook as PDF: a built-in game's, or the Markdown file that a game names.

    With no GAME: the game.yaml in this folder, else the built-in games.
    """
    from punchboard.deck.editions import editions
    from punchboard.deck.game_layout import layout_for
    from punchboard.jobs.rules import page_paper, write_rules

    run = console.new_run()
    chosen = editions(games, style, run)
    with_rules = [(game, each) for game, each in chosen if games or game.has_rulebook]
    paper = paper or page_paper(layout_for((game for game, _ in chosen), layout, run).paper)
    files = write_rules(with_rules or chosen, run, output, paper, booklet=booklet)
    console.report(run.problems)
    console.say_written(files)
