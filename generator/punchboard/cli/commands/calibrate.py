from pathlib import Path
from typing import Any

import click

from punchboard.cli import console
from punchboard.cli.options import choice, output_option
from punchboard.cli.sheet_options import layout_option, sheet_option


@click.command("calibrate")
@click.argument("game", required=False)
@output_option("A PDF, or a folder to write it to.")
@layout_option
@sheet_option("paper")
@click.option("--backs", type=choice("long-edge", "short-edge"), help="Default: the layout's, or long-edge.")
@sheet_option("back_offset", "Centre the scales on this offset.")
@click.option("--theme", metavar="FILE", help="A theme with the page's words in your language.")
def command(game: str | None, output: Path, layout: str | None, theme: str | None, **settings: Any) -> None:
    """Write a two-sided page that measures how far a printer shifts the backs.

    It follows the layout of GAME, or of the game.yaml in this folder.
    """
    from punchboard.deck.game_file import GAME_FILE, read_game
    from punchboard.deck.game_layout import layout_for
    from punchboard.jobs.calibrate import calibrate

    run = console.new_run()
    # In a run of its own, since a fault in a card does not matter here.
    games = [read_game(game or GAME_FILE, console.new_run())] if game or Path(GAME_FILE).is_file() else []
    file = calibrate(run, output, layout_for(games, layout, run, **settings), theme)
    console.report(run.problems)
    click.echo("Print it on both sides at 100%, then follow the steps on its back.")
    console.say_written([file])
