import os
import shlex
import subprocess
from pathlib import Path

import click

from punchboard.base.problems import shown_path
from punchboard.cli import console
from punchboard.games import BUILT_IN_GAMES

_PATH = click.Path(path_type=Path, readable=False)


@click.command("new")
@click.argument("folder", metavar="DIR", type=_PATH)
@click.option(
    "--from", "source", metavar="GAME", help=f"{', '.join(BUILT_IN_GAMES)}, cards, boxed, a folder or a file."
)
@click.option("--table", type=_PATH, metavar="FILE", help="A CSV or XLSX file of your own cards.")
@click.option("--sheet", "sheets", multiple=True, metavar="NAME", help="A sheet of that file. Repeatable.")
def command(folder: Path, source: str | None, table: Path | None, sheets: tuple[str, ...]) -> None:
    """Make an editable copy of a game or a starter, or a game that prints your table."""
    from punchboard.deck.game_file import GAME_FILE
    from punchboard.starter import new_game

    run, report = console.new_run(), list[str]()
    if source and not (table or sheets):
        made = new_game(folder, source, run)
    elif table and not source:
        from punchboard.starter.from_table import new_from_table

        made, report = new_from_table(folder, table, sheets, run)
    else:
        raise click.UsageError("Give either --from GAME, or --table FILE with or without --sheet.")
    console.report(run.problems if table else run.problems.notes)  # a copy's warnings are for its own check
    click.echo("".join(f"{line}\n" for line in report), nl=False)
    console.say_written(made.files)
    game = _as_typed(made.folder) + (f" --root {_as_typed(folder)}" if made.folder != folder else "")
    click.echo(
        f"\nEdit {shown_path(made.theme)} for the look, and {shown_path(made.folder / GAME_FILE)} for the pieces."
        f"\n\n  punchboard preview {game}    shows each change as you save"
        f"\n  punchboard check {game}      finds what would print badly"
        f"\n  punchboard build {game}      writes the PDF"
    )


def _as_typed(path: Path) -> str:
    name = shown_path(path)
    return subprocess.list2cmdline([name]) if os.name == "nt" else shlex.quote(name)
