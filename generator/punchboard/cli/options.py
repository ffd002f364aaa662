"""Options that several commands share."""

from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from punchboard.base.problems import InputError
from punchboard.load.names import pick_name
from punchboard.load.numbers import parse_length, parse_number

Command = Callable[..., Any]


class OptionType(click.ParamType[Any]):
    """Reads an option with the parser that reads game files. A value that it refuses is a usage error."""

    def __init__(self, name: str, parse: Callable[[str], Any]) -> None:
        self.name, self._parse = name, parse

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return self.name

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except InputError as error:
            problem = error.problems[0]
            self.fail(f"{problem.message}; {problem.hint}" if problem.hint else problem.message, param, ctx)


def choice(*names: str) -> OptionType:
    return OptionType("|".join(names), partial(pick_name, choices=names, what="value"))


def number_between(least: float, most: float) -> OptionType:
    return OptionType("NUMBER", partial(parse_number, least=least, most=most))


LENGTH = OptionType("LENGTH", partial(parse_length, least=0))
DPI = number_between(10, 10_000)
PATH = click.Path(path_type=Path, readable=False)


def output_option(help_text: str) -> Callable[[Command], Command]:
    return click.option(
        "-o", "--output", type=PATH, default="output", show_default=True, help=help_text, callback=_unless_a_link
    )


def _unless_a_link(ctx: click.Context, param: click.Parameter, output: Path) -> Path:
    return default_output() if ctx.get_parameter_source("output") is ParameterSource.DEFAULT else output


def default_output() -> Path:
    """Return `output`, unless it is a link: in someone else's game folder, a link could lead anywhere."""
    if (output := Path("output")).is_symlink():
        raise InputError(f'"{output}" is a link to "{output.readlink()}"', hint=f"to write there, add -o {output}")
    return output


profile_option = click.option(
    "--profile", type=click.Path(path_type=Path), metavar="FILE.icc", help="For CMYK. Default: an installed one."
)
only_option = click.option("--only", multiple=True, metavar="PATTERN", help="An id, name, kind or glob. Repeatable.")


shape_option = click.option("--shape", metavar="SHAPE", help="For finished cards: poker, 63x88mm, circle:30, ...")
grid_option = click.option("--grid", metavar="3x3", help="Cut each page of a PDF into these columns and rows of cards.")
back_pages_option = click.option(
    "--back-pages", metavar="WHERE", help="A PDF's backs: after, before, last, first, none, or pages such as 4,9."
)


def _finished_options(command: Command) -> Command:
    """Add --shape, --grid and --back-pages. The command receives them as a part of each GAME."""

    @shape_option
    @grid_option
    @back_pages_option
    @wraps(command)
    def with_cards(shape: str | None, grid: str | None, back_pages: str | None, **others: Any) -> Any:
        if shape or grid or back_pages:
            from punchboard.deck.finished import FinishedCards

            if not (others.get("game") or others.get("games")):
                raise click.UsageError("--shape, --grid and --back-pages need a folder of pictures or a PDF.")
            cards = partial(FinishedCards.of, shape=shape, grid=grid, back_pages=back_pages)
            for key in filter(others.get, ("game", "against", "games")):
                others[key] = tuple(map(cards, others[key])) if key == "games" else cards(others[key])
        return command(**others)

    return with_cards


def style_options(command: Command) -> Command:
    """Add --theme, --variant, --ink and --scale, which the command receives as one `style`.

    A command that draws a game also draws finished cards, so it gets their options too.
    """
    command = _finished_options(command)

    @click.option("--theme", metavar="NAME|FILE|all", help="Default: the game's own.")
    @click.option("--variant", metavar="NAME", help="Another shape of the pieces, such as square; list names them.")
    @click.option("--ink", type=choice("full", "low"), default="full", help="low is line art on white.")
    @click.option("--scale", type=number_between(0.01, 100), default=1.0, help="Resize every piece by this factor.")
    @wraps(command)
    def with_style(theme: str | None, variant: str | None, ink: str, scale: float, **others: Any) -> Any:
        from punchboard.kit.look import Style

        return command(style=Style(theme, variant, ink == "low", scale), **others)

    return with_style
