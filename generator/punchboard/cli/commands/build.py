from __future__ import annotations

from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from punchboard.base.problems import shown_path
from punchboard.base.wording import counted
from punchboard.cli import console
from punchboard.cli.options import only_option, output_option, style_options
from punchboard.cli.sheet_options import sheet_options
from punchboard.scene.geometry import MM_PER_INCH

if TYPE_CHECKING:
    from punchboard.jobs.sheets.sheet_set import SheetSet
    from punchboard.kit.look import Style

_MOST_LISTED = 20
_FILE = click.Path(path_type=Path, readable=False)


@click.command("build")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@output_option("One PDF, or a folder for files named after game, theme, variant and paper.")
@sheet_options
@click.option("--changed-since", type=_FILE, metavar="MANIFEST", help="Print only what differs from that build.")
@click.option("--manifest", type=_FILE, metavar="FILE", help="Also write where every piece went, as JSON.")
@only_option
@style_options
def command(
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
        _describe(sheet_set)
    if built.surplus:
        named = [f"{count} x {name}" for name, count in built.surplus.items()]
        click.echo(f"Take out of your earlier set: {_some_of(named)}")
    if changed_since and not built.sheet_sets:
        click.echo(f"Nothing to reprint since {shown_path(changed_since)}, so no PDF was written")
    if built.files:
        console.say_written(built.files)


def _describe(sheet_set: SheetSet) -> None:
    from punchboard.impose.sheet import block_of, fullness
    from punchboard.jobs.sheets.sheet_set import nine_up_sheets

    layout = sheet_set.layout
    for deck, sheets in zip(sheet_set.decks, sheet_set.deck_sheets, strict=True):
        if sheets:
            pieces = counted(sum(len(sheet.pieces) for sheet in sheets), "piece")
            used = counted(len(sheets), f"{layout.paper.title} sheet")
            used += ", two-sided" if layout.duplex else ""
            shares = [fullness(sheet, layout) for sheet in sheets]
            last = f" (the last {shares[-1]:.0%})" if len(sheets) > 1 else ""
            click.echo(f"{deck.caption}: {pieces} on {used}, {sum(shares) / len(shares):.0%} full{last}")
    sheets, end = tuple(sheet_set.sheets), 0
    if any(sheet.stock for sheet in sheets):
        for stock, alike in groupby(sheets[index].stock for index, _ in sheet_set.order):
            start, end = end + 1, end + len(list(alike))
            click.echo(f"  {f'pages {start}-{end}' if end > start else f'page {start}'}: {stock or 'any stock'}")
    if layout.duplex and layout.page_order == "fronts-first":
        edge = layout.duplex.replace("-", " ")
        click.echo(f"Print up to page {len(sheets)}, turn the stack over on its {edge}, and print the rest")
    if layout.is_silhouette:
        marks = f"10 mm in, {layout.mark_length:g} mm long and 0.5 mm thick"
        click.echo(f"In Silhouette Studio, set the marks {marks}. Open each DXF as is, and centre it on the page")
    if layout.marks == "cricut":
        widths = [block_of(sheet.places).width for sheet in sheet_set.sheets]
        shown = [f"{width:.1f} mm ({width / MM_PER_INCH:.3f} in)" for width in widths]
        click.echo(f"In Design Space, set the pictures' widths in turn to {_some_of(shown)}")
    if fewer := nine_up_sheets(sheet_set):
        kept = "" if layout.paper.name == "a4" else f" --paper {layout.paper.name}"
        kept += "" if layout.backs == "none" else f" --backs {layout.backs}"
        kept += (
            " --back-offset {:g},{:g}".format(*layout.back_offset) if layout.duplex and any(layout.back_offset) else ""
        )
        click.echo(f"Tip: --layout cards-9up{kept} needs only {counted(fewer, 'sheet')}, with no bleed")


def _some_of(names: list[str]) -> str:
    more = f" and {len(names) - _MOST_LISTED:,} more" if len(names) > _MOST_LISTED else ""
    return ", ".join(names[:_MOST_LISTED]) + more
