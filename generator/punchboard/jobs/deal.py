"""A new deck by a game's recipe, as one game file."""

import os
import re
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any

import yaml

from punchboard.art.picture_names import has_picture_suffix
from punchboard.base.problems import InputError, shown_path
from punchboard.base.resources import COMPONENTS
from punchboard.deck.game import Game
from punchboard.deck.game_file import GAME_FILE, GameFile, load_game
from punchboard.deck.theme_file import built_in_themes, find_theme_file
from punchboard.jobs.playtest import playbook_of
from punchboard.load.model import validate
from punchboard.load.run import YAML_SUFFIXES, Run, named_path
from punchboard.write.delivery import Delivery
from punchboard.write.file_names import looks_like_file, names_file, safe_stem

_OPENING = "# A deck dealt with seed {seed}. Edit it freely: check and playtest say whether it still works.\n"
_SEED_IN_OPENING = re.compile(rb"# A deck dealt with seed (-?\d{1,30})\.")
_NUMERAL = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?|\.[0-9]+")
_PERSONAL = ("name", "portrait")  # fields that a dealt card keeps from the user's card of the same id


def deal(game: Game, run: Run, seed: int, output: Path) -> Path:
    """Write a YAML file, or one named after the game and seed in a folder. Only an unedited deal is ever replaced."""
    playbook_of(game, run)
    file = output
    if not names_file(output, *YAML_SUFFIXES):
        if looks_like_file(output):
            raise InputError(f'a deck is a YAML file, not "{output.name}"', hint="end its name with .yaml")
        file = output / f"{safe_stem(game.name)}-deal-{seed}.yaml"
    if os.path.isfile(file) and not _is_unedited_deal(game, file):
        message = f'"{shown_path(file)}" is already there, and may hold work of yours'
        raise InputError(message, hint="write somewhere else with -o, or delete it first")
    text, home = dealt_text(game, seed, file.parent), _path_from(file.parent, game.file.parent)
    with Delivery(run, file) as delivery:
        delivery.add(file, text.encode())
    if home.startswith("..") and f"{home}/" in text:
        hint = f'to use it, add --root "{shown_path(game.file.parent)}"'
        run.problems.note("the new deck names files of the game, which are outside its own folder", hint=hint)
    return file


def dealt_text(game: Game, seed: int, folder: Path) -> str:
    """Return the new game file, with the old title, theme, sizes, rules and people. Paths start from `folder`."""
    run = Run()
    standard = load_game(COMPONENTS / game.type.name / GAME_FILE, run)
    own = {(component.kind, component.id): component for component in game.components}
    components = playbook_of(game, run).deal(standard.components, game.rules, seed)
    for fields in components:
        if (mine := own.get((str(fields["kind"]), str(fields["id"])))) and mine.raw("name"):
            fields.update({key: mine.raw(key) for key in _PERSONAL})
    written = run.opened_to(*game.root).read_document(game.file)
    settings = {key: _plain(written.lookup(key), folder) for key in ("cells", "sizes", "rules")}
    version = validate(GameFile, written, run.opened_to(*game.root)).version  # it decides the default rules
    header = {"format": version, "title": str(game.title), "game": game.type.name, "theme": _theme(game, folder)}
    settings["icon_folders"] = [_path_from(folder, named_path(name)) for name in game.icon_folders] or None
    document = {**header, **settings, "components": _plain(components, folder)}
    kept = {key: value for key, value in document.items() if value is not None}
    text = yaml.dump(kept, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=110)
    return _OPENING.format(seed=seed) + text


def _is_unedited_deal(game: Game, file: Path) -> bool:
    with suppress(InputError):
        old = Run().opened_to(file).read_bytes(file)
        if seed := _SEED_IN_OPENING.match(old):
            return old == dealt_text(game, int(seed[1]), file.parent).encode()
    return False


def _theme(game: Game, folder: Path) -> str:
    file = find_theme_file(game.theme, game)
    return file.stem if file in built_in_themes(game.type).values() else _path_from(folder, file)


def _path_from(folder: Path, file: Path) -> str:
    try:
        return PurePath(os.path.relpath(os.path.realpath(file), os.path.realpath(folder))).as_posix()
    except ValueError:  # on another drive
        return Path(os.path.abspath(file)).as_posix()


def _plain(node: Any, folder: Path, key: str = "") -> Any:
    """Copy a value without its blanks and source locations, making the paths of pictures start from `folder`."""
    if isinstance(node, dict):
        return {str(name): _plain(value, folder, name) for name, value in node.items() if value is not None}
    if isinstance(node, list):
        return [_plain(value, folder, key) for value in node]
    if not isinstance(node, str):
        return node
    if key != "name" and has_picture_suffix(node):
        return _path_from(folder, named_path(node))
    return str(node)


class _Dumper(yaml.SafeDumper):
    """Indents lists, and writes a map's rows as a block."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        if _NUMERAL.fullmatch(value):  # game files read numbers as text, and they need no quotes
            tag = f"tag:yaml.org,2002:{'float' if '.' in value else 'int'}"
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)
