from __future__ import annotations

import json
from typing import TYPE_CHECKING

import click

from punchboard.base.resources import LAYOUTS
from punchboard.base.wording import counted
from punchboard.cli import console
from punchboard.cli.options import style_options

if TYPE_CHECKING:
    from punchboard.kit.look import Style


@click.command("list")
@click.argument("game", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@style_options
def command(game: str | None, as_json: bool, style: Style) -> None:
    """List the games, themes and layouts, or one game's components."""
    if game is None:
        _list_built_ins(as_json)
    else:
        _list_components(game, style, as_json)


def _list_built_ins(as_json: bool) -> None:
    from punchboard.deck.theme_file import built_in_themes
    from punchboard.games import BUILT_IN_GAMES, built_in_game

    games = {
        game.name: {"themes": [*built_in_themes(game)], "variants": [*game.variants]}
        for game in map(built_in_game, BUILT_IN_GAMES)
    }
    layouts = sorted(file.stem for file in LAYOUTS.glob("*.yaml"))
    if as_json:
        click.echo(json.dumps({"games": games, "layouts": layouts}, indent=2))
        return
    console.print_table(
        ("Game", "Themes", "Variants"), ((name, *map(", ".join, has.values())) for name, has in games.items())
    )
    click.echo(f"\nLayouts: {', '.join(layouts)}")


def _list_components(source: str, style: Style, as_json: bool) -> None:
    from punchboard.deck.draw import draw_deck
    from punchboard.deck.editions import styles_of
    from punchboard.deck.game_file import read_game

    run = console.new_run()
    game = read_game(source, run)
    pieces = draw_deck(game, run, styles_of(game, style)[0]).pieces
    console.report(run.problems)
    rows = [(p.id, p.kind, p.count, round(p.outline.box.width, 2), round(p.outline.box.height, 2)) for p in pieces]
    if as_json:
        keys = "id", "kind", "count", "width_mm", "height_mm"
        click.echo(json.dumps([dict(zip(keys, row, strict=True)) for row in rows], indent=2))
        return
    console.print_table(("Id", "Kind", "Count", "Size, mm"), ((*row[:3], f"{row[3]:g} x {row[4]:g}") for row in rows))
    total = counted(sum(piece.count for piece in pieces), "piece")
    click.echo(f"\n{game.title}: {total} of {counted(len(pieces), 'design')}")
