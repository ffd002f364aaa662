"""Everything wrong with a game, without writing anything."""

from punchboard.base.problems import Problem
from punchboard.base.progress import Track, untracked
from punchboard.deck.draw import Deck, draw_deck
from punchboard.deck.editions import styles_of
from punchboard.kit.game import Game
from punchboard.kit.look import Style
from punchboard.preflight.contrast import contrast_warnings
from punchboard.preflight.motif_colors import motif_warnings
from punchboard.preflight.text_fit import text_fit_warnings


def check(game: Game, style: Style | None = None, track: Track = untracked) -> list[Problem]:
    """Every error and warning. It draws each piece, since only that shows whether its text fits."""
    problems = game.reader.problems
    audit(game)
    styles = styles_of(game, style or Style())
    for each in styles:
        with problems.collect():
            for warning in preflight(draw_deck(game, each, backs=True, track=track), track):
                named = f'theme "{each.theme}": {warning.message}' if len(styles) > 1 else warning.message
                problems.warn(named, warning.where, warning.hint)
    return list(problems)


def audit(game: Game) -> None:
    """Add what would play badly to the game's problems."""
    if game.type.audit and not game.reader.problems.error_count:
        game.type.audit(game.components, game.reader.problems)


def preflight(deck: Deck, track: Track = untracked) -> list[Problem]:
    """Warnings of what would be hard to read, or to tell apart, on paper."""
    return [
        *motif_warnings(deck),
        *text_fit_warnings(deck.pieces, deck.style.scale),
        *contrast_warnings(track(deck.pieces, len(deck.pieces), "Checking")),
    ]
