from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from punchboard.base.problems import InputError
from punchboard.cli import console
from punchboard.cli.options import OptionType, only_option, output_option, style_options

if TYPE_CHECKING:
    from punchboard.kit.look import Style


def _parse_base_url(typed: str) -> str:
    try:
        parts = urlsplit(typed)
        is_folder = parts.scheme == "file" or (parts.scheme in ("http", "https") and bool(parts.netloc))
    except ValueError:
        is_folder = False
    if not is_folder or "?" in typed or "#" in typed:
        raise InputError(f'"{typed}" is not the address of a folder', hint="write one like https://example.com/my-game")
    return typed


@click.command("tts")
@click.argument("game")
@output_option("The folder to write to.")
@click.option("--base-url", type=OptionType("URL", _parse_base_url), help="Where you will upload the images.")
@only_option
@style_options
def command(game: str, output: Path, base_url: str | None, only: tuple[str, ...], style: Style) -> None:
    """Write a Tabletop Simulator saved object and its images."""
    from punchboard.deck.game_file import read_game
    from punchboard.targets.tts import export_tts

    run = console.new_run()
    loaded = read_game(game, run)
    files = export_tts(loaded, run, output, style, only, base_url=base_url)
    console.report(run.problems)
    names = ", ".join(file.name for file in files if file.suffix == ".json")
    click.echo(f"Copy {names} into Tabletop Simulator's Saves/Saved Objects folder.")
    if not base_url:
        click.echo("Only this computer can see the images. To play with others, upload them and give --base-url.")
    console.say_written(files)
