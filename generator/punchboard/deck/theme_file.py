"""Finding a theme, and laying it over those that it extends."""

import math
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from punchboard.art.picture_names import has_picture_suffix
from punchboard.art.picture_search import IconFolders, note_pictures
from punchboard.base.problems import InputError, Location
from punchboard.base.resources import COMPONENTS
from punchboard.deck.game import Game
from punchboard.faces.lineage import is_users, read_faces
from punchboard.games import BUILT_IN_GAMES, built_in_game
from punchboard.games.game_type import GameType
from punchboard.kit.additions import misspelt
from punchboard.kit.theme import Ancestry, Theme
from punchboard.load.inherit import lineage, overlaid, refuse_circle
from punchboard.load.model import validate
from punchboard.load.names import find_name, name_hint, plain_name
from punchboard.load.nodes import Fields, Text, location_of
from punchboard.load.root import is_inside
from punchboard.load.run import YAML_SUFFIXES, Run, named_path, yaml_files_in
from punchboard.load.values import as_list, parse_name

ALL_THEMES = "all"
COMMON_THEME = COMPONENTS / "common" / "theme.yaml"
_FIXED_KEYS = {"motifs": "motif", "words": "word", "colors": "colour", "icons": "icon key"}


def built_in_themes(game_type: GameType) -> dict[str, Path]:
    """The theme files by name, with the default first."""
    themes = yaml_files_in(COMPONENTS / game_type.name / "themes")
    return {game_type.default_theme: themes[game_type.default_theme], **themes}


def named_themes(game: Game) -> dict[str, Path]:
    """The built-in themes, and those in the `themes` folder beside the game that are not for another game."""
    built_in = built_in_themes(game.type).values()
    themes = _themes_by_name(game).items()
    return {name: file for name, file in themes if file in built_in or theme_faults(name, game) < math.inf}


def all_themes(game: Game) -> list[str]:
    """The names that `--theme all` means. A card game with themes of its own omits the plain one if it is unused."""
    named = named_themes(game)
    names = list(named)
    with suppress(InputError):  # drawing reports an unknown theme
        chosen = find_theme_file(game.theme, game)
        if not any(chosen.resolve() == file.resolve() for file in named.values()):
            names.insert(0, game.theme)
        plain = built_in_themes(game.type)[game.type.default_theme]
        own = [name for name in names if named.get(name) != plain]
        if not game.type.kinds and own and (chosen != plain or _needs_own_theme(game, str(plain), own)):
            return own
    return names


def _needs_own_theme(game: Game, plain: str, others: Sequence[str]) -> bool:
    """Whether all the other themes add a word, colour, icon or motif that the plain theme lacks."""
    base, *themes = (load_theme(name, game, Run())[1] for name in (plain, *others))
    added = [
        {(part, key) for part in _FIXED_KEYS for key in getattr(theme, part) if key not in getattr(base, part)}
        for theme in themes
    ]
    return bool(set.intersection(*added))


def theme_faults(name: str, game: Game) -> float:
    """How many errors the theme has in this game, or infinity if it is another game's."""
    run = Run()
    with run.problems.collect():
        try:
            load_theme(name, game, run)
        except _OtherGamesThemeError:
            return math.inf
    return run.problems.error_count


def _themes_by_name(game: Game) -> dict[str, Path]:
    folder = game.file.parent / "themes"
    Run().opened_to(*game.root).admit(folder)
    return built_in_themes(game.type) | yaml_files_in(folder)


class _OtherGamesThemeError(InputError):
    """The theme exists, but belongs to a different game."""


