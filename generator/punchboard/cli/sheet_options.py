"""Options about paper that several commands share. Only those commands pay for importing `impose`."""

from collections.abc import Callable
from typing import get_args

import click

from punchboard.cli.options import Command, OptionType, choice
from punchboard.impose.layout import Backs
from punchboard.impose.paper import parse_offset, parse_paper

BACKS = choice(*get_args(Backs))


def paper_option(
    help_text: str = "a4 (default), letter, a3, legal, tabloid, 200x280mm.", default: str | None = None
) -> Callable[[Command], Command]:
    """Without a `default`, the layout decides."""
    return click.option("--paper", type=OptionType("PAPER", parse_paper), default=default, help=help_text)


def back_offset_option(help_text: str) -> Callable[[Command], Command]:
    return click.option("--back-offset", type=OptionType("RIGHT,DOWN", parse_offset), help=help_text)
