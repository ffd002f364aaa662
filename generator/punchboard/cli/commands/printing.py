"""The commands that write pages for a home printer."""

from __future__ import annotations

from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from punchboard.base.problems import shown_path
from punchboard.base.wording import counted
from punchboard.cli import console
from punchboard.cli.options import PATH, OptionType, choice, only_option, output_option, style_options
from punchboard.cli.sheet_options import layout_option, sheet_option, sheet_options
from punchboard.impose.paper import Paper, parse_paper
from punchboard.load.numbers import parse_length
from punchboard.scene.geometry import MM_PER_INCH

if TYPE_CHECKING:
    from punchboard.jobs.box import GameBox
    from punchboard.jobs.sheets.sheet_set import SheetSet
    from punchboard.kit.look import Style

_MOST_LISTED = 20


@click.command("build")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@output_option("One PDF, or a folder for files named after game, theme, variant and paper.")
@sheet_options
@click.option("--changed-since", type=PATH, metavar="MANIFEST", help="Print only what differs from that build.")
@click.option("--manifest", type=PATH, metavar="FILE", help="Also write where every piece went, as JSON.")
@only_option
@style_options
def build_command(
    games: tuple[str, ...],
    output: Path,
    layout: str | None,
    manifest: Path | None,
    changed_since: Path | None,
    only: tuple[str, ...],
    style: Style,
    **settings: Any,
) -> None:
    """Write cut-ready sheets as PDF.

    With no GAME: the game.yaml in this folder, else the built-in games.
    """
    from punchboard.deck.editions import editions
    from punchboard.deck.game_layout import layout_for
    from punchboard.jobs.build import build

    run = console.new_run()
    printed = editions(games, style, run)
    chosen = layout_for((game for game, _ in printed), layout, run, **settings)
    built = build(printed, run, output, chosen, only, manifest=manifest, changed_since=changed_since)
    console.report(run.problems)
    for sheet_set in built.sheet_sets.values():
        _describe_sheets(sheet_set)
        _give_advice(sheet_set)
    if built.surplus:
        named = [f"{count} x {name}" for name, count in built.surplus.items()]
        click.echo(f"Take out of your earlier set: {_some_of(named)}")
    if changed_since and not built.sheet_sets:
        click.echo(f"Nothing to reprint since {shown_path(changed_since)}, so no PDF was written")
    if built.files:
        console.say_written(built.files)


def _describe_sheets(sheet_set: SheetSet) -> None:
    """Say how many sheets each deck takes, and which pages go on which stock."""
    from punchboard.impose.sheet import fullness

    layout = sheet_set.layout
    for deck, sheets in zip(sheet_set.decks, sheet_set.deck_sheets, strict=True):
        if sheets:
            pieces = counted(sum(len(sheet.pieces) for sheet in sheets), "piece")
            used = counted(len(sheets), f"{layout.paper.title} sheet")
            used += ", two-sided" if layout.duplex else ""
            shares = [fullness(sheet, layout) for sheet in sheets]
            last = f" (the last {shares[-1]:.0%})" if len(sheets) > 1 else ""
            click.echo(f"{deck.caption}: {pieces} on {used}, {sum(shares) / len(shares):.0%} full{last}")
    all_sheets, end = sheet_set.sheets, 0
    if any(sheet.stock for sheet in all_sheets):
        for stock, alike in groupby(all_sheets[index].stock for index, _ in sheet_set.order):
            start, end = end + 1, end + len(list(alike))
            click.echo(f"  {f'pages {start}-{end}' if end > start else f'page {start}'}: {stock or 'any stock'}")


