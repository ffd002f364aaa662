import os
import shlex
import subprocess
from pathlib import Path

import click

from punchboard.base.problems import shown_path
from punchboard.cli import console
from punchboard.games import BUILT_IN_GAMES


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--from", "source", required=True, metavar="GAME", help=f"{', '.join(BUILT_IN_GAMES)}, cards, a folder or a file."
)
def command(folder: Path, source: str) -> None:
    """Make an editable copy of a game, or of the starter "cards"."""
    from punchboard.deck.game_file import GAME_FILE
    from punchboard.jobs.new import new_game

    made = new_game(folder, source)
    console.say_written(made.files)
    game = _as_typed(made.folder)
    click.echo(
        f"\nEdit {shown_path(made.theme)} for the look, and {shown_path(made.folder / GAME_FILE)} for the pieces."
        f"\n\n  punchboard preview {game}    shows each change as you save"
        f"\n  punchboard check {game}      finds what would print badly"
        f"\n  punchboard build {game}      writes the PDF"
    )


def _as_typed(path: Path) -> str:
    name = shown_path(path)
    return subprocess.list2cmdline([name]) if os.name == "nt" else shlex.quote(name)
