"""Options about paper, made from a Layout's settings. Only the commands that have them pay for importing `impose`."""

from collections.abc import Callable

import click

from punchboard.cli.options import Command, OptionType
from punchboard.impose.layout import SETTINGS

layout_option = click.option(
    "--layout",
    metavar="NAME|FILE",
    help="Sheet settings, which other options override. Default: the game's layout.yaml.",
)


def sheet_option(name: str, help_text: str | None = None) -> Callable[[Command], Command]:
    """If it is not given, the layout decides."""
    setting = SETTINGS[name]
    flag, kind = f"--{name.replace('_', '-')}", OptionType(setting.metavar, setting.parse)
    return click.option(flag, type=kind, help=help_text or setting.help)


def sheet_options(command: Command) -> Command:
    """--layout, and an option for each of its settings."""
    for name in reversed(SETTINGS):
        command = sheet_option(name)(command)
    return layout_option(command)
