from pathlib import Path
from typing import Any

import click

from punchboard.cli import console
from punchboard.cli.options import choice, output_option
from punchboard.cli.sheet_options import sheet_option


@click.command("calibrate")
@output_option("A PDF, or a folder to write it to.")
@sheet_option("paper")
@click.option("--backs", type=choice("long-edge", "short-edge"), default="long-edge", help="Default: long-edge.")
@sheet_option("back_offset", "Centre the scales on this offset.")
@click.option("--theme", metavar="FILE", help="A theme with the page's words in your language.")
def command(output: Path, theme: str | None, **settings: Any) -> None:
    """Write a two-sided page that measures how far a printer shifts the backs."""
    from punchboard.impose.layout_file import load_layout
    from punchboard.jobs.calibrate import calibrate

    run = console.new_run()
    file = calibrate(run, output, load_layout(None, run, **settings), theme)
    click.echo("Print it on both sides at 100%, then follow the steps on its back.")
    console.say_written([file])
