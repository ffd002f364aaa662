from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from punchboard.cli import console
from punchboard.cli.options import LENGTH, Parsed, choice, only_option, output_option, style_options
from punchboard.impose.paper import parse_offset, parse_paper

if TYPE_CHECKING:
    from punchboard.jobs.sheets import PrintRun
    from punchboard.kit.look import Style

_FILE = click.Path(path_type=Path, readable=False)


@click.command("build")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@output_option("One PDF, or a folder for files named after game, theme, variant and paper.")
@click.option("--paper", type=Parsed("PAPER", parse_paper), help="a4 (default), letter, a3, legal, tabloid, 200x280mm.")
@click.option("--layout", "layout_name", metavar="NAME|FILE", help="Sheet settings, which other options override.")
@click.option("--bleed", type=LENGTH, help="Art printed outside the trim line. Default: 2.")
@click.option("--margin", type=LENGTH, help="The edge of the paper that stays blank. Default: 6.")
@click.option("--cut", type=choice("bleed", "shared"), help="shared: neighbours share one cut. Default: bleed.")
@click.option("--backs", type=choice("none", "long-edge", "short-edge", "fold"), help="Default: none.")
@click.option("--back-offset", type=Parsed("RIGHT,DOWN", parse_offset), help="Move the backs; see calibrate.")
@click.option("--manifest", type=_FILE, metavar="FILE", help="Also write where every piece went, as JSON.")
@only_option
@style_options
def command(
    games: tuple[str, ...],
    output: Path,
    layout_name: str | None,
    manifest: Path | None,
    only: tuple[str, ...],
    style: Style,
    **settings: Any,
) -> None:
    """Write cut-ready sheets as PDF.

    With no GAME: the game.yaml in this folder, else both built-in games.
    """
    from punchboard.deck.editions import editions
    from punchboard.impose.layout_file import load_layout
    from punchboard.jobs.build import build
    from punchboard.load.reader import Reader

    reader = Reader()
    layout = load_layout(layout_name, reader, **settings)
    chosen = editions(games, style)
    built = build(chosen, output, layout, only, manifest=manifest, sources=reader.files, track=console.track)
    console.report([*reader.problems, *(problem for game, _ in chosen for problem in game.reader.problems)])
    for run in built.runs.values():
        _describe(run)
    console.say_written(built.files)


def _describe(run: PrintRun) -> None:
    from punchboard.impose.sheet import fullness

    for deck, sheets in zip(run.decks, run.deck_sheets, strict=True):
        pieces = console.counted(sum(len(sheet.pieces) for sheet in sheets), "piece")
        full = sum(fullness(sheet, run.layout) for sheet in sheets) / len(sheets)
        used = f"{console.counted(len(sheets), 'sheet')} of {run.layout.paper.name}"
        click.echo(f"{deck.caption}: {pieces} on {used}, {full:.0%} full")
