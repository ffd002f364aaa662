from pathlib import Path

import click

from punchboard.cli import console
from punchboard.cli.options import output_option


@click.command("deal")
@click.argument("game")
@click.option("--seed", type=int, metavar="N", required=True, help="The same number deals the same deck.")
@output_option("One YAML file, or a folder for a file named after game and seed.")
def command(game: str, seed: int, output: Path) -> None:
    """Write a new balanced deck as one game file to edit."""
    from punchboard.deck.game_file import load_game
    from punchboard.jobs.deal import deal

    run = console.new_run()
    loaded = load_game(game, run)
    file = deal(loaded, run, seed, output)
    console.report(run.problems)
    console.say_written([file])
