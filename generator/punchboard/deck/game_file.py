"""Reading a game file and those that it includes."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from punchboard.base.problems import InputError, shown_path
from punchboard.base.resources import COMPONENTS
from punchboard.cards import card_kind
from punchboard.deck.component_list import ComponentList
from punchboard.deck.game import Game
from punchboard.games import BUILT_IN_GAMES, built_in_game
from punchboard.games.game_type import OWN_CARDS
from punchboard.kit.kind import AnyKind
from punchboard.load.inherit import refuse_circle
from punchboard.load.model import Model, validate
from punchboard.load.names import find_name, name_hint, pick_name
from punchboard.load.nodes import location_of
from punchboard.load.run import YAML_SUFFIXES, Run
from punchboard.load.values import FileList, FileName, FormatVersion, Name, Words, as_list
from punchboard.template.templates import Templates

GAME_FILE = "game.yaml"
_MARKDOWN_SUFFIXES = (".md", ".markdown", ".txt")


class IncludedFile(Model):
    format: FormatVersion = 1
    include: FileList[FileName] = ()
    templates: dict[str, Any] = {}
    components: FileList[Any] = ()


class GameFile(IncludedFile):
    title: Words | None = None
    game: Name | None = None
    theme: Name | None = None
    icon_folders: FileList[Name] = ()
    rulebook: FileName | None = None
    sizes: dict[str, Any] = {}
    rules: dict[str, Any] = {}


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


def load_game(source: str | os.PathLike[str], run: Run, kinds: Iterable[AnyKind] = ()) -> Game:
    """A built-in game by name, or a folder or file. `kinds` adds kinds drawn in code. Raises every error found."""
    game = read_game(source, run, kinds)
    run.problems.raise_errors()
    return game


def read_game(source: str | os.PathLike[str], run: Run, kinds: Iterable[AnyKind] = ()) -> Game:
    """Like `load_game`, but faulty components are left out, and their errors wait in the run for later ones."""
    with run.problems.collect():
        file = find_game_file(source)
        return _read_game(file, tuple(kinds), run.opened_to(file.parent))
    raise InputError.of(run.problems)


def _read_game(file: Path, extra_kinds: Sequence[AnyKind], run: Run) -> Game:
    header = validate(GameFile, run.read_document(file), run)
    game_type = OWN_CARDS
    if header.game:
        game_type = built_in_game(pick_name(header.game, BUILT_IN_GAMES, "game", header.at("game")))
    sizes, rules = game_type.sizes_model(), game_type.rules_model()
    with run.problems.collect():
        sizes = validate(game_type.sizes_model, header.raw("sizes") or {}, run)
    with run.problems.collect():
        rules = validate(game_type.rules_model, header.raw("rules") or {}, run)
    with run.problems.collect():
        _require_rulebook(header, run)
    parts = list(_files(header, [file], set(), run))
    card = card_kind(Templates([part.raw("templates") or {} for part in parts], run))
    kinds = {kind.name: kind for kind in (*game_type.kinds, card, *extra_kinds)}
    components = ComponentList(kinds, run)
    for part in parts:
        for node in part.components:
            components.read(node, part.at("components"))
    printed = tuple(components.printed)
    if not printed and not run.problems.error_count:
        raise InputError("the game has no components to print", header.at("components"))
    name = Path(os.path.abspath(file)).parent.name if file.stem == "game" else file.stem
    if game_type.verify:
        game_type.verify(printed, rules, run.problems)
    theme, sources = header.theme or game_type.default_theme, frozenset(run.files)
    return Game(
        name or "game",
        header.title or name,
        file,
        game_type,
        theme,
        sizes,
        rules,
        kinds,
        printed,
        sources,
        header.icon_folders,
        header.rulebook,
        run.root,
    )


def _require_rulebook(header: GameFile, run: Run) -> None:
    if header.rulebook and header.rulebook.suffix.lower() not in _MARKDOWN_SUFFIXES:
        raise InputError("a rulebook is a Markdown file", header.at("rulebook"), "name one such as rules.md")
    if header.rulebook:
        run.require(header.rulebook, header.at("rulebook"))


def component_nodes(file: Path, run: Run) -> list[Any]:
    """A game's components as they are written, with no table read."""
    run = run.opened_to(file.parent)
    parts = _files(validate(GameFile, run.read_document(file), run), [file], set(), run)
    return [node for part in parts for node in part.components]


def _files(part: IncludedFile, chain: list[Path], seen: set[str], run: Run) -> Iterator[IncludedFile]:
    """What a file includes, then the file itself."""
    for path, node in zip(part.include, as_list(part.raw("include") or [], commas=False), strict=True):
        with run.problems.collect():
            refuse_circle(path, chain, location_of(node))
            if os.path.abspath(path) in seen:
                raise InputError(f'"{node}" is included twice', location_of(node))
            document = run.read_document(path, location_of(node))
            seen.add(os.path.abspath(path))
            yield from _files(validate(IncludedFile, document, run), [*chain, path], seen, run)
    yield part
