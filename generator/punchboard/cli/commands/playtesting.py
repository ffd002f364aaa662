"""The command that lets bots play a deck."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from punchboard.base.problems import shown_path
from punchboard.cli import console
from punchboard.cli.options import PATH, choice, default_output
from punchboard.cli.sheet_options import sheet_option

if TYPE_CHECKING:
    from punchboard.impose.paper import Paper
    from punchboard.jobs.playtest import Replay
    from punchboard.play.comparison import Comparison
    from punchboard.play.findings import Findings
    from punchboard.play.tables import Table

MOST_GAMES = 1_000_000


@click.command("playtest")
@click.argument("game")
@click.option("--players", type=int, metavar="N", help="Default: 4, or as many as the deck can seat.")
@click.option("--games", type=click.IntRange(1, MOST_GAMES), metavar="N", default=200, help="Default: 200.")
@click.option("--seed", type=int, metavar="N", default=1, help="The same seed plays the same games. Default: 1.")
@click.option("--bots", type=choice("greedy", "random"), default="greedy", help="Who plays. Default: greedy.")
@click.option("--against", metavar="GAME", help="Play this deck on the same seeds too, and show what differs.")
@click.option(
    "--replay", "number", type=click.IntRange(1, MOST_GAMES), metavar="N", help="Show game N turn by turn, in pictures."
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON, and write no report unless -o is given.")
@click.option("-o", "--output", type=PATH, help="The report: a PDF, PNG or SVG file, or a folder. Default: output.")
@sheet_option("paper", "The report's paper. Default: that of the game's layout.")
def playtest_command(
    game: str,
    against: str | None,
    number: int | None,
    games: int,
    as_json: bool,
    output: Path | None,
    paper: Paper | None,
    **options: Any,
) -> None:
    """Let bots play the deck, and report on its length, fairness and prices."""
    from punchboard.deck.game_file import load_game
    from punchboard.deck.game_layout import layout_for
    from punchboard.jobs.playtest import compare, playtest, replay, report_file, write_report

    if against and number:
        raise click.UsageError("--replay shows one deck, so it cannot go with --against")
    run = console.new_run()
    loaded = load_game(game, run)
    what = f"replay-{number}" if number else "comparison" if against else "playtest"
    place = output or default_output()
    file = report_file(loaded, place, what) if output or not as_json else None
    if file and not paper:
        from punchboard.jobs.rules import page_paper

        paper = page_paper(layout_for([loaded], None, run).paper)
    found: Findings | Comparison | Replay
    if number:
        found = replay(loaded, run, number, **options)
    elif against:
        found = compare(loaded, load_game(against, run), run, games=games, **options)
    else:
        found = playtest(loaded, run, games=games, **options)
    if as_json:
        click.echo(json.dumps(found.as_json(), indent=2))
    else:
        _print(loaded.title, found)
    if file and paper:
        write_report(loaded, run, found, place, file, paper)
    console.report(run.problems)
    if file:
        click.echo(f"Wrote {shown_path(file)}", err=as_json)


def _print(title: str, found: Findings | Comparison | Replay) -> None:
    from punchboard.jobs.playtest import Replay
    from punchboard.play import tables
    from punchboard.play.comparison import Comparison

    if isinstance(found, Replay):
        click.echo(f"{title}: {found.subtitle}\n")
        click.echo("".join(f"{each.heading}. {each.note}".strip() + "\n" for each in found.moments))
    elif isinstance(found, Comparison):
        click.echo(f"{' against '.join(found.names)}: each in {tables.subtitle(found.found)}\n")
        _print_table(tables.differences(found, True), tables.nothing_differs(found))
        _print_table(tables.differences(found, False))
    else:
        click.echo(f"{title}: {tables.subtitle(found)}\n")
        for table in (tables.overview, tables.seats, tables.points_from, tables.actions):
            _print_table(table(found))
        _print_table(tables.mispriced(found), tables.all_fair(found))
    click.echo(f"{tables.ignored(found.ignored)}\n{tables.CAVEAT}".strip())


def _print_table(table: Table, if_empty: str = "") -> None:
    if table.rows:
        console.print_table(*table)
        click.echo()
    elif if_empty:
        click.echo(f"{if_empty}\n")