def _give_advice(sheet_set: SheetSet) -> None:
    """Say how to set up the printer or the cutting machine, and whether another layout would save paper."""
    from punchboard.impose.sheet import block_of
    from punchboard.jobs.sheets.sheet_set import nine_up_sheets

    layout, sheets = sheet_set.layout, sheet_set.sheets
    if layout.duplex and layout.page_order == "fronts-first":
        edge = layout.duplex.replace("-", " ")
        click.echo(f"Print up to page {len(sheets)}, turn the stack over on its {edge}, and print the rest")
    if layout.is_silhouette:
        marks = f"10 mm in, {layout.mark_length:g} mm long and 0.5 mm thick"
        click.echo(f"In Silhouette Studio, set the marks {marks}. Open each DXF as is, and centre it on the page")
    if layout.marks == "cricut":
        widths = [block_of(sheet.places).width for sheet in sheets]
        shown = [f"{width:.1f} mm ({width / MM_PER_INCH:.3f} in)" for width in widths]
        click.echo(f"In Design Space, set the pictures' widths in turn to {_some_of(shown)}")
    if fewer := nine_up_sheets(sheet_set):
        kept = "" if layout.paper.name == "a4" else f" --paper {layout.paper.name}"
        kept += "" if layout.backs == "none" else f" --backs {layout.backs}"
        if layout.duplex and any(layout.back_offset):
            kept += " --back-offset {:g},{:g}".format(*layout.back_offset)
        click.echo(f"Tip: --layout cards-9up{kept} needs only {counted(fewer, 'sheet')}, with no bleed")


def _some_of(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_LISTED:,} more" if len(names) > _MOST_LISTED else ""
    return ", ".join(names[:_MOST_LISTED]) + more


def _parse_stock_thickness(typed: str) -> tuple[str | None, float]:
    stock, _, length = typed.rpartition("=")
    return stock.strip() or None, parse_length(length.strip(), 0.01)


def _parse_box_thickness(typed: str) -> float:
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
    type=OptionType("LENGTH", _parse_box_thickness),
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
@click.option("--manifest", type=PATH, metavar="FILE", help="Also write where the cuts and folds lie, as JSON.")
@only_option
@style_options
def box_command(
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
        _describe_box(box)
    console.say_written(files)


def _describe_box(box: GameBox) -> None:
    width, height, depth = box.tray.inside
    stocks = "".join(f" ({mm:g} mm in {stock})" for stock, mm in box.thickness.items() if stock)
    pieces = f"pieces that are {box.thickness[None]:g} mm thick{stocks}"
    click.echo(f"{box.deck.caption}: {width} x {depth} x {height} mm inside, for {pieces}")


@click.command("rules")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@output_option("One PDF, or a folder for files named after game, theme, variant and paper.")
@layout_option
@sheet_option("paper")
@click.option("--booklet", is_flag=True, help="Two pages to a side, in order for folding. Flip on the short edge.")
@style_options
def rules_command(
    games: tuple[str, ...], output: Path, layout: str | None, paper: Paper | None, booklet: bool, style: Style
) -> None:
    """Write the rulebook as PDF: a built-in game's, or the Markdown file that a game names.

    With no GAME: the game.yaml in this folder, else the built-in games.
    """
    from punchboard.deck.editions import editions
    from punchboard.deck.game_layout import layout_for
    from punchboard.jobs.rules import page_paper, write_rules

    run = console.new_run()
    chosen = editions(games, style, run)
    with_rules = [(game, each) for game, each in chosen if games or game.has_rulebook]
    paper = paper or page_paper(layout_for((game for game, _ in chosen), layout, run).paper)
    files = write_rules(with_rules or chosen, run, output, paper, booklet=booklet)
    console.report(run.problems)
    console.say_written(files)


@click.command("calibrate")
@click.argument("game", required=False)
@output_option("A PDF, or a folder to write it to.")
@layout_option
@sheet_option("paper")
@click.option("--backs", type=choice("long-edge", "short-edge"), help="Default: the layout's, or long-edge.")
@sheet_option("back_offset", "Centre the scales on this offset.")
@click.option("--theme", metavar="FILE", help="A theme with the page's words in your language.")
def calibrate_command(game: str | None, output: Path, layout: str | None, theme: str | None, **settings: Any) -> None:
    """Write a two-sided page that measures how far a printer shifts the backs.

    It follows the layout of GAME, or of the game.yaml in this folder.
    """
    from punchboard.deck.game_file import GAME_FILE, read_game
    from punchboard.deck.game_layout import layout_for
    from punchboard.jobs.calibrate import calibrate

    run = console.new_run()
    # The game is read in a separate run, because a fault in a card must not stop the calibration page.
    games = [read_game(game or GAME_FILE, console.new_run())] if game or Path(GAME_FILE).is_file() else []
    file = calibrate(run, output, layout_for(games, layout, run, **settings), theme)
    console.report(run.problems)
    click.echo("Print it on both sides at 100%, then follow the steps on its back.")
    console.say_written([file])
