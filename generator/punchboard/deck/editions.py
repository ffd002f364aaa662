"""Which games a command prints, and in which styles."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from punchboard.base.problems import Problems
from punchboard.deck.game import Game
from punchboard.deck.game_file import GAME_FILE, read_game
from punchboard.deck.theme_file import ALL_THEMES, all_themes, theme_faults
from punchboard.games import BUILT_IN_GAMES
from punchboard.kit.look import Style
from punchboard.load.names import plain_name
from punchboard.load.run import Run


def styles_of(game: Game, style: Style) -> list[Style]:
    """The style itself or, for `--theme all`, a style for each theme."""
    if plain_name(style.theme or "") == ALL_THEMES:
        return [replace(style, theme=name, is_one_of_all=True) for name in all_themes(game)]
    return [style]


def editions(sources: Sequence[str], style: Style, run: Run) -> list[tuple[Game, Style]]:
    """Each game in each style. No `sources` means the game in this folder, or else the built-in games."""
    if not sources and not Path(GAME_FILE).is_file():
        games = _best_suited([read_game(name, run) for name in BUILT_IN_GAMES], style.theme)
    else:
        problems = Problems()
        games = []
        for source in dict.fromkeys(sources or [GAME_FILE]):
            with problems.collect():
                games.append(read_game(source, run))
        problems.raise_errors()
    # Games without variants ignore --variant, unless none of the games has any.
    plain = replace(style, variant=None) if any(game.type.variants for game in games) else style
    return [(game, each) for game in games for each in styles_of(game, style if game.type.variants else plain)]


def _best_suited(games: list[Game], theme: str | None) -> list[Game]:
    """The games in which the theme has the fewest errors, which are those that it was written for."""
    if not theme or plain_name(theme) == ALL_THEMES:
        return games
    faults = [theme_faults(theme, game) for game in games]
    return [game for game, count in zip(games, faults, strict=True) if count == min(faults)]
