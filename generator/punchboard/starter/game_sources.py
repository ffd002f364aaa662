"""Which files make up a game, apart from those that come with Punchboard."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from punchboard.art import emoji_set
from punchboard.base.resources import COMPONENTS, FONTS
from punchboard.deck.draw import draw_deck
from punchboard.deck.game import Game
from punchboard.deck.game_file import load_game
from punchboard.deck.game_layout import own_layout_file
from punchboard.deck.theme_file import built_in_themes, find_theme_file, load_theme, named_themes
from punchboard.impose.layout_file import read_layout
from punchboard.jobs.rules import check_own_rulebook
from punchboard.kit.look import Style
from punchboard.load.run import Run, named_path

# A user's folder may hold these, as a checkout or a virtual environment does.
_INSTALLED = COMPONENTS, FONTS, emoji_set.FOLDER.parents[2]
DRAFT_DPI = 10


@dataclass(frozen=True)
class GameSources:
    """All `files` lie below `root`, which is the game's folder unless it names files above that."""

    game: Game
    root: Path
    files: list[Path]
    game_files: set[Path]
    theme_files: set[Path]
    bare_icon_folders: set[Path]
    own_theme: Path | None


def sources_of(file: Path, run: Run) -> GameSources:
    """Raises the game's errors. It is drawn in each of its themes, since only that opens the files that others name."""
    game = load_game(_plain(file), run)
    folder, game_files = game.file.parent, set(run.documents)
    if layout := own_layout_file(game, run):
        # Apart, so that its files are not taken for themes.
        read_layout(layout, sheets := Run().opened_to(*game.root))
        run.files.update(sheets.files)
    built_in = built_in_themes(game.type).values()
    beside = [name for name, file in named_themes(game).items() if file not in built_in]
    icon_folders: set[Path] = set()
    for theme in (game.theme, *beside):
        check_own_rulebook(deck := draw_deck(game, run, Style(theme), backs=True, dpi=DRAFT_DPI))
        icon_folders.update(_plain(named_path(name)) for name in deck.look.theme.icon_folders)
    inherited = Run()
    for theme_file in built_in:
        load_theme(str(theme_file), replace(game, icon_folders=()), inherited)
    named = [path for path in run.files.keys() - inherited.files if _is_named_from(folder, path) and path.is_file()]
    climbed = (step for path in named for step in path.parents if step.is_relative_to(folder))
    root = Path(os.path.commonpath([_plain(step) for step in climbed]))
    files = sorted(set(map(_plain, named)))
    theme_file = _plain(find_theme_file(game.theme, game))
    own_theme = None if theme_file in built_in else theme_file
    bare = {path for path in icon_folders if path.is_relative_to(root)} - {up for path in files for up in path.parents}
    return GameSources(game, root, files, game_files, run.documents - game_files, bare, own_theme)


def _is_named_from(folder: Path, path: Path) -> bool:
    installed = any(path.is_relative_to(place) and not folder.is_relative_to(place) for place in _INSTALLED)
    return path.is_relative_to(folder) and not installed


def _plain(path: Path) -> Path:
    return Path(os.path.abspath(path))
