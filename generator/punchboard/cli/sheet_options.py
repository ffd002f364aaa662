"""An option for each setting of a layout. They are apart from `options` because `impose` is slow to import."""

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
    """Make the option for one setting. It has no default, so that the layout file can supply the value."""
    setting = SETTINGS[name]
    flag, kind = f"--{name.replace('_', '-')}", OptionType(setting.metavar, setting.parse)
    if not setting.metavar:
        return click.option(f"{flag}/--no-{flag[2:]}", default=None, help=setting.help)
    return click.option(flag, type=kind, help=help_text or setting.help)


def sheet_options(command: Command) -> Command:
    """Add --layout, and an option for each of a layout's settings."""
    for name in reversed(SETTINGS):
        command = sheet_option(name)(command)
    return layout_option(command)
