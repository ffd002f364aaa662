from pathlib import Path
from typing import Any

import click

from punchboard.cli import console
from punchboard.cli.options import Parsed, choice, output_option
from punchboard.impose.paper import parse_offset, parse_paper


@click.command("calibrate")
@output_option("A PDF, or a folder to write it to.")
@click.option("--paper", type=Parsed("PAPER", parse_paper), help="a4 (default), letter, a3, legal, tabloid, 200x280mm.")
@click.option("--backs", type=choice("long-edge", "short-edge"), default="long-edge", help="Default: long-edge.")
@click.option("--back-offset", type=Parsed("RIGHT,DOWN", parse_offset), help="Centre the scales on this offset.")
@click.option("--theme", metavar="FILE", help="A theme with the page's words in your language.")
def command(output: Path, theme: str | None, **settings: Any) -> None:
    """Write a two-sided page that measures a printer's duplex offset."""
    from punchboard.impose.layout_file import load_layout
    from punchboard.jobs.calibrate import calibrate

    file = calibrate(output, load_layout(**settings), theme)
    click.echo("Print it on both sides at 100%, then follow the steps on its back.")
    console.say_written([file])
