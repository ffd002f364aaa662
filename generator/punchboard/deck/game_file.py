"""Reading a game file and those that it includes."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from punchboard.base.problems import InputError, Location, shown_path
from punchboard.base.resources import COMPONENTS
from punchboard.cards import card_kind
from punchboard.deck.component_list import read_components
from punchboard.deck.finished import FOLDER_GAME, finished_file
from punchboard.deck.game import Game
from punchboard.games import BUILT_IN_GAMES, built_in_game
from punchboard.games.game_type import OWN_CARDS, GameType
from punchboard.kit.kind import AnyKind
from punchboard.load.inherit import refuse_circle
from punchboard.load.model import Model, validate
from punchboard.load.names import find_name, name_hint, pick_name
from punchboard.load.nodes import Fields, Text, location_of
from punchboard.load.run import YAML_SUFFIXES, Run
from punchboard.load.values import FileList, FileName, FormatVersion, Name, Words, as_list, whole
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
    rulebook_extra: FileName | None = None
    cells: Annotated[int, whole(3, 4)] | None = None
    setup: FileName | None = None
    sizes: dict[str, Any] = {}
    rules: dict[str, Any] = {}

    @property
    def version(self) -> int:
        """The file's format. One that names none is in format 1, unless it has a key that came with format 2."""
        return 2 if self.cells and not self.raw("format") else self.format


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
        raise InputError(
            f'the folder "{shown_path(path)}" has no {GAME_FILE}',
            hint="name its game file; or for finished cards, add --shape",
        )
    raise InputError(
        f'"{source}" is not a built-in game, a folder or a file', hint=name_hint(str(source), BUILT_IN_GAMES)
    )


def load_game(source: str | os.PathLike[str], run: Run, kinds: Iterable[AnyKind] = ()) -> Game:
    """A built-in game by name, or a folder or file. `kinds` adds kinds drawn in code. Raises every error found."""
    game = read_game(source, run, kinds)
    run.problems.raise_errors()
    return game


def read_game(source: str | os.PathLike[str], run: Run, kinds: Iterable[AnyKind] = ()) -> Game:
    """Like `load_game`, but leaves faulty components out. Their errors stay in the run, to be raised with others."""
    with run.problems.collect():
        if file := finished_file(source):
            from punchboard.deck.finished.game_text import game_document

            document, has_backs = game_document(source, file, run := run.opened_to(file.parent))
            return replace(_read_game(file, document, kinds, run), is_two_sided=has_backs)
        run = run.opened_to((file := find_game_file(source)).parent)
        return _read_game(file, run.read_document(file), kinds, run)
    raise InputError.of(run.problems)


def _read_game(file: Path, document: object, extra_kinds: Iterable[AnyKind], run: Run) -> Game:
    header = validate(GameFile, document, run)
    game_type, run = OWN_CARDS, run.in_format(header.version)
    if header.game:
        game_type = built_in_game(pick_name(header.game, BUILT_IN_GAMES, "game", header.at("game")))
    sizes, rules = game_type.sizes_model(), game_type.rules_model()
    with run.problems.collect():
        sizes = validate(game_type.sizes_model, header.raw("sizes") or {}, run)
    with run.problems.collect():
        rules = _read_rules(header, game_type, run)
    with run.problems.collect():
        if header.rulebook:
            _require_rulebook(header.rulebook, header.at("rulebook"), run)
        if header.rulebook_extra:
            _require_rulebook(header.rulebook_extra, header.at("rulebook_extra"), run)
            if header.rulebook or not game_type.rulebook:
                message, hint = "this game prints no built-in rulebook to add to", 'put these pages in its "rulebook"'
                raise InputError(message, header.at("rulebook_extra"), hint)
    with run.problems.collect():
        if header.setup:
            run.require(header.setup, header.at("setup"))
    files = list(_files(header, [file], set(), run))
    card = card_kind(Templates([each.raw("templates") or {} for each in files], run))
    kinds = {kind.name: kind for kind in (*game_type.kinds, card, *extra_kinds)}
    entries = ((node, each.at("components")) for each in files for node in each.components)
    listed = tuple(read_components(entries, kinds, run, lambda each: game_type.adapt(each, rules)))
    printed = tuple(each for each in listed if each.count)
    if not printed and not run.problems.error_count:
        raise InputError("the game has no components to print", header.at("components"))
    name = Path(os.path.abspath(file)).parent.name if file.stem in ("game", FOLDER_GAME) else file.stem
    if game_type.rules_for_deck:
        rules = game_type.rules_for_deck(rules, printed)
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
        header.setup,
        header.rulebook_extra,
        left_out=tuple(each for each in listed if not each.count),
    )


def _read_rules(header: GameFile, game_type: GameType, run: Run) -> Model:
    """`cells` is a rule that is written at the top of the file. Rules that are left out depend on the format."""
    written = Fields.at(header.at("rules"))
    written.update(header.raw("rules") or {})
    if header.cells:
        written[Text.at("cells", header.at("cells"))] = header.raw("cells")
    return validate((header.version == 1 and game_type.format_1_rules) or game_type.rules_model, written, run)


def _require_rulebook(file: Path, where: Location | None, run: Run) -> None:
    if file.suffix.lower() not in _MARKDOWN_SUFFIXES:
        raise InputError("a rulebook is a Markdown file", where, "name one such as rules.md")
    run.require(file, where)


def component_nodes(file: Path, run: Run) -> list[Any]:
    """A game's components as they are written, with no table read."""
    run = run.opened_to(file.parent)
    files = _files(validate(GameFile, run.read_document(file), run), [file], set(), run)
    return [node for each in files for node in each.components]


def _files(file: IncludedFile, chain: list[Path], seen: set[str], run: Run) -> Iterator[IncludedFile]:
    """The files that this one includes, at any depth, and then this one."""
    for path, node in zip(file.include, as_list(file.raw("include") or [], commas=False), strict=True):
        with run.problems.collect():
            refuse_circle(path, chain, location_of(node))
            if os.path.abspath(path) in seen:
                raise InputError(f'"{node}" is included twice', location_of(node))
            document = run.read_document(path, location_of(node))
            seen.add(os.path.abspath(path))
            yield from _files(validate(IncludedFile, document, run), [*chain, path], seen, run)
    yield file
