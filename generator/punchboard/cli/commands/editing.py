"""The commands that start a game, fetch its tables and look up names."""

from __future__ import annotations

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from punchboard.base.problems import InputError, shown_path
from punchboard.base.resources import LAYOUTS
from punchboard.base.wording import counted
from punchboard.cli import console
from punchboard.cli.options import PATH, back_pages_option, grid_option, output_option, style_options
from punchboard.games import BUILT_IN_GAMES

if TYPE_CHECKING:
    from punchboard.kit.look import Style

_SHOWN = 30


@click.command("new")
@click.argument("folder", metavar="DIR", type=PATH)
@click.option(
    "--from", "source", metavar="GAME", help=f"{', '.join(BUILT_IN_GAMES)}, cards, boxed, a folder or a file."
)
@click.option("--table", type=PATH, metavar="FILE", help="Your own cards: CSV, XLSX, XLS, ODS, JSON or YAML.")
@click.option("--sheet", "sheets", multiple=True, metavar="NAME", help="A sheet of that file. Repeatable.")
@click.option("--pictures", metavar="SOURCE", help="Finished cards: a folder of pictures, or a PDF.")
@click.option("--shape", metavar="SHAPE", help="The piece for that table or those pictures: poker, 63x88mm, ...")
@grid_option
@back_pages_option
def new_command(
    folder: Path,
    source: str | None,
    table: Path | None,
    sheets: tuple[str, ...],
    pictures: str | None,
    shape: str | None,
    **pages: str | None,
) -> None:
    """Make an editable copy of a game or a starter, or a game that prints your table or your finished cards."""
    from punchboard.deck.game_file import GAME_FILE
    from punchboard.starter import new_game

    run = console.new_run()
    if table and table.is_dir() and not pictures:
        pictures, table = str(table), None
    if pictures and not (source or table or sheets):
        from punchboard.deck.finished import FinishedCards
        from punchboard.starter.from_pictures import new_from_pictures

        made = new_from_pictures(folder, FinishedCards.of(pictures, shape, **pages), run)
    elif pictures or any(pages.values()):
        raise click.UsageError("Give --pictures SOURCE alone, or with --shape, --grid and --back-pages.")
    elif source and not (table or sheets or shape):
        made = new_game(folder, source, run)
    elif table and not source:
        from punchboard.starter.from_table import new_from_table
        from punchboard.template.typed_shape import parse_shape

        made = new_from_table(folder, table, sheets, parse_shape(shape) if shape else None, run, _review_plan)
    else:
        raise click.UsageError(
            "Give --from GAME, --pictures SOURCE, or --table FILE with or without --sheet and --shape."
        )
    console.report(run.problems.notes if source else run.problems)  # `check` will report a copy's warnings
    console.say_written(made.files)
    game = _as_typed(made.folder) + (f" --root {_as_typed(folder)}" if made.folder != folder else "")
    click.echo(
        f"\nEdit {shown_path(made.theme)} for the look, and {shown_path(made.folder / GAME_FILE)} for the pieces."
        f"\n\n  punchboard preview {game}    lets you edit it with the mouse"
        f"\n  punchboard check {game}      finds what would print badly"
        f"\n  punchboard build {game}      writes the PDF"
    )


def _review_plan(plan: list[str], answers: dict[str, bool]) -> set[str]:
    """Print the plan for a table. In a terminal, ask which of its doubtful choices to reverse."""
    click.echo("\n".join(plan))
    if not (answers and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        return set()
    questions = {str(number): question for number, question in enumerate(answers, 1)}
    click.echo()
    for number, question in questions.items():
        click.echo(f"{number:>3}  {'yes' if answers[question] else 'no '}  {question}")
    while True:
        typed = click.prompt("\nType the numbers to change, or press Enter to go on", "", show_default=False)
        if (numbers := set(typed.replace(",", " ").split())) <= questions.keys():
            return {questions[number] for number in numbers}
        click.echo(f"The numbers run from 1 to {len(questions)}.")


def _as_typed(path: Path) -> str:
    name = shown_path(path)
    return subprocess.list2cmdline([name]) if os.name == "nt" else shlex.quote(name)


@click.command("deal")
@click.argument("game")
@click.option("--seed", type=int, metavar="N", required=True, help="The same number deals the same deck.")
@output_option("One YAML file, or a folder for a file named after game and seed.")
def deal_command(game: str, seed: int, output: Path) -> None:
    """Write a new balanced deck as one game file to edit."""
    from punchboard.deck.game_file import load_game
    from punchboard.jobs.deal import deal

    run = console.new_run()
    loaded = load_game(game, run)
    file = deal(loaded, run, seed, output)
    console.report(run.problems)
    console.say_written([file])


@click.command("pull")
@click.argument("game")
def pull_command(game: str) -> None:
    """Download each table's source, such as a Google Sheet, to its data file."""
    from punchboard.jobs.pull import pull

    run = console.new_run()
    files = pull(game, run)
    console.report(run.problems)
    console.say_written(files)


@click.command("list")
@click.argument("game", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--words", is_flag=True, help="Print the game's phrases and names, as YAML for a theme.")
@click.option("--missing", is_flag=True, help="Print only the words that the theme has not translated.")
@style_options
def list_command(game: str | None, as_json: bool, words: bool, missing: bool, style: Style) -> None:
    """List the games, themes and layouts, or one game's components or words."""
    if words or missing:
        _list_words(game or click.get_current_context().fail("--words needs a GAME"), style, missing, as_json)
    elif game is None:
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


def _list_words(source: str, style: Style, missing: bool, as_json: bool) -> None:
    from punchboard.deck.draw import dress
    from punchboard.deck.editions import styles_of
    from punchboard.deck.game_file import load_game
    from punchboard.jobs.translation import theme_keys, theme_yaml

    run = console.new_run()
    game = load_game(source, run)
    deck = dress(game, run, styles_of(game, style)[0])
    run.problems.raise_errors()
    keys = theme_keys(deck, missing=missing)
    console.report(run.problems)
    # Bytes, so that a file that it is sent to is in UTF-8 on every system.
    click.echo((json.dumps(keys, indent=2) if as_json else theme_yaml(keys)).encode())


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


@click.command("icons")
@click.argument("words", nargs=-1, required=True, metavar="WORD...")
@click.option("--all", "show_all", is_flag=True, help=f"List every match, not only the best {_SHOWN}.")
def icons_command(words: tuple[str, ...], show_all: bool) -> None:
    """Find the names of icons, textures and other bundled art."""
    from punchboard.jobs.icons import find_icons

    wanted = " ".join(words)
    found = find_icons(wanted)
    if not found:
        hint = "try a plainer English word, or use an SVG, PNG or JPEG file of your own"
        raise InputError(f'no icon matches "{wanted}"', hint=hint)
    shown = found if show_all else found[:_SHOWN]
    rows = ((_as_yaml(icon.name), icon.source, _printable(icon.emoji)) for icon in shown)
    console.print_table(("Name", "From", ""), rows)
    if len(shown) < len(found):
        click.echo(f"\n{len(found) - len(shown):,} more: add a word, or --all")


def _as_yaml(name: str) -> str:
    """Write a name so that it can be pasted into YAML. Letters that the console cannot show become escapes."""
    typed = _printable(name) or name.encode("unicode_escape").decode()
    return typed if typed.replace("-", "").isalnum() else f'"{typed}"'


def _printable(text: str) -> str:
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return ""
    return text
