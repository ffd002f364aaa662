from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from punchboard.base.problems import shown_path
from punchboard.cli import console
from punchboard.cli.options import choice
from punchboard.cli.sheet_options import sheet_option

if TYPE_CHECKING:
    from punchboard.impose.paper import Paper
    from punchboard.play.findings import Findings

MOST_GAMES = 1_000_000


@click.command("playtest")
@click.argument("game")
@click.option("--players", type=int, metavar="N", help="Default: 4, or as many as the deck can seat.")
@click.option("--games", type=click.IntRange(1, MOST_GAMES), metavar="N", default=200, help="Default: 200.")
@click.option("--seed", type=int, metavar="N", default=1, help="The same seed plays the same games. Default: 1.")
@click.option("--bots", type=choice("greedy", "random"), default="greedy", help="Who plays. Default: greedy.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, and write no report unless -o is given.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, readable=False),
    help="The one-page report: a PDF, PNG or SVG file, or a folder. Default: output.",
)
@sheet_option("paper", "Of the report. Default: a4.", default="a4")
def command(game: str, as_json: bool, output: Path | None, paper: Paper, **options: Any) -> None:
    """Let bots play the deck, and report on its length, fairness and prices."""
    from punchboard.deck.game_file import load_game
    from punchboard.jobs.playtest import playtest, report_file, write_report

    run = console.new_run()
    loaded = load_game(game, run)
    file = report_file(loaded, output or Path("output")) if output or not as_json else None
    found = playtest(loaded, run, **options)
    console.report(run.problems)
    if as_json:
        click.echo(json.dumps(found.as_json(), indent=2))
    else:
        _print(found)
    if file:
        write_report(loaded, run, found, file, paper)
        click.echo(f"Wrote {shown_path(file)}", err=as_json)


def _print(found: Findings) -> None:
    from punchboard.play import tables

    click.echo(f"{found.title}: {tables.subtitle(found)}\n")
    for table in (tables.overview(found), tables.seats(found), tables.actions(found), tables.mispriced(found)):
        if table.rows:
            console.print_table(*table)
        else:
            click.echo(tables.all_fair(found))
        click.echo()
    click.echo(tables.CAVEAT)
