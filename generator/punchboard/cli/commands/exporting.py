"""The commands that write files for other programs and for print shops."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import click
from click.core import ParameterSource

from punchboard.base.problems import InputError
from punchboard.cli import console
from punchboard.cli.options import (
    DPI,
    LENGTH,
    OptionType,
    choice,
    only_option,
    output_option,
    profile_option,
    style_options,
)
from punchboard.load.numbers import parse_number

if TYPE_CHECKING:
    from punchboard.kit.look import Style

_PRESS = "drivethrucards"
# The options that a preset decides, each with its flag and the only value that may be typed beside --preset.
_SET_BY_PRESET = {"file_format": ("--format", "png"), "dpi": ("--dpi", 300), "bleed": ("--bleed", None)}
_SET_BY_PRESS = _SET_BY_PRESET | {"file_format": ("--format", "pdf"), "side": ("--side", "both")}
_PRESS_ONLY = "profile", "ink_limit"
_INK_LIMIT = OptionType("PERCENT", lambda typed: int(parse_number(typed.removesuffix("%"), least=150, most=400)))


@click.command("export")
@click.argument("game")
@click.argument("ids", nargs=-1, metavar="[ID or NAME]...")
@output_option(f"The folder to write to, or a .pdf file for {_PRESS}.")
@click.option("--format", "file_format", type=choice("png", "svg", "pdf"), default="png", help="Default: png.")
@click.option("--dpi", type=DPI, default=300.0, help="A PNG's resolution. Default: 300.")
@click.option("--side", type=choice("front", "back", "both"), help="Default: front.")
@click.option("--bleed", type=LENGTH, default=0.0, help="Art kept outside the trim line. Default: 0.")
@click.option("--guides", is_flag=True, help="Draw the trim, bleed and safe lines. The bleed defaults to the layout's.")
@click.option("--preset", type=choice("game-crafter", "makeplayingcards", _PRESS), help="Files for a print shop.")
@profile_option
@click.option("--ink-limit", type=_INK_LIMIT, help="The most ink in a press PDF, in per cent. Default: 240.")
@only_option
@style_options
def export_command(
    game: str, ids: tuple[str, ...], output: Path, only: tuple[str, ...], style: Style, **options: Any
) -> None:
    """Write one PNG, SVG or PDF for each design, or a whole deck for a press."""
    from punchboard.deck.game_file import read_game
    from punchboard.deck.game_layout import layout_for
    from punchboard.targets.export import export

    _refuse_conflicts(options)
    press_options = {name: value for name in _PRESS_ONLY if (value := options.pop(name))}
    run = console.new_run()
    loaded = read_game(game, run)
    if options["preset"] == _PRESS:
        from punchboard.targets.press import export_for_press

        files = export_for_press(loaded, run, output, style, ids + only, **press_options)
    else:
        if options["guides"] and click.get_current_context().get_parameter_source("bleed") is ParameterSource.DEFAULT:
            options["bleed"] = layout_for([loaded], None, run).bleed
        sides: Any = {"front": ["front"], "back": ["back"], "both": ["front", "back"], None: []}[options.pop("side")]
        files = export(loaded, run, output, style, ids + only, sides=sides, **options)
    console.report(run.problems)
    console.say_written(files)


def _refuse_conflicts(options: dict[str, Any]) -> None:
    """Fail on an option that the preset, or the lack of one, would ignore."""
    context, for_press = click.get_current_context(), options["preset"] == _PRESS
    if options["guides"] and options["preset"]:
        context.fail("a shop would print the lines, so leave out --guides or --preset")
    for name in _PRESS_ONLY:
        if options[name] and not for_press:
            context.fail(f"--{name.replace('_', '-')} is only for --preset {_PRESS}")
    for name, (flag, value) in (_SET_BY_PRESS if for_press else _SET_BY_PRESET).items():
        is_typed = context.get_parameter_source(name) is not ParameterSource.DEFAULT
        if options["preset"] and is_typed and options[name] != value:
            also = "the sides, " if for_press else ""
            context.fail(f"--preset decides {also}the format, the dpi and the bleed, so leave out {flag}")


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
def tts_command(game: str, output: Path, base_url: str | None, only: tuple[str, ...], style: Style) -> None:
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


@click.command("vtt")
@click.argument("game")
@output_option("A .vtt file, or the folder to write to.")
@only_option
@style_options
def vtt_command(game: str, output: Path, only: tuple[str, ...], style: Style) -> None:
    """Write a table to play in a browser, on virtualtabletop.io."""
    from punchboard.deck.game_file import read_game
    from punchboard.jobs.rules import rulebook_pages
    from punchboard.targets.vtt import export_vtt

    run = console.new_run()
    files = export_vtt(read_game(game, run), run, output, style, only, rulebook_pages)
    console.report(run.problems)
    click.echo(
        "On virtualtabletop.io, choose Game Shelf > Add game > Upload files. Then send friends the room's address."
    )
    console.say_written(files)
