from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from punchboard.cli import console
from punchboard.cli.options import LENGTH, choice, number_between, only_option, output_option, style_options
from punchboard.preflight.vision import DEFICIENCIES, NORMAL, VISIONS

if TYPE_CHECKING:
    from punchboard.kit.look import Style


@click.command("review")
@click.argument("game")
@output_option("A .png file, or the folder to write to.")
@click.option("--backs", is_flag=True, help="Show each back beside its front.")
@click.option("--guides", is_flag=True, help="Overlay the trim, bleed and safe lines.")
@click.option("--bleed", type=LENGTH, help="The bleed that the guides show; turns them on. Default: 2.")
@click.option("--simulate", type=choice(*DEFICIENCIES, "all"), help="As seen with a colour deficiency.")
@click.option("--dpi", type=number_between(10, 10_000), help="Default: 150, or less for a big deck.")
@only_option
@style_options
def command(
    game: str, output: Path, guides: bool, bleed: float | None, simulate: str | None, style: Style, **options: Any
) -> None:
    """Write one contact sheet of every design, with its id and count."""
    from punchboard.deck.game_file import read_game
    from punchboard.jobs.review import review
    from punchboard.preflight.guides import GUIDE_BLEED

    run = console.new_run()
    loaded = read_game(game, run)
    visions = VISIONS if simulate == "all" else (simulate or NORMAL,)
    bleed = GUIDE_BLEED if guides and bleed is None else bleed
    file = review(loaded, run, output, style, guide_bleed=bleed, visions=visions, **options)
    console.report(run.problems)
    console.say_written([file])
