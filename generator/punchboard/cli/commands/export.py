from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from punchboard.cli import console
from punchboard.cli.options import (
    LENGTH,
    OptionType,
    choice,
    number_between,
    only_option,
    output_option,
    profile_option,
    style_options,
)
from punchboard.load.numbers import parse_number

if TYPE_CHECKING:
    from punchboard.kit.look import Style

_PRESS = "drivethrucards"
_SET_BY_PRESET = {"file_format": ("--format", "png"), "dpi": ("--dpi", 300), "bleed": ("--bleed", None)}
_SET_BY_PRESS = _SET_BY_PRESET | {"file_format": ("--format", "pdf"), "side": ("--side", "both")}
_INK_LIMIT = OptionType("PERCENT", lambda typed: int(parse_number(typed.removesuffix("%"), least=150, most=400)))


@click.command("export")
@click.argument("game")
@click.argument("ids", nargs=-1, metavar="[ID]...")
@output_option(f"The folder to write to, or a .pdf file for {_PRESS}.")
@click.option("--format", "file_format", type=choice("png", "svg", "pdf"), default="png", help="Default: png.")
@click.option("--dpi", type=number_between(10, 10_000), default=300.0, help="A PNG's resolution. Default: 300.")
@click.option("--side", type=choice("front", "back", "both"), default="front", help="Default: front.")
@click.option("--bleed", type=LENGTH, default=0.0, help="Art kept outside the trim line. Default: 0.")
@click.option("--preset", type=choice("game-crafter", "makeplayingcards", _PRESS), help="Files for a print shop.")
@profile_option
@click.option("--ink-limit", type=_INK_LIMIT, help="The most ink in a press PDF, in per cent. Default: 240.")
@only_option
@style_options
def command(game: str, ids: tuple[str, ...], output: Path, only: tuple[str, ...], style: Style, **options: Any) -> None:
    """Write one PNG, SVG or PDF for each design, or a whole deck for a press."""
    from punchboard.deck.game_file import read_game
    from punchboard.targets.export import export

    context, for_press = click.get_current_context(), options["preset"] == _PRESS
    press_options = {name: value for name in ("profile", "ink_limit") if (value := options.pop(name))}
    for name in () if for_press else press_options:
        context.fail(f"--{name.replace('_', '-')} is only for --preset {_PRESS}")
    for name, (flag, value) in (_SET_BY_PRESS if for_press else _SET_BY_PRESET).items():
        is_typed = context.get_parameter_source(name) is not ParameterSource.DEFAULT
        if options["preset"] and is_typed and options[name] != value:
            also = "the sides, " if for_press else ""
            context.fail(f"--preset decides {also}the format, the dpi and the bleed, so leave out {flag}")
    run = console.new_run()
    loaded = read_game(game, run)
    if for_press:
        from punchboard.targets.press import export_for_press

        files = export_for_press(loaded, run, output, style, ids + only, **press_options)
    else:
        side = options.pop("side")
        sides: Any = ("front", "back") if side == "both" else (side,)
        files = export(loaded, run, output, style, ids + only, sides=sides, **options)
    console.report(run.problems)
    console.say_written(files)
