"""Everything wrong with a game, without writing anything."""

from punchboard.base.problems import Problem
from punchboard.base.progress import Track, untracked
from punchboard.deck.draw import draw_deck
from punchboard.deck.editions import styles_of
from punchboard.kit.game import Game
from punchboard.kit.look import Style


def check(game: Game, style: Style | None = None, track: Track = untracked) -> list[Problem]:
    """Every error and warning. It draws each piece, since only that shows whether its text fits."""
    problems = game.reader.problems
    if game.type.audit and not problems.error_count:
        game.type.audit(game.components, problems)
    for each in styles_of(game, style or Style()):
        with problems.collect():
            draw_deck(game, each, backs=True, track=track)
    return list(problems)
