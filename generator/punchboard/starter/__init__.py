"""Starting a new game: an editable copy of another, with a theme of its own and schemas for editors."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from punchboard.base.problems import InputError, shown_path
from punchboard.base.resources import COMPONENTS
from punchboard.deck.game_file import GAME_FILE, find_game_file
from punchboard.deck.theme_file import load_theme, named_themes
from punchboard.games import BUILT_IN_GAMES
from punchboard.games.game_type import OWN_CARDS
from punchboard.load.names import find_name, name_hint, plain_name
from punchboard.load.nodes import Fields, location_of
from punchboard.load.run import Run
from punchboard.starter.game_sources import GameSources, sources_of
from punchboard.starter.schemas import game_schema, layout_schema, setup_schema, theme_schema
from punchboard.starter.starter_text import LAYOUT_TEXT, theme_text
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import distinct_stems

STARTERS = (*BUILT_IN_GAMES, OWN_CARDS.name, "boxed")

_SCHEMA_LINE = re.compile(r"^# *yaml-language-server:.*\n", re.MULTILINE)


class NewGame(NamedTuple):
    """`folder` holds game.yaml. It is a subfolder of the one asked for if the game uses files above its own."""

    folder: Path
    theme: Path
    files: list[Path]


def new_game(folder: Path, source: str, run: Run) -> NewGame:
    """Copy a starter, or a game's folder or file, with every file that it uses. Nothing is overwritten."""
    sources = sources_of(_find_source(source, run), run)
    game, home = sources.game, sources.game.file.parent
    run = run.opened_to(*game.root)
    theme = sources.own_theme or home / "themes" / f"{distinct_stems([*named_themes(game), 'my-theme'])[-1]}.yaml"

    def destination(file: Path) -> Path:
        return folder / file.relative_to(sources.root) if file.is_relative_to(sources.root) else file

    with Delivery(run, folder, keep_all=True) as delivery:
        for file, data in _contents(sources, theme, run):
            copy = destination(file)
            if file != home / GAME_FILE and os.path.isfile(copy) and copy.read_bytes() == data:
                continue  # the user may have put a table in the new folder already
            refuse_taken(copy)
            delivery.add(copy, data)
    return NewGame(destination(home), destination(theme), delivery.files)


def refuse_taken(file: Path) -> None:
    if os.path.lexists(file):
        raise InputError(f'"{shown_path(file)}" is already there', hint="name a new or empty folder")


def _find_source(source: str, run: Run) -> Path:
    try:
        file = find_game_file(source)
    except InputError as error:
        if starter := find_name(source, STARTERS):
            if os.path.exists(source):
                run.problems.note(f'"{source}" is taken to mean the starter, since the folder of that name has no game')
            return COMPONENTS / starter / GAME_FILE
        raise InputError(error.problems[0].message, hint=name_hint(source, STARTERS)) from None
    if find_name(source, STARTERS) and os.path.exists(source):
        message = f'"{source}" is taken to mean "{shown_path(file)}", and not the starter of that name'
        run.problems.note(message, hint="for the starter, run this from another folder")
    return file


def _contents(sources: GameSources, theme: Path, run: Run) -> Iterator[tuple[Path, bytes]]:
    """The path and bytes of each new file. The paths are those that it would have in the original's folder."""
    game, home = sources.game, sources.game.file.parent
    schemas = {"game": game_schema(game.type), "theme": theme_schema(game), "layout": layout_schema()}
    setup = game.setup and Path(os.path.abspath(game.setup))
    if setup:
        schemas["setup"] = setup_schema()

    def schema_file(name: str) -> Path:
        return home / "schemas" / f"{name}.schema.json"

    def with_schema(file: Path, schema: str, text: str) -> tuple[Path, bytes]:
        link = Path(os.path.relpath(schema_file(schema), file.parent)).as_posix()
        return file, f"# yaml-language-server: $schema={link}\n{_SCHEMA_LINE.sub('', text)}".encode()

    text = run.read_text(game.file)
    if sources.own_theme:
        yield with_schema(home / GAME_FILE, "game", text)
    else:
        yield with_schema(home / GAME_FILE, "game", _with_theme(text, theme.stem, run.read_document(game.file)))
        yield with_schema(theme, "theme", theme_text(*load_theme(game.theme, game, run)))
    for file in sources.files:
        if file in sources.theme_files:
            yield with_schema(file, "theme", run.read_text(file))
        elif file == setup:
            yield with_schema(file, "setup", run.read_text(file))
        elif file not in sources.game_files:
            yield file, run.read_bytes(file)
        elif file != game.file:
            yield with_schema(file, "game", run.read_text(file))
    for folder in sorted(sources.empty_icon_folders):
        yield folder / ".gitkeep", b""  # Delivery makes no empty folders
    if home / "layout.yaml" not in sources.files:
        yield with_schema(home / "layout.yaml", "layout", LAYOUT_TEXT)
    for name, schema in schemas.items():
        yield schema_file(name), f"{json.dumps(schema, indent=1)}\n".encode()


def _with_theme(text: str, theme: str, document: Fields) -> str:
    """The game file with its `theme` set, and its comments and order as they were."""
    lines = text.split("\n")
    keys = {plain_name(key): key for key in document}
    key = next(keys[name] for name in ("theme", "game", "title", *keys) if name in keys)
    old = location_of(document.lookup("theme"))
    place = old or location_of(key)
    assert place
    before, after = lines[place.line - 1][: place.column - 1], lines[place.line - 1][place.column - 1 :]
    if old:
        after = theme + after[old.width :]
    elif "theme" in keys:
        after = after.replace(":", f": {theme}", 1)
    else:
        is_flow = document.where and lines[document.where.line - 1][document.where.column - 1] == "{"
        after = f"theme: {theme}, {after}" if is_flow else f"theme: {theme}\n{before}{after}"
    lines[place.line - 1] = before + after
    return "\n".join(lines)
