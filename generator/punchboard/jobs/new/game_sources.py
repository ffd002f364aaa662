"""Which files make up a game, apart from those that come with Punchboard."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from punchboard.art import emoji_set
from punchboard.base.limits import MAX_BINARY_FILE_BYTES
from punchboard.base.problems import Location
from punchboard.base.resources import COMPONENTS, FONTS
from punchboard.deck.draw import draw_deck
from punchboard.deck.game_file import load_game
from punchboard.deck.theme_file import built_in_themes, find_theme_file, load_theme, named_themes
from punchboard.kit.game import Game
from punchboard.kit.look import Style
from punchboard.load.nodes import Fields
from punchboard.load.reader import Reader

# A user's folder may hold these, as a checkout or a virtual environment does.
_INSTALLED = COMPONENTS, FONTS, emoji_set.FOLDER.parents[2]
_DRAFT_DPI = 10


class _NotingReader(Reader):
    """Keeps paths as they were named, since ".." in one shows how far a game reaches out of its folder."""

    def __init__(self) -> None:
        super().__init__()
        self.named: set[Path] = set()
        self.documents: set[Path] = set()

    def require(self, path: Path, named_at: Location | None = None, limit: int = MAX_BINARY_FILE_BYTES) -> None:
        super().require(path, named_at, limit)
        self.named.add(path)

    def read_document(self, path: Path, named_at: Location | None = None) -> Fields:
        self.documents.add(_plain(path))
        return super().read_document(path, named_at)


@dataclass(frozen=True)
class GameSources:
    """All `files` lie below `root`, which is the game's folder unless it names files above that."""

    game: Game
    root: Path
    files: list[Path]
    game_files: set[Path]
    theme_files: set[Path]
    own_theme: Path | None


def sources_of(file: Path) -> GameSources:
    """Found by drawing the game in its own theme and in each one beside it. Raises their errors."""
    reader = _NotingReader()
    game = load_game(_plain(file), reader=reader)
    folder, game_files = game.file.parent, set(reader.documents)
    built_in = built_in_themes(game.type).values()
    beside = [name for name, file in named_themes(game).items() if file not in built_in]
    for theme in (game.theme, *beside):
        draw_deck(game, Style(theme), backs=True, dpi=_DRAFT_DPI)
    inherited = _NotingReader()
    for theme_file in built_in:
        load_theme(str(theme_file), replace(game, reader=inherited))
    named = [path for path in reader.named - inherited.named if _is_named_from(folder, path)]
    climbed = (step for path in named for step in path.parents if step.is_relative_to(folder))
    root = Path(os.path.commonpath([_plain(step) for step in climbed]))
    files = sorted(set(map(_plain, named)))
    theme_file = _plain(find_theme_file(game.theme, game))
    own_theme = None if theme_file in built_in else theme_file
    return GameSources(game, root, files, game_files, reader.documents - game_files, own_theme)


def _is_named_from(folder: Path, path: Path) -> bool:
    installed = any(path.is_relative_to(place) and not folder.is_relative_to(place) for place in _INSTALLED)
    return path.is_relative_to(folder) and not installed


def _plain(path: Path) -> Path:
    return Path(os.path.abspath(path))
