"""The built-in games. Each is a package here, with its `GAME`, and a folder of YAML in `components/`."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from punchboard.games.game_type import GameType

BUILT_IN_GAMES = ("mall-mania", "ice-dream-cone")


def built_in_game(name: str) -> GameType:
    """Imported on first use, so that no deck waits for another game's code."""
    game: GameType = import_module(f"{__name__}.{name.replace('-', '_')}").GAME
    return game
