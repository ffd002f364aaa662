"""Finding a theme, and laying it over those that it extends."""

import math
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from punchboard.art.picture_names import note_pictures
from punchboard.base.problems import InputError, Location
from punchboard.base.resources import COMPONENTS
from punchboard.games import BUILT_IN_GAMES
from punchboard.kit.game import Game
from punchboard.kit.game_type import GameType
from punchboard.kit.theme import Theme
from punchboard.load.inherit import overlaid, refuse_circle
from punchboard.load.model import validate
from punchboard.load.names import find_name, name_hint
from punchboard.load.nodes import Fields, location_of
from punchboard.load.reader import YAML_SUFFIXES, Reader, named_path, yaml_files_in
from punchboard.load.values import as_list, parse_name

ALL_THEMES = "all"
_FIXED_KEYS = {"motifs": "motif", "words": "word", "colors": "colour", "icons": "icon key"}


def built_in_themes(game_type: GameType) -> dict[str, Path]:
    """By name, the default first."""
    themes = yaml_files_in(COMPONENTS / game_type.name / "themes")
    return {game_type.default_theme: themes[game_type.default_theme], **themes}


def named_themes(game: Game) -> dict[str, Path]:
    """The built-in themes, and this game's in the `themes` folder beside its file, which games may share."""
    built_in = built_in_themes(game.type).values()
    themes = _themes_by_name(game).items()
    return {name: file for name, file in themes if file in built_in or theme_faults(name, game) < math.inf}


def theme_faults(name: str, game: Game) -> float:
    """How many errors the theme has on this game: infinite if it extends another game's."""
    reader = Reader()
    with reader.problems.collect():
        try:
            load_theme(name, replace(game, reader=reader))
        except _OtherGamesThemeError:
            return math.inf
    return reader.problems.error_count


def _themes_by_name(game: Game) -> dict[str, Path]:
    return built_in_themes(game.type) | yaml_files_in(game.file.parent / "themes")


class _OtherGamesThemeError(InputError):
    """The theme exists, but dresses a different game."""


def find_theme_file(name: str, game: Game, chain: Sequence[Path] = ()) -> Path:
    """A file, or a theme's name. In `extends`, the name may be a file beside the last of `chain`."""
    if name.lower().endswith(YAML_SUFFIXES):
        return named_path(name)
    beside = yaml_files_in(chain[-1].parent) if chain else {}
    # A theme may share a name with the one it extends, as when themes/zoo.yaml extends the built-in zoo.
    for themes in (_themes_by_name(game), built_in_themes(game.type), beside):
        known = find_name(name, themes)
        if known and (not chain or themes is beside or themes[known].resolve() != chain[-1].resolve()):
            return themes[known]
    where = location_of(name)
    for other in BUILT_IN_GAMES.values():
        if find_name(name, built_in_themes(other)):
            hint = f"this game has {', '.join(built_in_themes(game.type))}"
            raise _OtherGamesThemeError(f'"{name}" is a theme of {other.name}', where, hint)
    if os.path.isfile(f"{name}.yaml"):
        raise InputError(f'unknown theme "{name}"', where, f'for the file, write "{name}.yaml"')
    raise InputError(f'unknown theme "{name}"', where, name_hint(name, _themes_by_name(game)))


def load_theme(name: str, game: Game) -> tuple[str, Theme]:
    """The theme's own name, and the theme with everything that it inherits."""
    file = find_theme_file(name, game)
    tree = _layered(file, location_of(name), game, [])
    return file.stem, validate(game.type.theme_model, tree, game.reader)


def _layered(file: Path, named_at: Location | None, game: Game, chain: list[Path]) -> Fields:
    refuse_circle(file, chain, named_at)
    own = _with_includes(file, named_at, game.reader, chain, set())
    if os.path.samefile(file, built_in_themes(game.type)[game.type.default_theme]):
        return own
    if (extends := own.lookup("extends")) is None:
        parent = built_in_themes(game.type)[game.type.default_theme]
    else:
        parent = find_theme_file(parse_name(extends), game, [*chain, file])
    base = _layered(parent, location_of(extends), game, [*chain, file])
    if not game.has_open_theme:
        _drop_unknown_keys(own, base, game.reader)
    merged: Fields = overlaid(base, own)
    return merged


def _with_includes(file: Path, named_at: Location | None, reader: Reader, chain: list[Path], seen: set[Path]) -> Fields:
    document = reader.read_document(file, named_at)
    _note_art(document, reader)
    merged = None
    for name in map(parse_name, as_list(document.lookup("include") or [], commas=False)):
        included = named_path(name)
        refuse_circle(included, [*chain, file], name.where)
        if included.resolve() not in seen:
            seen.add(included.resolve())
            merged = overlaid(merged, _with_includes(included, name.where, reader, [*chain, file], seen))
    tree: Fields = overlaid(merged, document)
    return tree


def _note_art(node: object, reader: Reader) -> None:
    """A theme's pictures are source files, not to be overwritten, even in a run that draws none of them."""
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            _note_art(child, reader)
    elif isinstance(node, str) and "." in node:
        note_pictures(node, None, reader)


def _drop_unknown_keys(own: Fields, base: Fields, reader: Reader) -> None:
    """A built-in game asks for a fixed set of motifs, words, colours and icons, so any other is a slip."""
    for section, what in _FIXED_KEYS.items():
        given, known = own.lookup(section), base.lookup(section) or {}
        for key in list(given) if isinstance(given, Fields) else ():
            if find_name(key, known) is None:
                reader.problems.stop_if_flooded()
                reader.problems.error(f'unknown {what} "{key}"', location_of(key), name_hint(key, known))
                del given[key]