def find_theme_file(name: str, game: Game, chain: Sequence[Path] = ()) -> Path:
    """The file of a theme that is given by path or by name. `chain` has the themes whose `extends` led here."""
    if name.lower().endswith(YAML_SUFFIXES):
        return named_path(name)
    beside = yaml_files_in(chain[-1].parent) if chain else {}
    # A theme may share a name with the one it extends, as when themes/zoo.yaml extends the built-in zoo.
    for themes in (_themes_by_name(game), built_in_themes(game.type), beside):
        known = find_name(name, themes)
        if known and (not chain or themes is beside or themes[known].resolve() != chain[-1].resolve()):
            return themes[known]
    where = location_of(name)
    for other in map(built_in_game, BUILT_IN_GAMES):
        if find_name(name, built_in_themes(other)):
            hint = f"this game has {', '.join(built_in_themes(game.type))}"
            raise _OtherGamesThemeError(f'"{name}" is a theme of {other.name}', where, hint)
    if (not where or is_inside(Path(f"{name}.yaml"), game.root)) and os.path.isfile(f"{name}.yaml"):
        raise InputError(f'unknown theme "{name}"', where, f'for the file, write "{name}.yaml"')
    raise InputError(f'unknown theme "{name}"', where, name_hint(name, _themes_by_name(game)))


def load_theme(name: str, game: Game, run: Run) -> tuple[str, Theme]:
    """The theme's own name, and the theme with everything that it inherits."""
    run = run.opened_to(*game.root)
    file, default = find_theme_file(name, game), built_in_themes(game.type)[game.type.default_theme]
    faces: list[tuple[str, Any]] = []  # by theme; unlike the other sections, these do not merge key by key
    files: list[set[Path]] = []  # by theme

    def read(path: Path, named_at: Location | None, chain: list[Path]) -> Fields:
        files.insert(0, {path.resolve()})
        document = _with_includes(path, named_at, run, chain, files[0])
        faces.insert(0, (path.stem, document.lookup("faces")))
        return document

    def parent_of(extends: str | None, chain: list[Path]) -> Path | None:
        if os.path.samefile(chain[-1], default):
            return None
        return find_theme_file(extends, game, chain) if extends else default

    first, *others = lineage(file, location_of(name), read, parent_of)
    tree = overlaid(_with_includes(COMMON_THEME, None, run, [], set()), first)
    english = tree.lookup("words")
    new = game.type.theme_model.new_keys(game.components)
    for own in others:
        _deal_out_names(own, game, run)
        for section, keys in new.items():  # the code looks these up as the deck spells them
            given = own.lookup(section)
            for key in list(given) if isinstance(given, Fields) else ():
                if (spelt := find_name(key, keys)) and spelt not in given:
                    given[Text.at(spelt, location_of(key))] = given.pop(key)
        if not game.has_open_theme:
            _drop_unknown_keys(own, tree, [section for _, section in faces], new, run)
        tree = overlaid(tree, own)
    tree.pop(find_name("faces", tree) or "", None)
    if art := [name for own in reversed(others) for name in as_list(own.lookup("art") or [], commas=False)]:
        tree[find_name("art", tree) or "art"] = art
    _use_icon_folders(tree, game, run)
    theme = validate(game.type.theme_model, tree, run)
    languages = [plain_name(str(each.lookup("language"))).split("-")[0] for each in (first, *others)]
    language = (theme.language or "").split("-")[0]
    ranks = {path: rank for rank, paths in enumerate(files) for path in paths}
    theme._ancestry = Ancestry(ranks, languages.index(language) if language in languages else 0, english)
    return file.stem, theme.model_copy(update={"faces": read_faces(faces, game.kinds, run)})


def _deal_out_names(own: Fields, game: Game, run: Run) -> None:
    """Turn a `cast` that is a list of names into entries for the deck's characters, in their order."""
    key = find_name("cast", own)
    if key and "cast" in game.type.theme_model.model_fields and isinstance(names := own[key], list):
        ids = [each.id for each in game.components if game.kinds[each.kind].recast]
        if len(names) > len(ids):
            run.problems.warn(f"the deck needs only {len(ids)} of these names", location_of(names[len(ids)]))
        own[key] = Fields.at(location_of(key))
        for each, name in zip(ids, names, strict=False):
            own[key][each] = Fields.at(location_of(name))
            own[key][each]["name"] = name


