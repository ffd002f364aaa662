from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from punchboard.cli import console
from punchboard.cli.options import OptionType, only_option, output_option, style_options
from punchboard.cli.sheet_options import sheet_options
from punchboard.impose.paper import Paper, parse_paper
from punchboard.load.numbers import parse_length

if TYPE_CHECKING:
    from punchboard.jobs.box import GameBox
    from punchboard.kit.look import Style


def _parse_stock_thickness(typed: str) -> tuple[str | None, float]:
    stock, _, length = typed.rpartition("=")
    return stock.strip() or None, parse_length(length.strip(), 0.01)


def _parse_card(typed: str) -> float:
    from punchboard.nets.patterns import parse_thickness

    return parse_thickness(typed)


@click.command("box")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@output_option("One PDF, or a folder for files named after game, theme, variant and paper.")
@click.option(
    "--thickness",
    type=OptionType("[STOCK=]LENGTH", _parse_stock_thickness),
    multiple=True,
    help="A piece's thickness, or one stock's. Repeatable. Default: 0.5.",
)
@click.option(
    "--box-thickness",
    type=OptionType("LENGTH", _parse_card),
    default="0.3",
    help="The thickness of the box's card. Default: 0.3.",
)
@click.option(
    "--parts-paper",
    type=OptionType("PAPER", parse_paper),
    default="a4",
    help="What a split board is printed on. Default: a4.",
)
@sheet_options
@click.option(
    "--manifest",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Also write where the cuts and folds lie, as JSON.",
)
@only_option
@style_options
def command(
    games: tuple[str, ...],
    output: Path,
    thickness: tuple[tuple[str | None, float], ...],
    box_thickness: float,
    parts_paper: Paper,
    layout: str | None,
    manifest: Path | None,
    only: tuple[str, ...],
    style: Style,
    **settings: Any,
) -> None:
    """Write a tray and a lid that hold the game's pieces, as PDF.

    With no GAME: the game.yaml in this folder, else the built-in games.
    """
    from punchboard.deck.editions import editions
    from punchboard.deck.game_layout import layout_for
    from punchboard.jobs.box import Materials, write_boxes

    run = console.new_run()
    boxed, materials = editions(games, style, run), Materials(dict(thickness), box_thickness, parts_paper)
    chosen = layout_for((game for game, _ in boxed), layout, run, **settings)
    boxes, files = write_boxes(boxed, run, output, chosen, materials, only, manifest)
    console.report(run.problems)
    for box in boxes:
        click.echo(_described(box))
    console.say_written(files)


def _described(box: GameBox) -> str:
    width, height, depth = box.stowage.inside
    stocks = "".join(f" ({mm:g} mm in {stock})" for stock, mm in box.thickness.items() if stock)
    pieces = f"pieces that are {box.thickness[None]:g} mm thick{stocks}"
    return f"{box.deck.caption}: {width} x {depth} x {height} mm inside, for {pieces}"
