"""Reading a game file and those that it includes."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from punchboard.base.problems import InputError, shown_path
from punchboard.base.resources import COMPONENTS
from punchboard.deck.component_list import ComponentList
from punchboard.games import BUILT_IN_GAMES, OWN_CARDS
from punchboard.games.cards import CARD
from punchboard.games.cards.template import Templates
from punchboard.kit.component import Component
from punchboard.kit.game import Game
from punchboard.kit.kind import Kind
from punchboard.load.inherit import refuse_circle
from punchboard.load.model import Model, validate
from punchboard.load.names import find_name, name_hint, pick_name
from punchboard.load.nodes import location_of
from punchboard.load.reader import YAML_SUFFIXES, Reader
from punchboard.load.values import FileList, FileName, FormatVersion, Name, Words, as_list

GAME_FILE = "game.yaml"


class IncludedFile(Model):
    format: FormatVersion = 1
    include: FileList[FileName] = ()
    templates: dict[str, Any] = {}
    components: FileList[Any] = ()


class GameFile(IncludedFile):
    title: Words | None = None
    game: Name | None = None
    theme: Name | None = None
    sizes: dict[str, Any] = {}


def find_game_file(source: str | os.PathLike[str]) -> Path:
    """The file that a GAME argument means. A path that exists wins over a built-in name."""
    path = Path(source)
    for file in (path, path / GAME_FILE, path / "game.yml"):
        if os.path.isfile(file):
            return file
    if name := find_name(str(source), BUILT_IN_GAMES):
        return COMPONENTS / name / GAME_FILE
    if path.suffix.lower() in YAML_SUFFIXES:
        return path
    if os.path.isdir(path):
        raise InputError(f'the folder "{shown_path(path)}" has no {GAME_FILE}')
    raise InputError(
        f'"{source}" is not a built-in game, a folder or a file', hint=name_hint(str(source), BUILT_IN_GAMES)
    )


def load_game(source: str | os.PathLike[str], kinds: Iterable[Kind[Any]] = (), reader: Reader | None = None) -> Game:
    """A built-in game by name, or a folder or file. `kinds` adds kinds drawn in code. Raises every error found."""
    game = read_game(source, kinds, reader)
    game.reader.problems.raise_errors()
    return game


def read_game(source: str | os.PathLike[str], kinds: Iterable[Kind[Any]] = (), reader: Reader | None = None) -> Game:
    """Like `load_game`, but faulty components are left out, and their errors wait in the reader for later ones."""
    reader = reader or Reader()
    with reader.problems.collect():
        return _read_game(find_game_file(source), tuple(kinds), reader)
    raise InputError.of(reader.problems)


def _read_game(file: Path, extra_kinds: Sequence[Kind[Any]], reader: Reader) -> Game:
    document = reader.read_document(file)
    header = validate(GameFile, document, reader)
    game_type = OWN_CARDS
    if header.game:
        game_type = BUILT_IN_GAMES[pick_name(header.game, BUILT_IN_GAMES, "game", header.at("game"))]
    kinds = {kind.name: kind for kind in (*game_type.kinds, CARD, *extra_kinds)}
    sizes = game_type.sizes_model()
    with reader.problems.collect():
        sizes = validate(game_type.sizes_model, header.raw("sizes") or {}, reader)
    printed = _read_components(header, file, kinds, reader)
    name = Path(os.path.abspath(file)).parent.name if file.stem == "game" else file.stem
    if game_type.verify:
        game_type.verify(printed, reader.problems)
    theme = header.theme or game_type.default_theme
    return Game(name or "game", header.title or name, file, game_type, theme, sizes, kinds, printed, reader)


def _read_components(
    header: GameFile, file: Path, kinds: Mapping[str, Kind[Any]], reader: Reader
) -> tuple[Component, ...]:
    parts = list(_files(header, [file], reader))
    components = ComponentList(kinds, Templates([part.raw("templates") or {} for part in parts], reader), reader)
    for part in parts:
        for node in part.components:
            components.read(node, part.at("components"))
    if not components.printed and not reader.problems.error_count:
        raise InputError("the game has no components to print", header.at("components"))
    return tuple(components.printed)


def _files(part: IncludedFile, chain: list[Path], reader: Reader) -> Iterator[IncludedFile]:
    """What a file includes, then the file itself."""
    for path, node in zip(part.include, as_list(part.raw("include") or [], commas=False), strict=True):
        with reader.problems.collect():
            refuse_circle(path, chain, location_of(node))
            if Path(os.path.abspath(path)) in reader.files and os.path.exists(path):
                raise InputError(f'"{node}" is included twice', location_of(node))
            included = validate(IncludedFile, reader.read_document(path, location_of(node)), reader)
            yield from _files(included, [*chain, path], reader)
    yield part