def _use_icon_folders(tree: Fields, game: Game, run: Run) -> None:
    """Add the game's folders after the theme's, and let the theme's own icons be pictures in them."""
    key = find_name("icon_folders", tree) or Text.at("icon_folders", tree.where)
    names = [*map(parse_name, as_list(tree.get(key) or [], commas=False)), *game.icon_folders]
    if not names:
        return
    tree[key], folders = names, IconFolders(names, run)

    def resolved(node: object) -> object:
        if isinstance(node, list):
            return [resolved(each) for each in node]
        if not isinstance(node, Text) or has_picture_suffix(node):
            return node
        icon = folders.find(node)
        return Text.at(str(icon.file.absolute()), node.where) if icon else node

    def resolve_in(section: Fields, holds_icons: bool) -> None:
        for name, node in section.items():
            if isinstance(node, Fields):
                resolve_in(node, plain_name(name) == "icons")
            elif holds_icons or (plain_name(name) == "icon" and section is not tree.lookup("words")):
                section[name] = resolved(node)

    resolve_in(tree, False)


def _with_includes(file: Path, named_at: Location | None, run: Run, chain: list[Path], seen: set[Path]) -> Fields:
    """A theme file laid over the files that it includes. A file in `seen` is not included again."""
    document = run.read_document(file, named_at)
    _note_pictures_in(document, run)
    merged = None
    for name in map(parse_name, as_list(document.lookup("include") or [], commas=False)):
        included = named_path(name)
        refuse_circle(included, [*chain, file], name.where)
        if included.resolve() not in seen:
            seen.add(included.resolve())
            merged = overlaid(merged, _with_includes(included, name.where, run, [*chain, file], seen))
    tree: Fields = overlaid(merged, document)
    return tree


def _note_pictures_in(node: object, run: Run) -> None:
    """Count a theme's pictures as source files, so that no output overwrites one that this run does not draw."""
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            _note_pictures_in(child, run)
    elif isinstance(node, str) and "." in node:
        note_pictures(node, None, run)


def _mentions(node: object, key: str) -> bool:
    """Whether any text that the user wrote in this node has the key as a word."""
    if isinstance(node, Text):
        return is_users(node.where) and bool(re.search(rf"(?<!\w){re.escape(plain_name(key))}(?!\w)", plain_name(node)))
    if isinstance(node, dict):  # an unquoted {theme.words.key} reads as a key with no value
        node = [name if value is None else value for name, value in node.items()]
    return isinstance(node, list) and any(_mentions(child, key) for child in node)


def _is_for_an_expansion(key: str, section: str, own: Fields) -> bool:
    """Whether the theme says all that a new motif, or a new token or reward, needs. It may be used without them."""
    entry = own.lookup(section)[key]
    if section == "motifs":
        return isinstance(entry, Fields) and bool(entry.lookup("name") and entry.lookup("color"))
    both = own.lookup("icons"), own.lookup("words")
    return section != "colors" and all(isinstance(each, Fields) and each.lookup(key) for each in both)


def _drop_unknown_keys(own: Fields, base: Fields, faces: object, new: Mapping[str, Sequence[str]], run: Run) -> None:
    """Report and delete each motif, word, colour or icon that `base` lacks and no face mentions: it is a typo."""
    for section, what in _FIXED_KEYS.items():
        given, known = own.lookup(section), [*(base.lookup(section) or ()), *new.get(section, ())]
        for key in list(given) if isinstance(given, Fields) else ():
            if find_name(key, known) is None and not _mentions(faces, key):
                run.problems.stop_if_flooded()
                if _is_for_an_expansion(key, section, own) and not misspelt(key, [*map(plain_name, known)]):
                    run.problems.warn(f'no piece uses the new {what} "{key}"', location_of(key))
                    continue
                # A rulebook's phrases change with its rules, and a theme worded for other rules must still open.
                report = run.problems.warn if section == "words" and key.startswith("rules-") else run.problems.error
                report(f'unknown {what} "{key}"', location_of(key), name_hint(key, known))
                del given[key]
