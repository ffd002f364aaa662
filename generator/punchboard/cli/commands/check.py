from __future__ import annotations

from typing import TYPE_CHECKING, Any

import click

from punchboard.base.wording import counted
from punchboard.cli import console
from punchboard.cli.options import style_options
from punchboard.cli.sheet_options import sheet_options

if TYPE_CHECKING:
    from punchboard.kit.look import Style


@click.command("check")
@click.argument("game")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@sheet_options
@style_options
def command(game: str, strict: bool, style: Style, layout: str | None, **settings: Any) -> None:
    """Report every error and warning, and write nothing."""
    from punchboard.deck.game_file import read_game
    from punchboard.deck.game_layout import layout_for
    from punchboard.jobs.check import check

    run = console.new_run()
    loaded = read_game(game, run)
    problems = check(loaded, run, style, layout_for([loaded], layout, run, **settings))
    console.report(run.problems)
    errors = sum(problem.severity == "error" for problem in problems)
    counts = counted(errors, "error"), counted(len(problems) - errors, "warning")
    click.echo(f"{loaded.title}: {', '.join(counts)}")
    if errors or (strict and problems):
        click.get_current_context().exit(1)
