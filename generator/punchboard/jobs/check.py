"""Everything wrong with a game, without writing anything."""

from punchboard.base.problems import Problem, Problems
from punchboard.deck.draw import Deck, draw_deck
from punchboard.deck.editions import styles_of
from punchboard.deck.game import Game
from punchboard.impose.layout import Layout
from punchboard.jobs.rules import check_own_rulebook
from punchboard.jobs.sheets.sheet_set import refuse_oversized
from punchboard.jobs.translation import warn_of_english
from punchboard.kit.look import Style
from punchboard.load.run import Run
from punchboard.preflight.contrast import contrast_warnings
from punchboard.preflight.motif_colors import motif_warnings
from punchboard.preflight.text_fit import text_fit_warnings
from punchboard.targets.vtt import plan_table


def check(game: Game, run: Run, style: Style, layout: Layout) -> list[Problem]:
    """Return every error and warning. Each piece is drawn, since only that shows whether its text fits."""
    problems = run.problems
    oversized = Problems()  # added last, since an error in the run would stop the next theme from being drawn
    audit(game, run)
    styles = styles_of(game, style)
    for each in styles:
        with problems.collect():
            deck = draw_deck(game, run, each, backs=True)
            with oversized.collect():
                refuse_oversized(deck, layout)
            for warning in preflight(deck):
                named = f'theme "{each.theme}": {warning.message}' if len(styles) > 1 else warning.message
                problems.warn(named, warning.where, warning.hint)
            check_own_rulebook(deck, layout.paper)
            warn_of_english(deck)
            if deck.look.theme.art:
                from punchboard.jobs.brief.art_check import check_art

                check_art(deck, each, layout)
            if game.setup and each is styles[-1] and not problems.error_count:
                notes = dict(problems.notes)
                plan_table(deck)
                problems.notes = notes  # what the online table leaves out is no matter for a check
    for error in oversized:
        problems.add(error)
    return list(problems)


def audit(game: Game, run: Run) -> None:
    """Add what would play badly to the run's problems."""
    if game.type.audit and not run.problems.error_count:
        game.type.audit(game.components, game.rules, run.problems)


def preflight(deck: Deck) -> list[Problem]:
    """Return warnings of what would be hard to read, or to tell apart, on paper."""
    return [
        *motif_warnings(deck),
        *text_fit_warnings(deck.pieces, deck.style.scale),
        *contrast_warnings(deck.pieces, deck.look.run.track),
    ]
