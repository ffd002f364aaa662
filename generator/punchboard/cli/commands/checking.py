"""The commands that show a game and its faults before it is printed."""

from __future__ import annotations

import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from punchboard.base.wording import and_more, counted
from punchboard.cli import console
from punchboard.cli.options import DPI, LENGTH, choice, only_option, output_option, profile_option, style_options
from punchboard.cli.sheet_options import sheet_options
from punchboard.preflight.vision import CMYK, DEFICIENCIES, NORMAL, VISIONS

if TYPE_CHECKING:
    from punchboard.kit.look import Style
    from punchboard.review.designs import Edition

_MOST_LISTED = 20


@click.command("check")
@click.argument("game")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@sheet_options
@style_options
def check_command(game: str, strict: bool, style: Style, layout: str | None, **settings: Any) -> None:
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


@click.command("preview")
@click.argument("game")
@click.option("--port", type=click.IntRange(0, 65535), metavar="NUMBER", help="Default: 8420, or any free one.")
@click.option("--open/--no-open", "open_page", default=None, help="Open a browser. Default: from a terminal, yes.")
@sheet_options
@style_options
def preview_command(game: str, port: int | None, open_page: bool | None, style: Style, **sheets: Any) -> None:
    """See, edit and print a game in a browser. It follows the files as they are saved."""
    import webbrowser

    from punchboard.preview.server import serving
    from punchboard.preview.studio import Studio

    studio = Studio(game, style, root=console.typed_root(), **sheets)
    opens = sys.stdout.isatty() if open_page is None else open_page
    with serving(studio, port, webbrowser.open if opens else None) as address, suppress(KeyboardInterrupt):
        click.echo(f"Previewing at {address} (Ctrl-C to stop)")
        while True:
            time.sleep(60)  # on Windows, Ctrl-C interrupts a sleep but not a wait on a lock


@click.command("review")
@click.argument("game")
@output_option("A .png or .html file, or a folder for a PNG.")
@click.option("--against", metavar="GAME", help="Show only what differs from this copy of the game.")
@click.option(
    "--fields",
    type=choice("printed", "all"),
    default="printed",
    help="The fields that the file holds. Default: printed.",
)
@click.option("--backs", is_flag=True, help="Show each back beside its front.")
@click.option("--guides", is_flag=True, help="Overlay the trim, bleed and safe lines.")
@click.option("--bleed", type=LENGTH, help="The bleed that the guides show; turns them on. Default: the layout's.")
@click.option("--simulate", type=choice(*DEFICIENCIES, "all", CMYK), help="A colour deficiency, or a press's inks.")
@profile_option
@click.option("--dpi", type=DPI, help="Default: 150 (300 in HTML), or less for a big deck.")
@only_option
@style_options
def review_command(
    game: str, output: Path, guides: bool, bleed: float | None, simulate: str | None, style: Style, **options: Any
) -> None:
    """Write every design, or those that have changed, as one picture or one web page."""
    from punchboard.deck.game_file import read_game
    from punchboard.review import review

    if options["profile"] and simulate != CMYK:
        click.get_current_context().fail(f"--profile is only for --simulate {CMYK}")
    options["all_fields"] = options.pop("fields") == "all"
    run = console.new_run()
    loaded = read_game(game, run)
    visions = VISIONS if simulate == "all" else (simulate or NORMAL,)
    file, editions = review(
        loaded, run, output, style, guides=guides or bleed is not None, bleed=bleed, visions=visions, **options
    )
    console.report(run.problems)
    for edition in editions if options["against"] is not None else ():
        _describe(edition)
    if file:
        console.say_written([file])
    else:
        click.echo(f"No design differs from {options['against']}, so nothing was written")
    if run.problems.error_count:  # a damaged file of notes does not hold up the review
        click.get_current_context().exit(1)


@click.command("brief")
@click.argument("game")
@output_option("A folder.")
@style_options
def brief_command(game: str, output: Path, style: Style) -> None:
    """Write a list of every picture for an artist, with a guide to paint each over."""
    from punchboard.deck.editions import styles_of
    from punchboard.deck.game_file import read_game
    from punchboard.deck.game_layout import layout_for
    from punchboard.jobs.brief import write_brief

    run = console.new_run()
    loaded = read_game(game, run)
    first, *others = styles_of(loaded, style)
    if others:
        click.get_current_context().fail("a brief is for one theme at a time")
    files = write_brief(loaded, run, first, layout_for([loaded], None, run), output)
    console.report(run.problems)
    console.say_written(files)


def _describe(edition: Edition) -> None:
    designs, unprinted = edition.designs, edition.unprinted
    click.echo(f"{edition.deck.caption}: {edition.tally}")
    for design in designs[:_MOST_LISTED]:
        click.echo(f"  {design.piece.id}: {design.what_changed or design.status}")
    if designs[_MOST_LISTED:]:
        click.echo(f"  and {counted(len(designs) - _MOST_LISTED, 'more design')}")
    if unprinted:
        click.echo(f"  edited, but printing as before: {and_more(unprinted[0], len(unprinted) - 1)}")
